// Package gateway routes calls from any number of clients to the pages that one process holds.
//
// It has no sockets, goroutines or timers: messages come in through Receive and go out through the send functions
// that it is given. Those are called in order under the gateway's lock, so they must neither block nor call back.
package gateway

import (
	"os"
	"slices"
	"sync"
	"time"

	"bcwebmcp/al"
	"bcwebmcp/host/wire"
)

// Options configure a Gateway.
type Options struct {
	// Kind is wire.KindExtension or wire.KindServe.
	Kind string
	// Now is the clock that orders the person's use of pages. The default is time.Now.
	Now func() time.Time
	// OnClients, if set, is told the connected clients' names when they change, under the same rules as a send function.
	OnClients func(names []string)
	// OnRecheck, if set, returns once the pages that the installation no longer allows are cut off. It may call back.
	OnRecheck func()
}

// A Gateway holds pages and the clients that may call them. It is safe for concurrent use.
type Gateway struct {
	options Options

	mu       sync.Mutex
	pages    []*Page
	clients  []*Client
	tabs     []wire.Tab
	names    []string
	lastLink int64
	lastCall int64
	lastUse  int64
}

// New returns a Gateway with no pages and no clients.
func New(options Options) *Gateway {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.OnClients == nil {
		options.OnClients = func([]string) {}
	}
	return &Gateway{options: options, names: []string{}}
}

// SetTabs replaces the list of tabs that have no page to offer.
func (g *Gateway) SetTabs(tabs []wire.Tab) {
	tabs = slices.Clone(tabs[:min(len(tabs), wire.MaxPages)])
	for i := range tabs {
		tabs[i].Title = wire.Clip(tabs[i].Title, maxText)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if !slices.Equal(tabs, g.tabs) {
		g.tabs = tabs
		g.broadcast(wire.Message{Type: wire.TabsChanged, Tabs: tabs})
	}
}

// AnnounceClients tells OnClients the present names, in order with any change.
func (g *Gateway) AnnounceClients() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.options.OnClients(g.names)
}

func (g *Gateway) describe() *wire.Gateway {
	return &wire.Gateway{Protocol: wire.Protocol, Version: al.Version(), Kind: g.options.Kind, PID: os.Getpid()}
}

func (g *Gateway) broadcast(m wire.Message) {
	for _, client := range g.clients {
		client.send(m)
	}
}

func (g *Gateway) page(link int64) *Page {
	if i := slices.IndexFunc(g.pages, func(p *Page) bool { return p.link == link }); i >= 0 {
		return g.pages[i]
	}
	return nil
}

// stampUse returns the time of a use, later than every earlier one even where the clock is coarse.
func (g *Gateway) stampUse() int64 {
	g.lastUse = max(g.lastUse+1, g.options.Now().UnixMicro())
	return g.lastUse
}

func (g *Gateway) refreshClients() {
	names := []string{}
	for _, client := range g.clients {
		names = append(names, client.names...)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	if slices.Equal(names, g.names) {
		return
	}
	g.names = names
	for _, page := range g.pages {
		if page.opened() {
			page.sendClients()
		}
	}
	g.options.OnClients(names)
}
