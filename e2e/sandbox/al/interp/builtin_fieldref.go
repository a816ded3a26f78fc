package interp

import (
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

type fieldRef struct {
	owner *recordRef
	field *program.Field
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
		// Temp Blob calculates a field only if its value comes back empty.
		if blob, isBlob := r.Value(field).(*value.Blob); isBlob && blob.Unread {
			return &value.Blob{}
		}
		return r.Value(field)
	}),
	"Validate": onField(func(r *Record, field *program.Field, c *Call) Value {
		v := r.Value(field)
		if c.Has(0) {
			v = dereference(c.Args[0])
		}
		if blank := r.info.blank[field.Index]; value.IsText(v) && !value.IsText(blank) {
			v = c.Session.Parse(value.Text(v), blank, value.Display)
		}
		r.Validate(field, v)
		return nil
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
