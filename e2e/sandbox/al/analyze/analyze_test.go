package analyze_test

import (
	"testing"

	"bcwebmcp/e2e/sandbox/al/analyze"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/internal/chunked"
)

func TestWarnings(t *testing.T) {
	chunked.Run(t, func(sources []check.Source) []check.Diagnostic {
		checked, faults := check.Apps(sources, check.Options{})
		if checked == nil {
			return faults
		}
		return analyze.App(checked.Apps[1])
	})
}
