package interp

import (
	"slices"
	"strconv"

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

// openQuery reads the whole result, in one statement.
func (in *Instance) openQuery() {
	s, q := in.session, in.query
	s.RequireExecute(in.Object)
	for _, trigger := range q.Triggers["OnBeforeOpen"] {
		s.Call(in, trigger)
	}
	if q.row.security == Validated {
		value.Fail("Query", "The query %s cannot use the security filtering mode Validated.", q.Name)
	}
	s.Statements++
	in.Within(func() { s.inStatement(func() { q.unread = q.result() }) })
	q.open = true
}

// result does as SQL would: join, filter, group, filter the totals, sort and cut.
// It stops at the top number of rows if it can read the first table in the result's order.
func (q *queryState) result() (rows []store.Row) {
	sources := make([]*source, len(q.Items))
	for i := range sources {
		sources[i] = q.newSource(i)
	}
	first := sources[0]
	order, stopsEarly := q.leadingOrder()
	if stopsEarly = stopsEarly && q.top > 0; stopsEarly {
		first.order, first.need.First = thenBy(order, first.order), q.top
	}
	add, finish := func(row store.Row) { rows = append(rows, row) }, func() {}
	if q.hasTotals() {
		groups := q.newGrouping()
		add, finish = groups.add, func() { rows = append(rows, groups.drain()...) }
	}
	var previous store.Row
	for row := range first.scan(first.row.Clone()) {
		if stopsEarly && previous != nil && differ(previous, row, first.order) {
			if finish(); len(rows) >= q.top {
				break
			}
		}
		previous = row
		first.row.setValues(row)
		join(sources, 1, func() {
			if joined := q.project(sources); q.matches(joined, false) {
				add(joined)
			}
		})
	}
	finish()
	slices.SortStableFunc(rows, func(a, b store.Row) int { return q.compare(a, b, q.OrderBy) })
	if q.top > 0 {
		rows = rows[:min(q.top, len(rows))]
	}
	return rows
}

// thenBy returns order, followed by the columns of rest that it lacks.
func thenBy(order, rest []store.Sort) []store.Sort {
	for _, by := range rest {
		if !slices.ContainsFunc(order, func(earlier store.Sort) bool { return earlier.Column == by.Column }) {
			order = append(order, by)
		}
	}
	return order
}

func differ(a, b store.Row, order []store.Sort) bool {
	return slices.ContainsFunc(order, func(by store.Sort) bool { return value.Collate(a[by.Column], b[by.Column]) != 0 })
}

// project returns each column's value before any total is taken. It is nil, as SQL's NULL, where there is no row.
func (q *queryState) project(sources []*source) store.Row {
	row := make(store.Row, len(q.Columns))
	for i, column := range q.Columns {
		switch s := sources[column.Item]; {
		case column.Source == nil:
			row[i] = 1
		case s.missing, column.Source.Class == program.FlowFilter, column.FilterOnly && q.row.filterOn(column.Field) == nil:
		default:
			row[i] = applyMethod(column, s.value(column.Source))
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

func (q *queryState) compare(a, b store.Row, columns []program.Ordering) int {
	for _, by := range columns {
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
