package bench

import (
	_ "embed"
	"io/fs"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const (
	rowsTool   = "bench_get_rows"
	ledgerTool = "bc_get_ledger_entries"
)

//go:embed testdata/observe.js
var observe string

var customerCard = sandbox.Link{Page: sandbox.CustomerCard}

// isolated gives the page a clock that counts in 5 microseconds instead of 100.
var isolated = http.Header{"Cross-Origin-Opener-Policy": {"same-origin"}, "Cross-Origin-Embedder-Policy": {"credentialless"}}

func startSandbox(t testing.TB) *harness.Sandbox {
	return harness.StartSandbox(t, sandbox.Options{Apps: []fs.FS{sandbox.Dir("testdata/app")}, Header: isolated})
}

// open loads a page under testdata/observe.js.
func open(t testing.TB, browser *harness.Browser, url string) *harness.Tab {
	tab := browser.Open(t, "about:blank")
	_, err := chromedp.Call(tab.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: observe})
	harness.Must(t, err)
	tab.Navigate(url)
	// Otherwise the browser would copy every WebSocket frame to this process.
	_, err = chromedp.Call(tab.Context, network.Disable, cdp.Empty{})
	harness.Must(t, err)
	return tab
}

// openCard opens the customer card and waits for its tools.
func openCard(t testing.TB, browser *harness.Browser, bc *harness.Sandbox) *harness.Tab {
	tab := open(t, browser, bc.Link(customerCard))
	tab.WaitFor(`observed.tools.has(args[0])`, rowsTool)
	return tab
}
