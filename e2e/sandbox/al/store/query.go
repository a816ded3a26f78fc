package store

import (
	"iter"
	"slices"
	"sort"
)

// Condition is a filter on one column.
type Condition struct {
	Column int
	Filter *Filter
}

// Sort is one column of a sort order.
type Sort struct {
	Column     int
	Descending bool
}

// Query selects and orders rows. It remembers its plan, so make a new one to change a field.
type Query struct {
	Where []Condition
	// Also is a further test that no index can serve. It may be nil.
	Also func(Row) bool
	// Order is for Scan and Next. For Next it must end with the primary key's columns.
	Order []Sort
	// Complete, if set, returns a copy of a row with the columns of Order that are not stored.
	Complete func(Row) Row
	// Reads is increased for each row looked at, whether or not it is selected.
	Reads *int64

	plan   *seek // an index that has the rows in order, or nil when they must be sorted
	sorted struct {
		table   *Table
		changes int
		rows    []Row
	}
}

// Matches reports whether the query selects row.
func (q *Query) Matches(row Row) bool {
	for _, c := range q.Where {
		if !c.Filter.Matches(row[c.Column]) {
			return false
		}
	}
	return q.Also == nil || q.Also(row)
}

// All yields the selected rows in no promised order. The table must not change meanwhile.
func (q *Query) All(t *Table) iter.Seq[Row] {
	narrowest, _ := q.seeks(t)
	return func(yield func(Row) bool) { q.walk(t, narrowest, nil, false, yield) }
}

// Next returns the first selected row after from, or before it when going backwards, or nil.
// A nil from starts at the edge. From need not be in the table.
func (q *Query) Next(t *Table, from Row, backwards bool) Row {
	if q.plan == nil && (q.sorted.table != t || q.sorted.changes != t.changes) {
		q.prepare(t)
	}
	if q.plan == nil {
		return q.nextSorted(q.complete(from), backwards)
	}
	var found Row
	q.walk(t, q.plan, from, backwards != q.plan.reversed, func(row Row) bool {
		found = row
		return false
	})
	return found
}

// firstRows is how many rows a plan is chosen to deliver soonest, like SQL Server's FAST hint.
const firstRows = 50

// prepare chooses between walking an index that is in order and sorting a narrower one's rows.
func (q *Query) prepare(t *Table) {
	if narrowest, ordered := q.seeks(t); ordered.beats(narrowest, t, firstRows) {
		q.plan = ordered
		return
	}
	q.sorted.table, q.sorted.changes = t, t.changes
	q.sorted.rows = nil
	for row := range q.All(t) {
		q.sorted.rows = append(q.sorted.rows, q.complete(row))
	}
	slices.SortFunc(q.sorted.rows, q.compare)
}

func (q *Query) complete(row Row) Row {
	if q.Complete == nil || row == nil {
		return row
	}
	return q.Complete(row)
}

func (q *Query) compare(a, b Row) int {
	for _, s := range q.Order {
		if order := compareRows(a, b, []int{s.Column}); order != 0 {
			if s.Descending {
				return -order
			}
			return order
		}
	}
	return 0
}

func (q *Query) nextSorted(from Row, backwards bool) Row {
	rows := q.sorted.rows
	i := 0
	if backwards {
		i = sort.Search(len(rows), func(i int) bool { return from != nil && q.compare(rows[i], from) >= 0 }) - 1
	} else if from != nil {
		i = sort.Search(len(rows), func(i int) bool { return q.compare(rows[i], from) > 0 })
	}
	if i < 0 || i >= len(rows) {
		return nil
	}
	return rows[i]
}

// walk yields the selected rows within a seek's bounds that lie beyond from.
func (q *Query) walk(t *Table, s *seek, from Row, down bool, yield func(Row) bool) {
	ix := t.built(s.index)
	start, end, step, sign := s.low, s.high, ix.tree.Ascend, 1
	if down {
		start, end, step, sign = s.high, s.low, ix.tree.Descend, -1
	}
	if from != nil && !s.agrees(from) {
		// The index's order is the query's only among rows with the pinned values.
		next := yield
		backwards, after := down != s.reversed, from
		yield = func(row Row) bool {
			order := q.compare(row, after)
			return order == 0 || (order < 0) != backwards || next(row)
		}
		from = nil
	}
	if from != nil && sign*compareRows(from, start, ix.columns) > 0 {
		start = from
	}
	step(start, func(row Row) bool {
		if from != nil && compareRows(row, from, ix.columns) == 0 {
			return true
		}
		if sign*compareRows(row, end, ix.columns) > 0 {
			return false
		}
		*q.Reads++
		return !q.Matches(row) || yield(row)
	})
}
