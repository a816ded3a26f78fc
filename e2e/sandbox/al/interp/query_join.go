package interp

import (
	"iter"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// A source reads one data item while a query opens. Data items are joined by nested loops, from the outermost.
type source struct {
	*program.DataItem
	row     *Record // the current row, with the filters that its table can apply
	missing bool    // an outer join has no row here
	need    store.Need
	order   []store.Sort
	// optional is set for an outer join whose filters let a blank row pass. As in SQL's WHERE, they apply after the join.
	optional bool
	linked   map[string]linkedRows // by the values of the links
}

// linkedRows is what one row of the outer data items is joined to.
type linkedRows struct {
	rows      []store.Row
	unmatched bool  // the outer row is kept with no row of this data item
	reads     int64 // counted again each time, as nested loops would
}

func (q *queryState) newSource(index int) *source {
	item := q.Items[index]
	r := q.row.session.NewRecord(item.Table, false)
	r.security = q.row.security
	r.ApplyLink(item.Where, nil)
	for _, column := range q.Columns {
		if column.Item == index && isPlain(column) && column.Source.Class != program.FlowField {
			r.narrow(column.Source, q.row.filterOn(column.Field))
		}
	}
	s := &source{DataItem: item, row: r, need: q.need(index), linked: map[string]linkedRows{}}
	r.authorize(Read) // even if no outer row leads here
	if index > 0 && item.Properties.TextOr("SqlJoinType", "LeftOuterJoin") == "LeftOuterJoin" {
		s.optional = r.newQuery().Matches(r.info.blank)
	}
	if !q.hasTotals() {
		s.order = r.newQuery().Order
	}
	return s
}

// isPlain reports whether a column shows its field as it is.
func isPlain(column *program.Column) bool {
	return column.Method() == "" && !column.Properties.Bool("ReverseSign", false)
}

func (r *Record) narrow(field *program.Field, filter *store.Filter) {
	r.setFilter(field, both(r.filterOn(field), filter))
}

// need lets a data item be read from a sum index if all the query's totals are sums of its stored fields.
func (q *queryState) need(item int) (need store.Need) {
	var groups []*program.Field
	for _, column := range q.Columns {
		switch {
		case column.Totals() && (column.Item != item || column.Method() != "Sum" || column.Source.Class != program.Normal):
			return store.Need{}
		case column.Totals():
			need.Sums = append(need.Sums, column.Source.Index)
		case column.Item == item && (!column.FilterOnly || q.row.filterOn(column.Field) != nil):
			groups = append(groups, column.Source)
		}
	}
	for _, inner := range q.Items {
		for _, join := range inner.Joins {
			if join.Item == item {
				groups = append(groups, join.Source)
			}
		}
	}
	need.Groups = columnsOf(groups)
	return need
}

// leadingOrder returns the query's order as one of its first table, if the result can be made in that order.
func (q *queryState) leadingOrder() (order []store.Sort, ok bool) {
	for _, by := range q.OrderBy {
		if by.Column.Item != 0 || !isPlain(by.Column) || by.Column.Source.Class != program.Normal {
			return nil, false
		}
		order = append(order, store.Sort{Column: by.Column.Source.Index, Descending: by.Descending})
	}
	splitsGroups := func(column *program.Column) bool {
		if column.Item > 0 {
			return isGroup(column) && !isLookup(q.Items[column.Item])
		}
		return isGroup(column) && !slices.ContainsFunc(q.OrderBy, func(by program.Ordering) bool { return by.Column == column })
	}
	return order, !q.hasTotals() || order != nil && !slices.ContainsFunc(q.Columns, splitsGroups)
}

// isLookup reports whether a data item is linked by its whole primary key.
func isLookup(item *program.DataItem) bool {
	return !slices.ContainsFunc(item.Table.Keys[0].Fields, func(field *program.Field) bool {
		return !slices.ContainsFunc(item.Joins, func(join program.Join) bool { return join.Field == field })
	})
}

func (s *source) scan(r *Record) iter.Seq[store.Row] { return r.scan(s.order, s.need) }

// join calls visit for each combination of rows of the sources from next on, given the current rows of those before.
func join(sources []*source, next int, visit func()) {
	if next == len(sources) {
		visit()
		return
	}
	s := sources[next]
	linked := s.linkedTo(sources)
	for _, row := range linked.rows {
		s.row.setValues(row)
		s.missing = false
		join(sources, next+1, visit)
	}
	if linked.unmatched {
		s.missing = true
		join(sources, next+1, visit)
	}
}

func (s *source) linkedTo(outer []*source) linkedRows {
	var links []Value
	var key strings.Builder
	for _, join := range s.Joins {
		if outer[join.Item].missing {
			return linkedRows{unmatched: s.optional}
		}
		v := outer[join.Item].value(join.Source)
		links = append(links, v)
		key.WriteString(value.English.Standard(v, value.XML) + "\x00")
	}
	reads := &s.row.session.RowsRead
	linked, known := s.linked[key.String()]
	if known {
		*reads += linked.reads
		return linked
	}
	before := *reads
	linked.rows = slices.Collect(s.scan(s.link(s.row.Clone(), links)))
	if s.optional && linked.rows == nil {
		unfiltered := s.row.session.NewRecord(s.Table, false)
		unfiltered.security = s.row.security
		linked.unmatched = s.row.filters == nil || s.link(unfiltered, links).IsEmpty()
	}
	linked.reads = *reads - before
	s.linked[key.String()] = linked
	return linked
}

func (s *source) link(r *Record, links []Value) *Record {
	for i, join := range s.Joins {
		r.narrow(join.Field, store.Equals(links[i]))
	}
	return r
}

func (s *source) value(field *program.Field) Value {
	if field.Class == program.FlowField {
		return s.row.calculate(field)
	}
	return s.row.Value(field)
}
