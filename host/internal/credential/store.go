// Package credential keeps what `bcwebmcp serve` admits: pairing codes, pairings and bearer tokens.
//
// Each is one file in a folder that only the user can enter, so that commands and a running server share them
// without locks, and deleting a file revokes it.
package credential

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/host/home"
	"bcwebmcp/host/wire"
)

// The kinds of credential, which are their files' extensions.
const (
	codeKind    = ".code"
	pairingKind = ".pairing"
	tokenKind   = ".token"
)

// IsFile reports whether a file's name is that of a credential.
func IsFile(name string) bool {
	return slices.Contains([]string{codeKind, pairingKind, tokenKind}, filepath.Ext(name))
}

// Names are lower case because some file systems ignore case.
var validName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)

// A Store holds one home's credentials.
type Store struct {
	folder string
}

// Open returns the home's Store.
func Open(dir home.Dir) (*Store, error) {
	folder, err := dir.Private(home.CredentialsFolder)
	return &Store{folder: folder}, err
}

// Watch calls check whenever the store may have changed, until ctx ends.
func (s *Store) Watch(ctx context.Context, check func()) {
	home.Watch(ctx, s.folder, check)
}

func (s *Store) save(name, kind string, value any) error {
	return home.WriteFile(filepath.Join(s.folder, name+kind), wire.Marshal(value), 0o600)
}

func (s *Store) remove(name, kind string) error {
	err := fs.ErrNotExist
	if validName.MatchString(name) {
		err = os.Remove(filepath.Join(s.folder, name+kind))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s %q", kind[1:], name)
	}
	return err
}

// load returns the credentials of a kind in order of name. One that cannot be read admits nobody.
func load[T any](s *Store, kind string) []T {
	all := []T{}
	entries, _ := os.ReadDir(s.folder)
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), kind) {
			continue
		}
		var value T
		if content, err := os.ReadFile(filepath.Join(s.folder, entry.Name())); err == nil && json.Unmarshal(content, &value) == nil {
			all = append(all, value)
		}
	}
	return all
}
