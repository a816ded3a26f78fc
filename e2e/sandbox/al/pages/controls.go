package pages

import (
	"cmp"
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
	case !p.holds(control, "Visible") || p.withheld[control]:
		return false
	case p.parts[control] != nil && p.parts[control].opening && !p.parts[control].opened:
		return false // its OnOpenPage failed
	case control.Page != nil:
		return p.offers(control.Page)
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
	if property(control, "BlankZero") == "true" && value.Equal(v, p.al.Zero(control.Source.Type())) {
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
