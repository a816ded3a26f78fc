package harness

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"bcwebmcp/build/browser"
	"bcwebmcp/build/bundle"
)

var hostProgram = sync.OnceValues(func() (string, error) { return bundle.Host(context.Background()) })

// A Desktop is one person's computer: the bcwebmcp program with a home of its own.
type Desktop struct {
	Program string
	Home    string
	Env     []string // what the program and the browser get beyond the test's own environment
	t       testing.TB
}

// NewDesktop returns a desktop on which nothing is installed or running.
func NewDesktop(t testing.TB) *Desktop {
	t.Helper()
	program, err := hostProgram()
	Must(t, err)
	return NewDesktopWith(t, program)
}

// NewDesktopWith is [NewDesktop] with another build of bcwebmcp.
func NewDesktopWith(t testing.TB, program string) *Desktop {
	t.Helper()
	home, err := os.MkdirTemp("", "bcw") // t.TempDir can be too long for a socket's path
	Must(t, err)
	t.Cleanup(func() { os.RemoveAll(home) })
	return &Desktop{Program: program, Home: home, Env: []string{"BCWEBMCP_HOME=" + home}, t: t}
}

// Command prepares a run of bcwebmcp, which is killed when the test ends.
func (d *Desktop) Command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.t.Context(), d.Program, args...)
	cmd.Dir, cmd.Env = d.Home, append(os.Environ(), d.Env...)
	return cmd
}

// Run runs bcwebmcp, which must succeed, and returns its standard output.
func (d *Desktop) Run(args ...string) string {
	d.t.Helper()
	var complaints strings.Builder
	cmd := d.Command(args...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("bcwebmcp %s: %v\n%s%s", strings.Join(args, " "), err, output, complaints.String())
	}
	return string(output)
}

// StartBrowser runs bcwebmcp install for the options' profile, or a new one, and the origins. It then starts a browser
// on that profile with the extension loaded.
func (d *Desktop) StartBrowser(options BrowserOptions, origins ...string) *Browser {
	d.t.Helper()
	if options.Profile == "" {
		profile, err := os.MkdirTemp(d.Home, "profile")
		Must(d.t, err)
		options.Profile = profile
	}
	install := []string{"install", "--user-data-dir", options.Profile}
	for _, origin := range origins {
		install = append(install, "--origin", origin)
	}
	d.Run(install...)
	d.t.Cleanup(func() {
		// On Windows the registration is in the registry, and would outlive the home.
		uninstall := exec.Command(d.Program, "uninstall", "--user-data-dir", options.Profile)
		uninstall.Env = append(os.Environ(), d.Env...)
		_ = uninstall.Run() // the test may have taken the installation apart
	})
	options.Env = append(options.Env, d.Env...)
	b := StartBrowser(d.t, options)
	_, err := browser.LoadExtension(b.Context, filepath.Join(d.Home, "extension"))
	Must(d.t, err)
	return b
}
