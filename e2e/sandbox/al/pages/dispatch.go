package pages

import (
	"cmp"
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// carryOut does what a command asks. One for a page that is no longer on top is dropped.
func (s *Session) carryOut(command Command) {
	p := s.find(command.View)
	if command.Type != Open && (p == nil || p.root() != s.top()) {
		return
	}
	s.Resume(command)
	switch command.Type {
	case Open:
		s.attempt(func() { s.openLink(command) })
	case Load:
		s.attempt(func() { p.part(p.control(program.Part, command.Control)) })
	case Raise:
		s.runEvent(p, command)
	case Set:
		s.set(p, command)
	default:
		if !s.attempt(func() { p.obey(command) }) {
			p.root().discard()
		}
	}
	s.settle()
}

func (s *Session) runEvent(p *page, command Command) {
	first := len(s.effects)
	ok := s.attempt(func() { p.runEvent(p.control(program.UserControl, command.Control), command.Value, command.Args) })
	at := len(s.effects)
	if s.CallbackFirst {
		at = min(first, at) // a dialog will have sent the earlier ones
	}
	s.effects = slices.Insert(s.effects, at, Effect{Type: EventDone, Seq: command.Seq, Failed: !ok})
}

// set shows a failure beside the field, where any other command's is a dialog.
func (s *Session) set(p *page, command Command) {
	s.sent = nil // the client must replace what was typed, even if nothing changes
	var control *program.Control
	err := s.AL.Transaction(func() {
		control = p.control(program.FieldControl, command.Control)
		if !p.enterable(control) {
			value.Fail("NavNCLFieldNotEditable", "%s is not editable.", p.captionOf(control))
		}
		if command.Bookmark != "" && command.Bookmark != p.bookmark() {
			value.Fail("DB:RecordChanged", "The page moved to another record while you were typing, so this was not saved.")
		}
		p.set(control, p.parse(control, command.Value))
	})
	if err != nil && err.Error() != "" {
		p.refused[control] = refusal{command.Value, err.Error()}
	}
}

// control returns a visible control or action that a client has named.
func (p *page) control(kind program.ControlKind, name string) *program.Control {
	for _, control := range slices.Concat(p.controls, program.Flatten(p.def.Actions)) {
		if control.Kind == kind && control.Name == name && p.visible(control) {
			return control
		}
	}
	value.Fail("NavControlNotFound", "The page %s shows no %s named %s.", p.def.Name, kind, name)
	return nil
}

func (p *page) obey(command Command) {
	switch command.Type {
	case Close:
		p.root().close(false)
	case Invoke:
		if action := p.control(program.Action, command.Control); p.holds(action, "Enabled") {
			p.invoke(action)
		}
	case Lookup:
		if field := p.control(program.FieldControl, command.Control); p.button(field) == Lookup {
			p.lookUp(field)
		}
	case DrillDown:
		if field := p.control(program.FieldControl, command.Control); p.button(field) == DrillDown {
			p.drillDown(field)
		}
	case More, Select, Filter, Sort:
		if p.repeater != nil {
			p.obeyOnRows(command)
		}
	default:
		if !slices.Contains(p.commands(), command.Type) {
			value.Fail("NavControlNotFound", "The page %s does not offer %q.", p.def.Name, command.Type)
		}
		p.obeyOffered(command)
	}
}

func (p *page) obeyOffered(command Command) {
	switch command.Type {
	case OK, Cancel:
		p.close(command.Type == OK)
	case Next:
		p.moveBy(1)
	case Previous:
		p.moveBy(-1)
	case Refresh:
		p.saveEdits()
		for _, each := range p.withParts() {
			clear(each.refused)
			each.wantsUpdate = true
		}
	case New:
		p.add()
	case Delete:
		if p.al.UI.Confirm("Go ahead and delete?", false) {
			p.remove()
		}
	case OpenRow:
		if !p.choose(command.Bookmark, nil) {
			return
		}
		if p.lookupMode {
			p.close(true)
		} else {
			p.desk.show(p.card())
		}
	}
}

func (p *page) obeyOnRows(command Command) {
	switch command.Type {
	case More:
		p.limit, p.wantsUpdate = p.limit+rowBlock, true
	case Select:
		p.choose(command.Bookmark, command.Rows)
	default:
		field := p.control(program.FieldControl, command.Control).Field
		if field == nil {
			value.Fail("NavControlNotFound", "%s is not a field of the table.", command.Control)
		}
		if command.Type == Filter {
			p.filter(field, command.Value)
		} else {
			p.sort(field, command.Value == "descending")
		}
	}
}

// choose selects rows and makes one current. No trigger is documented for a change of selection,
// so AL hears of it only if the current row changes too.
func (p *page) choose(current string, rows []string) bool {
	p.selected = slices.DeleteFunc(rows, func(bookmark string) bool { return bookmark == "" })
	if current = cmp.Or(current, p.bookmark()); current == p.bookmark() || p.moveTo(current) {
		return true
	}
	p.wantsUpdate = true // the row has gone
	return false
}
