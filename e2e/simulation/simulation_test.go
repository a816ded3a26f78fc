package simulation_test

import (
	"flag"
	"fmt"
	"io/fs"
	"runtime/debug"
	"sync"
	"testing"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/simulation"
)

const callsPerSeed = 1000

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed to run")
	seeds     = flag.Uint64("seeds", 2, "how many seeds to run, of 1,000 calls or more each")
	trace     = flag.Bool("trace-messages", false, "log every message")
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // The interpreter makes much garbage beside a small heap.
	m.Run()
}

func options(seed uint64, apps ...fs.FS) simulation.Options {
	return simulation.Options{Seed: seed, Calls: callsPerSeed, Apps: append(apps, sandbox.Dir("testdata/probe")), Trace: *trace}
}

// essentials are too rare for every seed to have them. Without one, a rule would hold for want of a case.
var essentials = []string{
	"writes by bc_create_document", "writes by bc_create_record", "writes by bc_create_sales_quote", "writes by bc_draft_email",
	"writes by bc_run_document_action", "writes by bc_update_ledger_entry", "writes on a record off screen",
	"named reads answered", "calls about this record, routed with a workspace open",
}

func TestRulesHoldUnderFaults(t *testing.T) {
	var mu sync.Mutex
	totals := map[string]int{}
	t.Cleanup(func() {
		t.Log(simulation.Summary(totals))
		for _, name := range essentials {
			if *seeds > 1 && !t.Failed() && totals[name] == 0 {
				t.Errorf("there were no %s", name)
			}
		}
	})
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			report := simulation.Run(t, options(seed))
			for _, violation := range report.Violations {
				t.Error(violation)
			}
			// A run in which nothing gets through would keep every rule.
			if counts := report.Counts; !t.Failed() && (counts["answer: OK"] < callsPerSeed/10 || counts["writes by probe_add_note"] == 0 || counts["runs of bc_open_record"] == 0) {
				t.Errorf("too little got through: %s", simulation.Summary(counts))
			}
			mu.Lock()
			defer mu.Unlock()
			for name, count := range report.Counts {
				totals[name] += count
			}
		})
	}
}

func TestASeedRepeatsExactly(t *testing.T) {
	t.Parallel()
	short := options(*firstSeed)
	short.Calls /= 2
	first, second := simulation.Run(t, short).History, simulation.Run(t, short).History
	for i := range min(len(first), len(second)) {
		if first[i] != second[i] {
			t.Fatalf("one run has %q where the other has %q", first[i], second[i])
		}
	}
	if len(first) < short.Calls || len(first) != len(second) {
		t.Errorf("the runs have %d and %d lines", len(first), len(second))
	}
}
