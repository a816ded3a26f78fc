package bridge_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/bridge"
)

const tools = `[
	{"name":"read","title":"Read","effect":"read","inputSchema":{"type":"object","properties":{
		"n":{"type":"integer"},"fields":{"type":"array","items":{"type":"string"}}}}},
	{"name":"write","title":"Write","effect":"write","inputSchema":{"type":"object","properties":{
		"n":{"type":"integer"},"requestId":{"type":"string"},"dryRun":{"type":"boolean"}}}},
	{"name":"stamp","title":"Stamp","effect":"stamp","inputSchema":{"type":"object","properties":{"n":{"type":"integer"}}}},
	{"name":"open","title":"Open","effect":"read","opensPage":true,"inputSchema":{"type":"object","properties":{"n":{"type":"integer"}}}},
	{"name":"bc_get_request","title":"Request","effect":"read","inputSchema":{"type":"object","properties":{
		"requestId":{"type":"string"}}}}]`

type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// rig plays the add-in and keeps what the bridge has said. Its clock is virtual, and the server's is an hour ahead.
type rig struct {
	t       tester
	bridge  *bridge.Bridge
	now     time.Time
	calls   int
	raised  []bridge.Effect
	answers map[int]gjson.Result
	linked  map[int][]gjson.Result
	offers  []string
	view    gjson.Result
	log     map[int]string
	orphans []string
	watch   func(bridge.Effect)
}

func newRig(t tester) *rig {
	ids := 0
	r := &rig{t: t, now: time.UnixMilli(1_800_000_000_000), watch: func(bridge.Effect) {}}
	r.answers, r.linked, r.log = map[int]gjson.Result{}, map[int][]gjson.Result{}, map[int]string{}
	r.bridge = bridge.New(bridge.Options{Name: "this", NewRequestID: func() string { ids++; return "made-" + strconv.Itoa(ids) }})
	return r
}

// ready returns a rig whose page shows record A and offers the tools.
func ready(t tester) *rig {
	r := newRig(t)
	r.do(bridge.Tick)
	r.state("A", `"tools":`+tools)
	r.end()
	r.raised = nil
	return r
}

func (r *rig) do(kind bridge.EventKind) { r.send(kind, 0, "") }

func (r *rig) send(kind bridge.EventKind, ref int, text string) {
	r.t.Helper()
	for _, effect := range r.bridge.Handle(r.now, bridge.Event{Kind: kind, Ref: ref, Text: text}) {
		if !json.Valid([]byte(effect.Text)) {
			r.t.Fatalf("not JSON: %v", effect)
		}
		r.watch(effect)
		switch parsed := gjson.Parse(effect.Text); effect.Kind {
		case bridge.ToAL:
			r.raised = append(r.raised, effect)
		case bridge.BrowserAnswer:
			if first, answered := r.answers[effect.Ref]; answered {
				r.t.Fatalf("call %d was answered %s and then %s", effect.Ref, first, parsed)
			}
			r.answers[effect.Ref] = parsed
		case bridge.ToLink:
			r.linked[effect.Ref] = append(r.linked[effect.Ref], parsed)
		case bridge.Offer:
			r.offers = append(r.offers, parsed.Get("#.name").Raw)
		case bridge.Show:
			r.view = parsed
		case bridge.Orphan:
			r.orphans = append(r.orphans, parsed.Str)
		case bridge.Log:
			r.log[effect.Ref] = parsed.Get("outcome").Str
		}
	}
}

// wait lets time pass, ticking only when the bridge has asked for it.
func (r *rig) wait(d time.Duration) {
	r.do(bridge.Tick)
	for next, due := r.bridge.NextTick(); due && next <= d; next, due = r.bridge.NextTick() {
		r.now, d = r.now.Add(next), d-next
		r.do(bridge.Tick)
	}
	r.now = r.now.Add(d)
}

func (r *rig) serverNow() int64 { return r.now.Add(time.Hour).UnixMilli() }

func (r *rig) fromAL(properties string) {
	r.send(bridge.FromAL, 0, fmt.Sprintf(`{%s,"now":"%d"}`, properties, r.serverNow()))
}

func (r *rig) state(record, more string) {
	r.fromAL(`"type":"state","protocol":1,"access":"granted","desktop":true,"environment":{"name":"Test"},` +
		`"context":{"company":"Demo","page":"Card","record":"` + record + `","recordName":"Record ` + record + `"},` + more)
}

func (r *rig) moveTo(record string) { r.state(record, `"version":"1"`) }

func (r *rig) call(tool, arguments string) int {
	r.calls++
	r.send(bridge.BrowserCall, r.calls, `{"tool":"`+tool+`","arguments":`+arguments+`}`)
	return r.calls
}

func (r *rig) cancel(call int) { r.send(bridge.BrowserCancel, call, "") }

// last is the latest message to AL.
func (r *rig) last() gjson.Result { return gjson.Parse(r.raised[len(r.raised)-1].Text) }

func (r *rig) end() { r.send(bridge.TriggerEnded, r.raised[len(r.raised)-1].Ref, "") }

func (r *rig) reply(data string) {
	r.fromAL(`"type":"result","id":` + r.last().Get("id").Raw + `,"result":{"ok":true,"data":` + data + `}`)
}

func (r *rig) complete(data string) {
	r.reply(data)
	r.end()
}

// approve is a yes in the order that asks most of the bridge: the dialog is the last to go.
func (r *rig) approve() {
	r.fromAL(`"type":"approved","id":` + r.last().Get("id").Raw)
	r.end()
	r.do(bridge.Uncovered)
}

// ask starts a write and opens its dialog.
func (r *rig) ask() int {
	call := r.call("write", `{"requestId":"r1","n":1}`)
	r.showDialog()
	return call
}

func (r *rig) showDialog() {
	r.do(bridge.Covered)
	r.send(bridge.FromAL, 0, `{"type":"started"}`)
}

// late is AL's answer to a message that it got after its deadline.
func (r *rig) late() {
	r.fromAL(`"type":"result","id":` + r.last().Get("id").Raw + `,"late":true,"result":{"ok":false,"error":{"code":"TIMEOUT","hint":"h"}}`)
	r.end()
}

func (r *rig) want(got, want any) {
	r.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.t.Fatalf("got %v, want %v", got, want)
	}
}

// wantAnswer takes an error code, "OK", or "" for a call that is still waiting.
func (r *rig) wantAnswer(call int, want string) {
	r.t.Helper()
	answer := r.answers[call]
	got := answer.Get("error.code").Str
	if answer.Get("ok").Bool() {
		got = "OK"
	}
	if got != want || answer.Get("error").Exists() && answer.Get("error.hint").Str == "" {
		r.t.Fatalf("call %d: got %s, want %q", call, answer, want)
	}
}

func (r *rig) wantRaised(types ...string) {
	r.t.Helper()
	var got []string
	for _, effect := range r.raised {
		got = append(got, gjson.Get(effect.Text, "type").Str)
	}
	r.want(got, types)
}
