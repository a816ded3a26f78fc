package bridge

import (
	"strconv"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
)

// A result may ask for a page to be opened. AL opens it only on a further message, which the bridge sends if the call is
// still wanted and the person is not typing. The agent gets the result once the new page's tools are there, and until
// then nothing else is sent, since BC would hold it under that page.

// An arrival is what became of the page, as the result's `opens` tells the agent.
type arrival struct{ status, hint string }

var (
	ready    = arrival{status: "ready"}
	notReady = arrival{"notReady", "The new page offers no tools yet. " +
		"Ask the person to bring it into view, with the “AI agents” FactBox showing (Alt+F2)."}
	skipped = arrival{"skipped", "The change is made, but its page was not opened, because the person was busy or had paused the tools. " +
		"Open it with bc_open_record when they are ready."}
)

// editorArrivals replaces each arrival for an editor, which has no FactBox and which no tool opens.
var editorArrivals = map[arrival]arrival{
	ready:    {"editing", "The editor is open on top of the page, which takes no calls until the person closes the editor."},
	notReady: {"unknown", "The draft is saved, and its editor may not have opened."},
	skipped:  {"skipped", "The draft is saved, but its editor was not opened, because the person was busy or had paused the tools."},
}

// holdResult keeps the result of the call in flight until its page has opened.
func (b *Bridge) holdResult(c *call, result string) {
	c.step, c.result, c.resultID = found, result, b.flight.ref
	c.patience, c.openBy = StartWithin, b.now+OpenWait
	b.opener = c
}

func (b *Bridge) sendOpen() {
	c := b.opener
	switch {
	case b.paused:
		b.stopOpening(c, paused)
	case b.typing:
		b.stopOpening(c, personTyping)
	default:
		c.step, c.deferred = opening, b.hidden && !c.editor
		out := message("open").Text("of", strconv.Itoa(c.resultID)).Bool("hidden", c.deferred)
		b.raiseUntil(min(b.now+c.patience, c.openBy), c, out)
	}
}

func (b *Bridge) receiveOpened(c *call, result gjson.Result) {
	switch {
	case !result.Get("ok").Bool():
		b.notOpened(c, result.Raw)
	case c.deferred, c.editor:
		b.opened(c, ready)
	default:
		c.step = arriving
	}
}

// arrive takes note that another page of this tab offers its tools. Before AL's reply, that page may be the person's own.
func (b *Bridge) arrive() {
	if c := b.opener; c != nil && c.step == arriving {
		b.opened(c, ready)
	}
}

func (b *Bridge) opened(c *call, how arrival) {
	b.opener, c.abandoned = nil, false
	b.finish(c, c.resultWith(how))
}

// notOpened fails a read. A write has happened, whatever becomes of its page.
func (b *Bridge) notOpened(c *call, failure string) {
	if c.write {
		b.opened(c, skipped)
		return
	}
	b.opener = nil
	b.finish(c, failure)
}

// stopOpening ends the wait, at whichever step it is.
func (b *Bridge) stopOpening(c *call, failure envelope.Failure) {
	switch {
	case c.step == found:
		b.notOpened(c, failure.Envelope(""))
	case c.step == opening && !c.write:
		b.notOpened(c, mayHaveRun.Envelope(""))
	default:
		b.opened(c, notReady)
	}
}

func (b *Bridge) expireOpening(c *call) {
	switch {
	case b.now >= c.openBy:
		b.stopOpening(c, timedOut)
	case c.step == found && b.buried():
		b.stopOpening(c, pageCovered)
	case c.write && !c.answered && b.now >= c.answerBy():
		b.answer(c, c.resultWith(notReady))
	}
}

func (c *call) resultWith(a arrival) string {
	if c.editor {
		a = editorArrivals[a]
	}
	opens := rawjson.Set(gjson.Get(c.result, "opens").Raw, "status", rawjson.Quote(a.status))
	if a.hint != "" {
		opens = rawjson.Set(opens, "hint", rawjson.Quote(a.hint))
	}
	return rawjson.Set(c.result, "opens", opens)
}
