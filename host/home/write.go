package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile replaces a file in one step, so that no reader and no crash sees half of it. It makes missing folders.
func WriteFile(path string, content []byte, mode fs.FileMode) error {
	draft, err := Draft(path, content, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return os.Rename(draft, path)
}

// Draft puts a file's next content on the disk beside it. Renaming the draft then needs no more space.
func Draft(path string, content []byte, mode fs.FileMode) (draft string, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}
