package program

// The numbers of the fields that every table has.
const (
	SystemRowVersionField = 0
	SystemIDField         = 2000000000
	SystemCreatedAtField  = 2000000001
	SystemCreatedByField  = 2000000002
	SystemModifiedAtField = 2000000003
	SystemModifiedByField = 2000000004
)

// Table is a table with the fields, keys, code and triggers of its extensions.
// In its code, Rec is This and xRec is XRec.
type Table struct {
	Object
	Fields                    []*Field // by number, then the system fields; indexed by Field.Index
	Keys                      []*Key   // never empty: the first is the primary key
	LookupPage, DrillDownPage *Page
}

// Field returns the field with that number, or nil.
func (t *Table) Field(id int) *Field {
	for _, field := range t.Fields {
		if field.ID == id {
			return field
		}
	}
	return nil
}

// Named returns the field of that name in any letter case, or nil.
func (t *Table) Named(name string) *Field {
	return find(t.Fields, name, func(f *Field) string { return f.Name })
}

// FieldClass says where a field's value comes from.
type FieldClass uint8

// The values of the FieldClass property, in the order of the FieldClass option type.
const (
	Normal FieldClass = iota
	FlowField
	FlowFilter
)

// Field is a field of a table.
type Field struct {
	Pos
	ID         int
	Index      int // in Table.Fields
	Name       string
	Type       *Type
	Class      FieldClass
	Table      *Table
	Owner      *Object // the table or extension that declares it
	Properties Properties
	Triggers   Triggers // OnValidate and OnLookup; from extensions, OnBeforeValidate and OnAfterValidate
	InitValue  *Const   // of the field's type, or nil; the text of a DateFormula or Guid
	Formula    *Formula
	Relations  []*Relation // TableRelation: the first whose If holds applies
	// Trap is set if the formula or the relation has a fault. The field can be read and assigned all the same.
	Trap *Trap
}

// Caption returns the Caption property, or else the name.
func (f *Field) Caption() string { return f.Properties.TextOr("Caption", f.Name) }

// System reports whether the platform adds the field to every table.
func (f *Field) System() bool { return f.ID == SystemRowVersionField || f.ID >= SystemIDField }

// Key is a key of a table.
type Key struct {
	Pos
	Owner      *Object // the table or extension that declares it; nil for the key of a table that declares none
	Name       string
	Fields     []*Field
	Sums       []*Field // SumIndexFields
	Properties Properties
}

// Formula is a CalcFormula.
type Formula struct {
	Method  string // sum, average, min, max, lookup, count or exist
	Negated bool
	Table   *Table
	Field   *Field // nil for count and exist
	Where   []*Condition
}

// Relation is one branch of a TableRelation.
type Relation struct {
	If    []*Condition // on the field's own table; empty always holds
	Table *Table
	Field *Field // the first field of the primary key unless one is named
	Where []*Condition
}

// Condition filters Field in one of three ways: const(…), filter(…) or field(…).
type Condition struct {
	Field *Field

	// Const is set for const(…), with a value of Field's type (the text of a DateFormula or Guid).
	Const *Const
	// Source is set for field(…): a field of the record that the formula, relation or link starts from.
	Source     *Field
	AsFilter   bool // field(filter(Source))
	UpperLimit bool // field(upperlimit(Source))
	// Filter applies when neither is set. It is in the syntax of SetFilter, with names in single quotes.
	Filter string
}

// View is a SourceTableView, SubPageView or RunPageView.
type View struct {
	Sorting    []*Field
	Descending bool
	Where      []*Condition
}
