package web_test

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestMain(m *testing.M) { harness.Main(m) }

const crateList, crateCard = 60000, 60001

func openProbe(t *testing.T, options sandbox.Options, link sandbox.Link) *harness.Tab {
	t.Helper()
	options.Apps = []fs.FS{os.DirFS("../testdata/probe")}
	return harness.StartSandbox(t, options).OpenTab(t, link)
}

// holdProbe waits for the add-in, and keeps its window as `probe`.
func holdProbe(tab *harness.Tab) {
	tab.Panel("Probe is running")
	tab.Eval(`void (window.probe = panel().defaultView)`)
}

func expect(t *testing.T, tab *harness.Tab, expression, want string) {
	t.Helper()
	if got := tab.Eval(expression).String(); got != want {
		t.Fatalf("%s is %s, want %s", expression, got, want)
	}
}

func waitForLog(tab *harness.Tab, want string) {
	tab.WaitFor(`probe.log.join() === args[0]`, want)
}

func TestAddInIsHostedInNestedFrames(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{Page: crateCard})
	holdProbe(tab)
	expect(t, tab, `[probe.frameElement.hasAttribute("src"), probe.parent.parent === window]`, `[false,true]`)
	expect(t, tab, `new URL(client().URL).searchParams.get("runinframe")`, `1`)
	expect(t, tab, `[probe.loaded.join(), typeof probe.startupLocal]`, `["first,second,start","undefined"]`)
	expect(t, tab, `probe.Microsoft.Dynamics.NAV.GetEnvironment().UserName`, sandbox.FullUser)
	expect(t, tab, `(await fetch(probe.Microsoft.Dynamics.NAV.GetImageResource("first.js"))).status`, `200`)

	tab.Eval(`(probe.ask("one"), probe.ask("skipped", true), probe.ask("fail"))`)
	tab.Answer("ok")
	waitForLog(tab, "error skipped,one A,success one,error fail")
	tab.Next()
	expect(t, tab, `[panel().defaultView === probe, view().querySelector("h1").textContent]`, `[true,"B ∙ <b>Beans</b>"]`)
	if exceptions := tab.Exceptions(); len(exceptions) > 0 {
		t.Error(exceptions)
	}
}

func TestCallbackCanPrecedeTheReply(t *testing.T) {
	tab := openProbe(t, sandbox.Options{CallbackFirst: true}, sandbox.Link{Page: crateCard})
	holdProbe(tab)
	tab.Eval(`probe.ask("one")`)
	waitForLog(tab, "success one,one A")
}

func TestCoveredFrameLivesOn(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{Page: crateCard})
	holdProbe(tab)
	const covered = `!!probe.frameElement.closest("[inert].spa-not-top-most")`
	tab.Eval(`probe.ask("stack")`)
	tab.WaitForPage(crateList)
	tab.Eval(`probe.ask("confirm")`)
	expect(t, tab, covered, `true`)
	tab.ClosePage()
	tab.Dialog()
	expect(t, tab, covered, `true`)
	tab.Answer("yes")
	waitForLog(tab, "stack A,success stack,yes A,success confirm")
	expect(t, tab, covered, `false`)

	tab.Eval(`void (probe.Microsoft.Dynamics.NAV.GetEnvironment().OnClosed = () => (window.told = true))`)
	tab.ClosePage()
	expect(t, tab, `[client().querySelectorAll("iframe").length, window.told]`, `[0,true]`)
}

func TestCollapsedPaneCreatesNoFrame(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{Page: crateCard, Collapsed: true})
	tab.Action("CallBox")
	expect(t, tab, `client().querySelectorAll("iframe").length`, `0`)
	tab.ToggleFactBoxes()
	holdProbe(tab)
	tab.Action("CallBox")
	waitForLog(tab, "from host A")
}

func TestRefreshKeepsWhatIsBeingTyped(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{Page: crateCard})
	holdProbe(tab)
	tab.Eval(`(input => (input.focus(), input.select(), client().execCommand("insertText", false, "77")))(view().querySelector("[data-control=Weight]"))`)
	tab.Eval(`probe.ask("write")`)
	tab.WaitFor(`view().querySelector("[data-control=Name]").value === "Written"`)
	if got := tab.Field("Weight"); got != "77" {
		t.Errorf("the field shows %q", got)
	}
}

func TestListOpensACardAndAReloadComesBackToIt(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{})
	tab.WaitFor(`fill(client().querySelector("nav input"), "crates")`)
	tab.OpenRow("Corn")
	tab.Edit("Name", "bad")
	tab.WaitFor(`view().querySelector("[role=alert]").textContent.includes("That name is refused.")`)
	tab.Reload()
	if got := tab.Field("Name"); got != "Corn" {
		t.Errorf("after a reload the card shows %q", got)
	}
	tab.Do(chromedp.KeyEvent(kb.Escape))
	tab.WaitFor(`!view()`)
}

func TestListIsSortedFilteredAndSelected(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{Page: crateList})
	const rows = `[...view().querySelectorAll(args[0])].map((row) => row.dataset.row).join() === args[1]`
	tab.WaitFor(`click(view().querySelector("[data-sort=Weight]"))`)
	tab.WaitFor(rows, "tr[data-row]", "B,C,A")
	tab.WaitFor(`click(view().querySelector("[data-row=B] .pick input"))`)
	tab.WaitFor(rows, "tr[aria-selected]", "B")
	tab.WaitFor(`click(view().querySelector("[data-row=A] .pick input"))`)
	tab.WaitFor(rows, "tr[aria-selected]", "B,A")
	tab.WaitFor(`fill(view().querySelector("[data-filter=Name]"), "@*P*")`)
	tab.WaitFor(rows, "tr[data-row]", "A")
}

func TestFilesGoInAndOut(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{Page: crateCard})
	tab.Action("Import")
	tab.Eval(`(input => {
		const picked = new DataTransfer();
		picked.items.add(new File(["hello"], "in.txt"));
		input.files = picked.files;
		input.dispatchEvent(new Event("change"));
	})(client().querySelector("dialog input"))`)
	tab.WaitFor(`client().querySelector("[data-dialog=message] p").textContent === "in.txt: hello"`)
	tab.Answer("ok")

	// Stands in for the browser's saving, so that no file is written.
	tab.Eval(`void (client().defaultView.HTMLAnchorElement.prototype.click = async function () {
		window.saved = this.download + " " + await (await fetch(this.href)).text();
	})`)
	tab.Action("Export")
	tab.WaitFor(`window.saved === "crate.txt Apples"`)
}

func TestAFrameThatClosesWithAnEventUnfinishedIsLetGo(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{Apps: []fs.FS{os.DirFS("../testdata/probe")}})
	tab := bc.OpenTab(t, sandbox.Link{Page: crateCard})
	tab.Panel("Probe is running")
	defer bc.HoldEvents()()
	tab.Eval(`(window.closing = new WeakRef(panel()), panel().defaultView.ask("one"))`)
	tab.ClosePage()
	harness.Eventually(t, func() error {
		_, err := chromedp.Call(tab.Context, heapprofiler.CollectGarbage, cdp.Empty{})
		if tab.Eval(`!!closing.deref()`).Bool() {
			return errors.New("the frame's document is still in memory")
		}
		return err
	})
}

const workspace, workspaceHost, workspaceWithPart = 60005, 60006, 60007

func TestPageWithNoRecordHostsAnAddInAsASessionOfItsOwn(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{Apps: []fs.FS{os.DirFS("../testdata/probe")}})
	for _, page := range []int{workspace, workspace, workspaceHost, workspaceWithPart} {
		tab := bc.OpenTab(t, sandbox.Link{Page: page, Collapsed: true})
		holdProbe(tab)
		tab.Eval(`probe.ask("one")`)
		waitForLog(tab, "one 1 ADMIN,success one")
	}
}

func TestHyperlinkOpensAPageForTheSameUser(t *testing.T) {
	tab := openProbe(t, sandbox.Options{}, sandbox.Link{Page: workspace, User: sandbox.LimitedUser})
	holdProbe(tab)
	// Follows the link in this tab, which the test can see.
	tab.Eval(`void (client().defaultView.open = (url, target) => target === "_blank" && location.assign(url))`)
	tab.Eval(`probe.ask("link")`)
	tab.WaitForPage(workspaceHost)
	holdProbe(tab)
	tab.Eval(`probe.ask("one")`)
	waitForLog(tab, "one 1 SALES,success one")
}
