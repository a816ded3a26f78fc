package pages

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// A refusal is text that failed validation, which its field shows until the person moves on.
type refusal struct{ text, reason string }

// set enters a value in a field. A card saves it at once, and a repeater when the person leaves the row.
func (p *page) set(control *program.Control, v interp.Value) {
	for _, other := range p.root().withParts() {
		if other != p {
			other.saveEdit()
		}
	}
	p.checkInput(control, v)
	p.checkRelation(control, v)
	onFailure(p.checkpoint(control), func() {
		if p.rec == nil {
			p.validate(control, v)
			return
		}
		insertsEarly := p.state == newRow && control.Field != nil && !p.def.Properties.Bool("DelayedInsert", false)
		key := slices.Index(p.keyFields(), control.Field)
		if insertsEarly && key < 0 {
			p.save()
		}
		p.in.XRec().Assign(p.rec)
		p.edited = p.edited || control.Field != nil
		p.validate(control, v)
		p.edited = p.edited || p.differs()
		if p.state == storedRow && p.repeater == nil || insertsEarly && key == len(p.keyFields())-1 {
			p.saveEdit()
		}
	})
	delete(p.refused, control)
}

// checkpoint returns a function that puts the page back as it is now.
func (p *page) checkpoint(control *program.Control) func() {
	at, old := p.cursor, p.in.Eval(control.Source)
	if p.rec == nil {
		return func() { p.in.Assign(control.Source, old) }
	}
	values := p.rec.Clone()
	return func() {
		p.cursor, p.wantsUpdate = at, false
		p.rec.Assign(values)
		p.in.Assign(control.Source, old)
	}
}

// checkInput applies the properties that bind a person's input but not code.
func (p *page) checkInput(control *program.Control, v interp.Value) {
	if property(control, "NotBlank") == "true" && value.Equal(v, p.al.Zero(control.Source.Type())) {
		value.Fail("NavNCLFieldValidation", "%s must be filled in. Enter a value.", p.captionOf(control))
	}
	for _, bound := range []struct {
		property, relation string
		beyond             int
	}{{"MinValue", "greater", -1}, {"MaxValue", "less", 1}} {
		text := property(control, bound.property)
		if limit, err := value.English.Parse(text, v, value.XML); text != "" && err == nil && value.Compare(v, limit)*bound.beyond > 0 {
			value.Fail("NavNCLFieldValidation", "The value must be %s than or equal to %s. Value: %s.", bound.relation, text, p.al.Locale.Format(v))
		}
	}
}

func (p *page) validate(control *program.Control, v interp.Value) {
	p.run(control.Triggers["OnBeforeValidate"])
	if control.Field == nil {
		p.in.Assign(control.Source, v)
	} else {
		p.writing(p.rec.Clone(), control.Field.ID, func() { p.rec.Validate(control.Field, v) })
	}
	p.run(control.Triggers["OnValidate"])
	p.run(control.Triggers["OnAfterValidate"])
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

// parse reads what a person has typed into a field.
func (p *page) parse(control *program.Control, text string) interp.Value {
	if values, captions := p.choices(control); slices.Contains(captions, text) {
		return values[slices.Index(captions, text)]
	}
	return p.al.Convert(p.al.Parse(text, p.in.Eval(control.Source), value.Display), control.Source.Type())
}
