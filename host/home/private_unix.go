//go:build unix

package home

import (
	"fmt"
	"os"
	"syscall"
)

// MakePrivate closes a folder to everyone but this user. It fails for one that is a link or someone else's.
func MakePrivate(dir string) error {
	info, err := os.Lstat(dir)
	if err != nil {
		return err
	}
	if !info.IsDir() || int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid() {
		return fmt.Errorf("%s is not a folder of this user's own", dir)
	}
	if info.Mode().Perm() == 0o700 {
		return nil
	}
	return os.Chmod(dir, 0o700)
}
