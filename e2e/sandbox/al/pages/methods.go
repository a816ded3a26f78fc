package pages

import (
	"fmt"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/value"
)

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

// runModal is Page.RunModal, which returns the Action that closed the page.
func (r *runtime) runModal(c *interp.Call) interp.Value {
	p := r.target(c)
	r.desk.showModal(p)
	if c.Has(1) && p.state == storedRow {
		c.Record(1).Assign(p.rec)
	}
	switch {
	case !p.lookupMode:
		return c.Option("OK")
	case p.accepted:
		return c.Option("LookupOK")
	}
	return c.Option("LookupCancel")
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
	"Page.Caption": func(p *page, c *interp.Call) interp.Value {
		if c.Has(0) {
			p.caption = c.Text(0)
		}
		return p.caption
	},
	"Page.ObjectId": func(p *page, c *interp.Call) interp.Value {
		if c.Bool(0, true) {
			return "Page " + p.def.Name
		}
		return fmt.Sprint("Page ", p.def.ID)
	},
	"Page.Editable": func(p *page, c *interp.Call) interp.Value {
		p.editable = c.Bool(0, p.editable)
		return p.isEditable()
	},
	"Page.LookupMode": func(p *page, c *interp.Call) interp.Value {
		p.lookupMode = c.Bool(0, p.lookupMode)
		return p.lookupMode
	},
	// A background task is never started, as when its page closes before the server gets to it.
	"Page.EnqueueBackgroundTask": func(p *page, c *interp.Call) interp.Value {
		p.lastID++
		c.Set(0, p.lastID)
		return true
	},
	"Page.CancelBackgroundTask": func(*page, *interp.Call) interp.Value { return true },
	"Page.GetRecord": withRecord(func(p *page, rec *interp.Record) {
		p.askForRows()
		rec.Assign(p.rec)
	}),
	"Page.SetRecord":          withRecord(func(p *page, rec *interp.Record) { p.rec.Assign(rec) }),
	"Page.SetSelectionFilter": withRecord((*page).selection),
	"Page.SetTableView": withRecord(func(p *page, rec *interp.Record) {
		current := p.rec.Clone()
		p.rec.Copy(rec)
		p.rec.Assign(current)
		p.rec.SetSecurityFiltering(interp.Filtered)
	}),
}
