package bridge

import (
	"slices"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
	"bcwebmcp/wasm/internal/shape"
)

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
		b.receiveState(in)
	case kind == "selection":
		b.selection = true
	case kind == "started":
		b.started()
	case c == nil || in["id"].Str != strconv.Itoa(b.flight.ref):
	case kind == "result" && in["result"].Get("ok").IsBool():
		b.replied()
		b.receiveResult(c, in)
		b.awaitRest()
	case kind == "approved" && c.step == sent:
		b.replied()
		b.receiveApproval(c)
		b.awaitRest()
	}
}

func (b *Bridge) receiveState(in map[string]gjson.Result) {
	wasReduced := b.al.reduced()
	b.al.update(in)
	if b.checkedAt = b.now; !wasReduced {
		b.attendedAt = b.now
	}
	if b.flight != nil && b.flight.call == nil && !b.flight.replied {
		b.greetings = 0
		b.replied()
		b.awaitRest()
	}
	if b.al.deferred && !b.hidden {
		b.greet()
	}
}

func (b *Bridge) started() {
	if b.flight != nil {
		b.flight.started = true
	}
}

func (b *Bridge) receiveResult(c *call, in map[string]gjson.Result) {
	result := in["result"]
	switch {
	case c.step == finished:
		return
	case in["late"].Bool() && b.flight.startBy != 0:
		b.sendAgain(c)
		return
	case c.step == opening:
		b.receiveOpened(c, result)
		return
	case outcome(result.Raw) == "RECORD_CHANGED" && c.shown == b.al.record():
		// The state that named the new record may be lost, and AL does not repeat it.
		b.greet()
	}
	shaped, failure := c.shape(in)
	switch {
	case failure != nil:
		b.finishWith(c, *failure)
	case in["opens"].Bool() && !c.abandoned:
		c.editor = in["editor"].Bool()
		b.holdResult(c, shaped)
	default:
		b.finish(c, shaped)
	}
}

func (c *call) shape(in map[string]gjson.Result) (string, *envelope.Failure) {
	if c.write {
		return shape.Write(in["result"]), nil
	}
	return shape.Read(in["result"], in["list"], in["qualifiers"], c.fields)
}

// sendAgain gives a message that reached AL too late another turn, if its call is still wanted.
func (b *Bridge) sendAgain(c *call) {
	c.patience *= 2
	switch {
	case c.abandoned || c.answered && c.step == sent:
		b.failUnstarted(c, timedOut)
	case c.step == opening:
		c.step = found
	default:
		c.step, b.queue = queued, slices.Insert(b.queue, 0, c)
	}
}

func (b *Bridge) receiveApproval(c *call) {
	if !c.write {
		// Policy has offered this tool since the call was taken, so the bridge did not know it for a write.
		c.write, c.requestID = true, gjson.Get(c.arguments, "requestId").Str
		b.greet()
	}
	c.step, b.approved = agreed, c
	if c.dryRun || c.abandoned {
		b.failUnstarted(c, noReply)
	}
}
