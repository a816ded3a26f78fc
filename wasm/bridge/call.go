package bridge

import (
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
)

// caller says where an answer goes: to a browser agent's call, or to an id on a link.
type caller struct {
	browserCall int
	link        *link
	id          string
}

func (c caller) channel() string {
	if c.link != nil {
		return "desktop"
	}
	return "browser"
}

// step is how far a call has come. Only a write goes beyond sent.
type step int

const (
	queued step = iota
	sent
	agreed // the person has said yes
	executing
	withdrawing
	finished
)

// call is one request from an agent. It outlives its answer while AL still has it.
type call struct {
	caller
	serial    int
	received  time.Duration
	client    string
	tool      string
	arguments string
	shown     string
	fields    []string
	requestID string
	dryRun    bool
	write     bool // governed, and not a dry run

	step      step
	answered  bool
	abandoned bool // no longer wanted, so never executed
}

// answerBy is when the bridge answers the call itself.
func (c *call) answerBy() time.Duration {
	if c.write && c.step != queued {
		return c.received + PendingAfter
	}
	return c.received + CallTimeout
}

// calls returns every unfinished call, oldest first.
func (b *Bridge) calls() []*call {
	var calls []*call
	if b.approved != nil {
		calls = append(calls, b.approved)
	}
	if c := b.inFlight(); c != nil {
		calls = append(calls, c)
	}
	return append(calls, b.queue...)
}

// answer sends the caller its one answer. Later results reach only the panel's log.
func (b *Bridge) answer(c *call, result string) {
	if !c.abandoned {
		b.log(c, outcome(result))
	}
	if c.answered {
		return
	}
	c.answered = true
	if c.link == nil {
		b.emit(BrowserAnswer, c.browserCall, result)
		return
	}
	b.sendToLink(c.link, message("result").Text("id", c.id).Raw("result", result))
}

func (b *Bridge) finish(c *call, result string) {
	c.step = finished
	b.answer(c, result)
}

func (b *Bridge) finishWith(c *call, failure envelope.Failure) {
	b.finish(c, failure.Envelope(c.requestID))
}

// abandon gives up on a call, unless it is a write that is already executing: that one gets its true result.
func (b *Bridge) abandon(c *call, failure envelope.Failure) {
	if c.step == executing {
		return
	}
	if c.step == queued {
		b.queue = slices.DeleteFunc(b.queue, func(other *call) bool { return other == c })
	}
	b.answer(c, failure.Envelope(c.requestID))
	c.abandoned = true
}

func (b *Bridge) abandonAll(failure envelope.Failure) {
	for _, c := range b.calls() {
		b.abandon(c, failure)
	}
}

// cancel also stops a write that was answered PENDING, since that answer and the cancellation may have crossed.
func (b *Bridge) cancel(from caller) {
	for _, c := range b.calls() {
		if c.caller == from {
			b.abandon(c, cancelled)
		}
	}
}

// expire answers the calls that time or a cover has overtaken.
func (b *Bridge) expire() {
	if b.flight != nil && b.flight.lostAt != 0 && b.now >= b.flight.lostAt {
		b.land()
	}
	buried := b.buried()
	for _, c := range b.calls() {
		switch {
		case c.answered:
		case buried:
			b.abandon(c, pageCovered)
		case b.now < c.answerBy():
		case c.write && c.step != queued:
			b.answer(c, pending.Envelope(c.requestID))
		case b.asking():
			b.abandon(c, dialogOpen)
		default:
			b.abandon(c, timedOut)
		}
	}
}

func (b *Bridge) log(c *call, outcome string) {
	line := rawjson.Object{}.Text("tool", c.tool).Text("client", c.client).Text("outcome", outcome)
	b.emit(Log, c.serial, line.Int("milliseconds", (b.now-c.received).Milliseconds()).String())
}

func outcome(result string) string {
	if gjson.Get(result, "ok").Bool() {
		return "OK"
	}
	return gjson.Get(result, "error.code").Str
}

func message(kind string) rawjson.Object { return rawjson.Object{}.Text("type", kind) }
