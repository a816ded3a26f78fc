package bridge

import "time"

// The limits in docs/limits.md. Packages arguments and shape hold those on size.
const (
	// MaxQueue is how many calls may wait behind the one that AL is running.
	MaxQueue = 1_000
	// MaxCallsPerSecond is how many calls the page takes in a second, from all agents together.
	MaxCallsPerSecond = 2_000
	// MaxTools is how many tools one page offers.
	MaxTools = 100

	// CallTimeout is how long a read may take, and how long either step of a write may wait for AL to start it.
	CallTimeout = 30 * time.Second
	// StartWithin is how long AL has to start on a message once it is sent. One that comes too late does nothing, and is
	// sent again with twice the time if it is still wanted. So a call that BC holds can soon be failed for good.
	StartWithin = 3 * time.Second
	// OpenWait is how long a result waits for the page that it opens to offer its tools.
	OpenWait = 10 * time.Second
	// PendingAfter is when an unfinished write answers PENDING: before clients give up, which some do at 45 s.
	PendingAfter = 40 * time.Second
	// ApprovalLifetime is the age past which a write is withdrawn, even if the person then says yes.
	ApprovalLifetime = 5 * time.Minute

	// CoverGrace absorbs the unknown order of a reply and the page or dialog that opens or closes with it.
	CoverGrace = 2 * time.Second
	// ReplyGrace is how long AL's reply and BC's callback may be apart before the missing one counts as lost.
	ReplyGrace = 5 * time.Second

	// RecheckEvery is how often a page asks whether the access or the tools that it has lost are back.
	RecheckEvery = 15 * time.Second
	// RecheckFor is how long it goes on asking after the loss, or after the person last used it.
	RecheckFor = 30 * time.Minute
)

const (
	protocolVersion = 1
	maxGreetings    = 3   // unanswered hellos before the bridge gives up
	maxNameBytes    = 128 // of a tool's or a client's name, as an agent gives it
	maxClientsShown = 50
	maxReplyDepth   = 64
)

// rateWindow counts the calls of the current second.
type rateWindow struct {
	start time.Duration
	calls int
}

func (w *rateWindow) allows(now time.Duration) bool {
	if now-w.start >= time.Second {
		*w = rateWindow{start: now}
	}
	w.calls++
	return w.calls <= MaxCallsPerSecond
}
