//go:build release && linux

package release

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bcwebmcp/build/browser"
	"bcwebmcp/build/project"
	"bcwebmcp/e2e/harness"
)

// oldBrowser returns a program that starts the real browser, which then gives its version as 148 and has no WebMCP.
func oldBrowser(t *testing.T) string {
	installed, err := browser.Find()
	harness.Must(t, err)
	program := filepath.Join(t.TempDir(), "old-chromium")
	script := fmt.Sprintf("#!/bin/sh\nexec %q \"$@\" --enable-features= --user-agent='Mozilla/5.0 Chrome/148.0.0.0 Safari/537.36'\n", installed)
	harness.Must(t, os.WriteFile(program, []byte(script), 0o755))
	return program
}

func TestAnOldBrowserIsRefusedBeforeAnyTestWaitsForIt(t *testing.T) {
	program := oldBrowser(t)
	for _, words := range []string{"run ./build test", "run ./build test --url http://127.0.0.1:1", "run ./build bench", "test -count=1 ./e2e/harness"} {
		output, err := command(project.Path(), []string{browser.Setting + "=" + program}, "go", strings.Fields(words)...).CombinedOutput()
		said := string(output)
		if err == nil || !strings.Contains(said, program+" is version 148, and 155 or later is needed; update the browser") || strings.Contains(said, "== ") {
			t.Errorf("go %s: %v\n%s", words, err, said)
		}
	}
}

func TestDemoInAnOldBrowserSaysToUpdateAndGoesOn(t *testing.T) {
	env := append([]string{browser.Setting + "=" + oldBrowser(t)}, headless...)
	output := run(t, project.Path(), env, "go", "run", "./build", "demo")
	if strings.Contains(output, "WebMCP is on") || !strings.Contains(output, "update the browser") || !strings.Contains(output, "is made") {
		t.Error(output)
	}
}
