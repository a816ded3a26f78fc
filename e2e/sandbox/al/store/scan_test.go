package store

import (
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
)

func randomTable(r *rand.Rand, schema *Schema) *Table {
	table := NewTable(schema)
	for range 200 {
		table.Put(randomRow(r))
	}
	return table
}

func TestScansGiveTheSameOrderAndTotalsWithAnyPlan(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	schema := *numbers
	schema.SumIndexes = []SumIndex{{Columns: []int{2}, Sums: []int{1}}, {Columns: []int{3, 0, 2}, Sums: []int{1}}}
	table, summarised := randomTable(r, &schema), 0
	for range 2000 {
		q := randomQuery(r)
		want := slices.DeleteFunc(slices.SortedFunc(table.All(), naiveOrder(q.Order)), func(row Row) bool { return !q.Matches(row) })
		if got := slices.Collect(q.Scan(table, Need{First: r.IntN(3)})); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("in the order %v: got %v, want %v", q.Order, got, want)
		}

		group := []int{0, 2, 3}[r.IntN(3)]
		totals := func(rows []Row) map[any]int {
			sums := map[any]int{}
			for _, row := range rows {
				sums[row[group]] += row[1].(int)
			}
			return sums
		}
		q.Order = []Sort{{group, r.IntN(2) == 0}}
		got := slices.Collect(q.Scan(table, Need{Sums: []int{1}, Groups: []int{group}}))
		if !maps.Equal(totals(got), totals(want)) || !slices.IsSortedFunc(got, naiveOrder(q.Order)) {
			t.Fatalf("by %v: got %v, want the totals %v", q.Order, got, totals(want))
		}
		if len(got) < len(want) {
			summarised++
		}
	}
	if summarised == 0 {
		t.Error("no scan used a sum index")
	}
}

func TestReadersCanShareATableWhoseIndexesAreNotBuilt(t *testing.T) {
	table := randomTable(rand.New(rand.NewPCG(5, 6)), numbers)
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for _, own := range []*Table{table.clone(), table} {
				q := &Query{Where: []Condition{{2, Between(0, 9)}}, Reads: new(int64)}
				if n := len(slices.Collect(q.All(own))); n != table.Len() {
					t.Errorf("%d rows of %d", n, table.Len())
				}
			}
		})
	}
	readers.Wait()
}
