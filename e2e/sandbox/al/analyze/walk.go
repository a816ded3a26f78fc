package analyze

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// walk visits each statement and expression in source order, parents first.
func walk[T syntax.Node](nodes []T, visit func(syntax.Node)) {
	for _, node := range nodes {
		if syntax.Node(node) == nil {
			continue
		}
		visit(node)
		exprs, stmts := children(node)
		if _, testsLast := syntax.Node(node).(*program.Repeat); testsLast {
			walk(stmts, visit)
			stmts = nil
		}
		walk(exprs, visit)
		walk(stmts, visit)
	}
}

type exprs = []program.Expr

func children(node syntax.Node) (exprs, []program.Stmt) {
	switch n := node.(type) {
	case *program.Assign:
		return exprs{n.Target, n.Value}, nil
	case *program.Eval:
		return exprs{n.Call}, nil
	case *program.If:
		return exprs{n.Cond}, slices.Concat(n.Then, n.Else)
	case *program.Case:
		labels, bodies := exprs{n.Selector}, []program.Stmt{}
		for _, branch := range n.Branches {
			labels, bodies = append(labels, bounds(branch.Labels)...), append(bodies, branch.Body...)
		}
		return labels, append(bodies, n.Else...)
	case *program.For:
		return exprs{n.Var, n.From, n.To}, n.Body
	case *program.ForEach:
		return exprs{n.Var, n.In}, n.Body
	case *program.While:
		return exprs{n.Cond}, n.Body
	case *program.Repeat:
		return exprs{n.Until}, n.Body
	case *program.Exit:
		return exprs{n.Value}, nil
	case *program.AssertError:
		return nil, n.Body
	}
	return operands(node), nil
}

func operands(node syntax.Node) exprs {
	switch n := node.(type) {
	case *program.Const:
		return exprs{n.Of}
	case *program.FieldAccess:
		return exprs{n.Record}
	case *program.Index:
		return exprs{n.X, n.Index}
	case *program.Unary:
		return exprs{n.X}
	case *program.Binary:
		return exprs{n.X, n.Y}
	case *program.In:
		return append(exprs{n.X}, bounds(n.Set)...)
	case *program.Conditional:
		return exprs{n.Cond, n.Then, n.Else}
	case *program.Convert:
		return exprs{n.X}
	case *program.Is:
		return exprs{n.X}
	case *program.Call:
		return append(exprs{n.Receiver}, n.Args...)
	case *program.BuiltinCall:
		return append(exprs{n.Receiver}, n.Args...)
	case *program.ControlRef:
		return exprs{n.Page}
	}
	return nil
}

func bounds(ranges []program.Range) (all exprs) {
	for _, r := range ranges {
		all = append(all, r.Low, r.High)
	}
	return all
}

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
func changed(node syntax.Node) (targets exprs) {
	switch n := node.(type) {
	case *program.Assign:
		return exprs{n.Target}
	case *program.For:
		return exprs{n.Var}
	case *program.ForEach:
		return exprs{n.Var}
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
