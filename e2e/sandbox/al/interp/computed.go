package interp

import (
	"iter"
	"slices"
	"sort"
	"strconv"
	"time"

	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// The platform's tables that have too many rows to store.
const (
	dateTable    = 2000000007
	integerTable = 2000000026
)

func (r *Record) isComputed() bool {
	return r.temporary == nil && (r.Table.ID == dateTable || r.Table.ID == integerTable)
}

// A series is such a table's rows, in the order of the last field of its primary key.
type series struct {
	length int
	at     func(i int) columns
}

const largestInteger = 1_000_000_000

var integers = series{2*largestInteger + 1, func(i int) columns { return columns{"Number": i - largestInteger} }}

// periods are the Date table's rows for one Period Type. They start on 1 January 1753, a Monday, and end with 9999.
func periods(periodType value.Option) series {
	kind := []struct {
		length, months, days int
		number               func(start time.Time) int
	}{
		{3_012_154, 0, 1, func(t time.Time) int { return value.DateOf(t).Weekday() }},
		{430_307, 0, 7, func(t time.Time) int { _, week := t.ISOWeek(); return week }},
		{98_964, 1, 0, func(t time.Time) int { return int(t.Month()) }},
		{32_988, 3, 0, func(t time.Time) int { return int(t.Month()+2) / 3 }},
		{8_247, 12, 0, time.Time.Year},
	}[periodType.Ordinal]
	return series{kind.length, func(i int) columns {
		start := time.Date(1753, time.Month(1+i*kind.months), 1+i*kind.days, 0, 0, 0, 0, time.UTC)
		name := strconv.Itoa(kind.number(start))
		if kind.days == 1 {
			name = start.Weekday().String()
		} else if kind.months == 1 {
			name = start.Month().String()
		}
		return columns{
			"Period Type": periodType, "Period Start": value.DateOf(start), "Period No.": kind.number(start),
			"Period End":  value.DateOf(start.AddDate(0, kind.months, kind.days-1)).Closing(),
			"Period Name": name, "Period Invariant Name": name,
		}
	}}
}

// seriesOf returns the rows whose first field has that value.
func (r *Record) seriesOf(first Value) series {
	if r.Table.ID == integerTable {
		return integers
	}
	if first == nil {
		unsupported("reading the Date table with no filter to one Period Type")
	}
	return periods(r.session.Convert(first, r.primaryKey()[0].Type).(value.Option))
}

// search returns the index of the first row that is at or, if strictly is set, beyond a place in the series.
func (r *Record) search(s series, place Value, strictly bool) int {
	name := r.primaryKey()[len(r.primaryKey())-1].Name
	return sort.Search(s.length, func(i int) bool {
		order := value.Compare(s.at(i)[name], place)
		return order > 0 || order == 0 && !strictly
	})
}

// computed yields the rows that q selects, in its order or backwards, beyond from unless that is nil.
func (r *Record) computed(q *store.Query, from store.Row, backwards bool) iter.Seq[store.Row] {
	key := r.primaryKey()
	if !slices.Equal(r.CurrentKey(), key) {
		unsupported("sorting the %s table by another key", r.Table.Name)
	}
	var only Value
	if filter := r.combinedFilter(key[0]); filter != nil {
		only, _ = filter.Single()
	}
	s, place := r.seriesOf(only), key[len(key)-1]
	start, end, down := 0, s.length, backwards != q.Order[len(key)-1].Descending
	if filter := r.combinedFilter(place); filter != nil {
		low, high, _ := filter.Range()
		if low != nil {
			start = r.search(s, low, false)
		}
		if high != nil {
			end = r.search(s, high, true)
		}
	}
	if from != nil && down {
		end = min(end, r.search(s, from[place.Index], false))
	} else if from != nil {
		start = max(start, r.search(s, from[place.Index], true))
	}
	return func(yield func(store.Row) bool) {
		for i := start; i < end; i++ {
			index := i
			if down {
				index = start + end - 1 - i
			}
			r.session.step()
			if row := r.session.Machine.rowOf(r.Table, s.at(index)); q.Matches(row) && !yield(row) {
				return
			}
		}
	}
}

// computedRow returns the row with key's primary key, or nil.
func (r *Record) computedRow(key store.Row) store.Row {
	fields := r.primaryKey()
	s, place := r.seriesOf(key[fields[0].Index]), key[fields[len(fields)-1].Index]
	if i := r.search(s, place, false); i < r.search(s, place, true) {
		return r.session.Machine.rowOf(r.Table, s.at(i))
	}
	return nil
}
