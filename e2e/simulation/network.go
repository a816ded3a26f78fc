package simulation

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// longestDelay is past every deadline of a read.
const longestDelay = 70 * time.Second

// A pipe is one direction of one hop.
type pipe struct {
	w    *world
	hop  string
	last time.Time // of the latest delivery that is in order
	dead bool
}

// send delivers a message soon and in order, unless a mishap befalls it. It reports false if the message is dropped.
func (p *pipe) send(message any, deliver func()) bool {
	w := p.w
	traced := func() {
		w.trace(p.hop, message)
		deliver()
	}
	rate, later := w.mishapRate, time.Now().Add(w.upTo(longestDelay))
	if text, ok := message.(string); ok && gjson.Get(text, "type").Str == "execute" {
		// The message that matters most is among the rarest, so it is treated worst.
		rate, later = w.options.Focus.risk(SecondStepMishap, min(10*rate, 0.1)), time.Now().Add(w.between(0, longestDelay))
	}
	switch {
	case p.mishap("dropped", rate, message):
		return false
	case p.mishap("reordered", rate, message):
		p.deliverAt(later, traced)
		return true
	case p.mishap("delayed", rate, message):
		p.last = latest(p.last, later)
	case p.mishap("repeated", rate, message):
		p.deliverAt(later, traced)
	}
	p.sendSafely(traced)
	return true
}

func (p *pipe) sendSafely(deliver func()) {
	p.last = latest(p.last, time.Now().Add(p.w.between(time.Millisecond, 20*time.Millisecond)))
	p.deliverAt(p.last, deliver)
}

func (p *pipe) deliverAt(when time.Time, deliver func()) {
	p.w.at(when, func() {
		if !p.dead {
			deliver()
		}
	})
}

func (p *pipe) mishap(kind string, rate float64, message any) bool {
	if p.dead || !p.w.chance(rate) {
		return false
	}
	p.w.count(kind + ": " + p.hop)
	p.w.trace(p.hop+" "+kind, message)
	return true
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// A line is a connection to a gateway, from a hub or from a page.
type line struct {
	w        *world
	to       *gatewayProcess
	up, down *pipe
	ends     []func() // how each end learns that the line is gone
}

func newLine(w *world, from string, to *gatewayProcess) *line {
	l := &line{w: w, to: to, up: &pipe{w: w, hop: from + " to gateway"}, down: &pipe{w: w, hop: "gateway to " + from}}
	w.lines = append(w.lines, l)
	return l
}

// cut loses what is on the line. Each end finds out in its own time.
func (l *line) cut() {
	if l.up.dead {
		return
	}
	l.up.dead, l.down.dead = true, true
	l.w.lines = slices.DeleteFunc(l.w.lines, func(other *line) bool { return other == l })
	for _, end := range l.ends {
		l.w.after(l.w.upTo(2*time.Second), end)
	}
}

// carry sends a message. A line that has lost one often fails soon after.
func (l *line) carry(p *pipe, message any, deliver func()) {
	if !p.send(message, deliver) && l.w.chance(0.5) {
		l.w.after(l.w.upTo(20*time.Second), l.cut)
	}
}

// A gatewayProcess is a native host or a `bcwebmcp serve`. Its Gateway is nil while it is down.
type gatewayProcess struct {
	*gateway.Gateway
	w *world
}

func startGateway(w *world) *gatewayProcess {
	return &gatewayProcess{gateway.New(gateway.Options{}), w}
}

func (g *gatewayProcess) restart() {
	if g.Gateway == nil {
		return
	}
	g.w.count("fault: gateway restarted")
	g.Gateway = nil
	for _, l := range slices.Clone(g.w.lines) {
		if l.to == g {
			l.cut()
		}
	}
	g.w.after(g.w.upTo(10*time.Second), func() { g.Gateway = gateway.New(gateway.Options{}) })
}

// whenUp runs connect as soon as a retry finds the gateway running.
func (g *gatewayProcess) whenUp(connect func()) {
	g.w.after(g.w.between(time.Millisecond, 500*time.Millisecond), func() {
		if g.Gateway == nil {
			g.whenUp(connect)
			return
		}
		connect()
	})
}

// A client is one `bcwebmcp mcp` process.
type client struct {
	*hub.Hub
	w *world
}

func startClient(w *world, number int) *client {
	c := &client{hub.New(), w}
	c.SetClients([]string{fmt.Sprint("client ", number)})
	for _, g := range w.gateways {
		c.connect(g)
	}
	return c
}

func (c *client) connect(g *gatewayProcess) {
	g.whenUp(func() {
		w, l, number := c.w, newLine(c.w, "hub", g), c.w.nextRef()
		var hubEnd *hub.Connection
		var gatewayEnd *gateway.Client
		callers := map[int64]string{} // guarded by the hub's lock
		hubEnd = c.Connect(func(m wire.Message) {
			if m.Type == wire.Call {
				callers[m.ID] = m.Client
			}
			// Which of two waiting calls gets the lower id is the scheduler's choice, so the id must not order them.
			order := cmp.Or(callers[m.ID], fmt.Sprint(m.Link))
			w.handOver(fmt.Sprint(number, " ", order), func() {
				if m.Type == wire.Call {
					w.calls[m.Client].routedAt = time.Now()
				}
				l.carryFrame(l.up, m, func(m wire.Message) { gatewayEnd.Receive(m) })
			})
		})
		gatewayEnd = g.OpenClient(func(m wire.Message) { l.carryFrame(l.down, m, hubEnd.Receive) })
		l.ends = []func(){gatewayEnd.Close, func() {
			hubEnd.Close()
			c.connect(g)
		}}
	})
}

func (l *line) carryFrame(p *pipe, m wire.Message, receive func(wire.Message)) {
	frame := m.Encode()
	l.carry(p, frame[4:], func() {
		decoded, err := wire.Read(bytes.NewReader(frame))
		l.w.must(err)
		receive(decoded)
	})
}
