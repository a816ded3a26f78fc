package check

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// builtinType resolves a type of methods.txt for one call.
func builtinType(name string, receiver program.Expr, args []program.Expr) *program.Type {
	switch name {
	case "":
		return voidType
	case "Field":
		return typeOf(program.Any)
	case "Value":
		return args[0].Type()
	case "Self":
		return receiver.Type()
	case "T", "TValue":
		return receiver.Type().Elem
	case "TKey":
		return receiver.Type().Key
	}
	if kind, inner, ok := strings.Cut(strings.TrimSuffix(name, "]"), " of ["); ok {
		t := typeOf(program.Kind(kind))
		if key, value, ok := strings.Cut(inner, ", "); ok {
			t.Key, inner = builtinType(key, receiver, args), value
		}
		t.Elem = builtinType(inner, receiver, args)
		return t
	}
	if option := optionTypes[lower(name)]; option != nil {
		return option
	}
	return typeOf(program.Kind(name))
}

// takesField reports whether the argument at index names a field.
func takesField(overloads []*method, index int) bool {
	return slices.ContainsFunc(overloads, func(m *method) bool {
		if m.Variadic {
			index = min(index, len(m.Params)-1)
		}
		return index < len(m.Params) && m.Params[index].Type == "Field"
	})
}

// fieldName resolves an argument that names a field of the receiver's table, alone or after a record.
func (s *scope) fieldName(receiver *program.Type, arg syntax.Expr) program.Expr {
	if receiver.Query != nil {
		return s.columnName(receiver.Query, arg)
	}
	table := receiver.Table
	if table == nil {
		table = receiver.Page.Table
	}
	var field *program.Field
	if ident, ok := arg.(*syntax.Ident); ok {
		field = s.field(table, ident.Name)
	} else if access, ok := s.value(arg).(*program.FieldAccess); ok && access.Field.Table == table {
		field = access.Field
	} else {
		fail(arg, "AL0166", "this argument must be a field of %q", table.Name)
	}
	return &program.FieldName{Node: node(arg, field.Type), Field: field}
}

func (s *scope) builtinCall(c callee, m *method, args []program.Expr) program.Expr {
	switch {
	case m.OnPrem && !s.app.Base:
		fail(c.name, "AL0296", "%s cannot be used in the cloud", m.ID)
	case oneOf(m.ID, "System.CreateEncryptionKey System.DeleteEncryptionKey"):
		s.forbid(c.name, "PTE0006", "an extension cannot call %s", m.name)
	case m.obsolete:
		s.warn(c.name, "AL0667", "this form of %s is deprecated", m.ID)
	}
	for _, arg := range args {
		checkBuiltinArgument(m, arg)
	}
	if failsOnInterfaces(m, c.receiver, args) {
		unsupported(c.name, "this form of "+m.ID+" on interfaces, which compiles but can fail on the server")
	}
	if s.Implemented != nil && !s.Implemented(m.Builtin) {
		unsupported(c.name, m.ID)
	}
	result := builtinType(m.Result, c.receiver, args)
	return &program.BuiltinCall{Node: node(c.name, result), Receiver: c.receiver, Builtin: m.Builtin, Args: args, Used: true}
}

func failsOnInterfaces(m *method, receiver program.Expr, args []program.Expr) bool {
	if !oneOf(m.ID, "List.AddRange List.Contains List.IndexOf") && (m.ID != "Dictionary.Get" || len(args) != 2) {
		return false
	}
	return receiver.Type().Elem.Interface != nil
}

// holdsObjects reports whether t is an array of codeunits or JSON values, which Clear may leave as they are.
func holdsObjects(t *program.Type) bool {
	if t.Kind != program.Array {
		return false
	}
	return holdsObjects(t.Elem) || oneOf(t.Elem.Kind, "Codeunit JsonArray JsonObject JsonToken JsonValue")
}

// checkBuiltinArgument applies the rules that a signature cannot state.
func checkBuiltinArgument(m *method, arg program.Expr) {
	name, isName := arg.(*program.FieldName)
	_, isField := arg.(*program.FieldAccess)
	switch t := arg.Type(); {
	case m.ID == "Record.CalcSums" && isName && !summable(name.Field):
		fail(arg, "AL0827", "CalcSums takes stored number fields, and %q is not one", name.Field.Name)
	case m.ID == "Record.ModifyAll" && isName && name.Field.Class != program.Normal:
		fail(arg, "AL0779", "ModifyAll takes a stored field, and %q is not one", name.Field.Name)
	case m.ID == "Record.CopyFilter" && !isName && !isField:
		fail(arg, "AL0166", "this argument must be a field")
	case m.ID == "Text.MaxStrLen" && !isText(t):
		fail(arg, "AL0133", "MaxStrLen takes a Text or a Code, not %s", t)
	case m.ID == "System.Clear" && holdsObjects(t):
		unsupported(arg, "Clear on an array of objects; clear each element")
	case m.ID == "System.Evaluate" && t.Kind == program.FieldRef:
		unsupported(arg, "Evaluate into a FieldRef")
	case m.ID == "System.Evaluate" && (!oneOf(t.Kind, fieldKinds+" Char Byte Variant") || t.Kind == program.Blob):
		fail(arg, "AL0133", "Evaluate cannot read a %s", t)
	case t.Kind == "SecretText" && oneOf(m.ID, "System.Format Text.StrSubstNo Dialog.Message Dialog.Error"):
		fail(arg, "AL0133", "%s cannot show a SecretText", m.name)
	}
}
