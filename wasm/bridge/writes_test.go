package bridge_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"bcwebmcp/wasm/bridge"
)

func TestAWriteIsAskedAndThenExecuted(t *testing.T) {
	r := ready(t)
	call := r.call("write", `{"n":1}`)
	r.want(r.last().Get("arguments"), `{"n":1,"requestId":"made-1"}`)
	r.showDialog()
	r.wait(35 * time.Second)
	r.want(r.view.Get("status"), "asking")
	r.moveTo("B")
	r.approve()
	r.want(r.last().Get("[requestId,shown,deadline]"), fmt.Sprintf(`["made-1","A","%d"]`, r.serverNow()+30_000))
	r.complete(`{}`)
	r.wantAnswer(call, "OK")
	r.wantRaised("call", "execute")
	r.want(len(r.offers), 1)
}

func TestASlowAnswerGivesPendingAndStillWrites(t *testing.T) {
	r := ready(t)
	call := r.ask()
	r.wait(40*time.Second - time.Millisecond)
	r.wantAnswer(call, "")
	r.wait(time.Millisecond)
	r.wantAnswer(call, "PENDING")
	r.want(r.answers[call].Get("error.requestId"), "r1")
	r.wait(4 * time.Minute)
	r.approve()
	r.complete(`{}`)
	r.wantRaised("call", "execute")
	r.want(slices.Collect(maps.Values(r.log)), []string{"OK"})
}

func TestTheBridgeAnswersWhileTheDialogIsOpen(t *testing.T) {
	r := ready(t)
	r.ask()
	status := r.call("bc_get_request", `{"requestId":"r1"}`)
	r.want(r.answers[status].Get("[context.record,data]"), `["A",{"requestId":"r1","status":"pending"}]`)
	r.wantAnswer(r.call("write", `{"n":"1","requestId":"r1"}`), "PENDING")
	r.wantAnswer(r.call("write", `{"n":2,"requestId":"r1"}`), "INVALID_ARGUMENTS")
	r.wantAnswer(r.call("bc_get_request", `{"requestId":"r2"}`), "PAGE_COVERED")
	r.wantAnswer(r.call("read", `{}`), "PAGE_COVERED")
	r.wantRaised("call")
}

func TestCallsWaitForADialogThatIsClosing(t *testing.T) {
	r := ready(t)
	r.ask()
	r.wait(10 * time.Second)
	r.complete(`"declined"`)
	next := r.call("read", `{}`)
	r.wait(time.Second)
	r.do(bridge.Uncovered)
	r.complete(`{}`)
	r.wantAnswer(next, "OK")
	r.want(len(r.offers), 1)
}

func TestAPageThatAWriteOpensCoversThisOne(t *testing.T) {
	r := ready(t)
	call := r.ask()
	r.approve()
	r.do(bridge.Covered)
	r.complete(`{}`)
	r.wait(2 * time.Second)
	r.wantAnswer(call, "OK")
	r.want(r.view.Get("status"), "covered")
	r.want(r.offers[1], "[]")
}

func TestAYesToAnUnwantedWriteIsWithdrawn(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile      func(r *rig, call int)
		answer, reason string
	}{
		"cancelled":               {func(r *rig, call int) { r.cancel(call) }, "CANCELLED", "CANCELLED"},
		"paused and resumed":      {func(r *rig, _ int) { r.do(bridge.Paused); r.do(bridge.Resumed) }, "BLOCKED_BY_POLICY", "BLOCKED_BY_POLICY"},
		"too old":                 {func(r *rig, _ int) { r.wait(5*time.Minute + time.Millisecond) }, "PENDING", "TIMEOUT"},
		"cancelled after PENDING": {func(r *rig, call int) { r.wait(time.Minute); r.cancel(call) }, "PENDING", "CANCELLED"},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			call := r.ask()
			c.meanwhile(r, call)
			r.approve()
			r.want(r.last().Get("[requestId,reason]"), `["r1","`+c.reason+`"]`)
			r.complete(`{}`)
			r.wantRaised("call", "withdraw")
			r.wantAnswer(call, c.answer)
		})
	}
}

func TestADryRunIsNeverExecuted(t *testing.T) {
	r := ready(t)
	call := r.call("write", `{"dryRun":"true"}`)
	r.want(r.last().Get("arguments.dryRun").Raw, "true")
	r.approve()
	r.wantRaised("call", "withdraw")
	r.wantAnswer(call, "INTERNAL_ERROR")
}

func TestAWriteThatWasNotOnOfferRunsAndRefreshesTheTools(t *testing.T) {
	r := ready(t)
	call := r.call("new", `{"requestId":"r1"}`)
	r.approve()
	r.want(r.last().Get("requestId"), "r1")
	r.complete(`{}`)
	r.wantAnswer(call, "OK")
	r.wantRaised("call", "execute", "hello")
}

func TestAnExecutingWriteGetsItsTrueResult(t *testing.T) {
	r := ready(t)
	call := r.ask()
	r.approve()
	r.cancel(call)
	r.do(bridge.Paused)
	r.complete(`{}`)
	r.wantAnswer(call, "OK")
}

func TestALostExecuteIsUnknownAndNeverRepeated(t *testing.T) {
	for _, lose := range []func(r *rig){(*rig).end, func(r *rig) { r.do(bridge.Closed) }} {
		r := ready(t)
		call := r.ask()
		r.approve()
		lose(r)
		r.wait(time.Hour)
		r.wantAnswer(call, "OUTCOME_UNKNOWN")
		r.want(r.answers[call].Get("error.requestId"), "r1")
		r.wantRaised("call", "execute")
	}
}

func TestALostAnswerToTheDialogIsWithdrawn(t *testing.T) {
	r := ready(t)
	call := r.call("write", `{}`)
	r.end()
	r.wait(5 * time.Second)
	r.wantAnswer(call, "INTERNAL_ERROR")
	r.wantRaised("call", "withdraw")
}

func TestAWriteThatNeverStartedTimesOut(t *testing.T) {
	r := ready(t)
	r.call("read", `{}`)
	call := r.call("write", `{}`)
	r.wait(30 * time.Second)
	r.complete(`{}`)
	r.wantAnswer(call, "TIMEOUT")
	r.wantRaised("call")
}

func TestAWriteHeldUnderAnotherPageIsRefusedSoon(t *testing.T) {
	r := ready(t)
	call := r.call("write", `{"requestId":"r1"}`)
	r.do(bridge.Covered)
	r.wait(3 * time.Second)
	r.wantAnswer(call, "PAGE_COVERED")
	r.want(r.view.Get("status"), "covered")
	r.wantAnswer(r.call("bc_get_request", `{"requestId":"r1"}`), "PAGE_COVERED")
	r.do(bridge.Uncovered)
	r.late()
	r.wantRaised("call", "hello")
}

func TestADialogIsKnownByEitherSignEvenAfterALongDryRun(t *testing.T) {
	for _, sign := range []bridge.Event{{Kind: bridge.FromAL, Text: `{"type":"started"}`}, {Kind: bridge.DialogSeen}} {
		r := ready(t)
		call := r.call("write", `{}`)
		r.wait(10 * time.Second)
		r.do(bridge.Covered)
		r.wait(time.Second)
		r.send(sign.Kind, 0, sign.Text)
		r.wait(time.Minute)
		r.wantAnswer(call, "PENDING")
		r.approve()
		r.wantRaised("call", "execute")
	}
}

func TestAWriteThatLosesItsPageIsCancelledByTheNextBridge(t *testing.T) {
	idle, asking := ready(t), ready(t)
	asking.ask()
	asking.want(asking.last().Get("bridge"), "this")
	idle.do(bridge.Closed)
	asking.do(bridge.Closed)
	idle.want(idle.orphans, "[]")
	asking.want(asking.orphans, "[this]")

	unoffered := ready(t)
	unoffered.call("just_switched_on", `{}`)
	unoffered.do(bridge.Closed)
	unoffered.want(unoffered.orphans, "[this]")

	next := ready(t)
	next.send(bridge.Orphans, 0, `["this"]`)
	next.want(next.last().Get("[type,closed]"), `["hello",["this"]]`)
}

func TestPendingSaysWhereTheDialogWaits(t *testing.T) {
	r := ready(t)
	r.do(bridge.Hidden)
	call := r.ask()
	r.wait(time.Minute)
	r.want(r.answers[call].Get("error.message"), "The write is waiting for the person's answer on the page Card (Record A) in Demo, "+
		"in a browser tab that is out of their sight, or is still running.")
}

// Only AL knows whether a call depends on the record shown.
func TestAWriteReachesALWhateverThePageShows(t *testing.T) {
	r := ready(t)
	r.moveTo("")
	call := r.ask()
	r.moveTo("B")
	r.approve()
	r.complete(`{}`)
	r.wantRaised("call", "execute")
	r.wantAnswer(call, "OK")
}
