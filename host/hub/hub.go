// Package hub is a client process's view of every gateway: which pages are open, which one a call should go to, and
// what to answer when that page cannot.
//
// Like package gateway it has no sockets. Its timers are the standard library's, so testing/synctest can drive it.
package hub

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"bcwebmcp/host/wire"
)

// grace is how long calls wait for a page that has just gone or been covered to come back or be replaced. It spans a
// reload, a gateway's restart, and the loading of the FactBox on a page that has opened on top.
const grace = 3 * time.Second

// A Hub is safe for concurrent use.
type Hub struct {
	writing    context.Context
	stopWrites context.CancelFunc

	mu          sync.Mutex
	connections []*Connection
	pages       []*link // One link for each page, the last used first.
	changed     chan struct{}
	awaited     *link // The active page as it was before it went, during the grace period.
	lastLoss    time.Time
	names       []string
	lastCall    int64
	requests    recentRequests
	lasting     []Tool // The tools that did not depend on their page, when there last was one.
}

// A link is one way to a page. A page that reaches two gateways has two.
type link struct {
	Page
	connection *Connection
	number     int64
	probe      *probe
	gone       bool
}

// New returns a Hub that knows of no gateway.
func New() *Hub {
	h := &Hub{changed: make(chan struct{})}
	h.writing, h.stopWrites = context.WithCancel(context.Background())
	return h
}

// Changed returns a channel that is closed at the next change to pages, tabs or gateways.
func (h *Hub) Changed() <-chan struct{} {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.changed
}

// Gateways describes the gateways that have greeted this hub, those of another protocol version included.
func (h *Hub) Gateways() []wire.Gateway {
	h.mu.Lock()
	defer h.mu.Unlock()
	var gateways []wire.Gateway
	for _, c := range h.connections {
		if c.gateway != nil {
			gateways = append(gateways, *c.gateway)
		}
	}
	return gateways
}

// SetClients tells every gateway, now and later, which clients this process serves.
func (h *Hub) SetClients(names []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.names = names
	for _, c := range h.connections {
		c.send(wire.Message{Type: wire.Clients, Names: names})
	}
}

// rearrange orders the pages after a change to any link, and wakes whoever waits for one.
func (h *Hub) rearrange() {
	var previous *link
	if len(h.pages) > 0 {
		previous = h.pages[0]
	}
	h.pages = h.distinctPages()
	if previous != nil && previous.gone {
		h.await(previous)
	}
	if h.awaited != nil && len(h.pages) > 0 {
		first := h.pages[0]
		if !first.covered() && (first.ID == h.awaited.ID || first.UsedAt > h.awaited.UsedAt) {
			h.awaited = nil
		}
	}
	if len(h.pages) > 0 {
		h.lasting = slices.DeleteFunc(h.offered(), func(t Tool) bool { return !t.reach.beyondPage() && !t.OpensPage })
	}
	h.notify()
}

func (h *Hub) distinctPages() []*link {
	var links []*link
	for _, c := range h.connections {
		links = append(links, c.links...)
	}
	slices.SortStableFunc(links, func(a, b *link) int { return cmp.Compare(b.UsedAt, a.UsedAt) })
	seen := make(map[string]bool, len(links))
	return slices.DeleteFunc(links, func(l *link) bool {
		repeated := seen[l.ID]
		seen[l.ID] = true
		return repeated
	})
}

// await starts the grace period for the active page, unless one is running.
func (h *Hub) await(active *link) {
	if h.awaited != nil {
		return
	}
	awaited := &link{Page: active.Page}
	h.awaited = awaited
	time.AfterFunc(grace, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.awaited == awaited {
			h.awaited = nil
			h.notify()
		}
	})
}

func (h *Hub) notify() {
	close(h.changed)
	h.changed = make(chan struct{})
}
