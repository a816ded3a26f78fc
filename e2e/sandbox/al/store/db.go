package store

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"bcwebmcp/e2e/sandbox/al/value"
)

// Snapshot is the committed content of every table at one moment. It never changes.
type Snapshot map[*Schema]*Table

// Changed returns the sorted names of the tables whose rows differ between s and other.
func (s Snapshot) Changed(other Snapshot) []string {
	var names []string
	for schema, t := range s {
		if o := other[schema]; t != o && !sameRows(t, o) {
			names = append(names, schema.Name)
		}
	}
	slices.Sort(names)
	return names
}

func sameRows(a, b *Table) bool {
	if a.Len() != b.Len() {
		return false
	}
	for row := range a.All() {
		if !slices.EqualFunc(row, b.Get(row), value.Equal) {
			return false
		}
	}
	return true
}

// DB is a database with one writer at a time. Readers never wait, and see what is committed.
type DB struct {
	committed atomic.Pointer[Snapshot]
	writer    chan struct{} // holds a token while a transaction writes

	mu        sync.Mutex
	sequences map[any]int64
}

// NewDB returns a database with an empty table for each schema.
func NewDB(schemas []*Schema) *DB {
	tables := Snapshot{}
	for _, schema := range schemas {
		tables[schema] = NewTable(schema)
	}
	return open(tables, map[any]int64{})
}

func open(tables Snapshot, sequences map[any]int64) *DB {
	db := &DB{writer: make(chan struct{}, 1), sequences: sequences}
	db.committed.Store(&tables)
	return db
}

// Snapshot returns what is committed now, at no cost.
func (db *DB) Snapshot() Snapshot { return *db.committed.Load() }

// Clone returns an independent database with the same committed rows, without copying them.
func (db *DB) Clone() *DB {
	db.mu.Lock()
	defer db.mu.Unlock()
	return open(db.Snapshot(), maps.Clone(db.sequences))
}

// Next draws from the sequence called name, which starts at 1. No rollback gives a number back.
func (db *DB) Next(name any) int64 { return db.Draw(name, 1) }

// Draw is Next for count numbers at once. It returns the last.
func (db *DB) Draw(name any, count int64) int64 {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.sequences[name] += count
	return db.sequences[name]
}

// Advance makes sure that the sequence called name goes on after used.
func (db *DB) Advance(name any, used int64) {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.sequences[name] = max(db.sequences[name], used)
}

// Conn is one session's connection. It is not safe for concurrent use.
type Conn struct {
	db      *DB
	written Snapshot // nil outside a write transaction
}

// Connect opens a connection.
func (db *DB) Connect() *Conn { return &Conn{db: db} }

// Writing reports whether a write transaction is open.
func (c *Conn) Writing() bool { return c.written != nil }

// Begin opens a write transaction unless one is open. It reports false if
// another connection's does not end within wait.
func (c *Conn) Begin(wait time.Duration) bool {
	if c.Writing() {
		return true
	}
	select {
	case c.db.writer <- struct{}{}:
	default:
		select {
		case c.db.writer <- struct{}{}:
		case <-time.After(wait):
			return false
		}
	}
	c.written = Snapshot{}
	return true
}

// Read returns a table as this connection sees it. The caller must not change it.
func (c *Conn) Read(schema *Schema) *Table {
	if t, ok := c.written[schema]; ok {
		return t
	}
	return c.db.Snapshot()[schema]
}

// Write returns the open transaction's own copy of a table.
func (c *Conn) Write(schema *Schema) *Table {
	t, ok := c.written[schema]
	if !ok {
		t = c.db.Snapshot()[schema].clone()
		c.written[schema] = t
	}
	return t
}

// Commit publishes the open transaction, if there is one.
func (c *Conn) Commit() {
	if len(c.written) > 0 {
		tables := maps.Clone(c.db.Snapshot())
		maps.Copy(tables, c.written)
		c.db.committed.Store(&tables)
	}
	c.Rollback()
}

// Rollback drops the open transaction, if there is one.
func (c *Conn) Rollback() {
	if c.Writing() {
		c.written = nil
		<-c.db.writer
	}
}
