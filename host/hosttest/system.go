package hosttest

import (
	"os"
	"path/filepath"
	"testing"

	"bcwebmcp/host/internal/install"
)

// Registry is a Windows registry in memory: each key's values by name.
type Registry map[string]map[string]string

// Values implements install.Registry.
func (r Registry) Values(key string) map[string]string { return r[key] }

// SetDefault implements install.Registry.
func (r Registry) SetDefault(key, value string) error {
	r[key] = map[string]string{"": value}
	return nil
}

// Delete implements install.Registry.
func (r Registry) Delete(key string) error {
	delete(r, key)
	return nil
}

// System returns a computer that has one operating system's rules, and all its files in a temporary folder.
func System(t testing.TB, goos string) install.System {
	root := t.TempDir()
	variables := map[string]string{"ProgramFiles": filepath.Join(root, "Program Files")}
	system := install.System{
		OS: goos, Root: root, UserHome: filepath.Join(root, "user"), Program: filepath.Join(root, "download"),
		Getenv: func(name string) string { return variables[name] },
	}
	if goos == "windows" {
		system.Registry = Registry{}
	}
	WriteFile(t, system.Program, "the program")
	return system
}

// WriteFile writes a file, making its folders.
func WriteFile(t testing.TB, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}
