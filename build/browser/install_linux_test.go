package browser

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestInstallingNeedsAYesOrRootWithNoTerminal(t *testing.T) {
	for name, c := range map[string]struct {
		root   bool
		person io.Reader
		want   bool
	}{
		"root, no terminal": {true, nil, true},
		"user, no terminal": {false, nil, false},
		"root says nothing": {true, strings.NewReader("\n"), false},
		"user says no":      {false, strings.NewReader("n\n"), false},
		"user says yes":     {false, strings.NewReader("Y\n"), true},
	} {
		t.Run(name, func(t *testing.T) {
			bin := t.TempDir()
			t.Setenv("PATH", bin)
			t.Setenv(Setting, "")
			for program, script := range map[string]string{
				"sudo":    `exec "$@"`,
				"apt-get": `[ "$*" != "install -y chromium" ] || /bin/cp "$PATH/sudo" "$PATH/chromium"`,
			} {
				if err := os.WriteFile(filepath.Join(bin, program), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
					t.Fatal(err)
				}
			}
			path, err := ensure(t.Context(), c.root, c.person)
			if c.want && path != filepath.Join(bin, "chromium") {
				t.Errorf("not installed: %v", err)
			}
			if !c.want && (err == nil || !strings.Contains(err.Error(), "apt-get install -y chromium")) {
				t.Errorf("got %q, %v", path, err)
			}
		})
	}
}
