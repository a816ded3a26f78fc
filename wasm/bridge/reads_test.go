package bridge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bcwebmcp/wasm/bridge"
)

func TestAReadIsOneEventBoundToItsRecordAndDeadline(t *testing.T) {
	r := ready(t)
	first, second := r.call("read", `{"n":"1"}`), r.call("read", `{"fields":["b"]}`)
	deadline := r.serverNow() + 30_000
	r.want(r.last().Get("[tool,arguments,channel,deadline]"), fmt.Sprintf(`["read",{"n":1},"browser","%d"]`, r.serverNow()+3_000))
	r.wait(29 * time.Second)
	r.moveTo("B")
	r.reply(`{"a":1.10}`)
	r.want(r.answers[first].Get("data").Raw, `{"a":1.10}`)
	r.wantRaised("call") // not before BC's callback
	r.end()
	r.want(r.last().Get("[shown,deadline]"), fmt.Sprintf(`["A","%d"]`, deadline))
	r.complete(`{"a":1,"b":2}`)
	r.want(r.answers[second].Get("data").Raw, `{"b":2}`)

	_, due := r.bridge.NextTick()
	r.want(due, false)
	r.wantRaised("call", "call")
	r.want(len(r.offers), 1)
}

func TestTheCallbackMayComeFirst(t *testing.T) {
	r := ready(t)
	call := r.call("read", `{}`)
	r.end()
	r.wait(4 * time.Second)
	r.reply(`{}`)
	r.wantAnswer(call, "OK")
}

func TestALostReplyOrCallbackHoldsUpNothingForLong(t *testing.T) {
	r := ready(t)
	first := r.call("read", `{}`)
	r.call("read", `{}`)
	r.call("read", `{}`)
	r.end()
	r.wait(5 * time.Second)
	r.wantAnswer(first, "INTERNAL_ERROR")
	r.reply(`{}`)
	r.wait(5 * time.Second)
	r.wantRaised("call", "call", "call")
}

func TestATimedOutCallKeepsItsPlaceInFlight(t *testing.T) {
	r := ready(t)
	held, queued := r.call("read", `{}`), r.call("read", `{}`)
	r.wait(30*time.Second - time.Millisecond)
	r.wantAnswer(held, "")
	r.wait(time.Millisecond)
	r.wantAnswer(held, "TIMEOUT")
	r.wantAnswer(queued, "TIMEOUT")

	next := r.call("read", `{}`)
	r.wantRaised("call")
	r.complete(`"late"`)
	r.complete(`"own"`)
	r.want(r.answers[next].Get("data"), "own")
}

func TestALostChangeOfRecordFailsOneCallOnly(t *testing.T) {
	for _, heard := range []bool{false, true} {
		r := ready(t)
		call := r.call("read", `{}`)
		if heard {
			r.moveTo("B")
		}
		r.fromAL(`"type":"result","id":` + r.last().Get("id").Raw + `,"result":{"ok":false,"error":{"code":"RECORD_CHANGED","hint":"h"}}`)
		r.end()
		r.wantAnswer(call, "RECORD_CHANGED")
		if heard {
			r.wantRaised("call")
			continue
		}
		r.wantRaised("call", "hello")
		r.state("B", `"tools":`+tools)
		r.end()
		r.call("read", `{}`)
		r.want(r.last().Get("shown"), "B")
	}
}

func TestAClockSetBackDelaysNothing(t *testing.T) {
	r := ready(t)
	call := r.call("read", `{}`)
	r.now = r.now.Add(-time.Hour)
	r.wait(30 * time.Second)
	r.wantAnswer(call, "TIMEOUT")
}

func TestACancelledCallNeverReachesAL(t *testing.T) {
	r := ready(t)
	running, queued := r.call("read", `{}`), r.call("read", `{}`)
	r.cancel(queued)
	r.cancel(running)
	r.complete(`{}`)
	r.wantAnswer(running, "CANCELLED")
	r.wantAnswer(queued, "CANCELLED")
	r.wantRaised("call")
}

func TestOnlyALJudgesAToolThatIsNotOffered(t *testing.T) {
	r := ready(t)
	r.wantAnswer(r.call("read", `{"x":1}`), "INVALID_ARGUMENTS")
	r.wantAnswer(r.call("other", `{"x":1}`), "")
	r.want(r.last().Get("[tool,arguments]"), `["other",{"x":1}]`)
}

func TestACoveredPageOffersNothingButAwaitsItsReply(t *testing.T) {
	r := ready(t)
	opening, queued := r.call("read", `{}`), r.call("read", `{}`)
	r.do(bridge.Covered)
	r.want(r.offers[1], "[]")
	r.wantAnswer(r.call("read", `{}`), "PAGE_COVERED")
	r.wait(time.Second)
	r.complete(`{}`)
	r.wantAnswer(opening, "OK")
	r.wait(time.Second)
	r.wantAnswer(queued, "PAGE_COVERED")

	r.do(bridge.Uncovered)
	r.want(r.offers[2], r.offers[0])
	r.wantRaised("call", "hello")
}

func TestACallHeldUnderACoverFailsOnlyOnceItCannotRun(t *testing.T) {
	for _, tool := range []string{"read", "stamp"} {
		r := ready(t)
		call := r.call(tool, `{}`)
		r.do(bridge.Covered)
		r.wait(3*time.Second - time.Millisecond)
		r.wantAnswer(call, "")
		r.wait(time.Millisecond)
		r.wantAnswer(call, "PAGE_COVERED")
		r.want(r.last().Get("deadline"), r.serverNow())
	}
}

func TestACallThatReachesALLateIsSentAgainWithMoreTime(t *testing.T) {
	r := ready(t)
	call := r.call("read", `{"n":1}`)
	r.call("read", `{"n":2}`)
	r.wait(4 * time.Second)
	r.late()
	r.want(r.last().Get("[arguments.n,deadline]"), fmt.Sprintf(`[1,"%d"]`, r.serverNow()+6_000))
	r.complete(`{}`)
	r.wantAnswer(call, "OK")
}

func TestAStampUnderWayIsNeverSaidToHaveFailedIfItMayRun(t *testing.T) {
	for want, then := range map[string]func(*rig){
		"OK":                func(r *rig) { r.complete(`{}`) },
		"BLOCKED_BY_POLICY": (*rig).late,
		"OUTCOME_UNKNOWN":   func(r *rig) { r.wait(30 * time.Second) },
	} {
		r := ready(t)
		call := r.call("stamp", `{}`)
		r.do(bridge.Paused)
		r.wantAnswer(call, "")
		then(r)
		r.wantAnswer(call, want)
		r.wantRaised("call")
	}
}

func TestASelectionHoldsUntilThePersonTouchesThePage(t *testing.T) {
	r := ready(t)
	vouched := func() bool {
		r.call("read", `{}`)
		defer r.complete(`{}`)
		return r.last().Get("selection").Bool()
	}
	r.want(vouched(), false)
	r.send(bridge.FromAL, 0, `{"type":"selection"}`)
	r.want(vouched(), true)
	r.want(vouched(), true) // a call does not use it up
	r.do(bridge.Touched)
	r.want(vouched(), false)
}

func TestAPageAsksForWhatPolicyTookUntilThePersonIsLongGone(t *testing.T) {
	for _, reduced := range []string{`"access":"off"`, `"access":"granted","desktop":false`, `"access":"granted","desktop":true,"tools":[]`} {
		r := ready(t)
		state := `"type":"state","protocol":1,` + reduced
		r.fromAL(state)
		for i := range 120 {
			r.wait(15 * time.Second)
			r.want(len(r.raised), i+1)
			r.fromAL(state)
			r.end()
		}
		r.wait(time.Hour)
		r.want(len(r.raised), 120)

		r.do(bridge.Used)
		r.state("A", `"tools":`+tools)
		r.end()
		r.wait(time.Hour)
		r.want(len(r.raised), 121)
	}
}

func TestClosingAnswersBeforeItWithdrawsTheTools(t *testing.T) {
	r := ready(t)
	running, queued := r.call("read", `{}`), r.call("read", `{}`)
	r.watch = func(effect bridge.Effect) {
		if effect.Kind == bridge.Offer {
			r.wantAnswer(running, "PAGE_CLOSED")
			r.wantAnswer(queued, "PAGE_CLOSED")
		}
	}
	r.do(bridge.Closed)
	r.want(r.offers[1], "[]")
	r.wantAnswer(r.call("read", `{}`), "PAGE_CLOSED")
}

func TestPauseStopsEveryCallBeforeItsArgumentsAreRead(t *testing.T) {
	r := ready(t)
	running := r.call("read", `{}`)
	r.do(bridge.Paused)
	r.complete(`{}`)
	r.wantAnswer(running, "BLOCKED_BY_POLICY")
	r.wantAnswer(r.call("read", `{"x":1}`), "BLOCKED_BY_POLICY")
	r.do(bridge.Resumed)
	call := r.call("read", `{}`)
	r.complete(`{}`)
	r.wantAnswer(call, "OK")
}

func TestAFullQueueRefusesThatCallAlone(t *testing.T) {
	r := ready(t)
	for range 1 + 1_000 {
		r.call("read", `{}`)
	}
	r.wantAnswer(r.call("read", `{}`), "BUSY")
	for call := 1; call <= 1_001; call++ {
		r.complete(`{}`)
		r.wantAnswer(call, "OK")
	}
}

func TestTheRateIsLimitedForEachSecond(t *testing.T) {
	r := ready(t)
	for range 2_000 {
		call := r.call("read", `{}`)
		r.complete(`{}`)
		r.wantAnswer(call, "OK")
	}
	r.wantAnswer(r.call("read", `{}`), "BUSY")
	r.wait(time.Second)
	r.wantAnswer(r.call("read", `{}`), "")
}

func TestToolsPastTheLimitAreWithheld(t *testing.T) {
	r := ready(t)
	var many []string
	for i := range 101 {
		many = append(many, fmt.Sprintf(`{"name":"t%d","effect":"read"}`, i))
	}
	r.state("A", `"withheld":[{"name":"bad","reason":"x"}],"tools":[`+strings.Join(many, ",")+`]`)
	r.want(r.view.Get("[tools.#,withheld.#.name]"), `[100,["bad","t100"]]`)
	r.wantAnswer(r.call("t100", `{}`), "TOO_LARGE")
	r.wantAnswer(r.call("t99", `{}`), "")
}

func TestTheAddInsOwnHelloCountsAsTheFirst(t *testing.T) {
	r := newRig(t)
	r.do(bridge.Greeted)
	r.state("A", `"tools":`+tools)
	r.call("read", `{}`)
	r.wantRaised()
	r.do(bridge.TriggerEnded)
	r.wantRaised("call")

	lost := newRig(t)
	lost.do(bridge.Greeted)
	lost.do(bridge.TriggerEnded)
	lost.wait(bridge.ReplyGrace)
	lost.wantRaised("hello")
}

func TestAnUnansweredHelloIsTriedThreeTimes(t *testing.T) {
	r := newRig(t)
	r.wantAnswer(r.call("read", `{}`), "BUSY")
	for range 3 {
		r.want(r.view.Get("access"), "connecting")
		r.end()
		r.wait(time.Minute)
	}
	r.wantRaised("hello", "hello", "hello")
	r.want(r.view.Get("access"), "unreachable")
}

func TestWithoutAccessThereAreNoTools(t *testing.T) {
	for state, want := range map[string]string{
		`"protocol":1,"access":"noPermission"`:             "noPermission",
		`"protocol":2,"access":"granted","tools":` + tools: "outdated",
	} {
		r := ready(t)
		r.fromAL(`"type":"state","desktop":true,` + state)
		r.want(r.view.Get("[access,desktop]"), `["`+want+`",false]`)
		r.want(r.offers[1], "[]")
	}
}

func BenchmarkRead(b *testing.B) {
	for _, size := range []int{1_000, 39_000} {
		b.Run(fmt.Sprint(size, "B"), func(b *testing.B) {
			r := ready(b)
			result := `","result":{"ok":true,"data":[` + strings.Repeat(`{"no":"10000","amount":"1.50"},`, size/31) + `{}]}}`
			for b.Loop() {
				r.now = r.now.Add(time.Millisecond)
				effects := r.bridge.Handle(r.now, bridge.Event{Kind: bridge.BrowserCall, Ref: 1, Text: `{"tool":"read","arguments":{"n":1}}`})
				ref := effects[len(effects)-1].Ref
				r.bridge.Handle(r.now, bridge.Event{Kind: bridge.FromAL, Text: `{"type":"result","id":"` + fmt.Sprint(ref) + result})
				r.bridge.Handle(r.now, bridge.Event{Kind: bridge.TriggerEnded, Ref: ref})
			}
		})
	}
}
