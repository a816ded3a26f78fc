package pages

import (
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// button returns the command of the button beside a field, or "".
func (p *page) button(control *program.Control) CommandType {
	field := control.Field
	switch {
	case control.Triggers["OnAssistEdit"] != nil:
		return AssistEdit
	case control.Triggers["OnDrillDown"] != nil,
		field != nil && field.Formula != nil && field.Formula.Table.DrillDownPage != nil:
		return DrillDown
	case !p.enterable(control):
		return ""
	case control.Triggers["OnLookup"] != nil, field != nil && field.Triggers["OnLookup"] != nil, p.hasLookupPage(control):
		return Lookup
	}
	return ""
}

// relation returns the TableRelation that applies to a field now: its own, or else its table field's.
func (p *page) relation(control *program.Control) *program.Relation {
	switch {
	case control.Relations != nil && p.rec == nil:
		return control.Relations[0]
	case control.Relations != nil:
		return p.rec.Relation(&program.Field{Relations: control.Relations})
	case control.Field != nil:
		return p.rec.Relation(control.Field)
	}
	return nil
}

func (p *page) hasLookupPage(control *program.Control) bool {
	relation := p.relation(control)
	return relation != nil && relation.Table.LookupPage != nil
}

// checkRelation applies a control's own TableRelation. A table field's is part of its validation.
func (p *page) checkRelation(control *program.Control, v interp.Value) {
	relation := p.relation(control)
	if control.Relations == nil || relation == nil || value.Equal(v, p.al.Zero(control.Source.Type())) {
		return
	}
	related := p.al.NewRecord(relation.Table, false)
	related.SetSecurityFiltering(interp.Filtered)
	related.ApplyLink(relation.Where, p.rec)
	related.FilterGroup(linkGroup)
	if related.SetRange(relation.Field, v); related.IsEmpty() {
		value.Fail("DB:PrimRecordNotFound", "%s cannot be found in the table %s.", p.al.Locale.Format(v), relation.Table.Caption())
	}
}

func (p *page) lookUp(control *program.Control) {
	if triggers := control.Triggers["OnLookup"]; triggers != nil {
		args := []interp.Value{p.text(control)}
		if p.run(triggers, args...) == true {
			p.set(control, p.parse(control, value.Text(args[0])))
		}
	} else if control.Field != nil && control.Field.Triggers["OnLookup"] != nil {
		for _, trigger := range control.Field.Triggers["OnLookup"] {
			p.al.Call(p.rec, trigger)
		}
	} else if p.hasLookupPage(control) {
		p.pick(control, p.relation(control))
	}
	if p.differs() {
		p.save()
	}
}

func (p *page) pick(control *program.Control, relation *program.Relation) {
	list := p.newPage(relation.Table.LookupPage)
	list.lookupMode = true
	list.inGroup(runViewGroup, func() { list.rec.ApplyLink(relation.Where, p.rec) })
	if p.runModal(list) == "LookupOK" && list.state == storedRow {
		p.set(control, list.rec.Value(relation.Field))
	}
}

func (p *page) drillDown(control *program.Control) {
	if triggers := control.Triggers["OnDrillDown"]; triggers != nil {
		p.press(triggers)
	} else if p.button(control) == DrillDown {
		formula := control.Field.Formula
		details := p.newPage(formula.Table.DrillDownPage)
		details.rec.ApplyLink(formula.Where, p.rec)
		p.desk.show(details)
	}
}

// press runs the triggers of a field's button.
func (p *page) press(triggers []*program.Procedure) {
	p.root().saveEdits()
	p.run(triggers)
	p.wantsUpdate = true
}
