// Package install registers bcwebmcp with browsers and desktop clients, and takes it out again.
//
// Each job first makes a Plan from what is there now, so it can be shown without being done, is repeatable, and
// changes nothing when any of its input is bad. All that it knows of the computer comes through System, so each
// operating system's rules can be tested on any other.
package install

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// A System is a computer, as far as installing goes.
type System struct {
	// OS is a value of runtime.GOOS.
	OS       string
	UserHome string
	// Root is the folder above /etc, /usr and /Library.
	Root   string
	Getenv func(string) string
	// Registry is set on Windows only.
	Registry Registry
	// Program is the bcwebmcp to install.
	Program string
}

// A Registry is the Windows registry. Keys start with HKCU\ or HKLM\.
type Registry interface {
	// Values returns a key's values as text, the default one under "". A missing key has none.
	Values(key string) map[string]string
	// SetDefault sets a key's default value, making the key if need be.
	SetDefault(key, value string) error
	Delete(key string) error
}

// ThisSystem returns the computer that the program runs on.
func ThisSystem() (System, error) {
	program, err := os.Executable()
	if err != nil {
		return System{}, err
	}
	userHome, err := os.UserHomeDir()
	return System{OS: runtime.GOOS, UserHome: userHome, Root: "/", Getenv: os.Getenv, Registry: systemRegistry(), Program: program}, err
}

// config returns a path in the folder where programs keep the user's settings.
func (s System) config(names ...string) string {
	folder := cmp.Or(s.Getenv("XDG_CONFIG_HOME"), filepath.Join(s.UserHome, ".config"))
	switch s.OS {
	case "windows":
		folder = cmp.Or(s.Getenv("APPDATA"), filepath.Join(s.UserHome, "AppData", "Roaming"))
	case "darwin":
		folder = filepath.Join(s.UserHome, "Library", "Application Support")
	}
	return filepath.Join(folder, filepath.Join(names...))
}

func (s System) localAppData(names ...string) string {
	return filepath.Join(cmp.Or(s.Getenv("LOCALAPPDATA"), filepath.Join(s.UserHome, "AppData", "Local")), filepath.Join(names...))
}

// machineFolder holds the copy for all users, where none of them can change it.
func (s System) machineFolder() string {
	if s.OS == "windows" {
		return filepath.Join(cmp.Or(s.Getenv("ProgramFiles"), `C:\Program Files`), "BC WebMCP")
	}
	return filepath.Join(s.Root, "usr", "local", "lib", "bcwebmcp")
}

// RunsMachineCopy reports whether the program is the one that was installed for all users.
func (s System) RunsMachineCopy() bool {
	return s.Program == layout{s, s.machineFolder()}.program()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
