package bridge

import (
	"time"

	"bcwebmcp/wasm/internal/rawjson"
)

// greet has AL asked for its state before the next call.
func (b *Bridge) greet() { b.greetings = maxGreetings }

func (b *Bridge) sendHello() {
	b.greetings--
	out := message("hello").Int("protocol", protocolVersion).Raw("closed", b.closedBridges)
	switch {
	case !b.al.deferred || b.hidden:
	case b.paused || b.typing:
		out = out.Text("deferred", "drop")
	default:
		out = out.Text("deferred", "open")
	}
	b.raise(nil, out)
}

// adoptHello awaits the answer to a hello that the add-in raised while this module was loading.
func (b *Bridge) adoptHello(ref int) {
	b.greetings--
	b.flight = &flight{ref: ref}
}

// orphan leaves word, as the page closes, that the write under way has lost its dialog.
func (b *Bridge) orphan() {
	if c := b.inFlight(); b.approved != nil || c != nil && c.mayAsk() {
		b.emit(Orphan, 0, rawjson.Quote(b.name))
	}
}

// recheckAt says when to ask whether what policy has taken away is back. Asking keeps the session from timing out, so it
// stops once the person has been away for a while.
func (b *Bridge) recheckAt() (at time.Duration, due bool) {
	at = b.checkedAt + RecheckEvery
	return at, b.al.reduced() && !b.covered && !b.typing && !b.closed && b.flight == nil && at <= b.attendedAt+RecheckFor
}

func (b *Bridge) recheck() {
	if at, due := b.recheckAt(); due && b.now >= at {
		b.greetings, b.checkedAt = max(b.greetings, 1), b.now
	}
}
