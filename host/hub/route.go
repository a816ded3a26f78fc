package hub

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

// settle waits while the page that a call needs may be about to appear.
func (h *Hub) settle(ctx context.Context, page string) {
	h.awaitBriefly(ctx, func() bool {
		if page != "" {
			return h.find(page) != nil || time.Since(h.lastLoss) >= grace
		}
		front := h.tabInFront()
		return h.awaited == nil && (front == nil || len(h.pages) == 0 || time.Since(time.UnixMicro(front.UsedAt)) >= grace)
	})
}

// awaitOpened waits for the page that a result says is ready. It comes on a link of its own, which the result may outrun.
func (h *Hub) awaitOpened(ctx context.Context, envelope []byte) {
	opens := gjson.GetBytes(envelope, "opens")
	if opens.Get("status").Str != "ready" {
		return
	}
	h.awaitBriefly(ctx, func() bool {
		return h.awaited == nil && slices.ContainsFunc(h.pages, func(l *link) bool {
			return l.Status != wire.StatusCovered && gjson.GetBytes(l.Context, "record").Str == opens.Get("record").Str
		})
	})
}

// awaitBriefly waits until a condition, which runs under the lock, holds, but for no longer than the grace period.
func (h *Hub) awaitBriefly(ctx context.Context, holds func() bool) {
	var expired <-chan time.Time
	for {
		h.mu.Lock()
		done, changed := holds(), h.changed
		h.mu.Unlock()
		if done {
			return
		}
		if expired == nil {
			expired = time.After(grace)
		}
		select {
		case <-changed:
		case <-expired:
			return
		case <-ctx.Done():
			return
		}
	}
}

func (h *Hub) find(page string) *link {
	if i := slices.IndexFunc(h.pages, func(l *link) bool { return l.ID == page }); i >= 0 {
		return h.pages[i]
	}
	return nil
}

// choose returns the page that a call goes to: the one named, one that knows the write it asks about, or else the
// one used last. It never looks for another page that has the tool, since that page shows another record.
func (h *Hub) choose(call Call, requestID string) (*link, *Error) {
	if len(h.pages) == 0 {
		return nil, h.noPage()
	}
	if call.Page != "" {
		if named := h.find(call.Page); named != nil {
			return named, nil
		}
		return nil, &Error{
			Code:    CodePageClosed,
			Message: fmt.Sprintf("No open page has the id %q. A page gets a new id when it is reloaded or opened again.", wire.Clip(call.Page, 64)),
			Hint:    "Use one of these pages, or call bc_list_pages.",
			Pages:   candidates(h.pages),
		}
	}
	if taker, known := h.requests.taker(requestID); known && taker.effect(call.Tool) == Read {
		return h.witness(taker)
	}
	if front := h.tabInFront(); front != nil && !h.anyPageWillDo(call.Tool) {
		return nil, h.notInFront(*front)
	}
	if able := h.offering(call.Tool); len(able) > 1 && slices.ContainsFunc(able, func(l *link) bool { return l.effect(call.Tool) != Read }) {
		return nil, &Error{
			Code:    CodeAmbiguousPage,
			Message: fmt.Sprintf("%s changes data, and %d open pages offer it. Nothing was done.", call.Tool, len(able)),
			Hint:    "Call it through bc_call_tool with page set to one of these. If the person has not said which, ask.",
			Pages:   candidates(able),
		}
	}
	return h.pages[0], nil
}

// offering returns the uncovered pages that have a tool. Where the active page only reads with it, that is the one.
func (h *Hub) offering(tool string) []*link {
	if h.pages[0].effect(tool) == Read {
		return h.pages[:1]
	}
	var able []*link
	for _, l := range h.pages {
		if l.Status != wire.StatusCovered && l.effect(tool) != "" {
			able = append(able, l)
		}
	}
	return able
}

// admit returns why a call must not be sent to the page chosen for it, if there is a reason.
func (h *Hub) admit(call Call, target *link) *Error {
	effect := target.effect(call.Tool)
	switch {
	case target.Status == wire.StatusIncompatible:
		return &Error{
			Code:    CodeVersionMismatch,
			Message: fmt.Sprintf("Page %s speaks another protocol version than this bcwebmcp.", target.Page),
			Hint:    "Ask the person to update the older of bcwebmcp and the Business Central extension.",
		}
	case target.Status == wire.StatusCovered:
		return &Error{
			Code:    CodePageCovered,
			Message: fmt.Sprintf("Another page or a dialog is on top of page %s. Nothing was done.", target.Page),
			Hint: "If a tool has just opened a page, ask the person to bring the browser into view so that its FactBox loads. " +
				"Otherwise ask them to close what is on top, or call bc_list_pages to find another page.",
		}
	case target.frozen():
		return frozenError(target.Page)
	case call.Scope.Permits(call.Tool, effect):
		return nil
	case effect == "":
		return &Error{
			Code:    CodeUnknownTool,
			Message: fmt.Sprintf("Page %s offers this client no tool of that name.", target.Page),
			Hint:    "Call bc_list_pages to see each page's tools.",
		}
	}
	return &Error{
		Code:    CodeBlockedByPolicy,
		Message: fmt.Sprintf("This client is limited to other tools than %s.", call.Tool),
		Hint: "Use the tools that bc_list_pages shows, or ask the person to widen the --read-only or --tool of its entry. " +
			"Over HTTP it needs a new token, made with --allow-writes or a --tool that names this one.",
	}
}

func frozenError(page Page) *Error {
	return &Error{
		Code:    CodeTimeout,
		Message: fmt.Sprintf("Page %s is not responding. The browser may have put its tab to sleep.", page),
		Hint:    "Ask the person to click that tab, then try again. Other pages still work: see bc_list_pages.",
	}
}

const unloadedHint = "Ask the person to open a card or list in it and show the FactBox pane (Alt+F2) with “AI agents” in view. " +
	"If that FactBox is showing already, it says why it is not connected."

// noPage explains the absence of pages by the furthest link of the chain that is there.
func (h *Hub) noPage() *Error {
	problem := &Error{Code: CodeNoPage}
	switch {
	case slices.ContainsFunc(h.connections, func(c *Connection) bool { return slices.ContainsFunc(c.tabs, isShared) }):
		problem.Message = "A Business Central tab is open, but its “AI agents” FactBox is not loaded."
		problem.Hint = unloadedHint
	case slices.ContainsFunc(h.connections, (*Connection).compatible):
		problem.Message = "No Business Central page is connected."
		problem.Hint = "Ask the person to open a card or list in Business Central with the “AI agents” FactBox in view. " +
			"It says if the environment has yet to be shared or paired."
	case slices.ContainsFunc(h.connections, func(c *Connection) bool { return c.gateway != nil }):
		problem.Message = "The browser is connected through another version of bcwebmcp."
		problem.Hint = "Ask the person to run `bcwebmcp install`, then restart the browser and this client."
	default:
		problem.Message = "No browser is connected."
		problem.Hint = "Ask the person to open Business Central in the browser that has the BC WebMCP extension. " +
			"If it is open, `bcwebmcp doctor` names what is missing."
	}
	return problem
}
