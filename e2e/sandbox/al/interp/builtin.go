package interp

import (
	"maps"
	"strings"
	"sync"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// builtin implements every overload of one built-in method.
type builtin func(c *Call) Value

// methods holds built-ins by name, without their type.
type methods map[string]builtin

// allBuiltins maps program.Builtin.ID to its implementation.
func allBuiltins() map[string]builtin {
	all := map[string]builtin{}
	for owner, groups := range map[string][]methods{
		"System":    {systemMethods, mathMethods, calendarMethods, errorMethods, urlMethods},
		"Text":      {textFunctions, textMethods},
		"Record":    {rowMethods, viewMethods, fieldMethods, recordMethods, linkMethods},
		"RecordRef": {rowMethods, viewMethods, recordRefMethods, linkMethods},
		"FieldRef":  {onFieldRef(fieldMethods), fieldRefMethods},
		"KeyRef":    {keyRefMethods}, "RecordId": {recordIDMethods},
		"JsonObject": {jsonMethods, jsonGetters(), jsonObjectMethods},
		"JsonArray":  {jsonMethods, jsonGetters(), jsonArrayMethods},
		"JsonToken":  {jsonMethods, jsonTokenMethods},
		"JsonValue":  {jsonMethods, jsonCasts(), jsonValueMethods},
		"List":       {listMethods}, "Dictionary": {dictionaryMethods}, "TextBuilder": {textBuilderMethods},
		"Blob": {blobMethods}, "InStream": {inStreamMethods}, "OutStream": {outStreamMethods}, "File": {fileMethods},
		"Dialog": {dialogMethods}, "ErrorInfo": {errorInfoMethods()}, "Notification": {notificationMethods},
		"Sandbox": {sandboxMethods}, "Query": {queryMethods}, "Report": {reportMethods}, "NumberSequence": {sequenceMethods},
		"Session": {sessionMethods, serverMethods}, "Database": {databaseMethods}, "Codeunit": {codeunitMethods},
		"NavApp": {navAppMethods}, "ModuleInfo": {moduleInfoMethods}, "CompanyProperty": {companyMethods},
		"Enum": {enumMethods}, "Variant": {variantMethods()}, "Version": {versionMethods, toText}, "Guid": {guidMethods, toText},
		"Date": {dateMethods, toText}, "Time": {timeMethods, toText}, "DateTime": {dateTimeMethods, toText},
		"Integer": {toText}, "BigInteger": {toText}, "Decimal": {toText}, "Boolean": {toText}, "Byte": {toText}, "Duration": {toText},
		"SessionInformation": {sessionInformationMethods}, "ProductName": {productNameMethods}, "TaskScheduler": {taskSchedulerMethods},
		"Media": {mediaMethods}, "MediaSet": {mediaSetMethods}, "IsolatedStorage": {isolatedStorageMethods}, "SecretText": {secretTextMethods},
	} {
		merged := methods{}
		for _, group := range groups {
			maps.Copy(merged, group)
		}
		for name, method := range merged {
			all[owner+"."+name] = method
		}
	}
	return all
}

var implemented = sync.OnceValue(allBuiltins)

// Implemented reports whether the interpreter itself runs a built-in method. Give it to the
// checker, together with what [Pages] adds, so that the rest is refused before anything runs.
func Implemented(b *program.Builtin) bool { return implemented()[b.ID] != nil }

// Call is a call of a built-in method, with its receiver and arguments evaluated.
// An argument that names a field is a *program.Field.
type Call struct {
	Session  *Session
	Node     *program.BuiltinCall
	Receiver Value
	Args     []Value
}

func (s *Session) callBuiltin(e *program.BuiltinCall) Value {
	c := &Call{Session: s, Node: e}
	if e.Receiver != nil {
		c.Receiver = s.eval(e.Receiver)
	}
	c.Args = s.evalAll(e.Args)
	if method := s.Machine.builtins[e.Builtin.ID]; method != nil {
		return method(c)
	}
	return s.pages().Builtin(c)
}

// Has reports whether argument i was given.
func (c *Call) Has(i int) bool { return i < len(c.Args) }

// Text returns argument i, or "" if it was left out.
func (c *Call) Text(i int) string {
	if !c.Has(i) {
		return ""
	}
	return value.Text(c.Args[i])
}

// Int returns argument i, or fallback if it was left out.
func (c *Call) Int(i, fallback int) int {
	if !c.Has(i) {
		return fallback
	}
	return value.ToInteger(c.Args[i])
}

// Bool returns argument i, or fallback if it was left out.
func (c *Call) Bool(i int, fallback bool) bool {
	if !c.Has(i) {
		return fallback
	}
	return c.Args[i].(bool)
}

// Record returns the record in argument i: a Record, a RecordRef, or a Variant that holds either.
func (c *Call) Record(i int) *Record { return recordOf(c.Args[i]) }

// ObjectID returns the id of the object that argument i gives by number or by its full name, or 0 for no such name.
func (c *Call) ObjectID(i int, kind program.ObjectKind) int {
	if !value.IsText(c.Args[i]) {
		return c.Int(i, 0)
	}
	for _, app := range c.Session.Machine.Program.Apps {
		for _, object := range app.Objects {
			name := strings.TrimPrefix(object.Namespace+"."+object.Name, ".")
			if object.Kind == kind && strings.EqualFold(name, strings.ReplaceAll(c.Text(i), `"`, "")) {
				return object.ID
			}
		}
	}
	return 0
}

// Member returns the name of the option in argument i.
func (c *Call) Member(i int) string {
	member, _ := c.Args[i].(value.Option).Member()
	return member.Name
}

// Set assigns to the variable given as argument i.
func (c *Call) Set(i int, v Value) { c.Session.assign(c.Node.Args[i], v) }

// Option returns the named member of the call's result type, such as Action::OK.
func (c *Call) Option(name string) Value {
	ordinal, _ := c.Node.T.Member(name)
	return c.Session.Machine.option(c.Node.T, ordinal)
}

// outcome is the result of a method such as Get: whether it succeeded, or its error if AL ignores that.
func (c *Call) outcome(ok bool, fail func()) Value {
	if !ok && !c.Node.Used {
		fail()
	}
	return ok
}

// succeeded is outcome with a plain message.
func (c *Call) succeeded(ok bool, code, format string, args ...any) Value {
	return c.outcome(ok, func() { value.Fail(code, format, args...) })
}

// outOfRange raises BC's error for argument i unless ok.
func (c *Call) outOfRange(i int, ok bool) {
	if !ok {
		value.Fail("NavNCLOutsidePermittedRange", "The value of %s parameter %d is outside of the permitted range.", c.Node.Builtin.ID, i+1)
	}
}

// position returns argument i, which counts from 1 up to last, as an index.
func (c *Call) position(i, last int) int {
	n := c.Int(i, 1)
	c.outOfRange(i, n >= 1 && n <= last)
	return n - 1
}

// count returns argument i, which is at least 0 and at most most. Left out, it is most.
func (c *Call) count(i, most int) int {
	n := c.Int(i, most)
	c.outOfRange(i, n >= 0 && n <= most)
	return n
}

// substituted is StrSubstNo of argument i and those from first on.
func (c *Call) substituted(i, first int) string {
	args := c.Args[min(first, len(c.Args)):]
	return value.Substitute(c.Text(i), len(args), func(n int) string { return c.Session.Locale.Format(args[n]) })
}

// action adapts a method that has no result.
func action(run func(c *Call)) builtin {
	return func(c *Call) Value {
		run(c)
		return nil
	}
}

// on adapts a method whose receiver is a T.
func on[T any](run func(receiver T, c *Call) Value) builtin {
	return func(c *Call) Value { return run(c.Receiver.(T), c) }
}

// constantly is a method that always has the same result.
func constantly(v Value) builtin { return func(*Call) Value { return v } }
