package simulation

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox/al/pages"
	"bcwebmcp/wasm/bridge"
)

// A frame is one start of the add-in: a real bridge, and what addin/src does around it.
type frame struct {
	*world
	tab    *tab
	view   *pages.View
	part   int // the id of the FactBox's view
	id     string
	loaded time.Time
	bridge *bridge.Bridge
	handle Handler
	watch  *watch

	toAL, fromAL *pipe
	raised       []int // events that Business Central has taken and not reported as ended
	// unheard is the event of which the bridge has heard nothing yet, or 0.
	unheard int
	links   map[int]func(string)
	lines   []*line
	shown   gjson.Result // the last Show effect
	// deferred is the customer that a tool has opened in a hidden tab, for whose card this page stands in.
	deferred record
	ticks    int
	covered  bool
	linked   bool
	arrived  bool
	closed   bool
}

func startFrame(t *tab, view *pages.View) *frame {
	w := t.world
	part, _ := view.Find(func(control *pages.Control) bool { return control.AddIn != nil })
	f := &frame{
		world: w, tab: t, view: view, part: part.ID, id: fmt.Sprint("p", w.nextRef()), links: map[int]func(string){},
		loaded: time.Now(),
	}
	f.bridge, f.watch = bridge.New(bridge.Options{Name: f.id}), w.newWatch(f.id)
	f.toAL, f.fromAL = &pipe{w: w, hop: "bridge to AL"}, &pipe{w: w, hop: "AL to bridge"}
	if f.handle = f.bridge.Handle; w.options.Tamper != nil {
		f.handle = w.options.Tamper(f.handle)
	}
	f.tellOrphans()
	f.tell(bridge.Tick, 0, "")
	if t.paused {
		f.tell(bridge.Paused, 0, "")
	}
	if t.hidden {
		f.tell(bridge.Hidden, 0, "")
	}
	return f
}

func (f *frame) tellOrphans() {
	if len(f.orphans) > 0 {
		f.tell(bridge.Orphans, 0, "["+strings.Join(f.orphans, ",")+"]")
	}
}

// announce tells the frames below, once, that this one offers its tools.
func (f *frame) announce() {
	if f.arrived || f.shown.Get("tools.#").Int() == 0 {
		return
	}
	f.arrived = true
	for _, other := range f.tab.frames {
		if other != f {
			other.tell(bridge.Arrived, 0, "")
		}
	}
}

func (f *frame) noteDeferred(fromAL gjson.Result) {
	if fromAL.Get("type").Str != "state" {
		return
	}
	if f.deferred = (record{}); fromAL.Get("deferred").Bool() {
		f.deferred = customerOf(fromAL.Get("context"))
	}
}

// awake runs work in the tab: at once, or when it wakes.
func (f *frame) awake(work func()) {
	if time.Now().After(f.tab.wakesAt) {
		work()
		return
	}
	f.at(f.tab.wakesAt.Add(1), func() { f.awake(work) })
}

func (f *frame) tell(kind bridge.EventKind, ref int, text string) {
	f.awake(func() {
		if f.closed && kind != bridge.BrowserCall {
			return
		}
		event := bridge.Event{Kind: kind, Ref: ref, Text: text}
		if kind != bridge.Tick && kind != bridge.FromAL && kind != bridge.FromLink {
			f.trace(f.id, fmt.Sprint(event))
		}
		f.watch.event(event, f.shown.Get("context.record").Str)
		for _, effect := range f.handle(time.Now(), event) {
			f.watch.effect(effect)
			f.carryOut(effect)
		}
		f.ticks++
		if wait, due := f.bridge.NextTick(); due {
			tick := f.ticks
			f.after(wait, func() {
				if tick == f.ticks {
					f.tell(bridge.Tick, 0, "")
				}
			})
		}
	})
}

func (f *frame) carryOut(effect bridge.Effect) {
	switch effect.Kind {
	case bridge.ToAL:
		f.raise(effect.Ref, effect.Text)
	case bridge.ToLink:
		f.links[effect.Ref](effect.Text)
	case bridge.BrowserAnswer:
		f.answered(f.calls[callName(effect.Ref)], effect.Text)
	case bridge.Show:
		if f.shown = gjson.Parse(effect.Text); !f.linked && f.shown.Get("desktop").Bool() {
			f.linked = true
			for _, g := range f.tab.reaches {
				f.link(g)
			}
		}
		f.announce()
	case bridge.Orphan:
		f.orphans = append(f.orphans, effect.Text)
		for _, t := range f.tabs {
			if t != f.tab {
				t.top().tellOrphans()
			}
		}
	case bridge.Offer, bridge.Log:
	}
}

func (f *frame) raise(ref int, message string) {
	f.unheard = ref
	if gjson.Get(message, "announce").Bool() || gjson.Get(message, "type").Str == "open" {
		f.tab.overtake()
	}
	sent := f.toAL.send(message, func() {
		f.count("events that reached Business Central")
		f.raised = append(f.raised, ref)
		f.tab.did(f.tab.session.RaiseOn(f.view, "OnMessage", message))
	})
	if !sent && f.chance(0.9) {
		f.callBack(ref) // the error callback
	}
}

func (f *frame) endEvent(ref int) {
	if i := slices.Index(f.raised, ref); i >= 0 {
		f.raised = slices.Delete(f.raised, i, i+1)
		f.callBack(ref)
	}
}

func (f *frame) callBack(ref int) {
	f.fromAL.send(fmt.Sprint("callback ", ref), func() {
		if f.unheard == ref {
			f.unheard = 0
		}
		f.tell(bridge.TriggerEnded, ref, "")
	})
}

func (f *frame) setCovered(covered bool) {
	if f.covered == covered {
		return
	}
	f.covered = covered
	f.fromAL.sendSafely(func() {
		if covered {
			f.tell(bridge.Covered, 0, "")
			return
		}
		f.tell(bridge.Uncovered, 0, "")
		f.tell(bridge.Used, 0, "")
	})
}

// link keeps the page linked to a gateway for as long as it is open.
func (f *frame) link(g *gatewayProcess) {
	g.whenUp(func() {
		if f.closed {
			return
		}
		l, ref := newLine(f.world, "page", g), f.nextRef()
		gatewayEnd, err := g.OpenPage("https://bc.test", func(message []byte) {
			text := string(message)
			// A client that goes has its calls cancelled in the order of their ids, which the scheduler chose.
			f.handOver(fmt.Sprint(ref, " ", gjson.Get(text, "id").Str), func() {
				l.carry(l.down, text, func() { f.receive(ref, text) })
			})
		})
		f.must(err)
		send := func(message string) { l.carry(l.up, message, func() { gatewayEnd.Receive([]byte(message)) }) }
		l.ends = []func(){gatewayEnd.Close, func() {
			f.tell(bridge.LinkClosed, ref, "")
			f.link(g)
		}}
		f.links[ref], f.lines = send, append(f.lines, l)
		send(fmt.Sprintf(`{"type":"open","id":%q,"usedAt":%d}`, f.id, time.Now().UnixMilli()))
		f.tell(bridge.LinkOpened, ref, "")
	})
}

func (f *frame) receive(link int, message string) {
	if message != `{"type":"ping"}` {
		f.tell(bridge.FromLink, link, message)
		return
	}
	f.awake(func() { f.links[link](`{"type":"pong"}`) })
}

// close is pagehide: the last answers go out before the links end.
func (f *frame) close() {
	f.tell(bridge.Closed, 0, "")
	f.closed, f.toAL.dead = true, true
	for _, l := range f.lines {
		l.up.sendSafely(l.cut)
	}
}
