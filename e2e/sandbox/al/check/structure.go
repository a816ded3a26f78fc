package check

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// checkStructure applies the rules about how the parts of a finished table or page fit together.
func (u *unit) checkStructure() {
	if u.app.Base {
		return
	}
	if isHost(u.page) {
		u.checkHost()
	}
	if u.table != nil {
		u.checkKeys()
		u.checkFields()
	}
	if u.page != nil {
		for _, area := range slices.Concat(u.page.Layout, u.page.Actions) {
			if area.Name == "factboxes" && area.Owner == u.obj && isPartPage(u.page) {
				u.forbid(area, "AL0214", "a part page has no FactBoxes")
			}
			u.checkNesting(area, area)
		}
	}
}

func (u *unit) checkKeys() {
	keys, clustered := u.table.Keys, false
	for i, key := range keys {
		isClustered := key.Properties.Bool("Clustered", false)
		same := func(other *program.Key) bool { return slices.Equal(other.Fields, key.Fields) }
		switch {
		case key.Owner != u.obj:
		case slices.ContainsFunc(keys[:i], same):
			u.forbid(key, "AL0381", "an earlier key has the same fields")
		case isClustered && clustered:
			u.forbid(key, "AL0262", "the table already has a clustered key")
		case i == 0 && key.Properties.Bool("Unique", false):
			u.forbid(key, "AL0521", "the primary key is unique already, and cannot say so")
		case slices.ContainsFunc(key.Fields, func(field *program.Field) bool { return field.ID == program.SystemIDField }):
			u.forbid(key, "AL0580", "SystemId has a key of its own, and cannot be in another")
		}
		clustered = clustered || isClustered
	}
}

func (u *unit) checkFields() {
	counters := 0
	for _, field := range u.table.Fields {
		counts := field.Properties.Bool("AutoIncrement", false)
		if counts {
			counters++
		}
		switch t := field.Type; {
		case field.Owner != u.obj:
		case counts && counters > 1:
			u.forbid(field, "AL0746", "the table already has an AutoIncrement field")
		case t.Enum != nil && isInternal(t.Enum.Properties) && !isInternal(u.table.Properties) && field.Properties["Access"] == nil:
			u.forbid(field, "AL0842", "the public field %q has the internal type %s", field.Name, t)
		case field.Formula != nil && field.Formula.Field != nil && isText(t) && field.Formula.Field.Type.Length > t.Length:
			u.forbid(field, "AL0685", "the field %q is longer than this FlowField", field.Formula.Field.Name)
		}
	}
}

func isInternal(properties program.Properties) bool { return properties.Text("Access") == "Internal" }

func isPartPage(page *program.Page) bool { return strings.HasSuffix(page.PageType(), "Part") }

func isHost(page *program.Page) bool { return page != nil && page.PageType() == "UserControlHost" }

func (u *unit) checkHost() {
	controls := program.Flatten(u.page.Layout)
	if len(controls) != 2 || controls[0].Name != "content" || controls[1].Kind != program.UserControl {
		u.forbid(u.obj, "AL0874", "a UserControlHost page has one usercontrol in its Content area, and nothing else")
	}
	if slices.ContainsFunc(u.decl.Members, func(section *syntax.Member) bool { return section.Keyword == "actions" }) {
		u.forbid(u.obj, "AL0875", "a UserControlHost page has no actions")
	}
}

func (u *unit) checkNesting(area, parent *program.Control) {
	for _, control := range parent.Children {
		isPart, promoted := control.Kind == program.Part, area.Name == "promoted"
		switch {
		case control.Owner != u.obj:
		case isPart && isPartPage(u.page):
			u.forbid(control, "AL0215", "a part page cannot hold another part")
		case !isPart && area.Name == "factboxes":
			u.forbid(control, "AL0216", "only parts stand among the FactBoxes")
		case control.Kind == program.Repeater && u.page.Table == nil:
			u.forbid(control, "AL0429", "a repeater needs a page with a source table")
		case control.Kind == program.Action && promoted, control.Kind == program.ActionRef && !promoted:
			u.forbid(control, "AL0725", "actionrefs belong in the Promoted area, and actions in the others")
		}
		u.checkNesting(area, control)
	}
}
