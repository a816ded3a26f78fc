package interp

import (
	"fmt"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// Record is a record variable: the values of one row, and a view of the table.
// Its methods do what AL's methods of the same name do.
type Record struct {
	Table *program.Table
	// Previous, if set, is xRec in the table's code. A page sets it while it saves; from code, xRec is Rec.
	Previous *Record
	// CurrFieldNo is the field that the user is entering, which a page sets while it validates. Nil is 0.
	CurrFieldNo Value

	session   *Session
	info      *tableInfo
	values    store.Row    // never replaced, since var parameters point into it
	temporary *store.Table // nil for a record of the database
	globals   []Value
	loaded    []*program.Field // after a partial read, the fields that were asked for
	view
}

// NewRecord returns a record variable as AL declares it.
func (s *Session) NewRecord(table *program.Table, temporary bool) *Record {
	info := s.Machine.tables[table]
	r := &Record{Table: table, session: s, info: info, values: make(store.Row, len(info.blank))}
	r.setValues(info.initial)
	if temporary || table.Properties.Text("TableType") == "Temporary" {
		r.temporary = store.NewTable(info.schema)
	}
	return r
}

// recordOf returns the record in a Record, a RecordRef, or a Variant that holds either.
func recordOf(v Value) *Record {
	switch x := v.(type) {
	case *Record:
		return x
	case *recordRef:
		if x.record == nil {
			value.Fail("NavNCLRecordNotOpened", "The record is not open.")
		}
		return x.record
	}
	value.Mismatch(v, "Record")
	return nil
}

func (r *Record) expectTable(table *program.Table) {
	if r.Table != table {
		value.Fail("NavNCLConversion", "A record of table %s is not compatible with table %s.", r.Table.Name, table.Name)
	}
}

func (r *Record) setValues(row store.Row) {
	copy(r.values, row)
	r.copyBlobs(r.values, false)
	r.loaded = nil
}

// copyBlobs gives row Blobs of its own, since streams change them in place.
func (r *Record) copyBlobs(row store.Row, unread bool) {
	for _, c := range r.info.blobs {
		blob := *row[c].(*value.Blob)
		blob.Unread = blob.Unread || unread
		row[c] = &blob
	}
}

// Value returns a field's value.
func (r *Record) Value(field *program.Field) Value {
	if r.loaded != nil && !r.isLoaded(field) {
		r.loadRest()
	}
	return r.values[field.Index]
}

// SetValue assigns a field, with no validation.
func (r *Record) SetValue(field *program.Field, v Value) {
	value.CheckFieldRange(v)
	r.session.store(r.place(field), v)
}

func (r *Record) place(field *program.Field) variable {
	r.Value(field)
	return variable{&r.values[field.Index], field.Type}
}

func (r *Record) fieldNumbered(id int) *program.Field {
	field := r.Table.Field(id)
	if field == nil {
		value.Fail("DB:FieldNotFound", "The supplied field number '%d' cannot be found in the '%s' table.", id, r.Table.Name)
	}
	return field
}

func (r *Record) primaryKey() []*program.Field { return r.Table.Keys[0].Fields }

// IsTemporary reports whether the record has a table of its own, in memory.
func (r *Record) IsTemporary() bool { return r.temporary != nil }

// Assign is AL's r := from, which copies the values and nothing else.
func (r *Record) Assign(from *Record) {
	from.expectTable(r.Table)
	if from.loaded != nil && r.IsTemporary() { // which could not load the rest later
		from.loadRest()
	}
	loaded := from.loaded
	r.setValues(from.values)
	if r.temporary == nil { // a temporary record has nowhere to load from, so it gets every field now
		r.loaded = loaded
	}
}

// Copy copies the values and the view: filters, sorting, marks and modes.
func (r *Record) Copy(from *Record) {
	r.Assign(from)
	r.view = from.view.clone()
}

// Clone returns a copy that shares r's temporary table, if it has one.
func (r *Record) Clone() *Record {
	clone := &Record{Table: r.Table, session: r.session, info: r.info, values: make(store.Row, len(r.values)), temporary: r.temporary}
	clone.Copy(r)
	return clone
}

// Init resets every field but the primary key and the row version.
func (r *Record) Init() {
	old := slices.Clone(r.values)
	r.setValues(r.info.initial)
	for _, field := range r.primaryKey() {
		r.values[field.Index] = old[field.Index]
	}
	r.values[r.info.system.version] = old[r.info.system.version]
}

// Clear resets the values, the view and the table's variables. A temporary table keeps its rows.
func (r *Record) Clear() {
	r.setValues(r.info.initial)
	r.view = view{security: r.security}
	clear(r.globals)
}

// RecordID returns the table and primary key.
func (r *Record) RecordID() value.RecordID { return r.idOf(r.values) }

func (r *Record) idOf(row store.Row) value.RecordID {
	id := value.RecordID{Table: r.Table.ID, Name: r.Table.Name, Caption: r.Table.Caption()}
	for _, field := range r.primaryKey() {
		id.Key = append(id.Key, row[field.Index])
	}
	return id
}

// SystemID returns the SystemId field.
func (r *Record) SystemID() value.GUID { return r.values[r.info.system.id].(value.GUID) }

func (r *Record) transferFields(from *Record, withKey, skipMismatches bool) {
	for _, source := range from.Table.Fields {
		target := r.Table.Field(source.ID)
		if target == nil || source.System() || target.Class == program.FlowFilter || !withKey && slices.Contains(r.primaryKey(), target) {
			continue
		}
		if family(source.Type) == family(target.Type) {
			r.SetValue(target, from.Value(source))
		} else if stored := source.Class == program.Normal && target.Class == program.Normal; stored && !skipMismatches && source.Owner.App == target.Owner.App {
			value.Fail("DB:FieldTypeMismatch", "The following fields must have the same type: %s in %s and %s in %s.",
				source.Name, from.Table.Name, target.Name, r.Table.Name)
		}
	}
}

// family groups the kinds that TransferFields takes to be the same.
func family(t *program.Type) program.Kind {
	switch t.Kind {
	case program.Code:
		return program.Text
	case program.EnumKind:
		return program.Option
	}
	return t.Kind
}

func (r *Record) caption() string { return r.session.Locale.Translate(r.Table.Caption()) }

func (r *Record) fieldCaption(field *program.Field) string {
	return r.session.Locale.Translate(field.Caption())
}

// identify spells a row's primary key as BC's errors do.
func (r *Record) identify(row store.Row) string {
	var parts []string
	for _, field := range r.primaryKey() {
		parts = append(parts, fmt.Sprintf("%s='%s'", r.fieldCaption(field), r.session.Locale.Format(row[field.Index])))
	}
	return strings.Join(parts, ",")
}

func (r *Record) failNotFound(row store.Row) {
	value.Fail("DB:RecordNotFound", "The %s does not exist. Identification fields and values: %s", r.caption(), r.identify(row))
}

func (r *Record) failExists(row store.Row) {
	value.Fail("DB:RecordExists", "The record in table %s already exists. Identification fields and values: %s", r.caption(), r.identify(row))
}

// String is Format of a RecordRef.
func (ref *recordRef) String() string {
	if ref.record == nil {
		return ""
	}
	return value.English.Format(ref.record.RecordID())
}

// String is Format of a record: its values, with tabs between them.
func (r *Record) String() string {
	var parts []string
	for _, field := range r.Table.Fields {
		if !field.System() && field.Type.Kind != program.Blob {
			parts = append(parts, r.session.Locale.Format(r.Value(field)))
		}
	}
	return strings.Join(parts, "\t")
}
