package hub

import (
	"fmt"
	"slices"

	"bcwebmcp/host/wire"
)

// tabInFront returns the Business Central tab that the person has turned to since they used any page, if there is one.
// It offers no page, so whatever answered in its place would not be what they see.
func (h *Hub) tabInFront() *wire.Tab {
	var front *wire.Tab
	var latest int64
	if len(h.pages) > 0 {
		latest = h.pages[0].UsedAt
	}
	for _, c := range h.connections {
		for _, tab := range c.tabsWithNoPage() {
			if tab.UsedAt > latest {
				front, latest = &tab, tab.UsedAt
			}
		}
	}
	return front
}

// tabsWithNoPage takes a page that has gone for such a tab, where the gateway cannot tell whether its tab has gone too.
func (c *Connection) tabsWithNoPage() []wire.Tab {
	if c.left == nil || c.hub.find(c.left.ID) != nil {
		return c.tabs
	}
	return []wire.Tab{{Origin: c.left.Origin, Title: Describe(c.left.Environment, c.left.Context), UsedAt: c.left.UsedAt}}
}

// anyPageWillDo reports whether a tool's answer cannot depend on which of the open pages gives it.
func (h *Hub) anyPageWillDo(tool string) bool {
	last := h.pages[0]
	return last.tool(tool).AnyPage && !slices.ContainsFunc(h.pages, func(l *link) bool { return l.ledger() != last.ledger() })
}

func (h *Hub) notInFront(front wire.Tab) *Error {
	name, hint := front.Origin, "For what they are looking at: "+unloadedHint
	if front.Title != "" {
		name = front.Title
	}
	if front.Unshared {
		name, hint = "not shared", "What they are looking at is not shared with desktop clients."
	}
	return &Error{
		Code: CodeAmbiguousPage,
		Message: fmt.Sprintf("The person was last at a tab (%s) that offers no page now. Page %s is in another tab, and may not be what they mean. Nothing was done.",
			name, h.pages[0].Page),
		Hint:  hint + " For one of these pages, call bc_call_tool with page.",
		Pages: candidates(h.pages),
	}
}

func isShared(tab wire.Tab) bool { return !tab.Unshared }
