package altool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// An App is an AL project.
type App struct {
	Dir                      string `json:"-"`
	Name, Publisher, Version string
	manifest                 []byte
}

// ReadApp reads the app.json in a folder.
func ReadApp(dir string) (app App, err error) {
	app.Dir = dir
	if app.manifest, err = os.ReadFile(filepath.Join(dir, "app.json")); err != nil {
		return app, err
	}
	err = json.Unmarshal(app.manifest, &app)
	return app, err
}

// FileName returns the name that Microsoft's tools give the app's package.
func (a App) FileName() string {
	return fmt.Sprintf("%s_%s_%s.app", a.Publisher, a.Name, a.Version)
}

var compileError = regexp.MustCompile(`(?m)(^|: )error [A-Z]+\d+:`)

// Compile compiles apps, dependencies first, against a folder of symbols with the three analyzers on, and writes their
// packages to outDir. Strict makes a warning an error.
func (t *Tool) Compile(ctx context.Context, apps []App, symbols, outDir string, strict bool) error {
	if len(glob(symbols, "*.app")) == 0 {
		return fmt.Errorf("%s holds no symbol packages (.app files)", symbols)
	}
	// Later apps need the earlier ones beside the symbols, and the folder of symbols is not ours to write to.
	cache, err := os.MkdirTemp("", "alpackages")
	if err != nil {
		return err
	}
	defer os.RemoveAll(cache)
	for _, file := range glob(symbols, "*.app") {
		if olderBuild := strings.HasPrefix(filepath.Base(file), apps[0].Publisher+"_"); !olderBuild {
			err = errors.Join(err, copyInto(cache, file))
		}
	}
	if err := errors.Join(err, os.MkdirAll(outDir, 0o755)); err != nil {
		return err
	}
	for _, app := range apps {
		fmt.Fprintf(t.Out, "Compiling %s %s\n", app.Name, app.Version)
		file := filepath.Join(outDir, app.FileName())
		if err := t.compile(ctx, app, cache, file, strict); err != nil {
			return err
		}
		if err := copyInto(cache, file); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tool) compile(ctx context.Context, app App, cache, file string, strict bool) error {
	if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	args := []string{"compile", "/project:" + app.Dir, "/out:" + file, "/packagecachepath:" + cache}
	for _, analyzer := range t.analyzers() {
		args = append(args, "/analyzer:"+analyzer)
	}
	if strict {
		args = append(args, "/warnaserror+")
	}
	log, err := t.run(ctx, nil, args...)
	// The compiler has been seen to exit 0 after errors.
	if _, missing := os.Stat(file); err == nil && missing == nil && !compileError.MatchString(log.String()) {
		return nil
	}
	os.Remove(file)
	err = errors.Join(fmt.Errorf("%s did not compile", app.Name), err)
	if strings.Contains(log.String(), "AL1022") {
		err = fmt.Errorf("%s did not compile: symbols are missing, or older than the application version in its app.json", app.Name)
	}
	return t.failure(ctx, log, err, "compile")
}

func copyInto(dir, file string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, filepath.Base(file)), content, 0o644)
}
