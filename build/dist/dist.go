// Package dist writes the files of a release.
package dist

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bcwebmcp/al"
	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
	"bcwebmcp/host/extension"
)

// Platforms are those that a release is built for.
var Platforms = []string{"windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64", "linux/amd64", "linux/arm64"}

type release struct {
	dir       string
	checksums strings.Builder
}

// Write puts a release for some platforms in dir, with copies of any compiled AL packages, and lists it in SHA256SUMS.
func Write(ctx context.Context, dir string, platforms, packages []string) error {
	if err := bundle.AddIn(ctx); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	r := &release{dir: dir}
	for _, platform := range platforms {
		goos, goarch, _ := strings.Cut(platform, "/")
		if err := r.addPlatform(ctx, goos, goarch); err != nil {
			return err
		}
	}
	if err := errors.Join(r.addExtension(), r.addALProject()); err != nil {
		return err
	}
	for _, name := range packages {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := r.add(filepath.Base(name), content); err != nil {
			return err
		}
	}
	return r.add("SHA256SUMS", []byte(r.checksums.String()))
}

func (r *release) add(name string, content []byte) error {
	fmt.Fprintf(&r.checksums, "%x  %s\n", sha256.Sum256(content), name)
	fmt.Printf("%s (%d KB)\n", filepath.Join(r.dir, name), (len(content)+1023)/1024)
	return os.WriteFile(filepath.Join(r.dir, name), content, plain)
}

func (r *release) addArchive(name string, files []file) error {
	content, err := archive(name, files)
	if err != nil {
		return err
	}
	return r.add(name, content)
}

// versioned returns a name such as bcwebmcp_1.2.3_linux_amd64.
func versioned(parts ...string) string {
	return strings.Join(append([]string{"bcwebmcp", al.Version()}, parts...), "_")
}

func (r *release) addExtension() error {
	contents := extension.Files(extension.Options{})
	var files []file
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		files = append(files, file{name, contents[name], plain})
	}
	return r.addArchive(versioned("browser-extension")+".zip", files)
}

// addALProject packs al/ with the add-in built. It names what goes in, so that no launch.json or symbol package does.
func (r *release) addALProject() error {
	files, err := filesOf(os.DirFS(project.Path("al")), func(name string) bool {
		hidden := strings.HasPrefix(name, ".") || strings.Contains(name, "/.")
		return name == ".AL-Go/settings.json" || path.Base(name) == "app.json" ||
			!hidden && slices.Contains([]string{".al", ".js", ".css", ".png", ".xlf", ".code-workspace"}, path.Ext(name))
	})
	if err != nil {
		return err
	}
	licence, err := os.ReadFile(project.Path("LICENSE"))
	if err != nil {
		return err
	}
	return r.addArchive(versioned("al")+".zip", under(versioned("al"), append(files, file{"LICENSE", licence, plain})...))
}
