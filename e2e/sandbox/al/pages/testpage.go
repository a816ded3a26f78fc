package pages

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// A tester is the desk of an AL test. It commits nothing, and draws no add-ins.
type tester struct {
	*runtime
	handle func(page *interp.TestPage, modal bool)
	traps  []*interp.TestPage
}

// ForTests lets the AL tests of a session use pages. Handle gets each page that AL opens and no TestPage traps.
func ForTests(al *interp.Session, handle func(page *interp.TestPage, modal bool)) {
	t := &tester{handle: handle}
	t.runtime = newRuntime(al, t)
}

func (r *runtime) tester() *tester {
	t, ok := r.desk.(*tester)
	if !ok {
		value.Fail("NavTestPage", "A TestPage can only be used in a test.")
	}
	return t
}

func (t *tester) emit(Effect) {}

func (t *tester) show(p *page) {
	i := slices.IndexFunc(t.traps, func(trap *interp.TestPage) bool { return trap.Page == p.def })
	if i < 0 {
		t.hand(p, false)
		return
	}
	t.traps[i].Host = p
	t.traps = slices.Delete(t.traps, i, i+1)
	p.open()
	p.settle()
}

func (t *tester) showModal(p *page) { t.hand(p, true) }

func (t *tester) hand(p *page, modal bool) {
	p.open()
	p.settle()
	t.handle(&interp.TestPage{Page: p.def, Host: p}, modal)
	if !p.closed {
		p.close(false)
	}
}

// openPage returns the page behind a TestPage, a part or a filter.
func openPage(owner interp.Value) *page {
	if variable, ok := owner.(*interp.TestPage); ok {
		owner = variable.Host
	}
	p, ok := owner.(*page)
	if !ok || !p.opened || p.root().closed {
		value.Fail("NavTestPageNotOpened", "The TestPage is not open.")
	}
	p.askForRows()
	return p
}

func (t *tester) control(owner interp.Value, ref *program.ControlRef) interp.Value {
	p := openPage(owner)
	switch {
	case ref.Control == nil:
		return p
	case ref.Control.Kind == program.Part:
		part := p.part(ref.Control)
		p.root().settle()
		return part
	case ref.Control.Kind == program.FieldControl:
		return pageControl{p, ref.Control}
	}
	action := ref.Control
	if action.Target != nil {
		action = action.Target
	}
	return testAction{p, p.visible(action), p.holds(action, "Enabled"), func() { p.invoke(action) }}
}

func (t *tester) builtin(id string, c *interp.Call) (result interp.Value) {
	var p *page
	switch receiver := c.Receiver.(type) {
	case pageControl:
		p, result = receiver.page, testFieldMethods[id](receiver, c)
	case testAction:
		p, result = receiver.page, testActionMethods[id](receiver, c)
	default:
		if id == "TestPage.Trap" {
			t.traps = append(t.traps, receiver.(*interp.TestPage))
			return nil
		}
		if prepare := testPageOpeners[id]; prepare != nil {
			p = t.open(receiver.(*interp.TestPage), prepare)
		} else {
			p = openPage(receiver)
			result = testPageMethods[id](p, c)
		}
	}
	p.root().settle()
	return result
}

func (t *tester) open(variable *interp.TestPage, prepare func(*page)) *page {
	if old, ok := variable.Host.(*page); ok && old.opened && !old.closed {
		value.Fail("NavTestPageAlreadyOpen", "The TestPage is already open.")
	}
	p := t.newPage(variable.Page)
	variable.Host = p
	prepare(p)
	p.open()
	return p
}

var testPageOpeners = map[string]func(*page){
	"TestPage.OpenEdit": func(*page) {},
	"TestPage.OpenView": func(p *page) { p.editable = false },
	"TestPage.OpenNew":  func(p *page) { p.startsNew = true },
}

// moves adapts a method that goes to another row. Where AL ignores the result of a search, a miss is an error.
func moves(search bool, move func(p *page, c *interp.Call) bool) method[*page] {
	return func(p *page, c *interp.Call) interp.Value {
		moved := move(p, c)
		if !moved && search && !c.Node.Used {
			value.Fail("NavTestRowNotFound", "The row does not exist on the TestPage.")
		}
		return moved
	}
}

func edge(which string) method[*page] {
	return moves(false, func(p *page, _ *interp.Call) bool { return p.move(func() bool { return p.find(which) }) })
}

// closeButton is OK or Cancel. Only a lookup has the latter.
func closeButton(ok bool) method[*page] {
	return func(p *page, _ *interp.Call) interp.Value {
		return testAction{p, ok || p.lookupMode, true, func() { p.root().close(ok) }}
	}
}

var testPageMethods = map[string]method[*page]{
	"TestPage.Close":    void(func(p *page, _ *interp.Call) { p.close(false) }),
	"TestPage.Caption":  func(p *page, _ *interp.Call) interp.Value { return p.caption },
	"TestPage.Editable": func(p *page, _ *interp.Call) interp.Value { return p.isEditable() },
	"TestPage.New": void(func(p *page, _ *interp.Call) {
		if !p.mayInsert() {
			value.Fail("NavTestPage", "The page %s does not allow a new record.", p.def.Name)
		}
		p.add()
	}),
	"TestPage.OK": closeButton(true), "TestPage.Cancel": closeButton(false),

	"TestPage.First":      edge("-"),
	"TestPage.Last":       edge("+"),
	"TestPage.Next":       moves(false, func(p *page, _ *interp.Call) bool { return p.moveBy(1) }),
	"TestPage.Previous":   moves(false, func(p *page, _ *interp.Call) bool { return p.moveBy(-1) }),
	"TestPage.GoToRecord": moves(true, func(p *page, c *interp.Call) bool { return p.moveTo(c.Record(0).GetPosition(false)) }),
	"TestPage.GoToKey": moves(true, func(p *page, c *interp.Call) bool {
		if len(c.Args) != len(p.keyFields()) {
			value.Fail("NavTestPage", "GoToKey needs the %d value(s) of the primary key.", len(p.keyFields()))
		}
		wanted := p.blank()
		for i, field := range p.keyFields() {
			wanted.SetValue(field, c.Args[i])
		}
		return p.moveTo(wanted.GetPosition(false))
	}),

	"TestFilter.SetFilter": void(func(p *page, c *interp.Call) { p.filter(c.Args[0].(*program.Field), c.Text(1)) }),
	"TestFilter.GetFilter": func(p *page, c *interp.Call) interp.Value { return p.rec.GetFilter(c.Args[0].(*program.Field)) },
}
