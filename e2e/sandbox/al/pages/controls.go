package pages

import (
	"cmp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// property returns a control's property, or else that of its table field.
func property(control *program.Control, name string) string {
	if control.Field == nil {
		return control.Properties.Text(name)
	}
	return control.Properties.TextOr(name, control.Field.Properties.Text(name))
}

// evaluate returns the text of a property that may be an expression.
func (p *page) evaluate(control *program.Control, name string) string {
	if given := control.Properties[name]; given != nil && given.Expr != nil {
		return value.English.Standard(p.in.Eval(given.Expr), value.XML)
	}
	return property(control, name)
}

// holds reports whether neither a control nor what contains it turns a property off.
func (p *page) holds(control *program.Control, name string) bool {
	for ; control != nil; control = p.parents[control] {
		if p.evaluate(control, name) == "false" {
			return false
		}
	}
	return true
}

func (p *page) area(control *program.Control) string {
	for p.parents[control] != nil {
		control = p.parents[control]
	}
	return control.Name
}

func (p *page) captionOf(control *program.Control) string {
	switch {
	case control.Properties.Text("ShowCaption") == "false" && control.Kind != program.FieldControl:
		return ""
	case control.Kind == program.Part:
		return p.al.Locale.Translate(control.Properties.TextOr("Caption", control.Page.Caption()))
	}
	return p.al.Locale.Translate(control.Caption())
}

// visible also leaves out what leads to a page or a table that the user may not use.
func (p *page) visible(control *program.Control) bool {
	switch {
	case !p.holds(control, "Visible"):
		return false
	case p.parts[control] != nil && p.parts[control].opening && !p.parts[control].opened:
		return false // its OnOpenPage failed
	case control.Page != nil:
		return p.mayOpen(control.Page)
	case control.Field != nil && control.Field.Formula != nil:
		return p.al.NewRecord(control.Field.Formula.Table, false).Can(interp.Read)
	}
	return true
}

func (p *page) enterable(control *program.Control) bool {
	if !p.isEditable() || !p.holds(control, "Editable") || !p.holds(control, "Enabled") {
		return false
	}
	if p.host != nil && !p.host.holds(p.slot, "Editable") {
		return false
	}
	if p.rec != nil && p.state == noRow && (control.Field != nil || p.repeater != nil) {
		return false
	}
	switch source := control.Source.(type) {
	case *program.VarRef:
		return source.Var.Label == nil
	case *program.FieldAccess:
		return control.Field == nil ||
			control.Field.Class == program.Normal && (p.state == newRow || p.may("ModifyAllowed", interp.Modify))
	case *program.Index:
		return true
	}
	return false
}

// fieldType is Field.Type.
func fieldType(control *program.Control) string {
	switch control.Source.Type().Kind {
	case program.Boolean:
		return "boolean"
	case program.Option, program.EnumKind:
		return "option"
	case program.Integer, program.BigInteger, program.Decimal:
		return "number"
	}
	if property(control, "MultiLine") == "true" {
		return "multiline"
	}
	return "text"
}

// text returns what a field shows.
func (p *page) text(control *program.Control) string {
	v := p.in.Eval(control.Source)
	if p.evaluate(control, "HideValue") == "true" ||
		property(control, "BlankZero") == "true" && value.Equal(v, p.al.Zero(control.Source.Type())) {
		return ""
	}
	return p.format(control, v)
}

func (p *page) format(control *program.Control, v interp.Value) string {
	switch x := v.(type) {
	case value.Decimal:
		places := cmp.Or(strings.ReplaceAll(property(control, "DecimalPlaces"), " ", ""), "2:2")
		return p.al.Locale.Custom(v, "<Precision,"+places+"><Standard Format,0>")
	case value.Option:
		if captions := strings.Split(control.Properties.Text("OptionCaption"), ","); len(captions) > 1 && x.Ordinal < len(captions) {
			return p.al.Locale.Translate(captions[x.Ordinal])
		}
	}
	return p.al.Locale.Format(v)
}

// choices returns the values of an option field, and their captions.
func (p *page) choices(control *program.Control) (values []interp.Value, captions []string) {
	option, ok := p.in.Eval(control.Source).(value.Option)
	if !ok || option.Set == nil {
		return nil, nil
	}
	for _, member := range option.Set.Members {
		v := value.Option{Ordinal: member.Ordinal, Set: option.Set}
		values, captions = append(values, v), append(captions, p.format(control, v))
	}
	return values, captions
}

// parse reads what a person has typed into a field.
func (p *page) parse(control *program.Control, text string) interp.Value {
	if values, captions := p.choices(control); slices.Contains(captions, text) {
		return values[slices.Index(captions, text)]
	}
	return p.al.Convert(p.al.Parse(text, p.in.Eval(control.Source), value.Display), control.Source.Type())
}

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
	case control.Triggers["OnLookup"] != nil, field != nil && field.Triggers["OnLookup"] != nil, p.relation(control) != nil:
		return Lookup
	}
	return ""
}

// relation returns the field's table relation, if that has a lookup page.
func (p *page) relation(control *program.Control) *program.Relation {
	if control.Field != nil {
		if relation := p.rec.Relation(control.Field); relation != nil && relation.Table.LookupPage != nil {
			return relation
		}
	}
	return nil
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
	} else if relation := p.relation(control); relation != nil {
		p.pick(control, relation)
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
