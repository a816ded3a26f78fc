package pages

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/interp"
)

// maxHeldEvents bounds the add-in events that wait for their page. Later ones fail at once.
const maxHeldEvents = 10_000

// A Session shows pages to one person. Its functions are called on the goroutine of Run.
type Session struct {
	// AL is the person's session, which must not be used elsewhere.
	AL       *interp.Session
	Commands <-chan Command
	Send     func(Update)
	// CallbackFirst reports the end of an add-in's event before the calls that AL made during it.
	CallbackFirst bool
	// Unattended leaves AL with no person to ask.
	Unattended bool
	// Held returns nil, or else a channel until whose closing all add-in events wait.
	Held func() <-chan struct{}
	// Resume is called before each command is carried out. It may change AL's user.
	Resume func(Command)

	runtime    *runtime
	ctx        context.Context
	directory  []Listed
	stack      []*page
	views      map[*page]*View // as last drawn
	dialogs    []*dialog       // the first is shown
	lastDialog int
	held       []Command
	effects    []Effect
	ack        int
	sent       *Screen
}

// Run carries out start and then the commands that arrive, until ctx ends.
func (s *Session) Run(ctx context.Context, start ...Command) {
	s.ctx, s.views, s.runtime = ctx, map[*page]*View{}, newRuntime(s.AL, s)
	if s.AL.Context = ctx; !s.Unattended {
		s.AL.UI = person{s}
	}
	s.listPages()
	for _, command := range start {
		s.carryOut(command)
	}
	s.serve(func() bool { return false })
}

func (s *Session) listPages() {
	for id, def := range s.AL.Machine.Program.Pages {
		if category := def.Properties.TextOr("UsageCategory", "None"); category != "None" && s.runtime.offers(def) {
			s.directory = append(s.directory, Listed{id, s.AL.Locale.Translate(def.Caption()), category})
		}
	}
	slices.SortFunc(s.directory, func(a, b Listed) int { return cmp.Or(strings.Compare(a.Caption, b.Caption), a.ID-b.ID) })
}

// serve carries out commands until done, and reports false if the session ends first.
// AL that waits for a dialog or a modal page calls it again, from within a command.
func (s *Session) serve(done func() bool) bool {
	for !done() {
		if s.ctx.Err() != nil {
			return false
		}
		released := s.Held()
		ready := func(c Command) bool { return s.uncovered(c) && (c.Type != Raise || released == nil) }
		if i := slices.IndexFunc(s.held, ready); i >= 0 {
			command := s.held[i]
			s.held = slices.Delete(s.held, i, i+1)
			s.carryOut(command)
			continue
		}
		s.flush()
		select {
		case command := <-s.Commands:
			s.ack = command.Seq
			s.take(command)
		case <-released:
		case <-s.ctx.Done():
		}
	}
	return true
}

// take queues what must not be lost under a cover. That includes a field's text, which a dialog
// sends by taking the focus.
func (s *Session) take(command Command) {
	switch {
	case command.Type == Raise && len(s.held) >= maxHeldEvents:
		s.emit(Effect{Type: EventDone, Seq: command.Seq, Failed: true})
	case command.Type == Raise || command.Type == Load || command.Type == Set:
		s.held = append(s.held, command)
	case len(s.dialogs) > 0:
		s.answer(command)
	default:
		s.carryOut(command)
	}
}

// uncovered reports whether a command's page is on top with no dialog over it, or has closed.
func (s *Session) uncovered(command Command) bool {
	p := s.find(command.View)
	return p == nil || len(s.dialogs) == 0 && p.root() == s.top()
}

func (s *Session) top() *page {
	if len(s.stack) == 0 {
		return nil
	}
	return s.stack[len(s.stack)-1]
}

// find returns the open page or part with that id, or nil.
func (s *Session) find(id int) *page {
	for _, root := range s.stack {
		for _, p := range root.withParts() {
			if p.id == id {
				return p
			}
		}
	}
	return nil
}

// settle brings the pages up to date and draws them.
func (s *Session) settle() {
	for settled := []*page(nil); !slices.Equal(settled, s.active()); {
		settled = slices.Clone(s.active())
		for _, p := range settled {
			s.attempt(p.settle)
			if !p.closed {
				s.attempt(func() { p.read(func() { s.views[p] = p.draw() }) })
			}
			if p.closed {
				s.remove(p)
				if p.modal {
					return
				}
			}
		}
	}
}

// active returns the pages from the last modal one up. Those below are still running the code that opened it.
func (s *Session) active() []*page {
	for i, p := range slices.Backward(s.stack) {
		if p.modal {
			return s.stack[i:]
		}
	}
	return s.stack
}

func (s *Session) remove(p *page) {
	i := slices.Index(s.stack, p)
	if i < 0 {
		return
	}
	s.stack = slices.Delete(s.stack, i, i+1)
	delete(s.views, p)
	if i > 0 {
		below := s.stack[i-1]
		below.wantsUpdate = below.wantsUpdate || below.repeater != nil
	}
}

// attempt runs work in a transaction. If it fails, the person sees the error.
func (s *Session) attempt(work func()) bool {
	err := s.AL.Transaction(work)
	if err != nil && err.Error() != "" {
		s.push(Dialog{Kind: "error", Text: strings.ReplaceAll(err.Error(), `\`, "\n"), Default: "ok"})
	}
	return err == nil
}

func (s *Session) flush() {
	screen := &Screen{Company: s.AL.Machine.Company, User: s.AL.User.Name, Directory: s.directory}
	for _, p := range s.stack {
		if view := s.views[p]; view != nil {
			screen.Views = append(screen.Views, view)
		}
	}
	if len(s.dialogs) > 0 {
		screen.Dialog = &s.dialogs[0].Dialog
	}
	update := Update{Ack: s.ack, Effects: s.effects}
	if !reflect.DeepEqual(screen, s.sent) {
		update.Screen, s.sent = screen, screen
	}
	s.effects = nil
	s.Send(update)
}

func (s *Session) emit(effect Effect) { s.effects = append(s.effects, effect) }

func (s *Session) show(p *page) {
	p.open()
	s.stack = append(s.stack, p)
}

func (s *Session) showModal(p *page) {
	s.AL.RefuseInWriteTransaction("Page.RunModal")
	p.modal = true
	s.show(p)
	s.settle()
	s.await(func() bool { return p.closed })
}

// await makes running AL wait for the person.
func (s *Session) await(done func() bool) {
	if !s.serve(done) {
		panic(&interp.Error{Code: "Aborted", Message: "The session has ended.", Fatal: true})
	}
}
