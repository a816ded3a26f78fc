package gateway

import (
	"maps"
	"slices"
	"strconv"

	"bcwebmcp/host/wire"
)

// Bounds on what clients call themselves.
const (
	maxName  = 64
	maxNames = 32
)

// A Client is the gateway's end of the connection to one hub.
type Client struct {
	gateway *Gateway
	send    func(wire.Message)
	names   []string
	calls   map[int64]*call
	closed  bool
}

// A call is in flight. Clients number their calls independently, so it has another id on the page's link.
type call struct {
	client *Client
	id     int64
	page   *Page
	pageID string
}

func (c *call) forget() {
	delete(c.client.calls, c.id)
	delete(c.page.calls, c.pageID)
}

// OpenClient connects a hub and sends it everything that the gateway holds.
func (g *Gateway) OpenClient(send func(wire.Message)) *Client {
	g.mu.Lock()
	defer g.mu.Unlock()
	client := &Client{gateway: g, send: send, calls: map[int64]*call{}}
	g.clients = append(g.clients, client)
	send(wire.Message{Type: wire.Hello, Gateway: g.describe()})
	for _, page := range g.pages {
		if page.described() {
			send(page.change(page.tools))
		}
	}
	send(wire.Message{Type: wire.TabsChanged, Tabs: g.tabs})
	send(wire.Message{Type: wire.Ready})
	return client
}

// Receive handles one message from the hub.
func (c *Client) Receive(m wire.Message) {
	g := c.gateway
	if m.Type == wire.Recheck && g.options.OnRecheck != nil {
		g.options.OnRecheck()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if c.closed {
		return
	}
	switch m.Type {
	case wire.Call:
		if failure := c.start(m); failure != "" {
			c.send(wire.Message{Type: wire.Failed, ID: m.ID, Text: failure})
		}
	case wire.Cancel:
		c.cancel(m.ID)
	case wire.Ping:
		if page := g.page(m.Link); page != nil {
			page.send([]byte(`{"type":"ping"}`))
		}
	case wire.Recheck:
		c.send(wire.Message{Type: wire.Rechecked})
	case wire.Clients:
		c.names = nil
		for _, name := range m.Names[:min(len(m.Names), maxNames)] {
			c.names = append(c.names, wire.Clip(name, maxName))
		}
		g.refreshClients()
	}
}

// Close disconnects the hub and cancels its unanswered calls.
func (c *Client) Close() {
	g := c.gateway
	g.mu.Lock()
	defer g.mu.Unlock()
	c.closed = true
	for _, id := range slices.Sorted(maps.Keys(c.calls)) {
		c.cancel(id)
	}
	g.clients = slices.DeleteFunc(g.clients, func(other *Client) bool { return other == c })
	g.refreshClients()
}

// start sends a call to its page, or returns why not.
func (c *Client) start(m wire.Message) (failure string) {
	g := c.gateway
	page := g.page(m.Link)
	switch {
	case c.calls[m.ID] != nil:
		return "" // A repeat. The call in flight answers for it.
	case page == nil || !page.described():
		return wire.NoSuchPage
	case len(c.calls) >= wire.MaxCalls:
		return wire.Busy
	case len(m.Body) > wire.MaxArguments || len(m.Tool) > maxText || !wire.Valid(m.Body):
		return wire.BadCall
	}
	g.lastCall++
	started := &call{client: c, id: m.ID, page: page, pageID: strconv.FormatInt(g.lastCall, 10)}
	c.calls[started.id], page.calls[started.pageID] = started, started
	page.sendCall(started.pageID, m.Tool, wire.Clip(m.Client, maxName), m.Body)
	return ""
}

func (c *Client) cancel(id int64) {
	if cancelled := c.calls[id]; cancelled != nil {
		cancelled.forget()
		cancelled.page.send([]byte(`{"type":"cancel","id":"` + cancelled.pageID + `"}`))
	}
}
