package install

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"bcwebmcp/host/home"
)

// entryName is the name of our entry among a client's servers.
const entryName = "bcwebmcp"

// setEntry points our entry at the program. Of an earlier entry it changes only the command, so that the flags with which
// the person has narrowed it still hold.
func (c client) setEntry(d *document, l layout) error {
	entry := []property{{"command", l.program()}}
	if earlier := d.read(c.section, entryName); earlier == nil {
		entry = append(entry, property{"args", []string{"mcp"}})
	} else if err := l.checkEntry(earlier); err != nil {
		return fmt.Errorf("its %q entry %w, so replacing it could widen what the client may do. "+
			"To keep that entry, leave out --client; to replace it, delete it first", entryName, err)
	}
	if c.typed {
		entry = append([]property{{"type", "stdio"}}, entry...)
	}
	return d.set([]string{c.section, entryName}, entry)
}

// checkEntry says how an entry differs from one that starts `bcwebmcp mcp` itself, with this home.
func (l layout) checkEntry(value any) error {
	entry, _ := value.(map[string]any)
	command, _ := entry["command"].(string)
	args, _ := entry["args"].([]any)
	env, _ := entry["env"].(map[string]any)
	otherHome, _ := env[home.EnvVar].(string)
	name := strings.ToLower(command[strings.LastIndexAny(command, `/\`)+1:])
	switch {
	case entry["url"] != nil || entry["type"] != nil && entry["type"] != "stdio":
		return errors.New("connects over HTTP")
	case command == "":
		return errors.New("has no command")
	case strings.TrimSuffix(name, ".exe") != "bcwebmcp" && command != l.system.Program:
		return fmt.Errorf("starts %q", command)
	case isScript(command):
		return fmt.Errorf("starts the script %q", command)
	case !slices.Contains(args, any("mcp")):
		return errors.New(`has no "mcp" among its args`)
	case otherHome != "" && filepath.Clean(otherHome) != l.folder:
		return fmt.Errorf("sets %s to another home", home.EnvVar)
	}
	return nil
}

func isScript(command string) bool {
	path, _ := exec.LookPath(command)
	if filepath.IsAbs(command) {
		path = command
	}
	if slices.Contains([]string{".bat", ".cmd"}, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 2))
	return string(start) == "#!"
}

// startsProgram reports whether a file's entry is for this copy of the program.
func (c client) startsProgram(file string, l layout) (starts bool) {
	content, _ := os.ReadFile(file) // What cannot be read shows no entry.
	_, _ = editDocument(content, func(d *document) error {
		entry, _ := d.read(c.section, entryName).(map[string]any)
		starts = entry["command"] == l.program()
		return nil
	})
	return starts
}
