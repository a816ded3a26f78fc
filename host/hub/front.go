package hub

import (
	"slices"

	"bcwebmcp/host/wire"
)

// current returns the page that "this record" means: the one used last, not counting the workspace. A covered workspace
// does count, since it speaks for the page on top of it. It returns nil where there is no such page.
func (h *Hub) current() *link {
	if i := slices.IndexFunc(h.pages, func(l *link) bool { return !l.workspace || l.covered() }); i >= 0 {
		return h.pages[i]
	}
	return nil
}

// tabAfter returns the Business Central tab that the person has turned to since they used a page, or at any time if
// that is nil. It offers no page, so whatever answered in its place would not be what they see.
func (h *Hub) tabAfter(page *link) *wire.Tab {
	var front *wire.Tab
	var latest int64
	if page != nil {
		latest = page.UsedAt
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
	if c.left == nil || c.gateway.Kind != wire.KindServe || c.hub.find(c.left.ID) != nil {
		return c.tabs
	}
	return []wire.Tab{{Origin: c.left.Origin, Title: Describe(c.left.Environment, c.left.Context), UsedAt: c.left.UsedAt}}
}

func isShared(tab wire.Tab) bool { return !tab.Unshared }
