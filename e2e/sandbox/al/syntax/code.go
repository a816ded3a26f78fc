package syntax

// Node is a statement or an expression.
type Node interface{ Position() Pos }

// Stmt is a statement; the empty statement is nil.
type Stmt interface{ Node }

// Expr is an expression.
type Expr interface{ Node }

type (
	// Block is begin … end.
	Block struct {
		Pos
		Stmts []Stmt
	}
	// Assign is an assignment; Op is := += -= *= or /=.
	Assign struct {
		Pos
		Op            string
		Target, Value Expr
	}
	// Eval is an expression used as a statement.
	Eval struct {
		Pos
		X Expr
	}
	// If is if … then … else.
	If struct {
		Pos
		Cond       Expr
		Then, Else Stmt
	}
	// Case is case … of … end.
	Case struct {
		Pos
		Selector Expr
		Branches []Branch
		Else     []Stmt
	}
	// For is for … to … do.
	For struct {
		Pos
		Var, From, To Expr
		Down          bool
		Body          Stmt
	}
	// ForEach is foreach … in … do.
	ForEach struct {
		Pos
		Var, In Expr
		Body    Stmt
	}
	// While is while … do.
	While struct {
		Pos
		Cond Expr
		Body Stmt
	}
	// Repeat is repeat … until.
	Repeat struct {
		Pos
		Body  []Stmt
		Until Expr
	}
	// Exit is exit, with or without a value.
	Exit struct {
		Pos
		Value Expr
	}
	// Jump is break or continue.
	Jump struct {
		Pos
		Continue bool
	}
	// With is the deprecated with … do.
	With struct {
		Pos
		Record Expr
		Body   Stmt
	}
	// AssertError is asserterror.
	AssertError struct {
		Pos
		Body Stmt
	}
)

// Branch is a branch of a Case.
type Branch struct {
	Labels []Range
	Body   Stmt
}

// Range is Low..High, or one value when High is nil.
type Range struct{ Low, High Expr }

type (
	// Ident is a name.
	Ident struct{ Name }
	// Literal is a number, a string, a date, a time, true or false.
	Literal struct{ Token }
	// Selector is X.Name.
	Selector struct {
		Name
		X Expr
	}
	// Scope is X::Name.
	Scope struct {
		Name
		X Expr
	}
	// Call is Fun(Args).
	Call struct {
		Pos
		Fun  Expr
		Args []Expr
	}
	// Index is X[Indexes].
	Index struct {
		Pos
		X       Expr
		Indexes []Expr
	}
	// Paren is (X).
	Paren struct {
		Pos
		X Expr
	}
	// Unary is not, + or - before X.
	Unary struct {
		Pos
		Op string
		X  Expr
	}
	// Binary is X Op Y, with Op in lower case. For "is" and "as", Y names an interface.
	Binary struct {
		Pos
		Op   string
		X, Y Expr
	}
	// In is X in [Set].
	In struct {
		Pos
		X   Expr
		Set []Range
	}
	// Conditional is Cond ? Then : Else.
	Conditional struct {
		Pos
		Cond, Then, Else Expr
	}
)
