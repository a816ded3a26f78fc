package interp

import (
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// sequences is where number sequences are declared. As in SQL Server, creating, restarting and deleting one
// belong to the transaction, but no rollback gives a number back.
var sequences = &store.Schema{Name: "Number Sequence", Width: 4, Keys: [][]int{{sequenceName}}}

// The columns of sequences.
const (
	sequenceName = iota
	sequenceSeed
	sequenceIncrement
	sequenceCounter // names the counter of numbers drawn, which a restart replaces
)

func (c *Call) findSequence() store.Row {
	return c.Session.conn.Read(sequences).Get(store.Row{c.Text(0)})
}

func (c *Call) sequence() store.Row {
	row := c.findSequence()
	if row == nil {
		value.Fail("NumberSequence", "The number sequence '%s' does not exist.", c.Text(0))
	}
	return row
}

func (c *Call) writeSequences() *store.Table {
	c.Session.lock(sequences.Name)
	return c.Session.conn.Write(sequences)
}

func (c *Call) startSequence(increment int64) {
	var seed int64
	if c.Has(1) {
		seed = value.ToBigInteger(c.Args[1])
	}
	c.writeSequences().Put(store.Row{c.Text(0), seed, increment, c.Session.Machine.DB.Next(sequences)})
}

type sequenceKey struct{ counter Value }

// draw takes count numbers and returns the first. With none it returns the last that was taken, or else the seed.
func (c *Call) draw(count int64) Value {
	row := c.sequence()
	drawn := c.Session.Machine.DB.Draw(sequenceKey{row[sequenceCounter]}, count)
	return row[sequenceSeed].(int64) + max(0, drawn-max(count, 1))*row[sequenceIncrement].(int64)
}

var sequenceMethods = methods{
	"Exists":  func(c *Call) Value { return c.findSequence() != nil },
	"Next":    func(c *Call) Value { return c.draw(1) },
	"Current": func(c *Call) Value { return c.draw(0) },
	"Range": func(c *Call) Value {
		if c.Has(2) && !is[bool](c.Args[2]) {
			c.Set(2, c.sequence()[sequenceIncrement])
		}
		return c.draw(int64(c.Int(1, 1)))
	},
	"Insert": action(func(c *Call) {
		if c.findSequence() != nil {
			value.Fail("NumberSequence", "The number sequence '%s' already exists.", c.Text(0))
		}
		c.startSequence(int64(c.Int(2, 1)))
	}),
	"Restart": action(func(c *Call) { c.startSequence(c.sequence()[sequenceIncrement].(int64)) }),
	"Delete":  action(func(c *Call) { c.writeSequences().Delete(store.Row{c.Text(0)}) }),
}
