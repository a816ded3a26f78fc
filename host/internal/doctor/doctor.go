// Package doctor follows the chain from this program to a Business Central page, and names the first broken link.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/al"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/wire"
)

// probeTool is on every page, and reads no business figure.
const probeTool = "bc_get_current_record_primary_key"

// Statuses of a Check.
const (
	OK      = "ok"
	Warning = "warning"
	Broken  = "broken"
)

// A Check is what was found at one link of the chain.
type Check struct {
	Link   string `json:"link"`
	Status string `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// A Report ends with the first broken link, or with a round trip that worked.
type Report struct {
	OK     bool    `json:"ok"`
	Checks []Check `json:"checks"`
}

type examination struct {
	system   install.System
	dir      home.Dir
	settings home.Settings
	hub      *hub.Hub
	// running are the gateways from before the doctor started a native host of its own.
	running []wire.Gateway
	listing hub.Listing
}

// Examine checks a home, whose gateways the hub has been connected to. It changes nothing.
func Examine(ctx context.Context, system install.System, dir home.Dir, h *hub.Hub) Report {
	settings, err := dir.Settings()
	if err != nil {
		return Report{Checks: []Check{{"settings", Broken, err.Error(), "Correct that file, or delete it."}}}
	}
	e := &examination{system: system, dir: dir, settings: settings, hub: h, running: h.Gateways()}
	var checks []Check
	if e.usesExtension() {
		checks = e.installation(ctx)
	}
	if len(e.running) > 0 {
		soften(checks)
	}
	for _, next := range []func(context.Context) []Check{e.gateways, e.pages, e.roundTrip} {
		if !slices.ContainsFunc(checks, isBroken) {
			checks = append(checks, next(ctx)...)
		}
	}
	if first := slices.IndexFunc(checks, isBroken); first >= 0 {
		return Report{Checks: checks[:first+1]}
	}
	return Report{OK: true, Checks: checks}
}

// usesExtension is false for someone who relies on `serve`, and so has no use for advice on installing.
func (e *examination) usesExtension() bool {
	if len(e.running) > 0 {
		return slices.ContainsFunc(e.running, func(g wire.Gateway) bool { return g.Kind == wire.KindExtension })
	}
	return e.settings.Port == 0 || len(e.settings.Browsers)+len(e.settings.UserDataDirs) > 0
}

func isBroken(c Check) bool { return c.Status == Broken }

// soften turns faults into warnings, where another way is known to work.
func soften(checks []Check) {
	for i := range checks {
		if isBroken(checks[i]) {
			checks[i].Status = Warning
		}
	}
}

func (e *examination) gateways(context.Context) (checks []Check) {
	usable := false
	for _, g := range e.running {
		check := Check{Link: "gateway", Status: OK, Detail: fmt.Sprintf("%s answers (version %s, process %d)", gatewayTitles[g.Kind], g.Version, g.PID)}
		if g.Version != al.Version() || g.Protocol != wire.Protocol {
			check.Status, check.Detail = Broken, check.Detail+", but the bcwebmcp that you ran is version "+al.Version()
			check.Fix = "Run `bcwebmcp install`, then restart the browser or `bcwebmcp serve`."
		}
		usable = usable || g.Protocol == wire.Protocol
		checks = append(checks, check)
	}
	if usable {
		soften(checks)
	}
	if len(checks) > 0 {
		return checks
	}
	stopped := Check{"gateway", Broken, "`bcwebmcp serve` is not running", "Start it, and leave it running."}
	switch {
	case !e.usesExtension():
		return []Check{stopped}
	case e.settings.Port != 0:
		stopped.Status, stopped.Fix = Warning, "Start it if you use it instead of the browser extension."
		checks = append(checks, stopped)
	}
	return append(checks, e.noGateway())
}

var gatewayTitles = map[string]string{wire.KindExtension: "the bcwebmcp that the browser started", wire.KindServe: "`bcwebmcp serve`"}

func (e *examination) pages(ctx context.Context) (checks []Check) {
	listing := e.hub.List(ctx, hub.Scope{})
	e.listing = listing
	for _, page := range listing.Pages {
		check := Check{Link: "page", Status: OK, Detail: fmt.Sprintf("%s (%s) is %s", page.Page, hub.Describe(page.Environment, page.Context), page.Status)}
		if page.Status == hub.StatusUnresponsive {
			check.Status, check.Fix = Warning, "The browser may have put its tab to sleep. Click that tab."
		}
		checks = append(checks, check)
		for _, tool := range page.Withheld {
			checks = append(checks, Check{"page", Warning, fmt.Sprintf("the tool %q is withheld from clients: %s", tool.Name, tool.Reason), "Tell the author of the extension that adds this tool."})
		}
	}
	switch {
	case len(checks) > 0 && !listing.Pages[0].Active:
		return append(checks, Check{"page", Warning, "the tab that you used last offers no page, so agents cannot answer for the record on it",
			"To ask about the record on that tab, " + showFactBox})
	case len(checks) > 0:
		return checks
	case len(listing.Tabs) > 0:
		return []Check{{"page", Broken, "a tab on " + listing.Tabs[0].Origin + " is open, but its “AI agents” FactBox is not loaded",
			openWorkspace + " Or open a card or list, and " + showFactBox + " If the tab was open before the browser extension was loaded, reload it."}}
	}
	return []Check{{"page", Broken, "no Business Central page is connected", openWorkspace +
		" For Business Central online, then share the environment from the BC WebMCP button in the browser's toolbar." +
		" For a server of your own, allow it with `bcwebmcp install --origin URL`." +
		" If you use `bcwebmcp serve`, run `bcwebmcp pair` and enter its code on that page."}}
}

const (
	openWorkspace = "In Business Central, press Alt+Q, search for AI Agent Workspace and leave that page open in a tab of its own."
	showFactBox   = "show the FactBox pane (Alt+F2) with “AI agents” in view."
)

func (e *examination) roundTrip(ctx context.Context) []Check {
	probe := hub.Call{Tool: probeTool, Client: "bcwebmcp doctor"}
	for _, page := range e.listing.Pages {
		if page.Paused {
			return []Check{{"round trip", Broken, "all tools are paused, so no call reaches Business Central",
				"Turn off “Pause all tools” in the “AI agents” FactBox or in AI Agent Workspace."}}
		}
		if page.Status == wire.StatusReady { // Any page proves the chain, whichever tab is in front.
			probe.Page = page.Page
			break
		}
	}
	started := time.Now()
	result := e.hub.Call(ctx, probe)
	// These refusals are Business Central's own, so they prove the chain as well as data does.
	if result.OK || slices.Contains([]string{"NO_CURRENT_RECORD", hub.CodeUnknownTool, hub.CodeBlockedByPolicy}, result.Code()) {
		return []Check{{Link: "round trip", Status: OK, Detail: fmt.Sprintf("Business Central answered in %d ms", time.Since(started).Milliseconds())}}
	}
	problem := gjson.GetBytes(result.Envelope, "error")
	return []Check{{"round trip", Broken, result.Code() + ": " + problem.Get("message").Str, problem.Get("hint").Str}}
}
