package store

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"bcwebmcp/e2e/sandbox/al/value"
)

var numbers = &Schema{Name: "Numbers", Width: 4, Keys: [][]int{{0, 1}, {2}, {2, 3}}}

func randomRow(r *rand.Rand) Row { return Row{r.IntN(5), r.IntN(60), r.IntN(5), r.IntN(5)} }

func randomQuery(r *rand.Rand) *Query {
	q := &Query{Reads: new(int64)}
	for range r.IntN(4) {
		text := []string{"%1", "%1", "%1..%2", "<%1", ">%1", "<>%1", "%1|%2", ">=%1&<>%2"}[r.IntN(8)]
		f, _ := ParseFilter(text, 0, value.English, r.IntN(5), r.IntN(5))
		q.Where = append(q.Where, Condition{r.IntN(4), f})
	}
	descending := r.IntN(2) == 0
	for _, column := range numbers.Columns(r.Perm(4)[:r.IntN(3)]) {
		q.Order = append(q.Order, Sort{column, descending != (r.IntN(8) == 0)})
	}
	return q
}

func naiveOrder(order []Sort) func(a, b Row) int {
	return func(a, b Row) (result int) {
		for _, by := range order {
			c := cmp.Compare(a[by.Column].(int), b[by.Column].(int))
			if by.Descending {
				c = -c
			}
			result = cmp.Or(result, c)
		}
		return result
	}
}

// TestQueriesAgreeWithAScan holds every plan against filtering and sorting a plain map.
func TestQueriesAgreeWithAScan(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	table, model := NewTable(numbers), map[[2]any]Row{}
	for range 1500 {
		q := randomQuery(r)
		for range 4 {
			if row := randomRow(r); r.IntN(4) == 0 {
				table.Delete(row)
				delete(model, [2]any(row))
			} else {
				table.Put(row)
				model[[2]any(row)] = row
			}
			var from Row
			if r.IntN(3) > 0 {
				from = randomRow(r)
			}
			compareWithModel(t, q, table, model, from, r.IntN(2) == 0)
		}
	}
}

func compareWithModel(t *testing.T, q *Query, table *Table, model map[[2]any]Row, from Row, backwards bool) {
	order, sign := naiveOrder(q.Order), 1
	if backwards {
		sign = -1
	}
	var want Row
	count := 0
	for _, row := range model {
		if !q.Matches(row) {
			continue
		}
		count++
		if (from == nil || sign*order(row, from) > 0) && (want == nil || sign*order(row, want) < 0) {
			want = row
		}
	}
	got, all := q.Next(table, from, backwards), slices.Collect(q.All(table))
	if !slices.Equal(got, want) || len(all) != count {
		var where []string
		for _, c := range q.Where {
			where = append(where, fmt.Sprint(c.Column, ":", c.Filter.Text(value.English.Format)))
		}
		t.Fatalf("where %v order %v from %v backwards %v: got %v of %d, want %v of %d", where, q.Order, from, backwards, got, len(all), want, count)
	}
}

func TestReadsAreCounted(t *testing.T) {
	table := NewTable(numbers)
	for i := range 10_000 {
		table.Put(Row{0, i, i % 1000, i % 7})
	}
	for name, c := range map[string]struct {
		where []Condition
		by    []int
		want  int64
	}{
		"the primary key":             {nil, nil, 3},
		"a key that ends in it":       {[]Condition{{2, Equals(5)}}, nil, 3},
		"a range on that end":         {[]Condition{{2, Equals(5)}, {0, Equals(0)}, {1, Between(nil, 5000)}}, nil, 3},
		"a filter that no key serves": {[]Condition{{3, Equals(3)}}, nil, 1 + 7 + 7},
		"a sort that no key serves":   {nil, []int{3}, 10_000},
		"a seek and then a sort":      {[]Condition{{2, Between(5, 6)}}, []int{3}, 20},
	} {
		q := &Query{Where: c.where, Reads: new(int64)}
		for _, column := range numbers.Columns(c.by) {
			q.Order = append(q.Order, Sort{Column: column})
		}
		var row Row
		for range 3 {
			row = q.Next(table, row, true)
		}
		if *q.Reads != c.want {
			t.Errorf("the last three by %s: read %d rows, want %d", name, *q.Reads, c.want)
		}
	}
}

func TestSnapshotsNeverChange(t *testing.T) {
	db := NewDB([]*Schema{numbers})
	conn := db.Connect()
	put := func(row Row) Snapshot {
		conn.Begin(0)
		conn.Write(numbers).Put(row)
		conn.Commit()
		return db.Snapshot()
	}
	first, second, third := put(Row{1, 1, 1, 1}), put(Row{1, 1, 2, 2}), put(Row{1, 1, 1, 1})
	if first.Changed(second) == nil || first.Changed(third) != nil {
		t.Errorf("changed: %v, then %v", first.Changed(second), first.Changed(third))
	}
}

func TestWritersTakeTurns(t *testing.T) {
	db := NewDB([]*Schema{numbers})
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for range 50 {
				for _, conn := range []*Conn{db.Connect(), db.Clone().Connect()} {
					conn.Read(numbers).Get(Row{0, 0})
					conn.Begin(time.Minute)
					conn.Write(numbers).Put(Row{0, conn.Read(numbers).Len(), 0, 0})
					conn.Commit()
				}
			}
		})
	}
	workers.Wait()
	if n := db.Snapshot()[numbers].Len(); n != 200 {
		t.Errorf("%d rows, want 200", n)
	}
}
