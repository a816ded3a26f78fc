package store

import (
	"slices"
	"sort"

	"bcwebmcp/e2e/sandbox/al/value"
)

// seek is the part of one index that can hold a query's rows.
type seek struct {
	index     int
	score     int // how much of the key the filters fix
	low, high Row
	pinned    []pin
	reversed  bool // the query's order runs against the index's
}

// pin is a column that a query allows one value of.
type pin struct {
	column int
	value  value.Value
}

func (s *seek) agrees(row Row) bool {
	return !slices.ContainsFunc(s.pinned, func(p pin) bool { return value.Collate(row[p.column], p.value) != 0 })
}

// seeks returns the narrowest seek, and the narrowest that is in the query's order, if any is.
func (q *Query) seeks(t *Table) (narrowest, ordered *seek) {
	pinned := q.pins()
	for i := range t.Schema.Keys {
		columns := t.indexes[i].columns
		s := &seek{index: i, score: q.score(columns, pinned), pinned: pinned}
		if narrowest == nil || s.score > narrowest.score {
			narrowest = s
		}
		if (ordered == nil || s.score > ordered.score) && s.follows(columns, q.Order) {
			ordered = s
		}
	}
	q.bound(t, narrowest)
	if ordered != nil && ordered != narrowest {
		q.bound(t, ordered)
	}
	return narrowest, ordered
}

func (q *Query) pins() (pinned []pin) {
	for _, c := range q.Where {
		if v, ok := c.Filter.Single(); ok {
			pinned = append(pinned, pin{c.Column, v})
		}
	}
	return pinned
}

// beats reports whether s, which is in order or nil, should give the first rows sooner than sorting the narrowest
// seek's. With first 0, all rows are wanted.
func (s *seek) beats(narrowest *seek, t *Table, first int) bool {
	switch {
	case s == nil:
		return false
	case s.score == narrowest.score:
		return true
	case first == 0:
		return false
	}
	few := narrowest.size(t)
	return few*few > first*s.size(t)
}

func isPinned(pinned []pin, column int) bool {
	return slices.ContainsFunc(pinned, func(p pin) bool { return p.column == column })
}

// score counts two for each leading column that is pinned, and one for a range after them.
func (q *Query) score(columns []int, pinned []pin) int {
	for i, c := range columns {
		if isPinned(pinned, c) {
			continue
		}
		if low, high := q.limits(c); low != nil || high != nil {
			return 2*i + 1
		}
		return 2 * i
	}
	return 1 << 10 // a whole key finds one row at most
}

// follows reports whether an index on columns has the rows in order, and notes in which direction.
func (s *seek) follows(columns []int, order []Sort) bool {
	first := true
	for _, by := range order {
		if isPinned(s.pinned, by.Column) {
			continue
		}
		for len(columns) > 0 && isPinned(s.pinned, columns[0]) {
			columns = columns[1:]
		}
		if len(columns) == 0 || columns[0] != by.Column || !first && by.Descending != s.reversed {
			return false
		}
		columns, s.reversed, first = columns[1:], by.Descending, false
	}
	return true
}

// limits returns the tightest bounds that the query puts on a column; nil is unbounded.
func (q *Query) limits(column int) (low, high value.Value) {
	for _, c := range q.Where {
		if c.Column == column {
			l, h := c.Filter.limits()
			low, high = tighter(low, l, 1), tighter(high, h, -1)
		}
	}
	return low, high
}

func (q *Query) bound(t *Table, s *seek) {
	s.low, s.high = make(Row, t.Schema.Width), make(Row, t.Schema.Width)
	narrowing := true
	for _, c := range t.indexes[s.index].columns {
		s.low[c], s.high[c] = infinity(-1), infinity(1)
		if !narrowing {
			continue
		}
		low, high := q.limits(c)
		if low != nil {
			s.low[c] = low
		}
		if high != nil {
			s.high[c] = high
		}
		narrowing = isPinned(s.pinned, c)
	}
}

// size counts the rows within the bounds without reading them, as SQL statistics would estimate it.
func (s *seek) size(t *Table) int {
	ix := t.built(s.index)
	rank := func(edge Row) int {
		return sort.Search(ix.tree.Len(), func(i int) bool {
			row, _ := ix.tree.GetAt(i)
			return compareRows(row, edge, ix.columns) > 0
		})
	}
	return max(rank(s.high)-rank(s.low), 0)
}
