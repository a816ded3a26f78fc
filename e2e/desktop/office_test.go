package desktop

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"bcwebmcp/build/browser"
	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/host/extension"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

const (
	recordInfo = "bc_get_record_info"
	primaryKey = "bc_get_current_record_primary_key"
	stamp      = "bc_set_last_accessed_by_webmcp"
)

// The recordName of two customers, and both as a list of pages gives them.
const (
	alder         = "Customer 10000 · Alder Works Ltd"
	cafe          = "Customer 20000 · Café Blåbær & Crème ApS"
	alderThenCafe = `["` + alder + `","` + cafe + `"]`
)

var noWebMCP = harness.BrowserOptions{NoWebMCP: true}

// An office is one person's computer and their Business Central.
type office struct {
	*testing.T
	*harness.Desktop
	bc      *harness.Sandbox
	browser *harness.Browser
}

// Run runs bcwebmcp. It hides testing.T's method of the same name.
func (o *office) Run(args ...string) string {
	o.Helper()
	return o.Desktop.Run(args...)
}

// newOffice starts no browser, so that a client can come first.
func newOffice(t *testing.T, options sandbox.Options) *office {
	return &office{T: t, Desktop: harness.NewDesktop(t), bc: harness.StartSandbox(t, options)}
}

func (o *office) startBrowser() {
	o.browser = o.StartBrowser(noWebMCP, o.bc.URL)
}

func (o *office) loadExtension(folder string) {
	o.Helper()
	_, err := browser.LoadExtension(o.browser.Context, folder)
	harness.Must(o, err)
}

func (o *office) open(link sandbox.Link) *harness.Tab {
	return o.browser.Open(o.T, o.bc.Link(link))
}

func customer(no string) sandbox.Link {
	return sandbox.At(sandbox.CustomerCard, no)
}

// list waits until a path in the client's list of pages has a value, and returns the list.
func (o *office) list(client *harness.Client, path, want string) harness.Result {
	o.Helper()
	return client.CallUntil("bc_list_pages", nil, path, want)
}

func onPage(page, tool string, args harness.Args) harness.Args {
	return harness.Args{"page": page, "tool": tool, "arguments": args}
}

func callUnlisted(client *harness.Client, tool string) harness.Result {
	return client.Call("bc_call_tool", harness.Args{"tool": tool})
}

// try runs a command that may fail, and returns what it printed and its exit code.
func (o *office) try(args ...string) (string, int) {
	command := o.Command(args...)
	output, _ := command.CombinedOutput()
	return string(output), command.ProcessState.ExitCode()
}

// doctorSays waits until the doctor's report has a text.
func (o *office) doctorSays(text string, code int) {
	o.Helper()
	harness.Eventually(o, func() error {
		if report, got := o.try("doctor"); got != code || !strings.Contains(report, text) {
			return fmt.Errorf("want %q and exit code %d, got %d:\n%s", text, code, got, report)
		}
		return nil
	})
}

// nativeHostPID waits for the one gateway that this office's browser has started.
func (o *office) nativeHostPID() (pid int) {
	o.Helper()
	ctx, disconnect := context.WithCancel(o.Context())
	defer disconnect()
	h := hub.New()
	harness.Must(o, socket.Discover(ctx, home.Dir(o.Home), h))
	harness.Eventually(o, func() error {
		hosts := slices.DeleteFunc(h.Gateways(), func(g wire.Gateway) bool { return g.Kind != wire.KindExtension })
		if len(hosts) != 1 {
			return fmt.Errorf("the native hosts are %v", hosts)
		}
		pid = hosts[0].PID
		return nil
	})
	return pid
}

// killGateway ends the native host, as a crash would.
func (o *office) killGateway() {
	o.Helper()
	process, err := os.FindProcess(o.nativeHostPID())
	harness.Must(o, err)
	harness.Must(o, process.Kill())
}

// stopWorker stops the extension's service worker, as the browser may at any time.
func (o *office) stopWorker() {
	o.Helper()
	targets, err := chromedp.CallBrowser(o.browser.Context, target.GetTargets, target.GetTargetsParams{})
	harness.Must(o, err)
	for _, found := range targets.TargetInfos {
		if found.Type == "service_worker" && strings.Contains(found.URL, extension.ID) {
			_, err := chromedp.CallBrowser(o.browser.Context, target.CloseTarget, target.CloseTargetParams{TargetID: found.TargetID})
			harness.Must(o, err)
			return
		}
	}
	o.Fatal("the service worker is not running")
}

func (o *office) popup() *harness.Tab {
	return o.browser.Open(o.T, "chrome-extension://"+extension.ID+"/popup.html")
}

func shows(tab *harness.Tab, text string) {
	tab.WaitFor(`document.body.innerText.includes(args[0])`, text)
}

// holdCall starts a call and returns once it is on its way to AL, which will not see it until release.
func (o *office) holdCall(tab *harness.Tab, client *harness.Client, tool string, args harness.Args) (call *harness.Call, release func()) {
	const sent = `panel().defaultView.WebMcpDiagnostics().counts.eventsToAL`
	before := tab.Eval(sent).Int()
	release = o.bc.HoldEvents()
	call = client.Start(tool, args)
	tab.WaitFor(sent+` > args[0]`, before)
	return call, release
}
