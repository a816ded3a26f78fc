package install

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bcwebmcp/host/home"
)

// A client is a desktop program that lists its MCP servers in a JSON file.
type client struct {
	title string
	// section is the property that holds the servers.
	section string
	// typed means that an entry names its transport.
	typed bool
	// lenient means that it reads comments, trailing commas and a byte order mark. The others then drop every server.
	lenient bool
	files   func(System) []string
}

var clients = map[string]client{
	"claude-desktop": {title: "Claude Desktop", section: "mcpServers", files: System.claudeDesktopFiles},
	"claude-code": {title: "Claude Code", section: "mcpServers", typed: true, files: func(s System) []string {
		return []string{filepath.Join(cmp.Or(s.Getenv("CLAUDE_CONFIG_DIR"), s.UserHome), ".claude.json")}
	}},
	"vscode": {title: "VS Code", section: "servers", typed: true, lenient: true, files: func(s System) []string {
		return []string{s.config("Code", "User", "mcp.json")}
	}},
	"cursor": {title: "Cursor", section: "mcpServers", files: func(s System) []string {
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

// addEntries plans our entry in each of the files.
func (l layout) addEntries(plan *Plan, files map[string]string) error {
	for _, file := range slices.Sorted(maps.Keys(files)) {
		c := clients[files[file]]
		err := plan.editFile(c.step(Write, file), func(d *document) error {
			if !c.lenient {
				if err := d.makePlain(); err != nil {
					return err
				}
			}
			return c.setEntry(d, l)
		})
		if err != nil {
			return fmt.Errorf("%s's file %s was left as it is, and nothing else was changed: %w", c.title, file, err)
		}
	}
	return nil
}

func (c client) step(action, file string) Step {
	return Step{Action: action, What: c.title + "'s entry", Target: file}
}

// namedFiles returns the files that a removal means: the request's, and the others that its clients were installed to.
func (s System) namedFiles(request Request, settings home.Settings) map[string]string {
	files := s.clientFiles(request)
	for file, name := range settings.ClientFiles {
		if request.ClientFile == "" && slices.Contains(request.Clients, name) {
			files[file] = name
		}
	}
	return files
}

// installedFiles returns the files that the settings know, and those of the usual ones that start this copy all the same.
func (l layout) installedFiles(settings home.Settings) map[string]string {
	files := l.system.clientFiles(Request{Clients: ClientNames()})
	maps.DeleteFunc(files, func(file, name string) bool { return !clients[name].startsProgram(file, l) })
	maps.Copy(files, settings.ClientFiles)
	return files
}

// removeEntries plans to take our entry out of each of the files. The settings forget all but those that cannot be edited.
func removeEntries(plan *Plan, files map[string]string, settings *home.Settings) {
	for _, file := range slices.Sorted(maps.Keys(files)) {
		c := clients[files[file]]
		if exists(file) {
			step := c.step(Remove, file)
			if err := plan.editFile(step, func(d *document) error { d.remove(c.section, entryName); return nil }); err != nil {
				plan.leave(step, err)
				continue
			}
		}
		delete(settings.ClientFiles, file)
	}
}
