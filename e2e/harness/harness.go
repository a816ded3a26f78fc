// Package harness is what the browser tests are written on: a sandbox, a browser, a person at its tabs, and agents.
//
//	bc := harness.StartSandbox(t, sandbox.Options{})
//	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard})
//	result := tab.TopAgent().Call("bc_get_record_info", nil)
//
// Everything that a test starts ends with it, and whatever goes wrong fails it, so little here returns an error.
package harness

import (
	"os"
	"testing"
	"time"
)

// Patience bounds every wait. It is long because it matters only to a test that fails.
const Patience = 90 * time.Second

// Main runs the tests of a package that uses [SharedBrowser]. Call it from TestMain.
func Main(m *testing.M) {
	code := m.Run()
	if shared.browser != nil {
		shared.browser.Close()
	}
	os.Exit(code)
}

// Eventually repeats check until it returns nil. If [Patience] runs out first, the last error fails the test.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", Patience, err)
		}
		time.Sleep(pause)
	}
}

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
