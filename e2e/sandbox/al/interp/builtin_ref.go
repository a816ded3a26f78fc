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
		record *Record
	}
	fieldRef struct {
		owner *recordRef
		field *program.Field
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
		return f.System() || slices.Contains(r.primaryKey(), f)
	})
	return slices.Concat(r.primaryKey(), rest)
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
		}
		return rowMethods["Get"](c)
	}),
	"Duplicate": onRecord(func(r *Record, _ *Call) Value { return &recordRef{r.Clone()} }),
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
			return r.Table.Named(c.Text(0)) != nil
		}
		return r.Table.Field(c.Int(0, 0)) != nil
	}),
	"FieldCount": onRecord(func(r *Record, _ *Call) Value { return len(declaredFields(r)) }),
	"FieldIndex": onRecord(func(r *Record, c *Call) Value {
		fields := declaredFields(r)
		return fieldRef{c.Receiver.(*recordRef), fields[c.position(0, len(fields))]}
	}),
	"KeyCount": onRecord(func(r *Record, _ *Call) Value { return len(r.Table.Keys) }),
	"KeyIndex": onRecord(func(r *Record, c *Call) Value {
		return keyRef{c.Receiver.(*recordRef), r.Table.Keys[c.position(0, len(r.Table.Keys))]}
	}),
	"CurrentKeyIndex": onRecord(func(r *Record, c *Call) Value {
		if c.Has(0) {
			r.key, r.reversed, r.query = r.Table.Keys[c.position(0, len(r.Table.Keys))].Fields, nil, nil
		}
		if i := slices.IndexFunc(r.Table.Keys, func(k *program.Key) bool { return slices.Equal(k.Fields, r.CurrentKey()) }); i >= 0 {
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

// open returns the record that the field is in, which must still be of the field's table.
func (f fieldRef) open() *Record {
	if f.owner == nil {
		value.Fail("NavNCLVariableNotInitialized", "The FieldRef variable is not initialized.")
	}
	r := recordOf(f.owner)
	r.expectTable(f.field.Table)
	return r
}

// String is Format of a FieldRef.
func (f fieldRef) String() string {
	r := f.open()
	return r.session.Locale.Format(r.Value(f.field))
}

// onFieldRef turns Record methods that take a field into FieldRef methods.
func onFieldRef(group methods) methods {
	adapted := methods{}
	for name, method := range group {
		adapted[name] = onField(func(r *Record, field *program.Field, c *Call) Value {
			args := []Value{field}
			for _, arg := range c.Args {
				args = append(args, dereference(arg))
			}
			c.Receiver, c.Args = r, args
			return method(c)
		})
	}
	return adapted
}

// dereference lets a FieldRef stand for its value.
func dereference(v Value) Value {
	if f, ok := v.(fieldRef); ok {
		return f.open().Value(f.field)
	}
	return v
}

func onField(run func(r *Record, field *program.Field, c *Call) Value) builtin {
	return on(func(f fieldRef, c *Call) Value { return run(f.open(), f.field, c) })
}

func fieldProperty(get func(field *program.Field) Value) builtin {
	return onField(func(_ *Record, field *program.Field, _ *Call) Value { return get(field) })
}

// onMembers adapts a method about the members of an Option or Enum field.
func onMembers(run func(members []value.Member, c *Call) Value) builtin {
	return onField(func(r *Record, field *program.Field, c *Call) Value {
		option, ok := r.info.blank[field.Index].(value.Option)
		if !ok {
			return run(nil, c)
		}
		return run(option.Set.Members, c)
	})
}

func memberAt(members []value.Member, c *Call) value.Member {
	return members[c.position(0, len(members))]
}

func memberWithOrdinal(members []value.Member, c *Call) value.Member {
	member, _ := value.Option{Ordinal: c.Int(0, 0), Set: &value.OptionSet{Members: members}}.Member()
	return member
}

func memberNames(t *program.Type) []string {
	var names []string
	for _, member := range newOptionSet(t, nil).Members {
		names = append(names, member.Name)
	}
	return names
}

func fieldTypeName(field *program.Field) string {
	if field.Type.Kind == program.EnumKind {
		return string(program.Option)
	}
	return string(field.Type.Kind)
}

var storedLengths = map[program.Kind]int{
	program.BigInteger: 8, program.Decimal: 12, program.DateTime: 8, program.Duration: 8, program.Blob: 8,
	program.DateFormula: 32, program.GUID: 16, program.RecordID: 448,
}

func fieldLength(field *program.Field) int {
	if family(field.Type) == program.Text {
		return field.Type.Length
	}
	return max(storedLengths[field.Type.Kind], 4)
}

var optionMembers = fieldProperty(func(f *program.Field) Value { return strings.Join(memberNames(f.Type), ",") })

var fieldRefMethods = methods{
	"Value": onField(func(r *Record, field *program.Field, c *Call) Value {
		if c.Has(0) {
			r.SetValue(field, dereference(c.Args[0]))
		}
		return r.Value(field)
	}),
	"CalcField": onField(func(r *Record, field *program.Field, _ *Call) Value {
		r.CalcFields(field)
		return true
	}),
	"CalcSum": onField(func(r *Record, field *program.Field, _ *Call) Value {
		r.CalcSums(field)
		return true
	}),
	"Record":  onField(func(_ *Record, _ *program.Field, c *Call) Value { return c.Receiver.(fieldRef).owner }),
	"Caption": onField(func(r *Record, field *program.Field, _ *Call) Value { return r.fieldCaption(field) }),
	"Type":    onField(func(_ *Record, field *program.Field, c *Call) Value { return c.Option(fieldTypeName(field)) }),
	"Class": onField(func(_ *Record, field *program.Field, c *Call) Value {
		return c.Option([]string{"Normal", "FlowField", "FlowFilter"}[field.Class])
	}),
	"Number": fieldProperty(func(f *program.Field) Value { return f.ID }),
	"Name":   fieldProperty(func(f *program.Field) Value { return f.Name }),
	"Length": fieldProperty(func(f *program.Field) Value { return fieldLength(f) }),
	"Active": fieldProperty(func(f *program.Field) Value { return f.Properties.Bool("Enabled", true) }),
	"IsEnum": fieldProperty(func(f *program.Field) Value { return f.Type.Enum != nil }),

	"OptionMembers": optionMembers,
	"OptionString":  optionMembers,
	"OptionCaption": onMembers(func(members []value.Member, c *Call) Value {
		captions := make([]string, len(members))
		for i, member := range members {
			captions[i] = c.Session.Locale.Translate(member.Caption)
		}
		return strings.Join(captions, ",")
	}),
	"EnumValueCount":                   onMembers(func(m []value.Member, _ *Call) Value { return len(m) }),
	"GetEnumValueName":                 onMembers(func(m []value.Member, c *Call) Value { return memberAt(m, c).Name }),
	"GetEnumValueOrdinal":              onMembers(func(m []value.Member, c *Call) Value { return memberAt(m, c).Ordinal }),
	"GetEnumValueNameFromOrdinalValue": onMembers(func(m []value.Member, c *Call) Value { return memberWithOrdinal(m, c).Name }),
	"GetEnumValueCaption": onMembers(func(m []value.Member, c *Call) Value {
		return c.Session.Locale.Translate(memberAt(m, c).Caption)
	}),
	"GetEnumValueCaptionFromOrdinalValue": onMembers(func(m []value.Member, c *Call) Value {
		return c.Session.Locale.Translate(memberWithOrdinal(m, c).Caption)
	}),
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
		return &recordRef{r}
	}),
}
