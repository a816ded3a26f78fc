// Package syntax turns AL source into a tree. It knows the grammar and nothing of what names mean.
package syntax

// File is one source file.
type File struct {
	Name      string
	Namespace Name // its Text is "" when there is none
	Usings    []Name
	Objects   []*Object
	Pragmas   []Pragma
}

// Pragma is a "#pragma warning" line.
type Pragma struct {
	Line    int
	Disable bool
	Codes   []string // none means all
}

// Name is an identifier without its quotes, or a dotted namespace.
type Name struct {
	Pos
	Text string
}

// Ref names an object, perhaps with its namespace, or gives its id.
type Ref struct {
	Name
	Namespace string
	ID        int
}

// Object is a top-level declaration. Pos is that of its keyword.
type Object struct {
	Pos
	Kind       string // the keyword, in lower case
	ID         int
	Name       Name
	Extends    []Ref
	Implements []Ref
	Opaque     bool // a kind of object, such as a report, of which only the id and the name are read
	Body
}

// Body is what stands between the braces of an object or a member.
type Body struct {
	Properties []*Property
	Members    []*Member
	Vars       []*Var
	Procedures []*Procedure
}

// Member is a section, such as "fields", or a declaration in one, such as a field, a key, a control or an enum value.
type Member struct {
	Pos
	Keyword string // in lower case
	ID      int    // of a table field or an enum value
	Name    Name
	Type    *Type // of a table field
	Source  Expr  // of a page field
	Refs    []Ref // what follows the name otherwise: a key's fields, a part's page
	Body
}

// Type is a data type as written.
type Type struct {
	Name
	Length     int     // Text[30]
	Dimensions []int   // array[2, 3]
	Args       []*Type // what follows "of"
	Object     *Ref
	Members    []Name // of an Option
	Temporary  bool
	Label      *Label
}

// Label is a string with its translation settings.
type Label struct {
	Text, Comment string
	Locked        bool
	MaxLength     int
}

// Var is a variable, a parameter or a result.
type Var struct {
	Name
	Type       *Type
	ByRef      bool
	Protected  bool
	Attributes []*Attribute
}

// Procedure is a procedure, a trigger or a control add-in's event. Its Pos is that of its name.
type Procedure struct {
	Name
	Keyword    string // procedure, trigger or event
	Access     string // local, internal, protected or ""
	Attributes []*Attribute
	Params     []*Var
	Result     *Var
	Vars       []*Var
	Body       *Block // nil in an interface or a control add-in
	// ParseBody is set by ParseDeclarations, which leaves Body empty. Call it once; it panics with a Diagnostic at a fault.
	ParseBody func() *Block
}

// Attribute is a bracketed attribute.
type Attribute struct {
	Name
	Args []Expr
}

// Property is "Name = value;". The name decides which of the other fields holds the value.
type Property struct {
	Name
	Values      []Expr // most properties: comma-separated expressions
	Label       *Label
	Names       []Name // OptionMembers
	Tokens      []Token
	Object      *ObjectRef   // RunObject
	Permissions []Permission // Permissions, AccessByPermission
	Pairs       [][2]Ref     // Implementation and the like
	Joins       []Join       // DataItemLink
	Formula     *Formula
	Relations   []*Relation
	View        *View // a view, or just the conditions of a link
}

// ObjectRef is an object with its kind, as in `page "Customer Card"`.
type ObjectRef struct {
	Kind string // in lower case
	Ref         // its Text is "*" for the wildcard
}

// Permission is `tabledata Customer = R`.
type Permission struct {
	ObjectRef
	Access Name
}

// Formula is a CalcFormula.
type Formula struct {
	Negated bool
	Method  Name
	Path    []Name // any namespace, the table, and the field if the method takes one
	Where   []*Condition
}

// Relation is one branch of a TableRelation.
type Relation struct {
	If    []*Condition
	Path  []Name // any namespace, the table, and perhaps a field
	Where []*Condition
}

// View is "sorting(…) order(…) where(…)".
type View struct {
	Sorting    []Name
	Descending bool
	Where      []*Condition
}

// Condition is `Field = const(…)`, `filter(…)` or `field(…)`.
type Condition struct {
	Field                Name
	Kind                 string  // const, filter or field
	Tokens               []Token // of const and filter
	Source               Name    // of field
	AsFilter, UpperLimit bool
}

// Join is `Field = Item.Source` in a query's DataItemLink.
type Join struct{ Field, Item, Source Name }
