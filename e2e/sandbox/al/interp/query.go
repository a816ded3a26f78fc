package interp

import (
	"slices"
	"strconv"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// queryState is what a query variable holds besides its globals.
type queryState struct {
	*program.Query
	row    *Record // the current row, with the filters and the security filtering that AL has set
	top    int     // TopNumberOfRows, or 0 for all
	open   bool
	unread []store.Row
}

func (s *Session) newQuery(query *program.Query, security SecurityFiltering) *Instance {
	info := &tableInfo{}
	for _, column := range query.Columns {
		s.Machine.addColumn(info, column.Field)
	}
	q := &queryState{Query: query, row: &Record{Table: query.Row, session: s, info: info, values: slices.Clone(info.blank)}}
	q.row.security = security
	q.top, _ = strconv.Atoi(query.Properties.Text("TopNumberOfRows")) // 0 when it is not set
	for _, column := range query.Columns {
		q.row.ApplyLink(column.Where, nil)
	}
	return &Instance{Object: &query.Object, session: s, query: q, globals: make([]Value, len(query.Globals))}
}

// openQuery reads the whole result, as SQL would make it: join, filter, group, filter the totals, sort and cut.
func (in *Instance) openQuery() {
	s, q := in.session, in.query
	s.RequireExecute(in.Object)
	for _, trigger := range q.Triggers["OnBeforeOpen"] {
		s.Call(in, trigger)
	}
	var rows []store.Row
	in.Within(func() {
		q.join(nil, func(items []*Record) {
			if row := q.project(items); q.matches(row, false) {
				rows = append(rows, row)
			}
		})
	})
	if slices.ContainsFunc(q.Columns, (*program.Column).Totals) {
		rows = slices.DeleteFunc(q.group(rows), func(row store.Row) bool { return !q.matches(row, true) })
	}
	slices.SortStableFunc(rows, q.order)
	if q.top > 0 {
		rows = rows[:min(q.top, len(rows))]
	}
	q.open, q.unread = true, rows
}

// join yields a record for each data item, given those of the outer ones. An outer join with no match gives nil.
func (q *queryState) join(outer []*Record, yield func([]*Record)) {
	if len(outer) == len(q.Items) {
		yield(outer)
		return
	}
	found := false
	if r := q.source(outer); r != nil {
		for more := r.Find("-"); more; more = r.Next(1) != 0 {
			found = true
			q.join(append(outer, r), yield)
		}
	}
	if !found && q.isOuterJoin(len(outer)) {
		q.join(append(outer, nil), yield)
	}
}

func (q *queryState) isOuterJoin(item int) bool {
	return item > 0 && q.Items[item].Properties.TextOr("SqlJoinType", "LeftOuterJoin") == "LeftOuterJoin"
}

// source returns the next data item's table with its links and filters, or nil if it is linked to a missing row.
func (q *queryState) source(outer []*Record) *Record {
	index, item := len(outer), q.Items[len(outer)]
	if item.Where != nil && q.isOuterJoin(index) {
		unsupported("DataItemTableFilter in an outer join, which may or may not drop the outer row")
	}
	r := q.row.session.NewRecord(item.Table, false)
	r.security = q.row.security
	r.ApplyLink(item.Where, nil)
	narrow := func(field *program.Field, filter *store.Filter) { r.setFilter(field, both(r.filterOn(field), filter)) }
	for _, join := range item.Joins {
		if outer[join.Item] == nil {
			return nil
		}
		narrow(join.Field, store.Equals(outer[join.Item].Value(join.Source)))
	}
	for _, column := range q.Columns {
		if column.Item == index && column.Method() == "" && !column.Properties.Bool("ReverseSign", false) &&
			(column.Source.Class == program.FlowFilter || !q.isOuterJoin(index)) {
			narrow(column.Source, q.row.filterOn(column.Field))
		}
	}
	return r
}

// project returns each column's value before any total is taken. It is nil, as SQL's NULL, where there is no row.
func (q *queryState) project(items []*Record) store.Row {
	row := make(store.Row, len(q.Columns))
	for i, column := range q.Columns {
		r := items[column.Item]
		switch {
		case column.Source == nil:
			row[i] = 1
		case r == nil || column.Source.Class == program.FlowFilter:
		case column.Source.Class == program.FlowField:
			row[i] = applyMethod(column, r.calculate(column.Source))
		default:
			row[i] = applyMethod(column, r.Value(column.Source))
		}
	}
	return row
}

func applyMethod(column *program.Column, v Value) Value {
	if part := dateMethods[column.Method()]; part != nil {
		if moment, ok := v.(value.DateTime); ok {
			v = moment.Date()
		}
		v = part(&Call{Receiver: v})
	}
	if column.Properties.Bool("ReverseSign", false) {
		return value.Compute(value.Subtract, 0, v)
	}
	return v
}

// shown returns a column's value as AL sees it.
func (q *queryState) shown(row store.Row, column *program.Column) Value {
	if row[column.Index] == nil {
		return q.row.info.blank[column.Index]
	}
	return row[column.Index]
}

// matches applies the filters on the totals, or else those on the other columns.
func (q *queryState) matches(row store.Row, totals bool) bool {
	return !slices.ContainsFunc(q.row.filters, func(f fieldFilter) bool {
		column := q.Columns[f.field.Index]
		if column.Totals() != totals || !totals && column.Source.Class == program.FlowFilter {
			return false
		}
		return !f.filter.Matches(q.shown(row, column))
	})
}

// group returns a row of totals for each set of rows that agree in the other columns.
func (q *queryState) group(rows []store.Row) (groups []store.Row) {
	compare := func(a, b store.Row) int {
		for _, column := range q.Columns {
			if !column.FilterOnly && !column.Totals() {
				if order := value.Collate(q.shown(a, column), q.shown(b, column)); order != 0 {
					return order
				}
			}
		}
		return 0
	}
	if len(rows) == 0 && !slices.ContainsFunc(q.Columns, func(c *program.Column) bool { return !c.FilterOnly && !c.Totals() }) {
		return []store.Row{make(store.Row, len(q.Columns))} // a grand total has its one row even of nothing
	}
	slices.SortStableFunc(rows, compare)
	for start, end := 0, 0; start < len(rows); start = end {
		for end < len(rows) && compare(rows[start], rows[end]) == 0 {
			end++
		}
		groups = append(groups, q.totals(rows[start:end]))
	}
	return groups
}

func (q *queryState) totals(rows []store.Row) store.Row {
	group := slices.Clone(rows[0])
	for i, column := range q.Columns {
		if !column.Totals() {
			continue
		}
		total := aggregation{method: strings.ToLower(column.Method())}
		for _, row := range rows {
			if row[i] != nil {
				total.add(row[i])
			}
		}
		if group[i] = total.result(); column.Method() == "Average" && group[i] != nil && column.Type.Kind != program.Decimal {
			group[i] = value.ToDecimal(group[i]).IntPart() // SQL divides whole numbers wholly
		}
	}
	return group
}

func (q *queryState) order(a, b store.Row) int {
	for _, by := range q.OrderBy {
		switch order := value.Collate(q.shown(a, by.Column), q.shown(b, by.Column)); {
		case order != 0 && by.Descending:
			return -order
		case order != 0:
			return order
		}
	}
	return 0
}

func (q *queryState) read() bool {
	if !q.open {
		value.Fail("NavNCLQueryNotOpen", "The query %s must be open before it can be read.", q.Name)
	}
	if len(q.unread) == 0 {
		return false
	}
	for _, column := range q.Columns {
		q.row.SetValue(column.Field, q.shown(q.unread[0], column))
	}
	q.unread = q.unread[1:]
	return true
}
