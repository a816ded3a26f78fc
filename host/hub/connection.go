package hub

import (
	"slices"
	"time"

	"bcwebmcp/host/wire"
)

// A Connection is the hub's end of the connection to one gateway.
type Connection struct {
	hub     *Hub
	send    func(wire.Message)
	gateway *wire.Gateway
	links   []*link
	tabs    []wire.Tab
	left    *Page // Of its pages that have gone, the one used last, not counting the workspace.
	flights map[int64]*flight
	closed  bool
}

// Connect adds a gateway. send is called in order under the hub's lock, so it must neither block nor call back.
func (h *Hub) Connect(send func(wire.Message)) *Connection {
	h.mu.Lock()
	defer h.mu.Unlock()
	c := &Connection{hub: h, send: send, flights: map[int64]*flight{}}
	h.connections = append(h.connections, c)
	send(wire.Message{Type: wire.Clients, Names: h.names})
	return c
}

// Receive handles one message from the gateway. After the greeting of another protocol version, it ignores them.
func (c *Connection) Receive(m wire.Message) {
	h := c.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if m.Type == wire.Hello {
		c.gateway = m.Gateway
		h.notify()
	}
	if c.closed || !c.compatible() {
		return
	}
	switch m.Type {
	case wire.PageChanged:
		c.update(m)
	case wire.PageGone:
		if gone := c.link(m.Link); gone != nil {
			c.drop(gone)
			h.rearrange()
		}
	case wire.TabsChanged:
		c.tabs = m.Tabs
		h.notify()
	case wire.Pong:
		if alive := c.link(m.Link); alive != nil {
			alive.endProbe()
		}
	case wire.Progress, wire.Result, wire.Failed:
		if waiting := c.flights[m.ID]; waiting != nil {
			waiting.deliver(m)
		}
	}
}

// Close removes the gateway and its pages, and ends the calls that wait on them.
func (c *Connection) Close() {
	h := c.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	c.closed = true
	for _, gone := range slices.Clone(c.links) {
		c.drop(gone)
	}
	h.connections = slices.DeleteFunc(h.connections, func(other *Connection) bool { return other == c })
	h.rearrange()
}

func (c *Connection) compatible() bool {
	return c.gateway != nil && c.gateway.Protocol == wire.Protocol
}

func (c *Connection) link(number int64) *link {
	if i := slices.IndexFunc(c.links, func(l *link) bool { return l.number == number }); i >= 0 {
		return c.links[i]
	}
	return nil
}

func (c *Connection) update(m wire.Message) {
	if m.Page == nil {
		return
	}
	h := c.hub
	changed := c.link(m.Link)
	if changed == nil {
		changed = &link{connection: c, number: m.Link}
		c.links = append(c.links, changed)
	}
	nowCovered := m.Page.Status == wire.StatusCovered && !changed.covered()
	if nowCovered && len(h.pages) > 0 && h.pages[0] == changed {
		h.await(changed)
	}
	changed.update(*m.Page)
	if m.Body != nil {
		changed.Tools, changed.Withheld = parseTools(m.Body)
	}
	h.rearrange()
}

func (c *Connection) drop(gone *link) {
	gone.gone = true
	if !gone.workspace && (c.left == nil || gone.UsedAt >= c.left.UsedAt) {
		c.left = &gone.Page
	}
	gone.endProbe()
	c.hub.lastLoss = time.Now()
	c.links = slices.DeleteFunc(c.links, func(l *link) bool { return l == gone })
	for _, lost := range c.flights {
		if lost.link == gone {
			lost.deliver(wire.Message{Type: wire.PageGone})
		}
	}
}
