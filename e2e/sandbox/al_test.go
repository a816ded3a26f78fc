package sandbox_test

import (
	"testing"

	"bcwebmcp/e2e/sandbox"
)

func TestPagesBehaveInALTests(t *testing.T) {
	results, _, err := sandbox.Base{}.Test(sandbox.Dir("testdata/probe"))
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
