package browser

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestPanelShowsTheRecordToolsAndCalls(t *testing.T) {
	_, tab, agent := openCustomerCard(t, sandbox.Options{})
	agent.Call(infoTool, nil)
	agent.Call(keyTool, harness.Args{"x": 1})
	tab.Panel("Alder Works Ltd")
	tab.WaitFor(`[...panel().querySelectorAll("#calls .tag")].map((tag) => tag.textContent).join() === "Invalid arguments,Done"`)
	tab.ClickInPanel("Tools (")
	shown := tab.Panel(infoTool)
	for _, name := range agent.Tools() {
		if !strings.Contains(shown, name) {
			t.Errorf("%s is not in %q", name, shown)
		}
	}
}

func TestPanelKeepsMarkupAsText(t *testing.T) {
	const name = `<b>Elm</b> & "Ash" <img src=x onerror=alert(1)>`
	bc := harness.StartSandbox(t, sandbox.Options{})
	tab := bc.OpenTab(t, sandbox.At(sandbox.CustomerCard, "50000"))
	tab.TopAgent().Call(infoTool, nil).Want("data.name", name)
	tab.Panel(name)
	if tab.Eval(`panel().querySelector("b, img") !== null`).Bool() {
		t.Error("the name became elements")
	}
}

func TestPanelPausesEveryTabAndRemembers(t *testing.T) {
	bc, first, firstAgent := openCustomerCard(t, sandbox.Options{})
	second := bc.OpenTab(t, sandbox.Link{Page: sandbox.VendorCard})
	secondAgent := second.TopAgent()
	secondAgent.WaitForTool(infoTool)

	second.ClickInPanel("Pause all tools")
	secondAgent.Call(infoTool, nil).WantRefusal("BLOCKED_BY_POLICY")
	first.Panel("Paused in every tab")
	firstAgent.Call(infoTool, nil).WantRefusal("BLOCKED_BY_POLICY")

	second.Reload()
	second.Panel("Paused in every tab")
	second.ClickInPanel("Pause all tools")
	first.Panel("Shared with agents")
	firstAgent.Call(infoTool, nil).Want("data.no", "10000")
}

func TestPanelSaysThatWebMCPIsOff(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	tab := harness.StartBrowser(t, harness.BrowserOptions{NoWebMCP: true}).Open(t, bc.Link(sandbox.Link{Page: sandbox.CustomerCard}))
	if shown := tab.Panel("Alder Works Ltd"); !strings.Contains(shown, "WebMCP is off") || !strings.Contains(shown, "edge://flags") {
		t.Errorf("the panel says %q", shown)
	}
}

func TestPanelSaysWhatAHeaderBlocks(t *testing.T) {
	for _, c := range []struct{ header, value, says, path, want string }{
		{"Content-Security-Policy", "script-src 'self' 'unsafe-inline'", "wasm-unsafe-eval", "wasm.state", "blocked"},
		{"Permissions-Policy", "tools=()", "does not allow WebMCP", "registration.place", "refused"},
	} {
		t.Run(c.header, func(t *testing.T) {
			bc := harness.StartSandbox(t, sandbox.Options{Header: http.Header{c.header: {c.value}}})
			tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard})
			tab.Panel(c.says)
			if facts := addInDiagnostics(tab); facts.Get(c.path).Str != c.want || len(tab.Exceptions()) > 0 {
				t.Errorf("got %s, and uncaught %v", facts, tab.Exceptions())
			}
		})
	}
}

func TestPanelCopiesDiagnosticsWithoutBusinessData(t *testing.T) {
	bc, tab, agent := openCustomerCard(t, sandbox.Options{})
	context := agent.Call(infoTool, nil).Get("context")
	tab.Activate()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		grant := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted, Origin: bc.URL}
		if _, err := chromedp.CallBrowser(tab.Context, browser.SetPermission, grant); err != nil {
			t.Fatal(err)
		}
	}
	tab.ClickInPanel("Copy diagnostics")
	tab.Panel("Copied")

	copied := tab.Eval(`await navigator.clipboard.readText()`).Str
	if got := gjson.Get(copied, "[wasm.state,registration.place,frames.#,frames.0.origin]").Raw; got != `["loaded","top",3,"`+bc.URL+`"]` {
		t.Errorf("got %s", copied)
	}
	for _, secret := range []string{"Alder", context.Get("company").Str, context.Get("record").Str, sandbox.FullUser} {
		if strings.Contains(copied, secret) {
			t.Errorf("%q is in %s", secret, copied)
		}
	}
}

func TestPanelShowsDiagnosticsThatItCannotCopy(t *testing.T) {
	_, tab, _ := openCustomerCard(t, sandbox.Options{Header: http.Header{"Permissions-Policy": {"clipboard-write=()"}}})
	tab.ClickInPanel("Copy diagnostics")
	tab.Panel("Press Ctrl+C")
	if state := tab.Eval(`JSON.parse(panel().activeElement.value).wasm.state`).Str; state != "loaded" {
		t.Errorf("got %q", state)
	}
}

func TestPanelKeepsTheLastCallsAndItsButtonInView(t *testing.T) {
	_, tab, agent := openCustomerCard(t, sandbox.Options{})
	for range 5 {
		agent.Call(infoTool, nil)
	}
	tab.WaitFor(`panel().querySelectorAll("#calls [data-outcome=OK]").length === 5`)
	for _, state := range []string{"panel", "panel-with-tools"} {
		tab.Screenshot(state)
		hidden := tab.Eval(`[...panel().querySelectorAll("#calls li, #copy, #pause")].filter((part) => {
			const { left, bottom } = part.getBoundingClientRect();
			return !part.contains(panel().elementFromPoint(left + 8, bottom - 4));
		}).map((part) => part.innerText)`)
		if len(hidden.Array()) > 0 {
			t.Errorf("%s: out of view are %s", state, hidden)
		}
		tab.Eval(`panel().querySelector("#tools").open = true`)
	}
}

func TestPanelFollowsAccessWithoutAReload(t *testing.T) {
	active := func(on string) func(*harness.Sandbox) error {
		return func(bc *harness.Sandbox) error {
			return bc.Modify("WMCP Configuration", "", sandbox.Fields{"Active": on})
		}
	}
	for name, access := range map[string]struct{ withdraw, restore func(*harness.Sandbox) error }{
		"configuration": {active("false"), active("true")},
		"permission set": {
			func(bc *harness.Sandbox) error { return bc.Assign(sandbox.LimitedUser, "Demo Sales") },
			func(bc *harness.Sandbox) error { return bc.Assign(sandbox.LimitedUser, "Demo Sales", "WMCP User") },
		},
	} {
		t.Run(name, func(t *testing.T) {
			bc := harness.StartSandbox(t, sandbox.Options{})
			tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard, User: sandbox.LimitedUser})
			tab.Panel("Agents can use this page")
			agent, skip := tab.TopAgent(), skippableClock(bc, tab)

			harness.Must(t, access.withdraw(bc))
			tab.Next()
			if shown := tab.Panel("Not shared with agents"); strings.Contains(shown, "20000") {
				t.Errorf("the panel says %q", shown)
			}
			agent.WaitForNoTools()

			harness.Must(t, access.restore(bc))
			skip(15 * time.Second)
			agent.Call(infoTool, nil).Want("data.no", "20000")
		})
	}
}
