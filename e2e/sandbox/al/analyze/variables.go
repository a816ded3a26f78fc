package analyze

import (
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// variable returns the variable that x is, or whose element it is, or nil.
func variable(x program.Expr) *program.Var {
	switch x := x.(type) {
	case *program.VarRef:
		return x.Var
	case *program.Index:
		return variable(x.X)
	}
	return nil
}

// changed returns what a statement or a call may store into.
func changed(node syntax.Node) (targets []program.Expr) {
	switch n := node.(type) {
	case *program.Assign:
		return []program.Expr{n.Target}
	case *program.For:
		return []program.Expr{n.Var}
	case *program.ForEach:
		return []program.Expr{n.Var}
	case *program.Call:
		for i, arg := range n.Args {
			if n.Procedure.Params[i].ByRef {
				targets = append(targets, arg)
			}
		}
	case *program.BuiltinCall:
		for i, arg := range n.Args {
			if params := n.Builtin.Params; params[min(i, len(params)-1)].ByRef {
				targets = append(targets, arg)
			}
		}
	}
	return targets
}

func isLocal(proc *program.Procedure, v *program.Var) bool {
	return v != nil && !v.Global && v != proc.Result && v.Slot >= len(proc.Params)
}
