package check

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/tailscale/hujson"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// MaxFileSize is the size in bytes past which a source file is refused.
const MaxFileSize = 4 << 20

type app struct {
	*program.App
	Source
	manifestPos syntax.Pos
	paths       []string // of every file
	sees        map[*program.App]bool
}

func (c *checker) load(source Source) {
	a := &app{App: &program.App{Files: source.Files, Program: c.program, Foreign: source.Lenient}, Source: source}
	a.manifestPos = a.start("app.json")
	a.sees = map[*program.App]bool{a.App: true}
	c.guard(func() {
		a.readManifest()
		c.linkDependencies(a)
		a.listFiles()
		each(c, a.paths, a.parse)
	})
	c.apps = append(c.apps, a)
	c.program.Apps = append(c.program.Apps, a.App)
}

func (a *app) start(name string) syntax.Pos {
	return syntax.Pos{File: filepath.Join(a.Dir, name), Line: 1, Col: 1}
}

func (a *app) read(name string) []byte {
	if info, err := fs.Stat(a.Source.Files, name); err == nil && info.Size() > MaxFileSize {
		fail(a.start(name), syntax.Unsupported, "the file is larger than %d MiB", MaxFileSize>>20)
	}
	data, err := fs.ReadFile(a.Source.Files, name)
	if err != nil {
		fail(a.start(name), "AL1001", "cannot read the file: %v", err)
	}
	return data
}

// ParseManifest reads the content of an app.json, which may have a byte order mark and comments.
func ParseManifest(data []byte) (manifest program.Manifest, err error) {
	if !utf8.Valid(data) {
		return manifest, errors.New("the file is not UTF-8 text; save it as UTF-8")
	}
	if data, err = hujson.Standardize(bytes.TrimPrefix(data, []byte("\uFEFF"))); err != nil {
		return manifest, err
	}
	err = json.Unmarshal(data, &manifest)
	return manifest, err
}

func (a *app) readManifest() {
	var err error
	if a.Manifest, err = ParseManifest(a.read("app.json")); err != nil {
		fail(a.manifestPos, "AL1017", "the manifest is not valid: %v", err)
	}
	if uuid.Validate(a.ID) != nil || a.Name == "" || a.Publisher == "" || strings.Count(a.Version, ".") != 3 {
		fail(a.manifestPos, "AL1017", "the manifest needs an id (a GUID), a name, a publisher and a version of four numbers")
	}
}

func (c *checker) linkDependencies(a *app) {
	for _, earlier := range c.apps {
		if strings.EqualFold(earlier.ID, a.ID) {
			fail(a.manifestPos, "AL1017", "the app in %s has the same id", earlier.Dir)
		}
		a.sees[earlier.App] = earlier.Base || lists(a.Dependencies, earlier.ID)
		earlier.sees[a.App] = earlier.Overrides && a.Base
	}
	for _, needed := range a.Dependencies {
		given := slices.ContainsFunc(c.apps, func(other *app) bool { return strings.EqualFold(other.ID, needed.ID) })
		// Microsoft's apps are stood in for as a whole.
		if !given && needed.Publisher != "Microsoft" {
			fail(a.manifestPos, "AL1022", "the dependency %q (%s) is not among the apps before this one", needed.Name, needed.ID)
		}
	}
}

func lists(apps []program.Identity, id string) bool {
	return slices.ContainsFunc(apps, func(app program.Identity) bool { return strings.EqualFold(app.ID, id) })
}

// seesInternals reports whether a may use what owner marks as internal.
func (a *app) seesInternals(owner *program.App) bool {
	return a.App == owner || a.Lenient || lists(owner.InternalsVisibleTo, a.ID)
}

func (a *app) listFiles() {
	err := fs.WalkDir(a.Source.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasPrefix(entry.Name(), "."):
			a.paths = append(a.paths, name)
		}
		return nil
	})
	if err != nil {
		fail(a.manifestPos, "AL1001", "cannot list the app's files: %v", err)
	}
}

func (a *app) parse(name string) {
	if !strings.EqualFold(path.Ext(name), ".al") {
		return
	}
	parse := syntax.Parse
	if a.Lenient && !a.Overrides {
		parse = syntax.ParseDeclarations
	}
	file, err := parse(a.start(name).File, a.read(name), a.Symbols...)
	if fault, ok := errors.AsType[Diagnostic](err); ok {
		panic(fault)
	}
	a.Sources = append(a.Sources, file)
}

func (a *app) owns(id int) bool {
	return slices.ContainsFunc(a.IDRanges, func(r program.IDRange) bool { return r.From <= id && id <= r.To })
}

// checkApps applies the rules that concern an extension as a whole.
func (c *checker) checkApps() {
	for _, a := range c.apps {
		if a.Base {
			continue
		}
		if !oneOf(lower(a.Target), "cloud extension") && a.Target != "" {
			c.report(a.manifestPos, "PTE0005", "the target must be Cloud, not %s", a.Target)
		}
		if utf8.RuneCountInString(a.Name) > 50 {
			c.report(a.manifestPos, "PTE0010", "the app's name has more than 50 characters")
		}
		if utf8.RuneCountInString(a.Publisher) > 50 {
			c.report(a.manifestPos, "PTE0011", "the publisher's name has more than 50 characters")
		}
		c.checkTablesArePermitted(a)
	}
	for _, u := range c.units {
		for _, using := range u.file.Usings {
			if !c.usedUsings[using.Pos] {
				u.warn(using, "AL0792", "nothing uses the namespace %s", using.Text)
			}
		}
	}
}
