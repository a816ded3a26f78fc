package simulation

import (
	"context"
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
	"bcwebmcp/wasm/bridge"
)

const (
	echoTool    = "probe_echo"
	infoTool    = "bc_get_record_info"
	openTool    = "bc_open_record"
	stampTool   = "bc_set_last_accessed_by_webmcp"
	requestTool = "bc_get_request"
	maxAttempts = 4
)

type arguments = map[string]any

// An agent calls one page: from the browser, or through a client if it has one.
type agent struct {
	frame  *frame
	client *client
}

func (w *world) agentsOf(f *frame) []agent {
	agents := []agent{{frame: f}}
	for _, c := range w.clients {
		agents = append(agents, agent{f, c})
	}
	return agents
}

// anyAgent prefers a page that is ready, so that most calls get as far as AL.
func (w *world) anyAgent() agent {
	var f *frame
	for range 3 {
		if f = pick(w.clock, pick(w.clock, w.tabs).frames); f.shown.Get("status").Str == "ready" && !f.tab.asleep() && f.unheard == 0 {
			break
		}
	}
	if w.chance(0.25) {
		return agent{frame: f}
	}
	return agent{f, pick(w.clock, w.clients)}
}

// context is what the agent believes that its page shows.
func (a agent) context() gjson.Result {
	if a.client == nil {
		return a.frame.shown.Get("context")
	}
	for _, page := range a.client.Known(hub.Scope{}).Pages {
		if page.Page == a.frame.id {
			return gjson.ParseBytes(page.Context)
		}
	}
	return gjson.Result{}
}

func (w *world) actAsAgent() {
	a := w.anyAgent()
	switch roll := w.rand.IntN(100); {
	case roll < 30:
		w.startWrite(a, w.upTo(5*time.Second))
	case roll < 32:
		w.count("agent: queues writes")
		thinking := w.upTo(5 * time.Second)
		for range 2 + w.rand.IntN(2) {
			w.startWrite(a, thinking)
		}
	case roll < 40:
		for range 1 + w.rand.IntN(2) {
			w.act(a)
		}
	case roll < 42:
		for range 2 + w.rand.IntN(20) {
			w.read(agent{a.frame, pick(w.clock, w.clients)})
		}
	case roll < 54:
		w.readNamed(a, pick(w.clock, w.namedReads), false)
	default:
		w.read(a)
	}
	a.frame.tab.interfere()
}

func (w *world) read(a agent) {
	if w.chance(0.2) {
		w.send(w.newCall(infoTool, nil), a, arguments{})
		return
	}
	c := w.newCall(echoTool, nil)
	w.send(c, a, echoArguments(c))
}

func (w *world) readNamed(a agent, read *namedRead, mustSucceed bool) {
	c := w.newCall(read.tool, nil)
	c.named, c.mustSucceed = read, mustSucceed
	c.then = func(envelope gjson.Result) {
		if token := envelope.Get(read.token).Str; c.code == "OK" && token != "" {
			w.tokens[read.record] = token
		}
	}
	w.send(c, a, read.arguments)
}

// act makes a call that takes effect with no dialog.
func (w *world) act(a agent) {
	if w.chance(0.6) {
		w.send(w.newCall(stampTool, nil), a, arguments{})
		return
	}
	w.send(w.newCall(openTool, nil), a, arguments{"recordType": "customer", "no": pick(w.clock, []string{"10000", "20000", "30000"})})
}

func echoArguments(c *call) arguments { return arguments{"marker": c.name} }

// chooseWrite returns a write on the agent's page, on a record that a read has named, or about no record. It returns
// no tool if the agent has no token for it.
func (w *world) chooseWrite(a agent) (tool *writeTool, token string, target record) {
	if w.chance(0.05) {
		return createCustomer, "", record{}
	}
	context := a.context()
	if shown := customerOf(context); shown.kind != "" && w.chance(0.8) {
		if tool = addNote; w.chance(0.25) {
			tool = pick(w.clock, writesOn[customer])
		}
		return tool, context.Get("record").Str, shown
	}
	if named := pick(w.clock, w.namedReads).record; w.tokens[named] != "" {
		return pick(w.clock, writesOn[named.kind]), w.tokens[named], named
	}
	return nil, "", record{}
}

// intend returns nil if the agent finds no write that it can make.
func (w *world) intend(a agent) *intent {
	for range 20 {
		if tool, token, target := w.chooseWrite(a); tool != nil && w.options.Focus.allows(tool) {
			return w.newIntent(tool, token, target)
		}
	}
	return nil
}

// startWrite sends a write once the agent has thought about it, while the person may move on.
func (w *world) startWrite(a agent, thinking time.Duration) {
	in := w.intend(a)
	if in == nil {
		return
	}
	if in.dryRun = w.chance(0.05); w.chance(0.8) {
		in.requestID = "request-" + in.marker
	}
	w.after(thinking, func() { w.attempt(in, a) })
	if in.requestID != "" && w.chance(0.1) {
		w.after(w.upTo(5*time.Second), func() { w.attempt(in, w.againAs(a)) })
	}
}

// attempt makes one call for a write. The agent may then ask what became of it, or send it again.
func (w *world) attempt(in *intent, a agent) {
	given := in.tool.arguments(in.marker)
	given["dryRun"] = in.dryRun
	if in.token != "" {
		given["record"] = in.token
	}
	if in.requestID != "" {
		given["requestId"] = in.requestID
	}
	c := w.newCall(in.tool.name, in)
	c.then = func(gjson.Result) {
		if w.calm || in.requestID == "" || len(in.calls) >= maxAttempts {
			return
		}
		if c.uncertain() || w.chance(0.1) {
			w.after(w.upTo(longestDelay), func() {
				w.send(w.newCall(requestTool, in), w.againAs(a), arguments{"requestId": in.requestID})
			})
		}
		if w.chance(0.1) || c.code != "OK" && w.chance(0.4) {
			w.after(w.upTo(longestDelay), func() { w.attempt(in, w.againAs(a)) })
		}
	}
	w.send(c, a, given)
}

// againAs mostly keeps to the same tab, whose page may have been reloaded.
func (w *world) againAs(a agent) agent {
	if w.chance(0.25) {
		return w.anyAgent()
	}
	return agent{a.frame.tab.top(), a.client}
}

func (w *world) send(c *call, a agent, given arguments) {
	var cancel func()
	if a.client == nil {
		cancel = w.sendInBrowser(c, a.frame, given)
	} else {
		cancel = w.sendFromDesktop(c, a, given)
	}
	impatience, patience := 0.02, 100*time.Millisecond
	if c.writes() || c.acts() {
		impatience, patience = 0.2, 3*time.Second
	}
	if !w.calm && w.chance(impatience) {
		w.after(w.between(0, patience), func() {
			if c.code == "" || c.code == "PENDING" {
				w.count("agent: cancels")
				cancel()
			}
		})
	}
}

// A call's name travels as its client's, which every hop passes on as far as the audit log.
func (w *world) sendInBrowser(c *call, f *frame, given arguments) (cancel func()) {
	w.count("calls from the browser")
	c.due = latest(time.Now(), f.tab.wakesAt).Add(answerWithin + longestAbsence)
	f.tell(bridge.BrowserCall, c.number, string(wire.Marshal(arguments{"tool": c.tool, "arguments": given, "client": c.name})))
	return func() { f.tell(bridge.BrowserCancel, c.number, "") }
}

func (w *world) sendFromDesktop(c *call, a agent, given arguments) (cancel func()) {
	w.count("calls from the desktop")
	c.due = time.Now().Add(answerWithin)
	request := hub.Call{Tool: c.tool, Arguments: wire.Marshal(given), Client: c.name, Page: a.frame.id}
	leaveToHub := 0.15
	if !c.meansThisRecord() {
		leaveToHub = 0.6
	}
	if !c.mustSucceed && w.chance(leaveToHub) {
		w.count("calls with no page")
		request.Page = ""
		c.unfit, c.madeAt = a.client.sparedWorkspaces(), time.Now()
	}
	w.trace("agent to hub", fmt.Sprint(c.name, " ", c.tool, " ", request.Page))
	ctx, cancel := context.WithCancel(w.t.Context())
	go func() {
		defer cancel()
		result := a.client.Call(ctx, request)
		w.handOver(c.name, func() {
			w.trace("hub to agent", c.name+" "+string(result.Envelope))
			w.answered(c, string(result.Envelope))
		})
	}()
	return cancel
}

// sparedWorkspaces returns the pages that the client knows for bare workspaces, if it knows of any other page.
func (c *client) sparedWorkspaces() (ids []string) {
	known := c.Known(hub.Scope{}).Pages
	for _, page := range known {
		if context := gjson.ParseBytes(page.Context); context.Get("pageId").Int() == workspacePage {
			ids = append(ids, page.Page)
		}
	}
	if len(ids) == len(known) {
		return nil
	}
	return ids
}

func callName(number int) string { return fmt.Sprint("call-", number) }
