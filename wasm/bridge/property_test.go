package bridge_test

import (
	"flag"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"bcwebmcp/wasm/bridge"
)

// TestMain makes the property test repeatable. Flags on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "500", "rapid.steps": "80", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// world surrounds the bridge with agents, a person and a Business Central that do anything in any order. Each call
// carries its number as the argument n and as its requestId, and AL echoes it.
type world struct {
	*rig
	asked           map[int]asked
	unwanted        map[int]bool // cancelled or paused
	approved        map[int]bool
	executed        map[int]bool
	answered        map[int]bool
	event           bridge.Effect // the latest to AL
	silentOnEvent   bool          // BC has neither replied to it nor called back
	repliedToEvent  bool
	replies         []string
	numbers         map[string]int    // of the calls, by the ids of their messages to AL
	actsUntil       map[int]time.Time // the deadline of a stamp or an open that AL has not turned down
	record          string
	covered, paused bool
}

type asked struct {
	at     time.Time
	record string
	link   bool
}

func TestEveryCallGetsItsOwnOneAnswerAndOnlyWantedWritesRun(t *testing.T) {
	executed := 0
	rapid.Check(t, func(t *rapid.T) {
		w := &world{rig: ready(t), record: "A", repliedToEvent: true, asked: map[int]asked{}}
		w.unwanted, w.approved, w.executed, w.answered = map[int]bool{}, map[int]bool{}, map[int]bool{}, map[int]bool{}
		w.numbers, w.actsUntil = map[string]int{}, map[int]time.Time{}
		w.watch = w.check
		w.send(bridge.LinkOpened, 1, "")
		t.Repeat(map[string]func(*rapid.T){
			"call": w.call, "cancel": w.cancel, "reply": w.reply, "repeat": w.repeat, "callback": w.callback,
			"serve": func(t *rapid.T) { w.reply(t); w.callback(t) },
			"cover": w.cover, "pause": w.pause, "move": w.move, "wait": w.wait, "attend": w.attend,
		})
		if rapid.Bool().Draw(t, "close") {
			w.do(bridge.Closed)
		} else {
			w.rig.wait(40 * time.Second)
		}
		w.want(len(w.answered), len(w.asked))
		executed += len(w.executed)
	})
	if executed < 100 {
		t.Errorf("only %d writes were executed, too few to show anything", executed)
	}
}

func (w *world) call(t *rapid.T) {
	n, link := len(w.asked)+1, rapid.Bool().Draw(t, "link")
	w.asked[n] = asked{w.now, w.record, link}
	request := fmt.Sprintf(`"tool":"read","arguments":{"n":%d}`, n)
	switch kind := rapid.SampledFrom([]string{"read", "write", "write", "write", "stamp", "open"}).Draw(t, "tool"); kind {
	case "stamp", "open":
		request = fmt.Sprintf(`"tool":%q,"arguments":{"n":%d}`, kind, n)
	case "write":
		request = fmt.Sprintf(`"tool":"write","arguments":{"n":%d,"requestId":"%d"}`, n, n)
	}
	if link {
		w.send(bridge.FromLink, 1, fmt.Sprintf(`{"type":"call","id":"%d",%s}`, n, request))
	} else {
		w.send(bridge.BrowserCall, n, "{"+request+"}")
	}
}

func (w *world) cancel(t *rapid.T) {
	n := len(w.asked) - rapid.IntRange(0, 5).Draw(t, "age")
	w.unwanted[n] = true
	if w.asked[n].link {
		w.send(bridge.FromLink, 1, fmt.Sprintf(`{"type":"cancel","id":"%d"}`, n))
	} else {
		w.rig.cancel(n)
	}
}

func (w *world) callNumber(message gjson.Result) int {
	if first := message.Get("of"); first.Exists() {
		return w.numbers[first.Str]
	}
	return int(message.Get("arguments.n").Int() + message.Get("requestId").Int())
}

func (w *world) reply(t *rapid.T) {
	if w.repliedToEvent {
		return
	}
	w.repliedToEvent, w.silentOnEvent = true, false
	in := gjson.Parse(w.event.Text)
	if in.Get("type").Str == "hello" {
		w.state(w.record, `"tools":`+tools)
		return
	}
	reply := fmt.Sprintf(`"type":"result","id":%s,"result":{"ok":true,"data":%d}`, in.Get("id").Raw, w.callNumber(in))
	if in.Get("tool").Str == "write" && rapid.IntRange(0, 3).Draw(t, "answer") < 3 {
		w.approved[w.callNumber(in)] = true
		reply = `"type":"approved","id":` + in.Get("id").Raw
	} else if in.Get("type").Str != "execute" && in.Get("deadline").Exists() && rapid.IntRange(0, 5).Draw(t, "late") == 5 {
		delete(w.actsUntil, w.callNumber(in))
		reply = `"type":"result","late":true,"id":` + in.Get("id").Raw + `,"result":{"ok":false,"error":{"code":"TIMEOUT","hint":"h"}}`
	} else if in.Get("tool").Str == "open" || in.Get("type").Str == "execute" && rapid.Bool().Draw(t, "opens") {
		reply += `,"opens":true`
	}
	w.replies = append(w.replies, reply)
	w.fromAL(reply)
}

func (w *world) repeat(t *rapid.T) {
	if len(w.replies) > 0 {
		w.fromAL(rapid.SampledFrom(w.replies).Draw(t, "old reply"))
		w.send(bridge.TriggerEnded, w.event.Ref-1, "")
	}
}

func (w *world) callback(*rapid.T) {
	w.silentOnEvent = false
	w.send(bridge.TriggerEnded, w.event.Ref, "")
}

func (w *world) cover(t *rapid.T) {
	if w.covered = rapid.IntRange(0, 2).Draw(t, "cover") == 2; w.covered {
		w.do(bridge.Covered)
	} else {
		w.do(bridge.Uncovered)
	}
}

func (w *world) attend(t *rapid.T) {
	w.do(rapid.SampledFrom([]bridge.EventKind{bridge.DialogSeen, bridge.Arrived, bridge.Hidden, bridge.Shown}).Draw(t, "news"))
}

func (w *world) pause(t *rapid.T) {
	if w.paused = rapid.IntRange(0, 4).Draw(t, "pause") == 4; !w.paused {
		w.do(bridge.Resumed)
		return
	}
	for n := range w.asked {
		w.unwanted[n] = true
	}
	w.do(bridge.Paused)
}

func (w *world) move(*rapid.T) {
	w.record += "+"
	if gjson.Get(w.event.Text, "type").Str == "hello" {
		w.silentOnEvent = false // any state answers a hello
	}
	w.moveTo(w.record)
}

func (w *world) wait(t *rapid.T) {
	w.rig.wait(time.Duration(rapid.SampledFrom([]int{0, 1, 3, 6, 31, 41, 301}).Draw(t, "seconds")) * time.Second)
}

func (w *world) check(effect bridge.Effect) {
	switch out := gjson.Parse(effect.Text); {
	case effect.Kind == bridge.ToAL:
		w.checkEvent(out)
		w.event, w.silentOnEvent, w.repliedToEvent = effect, true, false
	case effect.Kind == bridge.BrowserAnswer:
		w.checkAnswer(effect.Ref, false, out)
	case effect.Kind == bridge.ToLink && out.Get("type").Str == "result":
		w.checkAnswer(int(out.Get("id").Int()), true, out.Get("result"))
	}
}

func (w *world) checkEvent(out gjson.Result) {
	n, kind := w.callNumber(out), out.Get("type").Str
	works := kind == "call" || kind == "execute"
	w.numbers[out.Get("id").Str] = n
	if kind == "open" || out.Get("tool").Str == "stamp" {
		w.actsUntil[n] = time.UnixMilli(out.Get("deadline").Int()).Add(-time.Hour)
	}
	switch {
	case w.silentOnEvent:
		w.t.Fatalf("%s while %s is in flight", out, w.event.Text)
	case w.covered:
		w.t.Fatalf("%s while covered", out)
	case (works || kind == "open" && !w.executed[n]) && (w.paused || w.unwanted[n]):
		w.t.Fatalf("%s is not wanted", out)
	case works && out.Get("shown").Str != w.asked[n].record:
		w.t.Fatalf("%s was asked of %s", out, w.asked[n].record)
	case kind == "execute" && (!w.approved[n] || w.executed[n] || w.now.Sub(w.asked[n].at) > 5*time.Minute):
		w.t.Fatalf("%s is unapproved, repeated or too old", out)
	case kind == "execute":
		w.executed[n] = true
	}
}

func (w *world) checkAnswer(n int, link bool, answer gjson.Result) {
	code := answer.Get("error.code").Str
	mayHaveWritten := code == "" || code == "PENDING" || code == "OUTCOME_UNKNOWN"
	switch id := answer.Get("error.requestId"); {
	case w.answered[n] || link != w.asked[n].link:
		w.t.Fatalf("call %d is answered twice or on the wrong channel: %s", n, answer)
	case code == "" && answer.Get("data").Int() != int64(n), id.Exists() && id.Str != strconv.Itoa(n):
		w.t.Fatalf("call %d got another's answer: %s", n, answer)
	case code != "" && answer.Get("error.hint").Str == "":
		w.t.Fatalf("no hint: %s", answer)
	case w.executed[n] && !mayHaveWritten:
		w.t.Fatalf("call %d was executed, but answered %s", n, answer)
	case w.now.Before(w.actsUntil[n]) && !mayHaveWritten:
		w.t.Fatalf("call %d may still take effect, but is answered %s", n, answer)
	case w.now.Sub(w.asked[n].at) > 40*time.Second:
		w.t.Fatalf("call %d waited too long for %s", n, answer)
	}
	w.answered[n] = true
	// After a definite answer, the call must never run.
	w.unwanted[n] = w.unwanted[n] || code != "PENDING"
}

// FuzzMessages gives any text to a bridge with a call in flight. The rig checks that all it says is JSON.
func FuzzMessages(f *testing.F) {
	for _, text := range []string{
		`{"type":"state","protocol":1,"access":"granted","desktop":true,"context":{"record":"A"},"tools":` + tools + `}`,
		`{"type":"result","id":"3","now":"5","result":{"ok":true,"data":{"rows":[{"a":1}]}},"list":{"name":"rows","cursors":["c"]}}`,
		`{"type":"approved","id":"3"}`,
		`{"type":"call","id":"1","client":"c","tool":"write","arguments":"{\"n\":\"1\"}"}`,
		`{"type":"call","id":"1","tool":"read","arguments":{"n":`,
		`{"type":"cancel","id":"1"}`,
		`{"type":"clients","names":["a",1,null]}`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := linked(t)
		r.call("read", `{"fields":["a"]}`)
		r.send(bridge.FromAL, 0, text)
		r.send(bridge.FromLink, 1, text)
		r.send(bridge.BrowserCall, 2, text)
		r.end()
		r.do(bridge.Paused)
		r.wait(time.Minute)
		r.want(len(r.answers), 2)
	})
}
