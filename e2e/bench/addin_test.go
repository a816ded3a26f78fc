package bench

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const diagnostics = `panel().defaultView.WebMcpDiagnostics()`

func TestTheTargetsThatAreCountsAreMet(t *testing.T) {
	for _, counted := range countRows(t) {
		if !counted.met() {
			t.Errorf("%s: %v, want at most %v", counted.measure, counted.ours, counted.target)
		}
	}
}

// countRows counts what the add-in does while an agent reads, the person moves on, and then nothing happens.
func countRows(t testing.TB) []row {
	const reads = 20
	bc := startSandbox(t)
	script, err := os.Stat(project.Path(bundle.Script))
	harness.Must(t, err)
	tab := openCard(t, harness.StartBrowser(t, harness.BrowserOptions{}), bc)
	openItemOnTop(tab)

	events := bc.Stats().Events
	for range reads {
		tab.Eval(`timeCalls(args[0], {}, 1)`, rowsTool)
	}
	events = bc.Stats().Events - events

	tab.ClosePage()
	tab.TopAgent().Call("bc_check_credit", nil)
	registrations := growth(tab, `observed.registrations`, func() {
		tab.Next()
		tab.Panel("Customer 20000")
		tab.Eval(`timeCalls(args[0], {}, 1)`, rowsTool)
	})
	idle := growth(tab, diagnostics+`.counts.eventsToAL`, func() { passAnHour(t, tab) })
	return []row{
		{measure: "Add-in script, MB", ours: float64(script.Size()) / 1e6, target: 1.4},
		{measure: "WASM compilations in a tab with two pages", ours: tab.Eval(`observed.compilations`).Num, target: 1},
		{measure: "Calls into AL for a read", ours: float64(events) / reads, target: 1},
		{measure: "Calls into AL in an idle hour", ours: idle},
		{measure: "Registrations when the record changes", ours: registrations},
	}
}

func growth(tab *harness.Tab, counter string, during func()) float64 {
	before := tab.Eval(counter).Num
	during()
	return tab.Eval(counter).Num - before
}

// passAnHour runs the page's timers ahead of the clock, and leaves them stopped.
func passAnHour(t testing.TB, tab *harness.Tab) {
	const hour = 3_600_000.0
	tab.Eval(`void setTimeout(() => window.hourPassed = true, args[0] - 1000)`, hour)
	_, err := chromedp.Call(tab.Context, emulation.SetVirtualTimePolicy,
		emulation.SetVirtualTimePolicyParams{Policy: emulation.VirtualTimePolicyAdvance, Budget: new(hour)})
	harness.Must(t, err)
	tab.WaitFor(`window.hourPassed`)
}

// openItemOnTop opens a second page in the tab, and returns the milliseconds that its add-in took to start.
func openItemOnTop(tab *harness.Tab) float64 {
	tab.Eval(`timeCalls("bc_open_record", {recordType: "item", no: "1000"}, 1)`)
	tab.WaitForPage(30)
	return startTime(tab)
}

func startTime(tab *harness.Tab) float64 {
	return tab.WaitFor(diagnostics + `.timings.toolsRegistered`).Num
}

// startRows times the add-in's start in a new tab, which has a new process and so no compiled code.
func startRows(t testing.TB, size workload) []row {
	bc, hollow := startSandbox(t), startWithEmptyModule(t)
	browser := harness.StartBrowser(t, harness.BrowserOptions{})
	var empty, cold, loaded, later []float64
	for range size.starts {
		tab := open(t, browser, hollow.Link(customerCard))
		empty = append(empty, tab.WaitFor(`await window.emptyStarted`).Num)
		tab.Close()

		tab = openCard(t, browser, bc)
		cold, loaded = append(cold, startTime(tab)), append(loaded, tab.Eval(diagnostics+`.timings.wasmReady`).Num)
		later = append(later, openItemOnTop(tab))
		tab.Close()
	}
	fmt.Printf("\nIn a cold start, the module is running after %v ms.\n", median(loaded))
	return []row{
		{"Add-in start, cold, ms", median(cold), "empty module", median(empty), 2},
		{"Add-in start, later page, ms", median(later), "cold", median(cold), 0.5},
	}
}

// startWithEmptyModule starts a sandbox whose FactBox loads an empty Go module in the add-in's place.
func startWithEmptyModule(t testing.TB) *harness.Sandbox {
	script, err := bundle.Pack(t.Context(), "e2e/bench/testdata/empty/main.ts", "./e2e/bench/testdata/empty")
	harness.Must(t, err)
	root := t.TempDir()
	app := filepath.Join(root, "al/app")
	harness.Must(t, os.CopyFS(app, os.DirFS(project.Path("al/app"))))
	harness.Must(t, os.WriteFile(filepath.Join(root, bundle.Script), script, 0o644))
	return harness.StartSandbox(t, sandbox.Options{Apps: []fs.FS{sandbox.Dir(app)}, Header: isolated})
}
