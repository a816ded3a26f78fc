// Package bridge carries calls between agents and AL for one Business Central page. It is the page's end of both
// protocols in docs/architecture.md.
//
// A Bridge is a state machine: events in, effects out, with no goroutine, timer or I/O of its own. Each call gets
// exactly one answer, one event is in flight to AL at a time, and a write is executed only while it is still wanted.
package bridge

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"time"
)

// Options configures a Bridge. The zero value works.
type Options struct {
	// NewRequestID names a write that came with no requestId. The default makes random ids.
	NewRequestID func() string
	// Name tells this bridge's writes from those of any other. The default is random.
	Name string
}

// Bridge is the state of one page. It is not safe for concurrent use.
type Bridge struct {
	newRequestID func() string
	name         string

	// Times are on the bridge's own clock, which starts at zero and never runs backwards.
	now         time.Duration
	lastReading time.Time
	serverAhead time.Duration

	al      alState
	covered bool
	paused  bool
	closed  bool
	hidden  bool
	typing  bool
	// selection says that the person has shared a list's selection, and touched nothing since.
	selection bool
	// coverIsOurs says that the cover began during a write, and so is taken for its dialog.
	coverIsOurs bool
	// graceEnds is when a cover that is not, or no longer, a write's dialog fails the calls that it holds up.
	graceEnds time.Duration

	queue    []*call
	flight   *flight
	approved *call // a write that waits for its execute or withdraw to be sent
	opener   *call // a call whose result waits for its page
	rate     rateWindow
	serial   int

	greetings     int    // hellos that may still be sent
	closedBridges string // JSON text: the bridges whose open writes AL should cancel
	// When AL was last asked for its state or told it, and when the person or policy last gave a reason to ask.
	checkedAt, attendedAt time.Duration

	links     []*link
	published published
	effects   []Effect
}

// New returns a bridge that greets AL on its first event.
func New(options Options) *Bridge {
	b := &Bridge{newRequestID: options.NewRequestID, name: cmp.Or(options.Name, randomID()), greetings: maxGreetings}
	if b.newRequestID == nil {
		b.newRequestID = randomID
	}
	return b
}

// Handle applies an event that happened at the given time, and returns the effects to carry out, in order.
func (b *Bridge) Handle(now time.Time, event Event) []Effect {
	if !b.lastReading.IsZero() {
		b.now += max(0, now.Sub(b.lastReading))
	}
	b.lastReading, b.effects = now, nil
	// The event goes first: after a tab has slept, a reply that is already here beats the timeout.
	b.apply(event)
	b.expire()
	b.recheck()
	b.dispatch()
	b.publish()
	return b.effects
}

// NextTick says how long after the last event a Tick is due. None is due while the bridge is idle.
func (b *Bridge) NextTick() (wait time.Duration, due bool) {
	consider := func(at time.Duration) {
		if at > b.now && (!due || at-b.now < wait) {
			wait, due = at-b.now, true
		}
	}
	for _, c := range b.calls() {
		if !c.answered {
			consider(c.answerBy())
		}
	}
	if b.flight != nil {
		consider(b.flight.lostAt)
	}
	if b.covered {
		consider(b.graceEnds)
	}
	if b.covered && b.inFlight() != nil {
		consider(b.flight.startBy)
	}
	if b.opener != nil {
		consider(b.opener.openBy)
	}
	if at, due := b.recheckAt(); due {
		consider(at)
	}
	return wait, due
}

func (b *Bridge) apply(event Event) {
	switch event.Kind {
	case Tick:
	case Greeted:
		b.adoptHello(event.Ref)
	case FromAL:
		b.receiveFromAL(event.Text)
	case TriggerEnded:
		b.triggerEnded(event.Ref)
	case Covered:
		b.cover()
	case Uncovered:
		b.uncover()
	case Paused:
		b.paused = true
		b.abandonAll(paused)
	case Resumed:
		b.paused = false
	case Used:
		b.attendedAt = b.now
		b.announceUse()
	case Hidden:
		b.hidden = true
	case Shown:
		b.hidden = false
		b.greet()
	case Typing, Typed:
		b.typing = event.Kind == Typing
	case Touched:
		b.selection = false
	case DialogSeen:
		b.started()
	case Arrived:
		b.arrive()
	case Orphans:
		b.closedBridges = event.Text
		b.greet()
	case Closed:
		b.close()
	case BrowserCall:
		b.admit(caller{browserCall: event.Ref}, event.Text)
	case BrowserCancel:
		b.cancel(caller{browserCall: event.Ref})
	case LinkOpened:
		b.links = append(b.links, &link{ref: event.Ref})
	case FromLink:
		b.receiveFromLink(event.Ref, event.Text)
	case LinkClosed:
		b.closeLink(event.Ref)
	}
}

func (b *Bridge) close() {
	b.closed = true
	b.orphan()
	if b.opener != nil {
		b.stopOpening(b.opener, pageClosed)
	}
	b.abandonAll(pageClosed)
	if c := b.inFlight(); c != nil && !c.answered {
		b.finishWith(c, c.unknown())
	}
	b.flight, b.approved = nil, nil
}

func (b *Bridge) emit(kind EffectKind, ref int, text string) {
	b.effects = append(b.effects, Effect{kind, ref, text})
}

func (b *Bridge) nextSerial() int {
	b.serial++
	return b.serial
}

// randomID needs to be unique, not secret: AL keeps each user's requests apart.
func randomID() string {
	return strconv.FormatUint(rand.Uint64(), 36) + strconv.FormatUint(rand.Uint64(), 36)
}
