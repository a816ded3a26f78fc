package bridge

import (
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/rawjson"
	"bcwebmcp/wasm/internal/shape"
)

// flight is the one event that BC has. It lands once AL has replied and BC has called back, in either order.
type flight struct {
	ref            int
	call           *call // nil for a hello, and once AL has replied
	replied, ended bool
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
	switch {
	case b.flight != nil || b.covered || b.closed:
	case b.approved != nil:
		b.sendSecondStep()
	case b.greetings > 0:
		b.greetings--
		b.raise(nil, message("hello").Int("protocol", protocolVersion))
	case len(b.queue) > 0:
		c := b.queue[0]
		b.queue[0], b.queue, c.step = nil, b.queue[1:], sent
		b.log(c, "RUNNING")
		b.raise(c, b.bind(message("call").Text("tool", c.tool).Raw("arguments", c.arguments), c, c.received))
	}
}

func (b *Bridge) sendSecondStep() {
	c := b.approved
	b.approved = nil
	if b.now-c.received > ApprovalLifetime {
		b.abandon(c, timedOut)
	}
	if c.abandoned {
		c.step = withdrawing
		b.raise(c, message("withdraw").Text("requestId", c.requestID))
		return
	}
	c.step = executing
	b.reportProgress(c, "Approved. Business Central is making the change.")
	b.raise(c, b.bind(message("execute").Text("requestId", c.requestID), c, b.now))
}

// bind ties a message to the record that was shown and to a deadline, so that a late replay does nothing.
func (b *Bridge) bind(out rawjson.Object, c *call, since time.Duration) rawjson.Object {
	deadline := since + CallTimeout + b.serverAhead
	return out.Text("shown", c.shown).Text("deadline", strconv.FormatInt(deadline.Milliseconds(), 10))
}

func (b *Bridge) raise(c *call, out rawjson.Object) {
	b.flight = &flight{ref: b.nextSerial(), call: c}
	if c != nil {
		out = out.Text("id", strconv.Itoa(b.flight.ref)).Text("channel", c.channel()).Text("client", c.client)
	}
	b.emit(ToAL, b.flight.ref, out.String())
}

func (b *Bridge) receiveFromAL(text string) {
	if rawjson.Depth(text) > maxReplyDepth || !gjson.Valid(text) {
		return
	}
	in := gjson.Parse(text).Map()
	if now, err := strconv.ParseInt(in["now"].String(), 10, 64); err == nil {
		// The message took time to arrive, so this errs early: AL stops before the bridge gives up, never after.
		b.serverAhead = time.Duration(now)*time.Millisecond - b.now
	}
	c := b.inFlight()
	switch kind := in["type"].Str; {
	case kind == "state":
		b.al.update(in)
		if b.flight != nil && c == nil && !b.flight.replied {
			b.greetings = 0
			b.replied()
		}
	case c == nil || in["id"].Str != strconv.Itoa(b.flight.ref):
	case kind == "result" && in["result"].Get("ok").IsBool():
		b.receiveResult(c, in["result"], in["list"], in["qualifiers"])
		b.replied()
	case kind == "approved" && c.step == sent:
		b.receiveApproval(c)
		b.replied()
	}
}

func (b *Bridge) receiveResult(c *call, result, list, qualifiers gjson.Result) {
	if outcome(result.Raw) == "RECORD_CHANGED" && c.shown == b.al.record() {
		// The state that named the new record may be lost, and AL does not repeat it.
		b.greetings = maxGreetings
	}
	if c.write {
		b.finish(c, shape.Write(result))
		return
	}
	shaped, failure := shape.Read(result, list, qualifiers, c.fields)
	if failure != nil {
		b.finishWith(c, *failure)
		return
	}
	b.finish(c, shaped)
}

func (b *Bridge) receiveApproval(c *call) {
	if !c.write {
		// Policy has offered this tool since the call was taken, so the bridge did not know it for a write.
		c.write, c.requestID = true, gjson.Get(c.arguments, "requestId").Str
		b.greetings = maxGreetings
	}
	if c.dryRun {
		b.abandon(c, noReply)
	}
	c.step, b.approved = agreed, c
}

func (b *Bridge) replied() {
	if c := b.flight.call; c != nil && c.write {
		b.graceEnds = b.now + CoverGrace
	}
	b.flight.call, b.flight.replied = nil, true
	b.awaitRest()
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
	case c == nil:
	case c.step == executing:
		b.finishWith(c, outcomeUnknown)
	case c.step == sent && c.write:
		// The lost reply may have been a yes, which must not stay open in AL.
		b.abandon(c, noReply)
		c.step, b.approved = agreed, c
	default:
		b.finishWith(c, noReply)
	}
}
