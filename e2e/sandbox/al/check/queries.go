package check

import (
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// declareQuery declares a query's data items and columns, once tables have their fields.
func (u *unit) declareQuery() {
	q := u.query
	if q == nil {
		return
	}
	q.Row = &program.Table{Object: program.Object{Pos: q.Pos, Name: q.Name, App: q.App, Properties: q.Properties}}
	u.declareDataItems(u.section("elements"))
	if !slices.ContainsFunc(q.Columns, func(column *program.Column) bool { return !column.FilterOnly }) {
		fail(u.obj, "AL0352", "a query needs at least one column")
	}
	if property := propertyNamed(u.decl.Properties, "OrderBy"); property != nil {
		each(u.checker, property.Values, u.declareOrdering)
	}
}

// declareDataItems declares the one data item that members may hold.
func (u *unit) declareDataItems(members []*syntax.Member) {
	for i, member := range members {
		if member.Keyword != "dataitem" || len(member.Refs) != 1 {
			misplaced(member)
		} else if i > 0 {
			fail(member, "AL0342", "data items nest, and cannot stand side by side")
		}
		u.declareDataItem(member)
	}
}

func (u *unit) declareDataItem(member *syntax.Member) {
	q, index := u.query, len(u.query.Items)
	table := u.object(program.TableObject, member.Refs[0]).table
	item := &program.DataItem{Pos: member.Pos, Name: member.Name.Text, Table: table, Properties: program.Properties{}}
	u.checkElementName(member.Name)
	u.declareMember(member, item.Properties, "dataitem")
	link := propertyNamed(member.Properties, "DataItemLink")
	if link == nil && index > 0 && item.Properties.Text("SqlJoinType") != "CrossJoin" {
		fail(member, "AL0344", "a nested data item needs a DataItemLink")
	} else if link != nil {
		each(u.checker, link.Joins, func(join syntax.Join) { item.Joins = append(item.Joins, u.join(table, join)) })
	}
	if filter := propertyNamed(member.Properties, "DataItemTableFilter"); filter != nil {
		item.Where = u.conditions(table, nil, filter.View.Where)
	}
	q.Items = append(q.Items, item)
	var nested []*syntax.Member
	for _, inner := range member.Members {
		if oneOf(inner.Keyword, "column filter") {
			u.declareColumn(index, inner)
		} else {
			nested = append(nested, inner)
		}
	}
	u.declareDataItems(nested)
}

func (u *unit) dataItemNamed(name string) int {
	return slices.IndexFunc(u.query.Items, func(item *program.DataItem) bool { return strings.EqualFold(item.Name, name) })
}

func (u *unit) join(table *program.Table, decl syntax.Join) program.Join {
	outer := u.dataItemNamed(decl.Item.Text)
	if outer < 0 {
		fail(decl.Item, "AL0351", "%q is not a data item around this one", decl.Item.Text)
	}
	return program.Join{Field: u.field(table, decl.Field), Item: outer, Source: u.field(u.query.Items[outer].Table, decl.Source)}
}

var identifier = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)

func (u *unit) checkElementName(name syntax.Name) {
	if !identifier.MatchString(name.Text) {
		u.forbid(name, "AL0379", "the name %q may hold only letters, digits and underscores", name.Text)
	}
	if u.query.Column(name.Text) != nil || u.dataItemNamed(name.Text) >= 0 {
		u.forbid(name, "AL0155", "the query already has an element named %q", name.Text)
	}
}

func (u *unit) declareColumn(item int, member *syntax.Member) {
	q := u.query
	column := &program.Column{Item: item, FilterOnly: member.Keyword == "filter", Field: &program.Field{
		Pos: member.Name.Pos, ID: len(q.Columns) + 1, Index: len(q.Columns), Name: member.Name.Text, Type: integerType,
		Table: q.Row, Owner: u.obj, Properties: program.Properties{},
	}}
	u.checkElementName(member.Name)
	u.declareLeaf(member, column.Properties, member.Keyword)
	method := column.Method()
	if (method == "Count") != (len(member.Refs) == 0) || len(member.Refs) > 1 {
		fail(member, "AL0353", "a column has either one field or Method = Count")
	}
	if method != "Count" {
		column.Source = u.field(q.Items[item].Table, member.Refs[0].Name)
		column.Type = columnType(column)
	}
	q.Columns, q.Row.Fields = append(q.Columns, column), append(q.Row.Fields, column.Field)
	if filter := propertyNamed(member.Properties, "ColumnFilter"); filter != nil {
		u.later(func() { column.Where = u.conditions(q.Row, nil, filter.View.Where) })
	}
}

func columnType(column *program.Column) *program.Type {
	t := column.Source.Type
	switch method := column.Method(); {
	case column.Source.Class == program.FlowFilter && !column.FilterOnly:
		fail(column, "AL0815", "a FlowFilter can be a filter, but not a column")
	case oneOf(method, "Sum Average") && !oneOf(t.Kind, "Integer BigInteger Decimal Duration"):
		fail(column, "AL0347", "%s takes a number, not %s", method, t)
	case oneOf(method, "Day Month Year"):
		if !oneOf(t.Kind, "Date DateTime") {
			fail(column, "AL0346", "%s takes a Date or a DateTime, not %s", method, t)
		}
		return integerType
	}
	return t
}

// declareOrdering declares ascending(…) or descending(…).
func (u *unit) declareOrdering(x syntax.Expr) {
	call, ok := x.(*syntax.Call)
	if !ok || !oneOf(lower(syntax.Dotted(pathOf(call.Fun))), "ascending descending") {
		fail(x, "AL0104", "expected ascending(…) or descending(…)")
	}
	for _, arg := range call.Args {
		name := syntax.Dotted(pathOf(arg))
		column := u.query.Column(name)
		if column == nil || column.FilterOnly {
			fail(arg, "AL0349", "the query has no column %q%s", name, suggest(name, fieldNames(u.query.Row)))
		}
		if slices.ContainsFunc(u.query.OrderBy, func(earlier program.Ordering) bool { return earlier.Column == column }) {
			fail(arg, "AL0350", "OrderBy names the column %q twice", name)
		}
		u.query.OrderBy = append(u.query.OrderBy, program.Ordering{Column: column, Descending: lower(pathOf(call.Fun)[0].Text) == "descending"})
	}
}

// columnOf resolves Query.Name to a column or a filter. It returns nil for none.
func columnOf(query program.Expr, name syntax.Name) program.Expr {
	column := query.Type().Query.Column(name.Text)
	if column == nil {
		return nil
	}
	return &program.ColumnAccess{Node: node(name, column.Type), Query: query, Column: column}
}

// readable fails for a query's filter, which can be named but has no value.
func readable(x program.Expr) program.Expr {
	if access, ok := x.(*program.ColumnAccess); ok && access.Column.FilterOnly {
		fail(x, "AL0122", "%q is a filter, which has no value; declare it as a column", access.Column.Name)
	}
	return x
}

// columnName resolves an argument that names a column or a filter of the query, alone or after a query.
func (s *scope) columnName(query *program.Query, arg syntax.Expr) program.Expr {
	var column *program.Column
	if ident, ok := arg.(*syntax.Ident); ok {
		if column = query.Column(ident.Text); column == nil {
			fail(arg, "AL0118", "the query %q has no column %q%s", query.Name, ident.Text, suggest(ident.Text, fieldNames(query.Row)))
		}
	} else if access, ok := s.expr(arg).(*program.ColumnAccess); ok && access.Column.Table == query.Row {
		column = access.Column
	} else {
		fail(arg, "AL0166", "this argument must be a column of %q", query.Name)
	}
	return &program.FieldName{Node: node(arg, column.Type), Field: column.Field}
}
