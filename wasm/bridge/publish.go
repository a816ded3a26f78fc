package bridge

import (
	"cmp"
	"slices"

	"bcwebmcp/wasm/internal/rawjson"
)

// published is what the add-in was last told, so that it hears only of changes.
type published struct {
	offer string
	view  view
}

// view is the content of a Show effect.
type view struct {
	access, status, version           string
	context, tools, withheld, clients string // JSON text
	desktop, selection, workspace     bool
}

// publish tells the add-in and the gateways whatever the last event has changed.
func (b *Bridge) publish() {
	b.describePage()
	offer := b.al.tools.definitions
	if b.closed || b.covered && !b.asking() {
		offer = ""
	}
	if offer = orEmptyArray(offer); offer != orEmptyArray(b.published.offer) {
		b.published.offer = offer
		b.emit(Offer, 0, offer)
	}
	if current := b.view(); current != b.published.view {
		b.published.view = current
		b.emit(Show, 0, current.String())
	}
}

func (b *Bridge) status() string {
	switch {
	case b.covered && !b.asking(): // Even while paused: a gateway takes the end of a cover for the person's return.
		return "covered"
	case b.paused:
		return "paused"
	case b.asking():
		return "asking"
	default:
		return "ready"
	}
}

func (b *Bridge) view() view {
	access := cmp.Or(b.al.access, "connecting")
	if b.al.access == "" && b.greetings == 0 && b.flight == nil {
		access = "unreachable"
	}
	// When policy turns desktop clients away, their links stay until each has heard the answer to its calls.
	desktop := b.al.permitsDesktop() ||
		slices.ContainsFunc(b.calls(), func(c *call) bool { return c.link != nil && !c.answered })
	return view{
		access: access, status: b.status(), version: b.al.version, context: b.al.context,
		tools: b.al.tools.summaries, withheld: b.al.tools.withheld, clients: b.clientNames(),
		desktop: desktop && !b.closed, selection: b.selection, workspace: b.al.workspace,
	}
}

func (v view) String() string {
	out := rawjson.Object{}.Text("access", v.access).Text("status", v.status).Text("version", v.version)
	out = out.Raw("context", v.context).Raw("tools", orEmptyArray(v.tools)).Raw("withheld", orEmptyArray(v.withheld))
	out = out.Raw("clients", v.clients).Bool("desktop", v.desktop).Bool("selection", v.selection)
	return out.Bool("workspace", v.workspace).String()
}

func orEmptyArray(array string) string { return cmp.Or(array, "[]") }
