package simulation

import (
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/pages"
	"bcwebmcp/wasm/bridge"
)

const (
	plainPage     = 50100
	workspacePage = 77110
	editorPage    = 13
	// longestAbsence is how long a person may leave a dialog open, or a tab may sleep.
	longestAbsence = bridge.ApprovalLifetime + time.Minute
)

// A tab is one session of Business Central, and the person at it.
type tab struct {
	*world
	home    int // the page that it signs in on
	reaches []*gatewayProcess
	session *sandbox.Client
	frames  []*frame // of the open pages that have the FactBox, bottom first
	// The last dialog and page that the person has seen appear.
	dialog, page        int
	wakesAt, staysUntil time.Time
	paused, hidden      bool
}

func openTab(w *world, home int, reaches []*gatewayProcess) *tab {
	t := &tab{world: w, home: home, reaches: reaches}
	t.signIn()
	return t
}

func (t *tab) signIn() {
	var err error
	t.session, err = t.bc.Open(sandbox.Link{Page: t.home})
	t.must(err)
	first := t.session.Screen().Top()
	t.dialog, t.page, t.frames = 0, first.ID, []*frame{startFrame(t, first)}
}

func (t *tab) reload() {
	t.count("person: reloads")
	if dialog := t.session.Screen().Dialog; dialog != nil {
		t.lost(dialog.Text)
	}
	for _, f := range t.frames {
		f.close()
	}
	t.session.SignOut()
	t.signIn()
}

func (t *tab) sleep() {
	t.count("fault: tab sleeps")
	t.wakesAt = latest(t.wakesAt, time.Now().Add(t.absence()))
}

// absence is mostly long enough to pass a call's deadlines, and now and then an approval's too.
func (t *tab) absence() time.Duration {
	if t.chance(0.1) {
		return t.between(bridge.ApprovalLifetime-time.Minute, longestAbsence)
	}
	return t.between(time.Second, longestDelay)
}

func (t *tab) asleep() bool { return !time.Now().After(t.wakesAt) }

func (t *tab) top() *frame { return t.frames[len(t.frames)-1] }

func (t *tab) isOpen(r record) bool {
	return slices.ContainsFunc(t.session.Screen().Views, func(view *pages.View) bool { return customerOn(view) == r }) ||
		slices.ContainsFunc(t.frames, func(f *frame) bool { return f.deferred == r })
}

func (t *tab) actAsPerson() {
	switch roll := t.rand.IntN(20); {
	case t.asleep():
	case roll == 0 || roll < 10 && t.stuck():
		t.reload()
	case roll == 1:
		t.pause(true)
		t.after(t.upTo(10*time.Second), func() { t.pause(false) })
	case roll < 4:
		t.count("person: another user edits the record")
		t.books.touch(customerOf(t.top().shown.Get("context")))
	case t.session.Screen().Dialog != nil || t.hidden:
	case roll == 19:
		t.count("person: leaves the tab")
		t.hide(true)
		t.after(t.upTo(longestDelay), func() { t.hide(false) })
	case roll < 8:
		t.cover(pick(t.clock, []int{sandbox.CustomerCard, plainPage}), 0)
	case roll < 16:
		t.move()
	default:
		t.top().tell(bridge.Used, 0, "")
	}
}

// interfere is what the person does at the worst moment, just as a call is made or a dialog is answered.
func (t *tab) interfere() {
	if !t.calm && t.chance(0.08) {
		t.after(t.upTo(60*time.Millisecond), t.actAsPerson)
	}
}

// overtake is the person opening a page just as an event that acts is raised, and staying on it.
func (t *tab) overtake() {
	if t.calm || !t.chance(t.options.Focus.risk(OvertakenByPage, 0.02)) {
		return
	}
	t.after(0, func() {
		if !t.asleep() && !t.hidden && t.session.Screen().Dialog == nil {
			t.cover(plainPage, t.between(bridge.CallTimeout, longestDelay))
		}
	})
}

// stuck reports whether the bridge waits for an event that Business Central never took and never refused. It cannot
// tell that from a long posting, so only a reload helps.
func (t *tab) stuck() bool {
	return slices.ContainsFunc(t.frames, func(f *frame) bool {
		return f.unheard != 0 && len(f.raised) == 0 && time.Since(latest(f.toAL.last, f.fromAL.last)) > bridge.ReplyGrace
	})
}

func (t *tab) move() {
	if t.session.Screen().Top().PageID != sandbox.CustomerCard {
		return
	}
	t.count("person: moves to another record")
	t.did(pick(t.clock, []func() error{t.session.Next, t.session.Previous})())
}

func (t *tab) pause(paused bool) {
	t.paused = paused
	kind := bridge.Resumed
	if paused {
		t.count("person: pauses all tools")
		kind = bridge.Paused
	}
	for _, f := range t.frames {
		f.tell(kind, 0, "")
	}
}

func (t *tab) hide(hidden bool) {
	t.hidden = hidden
	kind := bridge.Shown
	if hidden {
		kind = bridge.Hidden
	}
	for _, f := range t.frames {
		f.tell(kind, 0, "")
	}
}

// cover opens a page, which the person keeps open for at least so long.
func (t *tab) cover(page int, stay time.Duration) {
	if len(t.session.Screen().Views) > 1 {
		return
	}
	t.count("person: covers the page")
	t.must(t.session.OpenPage(sandbox.Link{Page: page}))
	t.staysUntil = time.Now().Add(stay)
	t.did(nil)
}

func (t *tab) uncoverLater(session *sandbox.Client, wait time.Duration) {
	t.after(wait, func() {
		switch {
		case t.session != session:
		case t.asleep() || session.Screen().Dialog != nil || time.Now().Before(t.staysUntil):
			t.uncoverLater(session, time.Second)
		default:
			if t.top().view.ID == session.Screen().Top().ID {
				t.top().close()
				t.frames = t.frames[:len(t.frames)-1]
			}
			if len(t.top().raised) > 0 {
				t.count("fault: held events replayed")
			}
			t.did(t.leave(session.Screen().Top()))
		}
	})
}

// leave closes the top page. In the editor, the person may send the e-mail instead.
func (t *tab) leave(top *pages.View) error {
	if top.PageID != editorPage || t.chance(0.5) {
		return t.session.Close()
	}
	subject, err := t.session.Field("SubjectField")
	t.must(err)
	t.pressedSend(subject)
	return t.session.Action("Send")
}

// tidy is the person's last act.
func (t *tab) tidy() {
	if t.stuck() || t.frames[0].shown.Get("access").Str == "unreachable" {
		t.reload()
	}
}

// did follows anything that the session was asked to do, and passes on what came of it.
func (t *tab) did(err error) {
	if err != nil {
		t.violate(NoErrorEscapes, "the person saw the error %q", err)
	}
	t.books.inspect(t.isOpen)
	for _, call := range t.session.Received() {
		if i := slices.IndexFunc(t.frames, func(f *frame) bool { return f.part == call.View }); i >= 0 {
			f, message := t.frames[i], call.Args[0].(string)
			t.saidByAL(message, f.loaded)
			f.noteDeferred(gjson.Parse(message))
			f.fromAL.send(message, func() { f.tell(bridge.FromAL, 0, message) })
			f.endEvent(int(gjson.Get(message, "id").Int()))
		}
	}
	screen := t.session.Screen()
	for _, f := range t.frames {
		covered := screen.Dialog != nil || screen.Top().ID != f.view.ID
		if !covered {
			for len(f.raised) > 0 {
				f.endEvent(f.raised[0])
			}
		}
		f.setCovered(covered)
	}
	if screen.Top().ID > t.page {
		t.page = screen.Top().ID
		if screen.Top().PageID == sandbox.CustomerCard {
			t.frames = append(t.frames, startFrame(t, screen.Top()))
		}
		t.uncoverLater(t.session, t.upTo(longestDelay))
	}
	if screen.Dialog != nil && screen.Dialog.ID != t.dialog {
		t.dialog = screen.Dialog.ID
		t.consider(screen.Dialog)
	}
}

// consider answers a dialog, sooner or later.
func (t *tab) consider(dialog *pages.Dialog) {
	session, wait, yes := t.session, t.between(100*time.Millisecond, 1500*time.Millisecond), t.chance(0.8)
	if dialog.Kind == "message" {
		t.count("person: is told that a yes changed nothing")
	} else {
		t.asked(dialog.Text, customerOn(session.Screen().Top()))
		if !t.calm && t.chance(t.options.Focus.risk(ConfinedUnderDialog, 0.05)) {
			t.count("fault: agents are confined under a dialog")
			t.after(t.upTo(wait), t.confineAWhile)
		}
	}
	if !t.calm && t.chance(0.06) {
		t.after(t.upTo(wait), func() {
			if t.session == session && !t.asleep() {
				t.reload()
			}
		})
	}
	if !t.calm && t.chance(0.04) {
		t.count("person: leaves a dialog open")
		wait = t.absence()
	}
	t.after(wait, func() {
		if t.session != session {
			return
		}
		if dialog.Kind != "message" {
			t.decided(dialog.Text, yes)
		}
		t.did(session.Answer(yes))
		t.interfere()
	})
}
