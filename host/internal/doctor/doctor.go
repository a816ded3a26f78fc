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
}

// Examine checks a home, whose gateways the hub has been connected to. It changes nothing.
func Examine(ctx context.Context, system install.System, dir home.Dir, h *hub.Hub) Report {
	settings, err := dir.Settings()
	if err != nil {
		return Report{Checks: []Check{{"settings", Broken, err.Error(), "Mend or delete that file."}}}
	}
	e := &examination{system, dir, settings, h, h.Gateways()}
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
		check := Check{Link: "gateway", Status: OK, Detail: fmt.Sprintf("%s %s answers (process %d)", gatewayTitles[g.Kind], g.Version, g.PID)}
		if g.Version != al.Version() || g.Protocol != wire.Protocol {
			check.Status, check.Detail = Broken, check.Detail+", but this is bcwebmcp "+al.Version()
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
		stopped.Status, stopped.Fix = Warning, "If you use it instead of the extension, start it."
		checks = append(checks, stopped)
	}
	return append(checks, e.noGateway())
}

var gatewayTitles = map[string]string{wire.KindExtension: "the browser's native host", wire.KindServe: "`bcwebmcp serve`"}

func (e *examination) pages(ctx context.Context) (checks []Check) {
	listing := e.hub.List(ctx, hub.Scope{})
	for _, page := range listing.Pages {
		check := Check{Link: "page", Status: OK, Detail: fmt.Sprintf("%s (%s) is %s", page.Page, hub.Describe(page.Environment, page.Context), page.Status)}
		if page.Status == hub.StatusUnresponsive {
			check.Status, check.Fix = Warning, "Click its tab: the browser may have put it to sleep."
		}
		checks = append(checks, check)
		for _, tool := range page.Withheld {
			checks = append(checks, Check{"page", Warning, fmt.Sprintf("the tool %q is withheld: %s", tool.Name, tool.Reason), "Tell the tool's author."})
		}
	}
	switch {
	case len(checks) > 0:
		return checks
	case len(listing.Tabs) > 0:
		return []Check{{"page", Broken, "a tab on " + listing.Tabs[0].Origin + " is open, but its “AI agents” FactBox is not loaded",
			"Open a card or list in it, and show the FactBox pane (Alt+F2). Reload a tab that was open before the extension was loaded."}}
	}
	return []Check{{"page", Broken, "no Business Central page is connected",
		"Open a card with the “AI agents” FactBox in view. Online, share the environment in the extension's popup; " +
			"on-premises, allow the server with `bcwebmcp install --origin URL`; with `serve`, enter a code from `bcwebmcp pair`."}}
}

func (e *examination) roundTrip(ctx context.Context) []Check {
	started := time.Now()
	result := e.hub.Call(ctx, hub.Call{Tool: probeTool, Client: "bcwebmcp doctor"})
	if page, _ := e.hub.Active(); page.Status == wire.StatusPaused {
		return []Check{{"round trip", Broken, "all tools are paused, so no call reaches Business Central", "Turn off “Pause all tools” in the “AI agents” FactBox."}}
	}
	// Otherwise these two refusals are Business Central's own, so they prove the chain as well as data does.
	if result.OK || result.Code() == "NO_CURRENT_RECORD" || result.Code() == hub.CodeBlockedByPolicy {
		return []Check{{Link: "round trip", Status: OK, Detail: fmt.Sprintf("Business Central answered in %d ms", time.Since(started).Milliseconds())}}
	}
	problem := gjson.GetBytes(result.Envelope, "error")
	return []Check{{"round trip", Broken, result.Code() + ": " + problem.Get("message").Str, problem.Get("hint").Str}}
}
