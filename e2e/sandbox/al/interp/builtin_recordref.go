package interp

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

type (
	// recordRef is shared by the variables that it is assigned to. Its record is nil while it is closed.
	recordRef struct {
		record   *Record
		security SecurityFiltering // of a table that it opens
	}
	keyRef struct {
		owner *recordRef
		key   *program.Key
	}
)

func (s *Session) openTable(id int, temporary bool) *Record {
	table := s.Machine.Program.Tables[id]
	if table == nil {
		value.Fail("NavMetadataNotFound", "The metadata object Table %d was not found.", id)
	}
	return s.NewRecord(table, temporary)
}

// point makes the reference a copy of r that shares any temporary table.
func (ref *recordRef) point(r *Record) { ref.record = r.Clone() }

// declaredFields returns the fields that FieldIndex counts: the primary key's, then the rest by number.
func declaredFields(r *Record) []*program.Field {
	rest := slices.DeleteFunc(slices.Clone(r.Table.Fields), func(f *program.Field) bool {
		return f.System() || !exists(f) || slices.Contains(r.primaryKey(), f)
	})
	return slices.Concat(r.primaryKey(), rest)
}

// exists reports whether there is a field that a RecordRef can see.
func exists(field *program.Field) bool {
	return field != nil && !strings.EqualFold(field.Properties.Text("ObsoleteState"), "Removed")
}

// allKeys returns the keys that KeyIndex counts: the declared ones, then the platform's on SystemId.
func allKeys(r *Record) []*program.Key {
	return append(slices.Clip(r.Table.Keys), &program.Key{Fields: []*program.Field{r.Table.Field(program.SystemIDField)}})
}

func (c *Call) keyAt(r *Record) *program.Key {
	keys := allKeys(r)
	return keys[c.position(0, len(keys))]
}

func (r *Record) keyText(fields []*program.Field) string {
	captions := make([]string, len(fields))
	for i, field := range fields {
		captions[i] = r.fieldCaption(field)
	}
	return strings.Join(captions, ",")
}

var recordRefMethods = methods{
	"Open": on(func(ref *recordRef, c *Call) Value {
		if ref.record != nil {
			value.Fail("NavNCLRecordAlreadyOpened", "The record is already open.")
		}
		if company := c.Text(2); company != "" && company != c.Session.Machine.Company {
			value.Fail("DB:CompanyNotFound", "The company %q does not exist.", company)
		}
		if c.Args[0] != 0 {
			ref.record = c.Session.openTable(c.ObjectID(0, program.TableObject), c.Bool(1, false))
			ref.record.security = ref.security
		}
		return nil
	}),
	"Close":    action(func(c *Call) { c.Receiver.(*recordRef).record = nil }),
	"GetTable": action(func(c *Call) { c.Receiver.(*recordRef).point(c.Record(0)) }),
	"SetTable": recordAction(func(r *Record, c *Call) {
		target := c.Record(0)
		target.Copy(r)
		if c.Bool(1, false) && r.IsTemporary() && target.IsTemporary() {
			target.temporary = r.temporary
		}
	}),
	"Get": on(func(ref *recordRef, c *Call) Value {
		if id := c.Args[0].(value.RecordID); ref.record == nil || ref.record.Table.ID != id.Table {
			ref.record = c.Session.openTable(id.Table, false)
			ref.record.security = ref.security
		}
		return rowMethods["Get"](c)
	}),
	"GetBySystemId": on(func(ref *recordRef, c *Call) Value {
		if ref.record == nil {
			return c.outcome(false, func() { recordOf(ref) })
		}
		return rowMethods["GetBySystemId"](c)
	}),
	"Duplicate": onRecord(func(r *Record, _ *Call) Value { return &recordRef{record: r.Clone()} }),
	"Number": on(func(ref *recordRef, _ *Call) Value {
		if ref.record == nil {
			return 0
		}
		return ref.record.Table.ID
	}),
	"Name":    recordMethods["TableName"],
	"Caption": recordMethods["TableCaption"],

	"Field": onRecord(func(r *Record, c *Call) Value {
		if value.IsText(c.Args[0]) {
			return fieldRef{c.Receiver.(*recordRef), r.fieldCalled(c.Text(0))}
		}
		return fieldRef{c.Receiver.(*recordRef), c.field(0)}
	}),
	"FieldExist": onRecord(func(r *Record, c *Call) Value {
		if value.IsText(c.Args[0]) {
			return exists(r.Table.Named(c.Text(0)))
		}
		return exists(r.Table.Field(c.Int(0, 0)))
	}),
	"FieldCount": onRecord(func(r *Record, _ *Call) Value { return len(declaredFields(r)) }),
	"FieldIndex": onRecord(func(r *Record, c *Call) Value {
		fields := declaredFields(r)
		return fieldRef{c.Receiver.(*recordRef), fields[c.position(0, len(fields))]}
	}),
	"KeyCount": onRecord(func(r *Record, _ *Call) Value { return len(allKeys(r)) }),
	"KeyIndex": onRecord(func(r *Record, c *Call) Value { return keyRef{c.Receiver.(*recordRef), c.keyAt(r)} }),
	"CurrentKeyIndex": onRecord(func(r *Record, c *Call) Value {
		if c.Has(0) {
			r.key, r.reversed, r.query = c.keyAt(r).Fields, nil, nil
		}
		if i := slices.IndexFunc(allKeys(r), func(k *program.Key) bool { return slices.Equal(k.Fields, r.CurrentKey()) }); i >= 0 {
			return i + 1
		}
		return -1
	}),

	"SystemIdNo":         constantly(program.SystemIDField),
	"SystemCreatedAtNo":  constantly(program.SystemCreatedAtField),
	"SystemCreatedByNo":  constantly(program.SystemCreatedByField),
	"SystemModifiedAtNo": constantly(program.SystemModifiedAtField),
	"SystemModifiedByNo": constantly(program.SystemModifiedByField),
}

func onKey(run func(k keyRef, c *Call) Value) builtin {
	return on(func(k keyRef, c *Call) Value {
		if k.key == nil {
			value.Fail("NavNCLVariableNotInitialized", "The KeyRef variable is not initialized.")
		}
		return run(k, c)
	})
}

var keyRefMethods = methods{
	"Active":     onKey(func(k keyRef, _ *Call) Value { return k.key.Properties.Bool("Enabled", true) }),
	"FieldCount": onKey(func(k keyRef, _ *Call) Value { return len(k.key.Fields) }),
	"FieldIndex": onKey(func(k keyRef, c *Call) Value {
		return fieldRef{k.owner, k.key.Fields[c.position(0, len(k.key.Fields))]}
	}),
	"Record": onKey(func(k keyRef, _ *Call) Value { return k.owner }),
}

var recordIDMethods = methods{
	"TableNo": on(func(id value.RecordID, _ *Call) Value { return id.Table }),
	"GetRecord": on(func(id value.RecordID, c *Call) Value {
		r := c.Session.openTable(id.Table, false)
		r.setValues(r.keyRow(id.Key))
		return &recordRef{record: r}
	}),
}
