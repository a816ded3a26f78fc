package pages

import (
	"fmt"
	"strings"

	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// A runtime is the pages of one AL session. It implements interp.Pages.
type runtime struct {
	al     *interp.Session
	desk   desk
	lastID int
	addIns map[*program.AddIn]*AddIn
}

func newRuntime(al *interp.Session, desk desk) *runtime {
	r := &runtime{al: al, desk: desk, addIns: map[*program.AddIn]*AddIn{}}
	al.Pages = r
	return r
}

// A desk is where pages are shown: to a person, or to a test's handlers.
type desk interface {
	// show opens a page and returns.
	show(p *page)
	// showModal opens a page and returns once it has closed.
	showModal(p *page)
	emit(effect Effect)
}

// Implemented reports whether a built-in method is one that this package adds to the interpreter's.
func Implemented(b *program.Builtin) bool {
	return pageMethods[b.ID] != nil || testPageMethods[b.ID] != nil || testFieldMethods[b.ID] != nil ||
		testActionMethods[b.ID] != nil || b.ID == "Page.Run" || b.ID == "Page.RunModal" ||
		b.ID == "TestPage.Trap" || testPageOpeners[b.ID] != nil
}

// Builtin implements interp.Pages.
func (r *runtime) Builtin(c *interp.Call) interp.Value {
	id := c.Node.Builtin.ID
	switch {
	case strings.HasPrefix(id, "Test"):
		return r.tester().builtin(id, c)
	case id == "Page.Run":
		r.desk.show(r.target(c))
		return nil
	case id == "Page.RunModal":
		return r.runModalFor(c)
	}
	return pageMethods[id](r.pageOf(c.Receiver.(*interp.Instance)), c)
}

// Control implements interp.Pages.
func (r *runtime) Control(owner interp.Value, ref *program.ControlRef) interp.Value {
	in, ok := owner.(*interp.Instance)
	switch {
	case !ok:
		return r.tester().control(owner, ref)
	case ref.Control.Kind == program.Part:
		return r.pageOf(in).part(ref.Control).in
	}
	return pageControl{r.pageOf(in), ref.Control}
}

// target returns the page that Run or RunModal is to open.
func (r *runtime) target(c *interp.Call) *page {
	if in, ok := c.Receiver.(*interp.Instance); ok {
		return r.pageOf(in)
	}
	def := r.definition(c.Args[0])
	lookup := c.Args[0] == 0 && c.Has(1)
	if lookup {
		def = c.Record(1).Table.LookupPage
	}
	if def == nil {
		value.Fail("NavMetadataNotFound", "The page %v does not exist.", c.Args[0])
	}
	p := r.newPage(def)
	if c.Has(1) {
		p.startFrom(c.Record(1))
	}
	// A list that is run modally by its number is a lookup.
	p.lookupMode = c.Node.Builtin.ID == "Page.RunModal" && p.repeater != nil
	return p
}

func (r *runtime) definition(idOrName interp.Value) *program.Page {
	for id, def := range r.al.Machine.Program.Pages {
		if idOrName == id || value.IsText(idOrName) && strings.EqualFold(value.Text(idOrName), def.Name) {
			return def
		}
	}
	return nil
}

// runModal returns the name of the Action that closed the page.
func (r *runtime) runModal(p *page) string {
	p.closeAction = p.answer(false)
	r.desk.showModal(p)
	return p.closeAction
}

func (r *runtime) runModalFor(c *interp.Call) interp.Value {
	p := r.target(c)
	action := r.runModal(p)
	if c.Has(1) && p.state == storedRow {
		c.Record(1).Assign(p.rec)
	}
	return c.Option(action)
}

func (r *runtime) action(name string) interp.Value {
	t := check.OptionType("Action")
	ordinal, _ := t.Member(name)
	return r.al.Convert(ordinal, t)
}

type method[T any] func(receiver T, c *interp.Call) interp.Value

// void adapts a method that has no result.
func void[T any](run func(receiver T, c *interp.Call)) method[T] {
	return func(receiver T, c *interp.Call) interp.Value {
		run(receiver, c)
		return nil
	}
}

// withRecord adapts a method that needs a source table and takes a record.
func withRecord(run func(p *page, rec *interp.Record)) method[*page] {
	return void(func(p *page, c *interp.Call) {
		if p.rec == nil {
			value.Fail("NavNCLFormSourceTable", "The page %s has no source table.", p.def.Name)
		}
		run(p, c.Record(0))
	})
}

// saveRecord is CurrPage.SaveRecord, which also saves what code has put in Rec.
func (p *page) saveRecord() {
	if p.rec != nil && (p.edited || p.differs()) {
		p.save()
	}
}

var pageMethods = map[string]method[*page]{
	"Page.Update": void(func(p *page, c *interp.Call) {
		if c.Bool(0, true) && !p.root().reading {
			p.saveRecord()
		}
		p.update()
	}),
	"Page.SaveRecord": void(func(p *page, _ *interp.Call) { p.saveRecord() }),
	"Page.Close":      void(func(p *page, _ *interp.Call) { p.wantsClose = p.host == nil }),
	"Page.Activate": func(p *page, c *interp.Call) interp.Value {
		if c.Bool(0, false) {
			p.update()
		}
		return true
	},
	"Page.Caption": func(p *page, c *interp.Call) interp.Value {
		if c.Has(0) {
			p.caption = c.Text(0)
		}
		return p.caption
	},
	"Page.Editable": func(p *page, c *interp.Call) interp.Value {
		p.editable = c.Bool(0, p.editable)
		return p.isEditable()
	},
	"Page.LookupMode": func(p *page, c *interp.Call) interp.Value {
		p.lookupMode = c.Bool(0, p.lookupMode)
		return p.lookupMode
	},
	"Page.ObjectId": func(p *page, c *interp.Call) interp.Value {
		if c.Bool(0, true) {
			return "Page " + p.al.Locale.Translate(p.def.Caption())
		}
		return fmt.Sprint("Page ", p.def.ID)
	},
	"Page.GetRecord":          withRecord(func(p *page, rec *interp.Record) { rec.Assign(p.rec) }),
	"Page.SetRecord":          withRecord(func(p *page, rec *interp.Record) { p.rec.Assign(rec) }),
	"Page.SetSelectionFilter": withRecord((*page).selection),
	"Page.SetTableView": withRecord(func(p *page, rec *interp.Record) {
		current := p.rec.Clone()
		p.rec.Copy(rec)
		p.rec.Assign(current)
		p.rec.SetSecurityFiltering(interp.Filtered)
	}),
}
