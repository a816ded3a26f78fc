package structure

import (
	"maps"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// An origin is where a text, or an element of a list of texts, comes from.
type origin struct {
	at   program.Pos
	kind originKind
	text string // the literal, or what cannot be followed
	side string // "Sales" or "Purchases", if BySide chose it
	// isValue tells a dictionary's values from its keys.
	isValue bool
}

type originKind int

const (
	literal    originKind = iota
	actualName            // the platform's own name of a field
	stored                // a value of a table's field
	opaque
)

// A flow follows texts backwards through an app's variables, lists, parameters and results, in any order of statements.
type flow struct {
	app *program.App
	// given holds what is assigned or added to each variable, and passed what each parameter is called with.
	given, passed map[*program.Var][]program.Expr
	returned      map[*program.Procedure][]program.Expr
	following     map[*program.Var]bool
	// reached holds the variables that a search has passed through, other than as one call's parameters.
	reached map[*program.Var]bool
	// While only is set, one origin of another kind ends the search. Most texts have far too many origins to list.
	only  *originKind
	ended bool
	steps int
}

// maxSteps turns a search that would take hours into a failure.
const maxSteps = 1_000_000

// bindings holds the arguments of the call whose result is being followed, so that other calls do not mix in.
type bindings map[*program.Var]func() []origin

type dictionaryValue struct{ program.Expr }

func newFlow(app *program.App) *flow {
	f := &flow{
		app: app, given: map[*program.Var][]program.Expr{}, passed: map[*program.Var][]program.Expr{},
		returned: map[*program.Procedure][]program.Expr{}, following: map[*program.Var]bool{}, reached: map[*program.Var]bool{},
	}
	for _, p := range app.Code {
		if p.Result != nil {
			f.returned[p] = append(f.returned[p], &program.VarRef{Var: p.Result})
		}
		program.Walk(p.Body, func(node syntax.Node) { f.note(p, node) })
	}
	return f
}

func (f *flow) note(in *program.Procedure, node syntax.Node) {
	give := func(target program.Expr, values ...program.Expr) {
		if ref, ok := target.(*program.VarRef); ok {
			f.given[ref.Var] = append(f.given[ref.Var], values...)
		}
	}
	switch n := node.(type) {
	case *program.Assign:
		give(n.Target, n.Value)
	case *program.ForEach:
		give(n.Var, n.In)
	case *program.Exit:
		if n.Value != nil {
			f.returned[in] = append(f.returned[in], n.Value)
		}
	case *program.BuiltinCall:
		switch n.Builtin.ID {
		case "List.Add", "List.AddRange":
			give(n.Receiver, n.Args...)
		case "List.Insert", "List.Set":
			give(n.Receiver, n.Args[1])
		case "Dictionary.Add", "Dictionary.Set":
			give(n.Receiver, n.Args[0], dictionaryValue{n.Args[1]})
		}
	case *program.Call:
		for _, callee := range f.callees(n) {
			for i, param := range callee.Params {
				f.passed[param] = append(f.passed[param], n.Args[i])
				if param.ByRef {
					give(n.Args[i], &program.VarRef{Var: param})
				}
			}
		}
	}
}

// callees returns, for a method of an interface, every procedure that could implement it.
func (f *flow) callees(call *program.Call) (all []*program.Procedure) {
	if call.Procedure.Object.Kind != "interface" {
		return []*program.Procedure{call.Procedure}
	}
	for _, p := range f.app.Code {
		if p.Name == call.Procedure.Name && p.Access == "" && len(p.Params) == len(call.Args) {
			all = append(all, p)
		}
	}
	return all
}

func (f *flow) origins(bound bindings, exprs ...program.Expr) (all []origin) {
	for _, e := range exprs {
		if f.ended {
			break
		}
		if f.steps++; f.steps > maxSteps {
			panic(e.Position().Where() + ": a field's name has too many origins to follow")
		}
		for _, o := range f.originsOf(e, bound) {
			f.ended = f.ended || f.only != nil && o.kind != *f.only
			if !slices.Contains(all, o) {
				all = append(all, o)
			}
		}
	}
	return all
}

// isAlways reports whether a text has origins, all of one kind.
func (f *flow) isAlways(kind originKind, e program.Expr) bool {
	f.only = &kind
	defer func() { f.only, f.ended = nil, false }()
	return len(f.origins(nil, e)) > 0 && !f.ended
}

func (f *flow) originsOf(e program.Expr, bound bindings) []origin {
	switch n := e.(type) {
	case *program.Const:
		if text, ok := n.Value.(string); ok {
			return []origin{{at: n.Pos, text: text}}
		}
	case dictionaryValue:
		values := f.origins(bound, n.Expr)
		for i := range values {
			values[i].isValue = true
		}
		return values
	case *program.Convert:
		return f.origins(bound, n.X)
	case *program.Conditional:
		return f.origins(bound, n.Then, n.Else)
	case *program.FieldAccess:
		return []origin{{at: n.Pos, kind: stored}}
	case *program.VarRef:
		return f.variable(n.Var, bound)
	case *program.Binary:
		return joined(f.origins(bound, n.X), f.origins(bound, n.Y))
	case *program.Call:
		return f.result(n, bound)
	case *program.BuiltinCall:
		return f.builtin(n, bound)
	}
	return []origin{{at: e.Position(), kind: opaque, text: "this expression"}}
}

func (f *flow) variable(v *program.Var, bound bindings) []origin {
	if v.Label != nil {
		return []origin{{at: v.Pos, text: v.Label.Text}}
	}
	arguments := bound[v]
	if f.following[v] && len(f.given[v]) > 0 {
		// In X := 'a' + X, the X on the right is what it was called with.
		return f.origins(nil, slices.DeleteFunc(slices.Clone(f.passed[v]), f.isFollowed)...)
	}
	if f.following[v] && arguments == nil {
		return nil
	}
	was := f.following[v]
	f.following[v] = true
	defer func() { f.following[v] = was }()
	if arguments != nil {
		return append(arguments(), f.origins(bound, f.given[v]...)...)
	}
	f.reached[v] = true
	return append(f.origins(nil, f.passed[v]...), f.origins(bound, f.given[v]...)...)
}

func (f *flow) isFollowed(e program.Expr) bool {
	ref, ok := e.(*program.VarRef)
	return ok && f.following[ref.Var]
}

func (f *flow) result(call *program.Call, bound bindings) (all []origin) {
	if call.Procedure.Name == "BySide" {
		for i, side := range []string{"Sales", "Purchases"} {
			for _, o := range f.origins(bound, call.Args[i]) {
				o.side = side
				all = append(all, o)
			}
		}
		return all
	}
	for _, callee := range f.callees(call) {
		inner := bindings{}
		maps.Copy(inner, bound)
		for i, param := range callee.Params {
			inner[param] = func() []origin { return f.origins(bound, call.Args[i]) }
		}
		all = append(all, f.origins(inner, f.returned[callee]...)...)
	}
	return all
}

func (f *flow) builtin(call *program.BuiltinCall, bound bindings) (all []origin) {
	switch call.Builtin.ID {
	case "FieldRef.Name", "Record.FieldName":
		return []origin{{at: call.Pos, kind: actualName}}
	case "List.Get", "List.GetRange", "Dictionary.Keys", "Dictionary.Get", "Dictionary.Values":
		ofValues := call.Builtin.ID == "Dictionary.Get" || call.Builtin.ID == "Dictionary.Values"
		for _, o := range f.origins(bound, call.Receiver) {
			if o.isValue == ofValues {
				o.isValue = false
				all = append(all, o)
			}
		}
		return all
	case "Text.Split":
		separators := f.origins(bound, call.Args...)
		if len(separators) != 1 || separators[0].kind != literal {
			break
		}
		for _, whole := range f.origins(bound, call.Receiver) {
			for part := range strings.SplitSeq(whole.text, separators[0].text) {
				all = append(all, origin{at: whole.at, kind: whole.kind, text: part, side: whole.side})
			}
		}
		return all
	}
	return []origin{{at: call.Pos, kind: opaque, text: call.Builtin.ID}}
}

func joined(lefts, rights []origin) (all []origin) {
	for _, left := range lefts {
		for _, right := range rights {
			if left.kind == literal && right.kind == literal {
				all = append(all, origin{at: left.at, text: left.text + right.text, side: max(left.side, right.side)})
			} else {
				all = append(all, origin{at: left.at, kind: opaque, text: "a text joined at run time"})
			}
		}
	}
	return all
}
