package check

import (
	"maps"
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

func typeOf(kind program.Kind) *program.Type { return &program.Type{Kind: kind} }

var (
	voidType    = typeOf(program.Void)
	booleanType = typeOf(program.Boolean)
	integerType = typeOf(program.Integer)
	decimalType = typeOf(program.Decimal)
	textType    = typeOf(program.Text)
	charType    = typeOf(program.Char)
)

const (
	maxTextLength    = 2048
	maxArrayElements = 1_000_000
)

// plainKinds are the types that have no methods, and so are not in methods.txt.
var plainKinds = map[string]program.Kind{
	"char": program.Char, "code": program.Code, "dateformula": program.DateFormula, "option": program.Option,
	"label": program.Text, "tablefilter": "TableFilter",
}

const unsupportedTypes = `bigtext controladdin cookie datatransfer dotnet fileupload filterpagebuilder httpclient httpcontent
	httpheaders httprequestmessage httpresponsemessage sessionsettings testrequestpage webserviceactioncontext
	xmlattribute xmlattributecollection xmldeclaration xmldocument xmlelement xmlnamespacemanager xmlnode xmlnodelist
	xmlport xmltext xmlreadoptions xmlwriteoptions reportlayouttype textconst`

// resolveType resolves a type as written.
func (u *unit) resolveType(t *syntax.Type) *program.Type {
	name := lower(t.Text)
	switch {
	case name == "dotnet" && u.dotNetService(t.Object) != nil:
		return u.dotNetService(t.Object).instanceType()
	case oneOf(name, unsupportedTypes):
		unsupported(t, "the type "+t.Text)
	case t.Object != nil:
		return u.objectType(name, t)
	case name == "array":
		return u.arrayType(t)
	case t.Args != nil:
		return u.collectionType(t)
	case optionTypes[name] != nil:
		return optionTypes[name]
	case t.Length > maxTextLength && name == "code":
		fail(t, "AL0154", "%s holds at most %d characters", t.Text, maxTextLength)
	}
	kind, ok := plainKinds[name]
	if !ok {
		kind, ok = methods.kinds[name]
	}
	if !ok || oneOf(kind, "TestField TestAction TestFilter") {
		hint := suggest(t.Text, namesOf(slices.Collect(maps.Values(methods.kinds)), func(k program.Kind) string { return string(k) }))
		fail(t, "AL0134", "%s is not a type%s", t.Text, hint)
	}
	return &program.Type{Kind: kind, Length: t.Length, Members: textsOf(t.Members)}
}

func textsOf(names []syntax.Name) []string {
	return namesOf(names, func(name syntax.Name) string { return name.Text })
}

func (u *unit) objectType(name string, t *syntax.Type) *program.Type {
	switch name {
	case "record":
		return recordType(u.object(program.TableObject, *t.Object).table, t.Temporary)
	case "report":
		if u.object(program.ReportObject, *t.Object).decl.Opaque {
			unsupported(t, "a variable for a report of the base")
		}
	case "testpage":
		return &program.Type{Kind: program.TestPage, Page: u.object(program.PageObject, *t.Object).page}
	}
	return u.object(program.ObjectKind(name), *t.Object).instanceType()
}

func recordType(table *program.Table, temporary bool) *program.Type {
	temporary = temporary || table.Properties.Text("TableType") == "Temporary"
	return &program.Type{Kind: program.Record, Table: table, Temporary: temporary}
}

// instanceType returns the type of a variable that holds the object.
func (m model) instanceType() *program.Type {
	switch {
	case m.table != nil:
		return recordType(m.table, false)
	case m.page != nil:
		return &program.Type{Kind: program.PageKind, Page: m.page}
	case m.codeunit != nil:
		return &program.Type{Kind: program.CodeunitKind, Codeunit: m.codeunit}
	case m.query != nil:
		return &program.Type{Kind: program.QueryKind, Query: m.query}
	case m.printout != nil:
		return &program.Type{Kind: program.ReportKind, Report: m.printout}
	case m.enum != nil:
		return &program.Type{Kind: program.EnumKind, Enum: m.enum}
	}
	return &program.Type{Kind: program.InterfaceKind, Interface: m.iface}
}

func (u *unit) arrayType(t *syntax.Type) *program.Type {
	array, elements := u.variableType(t.Args[0]), 1
	if oneOf(array.Kind, "Array List Dictionary") {
		fail(t.Args[0], "AL0408", "an array cannot hold %s", array)
	}
	for _, length := range slices.Backward(t.Dimensions) {
		if elements *= length; length < 1 || elements > maxArrayElements {
			fail(t, "AL0146", "an array has from 1 to %d elements", maxArrayElements)
		}
		array = &program.Type{Kind: program.Array, Length: length, Elem: array}
	}
	return array
}

const collectable = `Boolean Byte Char Integer BigInteger Decimal Duration Text Code Date Time DateTime DateFormula Guid
	RecordId Enum List Dictionary JsonObject JsonArray JsonToken JsonValue Interface Codeunit ErrorInfo ModuleInfo
	ModuleDependencyInfo Notification SecretText`

func (u *unit) collectionType(t *syntax.Type) *program.Type {
	var args []*program.Type
	for _, arg := range t.Args {
		resolved := u.variableType(arg)
		if !oneOf(resolved.Kind, collectable) {
			fail(arg, "AL0408", "a %s cannot hold %s", t.Text, resolved)
		}
		args = append(args, resolved)
	}
	kind := methods.kinds[lower(t.Text)]
	if kind == program.List && len(args) == 1 {
		return &program.Type{Kind: kind, Elem: args[0]}
	}
	if kind != program.Dictionary || len(args) != 2 {
		fail(t, "AL0407", "a List takes one type and a Dictionary two")
	}
	return &program.Type{Kind: kind, Key: args[0], Elem: args[1]}
}

// variableType resolves the type of anything but a field or a label.
func (u *unit) variableType(t *syntax.Type) *program.Type {
	resolved := u.resolveType(t)
	if t.Label != nil || oneOf(resolved.Kind, "Blob Media MediaSet TableFilter") {
		fail(t, "AL0157", "the type %s cannot be used here", t.Text)
	}
	return resolved
}

// identical reports whether two types are the same, but for option members and being temporary.
func identical(a, b *program.Type) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && a.Length == b.Length && a.Name == b.Name && a.Object() == b.Object() &&
		identical(a.Elem, b.Elem) && identical(a.Key, b.Key)
}

func isText(t *program.Type) bool { return t.Kind == program.Text || t.Kind == program.Code }

func isDynamic(t *program.Type) bool { return t.Kind == program.Variant || t.Kind == program.Any }

// numberRank orders the types that convert to one another as numbers. It is 0 for the rest.
func numberRank(t *program.Type) int {
	if t.Name != "" {
		return 0
	}
	return 1 + slices.Index([]program.Kind{
		program.Byte, program.Char, program.Option, program.Integer, program.Duration, program.BigInteger, program.Decimal,
	}, t.Kind)
}
