package hub

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"bcwebmcp/host/wire"
)

// listPatience is how long a listing waits for pages to answer its pings.
const listPatience = 1500 * time.Millisecond

// StatusUnresponsive is the status of a page that did not answer the listing's ping.
const StatusUnresponsive = "unresponsive"

// A Listing is what is open, in the shape that bc_list_pages returns.
type Listing struct {
	// Pages has the active page first. That is the one which a call about "this record" goes to.
	Pages []ListedPage `json:"pages"`
	Tabs  []ListedTab  `json:"tabs,omitempty"`
	Hint  string       `json:"hint,omitempty"`
}

// A ListedPage is a page that calls can name.
type ListedPage struct {
	Page        string          `json:"page"`
	Active      bool            `json:"active"`
	Status      string          `json:"status"`
	Paused      bool            `json:"paused,omitempty"`
	Origin      string          `json:"origin"`
	Environment json.RawMessage `json:"environment"`
	Context     json.RawMessage `json:"context"`
	Tools       []Tool          `json:"tools,omitzero"`
	Withheld    []Withheld      `json:"withheld,omitempty"`
}

// A ListedTab is a Business Central tab with no page to call, and what would change that.
type ListedTab struct {
	Origin string `json:"origin"`
	Title  string `json:"title,omitempty"`
	Status string `json:"status"`
	Hint   string `json:"hint"`
}

// List returns what is open, with the tools that scope allows. Each page's status rests on a round trip made now.
func (h *Hub) List(ctx context.Context, scope Scope) Listing {
	h.settle(ctx, "")
	silent := h.pingAll(ctx)
	h.mu.Lock()
	defer h.mu.Unlock()
	listing := h.listing(scope)
	for i, page := range listing.Pages {
		if slices.Contains(silent, page.Page) {
			listing.Pages[i].Status = StatusUnresponsive
		}
	}
	return listing
}

// Known is List from what the gateways have said already.
func (h *Hub) Known(scope Scope) Listing {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.listing(scope)
}

func (h *Hub) pingAll(ctx context.Context) (silent []string) {
	h.mu.Lock()
	probes := h.probeAll()
	h.mu.Unlock()
	for id, p := range probes {
		if !p.wait(ctx, listPatience) {
			silent = append(silent, id)
		}
	}
	return silent
}

func (h *Hub) listing(scope Scope) Listing {
	listing, current := Listing{Pages: []ListedPage{}}, h.current()
	front, pages := h.tabAfter(current), h.pages
	if current != nil {
		pages = slices.Insert(filter(pages, func(l *link) bool { return l != current }), 0, current)
	}
	for i, l := range pages {
		listing.Pages = append(listing.Pages, ListedPage{
			Page: l.ID, Active: i == 0 && front == nil, Status: l.Status, Paused: l.Paused,
			Origin: l.Origin, Environment: l.Environment, Context: l.Context,
			Tools: append([]Tool{}, scope.Filter(l.Tools)...), Withheld: l.Withheld,
		})
	}
	for _, c := range h.connections {
		for _, tab := range c.tabs {
			if isShared(tab) {
				listing.Tabs = append(listing.Tabs, listTab(tab))
			}
		}
	}
	if len(h.pages) == 0 {
		problem := h.noPage()
		listing.Hint = problem.Message + " " + problem.Hint
	} else if front != nil {
		listing.Hint = "The person is on a tab whose FactBox is not loaded, so no page is active. Calls that name their record still work."
	}
	return listing
}

func listTab(tab wire.Tab) ListedTab {
	if tab.Discarded {
		return ListedTab{tab.Origin, tab.Title, "discarded", "The browser has unloaded this tab. Ask the person to click it."}
	}
	return ListedTab{tab.Origin, tab.Title, "factBoxNotLoaded", showFactBoxHint}
}
