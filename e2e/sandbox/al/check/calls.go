package check

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// overload is a procedure or a built-in, with its parameters fitted to the arguments of one call.
type overload struct {
	proc    *program.Procedure
	builtin *method
	params  []*program.Var
}

func (s *scope) callWithoutParentheses(c callee) program.Expr {
	call := s.call(c, nil)
	if builtin, ok := call.(*program.BuiltinCall); !ok || !builtin.Builtin.Property {
		s.warn(c.name, "AA0008", "the call of %s needs parentheses", c.name.Text)
	}
	return call
}

func (s *scope) call(c callee, argExprs []syntax.Expr) program.Expr {
	if s.noCalls {
		fail(c.name, "AL0322", "this property cannot call %s; bind it to a variable", c.name.Text)
	}
	args := make([]program.Expr, len(argExprs))
	for i, arg := range argExprs {
		if takesField(c.builtins, i) {
			args[i] = s.fieldName(c.receiver.Type(), arg)
		} else {
			args[i] = s.value(arg)
		}
	}
	chosen := choose(c, args)
	for i, param := range chosen.params {
		if !param.ByRef {
			converted := s.convert(args[i], param.Type)
			// The values of a filter become text, and need not fit the field.
			if chosen.builtin == nil || chosen.builtin.name != "SetFilter" || i < 2 {
				args[i] = converted
			}
		}
	}
	if chosen.builtin != nil {
		return s.builtinCall(c, chosen.builtin, args)
	}
	s.checkObsoleteProcedure(c.name, chosen.proc)
	if scope := chosen.proc.Attributes["Scope"]; scope != nil && oneOf(lower(scope[0]), "onprem internal") {
		s.forbid(c.name, "AL0296", "%s cannot be used in the cloud", chosen.proc.Name)
	}
	if _, own := c.receiver.(*program.This); own {
		c.receiver = nil
	}
	return &program.Call{Node: node(c.name, resultType(chosen.proc)), Receiver: c.receiver, Procedure: chosen.proc, Args: args, Used: true}
}

func (u *unit) checkObsoleteProcedure(at syntax.Node, proc *program.Procedure) {
	if proc.Has("Obsolete") {
		u.warn(at, "AL0432", "%s is marked for removal: %s", proc.Name, strings.Join(proc.Attributes["Obsolete"], "; "))
	}
}

// choose picks the overload whose conversions cost least. A built-in wins over a procedure of its name.
func choose(c callee, args []program.Expr) overload {
	candidates := fitting(c, args)
	if candidates == nil {
		wrongCount(c, len(args))
	}
	var best []overload
	least := impossible
	for _, candidate := range candidates {
		total := 0
		for i, param := range candidate.params {
			total += argumentCost(args[i], param)
		}
		switch {
		case total >= impossible, best != nil && best[0].builtin != nil && candidate.proc != nil:
		case total < least:
			best, least = []overload{candidate}, total
		case total == least:
			best = append(best, candidate)
		}
	}
	if best == nil {
		wrongArgument(c, candidates, args)
	}
	if len(best) > 1 {
		types := namesOf(args, func(arg program.Expr) string { return arg.Type().String() })
		fail(c.name, "AL0196", "more than one overload of %s takes (%s); convert the argument first", c.name.Text, strings.Join(types, ", "))
	}
	return best[0]
}

// fitting returns the overloads that take this many arguments, built-ins first.
func fitting(c callee, args []program.Expr) (candidates []overload) {
	for _, m := range c.builtins {
		if len(args) >= required(m) && (len(args) <= len(m.Params) || m.Variadic) {
			candidate := overload{builtin: m}
			for i := range args {
				param := m.Params[min(i, len(m.Params)-1)]
				t := builtinType(param.Type, c.receiver, args)
				candidate.params = append(candidate.params, &program.Var{Name: param.Name, Type: t, ByRef: param.ByRef})
			}
			candidates = append(candidates, candidate)
		}
	}
	for _, proc := range c.procedures {
		if len(proc.Params) == len(args) {
			candidates = append(candidates, overload{proc: proc, params: proc.Params})
		}
	}
	return candidates
}

// required counts the arguments that a built-in cannot do without.
func required(m *method) int {
	for i, param := range slices.Backward(m.Params) {
		if !param.Optional {
			return i + 1
		}
	}
	return 0
}

func argumentCost(arg program.Expr, param *program.Var) int {
	if param.ByRef {
		return costByRef(arg, param.Type)
	}
	return cost(arg, param.Type)
}

func wrongCount(c callee, count int) {
	code := "AL0126"
	forms := namesOf(c.procedures, signature)
	if slices.ContainsFunc(c.procedures, func(proc *program.Procedure) bool { return len(proc.Params) > count }) {
		code = "AL0135"
	}
	for _, m := range c.builtins {
		params := namesOf(m.Params, func(param program.BuiltinParam) string { return param.Type })
		if forms = append(forms, m.name+"("+strings.Join(params, "; ")+")"); required(m) > count {
			code = "AL0135"
		}
	}
	fail(c.name, code, "%s does not take %d arguments; see %s", c.name.Text, count, strings.Join(forms[:min(3, len(forms))], ", "))
}

// wrongArgument explains the mismatch in the overload that gets furthest.
func wrongArgument(c callee, candidates []overload, args []program.Expr) {
	index, param := -1, (*program.Var)(nil)
	for _, candidate := range candidates {
		i := 0
		for argumentCost(args[i], candidate.params[i]) < impossible {
			i++
		}
		if i > index {
			index, param = i, candidate.params[i]
		}
	}
	switch arg := args[index]; {
	case param.ByRef && !assignable(arg):
		fail(arg, "AL0130", "argument %d of %s is var, so it must be a variable", index+1, c.name.Text)
	case param.Type.Kind == program.Array && arg.Type().Kind == program.Array:
		unsupported(arg, "passing an array to a parameter of another size or element type")
	case param.ByRef:
		fail(arg, "AL0133", "argument %d of %s: cannot convert %s to var %s", index+1, c.name.Text, arg.Type(), param.Type)
	default:
		fail(arg, "AL0133", "argument %d of %s: cannot convert %s to %s", index+1, c.name.Text, arg.Type(), param.Type)
	}
}
