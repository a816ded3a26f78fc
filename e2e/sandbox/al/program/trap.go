package program

// A Trap stands where a lenient app has AL that the sandbox cannot run. Reaching it stops the run.
// It is both a Stmt and an Expr.
type Trap struct {
	Node
	Reason string
}
