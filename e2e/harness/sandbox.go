package harness

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
	"bcwebmcp/e2e/sandbox"
)

var bundleAddIn = sync.OnceValue(func() error { return bundle.AddIn(context.Background()) })

// A Sandbox is the local sandbox, running in this process with data of its own.
type Sandbox struct {
	*sandbox.Sandbox
	URL string // its origin
}

// StartSandbox starts a sandbox with al/app as it is on disk, since the embedded copy may be older than the bundle.
func StartSandbox(t testing.TB, options sandbox.Options) *Sandbox {
	t.Helper()
	Must(t, bundleAddIn())
	options.Apps = slices.Concat([]fs.FS{sandbox.Dir(project.Path("al/app"))}, options.Apps)
	bc, err := sandbox.New(options)
	Must(t, err)
	t.Cleanup(bc.Close)
	url, err := bc.Listen("127.0.0.1:0")
	Must(t, err)
	return &Sandbox{bc, url}
}

// Link returns the address of a page.
func (s *Sandbox) Link(link sandbox.Link) string {
	return s.URL + link.String()
}

// OpenTab opens a page in a new tab of the [SharedBrowser].
func (s *Sandbox) OpenTab(t testing.TB, link sandbox.Link) *Tab {
	t.Helper()
	return SharedBrowser(t).Open(t, s.Link(link))
}

// EditedApp copies al/app with one change, and returns the copy's folder. The old text must occur once in the file.
func EditedApp(t testing.TB, file, old, replacement string) string {
	t.Helper()
	Must(t, bundleAddIn())
	dir := t.TempDir()
	Must(t, os.CopyFS(dir, os.DirFS(project.Path("al/app"))))
	path := filepath.Join(dir, file)
	source, err := os.ReadFile(path)
	Must(t, err)
	if count := strings.Count(string(source), old); count != 1 {
		t.Fatalf("%s holds %q %d times", file, old, count)
	}
	Must(t, os.WriteFile(path, []byte(strings.Replace(string(source), old, replacement, 1)), 0o644))
	return dir
}
