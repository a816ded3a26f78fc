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
	Greeted      EventKind = "greeted"      // First, if at all: the add-in has raised a plain hello itself. Ref: for TriggerEnded.
	FromAL       EventKind = "fromAL"       // Text: a message from AL.
	TriggerEnded EventKind = "triggerEnded" // Ref: that of a ToAL effect, for which either of BC's callbacks has fired.
	Covered      EventKind = "covered"      // Another page or a dialog is on top of this page.
	Uncovered    EventKind = "uncovered"    // This page is on top again.
	Paused       EventKind = "paused"       // The person has stopped all tools.
	Resumed      EventKind = "resumed"      // The person allows them again.
	Used         EventKind = "used"         // The person has turned to this page.
	Closed       EventKind = "closed"       // The page is going away.
)

// Events about the person, and about other pages.
const (
	Hidden     EventKind = "hidden"     // The tab is out of the person's sight.
	Shown      EventKind = "shown"      // It is in sight again.
	Typing     EventKind = "typing"     // A field holds text that Business Central has not been given.
	Typed      EventKind = "typed"      // None does any more.
	Touched    EventKind = "touched"    // The person has clicked or pressed a key in the page around the add-in.
	DialogSeen EventKind = "dialogSeen" // What covers the page is marked up as a dialog.
	Arrived    EventKind = "arrived"    // Another page of this tab has begun to offer its tools.
	Orphans    EventKind = "orphans"    // Text: an array of what recent Orphan effects in this browser have said.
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
	Orphan        EffectKind = "orphan"        // Text: this bridge's name, as it closes with a write under way.
)
