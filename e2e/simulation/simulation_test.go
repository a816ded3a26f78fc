package simulation_test

import (
	"flag"
	"fmt"
	"io/fs"
	"runtime/debug"
	"slices"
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

func TestRulesHoldUnderFaults(t *testing.T) {
	var mu sync.Mutex
	totals := map[string]int{}
	t.Cleanup(func() { t.Log(simulation.Summary(totals)) })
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
	if len(first) < short.Calls || !slices.Equal(first, second) {
		t.Errorf("the runs differ, or are short: %d and %d lines", len(first), len(second))
	}
}
