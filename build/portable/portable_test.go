//go:build portable

// Package portable checks the add-in in any Business Central web client, with reads alone, and reports what it finds of
// the platform. Run it with go run ./build test --url URL.
package portable

import (
	_ "embed"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"bcwebmcp/build/browser"
	"bcwebmcp/e2e/harness"
)

//go:embed observe.js
var observe string

const (
	keyTool  = "bc_get_current_record_primary_key"
	openTool = "bc_open_record"

	signInPatience = 10 * time.Minute
)

// A visit is one tab on a card, which the scenarios take in turn.
type visit struct {
	*harness.Tab
	report *report
	key    harness.Result // of the card's record
}

func TestWebClient(t *testing.T) {
	address := os.Getenv("BCWEBMCP_TEST_URL")
	if address == "" {
		t.Fatal("run this with: go run ./build test --url URL")
	}
	options := harness.BrowserOptions{Profile: os.Getenv("BCWEBMCP_TEST_PROFILE"), Visible: browser.HasDisplay()}
	tab := harness.StartBrowser(t, options).Open(t, "about:blank")
	v := &visit{Tab: tab, report: newReport(t, tab)}
	tab.Navigate(address)
	v.waitForAddIn(t, options.Visible)
	for _, scenario := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"the WASM module loads", v.wasmLoads},
		{"AL answers and grants access", v.alAnswers},
		{"tools are on the top document", v.toolsRegister},
		{"both kinds of agent read the record", v.agentsRead},
		{"a covered page gives way and comes back", v.coveredPage},
	} {
		passed := t.Run(scenario.name, func(t *testing.T) {
			v.Tab = tab.For(t)
			scenario.run(t)
		})
		v.report.Scenarios = append(v.report.Scenarios, outcome{scenario.name, passed})
		if diagnostics, err := tab.TryEval(`card.WebMcpDiagnostics()`); err == nil {
			v.report.AddIn = raw(diagnostics)
		}
		if !passed {
			break // each needs those before it
		}
	}
}

// waitForAddIn keeps the add-in's window as the page's variable card.
func (v *visit) waitForAddIn(t *testing.T, personPresent bool) {
	deadline := time.Now().Add(harness.Patience)
	if personPresent {
		deadline = time.Now().Add(signInPatience)
	}
	t.Log("Waiting for the card, with its FactBox pane open.")
	for ; time.Now().Before(deadline) && v.Context.Err() == nil; time.Sleep(250 * time.Millisecond) {
		// Signing in passes through other pages, so an error here is no failure.
		seen, err := v.TryEval(`((observe) => ({ found: !!(window.card = observe.addIns()[0]), frames: observe.frames() }))(` + observe + `)`)
		if err == nil {
			v.report.Frames = raw(seen.Get("frames"))
		}
		if seen.Get("found").Bool() {
			return
		}
	}
	t.Fatal("The add-in did not start, or its frame is of another origin. Is the extension published, and its FactBox in view? Signing in needs a display.")
}

func (v *visit) wasmLoads(t *testing.T) {
	wasm := v.WaitFor(`card.WebMcpDiagnostics().wasm.state !== "loading" && card.WebMcpDiagnostics().wasm`)
	if wasm.Get("state").String() != "loaded" {
		t.Fatalf("%s: see the content security policy in the report", wasm.Raw)
	}
}

func (v *visit) alAnswers(t *testing.T) {
	access := v.WaitFor(`card.WebMcpDiagnostics().page.access !== "connecting" && card.WebMcpDiagnostics().page.access`)
	if access.String() != "granted" {
		t.Fatalf("access is %s: the user needs the permission set WMCP User, and an active configuration", access)
	}
}

func (v *visit) toolsRegister(t *testing.T) {
	registration := v.WaitFor(`card.WebMcpDiagnostics().registration.place !== "none" && card.WebMcpDiagnostics().registration`)
	if registration.Get("place").String() != "top" || len(registration.Get("refused").Array()) > 0 {
		t.Fatalf("%s: agents in the browser may miss the tools. Desktop clients do not depend on this", registration.Raw)
	}
}

func (v *visit) agentsRead(t *testing.T) {
	v.key = succeed(t, v.TopAgent().Call(keyTool, nil))
	info := succeed(t, v.AttachAgent().Call("bc_get_record_info", nil))
	if record := v.key.Text("context.record"); record == "" || record != info.Text("context.record") {
		t.Fatal("the two answers do not name one record")
	}
}

func (v *visit) coveredPage(t *testing.T) {
	agent := v.TopAgent()
	succeed(t, agent.Call(openTool, sameCustomer(v.key)))
	v.WaitFor(`(` + observe + `).addIns().find((addIn) => addIn !== card).WebMcpDiagnostics().registration.place === "top"`)
	v.report.CoveredPage = raw(v.Eval(`(` + observe + `).cover(card)`))
	v.WaitFor(`card.WebMcpDiagnostics().page.status === "covered"`)
	if copies := v.Eval(`(await document.modelContext.getTools()).filter((tool) => tool.name === args[0]).length`, keyTool); copies.Int() != 1 {
		t.Errorf("%s is registered %s times", keyTool, copies)
	}
	succeed(t, agent.Call(keyTool, nil))

	t.Log("Pressing Esc. If the second card stays open, close it.")
	v.Eval(`card.parent.focus()`)
	v.Do(chromedp.KeyEvent(kb.Escape))
	v.WaitFor(`card.WebMcpDiagnostics().page.status === "ready" && card.WebMcpDiagnostics().registration.place === "top"`)
	if succeed(t, agent.Call(keyTool, nil)).Text("context.record") != v.key.Text("context.record") {
		t.Error("the uncovered card answers for another record")
	}
}

func sameCustomer(key harness.Result) harness.Args {
	return harness.Args{"recordType": "customer", "no": key.Text("data.primaryKey.0.value")}
}

// succeed shows only the code of an error, since its message may hold business data.
func succeed(t *testing.T, result harness.Result) harness.Result {
	t.Helper()
	if !result.OK() {
		t.Fatalf("the call failed with %s", result.Code())
	}
	return result
}
