package install

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bcwebmcp/host/home"
)

// entryName is the name of our entry among a client's servers.
const entryName = "bcwebmcp"

// A client is a desktop program that lists its MCP servers in a JSON file.
type client struct {
	title string
	// section is the property that holds the servers.
	section string
	// typed means that an entry names its transport.
	typed bool
	files func(System) []string
}

var clients = map[string]client{
	"claude-desktop": {"Claude Desktop", "mcpServers", false, System.claudeDesktopFiles},
	"claude-code": {"Claude Code", "mcpServers", true, func(s System) []string {
		return []string{filepath.Join(cmp.Or(s.Getenv("CLAUDE_CONFIG_DIR"), s.UserHome), ".claude.json")}
	}},
	"vscode": {"VS Code", "servers", true, func(s System) []string {
		return []string{s.config("Code", "User", "mcp.json")}
	}},
	"cursor": {"Cursor", "mcpServers", false, func(s System) []string {
		return []string{filepath.Join(s.UserHome, ".cursor", "mcp.json")}
	}},
}

// ClientNames returns the names of the desktop clients whose files can be edited.
func ClientNames() []string {
	return slices.Sorted(maps.Keys(clients))
}

// claudeDesktopFiles includes the private copy that the MSIX build reads instead of the documented file. With no copy
// it reads the documented one, whose servers a new copy would hide.
func (s System) claudeDesktopFiles() (files []string) {
	const name = "claude_desktop_config.json"
	documented := s.config("Claude", name)
	if s.OS == "windows" {
		packages, _ := os.ReadDir(s.localAppData("Packages")) // With no such folder there is no MSIX build.
		for _, entry := range packages {
			private := s.localAppData("Packages", entry.Name(), "LocalCache", "Roaming", "Claude", name)
			if strings.HasPrefix(entry.Name(), "Claude_") && (exists(private) || !exists(documented)) {
				files = append(files, private)
			}
		}
	}
	if len(files) == 0 || exists(s.config("Claude")) {
		files = append(files, documented)
	}
	return files
}

// clientFiles returns the files that a request means, each with its client's name.
func (s System) clientFiles(request Request) map[string]string {
	files := map[string]string{}
	for _, name := range request.Clients {
		if request.ClientFile != "" {
			return map[string]string{request.ClientFile: name}
		}
		for _, file := range clients[name].files(s) {
			files[file] = name
		}
	}
	return files
}

func (s System) addClients(plan *Plan, request Request, settings *home.Settings, program string) error {
	files := s.clientFiles(request)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		c := clients[files[file]]
		if err := plan.editFile(Write, c, file, func(d *document) error { return c.setEntry(d, program) }); err != nil {
			return err
		}
	}
	maps.Copy(files, settings.ClientFiles)
	settings.ClientFiles = files
	return nil
}

// setEntry points our entry at the program. It keeps the flags of `mcp`, with which the person may have narrowed it.
func (c client) setEntry(d *document, program string) error {
	var earlier struct {
		Args []string
		URL  string
	}
	if d.read(c.section, entryName, &earlier); earlier.URL != "" {
		d.remove(c.section, entryName) // It was for `serve`, and a client would not know which of the two to use.
	}
	args := []string{"mcp"}
	if at := slices.Index(earlier.Args, "mcp"); at >= 0 {
		args = earlier.Args
		if !strings.HasPrefix(args[0], "-") { // What comes first is then a launcher's, such as `go run`.
			args = args[at:]
		}
	}
	entry := []property{{"command", program}, {"args", args}}
	if c.typed {
		entry = append([]property{{"type", "stdio"}}, entry...)
	}
	return d.set([]string{c.section, entryName}, entry)
}

func (s System) removeClients(plan *Plan, request Request, settings *home.Settings) error {
	files := s.clientFiles(request)
	for file, name := range settings.ClientFiles {
		if request.ClientFile == "" && slices.Contains(request.Clients, name) {
			files[file] = name
		}
	}
	maps.DeleteFunc(settings.ClientFiles, func(file, _ string) bool { return files[file] != "" })
	return removeEntries(plan, files)
}

func removeEntries(plan *Plan, files map[string]string) error {
	for _, file := range slices.Sorted(maps.Keys(files)) {
		c := clients[files[file]]
		if !exists(file) {
			continue
		}
		if err := plan.editFile(Remove, c, file, func(d *document) error { d.remove(c.section, entryName); return nil }); err != nil {
			return err
		}
	}
	return nil
}

// editFile plans a change to our entry in a client's file, which keeps a backup and everything else in it.
func (p *Plan) editFile(action string, c client, path string, edit func(*document) error) error {
	before, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	after, err := editDocument(before, edit)
	if err != nil {
		return fmt.Errorf("%s's file %s was left as it is, and nothing else was changed: %w", c.title, path, err)
	}
	step := Step{Action: action, What: c.title + "'s entry", Target: path}
	if len(before) > 0 {
		step.Backup = backupPath(path, before)
	}
	step.apply = func() error { return replaceFile(path, step.Backup, before, after) }
	p.add(step, !bytes.Equal(before, after))
	return nil
}

// backupPath never chooses a file that holds another backup.
func backupPath(path string, content []byte) string {
	backup := path + ".bak"
	for n := 2; exists(backup) && !holds(backup, content); n++ {
		backup = fmt.Sprintf("%s.%d.bak", path, n)
	}
	return backup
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
