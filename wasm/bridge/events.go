package bridge

// Event is something that happened around the bridge. Its kind says what Ref and Text hold.
type Event struct {
	Kind EventKind
	Ref  int
	Text string
}

// EventKind names an event. addin/src/wasm.ts lists the same names.
type EventKind string

// Events from Business Central and the page.
const (
	Tick         EventKind = "tick"         // Time has passed. The first event of any kind starts the bridge.
	FromAL       EventKind = "fromAL"       // Text: a message from AL.
	TriggerEnded EventKind = "triggerEnded" // Ref: that of a ToAL effect, for which either of BC's callbacks has fired.
	Covered      EventKind = "covered"      // Another page or a dialog is on top of this page.
	Uncovered    EventKind = "uncovered"    // This page is on top again.
	Paused       EventKind = "paused"       // The person has stopped all tools.
	Resumed      EventKind = "resumed"      // The person allows them again.
	Used         EventKind = "used"         // The person has turned to this page.
	Closed       EventKind = "closed"       // The page is going away.
)

// Events from agents. The caller chooses each Ref, from 1 up.
const (
	BrowserCall   EventKind = "browserCall"   // Ref: the call. Text: {"tool","arguments"}.
	BrowserCancel EventKind = "browserCancel" // Ref: the call, which is still answered.
	LinkOpened    EventKind = "linkOpened"    // Ref: the link to a gateway.
	FromLink      EventKind = "fromLink"      // Ref: the link. Text: a message from the gateway.
	LinkClosed    EventKind = "linkClosed"    // Ref: the link.
)

// Effect is something that the bridge wants done. Its kind says what Ref and Text hold.
type Effect struct {
	Kind EffectKind
	Ref  int
	Text string
}

// EffectKind names an effect. addin/src/wasm.ts lists the same names.
type EffectKind string

// The effects.
const (
	ToAL          EffectKind = "toAL"          // Ref: for TriggerEnded. Text: the message to raise OnMessage with.
	ToLink        EffectKind = "toLink"        // Ref: the link. Text: a message for the gateway.
	BrowserAnswer EffectKind = "browserAnswer" // Ref: the call. Text: the envelope.
	Offer         EffectKind = "offer"         // Text: the array of tools that browser agents should now see.
	Show          EffectKind = "show"          // Text: the page's state, as View in addin/src/view.ts.
	Log           EffectKind = "log"           // Ref: a line of the panel's log. Text: LogLine in addin/src/view.ts.
)
