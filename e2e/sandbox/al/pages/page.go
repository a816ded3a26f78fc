// Package pages runs AL pages over the interpreter: their triggers, records, parts and add-ins.
//
// A [Session] shows them to a person, as [Screen] values in answer to [Command] values, and
// [ForTests] shows them to AL's TestPage. Both do something to a page and then let it settle:
// that is when it reads its records again, or closes, as the AL that just ran has asked.
package pages

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// The filter groups in which Business Central puts a page's own filters.
const (
	userGroup      = 0
	tableViewGroup = 2
	runViewGroup   = 3
	linkGroup      = 4
)

// A page is one instance of a page, on its own or as a part. Like the interpreter, its methods
// raise AL errors by panicking.
type page struct {
	*runtime
	id       int
	def      *program.Page
	in       *interp.Instance
	controls []*program.Control // the layout, flattened
	parents  map[*program.Control]*program.Control
	repeater *program.Control
	withheld map[*program.Control]bool // by AccessByPermission, when the page was made

	host  *page            // nil unless this is a part
	slot  *program.Control // the host's control that shows this part
	parts map[*program.Control]*page

	caption                     string
	editable, lookupMode, modal bool
	opening, opened, closed     bool
	accepted                    bool // the person closed it with OK
	asked                       bool // something has used its rows
	wantsUpdate, wantsClose     bool
	reading                     bool // on the root: it or a part is reading records

	cursor
	list
	refused map[*program.Control]refusal
}

// pageOf returns the state of a page variable.
func (r *runtime) pageOf(in *interp.Instance) *page {
	if p, ok := in.Host.(*page); ok {
		return p
	}
	r.lastID++
	p := &page{
		runtime: r, id: r.lastID, def: in.Page, in: in, controls: program.Flatten(in.Page.Layout),
		parents: map[*program.Control]*program.Control{}, parts: map[*program.Control]*page{},
		withheld: map[*program.Control]bool{},
		caption:  r.al.Locale.Translate(in.Page.Caption()), editable: in.Page.Properties.Bool("Editable", true),
		cursor: cursor{rec: in.Rec()}, list: list{limit: rowBlock}, refused: map[*program.Control]refusal{},
	}
	for _, control := range slices.Concat(p.controls, program.Flatten(p.def.Actions)) {
		p.withheld[control] = !r.grants(control.Access)
		for _, child := range control.Children {
			p.parents[child] = control
		}
		if control.Kind == program.Repeater && p.rec != nil {
			p.repeater = control
		}
	}
	in.Host = p
	return p
}

func (r *runtime) newPage(def *program.Page) *page { return r.pageOf(r.al.NewPage(def)) }

func (p *page) root() *page {
	if p.host == nil {
		return p
	}
	return p.host.root()
}

// open runs OnInit and OnOpenPage. The first record is read when the page settles.
func (p *page) open() {
	if p.opened {
		value.Fail("NavNCLFormAlreadyOpened", "The page %s has already been run. Clear its variable first.", p.def.Name)
	}
	interp.Spring(p.def.Trap)
	p.al.RequireExecute(&p.def.Object)
	if !p.permitted() {
		value.Fail("DB:ClientReadDenied", "Sorry, the current permissions prevented the action. (TableData %d %s Read: %s)",
			p.def.Table.ID, p.def.Table.Name, p.def.Table.App.Name)
	}
	if p.host == nil { // a part has had it, when its host first named it
		p.trigger("OnInit")
	}
	if p.rec != nil {
		p.rec.SetSecurityFiltering(interp.Filtered)
		p.applyTableView()
	}
	p.trigger("OnOpenPage")
	p.opened, p.wantsUpdate = true, true
	for _, control := range p.controls {
		if control.Kind == program.Part && (p.parts[control] != nil || p.area(control) != "factboxes") {
			p.part(control)
		}
	}
}

// part returns a part, and loads it if need be. One that the user may not see is never opened.
func (p *page) part(control *program.Control) *page {
	interp.Spring(control.Trap)
	part := p.parts[control]
	if part == nil {
		part = p.newPage(control.Page)
		part.host, part.slot, p.parts[control] = p, control, part
		if part.permitted() {
			part.trigger("OnInit")
		}
	}
	if p.opened && !part.opened && !part.opening && part.permitted() {
		part.opening = true
		part.follow()
		part.open()
	}
	return part
}

// withParts returns the page and then its open parts.
func (p *page) withParts() []*page {
	all := []*page{p}
	for _, control := range p.controls {
		if part := p.parts[control]; part != nil && part.opened {
			all = append(all, part.withParts()...)
		}
	}
	return all
}

// settle does what AL has asked of a root page and its parts since they last settled.
func (p *page) settle() {
	if p.wantsClose {
		p.wantsClose = false
		p.close(false)
	}
	// Reading a record may load another part, so the list is made anew each time.
	for i := 0; !p.closed && i < len(p.withParts()); i++ {
		if each := p.withParts()[i]; each.wantsUpdate {
			each.refresh()
		}
	}
	if p.wantsClose {
		p.settle()
	}
}

// update is CurrPage.Update. While records are being read it is ignored, where it would loop.
func (p *page) update() {
	if p.root().reading {
		return
	}
	p.wantsUpdate = true
	if p.host != nil && p.slot.Properties.Text("UpdatePropagation") == "Both" {
		p.host.update()
	}
}

// close closes a root page, after its parts.
func (p *page) close(accepted bool) {
	p.saveEdits()
	p.closed, p.accepted = true, accepted
	for _, each := range slices.Backward(p.withParts()) {
		each.refuse("OnQueryClosePage")
		each.trigger("OnClosePage")
	}
}

// invoke runs an action.
func (p *page) invoke(action *program.Control) {
	interp.Spring(action.Trap)
	p.root().saveEdits()
	p.run(action.Triggers["OnBeforeAction"])
	p.runObject(action)
	p.run(action.Triggers["OnAction"])
	p.run(action.Triggers["OnAfterAction"])
	p.wantsUpdate = true
}

func (p *page) runObject(action *program.Control) {
	if action.Codeunit != nil {
		p.al.RunCodeunit(p.al.NewCodeunit(action.Codeunit), p.rec)
	}
	if action.Page == nil {
		return
	}
	target := p.newPage(action.Page)
	if target.rec != nil {
		target.rec.ApplyLink(action.Link, p.rec)
	}
	p.desk.show(target)
}

// trigger runs one of the page's own triggers: the base page's code, then each extension's, then subscribers.
func (p *page) trigger(name string) {
	p.run(p.def.Triggers[name])
	p.al.Raise(&p.def.Object, program.EventKey{Name: name + "Event"}, p.rec)
}

// refuse stops the run where a base's page has a trigger that the sandbox would have to run, and cannot.
func (p *page) refuse(triggers ...string) {
	for _, name := range triggers {
		p.trigger(name) // the checker has made it a trap
	}
}

func (p *page) run(triggers []*program.Procedure, args ...interp.Value) {
	for _, trigger := range triggers {
		p.al.Call(p.in, trigger, args...)
	}
}

// onFailure runs work, and undo as well if work raises an error, which then goes on its way.
func onFailure(undo, work func()) {
	failed := true
	defer func() {
		if failed {
			undo()
		}
	}()
	work()
	failed = false
}
