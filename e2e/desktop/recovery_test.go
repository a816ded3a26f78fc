package desktop

// The link to the browser holds with several profiles, and recovers from a stopped worker or a frozen tab.

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestTwoProfilesAndTwoClientsAtOnce(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	early := o.Client("Early")
	o.startBrowser()
	first := o.open(customer("10000"))
	o.startBrowser()
	second := o.open(customer("20000"))
	late := o.Client("Late")

	for _, client := range []*harness.Client{early, late} {
		o.list(client, "data.pages.#.status", `["ready","ready"]`)
		for no, tab := range map[string]*harness.Tab{"10000": first, "20000": second} {
			harness.Eventually(t, func() error {
				tab.Activate() // A page reports one click a second.
				if got := client.Call(recordInfo, nil); got.Text("data.no") != no {
					return fmt.Errorf("after a click on %s, got %s", no, got.Raw)
				}
				return nil
			})
		}
	}
	first.Panel("Late")
	second.Panel("Early")
	o.browser.Close()
	early.CallUntil(recordInfo, nil, "data.no", "10000")
}

func TestAStoppedWorkerOrKilledGatewayRecoversWithNoClick(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	o.open(customer("20000")).Panel("Customer 20000")
	tab := o.open(customer("10000"))
	client := o.Client("Steady")
	ids := o.list(client, "data.pages.#.context.recordName", alderThenCafe).Text("data.pages.#.page")
	recovered := func() {
		t.Helper()
		o.list(client, "data.pages.#.page", ids)
		client.CallUntil(recordInfo, nil, "data.no", "10000")
		tab.Panel("Steady")
	}

	for _, fault := range []func(){o.stopWorker, o.killGateway} {
		call, release := o.holdCall(tab, client, recordInfo, nil)
		fault()
		call.Wait().Want("error.code", "PAGE_CLOSED")
		release()
		recovered()

		fault()
		recovered()
	}
	tab.Reload()
	client.CallUntil(recordInfo, nil, "data.no", "10000")
	o.list(client, "data.pages.#.context.recordName", alderThenCafe)
}

func TestAFrozenTabFailsByNameAndHoldsUpNoOther(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	asleep := o.open(customer("20000"))
	asleep.Panel("Customer 20000")
	o.open(customer("10000"))
	client := o.Client("Busy")
	sleeper := o.list(client, "data.pages.#.context.recordName", alderThenCafe).Text("data.pages.1.page")
	failsAlone := func() {
		t.Helper()
		stuck := client.Start("bc_call_tool", onPage(sleeper, recordInfo, nil))
		client.Call(recordInfo, nil).Want("data.no", "10000")
		o.list(client, "data.pages.#.status", `["ready","unresponsive"]`)
		if failed := stuck.Wait(); failed.Code() != "TIMEOUT" || !strings.Contains(failed.Text("error.message"), cafe) {
			t.Errorf("got %s", failed.Raw)
		}
	}

	// The sandbox's session does not survive a real freeze, so waking is shown with a paused script.
	_, err := chromedp.Call(asleep.Context, debugger.Enable, debugger.EnableParams{})
	harness.Must(o, err)
	_, err = chromedp.Call(asleep.Context, debugger.Pause, struct{}{})
	harness.Must(o, err)
	failsAlone()
	_, err = chromedp.Call(asleep.Context, debugger.Disable, struct{}{})
	harness.Must(o, err)
	client.CallUntil("bc_call_tool", onPage(sleeper, recordInfo, nil), "data.no", "20000")

	_, err = chromedp.Call(asleep.Context, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"})
	harness.Must(o, err)
	failsAlone()
}
