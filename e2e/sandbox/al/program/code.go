package program

// Stmt is a statement: *Assign, *Eval, *If, *Case, *For, *ForEach, *While, *Repeat, *Exit, *Break,
// *Continue, *AssertError or *Trap. A begin-end block is flattened into the list that holds it.
type Stmt interface{ Position() Pos }

type (
	// Assign stores Value in Target, which is a *VarRef, *FieldAccess, *Index, *This or *XRec.
	// Value has Target's type, except that a Record may differ in being temporary. For "X += Y", Value is the
	// whole sum, converted, and shares the Target node.
	Assign struct {
		Pos
		Target, Value Expr
	}
	// Eval runs a call and ignores any result.
	Eval struct {
		Pos
		Call Expr
	}
	// If runs Then or Else.
	If struct {
		Pos
		Cond       Expr
		Then, Else []Stmt
	}
	// Case runs the first branch that has a label for Selector, or Else.
	Case struct {
		Pos
		Selector Expr
		Branches []Branch
		Else     []Stmt
	}
	// For counts Var from From to To, which have its type.
	For struct {
		Pos
		Var, From, To Expr
		Down          bool
		Body          []Stmt
	}
	// ForEach stores each element of a List, an Array, a JsonArray or a Text in Var.
	// The element may need converting to Var's type.
	ForEach struct {
		Pos
		Var, In Expr
		Body    []Stmt
	}
	// While runs Body as long as Cond holds.
	While struct {
		Pos
		Cond Expr
		Body []Stmt
	}
	// Repeat runs Body until Until holds.
	Repeat struct {
		Pos
		Body  []Stmt
		Until Expr
	}
	// Exit returns. Value is nil or has the result's type.
	Exit struct {
		Pos
		Value Expr
	}
	// Break leaves the innermost loop.
	Break struct{ Pos }
	// Continue starts the innermost loop's next round.
	Continue struct{ Pos }
	// AssertError fails unless Body does.
	AssertError struct {
		Pos
		Body []Stmt
	}
)

// Branch is a branch of a Case.
type Branch struct {
	Labels []Range
	Body   []Stmt
}

// Range is one value, when High is nil, or the values from Low to High.
// They compare with the tested value as the operands of a Binary do, but are not converted to one kind.
type Range struct{ Low, High Expr }

// Expr is an expression: a pointer to one of the structs that embed Node.
type Expr interface {
	Position() Pos
	Type() *Type
}

// Node is the position and type of an expression.
type Node struct {
	Pos
	T *Type
}

// Type returns the expression's type, whose kind is Void for a call with no result.
func (n *Node) Type() *Type { return n.T }

type (
	// Const is a constant. Value is a bool; an int64 for Integer, BigInteger, Char, Byte, Duration, Option and
	// Enum (the ordinal) and for Database::X and the like; a decimal.Decimal; a string; or a time.Time in UTC for
	// Date, Time (on 1 January 2000) and DateTime, where the zero time.Time is 0D, 0T and 0DT.
	Const struct {
		Node
		Value any
		Of    Expr // for analyzers: X in X::Member, if it is a variable or a field
	}
	// VarRef is a variable.
	VarRef struct {
		Node
		Var *Var
	}
	// This is the running instance: Rec in a table, CurrPage in a page, this in a codeunit.
	This struct{ Node }
	// XRec is xRec in a table.
	XRec struct{ Node }
	// CurrFieldNo is the variable of that name in a table.
	CurrFieldNo struct{ Node }
	// FieldAccess is a field of a record.
	FieldAccess struct {
		Node
		Record Expr
		Field  *Field
	}
	// ColumnAccess is a column of a query's current row.
	ColumnAccess struct {
		Node
		Query  Expr
		Column *Column
	}
	// FieldName is a field as the argument of a method such as SetRange. It is never evaluated.
	FieldName struct {
		Node
		Field *Field
	}
	// Index is an element of an Array or a character of a Text or Code, counted from 1. A[i, j] is two of them.
	Index struct {
		Node
		X, Index Expr
	}
	// Unary is "not" or "-".
	Unary struct {
		Node
		Op string
		X  Expr
	}
	// Binary is + - * / div mod and or xor = <> < <= > or >=. Both operands are always evaluated.
	// Numbers (Char, Byte, Option and Enum too) are converted to one of Integer, BigInteger and Decimal, and
	// always to Decimal for "/". Text and Code mix unconverted. The rest keep their types: Date ± Integer,
	// Date - Date, Time ± Integer or Duration, DateTime ± Duration, DateTime - DateTime, and Duration ± Duration.
	Binary struct {
		Node
		Op   string
		X, Y Expr
	}
	// In tests X against a set.
	In struct {
		Node
		X   Expr
		Set []Range
	}
	// Conditional is Cond ? Then : Else. Both have the node's type, and only one is evaluated.
	Conditional struct {
		Node
		Cond, Then, Else Expr
	}
	// Convert gives X the node's type, and fails where BC does: overflow, text that is too long, a Variant or an
	// Any that holds something else. It is inserted wherever kinds differ or text may not fit, and is also "X as I".
	Convert struct {
		Node
		X Expr
	}
	// Is tests whether the codeunit in X implements Interface.
	Is struct {
		Node
		X         Expr
		Interface *Interface
	}
	// Call calls a procedure. Receiver is a Codeunit, Record, Page, Interface (see Codeunit.Methods) or
	// ControlAddIn, or nil for the running instance. An argument for a var parameter is something that Assign
	// can target, of the same kind (Integer and Option mix); any other has been converted to the parameter's type.
	Call struct {
		Node
		Receiver  Expr
		Procedure *Procedure
		Args      []Expr
		Used      bool // the result is used: a try method catches errors only then
	}
	// BuiltinCall calls a built-in method. Receiver is nil for a static one, except that Enum::"X".Names() and
	// the like get a Const of the enum. Arguments are converted as for Call, but those for an Any keep their type.
	BuiltinCall struct {
		Node
		Receiver Expr
		Builtin  *Builtin
		Args     []Expr // optional ones that are left out are absent
		Used     bool
	}
	// ControlRef is a control or an action of Page, which is a Page, TestPage or TestPart.
	// Its kind is ControlAddIn for CurrPage.Bridge, Page for CurrPage.Lines.Page, or TestField, TestAction or
	// TestPart. For TestPage.Filter it is TestFilter, and Control is nil.
	ControlRef struct {
		Node
		Page    Expr
		Control *Control
	}
)
