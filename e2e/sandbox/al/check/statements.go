package check

import (
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// scope checks the code of one procedure, or one of an object's expressions.
type scope struct {
	*unit
	proc    *program.Procedure // nil outside one
	loops   int
	noCalls bool // the client evaluates this expression, and can call nothing
}

func (u *unit) newScope(proc *program.Procedure) *scope { return &scope{unit: u, proc: proc} }

func (s *scope) statements(stmts ...syntax.Stmt) (checked []program.Stmt) {
	each(s.checker, stmts, func(stmt syntax.Stmt) {
		if block, ok := stmt.(*syntax.Block); ok {
			checked = append(checked, s.statements(block.Stmts...)...)
		} else if stmt != nil {
			checked = append(checked, s.statementOrTrap(stmt))
		}
	})
	return checked
}

func (s *scope) loopBody(stmts ...syntax.Stmt) []program.Stmt {
	s.loops++
	defer func() { s.loops-- }()
	return s.statements(stmts...)
}

func (s *scope) condition(x syntax.Expr) program.Expr { return s.convert(s.value(x), booleanType) }

func (s *scope) statement(stmt syntax.Stmt) program.Stmt {
	pos := stmt.Position()
	switch stmt := stmt.(type) {
	case *syntax.Assign:
		return s.assign(stmt)
	case *syntax.Eval:
		return s.eval(s.expr(stmt.X))
	case *syntax.If:
		return &program.If{Pos: pos, Then: s.statements(stmt.Then), Else: s.statements(stmt.Else), Cond: s.condition(stmt.Cond)}
	case *syntax.Case:
		return s.caseStatement(stmt)
	case *syntax.For:
		return s.forStatement(stmt)
	case *syntax.ForEach:
		return s.forEach(stmt)
	case *syntax.While:
		return &program.While{Pos: pos, Body: s.loopBody(stmt.Body), Cond: s.condition(stmt.Cond)}
	case *syntax.Repeat:
		return &program.Repeat{Pos: pos, Body: s.loopBody(stmt.Body...), Until: s.condition(stmt.Until)}
	case *syntax.Exit:
		return s.exit(stmt)
	case *syntax.With:
		unsupported(stmt, "the deprecated with statement")
	case *syntax.AssertError:
		if !oneOf(s.obj.Properties.Text("Subtype"), "Test TestRunner") {
			s.forbid(stmt, "PTE0007", "asserterror belongs in a test codeunit")
		}
		return &program.AssertError{Pos: pos, Body: s.statements(stmt.Body)}
	}
	if s.loops == 0 {
		fail(stmt, "AL0137", "break and continue need a loop around them")
	}
	if stmt.(*syntax.Jump).Continue {
		return &program.Continue{Pos: pos}
	}
	return &program.Break{Pos: pos}
}

func (s *scope) eval(x program.Expr) program.Stmt {
	switch call := x.(type) {
	case *program.Call:
		call.Used = false
	case *program.BuiltinCall:
		if call.Used = false; call.Builtin.Result != "" && !call.Builtin.ResultOptional {
			fail(x, "AL0192", "the result of %s must be used", call.Builtin.ID)
		}
	default:
		fail(x, "AL0117", "only an assignment or a call can be a statement")
	}
	return &program.Eval{Pos: x.Position(), Call: x}
}

func (s *scope) assign(stmt *syntax.Assign) program.Stmt {
	target := s.value(stmt.Target)
	_, parenthesized := stmt.Target.(*syntax.Call)
	if call, ok := target.(*program.BuiltinCall); ok && call.Builtin.Property && call.Builtin.Params != nil && !parenthesized {
		value := stmt.Value
		if stmt.Op != ":=" {
			value = &syntax.Binary{Pos: stmt.Pos, Op: stmt.Op[:1], X: stmt.Target, Y: value}
		}
		return s.eval(s.expr(&syntax.Call{Pos: stmt.Pos, Fun: stmt.Target, Args: []syntax.Expr{value}}))
	}
	if !assignable(target) || target.Type().Kind == program.Array {
		fail(stmt, "AL0129", "only a variable or a field can be assigned to, and no label or whole array")
	}
	value := s.value(stmt.Value)
	if stmt.Op != ":=" {
		value = s.operate(stmt, strings.TrimSuffix(stmt.Op, "="), target, value)
	}
	return &program.Assign{Pos: stmt.Pos, Target: target, Value: s.convert(value, target.Type())}
}

func (s *scope) caseStatement(stmt *syntax.Case) program.Stmt {
	checked := &program.Case{Pos: stmt.Pos, Selector: s.value(stmt.Selector), Else: s.statements(stmt.Else...)}
	seen := map[any]bool{}
	each(s.checker, stmt.Branches, func(branch syntax.Branch) {
		body, labels := s.statements(branch.Body), s.ranges(checked.Selector, branch.Labels)
		for _, label := range labels {
			if value, ok := label.Low.(*program.Const); ok && label.High == nil {
				if seen[value.Value] {
					fail(value, "AL0402", "the case already has this label")
				}
				seen[value.Value] = true
			}
		}
		checked.Branches = append(checked.Branches, program.Branch{Labels: labels, Body: body})
	})
	return checked
}

func (s *scope) forStatement(stmt *syntax.For) program.Stmt {
	body, counter := s.loopBody(stmt.Body), s.value(stmt.Var)
	t := counter.Type()
	if !assignable(counter) || numberRank(t) == 0 && !oneOf(t.Kind, "Enum Date Time Boolean") {
		fail(counter, "AL0136", "a for loop counts with a variable that holds a number, a date or a time")
	}
	from, to := s.convert(s.value(stmt.From), t), s.convert(s.value(stmt.To), t)
	return &program.For{Pos: stmt.Pos, Var: counter, From: from, To: to, Down: stmt.Down, Body: body}
}

func (s *scope) forEach(stmt *syntax.ForEach) program.Stmt {
	checked := &program.ForEach{Pos: stmt.Pos, Body: s.loopBody(stmt.Body), Var: s.value(stmt.Var), In: s.value(stmt.In)}
	element := checked.In.Type().Elem
	switch checked.In.Type().Kind {
	case program.List, program.Array:
	case program.JSONArray:
		element = typeOf(program.JSONToken)
	case program.Text:
		element = charType
	default:
		fail(stmt.In, "AL0421", "foreach cannot go through a %s", checked.In.Type())
	}
	if !assignable(checked.Var) {
		fail(stmt.Var, "AL0129", "foreach needs a variable")
	}
	s.convert(&program.Const{Node: node(stmt.Var, element)}, checked.Var.Type())
	return checked
}

func (s *scope) exit(stmt *syntax.Exit) program.Stmt {
	if stmt.Value == nil {
		return &program.Exit{Pos: stmt.Pos}
	}
	if s.proc.Result == nil {
		fail(stmt, "AL0139", "%s declares no result, so exit takes no value", s.proc.Name)
	}
	return &program.Exit{Pos: stmt.Pos, Value: s.convert(s.value(stmt.Value), s.proc.Result.Type)}
}
