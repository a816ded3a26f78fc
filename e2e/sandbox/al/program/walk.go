package program

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/syntax"
)

// Walk visits each statement and expression in source order, parents first.
func Walk[T syntax.Node](nodes []T, visit func(syntax.Node)) {
	for _, node := range nodes {
		if syntax.Node(node) == nil {
			continue
		}
		visit(node)
		inner, stmts := children(node)
		if _, testsLast := syntax.Node(node).(*Repeat); testsLast {
			Walk(stmts, visit)
			stmts = nil
		}
		Walk(inner, visit)
		Walk(stmts, visit)
	}
}

func children(node syntax.Node) ([]Expr, []Stmt) {
	switch n := node.(type) {
	case *Assign:
		return []Expr{n.Target, n.Value}, nil
	case *Eval:
		return []Expr{n.Call}, nil
	case *If:
		return []Expr{n.Cond}, slices.Concat(n.Then, n.Else)
	case *Case:
		labels, bodies := []Expr{n.Selector}, []Stmt{}
		for _, branch := range n.Branches {
			labels, bodies = append(labels, bounds(branch.Labels)...), append(bodies, branch.Body...)
		}
		return labels, append(bodies, n.Else...)
	case *For:
		return []Expr{n.Var, n.From, n.To}, n.Body
	case *ForEach:
		return []Expr{n.Var, n.In}, n.Body
	case *While:
		return []Expr{n.Cond}, n.Body
	case *Repeat:
		return []Expr{n.Until}, n.Body
	case *Exit:
		return []Expr{n.Value}, nil
	case *AssertError:
		return nil, n.Body
	}
	return operands(node), nil
}

func operands(node syntax.Node) []Expr {
	switch n := node.(type) {
	case *Const:
		return []Expr{n.Of}
	case *FieldAccess:
		return []Expr{n.Record}
	case *ColumnAccess:
		return []Expr{n.Query}
	case *Index:
		return []Expr{n.X, n.Index}
	case *Unary:
		return []Expr{n.X}
	case *Binary:
		return []Expr{n.X, n.Y}
	case *In:
		return append([]Expr{n.X}, bounds(n.Set)...)
	case *Conditional:
		return []Expr{n.Cond, n.Then, n.Else}
	case *Convert:
		return []Expr{n.X}
	case *Is:
		return []Expr{n.X}
	case *Call:
		return append([]Expr{n.Receiver}, n.Args...)
	case *BuiltinCall:
		return append([]Expr{n.Receiver}, n.Args...)
	case *ControlRef:
		return []Expr{n.Page}
	}
	return nil
}

func bounds(ranges []Range) (all []Expr) {
	for _, r := range ranges {
		all = append(all, r.Low, r.High)
	}
	return all
}
