// Package hosttest has a fake page, a fake computer and in-process links, for testing the desktop path without a browser.
package hosttest

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/wire"
)

// Origin is where fake pages claim to be.
const Origin = "https://bc.test"

// Tool returns the definition of a tool about the record shown. It takes no arguments but the record of a write.
func Tool(name, effect string) string {
	if effect == "write" {
		return ToolWithSchema(name, effect, `{"type":"object","properties":{"record":{"type":"string"}},"required":["record"]}`)
	}
	return ToolWithSchema(name, effect, `{"type":"object","properties":{}}`)
}

// ToolWithSchema returns the definition of a tool.
func ToolWithSchema(name, effect, schema string) string {
	return fmt.Sprintf(`{"name":%q,"title":"Title","description":"What it does.","effect":%q,"inputSchema":%s}`, name, effect, schema)
}

// With adds a property, given as JSON text, to a definition.
func With(property, definition string) string { return "{" + property + "," + definition[1:] }

// A Page speaks the page's side of docs/architecture.md. By default it answers each call with the call's arguments as
// data. Set its fields before it is attached.
type Page struct {
	ID, Company, User string
	Tools             []string
	// Workspace makes it the page that has no record.
	Workspace bool
	// Manual leaves the answering of calls to the test.
	Manual bool

	mu       sync.Mutex
	send     func([]byte)
	frozen   bool
	held     [][]byte
	received []gjson.Result
}

// Attach links the page to a gateway in this process. The returned function, or the test's end, closes the link.
func (p *Page) Attach(t testing.TB, g *gateway.Gateway) (detach func()) {
	t.Helper()
	link, err := g.OpenPage(Origin, Async(p.Receive))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(link.Close)
	p.Open(link.Receive)
	p.Use()
	return link.Close
}

// Open starts the page on any transport, which hands the gateway's messages to Receive.
func (p *Page) Open(send func([]byte)) {
	p.mu.Lock()
	p.send = send
	p.mu.Unlock()
	p.Send(`{"type":"open","id":%q,"usedAt":%d}`, p.ID, time.Now().UnixMilli())
	p.Show("ready", p.Tools...)
}

// Send sends a message, formatted as by fmt.Sprintf.
func (p *Page) Send(format string, args ...any) {
	p.mu.Lock()
	send := p.send
	p.mu.Unlock()
	send(fmt.Appendf(nil, format, args...))
}

// Context returns the context of the page's messages.
func (p *Page) Context() string {
	if p.Workspace {
		return fmt.Sprintf(`{"company":%q,"page":"Workspace %s","pageId":2}`, p.Company, p.ID)
	}
	return fmt.Sprintf(`{"company":%q,"page":"Card","pageId":1,"record":"token-%s","recordName":"Record %[2]s"}`, p.Company, p.ID)
}

// Token returns the token of some record of a company that no page shows.
func Token(company string) string { return "18-abc-" + mark(company) }

func mark(company string) string { return "mark" + company }

func (p *Page) environment() []byte {
	return wire.Marshal(struct {
		Name      string `json:"name"`
		User      string `json:"user,omitempty"`
		Mark      string `json:"mark"`
		Workspace bool   `json:"workspace,omitempty"`
	}{"Test", p.User, mark(p.Company), p.Workspace})
}

// Show sends the page's status, with new tools if any are given.
func (p *Page) Show(status string, tools ...string) {
	var list []json.RawMessage
	for _, tool := range tools {
		list = append(list, json.RawMessage(tool))
	}
	p.Send(`{"type":"page","protocol":1,"environment":%s,"context":%s,"status":%q,"tools":%s}`, p.environment(), p.Context(), status, wire.Marshal(list))
}

// PauseWhileCovered says that the person has paused the tools while another page is on top.
func (p *Page) PauseWhileCovered() {
	p.Send(`{"type":"page","protocol":1,"environment":%s,"context":%s,"status":"covered","paused":true}`, p.environment(), p.Context())
}

// Use says that the person has turned to the page.
func (p *Page) Use() { p.Send(`{"type":"used"}`) }

// Answer sends the envelope of a call.
func (p *Page) Answer(call gjson.Result, envelope string) {
	p.Send(`{"type":"result","id":%s,"result":%s}`, call.Get("id").Raw, envelope)
}

// Freeze makes the page hold all that it is sent, as a sleeping tab does, until thaw is called.
func (p *Page) Freeze() (thaw func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.frozen = true
	return func() {
		p.mu.Lock()
		held := p.held
		p.frozen, p.held = false, nil
		p.mu.Unlock()
		for _, message := range held {
			p.Receive(message)
		}
	}
}

// Receive handles a message from the gateway.
func (p *Page) Receive(message []byte) {
	m := gjson.ParseBytes(message)
	p.mu.Lock()
	frozen := p.frozen
	if frozen {
		p.held = append(p.held, message)
	} else {
		p.received = append(p.received, m)
	}
	p.mu.Unlock()
	switch kind := m.Get("type").Str; {
	case frozen:
	case kind == "ping":
		p.Send(`{"type":"pong"}`)
	case kind == "call" && !p.Manual:
		p.Answer(m, p.answerTo(m))
	}
}

func (p *Page) answerTo(call gjson.Result) string {
	if !slices.ContainsFunc(p.Tools, func(tool string) bool { return gjson.Get(tool, "name").Str == call.Get("tool").Str }) {
		return `{"ok":false,"error":{"code":"UNKNOWN_TOOL","message":"No such tool here.","hint":"List the tools."}}`
	}
	return fmt.Sprintf(`{"ok":true,"context":%s,"data":%s}`, p.Context(), call.Get("arguments").Raw)
}

// Received returns the messages of a type that the page has had.
func (p *Page) Received(kind string) []gjson.Result {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.received), func(m gjson.Result) bool { return m.Get("type").Str != kind })
}

// Await waits for the page's nth message of a type, counting from 1.
func (p *Page) Await(t testing.TB, kind string, n int) gjson.Result {
	t.Helper()
	Eventually(t, fmt.Sprintf("%s message %d to %s", kind, n, p.ID), func() bool { return len(p.Received(kind)) >= n })
	return p.Received(kind)[n-1]
}
