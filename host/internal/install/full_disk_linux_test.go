package install_test

import (
	"maps"
	"slices"
	"strings"
	"syscall"
	"testing"

	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/internal/origin"
)

// installOnAFullDisk installs while no file may grow past a mebibyte.
func (c *computer) installOnAFullDisk(request install.Request) error {
	plan, err := c.Install(c.dir, request)
	if err != nil {
		c.Fatal(err)
	}
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		c.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}); err != nil {
		c.Fatal(err)
	}
	defer syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual) //nolint:errcheck // It held a moment ago.
	return plan.Apply()
}

func TestAFailedUpgradeLeavesTheEarlierProgram(t *testing.T) {
	c := newComputer(t, "linux")
	c.apply(c.Install(c.dir, install.Request{}))
	hosttest.WriteFile(t, c.Program, strings.Repeat("x", 2<<20))
	before := c.contents()
	if err := c.installOnAFullDisk(install.Request{}); err == nil || !maps.Equal(c.contents(), before) {
		t.Errorf("got %v, and left %q", err, slices.Sorted(maps.Keys(c.contents())))
	}
}

func TestAFailedUpgradeLeavesTheEarlierExtensionWhole(t *testing.T) {
	c := newComputer(t, "linux")
	c.apply(c.Install(c.dir, install.Request{Machine: true}))
	hosttest.WriteFile(t, c.path("usr/local/lib/bcwebmcp/extension/content.js"), "an earlier version")
	before := c.contents()
	// The manifest, which is written after that script, names an origin twice.
	long := origin.Allowed{Consented: []string{"https://" + strings.Repeat("x", 600<<10)}}
	if err := c.installOnAFullDisk(install.Request{Machine: true, Origins: long}); err == nil || !maps.Equal(c.contents(), before) {
		t.Errorf("got %v, and the files have changed", err)
	}
}
