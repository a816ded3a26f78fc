package interp

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

func (s *Session) eval(expr program.Expr) Value {
	switch e := expr.(type) {
	case *program.VarRef:
		if e.Var.Label != nil {
			return e.Var.Label.Text
		}
		return s.load(s.variable(e.Var))
	case *program.Const:
		return s.Machine.constant(e.Value, e.T)
	case *program.FieldAccess:
		return s.eval(e.Record).(*Record).Value(e.Field)
	case *program.BuiltinCall:
		return s.callBuiltin(e)
	case *program.Call:
		return s.evalCall(e)
	case *program.Binary:
		return binary(e.Op, s.eval(e.X), s.eval(e.Y))
	case *program.Convert:
		return s.evalConvert(e)
	case *program.FieldName:
		return e.Field
	case *program.This:
		return s.top.self
	case *program.XRec:
		return s.top.self.(*Record).xRec()
	case *program.CurrFieldNo:
		return s.load(s.place(e))
	case *program.Unary:
		if e.Op == "not" {
			return !s.holds(e.X)
		}
		return value.Compute(value.Subtract, 0, s.eval(e.X))
	case *program.Index:
		return s.evalIndex(e)
	case *program.In:
		return s.evalIn(e)
	case *program.Conditional:
		if s.holds(e.Cond) {
			return s.eval(e.Then)
		}
		return s.eval(e.Else)
	case *program.Is:
		in, _ := s.eval(e.X).(*Instance)
		return in != nil && in.implements(e.Interface)
	case *program.ColumnAccess:
		return s.eval(e.Query).(*Instance).query.row.Value(e.Column.Field)
	case *program.Trap:
		Spring(e)
	}
	ref := expr.(*program.ControlRef)
	if ref.Control != nil {
		Spring(ref.Control.Trap)
	}
	return s.pages().Control(s.eval(ref.Page), ref)
}

func (s *Session) holds(cond program.Expr) bool { return s.eval(cond).(bool) }

func (s *Session) variable(v *program.Var) variable {
	if v.Global {
		return variable{&s.top.globals[v.Slot], v.Type}
	}
	return s.top.locals[v.Slot]
}

// place returns where an expression's value lives. One that is no variable gets a place of its own.
func (s *Session) place(expr program.Expr) variable {
	switch e := expr.(type) {
	case *program.VarRef:
		if e.Var.Label == nil {
			return s.variable(e.Var)
		}
	case *program.FieldAccess:
		return s.eval(e.Record).(*Record).place(e.Field)
	case *program.CurrFieldNo:
		return variable{&s.top.self.(*Record).CurrFieldNo, e.T}
	case *program.Index:
		if e.X.Type().Kind == program.Array {
			elements := s.eval(e.X).(*array)
			return s.element(elements, s.index(e, len(elements.items)), e.T)
		}
	}
	v := s.eval(expr)
	return variable{&v, expr.Type()}
}

func (s *Session) assign(target program.Expr, v Value) {
	if e, ok := target.(*program.Index); ok && e.X.Type().Kind != program.Array {
		s.assignCharacter(e, v.(value.Char))
		return
	}
	if is[*program.FieldAccess](target) {
		value.CheckFieldRange(v)
	}
	keepAlive(v)
	s.store(s.place(target), v)
}

// assignCharacter may also add one character at the end. A zero character ends the text.
func (s *Session) assignCharacter(e *program.Index, c value.Char) {
	text := s.place(e.X)
	units := value.Units(value.Text(s.load(text)))
	i := s.index(e, len(units)+1)
	if c == 0 {
		units = units[:i]
	} else {
		units = slices.Replace(units, i, min(i+1, len(units)), uint16(c))
	}
	s.store(text, value.FromUnits(units))
}

func (s *Session) index(e *program.Index, length int) int {
	i := value.ToInteger(s.eval(e.Index))
	if i < 1 || i > length {
		value.Fail("IndexOutOfBounds", "Index out of bounds: %d.", i)
	}
	return i - 1
}

func (s *Session) evalIndex(e *program.Index) Value {
	if e.X.Type().Kind == program.Array {
		return s.load(s.place(e))
	}
	units := append(value.Units(value.Text(s.eval(e.X))), 0)
	return value.Char(units[s.index(e, len(units))])
}

func (s *Session) evalConvert(e *program.Convert) Value {
	v := s.eval(e.X)
	if enum := e.X.Type().Enum; enum != nil && e.T.Kind == program.InterfaceKind {
		return s.implementation(enum, v.(value.Option).Ordinal, e.T.Interface)
	}
	return s.Convert(v, e.T)
}

func (s *Session) implementation(enum *program.Enum, ordinal int, wanted *program.Interface) *Instance {
	Spring(enum.Trap)
	implementations := enum.Unknown
	if v := enum.Value(ordinal); v != nil {
		implementations = v.Implementations
	}
	if codeunit := implementations[wanted]; codeunit != nil {
		return s.NewCodeunit(codeunit)
	}
	for _, declared := range enum.Interfaces {
		if codeunit := implementations[declared]; codeunit != nil && slices.Contains(declared.Extends, wanted) {
			return s.NewCodeunit(codeunit)
		}
	}
	value.Fail("InvalidCast", "The value %d of the enum %s has no implementation of %s.", ordinal, enum.Name, wanted.Name)
	return nil
}

// evalIn takes the texts of the set as Codes if it tests a Code, which a case statement does not.
func (s *Session) evalIn(e *program.In) bool {
	tested := s.eval(e.X)
	return within(tested, e.Set, func(bound program.Expr) Value {
		v := s.eval(bound)
		if text, ok := v.(string); ok && is[value.Code](tested) {
			return value.NewCode(text)
		}
		return v
	})
}

func within(v Value, set []program.Range, eval func(program.Expr) Value) bool {
	return slices.ContainsFunc(set, func(r program.Range) bool {
		if r.High == nil {
			return value.Equal(v, eval(r.Low))
		}
		return value.Compare(v, eval(r.Low)) >= 0 && value.Compare(v, eval(r.High)) <= 0
	})
}

// binary gets both operands already evaluated: AL's "and" and "or" do not short-circuit.
func binary(op string, x, y Value) Value {
	switch op {
	case "=":
		return value.Equal(x, y)
	case "<>", "xor":
		return !value.Equal(x, y)
	case "and":
		return x.(bool) && y.(bool)
	case "or":
		return x.(bool) || y.(bool)
	case "<":
		return value.Compare(x, y) < 0
	case "<=":
		return value.Compare(x, y) <= 0
	case ">":
		return value.Compare(x, y) > 0
	case ">=":
		return value.Compare(x, y) >= 0
	}
	return value.Compute(operators[op], x, y)
}

var operators = map[string]value.Operator{
	"+": value.Add, "-": value.Subtract, "*": value.Multiply, "/": value.Divide, "div": value.Div, "mod": value.Mod,
}
