package interp

import (
	"slices"
	"strings"

	"github.com/tidwall/btree"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

func (q *queryState) hasTotals() bool {
	return slices.ContainsFunc(q.Columns, (*program.Column).Totals)
}

// isGroup reports whether a query with totals groups by the column.
func isGroup(column *program.Column) bool { return !column.FilterOnly && !column.Totals() }

// grouping takes totals for each set of rows that agree in the other columns.
type grouping struct {
	query  *queryState
	totals []*program.Column
	groups *btree.BTreeG[group]
}

type group struct {
	row    store.Row
	totals []aggregation
}

func (q *queryState) newGrouping() *grouping {
	g := &grouping{query: q}
	var order []program.Ordering
	for _, column := range q.Columns {
		if column.Totals() {
			g.totals = append(g.totals, column)
		} else if isGroup(column) {
			order = append(order, program.Ordering{Column: column})
		}
	}
	less := func(a, b group) bool { return q.compare(a.row, b.row, order) < 0 }
	g.groups = btree.NewBTreeGOptions(less, btree.Options{NoLocks: true})
	if order == nil {
		g.add(make(store.Row, len(q.Columns))) // a grand total has its one row even of nothing
	}
	return g
}

func (g *grouping) add(row store.Row) {
	own, found := g.groups.Get(group{row: row})
	if !found {
		own.row = row
		for _, column := range g.totals {
			own.totals = append(own.totals, aggregation{method: strings.ToLower(column.Method())})
		}
		g.groups.Set(own)
	}
	for i, column := range g.totals {
		if v := row[column.Index]; v != nil {
			own.totals[i].add(v)
		}
	}
}

// drain returns a row for each group so far that passes the filters on totals, and forgets the groups.
func (g *grouping) drain() (rows []store.Row) {
	for own := range g.groups.Scan {
		for i, column := range g.totals {
			total := own.totals[i].result()
			if column.Method() == "Average" && total != nil && column.Type.Kind != program.Decimal {
				total = value.ToDecimal(total).IntPart() // SQL divides whole numbers wholly
			}
			own.row[column.Index] = total
		}
		if g.query.matches(own.row, true) {
			rows = append(rows, own.row)
		}
	}
	g.groups.Clear()
	return rows
}
