package altest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
)

const want = `FAIL First.Fails
    on purpose
    "First".Fails app/tests.al(20,9)
PASS First.RollsBack
PASS First.Commits
FAIL First.MayNotCommit
    Tests cannot call the Commit function if TransactionModel property is set to AutoRollback.
    "First".MayNotCommit app/tests.al(42,9)
FAIL First.ExpectsAnError
    An error was expected inside an ASSERTERROR statement.
    "First".ExpectsAnError app/tests.al(48,25)
PASS Second.StartsClean
PASS Second.Handled
FAIL Second.Unhandled
    Unhandled UI: Message nobody listens
    "Second".Unhandled app/tests.al(77,9)
FAIL Second.UnusedHandler
    The following UI handlers were not executed: Hear
Runner Tests: 86.7% of statements covered (13 of 15)
    app/tests.al: 21, 71
`

func TestRun(t *testing.T) {
	p, faults := check.Apps([]check.Source{{Dir: "app", Files: os.DirFS("testdata/app"), Base: true}}, check.Options{})
	if faults != nil {
		t.Fatal(faults)
	}
	var coverage Coverage
	var got strings.Builder
	for _, result := range Run(interp.NewMachine(p, "Test"), p.Apps[0], Options{Coverage: &coverage}) {
		fmt.Fprintln(&got, result)
	}
	fmt.Fprintln(&got, coverage.Report(p.Apps[0]))
	if got.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &got, want)
	}
}
