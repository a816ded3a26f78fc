package browser

import (
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const (
	infoTool = "bc_get_record_info"
	keyTool  = "bc_get_current_record_primary_key"
)

// openCustomerCard opens customer 10000 in a new sandbox, and waits for its tools.
func openCustomerCard(t *testing.T, options sandbox.Options) (*harness.Sandbox, *harness.Tab, *harness.Agent) {
	t.Helper()
	bc := harness.StartSandbox(t, options)
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard})
	tab.Panel("Agents can use this page")
	return bc, tab, tab.TopAgent()
}

// openConfinedCard is for tests that tell one page from another by its tools, which differ only for confined agents.
func openConfinedCard(t *testing.T) (*harness.Sandbox, *harness.Tab, *harness.Agent) {
	t.Helper()
	bc := harness.StartSandbox(t, sandbox.Options{})
	harness.Must(t, bc.Modify("WMCP Configuration", "", sandbox.Fields{"Confine to Open Record": "true"}))
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard})
	tab.Panel("Agents can use this page")
	return bc, tab, tab.TopAgent()
}

// openAs opens customer 10000 to a confined agent that may quote, with a script that runs first in each frame.
func openAs(t *testing.T, script string) (*harness.Sandbox, *harness.Tab) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	harness.Must(t, bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": "true", "Confine to Open Record": "true"}))
	switchTool(t, bc, "bc_create_sales_quote", true)
	tab := harness.SharedBrowser(t).Open(t, "about:blank")
	_, err := chromedp.Call(tab.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	harness.Must(t, err)
	tab.Navigate(bc.Link(sandbox.Link{Page: sandbox.CustomerCard}))
	return bc, tab
}

func tableRows(t *testing.T, bc *harness.Sandbox, table, view string) []map[string]string {
	t.Helper()
	rows, err := bc.Rows(table, view)
	harness.Must(t, err)
	return rows
}

// switchTool does what an administrator would in the default configuration.
func switchTool(t *testing.T, bc *harness.Sandbox, tool string, enabled bool) {
	t.Helper()
	code := tableRows(t, bc, "WMCP Configuration", "")[0]["Code"]
	row := map[string]string{"Configuration Code": code, "Tool Name": tool, "Enabled": strconv.FormatBool(enabled)}
	harness.Must(t, bc.Insert("WMCP Configuration Tool", row))
}

func addInDiagnostics(tab *harness.Tab) gjson.Result {
	return tab.Eval(`panel().defaultView.WebMcpDiagnostics()`)
}

// startHeldCall returns once the call is with Business Central. From then on, window.activated counts the calls made.
func startHeldCall(tab *harness.Tab, agent *harness.Agent, tool string) *harness.Call {
	tab.Eval(`(window.activated = 0, document.modelContext.addEventListener("toolactivated", () => window.activated++))`)
	call := agent.Start(tool, nil)
	tab.Panel("Running")
	return call
}

// skippableClock restarts the add-in on a clock that the returned function moves forward, along with the server's.
func skippableClock(bc *harness.Sandbox, tab *harness.Tab) (skip func(time.Duration)) {
	tab.Eval(`((frame) => {
		const { setTimeout, clearTimeout } = frame, now = frame.Date.now, timers = new Map();
		let ahead = 0;
		frame.Date.now = () => now() + ahead;
		frame.clearTimeout = (id) => (timers.delete(id), clearTimeout(id));
		frame.setTimeout = (action, wait) => {
			const fire = () => (frame.clearTimeout(id), action());
			const id = setTimeout(fire, wait);
			timers.set(id, { fire, at: frame.Date.now() + wait });
			return id;
		};
		window.skip = (milliseconds) => {
			ahead += milliseconds;
			for (const { fire, at } of [...timers.values()]) if (at <= frame.Date.now()) fire();
		};
		frame.WebMcpStart();
	})(panel().defaultView)`)
	tab.Panel("Agents can use this page")
	return func(d time.Duration) {
		bc.Advance(d)
		tab.Eval(`window.skip(args[0])`, d.Milliseconds())
	}
}
