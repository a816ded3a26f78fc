package interp

import (
	"slices"

	"github.com/google/uuid"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// writable authorizes a write of row and returns the table to change, in a write transaction.
func (r *Record) writable(op Operation, row store.Row) *store.Table {
	if r.temporary != nil {
		return r.temporary
	}
	r.requireInside(r.authorize(op), row, op)
	r.beginWrite(op)
	r.countStatement()
	return r.session.conn.Write(r.info.schema)
}

func (r *Record) beginWrite(op Operation) {
	s := r.session
	if s.Machine.platform[r.Table] != nil || r.isComputed() {
		deny("TableData", &r.Table.Object, op)
	}
	if s.top != nil && s.top.inTry {
		value.Fail("NavNCLWriteInTryFunction", "Call to the function '%s' is not allowed inside the call to a method that is used as a TryFunction.", operationNames[op])
	}
	s.lock(r.Table.Name)
}

// triggered runs a write between its events and triggers, in BC's order. It stops if the write fails.
func (r *Record) triggered(name string, runTrigger bool, xRec *Record, write func() bool) bool {
	table := &r.Table.Object
	if len(table.Events) == 0 && (!runTrigger || len(table.Triggers) == 0) {
		return write()
	}
	if xRec == nil {
		xRec = r.xRec()
	}
	args := []Value{r, xRec, runTrigger}
	if name == "Insert" || name == "Delete" {
		args = []Value{r, runTrigger}
	}
	r.session.Raise(table, program.EventKey{Name: "OnBefore" + name + "Event"}, args...)
	if runTrigger {
		r.runTriggers(xRec, table.Triggers["OnBefore"+name], table.Triggers["On"+name])
	}
	if !write() {
		return false
	}
	if runTrigger {
		r.runTriggers(xRec, table.Triggers["OnAfter"+name])
	}
	r.session.Raise(table, program.EventKey{Name: "OnAfter" + name + "Event"}, args...)
	return true
}

func (r *Record) runTriggers(xRec *Record, lists ...[]*program.Procedure) {
	for _, triggers := range lists {
		for _, trigger := range triggers {
			r.session.RequireExecute(trigger.Object)
			r.session.enter(r, trigger.Object).xRec = xRec
			r.session.Call(r, trigger)
			r.session.leave()
		}
	}
}

// xRec is that of the trigger under way on this record, or else the page's, or else a copy of the record.
func (r *Record) xRec() *Record {
	for f := r.session.top; f != nil; f = f.caller {
		if f.xRec != nil && f.self == Value(r) {
			return f.xRec
		}
	}
	if r.Previous != nil {
		return r.Previous
	}
	return r.Clone()
}

// Insert reports false if the primary key is taken.
func (r *Record) Insert(runTrigger bool) bool { return r.insert(runTrigger, false) }

func (r *Record) insert(runTrigger, keepSystemID bool) bool {
	return r.triggered("Insert", runTrigger, nil, func() bool {
		table := r.writable(Insert, r.values)
		if r.temporary == nil {
			r.drawNumber()
		}
		if table.Get(r.values) != nil {
			return false
		}
		if r.temporary == nil {
			r.stampNew(keepSystemID)
		}
		r.save(table)
		return true
	})
}

func (r *Record) drawNumber() {
	field, db := r.info.autoIncrement, r.session.Machine.DB
	if field == nil {
		return
	}
	if given := value.ToBigInteger(r.values[field.Index]); given != 0 {
		db.Advance(field, given)
	} else {
		r.SetValue(field, db.Next(field))
	}
}

func (r *Record) stampNew(keepSystemID bool) {
	system := r.info.system
	if !keepSystemID || r.SystemID() == (value.GUID{}) {
		r.values[system.id] = uuid.New()
	} else if r.firstWhere(store.Condition{Column: system.id, Filter: store.Equals(r.SystemID())}) != nil {
		r.failExists(r.values)
	}
	r.values[system.createdAt], r.values[system.createdBy] = r.session.now(), r.session.User.SecurityID
}

// save stores the record's values as a new version of the row.
func (r *Record) save(table *store.Table) {
	system, stored := r.info.system, r.temporary == nil
	if stored {
		r.requireUnique()
		r.values[system.version] = r.session.Machine.DB.Next("rowversion")
		r.values[system.modifiedAt], r.values[system.modifiedBy] = r.session.now(), r.session.User.SecurityID
	}
	row := slices.Clone(r.values)
	r.copyBlobs(row, false)
	if stored {
		for _, c := range r.info.flows {
			row[c] = r.info.blank[c]
		}
	}
	table.Put(row)
}

func (r *Record) requireUnique() {
	for _, key := range r.info.unique {
		var same []store.Condition
		for _, field := range key.Fields {
			same = append(same, store.Condition{Column: field.Index, Filter: store.Equals(r.values[field.Index])})
		}
		if other := r.firstWhere(same...); other != nil && other[r.info.system.id] != r.values[r.info.system.id] {
			value.Fail("DB:UniqueIndex", "There is already a record in table %s that has the same values in the unique index %s.", r.caption(), key.Name)
		}
	}
}

// existing returns the table to change and the row with key's primary key, or a nil row.
// It fails if a newer version than key's has been committed.
func (r *Record) existing(op Operation, key store.Row) (*store.Table, store.Row) {
	stored := r.rows().Get(key)
	if stored == nil {
		r.require(op)
		return nil, nil
	}
	table := r.writable(op, stored)
	if r.temporary != nil {
		return table, stored
	}
	version := r.info.system.version
	committed := r.session.Machine.DB.Snapshot()[r.info.schema].Get(key)
	if read := key[version].(int64); read != 0 && committed != nil && committed[version].(int64) > read {
		value.Fail("DB:RecordChanged", "The changes to the %s record cannot be saved because some information is not up-to-date. Identification fields and values: %s", r.caption(), r.identify(key))
	}
	return table, table.Get(key)
}

// keepIdentity takes from the stored row what AL cannot change.
func (r *Record) keepIdentity(stored store.Row) {
	if system := r.info.system; r.temporary == nil {
		for _, c := range []int{system.id, system.createdAt, system.createdBy} {
			r.values[c] = stored[c]
		}
	}
}

// Modify reports false if the row does not exist.
func (r *Record) Modify(runTrigger bool) bool {
	return r.triggered("Modify", runTrigger, nil, func() bool {
		table, stored := r.existing(Modify, r.values)
		if stored == nil {
			return false
		}
		r.requireInside(r.authorize(Modify), r.values, Modify)
		r.keepIdentity(stored)
		r.keepUnloaded(stored)
		r.save(table)
		return true
	})
}

// keepUnloaded keeps a partial record from writing fields that it never read.
func (r *Record) keepUnloaded(stored store.Row) {
	for _, field := range r.Table.Fields {
		if !r.isLoaded(field) && field.Type.Kind != program.Blob {
			r.values[field.Index] = stored[field.Index]
		}
	}
}

// Delete reports false if the row does not exist.
func (r *Record) Delete(runTrigger bool) bool {
	return r.triggered("Delete", runTrigger, nil, func() bool {
		table, stored := r.existing(Delete, r.values)
		if stored != nil {
			table.Delete(stored)
		}
		return stored != nil
	})
}

// Rename changes the primary key, here and in the fields that refer to it. It reports false if the row does not exist.
func (r *Record) Rename(key ...Value) bool {
	old, renamed := r.Clone(), r.keyRow(key)
	for _, field := range r.primaryKey() {
		r.values[field.Index] = renamed[field.Index]
	}
	return r.triggered("Rename", true, old, func() bool {
		table, stored := r.existing(Modify, old.values)
		if stored == nil {
			return false
		}
		if table.Get(r.values) != nil && !value.Equal(old.RecordID(), r.RecordID()) {
			r.failExists(r.values)
		}
		r.keepIdentity(stored)
		table.Delete(stored)
		r.save(table)
		if r.temporary == nil {
			r.renameReferences(old)
		}
		return true
	})
}

// forEach visits the rows of the view in a variable of its own, as ModifyAll and DeleteAll do.
func (r *Record) forEach(op Operation, visit func(*Record)) {
	if r.temporary == nil {
		r.require(op)
		r.beginWrite(op)
	}
	each := r.Clone()
	each.autoCalc, each.loadFields = nil, nil
	for _, row := range slices.Collect(each.selected()) {
		if each.take(each.rows().Get(row)) {
			visit(each)
		}
	}
}

// DeleteAll deletes the rows of the view.
func (r *Record) DeleteAll(runTrigger bool) {
	r.forEach(Delete, func(each *Record) { each.Delete(runTrigger) })
}

// ModifyAll sets a field in the rows of the view.
func (r *Record) ModifyAll(field *program.Field, v Value, runTrigger bool) {
	if slices.Contains(r.primaryKey(), field) {
		unsupported("ModifyAll on %s, which is part of the primary key", field.Name)
	}
	r.forEach(Modify, func(each *Record) {
		each.SetValue(field, v)
		each.Modify(runTrigger)
	})
}
