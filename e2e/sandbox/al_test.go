package sandbox_test

import (
	"testing"

	"bcwebmcp/e2e/sandbox"
)

func TestTestPage(t *testing.T) { passALTests(t, "testdata/probe") }

// These hold the stand-in base application to figures worked out by hand from the demo company.
func TestStandIn(t *testing.T) { passALTests(t, "demotest") }

func passALTests(t *testing.T, dir string) {
	results, _, err := sandbox.Base{}.Test(sandbox.Dir(dir))
	must(t, err)
	if len(results) == 0 {
		t.Fatal("no AL test ran")
	}
	for _, result := range results {
		if result.Err != nil {
			t.Error(result)
		}
	}
}
