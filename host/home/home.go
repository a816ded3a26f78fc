// Package home is the folder where bcwebmcp keeps its state.
package home

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// EnvVar names the variable that overrides the default home.
const EnvVar = "BCWEBMCP_HOME"

// Folders in a home.
const (
	// ProgramFolder holds the installed copy of bcwebmcp, which browsers and desktop clients start.
	ProgramFolder = "bin"
	// CredentialsFolder holds pairing codes, pairings and tokens.
	CredentialsFolder = "credentials"
)

// A Dir is the absolute path of a home.
type Dir string

// Locate returns this process's home: the one that its program was installed into, else the one in BCWEBMCP_HOME,
// else the default. The first rule lets browsers and desktop clients find the home without the user's environment.
func Locate() (Dir, error) {
	if program, err := os.Executable(); err == nil {
		owner := Dir(filepath.Dir(filepath.Dir(program)))
		if _, err := os.Stat(owner.settingsFile()); err == nil && filepath.Dir(program) == owner.Join(ProgramFolder) {
			return owner, nil
		}
	}
	if dir := os.Getenv(EnvVar); dir != "" {
		dir, err := filepath.Abs(dir)
		return Dir(dir), err
	}
	return defaultHome(runtime.GOOS)
}

// defaultHome is in the user's configuration folder, except on Windows. There a program that an MSIX app starts, as
// Claude Desktop starts ours, sees AppData through an overlay in which it cannot connect to a socket.
func defaultHome(goos string) (Dir, error) {
	parent, name := os.UserConfigDir, "bcwebmcp"
	if goos == "windows" {
		parent, name = os.UserHomeDir, ".bcwebmcp"
	}
	dir, err := parent()
	if err != nil {
		return "", fmt.Errorf("%w; set %s to a folder for bcwebmcp's state", err, EnvVar)
	}
	return Dir(filepath.Join(dir, name)), nil
}

// Join returns a path inside the home.
func (d Dir) Join(names ...string) string {
	return filepath.Join(append([]string{string(d)}, names...)...)
}

// Extension is the folder of the unpacked browser extension.
func (d Dir) Extension() string { return d.Join("extension") }

// Tools is the file that holds the definitions of the tools that clients were last offered on any page.
func (d Dir) Tools() string { return d.Join("tools.json") }

// Private returns a folder in the home that only this user can enter, making it so if need be.
func (d Dir) Private(name string) (string, error) {
	dir := d.Join(name)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	return dir, MakePrivate(dir)
}
