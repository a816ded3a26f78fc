package interp

import (
	"iter"
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// rows returns the table to read. Under an update lock, reading opens a write transaction.
func (r *Record) rows() *store.Table {
	if r.temporary != nil {
		return r.temporary
	}
	if described := r.session.Machine.platform[r.Table]; described != nil {
		if m := r.session.Machine; r.Table.ID == pageControlFieldTable {
			m.controls.Do(m.describeControls)
		}
		return described
	}
	if r.locks() {
		r.session.lock(r.Table.Name)
	}
	return r.session.conn.Read(r.info.schema)
}

// locks reports whether a read takes update locks: the record's ReadIsolation decides, or else LockTable.
func (r *Record) locks() bool {
	if r.isolation == "" || r.isolation == "Default" {
		return slices.Contains(r.session.locked, r.Table)
	}
	return r.isolation == "UpdLock"
}

// selection authorizes a read, and returns the view as a query with the security filter that rows must pass.
func (r *Record) selection() (*store.Query, store.Condition) {
	limit := r.authorize(Read)
	if r.query == nil || r.queryLimit != limit.Filter {
		r.query, r.queryLimit = r.newQuery(), limit.Filter
		if limit.Filter != nil && r.security == Filtered {
			r.query.Where = append(r.query.Where, limit)
		}
	}
	return r.query, limit
}

func (r *Record) newQuery() *store.Query {
	q := &store.Query{Reads: r.readCounter()}
	var flows, anyOf []fieldFilter
	for _, f := range r.filters {
		switch {
		case f.field.Class == program.FlowFilter:
		case f.group == anyFieldGroup:
			anyOf = append(anyOf, f)
		case f.field.Class == program.FlowField:
			flows = append(flows, f)
		default:
			q.Where = append(q.Where, store.Condition{Column: f.field.Index, Filter: f.filter})
		}
	}
	if r.markedOnly || flows != nil || anyOf != nil {
		q.Also = func(row store.Row) bool { return r.passes(row, flows, anyOf) }
	}
	r.sort(q)
	return q
}

func (r *Record) sort(q *store.Query) {
	var flows []*program.Field
	for _, column := range r.info.schema.Columns(columnsOf(r.CurrentKey())) {
		field := r.Table.Fields[column]
		q.Order = append(q.Order, store.Sort{Column: column, Descending: r.descends(field)})
		if field.Class == program.FlowField {
			flows = append(flows, field)
		}
	}
	if flows != nil {
		q.Complete = func(row store.Row) store.Row { return r.calculated(row, flows...) }
	}
}

// calculated returns a copy of row with FlowFields calculated under r's flow filters.
func (r *Record) calculated(row store.Row, fields ...*program.Field) store.Row {
	other := r.Clone()
	other.setValues(row)
	other.calcFields(fields)
	return other.values
}

// passes applies the parts of the view that no index can serve.
func (r *Record) passes(row store.Row, all, anyOf []fieldFilter) bool {
	matches := func(f fieldFilter) bool {
		if f.field.Class != program.FlowField {
			return f.filter.Matches(row[f.field.Index])
		}
		return f.filter.Matches(r.calculated(row, f.field)[f.field.Index])
	}
	return (!r.markedOnly || r.marks[r.markOf(row)]) &&
		(anyOf == nil || slices.ContainsFunc(anyOf, matches)) &&
		!slices.ContainsFunc(all, func(f fieldFilter) bool { return !matches(f) })
}

// selected yields the rows of the view in no promised order.
func (r *Record) selected() iter.Seq[store.Row] { return r.scan(nil, store.Need{}) }

// scan yields the rows of the view in the given order, or rows of their totals if need allows that.
func (r *Record) scan(order []store.Sort, need store.Need) iter.Seq[store.Row] {
	return func(yield func(store.Row) bool) {
		q, limit := r.selection()
		if limit.Filter != nil {
			need.Groups = append(slices.Clip(need.Groups), limit.Column)
		}
		unplanned := store.Query{Where: q.Where, Also: q.Also, Order: order, Reads: q.Reads}
		rows := unplanned.Scan(r.rows(), need)
		if r.isComputed() {
			rows = r.computed(q, nil, false)
		}
		for row := range rows {
			r.requireInside(limit, row, Read)
			if !yield(row) {
				return
			}
		}
	}
}

// neighbour returns the row of the view after or before from; a nil from is the edge.
func (r *Record) neighbour(from store.Row, backwards bool) store.Row {
	q, limit := r.selection()
	if r.isComputed() {
		return first(r.computed(q, from, backwards))
	}
	row := q.Next(r.rows(), from, backwards)
	if row != nil {
		r.requireInside(limit, row, Read)
	}
	return row
}

// lookUp returns the stored row with key's primary key, whatever the filters, or nil.
func (r *Record) lookUp(key store.Row) store.Row {
	r.countStatement()
	if r.isComputed() {
		return r.computedRow(key)
	}
	row := r.rows().Get(key)
	if row != nil {
		*r.readCounter()++
	}
	return row
}

// take makes row the current one, and reports whether there is one.
func (r *Record) take(row store.Row) bool {
	if row == nil {
		return false
	}
	copy(r.values, row)
	r.copyBlobs(r.values, true)
	if r.loaded = nil; r.temporary == nil {
		r.loaded = r.loadFields
	}
	r.calcFields(r.autoCalc)
	return true
}

// takeVisible is take for a row that was found without the view.
func (r *Record) takeVisible(row store.Row) bool {
	limit := r.authorize(Read)
	if row == nil || r.security == Filtered && outside(limit, row) {
		return false
	}
	r.requireInside(limit, row, Read)
	return r.take(row)
}

// keyRow returns a row with the given primary key. Fields left out are blank.
func (r *Record) keyRow(key []Value) store.Row {
	fields, row := r.primaryKey(), slices.Clone(r.info.blank)
	if len(key) == 1 && fields[0].Type.Kind != program.RecordID {
		if id, ok := key[0].(value.RecordID); ok {
			if id.Table != r.Table.ID {
				value.Fail("NavNCLConversion", "The record ID of table %d is not compatible with table %s.", id.Table, r.Table.Name)
			}
			key = id.Key
		}
	}
	if len(key) > len(fields) {
		value.Fail("DB:TooManyKeyFields", "Too many key fields were specified, so %s could not be retrieved. The number of fields in the primary key is %d.", r.Table.Name, len(fields))
	}
	for i, v := range key {
		row[fields[i].Index] = r.session.Convert(v, fields[i].Type)
	}
	return row
}

// Get reads the row with that primary key or RecordID, whatever the filters.
func (r *Record) Get(key ...Value) bool { return r.takeVisible(r.lookUp(r.keyRow(key))) }

// GetBySystemID reads the row with that SystemId, whatever the filters.
func (r *Record) GetBySystemID(id value.GUID) bool {
	r.countStatement()
	return r.takeVisible(r.firstWhere(store.Condition{Column: r.info.system.id, Filter: store.Equals(id)}))
}

// firstWhere returns any stored row that meets the conditions, with no regard to permissions.
func (r *Record) firstWhere(conditions ...store.Condition) store.Row {
	q := store.Query{Where: conditions, Reads: r.readCounter()}
	return first(q.All(r.rows()))
}

func first(rows iter.Seq[store.Row]) store.Row {
	for row := range rows {
		return row
	}
	return nil
}

// Find tries each of - + = < > in which, and reads the first row that one of them finds.
func (r *Record) Find(which string) bool {
	r.query = nil // each search is planned and counted afresh; Next goes on with it
	for _, c := range which {
		var row store.Row
		switch c {
		case '-', '+':
			r.countStatement()
			row = r.neighbour(nil, c == '+')
		case '<', '>':
			r.countStatement()
			row = r.neighbour(r.values, c == '<')
		case '=':
			q, limit := r.selection()
			if row = r.lookUp(r.values); row == nil || !q.Matches(row) {
				continue
			}
			r.requireInside(limit, row, Read)
		default:
			value.Fail("DB:InvalidFind", "%q is not a valid search method.", which)
		}
		if r.take(row) {
			return true
		}
	}
	return false
}

// Next moves by steps rows, backwards if negative, and returns how far it got.
func (r *Record) Next(steps int) int {
	direction := 1
	if steps < 0 {
		direction = -1
	}
	if r.query == nil { // no set is open, or its view has changed
		r.countStatement()
	}
	at, moved := r.values, 0
	for ; moved != steps; moved += direction {
		next := r.neighbour(at, steps < 0)
		if next == nil {
			break
		}
		at = next
	}
	if moved != 0 {
		r.take(at)
	}
	return moved
}

// Count counts the rows of the view.
func (r *Record) Count() int {
	r.countStatement()
	n := 0
	for range r.selected() {
		n++
	}
	return n
}

// IsEmpty reports whether the view has no row.
func (r *Record) IsEmpty() bool {
	r.countStatement()
	for range r.selected() {
		return false
	}
	return true
}

func (r *Record) isLoaded(field *program.Field) bool {
	return r.loaded == nil || field.System() || field.Class != program.Normal ||
		slices.Contains(r.loaded, field) || slices.Contains(r.primaryKey(), field) || slices.Contains(r.CurrentKey(), field)
}

// loadRest is BC's just-in-time load of the fields that a partial read left out.
func (r *Record) loadRest() {
	row := r.lookUp(r.values)
	if row == nil {
		value.Fail("DB:JitLoad", "JIT loading of fields failed for table %s identification values: %s.", r.caption(), r.identify(r.values))
	}
	if version := r.info.system.version; row[version] != r.values[version] {
		value.Fail("DB:JitLoad", "Inconsistent read of fields on table %s, identification values: %s.", r.caption(), r.identify(r.values))
	}
	r.loaded, r.loadFields = nil, nil
}
