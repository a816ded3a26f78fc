package bench

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

// An office is one person's tabs and clients, and the ledger behind them.
type office struct {
	name                   string
	tabs, clients, entries int
}

var offices = []office{
	{"one of each", 1, 1, 10_000},
	{"tabs", 10, 1, 10_000},
	{"clients", 1, 10, 10_000},
	{"ledger entries", 1, 1, 100_000},
}

// scaleRows times the latest ten ledger entries in each office, beside the others.
func scaleRows(t testing.TB, size workload) (rows []row) {
	var calls []func()
	var pids [][]int
	for _, o := range offices {
		call, processes := o.start(t)
		calls, pids = append(calls, call), append(pids, processes)
	}
	times := interleave(len(offices), size.largeCalls/block, func(i int) []float64 { return repeat(block, calls[i]) })
	for i := 1; i < len(offices); i++ {
		name, base := "Ten times the "+offices[i].name, offices[0].name
		rows = append(rows,
			row{name + ": latest ten entries, ms", times[i], base, times[0], 1.5},
			row{name + ": memory, MiB", residentMiB(t, pids[i]...), base, residentMiB(t, pids[0]...), 10})
	}
	return rows
}

// start returns a function that makes one call, from each client in turn, and the ids of our processes.
func (o office) start(t testing.TB) (call func(), pids []int) {
	bc := startSandbox(t)
	entries := make([]sandbox.Fields, o.entries)
	for i := range entries {
		entries[i] = sandbox.Fields{"Entry No.": strconv.Itoa(1_000_000 + i), "Customer No.": "10000", "Posting Date": "2026-01-15"}
	}
	harness.Must(t, bc.Insert("Cust. Ledger Entry", entries...))

	r := startNative(t, bc)
	for range o.tabs - 1 {
		openCard(t, r.browser, bc)
	}
	clients, pids := []func(tool, arguments string) string{r.call}, r.pids
	for range o.clients - 1 {
		c := connect(t, r.server())
		clients, pids = append(clients, c.call), append(pids, c.process.Process.Pid)
	}
	harness.Eventually(t, func() error {
		if pages := gjson.Get(r.call("bc_list_pages", "{}"), "data.pages.#").Int(); int(pages) != o.tabs {
			return fmt.Errorf("%d of %d tabs are connected", pages, o.tabs)
		}
		return nil
	})
	turn := 0
	return func() {
		turn++
		result := clients[turn%len(clients)](ledgerTool, "{}")
		if oldest := gjson.Get(result, "data.entries.9.entryNo").Int(); int(oldest) != 1_000_000+o.entries-10 {
			t.Fatalf("not the latest ten entries: %s", result)
		}
	}, pids
}
