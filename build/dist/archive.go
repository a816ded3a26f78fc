package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// A file is one entry of an archive. Its mode is its own, so that a build on Windows still marks programs.
type file struct {
	name    string
	content []byte
	mode    fs.FileMode
}

const (
	plain      fs.FileMode = 0o644
	executable fs.FileMode = 0o755
)

// Every entry has one date, so that the same source gives the same checksums.
var entryDate = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// filesOf reads the files of a tree whose paths keep accepts.
func filesOf(tree fs.FS, keep func(name string) bool) (files []file, err error) {
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !keep(name) {
			return err
		}
		content, err := fs.ReadFile(tree, name)
		files = append(files, file{name, content, plain})
		return err
	})
	return files, err
}

func everything(string) bool { return true }

// under moves files into a folder.
func under(folder string, files ...file) (moved []file) {
	for _, f := range files {
		moved = append(moved, file{path.Join(folder, f.name), f.content, f.mode})
	}
	return moved
}

// archive returns a tar.gz file if the name says so, and otherwise a zip file.
func archive(name string, files []file) ([]byte, error) {
	write := writeZip
	if strings.HasSuffix(name, ".tar.gz") {
		write = writeTarGz
	}
	var content bytes.Buffer
	err := write(&content, files)
	return content.Bytes(), err
}

func writeZip(to io.Writer, files []file) error {
	writer := zip.NewWriter(to)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: entryDate}
		header.SetMode(f.mode)
		entry, err := writer.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.content); err != nil {
			return err
		}
	}
	return writer.Close()
}

func writeTarGz(to io.Writer, files []file) error {
	compressor := gzip.NewWriter(to)
	writer := tar.NewWriter(compressor)
	for _, f := range files {
		if err := writer.WriteHeader(&tar.Header{Name: f.name, Size: int64(len(f.content)), Mode: int64(f.mode), ModTime: entryDate}); err != nil {
			return err
		}
		if _, err := writer.Write(f.content); err != nil {
			return err
		}
	}
	return errors.Join(writer.Close(), compressor.Close())
}
