package check

import (
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

func (s *scope) unary(x *syntax.Unary) program.Expr {
	operand := s.value(x.X)
	t := operand.Type()
	if x.Op == "not" && t.Kind != program.Boolean || x.Op != "not" && numberRank(t) == 0 {
		fail(x, "AL0173", "%s cannot be applied to %s", x.Op, t)
	}
	if x.Op == "not" {
		return &program.Unary{Node: node(x, t), Op: x.Op, X: operand}
	}
	if t.Kind != program.Duration {
		t = commonNumber(t, t)
	}
	if operand = coerce(operand, t); x.Op == "+" {
		return operand
	}
	if literal, ok := operand.(*program.Const); ok && t.Kind == program.Integer {
		return &program.Const{Node: node(x, t), Value: -literal.Value.(int64)}
	}
	return &program.Unary{Node: node(x, t), Op: x.Op, X: operand}
}

// commonNumber returns the type in which two numbers are computed or compared.
func commonNumber(a, b *program.Type) *program.Type {
	switch {
	case a.Kind == program.Decimal || b.Kind == program.Decimal:
		return decimalType
	case max(numberRank(a), numberRank(b)) > numberRank(integerType):
		return typeOf(program.BigInteger)
	}
	return integerType
}

func (s *scope) binary(x *syntax.Binary) program.Expr {
	left := s.value(x.X)
	if x.Op != "is" && x.Op != "as" {
		return s.operate(x, x.Op, left, s.value(x.Y))
	}
	path := pathOf(x.Y)
	if path == nil || !oneOf(left.Type().Kind, "Interface Variant") {
		fail(x, "AL0851", "%s takes an interface or a variant, and then the name of an interface", x.Op)
	}
	target := s.object(program.InterfaceObject, syntax.RefTo(path))
	if x.Op == "is" {
		return &program.Is{Node: node(x, booleanType), X: left, Interface: target.iface}
	}
	return &program.Convert{Node: node(x, target.instanceType()), X: left}
}

// operands holds the types that the two sides of an operator are converted to, and that of its result.
type operands struct{ x, y, result *program.Type }

func (s *scope) operate(at syntax.Node, op string, x, y program.Expr) program.Expr {
	var types operands
	switch {
	case oneOf(op, "and or xor"):
		if x.Type().Kind == program.Boolean && y.Type().Kind == program.Boolean {
			types = operands{booleanType, booleanType, booleanType}
		}
	case oneOf(op, "= <>") && s.app.Lenient && x.Type().Kind == program.Any && y.Type().Kind == program.Any:
		types = operands{x.Type(), y.Type(), booleanType}
	case oneOf(op, "= <> < <= > >="):
		types = comparison(op, x, y)
	default:
		types = arithmetic(op, x.Type(), y.Type())
	}
	if types.result == nil {
		fail(at, "AL0175", "%s cannot be applied to %s and %s", op, x.Type(), y.Type())
	}
	if divisor, ok := y.(*program.Const); ok && oneOf(op, "/ div mod") && divisor.Value == int64(0) {
		fail(at, "AL0370", "division by zero")
	}
	if a, b := x.Type(), y.Type(); (a.Enum == nil) != (b.Enum == nil) {
		s.forbid(at, "AL0603", "comparing %s with %s can lose its meaning; use AsInteger", a, b)
	}
	return &program.Binary{Node: node(at, types.result), Op: op, X: coerce(x, types.x), Y: coerce(y, types.y)}
}

func comparison(op string, x, y program.Expr) operands {
	a, b := x.Type(), y.Type()
	both := func(t *program.Type) operands { return operands{t, t, booleanType} }
	ordinal := func(t *program.Type) bool { return t.Enum != nil || numberRank(t) > 0 }
	switch {
	case isText(a) && isText(b):
		return operands{a, b, booleanType}
	case a.Enum != nil && b.Enum != nil && a.Enum != b.Enum && !converts(a, b):
	case ordinal(a) && ordinal(b):
		return both(commonNumber(a, b))
	case a.Kind == program.Char && charLiteral(y) != nil, b.Kind == program.Char && charLiteral(x) != nil:
		return both(charType)
	case a.Kind == program.Char && isText(b), b.Kind == program.Char && isText(a):
		return both(textType)
	case a.Kind == program.GUID && isText(b), b.Kind == program.GUID && isText(a):
		return both(typeOf(program.GUID))
	case !identical(a, b):
	case oneOf(a.Kind, "Boolean Date Time DateTime Guid Option Version"), oneOf(a.Kind, "DateFormula RecordId") && oneOf(op, "= <>"):
		return both(a)
	}
	return operands{}
}

func arithmetic(op string, a, b *program.Type) operands {
	duration := typeOf(program.Duration)
	adds, numbers := op == "+" || op == "-", numberRank(a) > 0 && numberRank(b) > 0
	switch {
	case numbers && adds && (a.Kind == program.Duration || b.Kind == program.Duration):
		return operands{duration, duration, duration}
	case numbers && op == "/":
		return operands{decimalType, decimalType, decimalType}
	case numbers:
		common := commonNumber(a, b)
		return operands{common, common, common}
	case op == "+" && isText(a) && isText(b):
		if a.Kind == b.Kind {
			return operands{a, b, typeOf(a.Kind)}
		}
		return operands{a, b, textType}
	case op == "+" && (isText(a) && oneOf(b.Kind, "Char Guid") || isText(b) && oneOf(a.Kind, "Char Guid")):
		return operands{textType, textType, textType}
	case !adds:
	case oneOf(a.Kind, "Date Time") && numberRank(b) > 0:
		return operands{a, integerType, a}
	case a.Kind == program.DateTime && numberRank(b) > 0:
		return operands{a, duration, a}
	case op == "-" && a.Kind == b.Kind && oneOf(a.Kind, "Date Time"):
		return operands{a, b, integerType}
	case op == "-" && a.Kind == b.Kind && a.Kind == program.DateTime:
		return operands{a, b, duration}
	}
	return operands{}
}

// ranges checks the labels of a case, or the set after "in", against the value that they test.
func (s *scope) ranges(tested program.Expr, decls []syntax.Range) (ranges []program.Range) {
	bound := func(x syntax.Expr) program.Expr {
		if x == nil {
			return nil
		}
		value := s.value(x)
		if comparison("=", tested, value).result == nil {
			fail(x, "AL0122", "cannot compare %s with %s", tested.Type(), value.Type())
		}
		if isText(tested.Type()) != isText(value.Type()) {
			return coerce(value, tested.Type())
		}
		return value
	}
	for _, decl := range decls {
		ranges = append(ranges, program.Range{Low: bound(decl.Low), High: bound(decl.High)})
	}
	return ranges
}

func (s *scope) conditional(x *syntax.Conditional) program.Expr {
	cond, then, otherwise := s.condition(x.Cond), s.value(x.Then), s.value(x.Else)
	t := then.Type()
	if other := otherwise.Type(); isText(t) && isText(other) && !identical(t, other) {
		t = textType
	} else if cost(then, other) < cost(otherwise, t) {
		t = other
	}
	return &program.Conditional{Node: node(x, t), Cond: cond, Then: s.convert(then, t), Else: s.convert(otherwise, t)}
}
