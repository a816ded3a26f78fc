// Package project knows where things are in a checkout, and runs programs there.
package project

import (
	"os"
	"path/filepath"
	"sync"
)

var root = sync.OnceValue(func() string {
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	panic("the working folder is outside the bcwebmcp checkout")
})

// Path returns the absolute path of a slash-separated one in the checkout, which must hold the working folder.
func Path(parts ...string) string {
	return filepath.Join(root(), filepath.Join(parts...))
}

// Scratch makes a new folder under out/, from which a file can be renamed to anywhere in the checkout.
// The caller removes it.
func Scratch() (string, error) {
	if err := os.MkdirAll(Path("out/tmp"), 0o755); err != nil {
		return "", err
	}
	return os.MkdirTemp(Path("out/tmp"), "")
}

// WriteFile replaces a file in the checkout in one step, so that another process never reads half of it.
// A file that already has this content is left alone.
func WriteFile(path string, content []byte) error {
	if old, err := os.ReadFile(path); err == nil && string(old) == string(content) {
		return nil
	}
	scratch, err := Scratch()
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	draft := filepath.Join(scratch, "draft")
	if err := os.WriteFile(draft, content, 0o644); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
