package interp

import (
	"fmt"
	"hash/crc32"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
)

const pageControlFieldTable = 2000000192

// describeControls lists the field controls of every page, with those that extensions add. Groups and parts have no row.
func (m *Machine) describeControls() {
	for _, page := range m.Program.Pages {
		sequence := 0
		for _, control := range program.Flatten(page.Layout) {
			if control.Kind == program.FieldControl {
				m.describe(pageControlFieldTable, controlColumns(page, control, sequence))
				sequence++
			}
		}
	}
}

func controlColumns(page *program.Page, control *program.Control, sequence int) columns {
	// A property is its text, never its value. In an expression, BC puts the page's id twice before each variable.
	property := func(name, fallback string) string {
		if set := control.Properties[name]; set != nil && set.Expr != nil {
			return spell(set.Expr, fmt.Sprintf("p%dp%[1]d", page.ID))
		}
		return control.Properties.TextOr(name, fallback)
	}
	values := columns{
		"PageNo": page.ID, "ControlName": control.Name, "Sequence": sequence,
		"ControlId": int(crc32.ChecksumIEEE([]byte(control.Name)) >> 1), // as in BC, it says nothing of the order
		"Visible":   property("Visible", "true"), "Enabled": property("Enabled", "true"), "Editable": property("Editable", "True"),
		"SourceExpression": spell(control.Source, ""),
	}
	if page.Table != nil {
		values["TableNo"] = page.Table.ID
	}
	if field := control.Field; field != nil {
		values["FieldNo"], values["SourceExpression"] = field.ID, field.Name
		values["OptionString"] = strings.Join(memberNames(field.Type), ",")
	}
	return values
}

// spell gives an expression roughly as it was written, with prefix before each variable.
func spell(expr program.Expr, prefix string) string {
	switch e := expr.(type) {
	case *program.Const:
		return fmt.Sprint(e.Value)
	case *program.VarRef:
		return prefix + e.Var.Name
	case *program.FieldAccess:
		return spell(e.Record, "") + "." + e.Field.Name
	case *program.Index:
		return spell(e.X, prefix) + "[" + spell(e.Index, prefix) + "]"
	case *program.Unary:
		return e.Op + " " + spell(e.X, prefix)
	case *program.Binary:
		return spell(e.X, prefix) + " " + e.Op + " " + spell(e.Y, prefix)
	case *program.Convert:
		return spell(e.X, prefix)
	case *program.Call:
		return e.Procedure.Name + "()"
	}
	return "(expression)"
}
