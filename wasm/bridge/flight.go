package bridge

import (
	"strconv"
	"time"

	"bcwebmcp/wasm/internal/rawjson"
)

// flight is the one event that BC has. It lands once AL has replied and BC has called back, in either order.
type flight struct {
	ref            int
	call           *call // nil for a hello, and once AL has replied
	replied, ended bool
	started        bool          // AL is at work on it, behind a dialog
	void           bool          // BC has held it past its deadline
	startBy        time.Duration // that deadline, unless it is a hello or the second step of a write
	lostAt         time.Duration // when to stop waiting for the second of the two; zero before the first
}

// inFlight returns the call whose reply is awaited, if any.
func (b *Bridge) inFlight() *call {
	if b.flight == nil {
		return nil
	}
	return b.flight.call
}

// dispatch raises the next event, if BC can take one.
func (b *Bridge) dispatch() {
	for b.flight == nil && !b.covered && !b.closed {
		switch {
		case b.approved != nil:
			b.sendSecondStep()
		case b.opener != nil && b.opener.step != found:
			return
		case b.opener != nil:
			b.sendOpen()
		case b.greetings > 0:
			b.sendHello()
		case len(b.queue) > 0:
			b.sendCall()
		default:
			return
		}
	}
}

func (b *Bridge) sendCall() {
	c := b.queue[0]
	b.queue[0], b.queue = nil, b.queue[1:]
	if b.typing && (c.write || c.opensPage) {
		b.finishWith(c, personTyping)
		return
	}
	c.step = sent
	b.log(c, "RUNNING")
	out := message("call").Text("tool", c.tool).Raw("arguments", c.arguments).Text("shown", c.shown)
	if c.mayAsk() {
		out = out.Text("bridge", b.name).Bool("announce", true)
	}
	if b.selection {
		out = out.Bool("selection", true)
	}
	b.raiseUntil(min(b.now+c.patience, c.received+CallTimeout), c, out)
}

func (b *Bridge) sendSecondStep() {
	c := b.approved
	b.approved = nil
	if b.now-c.received > ApprovalLifetime {
		b.abandon(c, timedOut)
	}
	if c.abandoned {
		c.step = withdrawing
		b.raise(c, message("withdraw").Text("requestId", c.requestID).Text("reason", c.refusal.Code))
		return
	}
	c.step = executing
	b.reportProgress(c, "Business Central is making the change.")
	out := message("execute").Text("requestId", c.requestID).Text("shown", c.shown)
	b.raise(c, out.Text("deadline", b.serverTime(b.now+CallTimeout)))
}

// raiseUntil raises an event that does nothing if AL gets to it after the deadline.
func (b *Bridge) raiseUntil(deadline time.Duration, c *call, out rawjson.Object) {
	b.raise(c, out.Text("deadline", b.serverTime(deadline)))
	b.flight.startBy = deadline
}

func (b *Bridge) serverTime(at time.Duration) string {
	return strconv.FormatInt((at + b.serverAhead).Milliseconds(), 10)
}

func (b *Bridge) raise(c *call, out rawjson.Object) {
	b.flight = &flight{ref: b.nextSerial(), call: c}
	if c != nil {
		out = out.Text("id", strconv.Itoa(b.flight.ref)).Text("channel", c.channel()).Text("client", c.client)
	}
	b.emit(ToAL, b.flight.ref, out.String())
}

func (b *Bridge) replied() {
	if c := b.flight.call; c != nil && c == b.writeUnderWay() {
		b.graceEnds = b.now + CoverGrace
	}
	b.flight.call, b.flight.replied = nil, true
}

func (b *Bridge) triggerEnded(ref int) {
	if b.flight != nil && b.flight.ref == ref && !b.flight.ended {
		b.flight.ended = true
		b.awaitRest()
	}
}

func (b *Bridge) awaitRest() {
	b.flight.lostAt = b.now + ReplyGrace
	if b.flight.replied && b.flight.ended {
		b.land()
	}
}

// land ends the flight. If it still has a call, that call's reply is lost.
func (b *Bridge) land() {
	c := b.flight.call
	b.flight = nil
	switch {
	case c == nil || c.step == finished || c.step == opening:
	case c.takingEffect():
		b.finishWith(c, c.unknown())
	case c.step == sent && c.write:
		// The lost reply may have been a yes, which must not stay open in AL.
		b.abandon(c, noReply)
		c.step, b.approved = agreed, c
	default:
		b.finishWith(c, noReply)
	}
}
