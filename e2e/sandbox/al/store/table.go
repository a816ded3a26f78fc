// Package store is the sandbox's database: tables on copy-on-write B-trees,
// transactions, filters, and queries that count the rows they read.
// It knows nothing of AL programs, triggers or permissions.
package store

import (
	"iter"
	"slices"
	"sync"

	"github.com/tidwall/btree"

	"bcwebmcp/e2e/sandbox/al/value"
)

// Row holds a value for each column. A stored row is never changed, only replaced.
type Row []value.Value

// Schema describes a table. Columns are known by their position in a [Row].
type Schema struct {
	Name  string
	Width int
	// Keys lists the columns of each key. The first is the primary key.
	Keys       [][]int
	SumIndexes []SumIndex
}

// Columns returns the full order of a key: its columns, then the rest of the primary key.
func (s *Schema) Columns(key []int) []int {
	columns := slices.Clone(key)
	for _, c := range s.Keys[0] {
		if !slices.Contains(columns, c) {
			columns = append(columns, c)
		}
	}
	return columns
}

// Table is a set of rows with an index for each key.
type Table struct {
	Schema  *Schema
	indexes []index    // those of Keys, then those of SumIndexes
	changes int        // tells a query that its sorted rows are stale
	sharing sync.Mutex // readers of a committed table build its indexes, and copying a B-tree marks the original
}

type index struct {
	columns []int
	tree    *btree.BTreeG[Row] // nil until a query uses it, since a ledger has many keys that none does
}

// NewTable returns an empty table. Outside a [DB] it serves as a temporary table.
func NewTable(schema *Schema) *Table {
	t := &Table{Schema: schema}
	for _, key := range schema.Keys {
		t.indexes = append(t.indexes, index{columns: schema.Columns(key)})
	}
	for _, sums := range schema.SumIndexes {
		t.indexes = append(t.indexes, index{columns: schema.Columns(sums.Columns)})
	}
	t.indexes[0].tree = newTree(t.indexes[0].columns)
	return t
}

func newTree(columns []int) *btree.BTreeG[Row] {
	less := func(a, b Row) bool { return compareRows(a, b, columns) < 0 }
	return btree.NewBTreeGOptions(less, btree.Options{NoLocks: true})
}

// sumIndex returns the position of an index in the order of a sum index, which is its key's own if that has one.
func (t *Table) sumIndex(i int) int {
	sameKey := func(key []int) bool { return slices.Equal(key, t.Schema.SumIndexes[i].Columns) }
	if own := slices.IndexFunc(t.Schema.Keys, sameKey); own >= 0 {
		return own
	}
	return len(t.Schema.Keys) + i
}

// built returns an index with its tree.
func (t *Table) built(i int) index {
	t.sharing.Lock()
	defer t.sharing.Unlock()
	ix := &t.indexes[i]
	if ix.tree == nil {
		rows := t.indexes[0].tree.Items()
		slices.SortFunc(rows, func(a, b Row) int { return compareRows(a, b, ix.columns) })
		ix.tree = newTree(ix.columns)
		for _, row := range rows {
			ix.tree.Load(row)
		}
	}
	return *ix
}

// infinity sorts before (-1) or after (+1) every value, in the rows that bound a seek.
type infinity int

func compareRows(a, b Row, columns []int) int {
	for _, c := range columns {
		if edge, ok := a[c].(infinity); ok {
			return int(edge)
		}
		if edge, ok := b[c].(infinity); ok {
			return -int(edge)
		}
		if order := value.Collate(a[c], b[c]); order != 0 {
			return order
		}
	}
	return 0
}

func (t *Table) clone() *Table {
	t.sharing.Lock()
	defer t.sharing.Unlock()
	c := &Table{Schema: t.Schema, indexes: slices.Clone(t.indexes)}
	for i, ix := range c.indexes {
		if ix.tree != nil {
			c.indexes[i].tree = ix.tree.Copy()
		}
	}
	return c
}

// Len returns the number of rows.
func (t *Table) Len() int { return t.indexes[0].tree.Len() }

// All yields every row in primary key order.
func (t *Table) All() iter.Seq[Row] { return t.indexes[0].tree.Scan }

// Get returns the row with the same primary key as key, or nil.
func (t *Table) Get(key Row) Row {
	row, _ := t.indexes[0].tree.Get(key)
	return row
}

// Put stores row, in place of any with the same primary key. The table keeps the slice.
func (t *Table) Put(row Row) {
	t.changes++
	old, replaced := t.indexes[0].tree.Set(row)
	for _, ix := range t.indexes[1:] {
		if ix.tree == nil {
			continue
		}
		if replaced && compareRows(old, row, ix.columns) != 0 {
			ix.tree.Delete(old)
		}
		ix.tree.Set(row)
	}
}

// Delete removes the row with the same primary key as key, if there is one.
func (t *Table) Delete(key Row) {
	if old := t.Get(key); old != nil {
		t.changes++
		for _, ix := range t.indexes {
			if ix.tree != nil {
				ix.tree.Delete(old)
			}
		}
	}
}
