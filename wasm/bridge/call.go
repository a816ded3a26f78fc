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

// step is how far a call has come.
type step int

const (
	queued step = iota
	sent
	agreed // the person has said yes
	executing
	withdrawing
	found // its result is held, and asks for a page
	opening
	arriving // the page has opened, and offers no tools yet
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
	stamps    bool // it may take effect in one step, with no dialog
	opensPage bool

	step      step
	patience  time.Duration // how long AL is given to start on its next message
	answered  bool
	abandoned bool             // no longer wanted, so it takes no further step
	refusal   envelope.Failure // why not

	// A result that waits for its page.
	result   string
	resultID int
	openBy   time.Duration
	deferred bool
	editor   bool // the page is where the person sends a draft, and has no tools
}

// mayAsk reports whether the call may show a dialog. A tool that is not offered counts as a stamp, and may be a write.
func (c *call) mayAsk() bool { return c.write || c.stamps }

// takingEffect reports whether AL has a message that acts, so that only AL or its deadline can say that the call failed.
func (c *call) takingEffect() bool {
	return c.step == executing || c.step == opening || c.step == sent && c.stamps
}

// unknown is the answer to a call that was taking effect when the bridge lost sight of it.
func (c *call) unknown() envelope.Failure {
	if c.step == executing {
		return outcomeUnknown
	}
	return mayHaveRun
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
	if b.opener != nil {
		calls = append(calls, b.opener)
	}
	if c := b.inFlight(); c != nil && c != b.opener && c.step != finished {
		calls = append(calls, c)
	}
	return append(calls, b.queue...)
}

// answer sends the caller its one answer. Later results reach only the panel's log.
func (b *Bridge) answer(c *call, result string) {
	if !c.abandoned || !c.answered {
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

// abandon gives up on a call. One that is taking effect is answered only once it is known whether it did.
func (b *Bridge) abandon(c *call, failure envelope.Failure) {
	switch {
	case c.step == executing || c.abandoned:
		return
	case c.takingEffect():
	case c == b.opener:
		b.stopOpening(c, failure)
	default:
		if c.step == queued {
			b.queue = slices.DeleteFunc(b.queue, func(other *call) bool { return other == c })
		}
		b.answer(c, failure.Envelope(c.requestID))
	}
	c.abandoned, c.refusal = true, failure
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
	if b.held() && !b.flight.void {
		b.flight.void = true
		b.failUnstarted(b.flight.call, pageCovered)
	}
	buried := b.buried()
	for _, c := range b.calls() {
		switch {
		case c == b.opener:
			b.expireOpening(c)
		case c.answered:
		case buried && c != b.inFlight():
			b.abandon(c, pageCovered)
		case b.now < c.answerBy():
		case c.write && c.step != queued:
			b.answer(c, b.pending().Envelope(c.requestID))
		case c.takingEffect():
			b.answer(c, c.unknown().Envelope(""))
			c.abandoned, c.refusal = true, timedOut
		case b.asking():
			b.abandon(c, dialogOpen)
		default:
			b.abandon(c, timedOut)
		}
	}
}

// failUnstarted fails a call whose last message AL has not acted on, and now never will.
func (b *Bridge) failUnstarted(c *call, failure envelope.Failure) {
	if !c.abandoned {
		c.refusal = failure
	}
	if c == b.opener {
		b.notOpened(c, c.refusal.Envelope(""))
		return
	}
	b.answer(c, c.refusal.Envelope(c.requestID))
	c.abandoned = true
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
