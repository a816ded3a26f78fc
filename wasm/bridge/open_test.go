package bridge_test

import (
	"testing"
	"time"

	"bcwebmcp/wasm/bridge"
)

// askForPage answers the message in flight with a result that wants a page opened.
func (r *rig) askForPage() {
	r.fromAL(`"type":"result","id":` + r.last().Get("id").Raw + `,"opens":true,"result":{"ok":true,"opens":{"record":"B"},"data":{}}`)
	r.end()
}

func (r *rig) wantOpened(call int, status string) {
	r.t.Helper()
	r.wantAnswer(call, "OK")
	r.want(r.answers[call].Get("opens.[record,status]"), `["B","`+status+`"]`)
	r.want(r.answers[call].Get("opens.hint").Exists(), status != "ready")
}

func TestAnOpenAnswersWhenItsPageIsReadyAndHoldsBackTheQueue(t *testing.T) {
	r := ready(t)
	first, second := r.call("open", `{}`), r.call("open", `{}`)
	id := r.last().Get("id")
	r.askForPage()
	r.want(r.last().Get("[type,of,hidden]"), `["open",`+id.Raw+`,false]`)
	r.complete(`{}`)
	r.wait(time.Second)
	r.do(bridge.Covered)
	r.wait(5 * time.Second)
	r.wantAnswer(first, "")
	r.wantAnswer(second, "PAGE_COVERED")
	r.do(bridge.Arrived)
	r.wantOpened(first, "ready")
	r.wantRaised("call", "open")
}

func TestAnOpenSaysWhenNoToolsFollow(t *testing.T) {
	for _, then := range []func(*rig){
		func(r *rig) { r.wait(10 * time.Second) },
		func(r *rig) { r.do(bridge.Uncovered) },
		func(r *rig) { r.do(bridge.Paused) },
		func(r *rig) { r.do(bridge.Closed) },
	} {
		r := ready(t)
		call := r.call("open", `{}`)
		r.askForPage()
		r.complete(`{}`)
		r.do(bridge.Covered)
		then(r)
		r.wantOpened(call, "notReady")
	}
}

func TestAnOpenThatFailsOpensNothing(t *testing.T) {
	for want, event := range map[string]bridge.EventKind{
		"CANCELLED": bridge.BrowserCancel, "BLOCKED_BY_POLICY": bridge.Paused, "BUSY": bridge.Typing, "PAGE_COVERED": bridge.Covered,
	} {
		r := ready(t)
		call := r.call("open", `{}`)
		r.send(event, call, "")
		r.askForPage()
		r.wait(3 * time.Second)
		r.wantAnswer(call, want)
		r.wantRaised("call")
	}
}

func TestAnOpenHeldUnderThePersonsPageFailsAtItsDeadline(t *testing.T) {
	r := ready(t)
	call := r.call("open", `{}`)
	r.askForPage()
	r.do(bridge.Covered)
	r.do(bridge.Arrived) // the person's page, not the agent's
	r.wait(3 * time.Second)
	r.wantAnswer(call, "PAGE_COVERED")
	r.want(r.last().Get("deadline"), r.serverNow())
}

func TestTypingHoldsOffPagesAndDialogsButNotReads(t *testing.T) {
	r := ready(t)
	r.do(bridge.Typing)
	r.wantAnswer(r.call("open", `{}`), "BUSY")
	r.wantAnswer(r.call("write", `{}`), "BUSY")
	r.wantRaised()
	r.wantAnswer(r.call("read", `{}`), "")
}

func TestAWriteSucceedsWhateverBecomesOfItsPage(t *testing.T) {
	r := ready(t)
	call := r.ask()
	r.approve()
	r.do(bridge.Typing)
	r.askForPage()
	r.wantOpened(call, "skipped")
	r.wantRaised("call", "execute")
}

func TestAWriteAnsweredPendingStillOpensItsPage(t *testing.T) {
	r := ready(t)
	r.ask()
	r.wait(time.Minute)
	r.approve()
	r.askForPage()
	r.wantRaised("call", "execute", "open")
}

func TestAHiddenTabDefersThePageUntilThePersonReturns(t *testing.T) {
	for meanwhile, want := range map[bridge.EventKind]string{bridge.Tick: "open", bridge.Paused: "drop", bridge.Typing: "drop"} {
		r := ready(t)
		r.do(bridge.Hidden)
		call := r.call("open", `{}`)
		r.askForPage()
		r.want(r.last().Get("hidden"), true)
		r.state("B", `"deferred":true`)
		r.complete(`{}`)
		r.wantOpened(call, "ready")

		r.do(meanwhile)
		r.do(bridge.Shown)
		r.want(r.last().Get("[type,deferred]"), `["hello","`+want+`"]`)
		r.moveTo("A")
		r.end()
		r.wantRaised("call", "open", "hello")
	}
}
