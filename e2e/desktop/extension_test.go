package desktop

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestAClientStartedFirstGetsWhatABrowserAgentGets(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	client := o.Client("Early Bird")
	callUnlisted(client, recordInfo).Want("error.code", "NO_PAGE")
	o.browser = o.StartBrowser(harness.BrowserOptions{}, o.bc.URL)

	for page, table := range map[int]string{sandbox.CustomerCard: "Customer", sandbox.VendorCard: "Vendor", sandbox.ItemCard: "Item"} {
		tab := o.open(sandbox.Link{Page: page})
		client.CallUntil(primaryKey, nil, "data.table", table)
		for _, tool := range []string{primaryKey, recordInfo} {
			if desktop, browser := client.Call(tool, nil), tab.TopAgent().Call(tool, nil); !desktop.OK() || !reflect.DeepEqual(desktop.Value(), browser.Value()) {
				t.Errorf("the desktop got %s\nthe browser got %s", desktop.Raw, browser.Raw)
			}
		}
		want := slices.Sorted(slices.Values(append(tab.TopAgent().Tools(), "bc_call_tool", "bc_list_pages")))
		if got := client.Tools(); !slices.Equal(got, want) {
			t.Errorf("the tools are %v, want %v", got, want)
		}
		client.Call("bc_list_pages", nil).Want("data.pages.0.withheld", "")
		tab.Panel("Early Bird")
		tab.Close()
	}
	client.WaitForTools("only those that work on any page", func(names []string) bool {
		return slices.Contains(names, recordInfo) && !slices.Contains(names, stamp)
	})
	client.Call(recordInfo, nil).WantRefusal("NO_PAGE")
}

func TestTheClientFollowsThePersonWithWebMCPOff(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	tab := o.open(sandbox.Link{Page: sandbox.CustomerList})
	client := o.Client("Follower")
	if tab.Eval(`"modelContext" in document`).Bool() {
		t.Fatal("WebMCP is on")
	}

	tab.OpenRow("10000")
	client.CallUntil(recordInfo, nil, "context.pageId", "21").Want("data.name", "Alder Works Ltd")
	tab.Next()
	client.CallUntil(recordInfo, nil, "data.no", "20000")

	unknown := callUnlisted(client, "bc_no_such_tool")
	unknown.Want("error.code", "UNKNOWN_TOOL")
	unknown.Want("context.recordName", cafe)

	call, release := o.holdCall(tab, client, recordInfo, nil)
	tab.ToggleFactBoxes()
	call.Wait().Want("error.code", "PAGE_CLOSED")
	release()
	tab.ToggleFactBoxes()
	client.CallUntil(recordInfo, nil, "data.no", "20000")

	tab.ClosePage()
	client.CallUntil(primaryKey, nil, "context.pageId", "22")
	o.list(client, "data.pages.#", "1")
	if exceptions := tab.Exceptions(); len(exceptions) > 0 {
		t.Error(exceptions)
	}
}

func TestTheDoctorAndTheClientNameEachMissingLink(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.Run("install", "--user-data-dir", t.TempDir())
	o.doctorSays("Load unpacked", 1)
	o.startBrowser()
	o.doctorSays("no Business Central page is connected", 1)

	tab := o.open(sandbox.Link{Page: sandbox.CustomerCard, Collapsed: true})
	o.doctorSays("FactBox is not loaded", 1)
	client := o.Client("Patient")
	o.list(client, "data.tabs.#.status", `["factBoxNotLoaded"]`)
	if hint := callUnlisted(client, recordInfo).Text("error.hint"); !strings.Contains(hint, "Alt+F2") {
		t.Errorf("the hint is %q", hint)
	}

	tab.ToggleFactBoxes()
	o.doctorSays("Business Central answered", 0)
	o.list(client, "data.tabs", "")
	if pages, record := o.Run("pages"), o.Run("call", recordInfo); !strings.Contains(pages, "Customer 10000") || gjson.Get(record, "data.no").Str != "10000" {
		t.Errorf("the shell shows %s and %s", pages, record)
	}
}

func TestTheBrowserFindsTheHomeWithoutTheUsersEnvironment(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.Env = []string{"BCWEBMCP_HOME=" + o.Home + "/" + strings.Repeat("far too long for a socket ", 5) + "é"}
	profile := o.Home + "/profile"
	installed := gjson.Parse(o.Run("install", "--json", "--user-data-dir", profile, "--origin", o.bc.Link(customer("10000"))))
	o.browser = harness.StartBrowser(t, harness.BrowserOptions{NoWebMCP: true, Profile: profile})
	o.loadExtension(installed.Get("extension").Str)
	o.open(customer("10000"))

	o.Program, o.Env = installed.Get("program").Str, nil
	o.Client("Installed").Call(recordInfo, nil).Want("data.no", "10000")
}

func TestOnlyAllowedOriginsAndSharedEnvironmentsReachAClient(t *testing.T) {
	// The sandboxes stand in for BC online, whose origin is allowed in this same way.
	o := newOffice(t, sandbox.Options{Environment: sandbox.Environment{Online: true, Tenant: "4f1c-north", Name: "Production"}})
	private := harness.StartSandbox(t, sandbox.Options{Environment: sandbox.Environment{Online: true, Tenant: "9b2e-south", Name: "<b>Private</b>"}})
	stranger := harness.StartSandbox(t, sandbox.Options{})
	profile := o.Home + "/profile"
	o.Run("install", "--user-data-dir", profile, "--multitenant-origin", o.bc.URL, "--multitenant-origin", private.URL)
	o.browser = o.StartBrowser(harness.BrowserOptions{NoWebMCP: true, Profile: profile})
	client := o.Client("Claude <i>Desktop</i>")

	o.browser.Open(t, stranger.Link(customer("30000"))).Panel("load its browser extension")
	o.browser.Open(t, private.Link(customer("20000"))).Panel("not shared")
	o.browser.Open(t, private.Link(sandbox.Link{Page: sandbox.CustomerCard, Collapsed: true}))
	tab := o.open(customer("10000"))
	tab.Panel("not shared")
	before := o.list(client, "data.tabs.#.origin", `["`+private.URL+`"]`)
	before.Want("data.tabs.0.title", "")
	before.Want("data.pages", "[]")

	popup := o.popup()
	shows(popup, "Claude <i>Desktop</i>")
	shows(popup, "<b>Private</b>")
	toggle := `click(withText(document, "#environments li", "4f1c-north").querySelector("button"))`
	popup.WaitFor(toggle)
	listed := o.list(client, "data.pages.#.environment.tenant", `["4f1c-north"]`)
	if strings.Contains(listed.Raw, "9b2e-south") || strings.Contains(listed.Raw, "Private") || strings.Contains(listed.Raw, stranger.URL) {
		t.Errorf("the client sees %s", listed.Raw)
	}
	shows(popup, "Stop sharing")
	popup.Screenshot("popup")

	// The popup is kept from connecting again, so the choice is made while its port is dead.
	popup.Eval(`void (window.setTimeout = (connect) => (window.reconnect = connect))`)
	o.stopWorker()
	popup.WaitFor(`Boolean(window.reconnect)`)
	client.CallUntil(recordInfo, nil, "ok", "true").Want("data.no", "10000")
	popup.WaitFor(toggle)
	o.list(client, "data.pages", "[]")
	tab.Panel("not shared")
	popup.Eval(`void window.reconnect()`)
	popup.WaitFor(`!document.querySelector("[data-share=false]")`)
}

func TestOpenTabsStopAnsweringWhenTheirInstallationIsTakenBack(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	hosted, kept := harness.StartSandbox(t, sandbox.Options{}), harness.StartSandbox(t, sandbox.Options{})
	o.browser = o.StartBrowser(noWebMCP, o.bc.URL, hosted.URL, kept.URL)
	client := o.Client("Lingering")
	removedTab, hostedTab := o.open(customer("10000")), o.browser.Open(t, hosted.Link(customer("10000")))
	keptTab := o.browser.Open(t, kept.Link(customer("20000")))
	o.list(client, "data.pages.#", "3")

	o.Run("uninstall", "--origin", o.bc.URL)
	removedTab.Panel("not shared")
	o.list(client, "data.pages.#", "2")
	o.Run("install", "--user-data-dir", t.TempDir(), "--multitenant-origin", hosted.URL)
	hostedTab.Panel("not shared")
	o.list(client, "data.pages.#.origin", `["`+kept.URL+`"]`)

	o.Env = append(o.Env, "HOME="+o.Home, "XDG_CONFIG_HOME="+o.Home) // It looks into the clients' usual files.
	o.Run("uninstall")
	if said, code := o.try("call", recordInfo); code != 3 {
		t.Errorf("a call gave exit code %d: %s", code, said)
	}
	keptTab.Panel("not shared")
}

func TestThePopupAndPanelSayWhenTheHostCannotStart(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	profile := o.Home + "/profile"
	o.Run("install", "--user-data-dir", profile, "--origin", o.bc.URL)
	harness.Must(o, os.RemoveAll(o.Home+"/bin"))
	o.browser = harness.StartBrowser(t, harness.BrowserOptions{NoWebMCP: true, Profile: profile})
	o.loadExtension(o.Home + "/extension")
	tab := o.open(customer("10000"))
	tab.Panel("cannot start bcwebmcp")
	popup := o.popup()
	shows(popup, "not found")
	popup.Screenshot("popup-no-host")
}

func TestATabsAddressOutranksTheEnvironmentThatItsPageClaims(t *testing.T) {
	const north, south = "4f1c0000-0000-4000-8000-000000000001", "9b2e0000-0000-4000-8000-000000000002"
	o := newOffice(t, sandbox.Options{Environment: sandbox.Environment{Online: true, Tenant: north, Name: "Production"}})
	profile := o.Home + "/profile"
	o.Run("install", "--user-data-dir", profile, "--multitenant-origin", o.bc.URL)
	o.browser = o.StartBrowser(harness.BrowserOptions{NoWebMCP: true, Profile: profile})
	o.open(customer("10000")).Panel("not shared")
	o.popup().WaitFor(`click(withText(document, "#environments li", args[0]).querySelector("button"))`, north)
	o.doctorSays("Business Central answered", 0)

	const claim = `new Promise((resolve) => {
		if (args[1]) history.replaceState(null, "", args[1]);
		document.addEventListener("bcwebmcp-state:p1", (event) => resolve(event.detail));
		const detail = JSON.stringify({ id: "p1", environment: { tenant: args[0], name: "Production" } });
		document.dispatchEvent(new CustomEvent("bcwebmcp-connect", { detail }));
	})`
	for _, test := range []struct{ loaded, rewritten, want string }{
		{"/" + strings.ToUpper(north) + "/production/", "", "open"},
		{"/" + north + "/", "", "open"},
		{"/" + south + "/Production/", "", "unshared"},
		{"/" + south, "", "unshared"},
		{"/" + north + "/Sandbox", "", "unshared"},
		{"/" + south + "/Production/", "/" + north + "/Production/", "unshared"},
	} {
		tab := o.browser.Open(t, o.bc.URL+test.loaded)
		if got := tab.Eval(claim, north, test.rewritten).Str; got != test.want {
			t.Errorf("%+v: the claim was %s", test, got)
		}
		tab.Close()
	}
}

func TestAPageThatAClientOpensInAHiddenTabBecomesTheActiveOne(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	client := o.Client("In front")
	tab := o.open(customer("10000"))
	client.CallUntil(recordInfo, nil, "ok", "true")
	// On Windows a tab counts as hidden while the client's window covers it. Only the add-in is told so here, because the
	// sandbox would load no FactBox.
	_, err := chromedp.Call(tab.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(Document.prototype, "hidden", { value: true })`,
	})
	harness.Must(o, err)

	client.Call("bc_open_record", harness.Args{"recordType": "item", "no": "1000"}).Want("ok", "true")
	o.list(client, "data.pages.#", "2")
	client.Call(recordInfo, nil).Want("data.no", "1000")
}
