// Package program is the model of checked AL: every name is resolved, every expression has a type,
// every variable has a slot and every call has a target, so an interpreter looks nothing up by name.
// Package check builds it. Nothing changes it afterwards, but for [Procedure.Compile], so sessions can share it.
package program

import (
	"strings"

	"bcwebmcp/e2e/sandbox/al/syntax"
)

// Pos is a place in a source file.
type Pos = syntax.Pos

// Program is a set of apps with their extensions merged into the objects that they extend.
type Program struct {
	Apps           []*App // in the order given; the first holds the platform's own objects
	Tables         map[int]*Table
	Codeunits      map[int]*Codeunit
	Pages          map[int]*Page
	Reports        map[int]*Report
	Enums          map[int]*Enum
	PermissionSets map[int]*PermissionSet
	AddIns         []*AddIn
}

// ObjectKind is the keyword that declares an object.
type ObjectKind string

// The kinds of object, and TableData, which only permissions name. An extension's is its base's with "extension" added.
const (
	TableObject         ObjectKind = "table"
	CodeunitObject      ObjectKind = "codeunit"
	PageObject          ObjectKind = "page"
	QueryObject         ObjectKind = "query"
	ReportObject        ObjectKind = "report"
	EnumObject          ObjectKind = "enum"
	InterfaceObject     ObjectKind = "interface"
	AddInObject         ObjectKind = "controladdin"
	PermissionSetObject ObjectKind = "permissionset"
	TableData           ObjectKind = "tabledata"
)

// Object is what all kinds of object have in common.
type Object struct {
	Pos
	Kind       ObjectKind
	ID         int // 0 for interfaces and control add-ins
	Name       string
	Namespace  string
	App        *App
	Properties Properties
	Base       *Object // the object that an extension extends, else nil

	// Globals is indexed by Var.Slot and includes those of extensions: an extension's code runs
	// on the instance of its base, and its own Globals is empty.
	Globals    []*Var
	Procedures []*Procedure // includes those of extensions
	Triggers   Triggers
	// Events holds a publisher for each built-in trigger event that has subscribers.
	Events map[EventKey]*Procedure

	Permissions []Permission // the Permissions property
	Inherent    string       // the letters of InherentPermissions, as written

	Trap *Trap // set if the object's declaration has a fault, so that it cannot be used
}

// Caption returns the Caption property, or else the name.
func (o *Object) Caption() string { return o.Properties.TextOr("Caption", o.Name) }

// Procedure returns the first procedure of that name in any letter case, or nil.
func (o *Object) Procedure(name string) *Procedure {
	return find(o.Procedures, name, func(p *Procedure) string { return p.Name })
}

// EventKey names a built-in trigger event. Its publisher has the parameters that Microsoft documents, in that
// order: {"OnAfterModifyEvent", ""} has Rec, xRec and RunTrigger.
type EventKey struct {
	Name    string
	Element string // the field as it is declared, for the events that have one
}

// Triggers maps a trigger's documented name ("OnOpenPage"), or an add-in event's declared name, to its
// code: the base object's first, then each extension's.
type Triggers map[string][]*Procedure

// Properties maps a property's documented name ("PageType") to its value.
// Those with a grammar of their own, such as CalcFormula, are fields of their owner.
type Properties map[string]*Property

// Property is the value of a property.
type Property struct {
	Pos
	Text string   // a string, number or name; "true" or "false"; an enumerated value as documented ("CardPart")
	List []string // the items of a comma-separated value
	Expr Expr     // set when a page's property, such as Visible or StyleExpr, is not a literal
}

// Text returns the property's text, or "" when it is not set.
func (p Properties) Text(name string) string { return p.TextOr(name, "") }

// TextOr returns the property's text, or fallback when it is not set.
func (p Properties) TextOr(name, fallback string) string {
	if value := p[name]; value != nil {
		return value.Text
	}
	return fallback
}

// Bool returns a literal Boolean property, or fallback when it is not set or is an expression.
func (p Properties) Bool(name string, fallback bool) bool {
	if value := p[name]; value != nil && value.Expr == nil {
		return value.Text == "true"
	}
	return fallback
}

// List returns the items of a comma-separated property.
func (p Properties) List(name string) []string {
	if value := p[name]; value != nil {
		return value.List
	}
	return nil
}

// Codeunit is a codeunit. With a TableNo, its OnRun trigger has one var parameter, Rec.
type Codeunit struct {
	Object
	Table *Table // TableNo
	// Interfaces holds each interface that the codeunit implements, and those that they extend.
	Interfaces []*Interface
	// Methods maps each procedure of those interfaces to the one that implements it.
	Methods map[*Procedure]*Procedure
}

// Interface is an interface. Its Procedures have no body and include those of the interfaces it extends.
type Interface struct {
	Object
	Extends []*Interface // direct and indirect
}

// Enum is an enum with the values of its extensions.
type Enum struct {
	Object
	Values     []*EnumValue // in declaration order
	Interfaces []*Interface
	Unknown    map[*Interface]*Codeunit // UnknownValueImplementation
}

// EnumValue is one value of an enum.
type EnumValue struct {
	Pos
	Ordinal         int
	Name            string
	Properties      Properties
	Implementations map[*Interface]*Codeunit // with DefaultImplementation filled in
}

// Caption returns the Caption property, or else the name.
func (v *EnumValue) Caption() string { return v.Properties.TextOr("Caption", v.Name) }

// Value returns the value with that ordinal, or nil.
func (e *Enum) Value(ordinal int) *EnumValue {
	for _, value := range e.Values {
		if value.Ordinal == ordinal {
			return value
		}
	}
	return nil
}

// Named returns the value of that name in any letter case, or nil.
func (e *Enum) Named(name string) *EnumValue {
	return find(e.Values, name, func(v *EnumValue) string { return v.Name })
}

// AddIn is a control add-in. Its Procedures have no body.
// Scripts, StyleSheets, Images and StartupScript are in Properties, as paths in App.Files.
type AddIn struct {
	Object
	Callbacks []*Procedure // its events
}

// PermissionSet is a permission set. Permissions and Included contain what its extensions add.
type PermissionSet struct {
	Object
	Included, Excluded []*PermissionSet
}

// Permission grants access to one object, or to the data of one table.
type Permission struct {
	Kind   ObjectKind
	ID     int    // 0 for the wildcard *
	Access string // letters from RIMDX; lower case is indirect
}

func find[T any](items []*T, name string, nameOf func(*T) string) *T {
	for _, item := range items {
		if strings.EqualFold(nameOf(item), name) {
			return item
		}
	}
	return nil
}
