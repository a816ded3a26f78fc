package bench

import (
	"os/exec"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/socket"
)

// A relay joins an MCP client to the customer card. Each has a browser to itself, since chrome-devtools-mcp watches
// every tab of one, and would pay for the others' calls.
type relay struct {
	name    string
	browser *harness.Browser
	tab     *harness.Tab
	// server prepares one more MCP server process.
	server func() *exec.Cmd
	// call returns the text of a page tool's result, and envelope finds the page's JSON in that.
	call     func(tool, arguments string) string
	envelope func(text string) string
	pids     []int
}

func verbatim(text string) string { return text }

func startNative(t testing.TB, bc *harness.Sandbox) *relay {
	desktop := harness.NewDesktop(t)
	browser := desktop.StartBrowser(harness.BrowserOptions{}, bc.URL)
	return ours(t, "bcwebmcp, native messaging", desktop, browser, openCard(t, browser, bc))
}

func startWebSocket(t testing.TB, bc *harness.Sandbox) *relay {
	desktop := harness.NewDesktop(t)
	server := desktop.Serve("--origin", bc.URL)
	browser := harness.StartBrowser(t, harness.BrowserOptions{})
	tab := openCard(t, browser, bc)
	tab.WaitFor(`click(panel().querySelector("[data-pairing=begin]"))`)
	tab.FillInPanel("[data-pairing=code]", server.Code)
	tab.WaitFor(`click(panel().querySelector("[data-pairing=submit]"))`)
	return ours(t, "bcwebmcp, WebSocket", desktop, browser, tab)
}

func ours(t testing.TB, name string, desktop *harness.Desktop, browser *harness.Browser, tab *harness.Tab) *relay {
	server := func() *exec.Cmd { return desktop.Command("mcp") }
	c := connect(t, server())
	c.waitForTool(rowsTool)
	pids := append(gatewayPIDs(t, desktop), c.process.Process.Pid)
	return &relay{name: name, browser: browser, tab: tab, server: server, call: c.call, envelope: verbatim, pids: pids}
}

func gatewayPIDs(t testing.TB, desktop *harness.Desktop) (pids []int) {
	h := hub.New()
	harness.Must(t, socket.Discover(t.Context(), home.Dir(desktop.Home), h))
	for _, gateway := range h.Gateways() {
		pids = append(pids, gateway.PID)
	}
	if len(pids) != 1 {
		t.Fatalf("the gateways are %v, want one", pids)
	}
	return pids
}
