package pages

import (
	"bcwebmcp/e2e/sandbox/al/program"
)

// button returns the command of the button beside a field, or "".
func (p *page) button(control *program.Control) CommandType {
	switch field := control.Field; {
	case field != nil && field.Formula != nil && field.Formula.Table.DrillDownPage != nil:
		return DrillDown
	case p.enterable(control) && p.hasLookupPage(control):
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

// lookUp lets the person pick a field's value from the table that it relates to.
func (p *page) lookUp(control *program.Control) {
	relation := p.relation(control)
	list := p.newPage(relation.Table.LookupPage)
	list.lookupMode = true
	list.inGroup(runViewGroup, func() { list.rec.ApplyLink(relation.Where, p.rec) })
	if p.desk.showModal(list); list.accepted && list.state == storedRow {
		p.set(control, list.rec.Value(relation.Field))
	}
	if p.differs() {
		p.save()
	}
}

// drillDown shows the rows behind a FlowField.
func (p *page) drillDown(control *program.Control) {
	formula := control.Field.Formula
	details := p.newPage(formula.Table.DrillDownPage)
	details.rec.ApplyLink(formula.Where, p.rec)
	p.desk.show(details)
}
