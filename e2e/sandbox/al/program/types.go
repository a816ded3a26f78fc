package program

import (
	"fmt"
	"strings"
)

// Kind is a data type's name as Microsoft documents it. The constants are the kinds that the language
// itself treats specially or that most code meets; any other built-in type, such as "ModuleInfo", is its name.
type Kind string

// Kinds of type. A Label is a Text variable with Var.Label set.
const (
	Void        Kind = "Void"
	Boolean     Kind = "Boolean"
	Byte        Kind = "Byte"
	Char        Kind = "Char"
	Integer     Kind = "Integer"
	BigInteger  Kind = "BigInteger"
	Decimal     Kind = "Decimal"
	Duration    Kind = "Duration"
	Text        Kind = "Text"
	Code        Kind = "Code"
	Date        Kind = "Date"
	Time        Kind = "Time"
	DateTime    Kind = "DateTime"
	DateFormula Kind = "DateFormula"
	GUID        Kind = "Guid"
	Option      Kind = "Option"
	Variant     Kind = "Variant"
	Array       Kind = "Array"
	List        Kind = "List"
	Dictionary  Kind = "Dictionary"
	JSONObject  Kind = "JsonObject"
	JSONArray   Kind = "JsonArray"
	JSONToken   Kind = "JsonToken"
	JSONValue   Kind = "JsonValue"
	Record      Kind = "Record"
	RecordID    Kind = "RecordId"
	RecordRef   Kind = "RecordRef"
	FieldRef    Kind = "FieldRef"
	KeyRef      Kind = "KeyRef"
	Blob        Kind = "Blob"
	InStream    Kind = "InStream"
	OutStream   Kind = "OutStream"
	TextBuilder Kind = "TextBuilder"
	TestPage    Kind = "TestPage"

	EnumKind      Kind = "Enum"
	CodeunitKind  Kind = "Codeunit"
	PageKind      Kind = "Page"
	QueryKind     Kind = "Query"
	ReportKind    Kind = "Report"
	InterfaceKind Kind = "Interface"

	// Any is the result of a built-in such as FieldRef.Value, whose type is known only at run time.
	Any Kind = "Any"
	// Unknown is a type in a lenient app that the sandbox lacks. Type.Trap says why.
	Unknown Kind = "Unknown"
	// The kinds of ControlRef.
	PartKind   Kind = "Part"
	AddInKind  Kind = "ControlAddIn"
	TestField  Kind = "TestField"
	TestAction Kind = "TestAction"
	TestPart   Kind = "TestPart"
	TestFilter Kind = "TestFilter"
)

// Type is a data type. Compare types by their fields, not by pointer.
type Type struct {
	Kind      Kind
	Length    int      // Text and Code: the most characters, 0 for no limit; Array: the elements
	Elem      *Type    // Array (an array again for each further dimension), List, and a Dictionary's values
	Key       *Type    // Dictionary
	Members   []string // Option: the names, indexed by ordinal
	Name      string   // Option: the name of a built-in option type, such as "FieldType"
	Temporary bool     // Record
	Security  string   // Record, RecordRef and Query: the mode that [SecurityFiltering] gives a variable, or ""

	Table     *Table     // Record
	Enum      *Enum      // Enum
	Codeunit  *Codeunit  // Codeunit
	Page      *Page      // Page, TestPage, Part, TestPart, TestFilter
	Query     *Query     // Query
	Report    *Report    // Report
	Trap      *Trap      // Unknown
	Interface *Interface // Interface
	AddIn     *AddIn     // ControlAddIn
}

// Object returns the object that the type names, or nil.
func (t *Type) Object() *Object {
	switch {
	case t.Table != nil:
		return &t.Table.Object
	case t.Enum != nil:
		return &t.Enum.Object
	case t.Codeunit != nil:
		return &t.Codeunit.Object
	case t.Page != nil:
		return &t.Page.Object
	case t.Query != nil:
		return &t.Query.Object
	case t.Report != nil:
		return &t.Report.Object
	case t.Interface != nil:
		return &t.Interface.Object
	case t.AddIn != nil:
		return &t.AddIn.Object
	}
	return nil
}

// Member returns the ordinal of an Option's or Enum's member, named in any letter case.
func (t *Type) Member(name string) (ordinal int, ok bool) {
	if t.Enum != nil {
		if value := t.Enum.Named(name); value != nil {
			return value.Ordinal, true
		}
	}
	for i, member := range t.Members {
		if strings.EqualFold(member, name) {
			return i, true
		}
	}
	return 0, false
}

// String returns the type as AL spells it.
func (t *Type) String() string {
	switch {
	case t.Object() != nil:
		return fmt.Sprintf("%s %q", t.Kind, t.Object().Name)
	case t.Name != "":
		return t.Name
	case t.Kind == Array:
		return fmt.Sprintf("array[%d] of %s", t.Length, t.Elem)
	case t.Key != nil:
		return fmt.Sprintf("Dictionary of [%s, %s]", t.Key, t.Elem)
	case t.Elem != nil:
		return fmt.Sprintf("List of [%s]", t.Elem)
	case t.Length > 0:
		return fmt.Sprintf("%s[%d]", t.Kind, t.Length)
	}
	return string(t.Kind)
}
