package gateway

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

// Bounds on what a page says about itself.
const (
	maxText   = 512
	maxObject = 8 << 10
)

// ErrFull means that the gateway holds wire.MaxPages already.
var ErrFull = fmt.Errorf("the gateway already holds %d pages", wire.MaxPages)

var pageID = regexp.MustCompile(`^[a-z0-9-]{1,32}$`)

// A Page is the gateway's end of the link to one add-in.
type Page struct {
	gateway *Gateway
	link    int64
	send    func([]byte)
	state   wire.Page
	tools   []byte
	calls   map[string]*call
	closed  bool
}

// OpenPage starts a link to a page on an origin that the caller has checked. Nothing is sent on it until the page
// has introduced itself.
func (g *Gateway) OpenPage(origin string, send func([]byte)) (*Page, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.pages) >= wire.MaxPages {
		return nil, ErrFull
	}
	g.lastLink++
	page := &Page{gateway: g, link: g.lastLink, send: send, state: wire.Page{Origin: origin}, calls: map[string]*call{}}
	g.pages = append(g.pages, page)
	return page, nil
}

// Receive handles one message from the page. A message past wire.MaxMessage may be cut short after that limit. One
// that cannot be used is dropped, and fails the call that it names.
func (p *Page) Receive(message []byte) {
	m, failure := parse(message)
	g := p.gateway
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case p.closed:
	case m.kind == "result":
		p.answer(m, failure)
	case failure != "":
	case m.kind == "open":
		p.open(m)
	case !p.opened():
	case m.kind == "page":
		p.update(m)
	case m.kind == "used" && p.described():
		p.state.UsedAt = g.stampUse()
		g.broadcast(p.change(nil))
	case m.kind == "progress" && p.calls[m.id] != nil:
		waiting := p.calls[m.id]
		waiting.client.send(wire.Message{Type: wire.Progress, ID: waiting.id, Text: wire.Clip(m.text, maxText)})
	case m.kind == "pong":
		g.broadcast(wire.Message{Type: wire.Pong, Link: p.link})
	}
}

// Close ends the link. Clients learn from its going that their calls will not be answered.
func (p *Page) Close() {
	g := p.gateway
	g.mu.Lock()
	defer g.mu.Unlock()
	if p.closed {
		return
	}
	p.closed = true
	for _, lost := range p.calls {
		lost.forget()
	}
	g.pages = slices.DeleteFunc(g.pages, func(other *Page) bool { return other == p })
	g.broadcast(wire.Message{Type: wire.PageGone, Link: p.link})
}

func (p *Page) opened() bool    { return p.state.ID != "" }
func (p *Page) described() bool { return p.state.Status != "" }

func (p *Page) open(m pageMessage) {
	if p.opened() || !pageID.MatchString(m.id) {
		return
	}
	p.state.ID = strings.Clone(m.id)
	// A page may not claim the future, or no other could ever become the active one.
	p.state.UsedAt = max(0, min(m.usedAt, p.gateway.options.Now().UnixMilli())) * 1000
	p.sendClients()
}

func (p *Page) update(m pageMessage) {
	status := wire.Clip(m.status, maxText)
	if m.protocol != wire.Protocol || status == "" {
		status = wire.StatusIncompatible
	}
	if p.state.Status == wire.StatusCovered && status != wire.StatusCovered {
		p.state.UsedAt = p.gateway.stampUse()
	}
	p.state.Status, p.state.Paused = strings.Clone(status), m.paused || status == wire.StatusPaused
	p.state.Environment, p.state.Context = smallObject(m.environment), smallObject(m.context)
	var tools []byte
	if m.tools.IsArray() {
		tools = []byte(m.tools.Raw)
		p.tools = tools
	}
	p.gateway.broadcast(p.change(tools))
}

func (p *Page) answer(m pageMessage, failure string) {
	answered := p.calls[m.id]
	if answered == nil {
		return
	}
	answered.forget()
	if failure == "" && !(m.result.IsObject() && m.result.Get("ok").IsBool()) {
		failure = wire.BadResult
	}
	if failure != "" {
		answered.client.send(wire.Message{Type: wire.Failed, ID: answered.id, Text: failure})
		return
	}
	answered.client.send(wire.Message{Type: wire.Result, ID: answered.id, Body: []byte(m.result.Raw)})
}

func (p *Page) change(tools []byte) wire.Message {
	state := p.state
	return wire.Message{Type: wire.PageChanged, Link: p.link, Page: &state, Body: tools}
}

func (p *Page) sendCall(id, tool, client string, arguments []byte) {
	message := append(make([]byte, 0, 160+len(arguments)), `{"type":"call","id":"`+id+`","tool":`...)
	message = gjson.AppendJSONString(message, tool)
	message = gjson.AppendJSONString(append(message, `,"client":`...), client)
	message = append(append(message, `,"arguments":`...), arguments...)
	p.send(append(message, '}'))
}

func (p *Page) sendClients() {
	p.send(wire.Marshal(map[string]any{"type": "clients", "names": p.gateway.names}))
}

func smallObject(value gjson.Result) json.RawMessage {
	if !value.IsObject() || len(value.Raw) > maxObject {
		return json.RawMessage("{}")
	}
	return json.RawMessage(value.Raw)
}
