package install

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"bcwebmcp/host/home"
)

// editFile plans a change to our entry in a client's file, which keeps a backup and everything else in it.
func (p *Plan) editFile(step Step, edit func(*document) error) error {
	path := step.Target
	before, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = checkLinks(path)
	}
	if err != nil {
		return err
	}
	after, err := editDocument(before, edit)
	if err != nil {
		return err
	}
	if len(before) > 0 {
		step.Backup = backupPath(path, before)
	}
	step.apply = func() error { return replaceFile(path, step.Backup, before, after) }
	p.add(step, !bytes.Equal(before, after))
	return nil
}

// checkLinks refuses a missing file that is behind a link to nothing, such as to a drive that is not mounted.
func checkLinks(path string) error {
	for ; !exists(path) && path != filepath.Dir(path); path = filepath.Dir(path) {
		if target, err := os.Readlink(path); err == nil {
			return fmt.Errorf("%s is a link to %s, which is missing", path, target)
		}
	}
	return nil
}

// backupPath never chooses a name that another backup, or anything else, has.
func backupPath(path string, content []byte) string {
	backup := path + ".bak"
	for n := 2; ; n++ {
		if info, err := os.Lstat(backup); err != nil || info.Mode().IsRegular() && holds(backup, content) {
			return backup
		}
		backup = fmt.Sprintf("%s.%d.bak", path, n)
	}
}

func replaceFile(path, backup string, before, after []byte) error {
	mode := fs.FileMode(0o600) // These files often hold other servers' secrets.
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode().Perm(); !holds(path, before) {
			return errors.New("the client changed the file meanwhile; close it and try again")
		}
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if backup != "" {
		if err := home.WriteFile(backup, before, mode); err != nil {
			return err
		}
	}
	if err := home.WriteFile(path, after, mode); err != nil {
		return err
	}
	if !holds(path, after) {
		return errors.New("the file does not hold what was written; close the client and try again")
	}
	return nil
}
