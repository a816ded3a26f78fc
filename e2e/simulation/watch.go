package simulation

import (
	"cmp"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/bridge"
)

// A watch stands at one bridge's door for the judge, and keeps its own account of which calls are still wanted.
type watch struct {
	*judge
	page       string
	deliveries map[address]*delivery
	goneLinks  map[int]bool
	coveredAt  time.Time // zero while the page is on top
}

// An address is a browser agent's call, or an id on a link.
type address struct {
	ref int
	id  string
}

// A delivery is a call as it reached a bridge under one address.
type delivery struct {
	call *call
	// shown is the record that the page showed, for each time that the call came.
	shown     []string
	answers   int
	cancelled bool
	covered   bool // the bridge has answered PAGE_COVERED
	linkGone  bool
}

func (d *delivery) owed() bool { return d.answers < len(d.shown) && !d.linkGone }

func (j *judge) newWatch(page string) *watch {
	return &watch{judge: j, page: page, deliveries: map[address]*delivery{}, goneLinks: map[int]bool{}}
}

func (w *watch) event(event bridge.Event, shown string) {
	message := gjson.Parse(event.Text)
	at := address{event.Ref, message.Get("id").Str}
	fromLink := func(kind string) bool { return event.Kind == bridge.FromLink && message.Get("type").Str == kind }
	switch {
	case event.Kind == bridge.FromLink && w.goneLinks[event.Ref]: // Nobody is left to answer.
	case event.Kind == bridge.BrowserCall || fromLink("call"):
		d := w.deliveries[at]
		if d == nil {
			c := w.calls[message.Get("client").Str]
			d = &delivery{call: c}
			w.deliveries[at], c.deliveries = d, append(c.deliveries, d)
			w.delivered(c, w.page)
		}
		d.shown, d.cancelled = append(d.shown, shown), false
	case event.Kind == bridge.BrowserCancel || fromLink("cancel"):
		if d := w.deliveries[at]; d != nil {
			d.cancelled = true
		}
	case event.Kind == bridge.Covered:
		w.coveredAt = time.Now()
	case event.Kind == bridge.Uncovered:
		w.coveredAt = time.Time{}
	case event.Kind == bridge.Paused:
		for _, d := range w.deliveries {
			d.cancelled = true
		}
	case event.Kind == bridge.LinkClosed:
		w.goneLinks[event.Ref] = true
		for at, d := range w.deliveries {
			if at.id != "" && at.ref == event.Ref {
				d.linkGone, d.cancelled = true, d.cancelled || d.answers == 0
			}
		}
	}
}

func (w *watch) effect(effect bridge.Effect) {
	message := gjson.Parse(effect.Text)
	switch kind := message.Get("type").Str; {
	case effect.Kind == bridge.BrowserAnswer || effect.Kind == bridge.ToLink && kind == "result":
		d := w.deliveries[address{effect.Ref, message.Get("id").Str}]
		if d == nil || !d.owed() {
			w.violate(AnsweredOnce, "the bridge owes no answer, and gives %s", effect.Text)
			return
		}
		d.answers++
		code := cmp.Or(message.Get("error.code").Str, message.Get("result.error.code").Str)
		d.covered = code == "PAGE_COVERED"
		if code == "PENDING" && !d.call.intent.asked && !w.coveredAt.IsZero() && time.Since(w.coveredAt) > bridge.CallTimeout {
			w.violate(RealDialog, "%s is said to be pending under a cover that is not its dialog", d.call.name)
		}
	case effect.Kind == bridge.ToAL && kind == "execute":
		c := w.calls[message.Get("client").Str]
		wanted := slices.ContainsFunc(c.deliveries, func(d *delivery) bool { return !d.cancelled })
		c.intent.executes = append(c.intent.executes, execute{c, time.Now(), wanted})
	case effect.Kind == bridge.ToAL && kind == "withdraw":
		w.count("approvals withdrawn")
	}
}
