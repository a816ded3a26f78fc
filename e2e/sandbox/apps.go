package sandbox

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"bcwebmcp/al"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/baseapp"
	"bcwebmcp/e2e/sandbox/demo"
)

// bundlePath is the one file of our extension that a build step writes.
const bundlePath = "addin/out/bridge.js"

// Dir returns the AL app in a folder, for Options.Apps. Messages name its files by that folder.
func Dir(path string) fs.FS { return folder{os.DirFS(path), path} }

type folder struct {
	fs.FS
	name string
}

// An app is a folder of AL with what its manifest says about its place among the others.
// A faulty manifest is left for the checker to report.
type app struct {
	check.Source
	id    string
	needs []string
	// extendsApplication says that it builds on the base application, which it need not list.
	extendsApplication bool
}

func newApp(files fs.FS) app {
	content, _ := fs.ReadFile(files, "app.json")
	manifest, _ := check.ParseManifest(content)
	a := app{Source: check.Source{Dir: manifest.Name, Files: files}, extendsApplication: manifest.Application != ""}
	if named, ok := files.(folder); ok {
		a.Dir = named.name
	}
	if a.id = strings.ToLower(manifest.ID); a.id == al.ID() {
		a.Generated = []string{bundlePath}
	}
	for _, needed := range manifest.Dependencies {
		a.needs = append(a.needs, strings.ToLower(needed.ID))
	}
	return a
}

var (
	standIn   = folder{baseapp.FS, "e2e/sandbox/baseapp"}
	extension = folder{al.App(), "al/app"}
	demoData  = folder{demo.FS, "e2e/sandbox/demo"}
)

// arrange returns the stand-in, our extension and the given apps, each after those that it depends on.
func arrange(given ...fs.FS) []check.Source {
	sources := inOrder(slices.Concat([]fs.FS{standIn, extension}, given))
	sources[0].Base = true
	return sources
}

// inOrder returns each app after those that it depends on. An app replaces an earlier one with the same id.
func inOrder(given []fs.FS) []check.Source {
	var apps []app
	for _, files := range given {
		a := newApp(files)
		if i := slices.IndexFunc(apps, func(other app) bool { return a.id != "" && other.id == a.id }); i >= 0 {
			apps[i] = a
		} else {
			apps = append(apps, a)
		}
	}
	var sources []check.Source
	for len(apps) > 0 {
		// In a cycle none is ready; the checker then names the dependency that the first one lacks.
		next := max(0, slices.IndexFunc(apps, func(a app) bool {
			return !slices.ContainsFunc(apps, func(other app) bool { return slices.Contains(a.needs, other.id) })
		}))
		sources = append(sources, apps[next].Source)
		apps = slices.Delete(apps, next, next+1)
	}
	return sources
}

// fingerprint identifies the content of apps. Files that cannot be read are left for the checker to report.
func fingerprint(sources []check.Source) string {
	hash := sha256.New()
	for _, source := range sources {
		fmt.Fprintf(hash, "app %q\n", source.Dir)
		if _, err := fs.Stat(source.Files, "app.json"); err != nil {
			continue // not an app, so it may be any size
		}
		_ = fs.WalkDir(source.Files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
				return fs.SkipDir
			}
			content, _ := fs.ReadFile(source.Files, name)
			fmt.Fprintf(hash, "%q %d\n%s", name, len(content), content)
			return nil
		})
	}
	return string(hash.Sum(nil))
}

// among returns those of a program's apps that were given.
func among(compiled *program.Program, given []fs.FS) []*program.App {
	return slices.DeleteFunc(slices.Clone(compiled.Apps), func(a *program.App) bool {
		return !slices.ContainsFunc(given, func(files fs.FS) bool { return strings.EqualFold(newApp(files).id, a.ID) })
	})
}
