package check

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// declareDataset declares a report's one data item, with its columns and triggers.
func (u *unit) declareDataset() {
	r := u.printout
	if r == nil || u.decl.Opaque {
		return
	}
	items := u.section("dataset")
	if len(items) != 1 || slices.ContainsFunc(items[0].Members, isDataItem) {
		unsupported(u.obj, "a report that has not exactly one data item")
	}
	item := items[0]
	if !isDataItem(item) || len(item.Refs) != 1 || item.Vars != nil {
		misplaced(item)
	}
	refuseProperties(item.Properties, "")
	row := recordType(u.object(program.TableObject, item.Refs[0]).table, false)
	r.Item = u.addGlobal(&program.Var{Pos: item.Pos, Name: item.Name.Text, Type: row}, false)
	r.ItemTriggers = program.Triggers{}
	u.declareTriggers(r.ItemTriggers, item.Procedures, "report dataitem")
	each(u.checker, item.Members, func(column *syntax.Member) {
		if column.Keyword != "column" || column.Source == nil {
			misplaced(column)
		}
		refuseProperties(column.Properties, "")
		r.Columns = append(r.Columns, program.ReportColumn{Name: column.Name.Text, Source: u.newScope(nil).value(column.Source)})
	})
}

func isDataItem(member *syntax.Member) bool { return member.Keyword == "dataitem" }

// refuseProperties refuses those of a report that are not among supported, which is in lower case.
func refuseProperties(properties []*syntax.Property, supported string) {
	for _, property := range properties {
		if !oneOf(lower(property.Text), supported) {
			unsupported(property, "the property "+property.Text+" in a report")
		}
	}
}
