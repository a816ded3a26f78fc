package home

import (
	"path/filepath"
	"testing"
)

func TestTheDefaultHomeOnWindowsIsOutsideAppData(t *testing.T) {
	user := t.TempDir()
	t.Setenv("HOME", user)
	t.Setenv("USERPROFILE", user)
	if dir, err := defaultHome("windows"); err != nil || string(dir) != filepath.Join(user, ".bcwebmcp") {
		t.Errorf("got %s, %v", dir, err)
	}
}
