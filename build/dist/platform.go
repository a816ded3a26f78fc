package dist

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bcwebmcp/al"
	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
)

// addPlatform adds the archive of both programs, and the MCP bundle of bcwebmcp alone.
func (r *release) addPlatform(ctx context.Context, goos, goarch string) error {
	env := []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
	programs, err := compile(ctx, env)
	if err != nil {
		return err
	}
	licences, err := licenceFiles(ctx, env)
	if err != nil {
		return err
	}
	readme, err := os.ReadFile(project.Path("README.md"))
	if err != nil {
		return err
	}
	docs, err := filesOf(os.DirFS(project.Path("docs")), everything)
	if err != nil {
		return err
	}
	name, suffix := versioned(goos, goarch), ".tar.gz"
	if goos == "windows" {
		suffix = ".zip"
	}
	all := slices.Concat(programs, licences, []file{{"README.md", readme, plain}}, under("docs", docs...))
	host := under("server", programs[0])[0]
	manifest, err := mcpbManifest(goos, host.name)
	if err != nil {
		return err
	}
	return errors.Join(
		r.addArchive(name+suffix, under(name, all...)),
		r.addArchive(name+".mcpb", append(licences, host, file{"manifest.json", manifest, plain})))
}

// compile returns the two programs, bcwebmcp first.
func compile(ctx context.Context, env []string) ([]file, error) {
	scratch, err := project.Scratch()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if _, err := project.Go(ctx, env, "build", "-trimpath", "-ldflags=-s -w", "-o", scratch, bundle.HostPackage, bundle.SandboxPackage); err != nil {
		return nil, err
	}
	programs, err := filesOf(os.DirFS(scratch), everything)
	for i := range programs {
		programs[i].mode = executable
	}
	slices.SortFunc(programs, func(a, b file) int { return len(a.name) - len(b.name) })
	return programs, err
}

// licenceFiles returns our licence, and those of the modules in the programs, which ask to travel with them.
func licenceFiles(ctx context.Context, env []string) ([]file, error) {
	const format = `-f={{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	list, err := project.Go(ctx, env, "list", "-deps", format, bundle.HostPackage, bundle.SandboxPackage, "./wasm/bridge")
	if err != nil {
		return nil, err
	}
	var theirs bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(list)))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		found, _ := fs.Glob(os.DirFS(dir), "LICENSE*") // only a malformed pattern fails
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no LICENSE file", module)
		}
		text, err := os.ReadFile(filepath.Join(dir, found[0]))
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&theirs, "==== %s\n\n%s\n", module, text)
	}
	ours, err := os.ReadFile(project.Path("LICENSE"))
	return []file{{"LICENSE", ours, plain}, {"THIRD-PARTY-LICENSES.txt", theirs.Bytes(), plain}}, err
}

// mcpbManifest follows https://github.com/modelcontextprotocol/mcpb/blob/main/MANIFEST.md. A manifest cannot choose by
// processor, so each platform has its own bundle.
func mcpbManifest(goos, program string) ([]byte, error) {
	type object = map[string]any
	return json.MarshalIndent(object{
		"manifest_version": "0.3",
		"name":             "bcwebmcp",
		"display_name":     "BC WebMCP",
		"version":          al.Version(),
		"description":      "Works with the Business Central page that is open in your browser.",
		"long_description": "Needs the BC WebMCP extension in Business Central, and the browser extension that `bcwebmcp install` sets up.",
		"author":           object{"name": "BC WebMCP"},
		"license":          "MIT",
		"server": object{
			"type":        "binary",
			"entry_point": program,
			"mcp_config":  object{"command": "${__dirname}/" + program, "args": []string{"mcp"}},
		},
		"tools_generated":   true,
		"prompts_generated": true,
		"compatibility":     object{"platforms": []string{strings.Replace(goos, "windows", "win32", 1)}},
	}, "", "  ")
}
