package browser

import (
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
)

// Scripts that make the browser act as older ones do.
const (
	// Chromium 148 has navigator.modelContext alone, with the flag on.
	as148 = `Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 Chrome/148.0.0.0 Safari/537.36" });
		navigator.modelContext = document.modelContext;
		delete Document.prototype.modelContext;`

	withNoSignal = `{
		const register = ModelContext.prototype.registerTool;
		ModelContext.prototype.registerTool = function (tool, options) {
			return register.call(this, { ...tool, execute: (input) => tool.execute(input) }, options);
		};
	}`

	// Chromium 150 passes no signal, and fails a call whose tool is unregistered before it has taken the result.
	as150 = withNoSignal + `{
		Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 Chrome/150.0.0.0 Safari/537.36" });
		const register = ModelContext.prototype.registerTool;
		ModelContext.prototype.registerTool = function (tool, options) {
			const execute = (input) => new Promise((resolve, reject) => {
				options.signal.addEventListener("abort", reject);
				tool.execute(input).then(resolve);
			});
			return register.call(this, { ...tool, execute }, options);
		};
	}`
)

func TestOldBrowserIsToldToUpdateAndNotToTurnOnAFlag(t *testing.T) {
	_, tab := openAs(t, as148)
	if shown := tab.Panel("Alder Works Ltd"); !strings.Contains(shown, "update the browser") || strings.Contains(shown, "flag") {
		t.Errorf("the panel says %q", shown)
	}
}

func TestOldBrowserThatCannotReportACancelIsOfferedNoWrites(t *testing.T) {
	_, tab := openAs(t, as150)
	agent := tab.TopAgent()
	agent.Call(infoTool, nil).Want("data.no", "10000")
	if tools := agent.Tools(); slices.Contains(tools, "bc_create_sales_quote") {
		t.Fatalf("it is offered %v", tools)
	}
	tab.Panel("To let them make changes, update the browser")
}

func TestOldBrowserThatPassesForNewHasItsWritesRefused(t *testing.T) {
	bc, tab := openAs(t, withNoSignal)
	agent := tab.TopAgent()
	quote := harness.Args{"record": agent.Call(keyTool, nil).Text("context.record"), "lines": []harness.Args{{"itemNo": "1000", "quantity": 1}}, "dryRun": true}
	agent.Call("bc_create_sales_quote", quote).WantRefusal("BLOCKED_BY_POLICY")
	if got := succeeded(t, bc); got != "["+keyTool+"]" {
		t.Errorf("Business Central ran %s", got)
	}
}

func TestOldBrowserGetsEachResultBeforeItsToolIsUnregistered(t *testing.T) {
	t.Run("another page opens", func(t *testing.T) {
		_, tab := openAs(t, as150)
		agent := tab.TopAgent()
		agent.Call(openTool, oakDesk).Want("opens.status", "ready")
		agent.Call(keyTool, nil).Want("data.table", "Item")
		tab.ClosePage()
		agent.WaitForTool("bc_check_credit")
		agent.Call(keyTool, nil).Want("data.table", "Customer")
	})
	t.Run("policy withdraws the tool", func(t *testing.T) {
		bc, tab := openAs(t, as150)
		agent := tab.TopAgent()
		agent.WaitForTool(infoTool)
		switchTool(t, bc, infoTool, false)
		agent.Call(infoTool, nil).WantRefusal("BLOCKED_BY_POLICY")
		agent.WaitForTools("the others", func(names []string) bool { return slices.Contains(names, keyTool) && !slices.Contains(names, infoTool) })
	})
	for name, leave := range map[string]func(*harness.Tab){
		"the page closes":      (*harness.Tab).ClosePage,
		"the frame is removed": func(tab *harness.Tab) { tab.Eval(`panel().defaultView.frameElement.remove()`) },
	} {
		t.Run(name, func(t *testing.T) {
			bc, tab := openAs(t, as150)
			agent := tab.TopAgent()
			tab.Panel("Agents can use this page")
			defer bc.HoldEvents()()
			call := startHeldCall(tab, agent, infoTool)
			leave(tab)
			call.Wait().WantRefusal("PAGE_CLOSED")
			agent.WaitForNoTools()
		})
	}
}
