package store

import (
	"iter"
	"slices"

	"bcwebmcp/e2e/sandbox/al/value"
)

// SumIndex is a key with SumIndexFields. SQL Server stores a row of totals for each value that its columns have.
type SumIndex struct {
	Columns, Sums []int
}

// Need says what a caller will do with the rows of a scan, which decides how few can be read.
type Need struct {
	// Sums, if set, lets one row stand for all that agree in Groups, with their totals in these columns.
	// Its other columns are then those of any one of them.
	Sums, Groups []int
	// First, if set, is about how many rows the caller will take before it stops.
	First int
}

// Scan yields the selected rows in the query's order, which may be partial or empty. The table must not change meanwhile.
func (q *Query) Scan(t *Table, need Need) iter.Seq[Row] {
	rows, inOrder := q.cheapest(t, need)
	if inOrder {
		return rows
	}
	return slices.Values(slices.SortedFunc(rows, q.compare))
}

func (q *Query) cheapest(t *Table, need Need) (rows iter.Seq[Row], inOrder bool) {
	if s, columns := q.sumSeek(t, need); s != nil {
		return q.totals(t, s, columns, need.Sums), s.follows(columns, q.Order) && !s.reversed
	}
	narrowest, ordered := q.seeks(t)
	if ordered.beats(narrowest, t, need.First) {
		return func(yield func(Row) bool) { q.walk(t, ordered, nil, ordered.reversed, yield) }, true
	}
	return func(yield func(Row) bool) { q.walk(t, narrowest, nil, false, yield) }, false
}

// sumSeek returns a seek in the sum index with the fewest columns that holds all that is filtered, grouped and
// totalled, and those columns. It returns nil if there is none.
func (q *Query) sumSeek(t *Table, need Need) (best *seek, columns []int) {
	if need.Sums == nil || q.Also != nil {
		return nil, nil
	}
	used, pinned := slices.Clone(need.Groups), q.pins()
	for _, c := range q.Where {
		used = append(used, c.Column)
	}
	for i, ix := range t.Schema.SumIndexes {
		summed := func(column int) bool { return slices.Contains(need.Sums, column) }
		if !containsAll(ix.Columns, used) || !containsAll(ix.Sums, need.Sums) || slices.ContainsFunc(ix.Columns, summed) {
			continue
		}
		s := &seek{index: t.sumIndex(i), score: q.score(ix.Columns, pinned), pinned: pinned}
		if best == nil || len(ix.Columns) < len(columns) || len(ix.Columns) == len(columns) && s.score > best.score {
			best, columns = s, ix.Columns
		}
	}
	if best != nil {
		q.bound(t, best)
	}
	return best, columns
}

func containsAll(set, items []int) bool {
	return !slices.ContainsFunc(items, func(item int) bool { return !slices.Contains(set, item) })
}

// totals yields the selected rows of a sum index. They are added up here, and counted as the rows that SQL Server keeps.
func (q *Query) totals(t *Table, s *seek, columns, sums []int) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		var total Row
		stopped := false
		emit := func() bool {
			*q.Reads++
			stopped = q.Matches(total) && !yield(total)
			return !stopped
		}
		every := Query{Reads: new(int64)}
		every.walk(t, s, nil, false, func(row Row) bool {
			if total == nil || compareRows(total, row, columns) != 0 {
				more := total == nil || emit()
				total = slices.Clone(row)
				return more
			}
			for i, c := range sums {
				if slices.Index(sums, c) == i {
					total[c] = value.Compute(value.Add, total[c], row[c])
				}
			}
			return true
		})
		if total != nil && !stopped {
			emit()
		}
	}
}
