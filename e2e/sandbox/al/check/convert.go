package check

import (
	"slices"
	"unicode/utf8"

	"bcwebmcp/e2e/sandbox/al/program"
)

// The costs of conversions, by which overloads compete.
const (
	exact      = 0
	resized    = 1
	widening   = 2 // and up, by the distance between the number types
	narrowing  = 10
	boxing     = 20
	unboxing   = 30
	lossy      = 40 // between an enum and a number: it compiles, with a warning that we count as an error
	impossible = 1 << 20
)

// cost rates the implicit conversion of x to a type.
func cost(x program.Expr, to *program.Type) int {
	from := x.Type()
	fromRank, toRank := numberRank(from), numberRank(to)
	switch {
	case from.Kind == program.Void:
		return impossible
	case identical(from, to):
		return exact
	case isDynamic(to):
		return boxing
	case isGeneric(to) && from.Kind == to.Kind:
		return resized
	case isDynamic(from):
		return unboxing
	case isText(from) && isText(to):
		if from.Kind == to.Kind {
			return resized
		}
		return widening
	case fromRank > 0 && toRank > fromRank:
		return widening + toRank - fromRank
	case fromRank > 0 && toRank > 0:
		return narrowing + fromRank - toRank
	case from.Enum != nil && toRank > 0:
		return lossy + toRank
	case fromRank > 0 && to.Enum != nil:
		return lossy
	case charLiteral(x) != nil && oneOf(to.Kind, "Char Byte"), converts(from, to):
		return narrowing
	}
	return impossible
}

// isGeneric reports whether a built-in's parameter takes any record, any codeunit or any array.
func isGeneric(t *program.Type) bool {
	return oneOf(t.Kind, "Record Codeunit Array") && t.Object() == nil && t.Elem == nil
}

// converts lists the implicit conversions that are not among numbers or among texts.
func converts(from, to *program.Type) bool {
	switch {
	case to.Interface != nil:
		return slices.Contains(interfacesOf(from), to.Interface)
	case from.Enum != nil && to.Enum != nil:
		return from.Enum.Properties.Bool("AssignmentCompatibility", false) &&
			to.Enum.Properties.Bool("AssignmentCompatibility", false)
	case isText(from):
		return oneOf(to.Kind, "Guid SecretText")
	}
	return isText(to) && oneOf(from.Kind, "Char Guid")
}

func interfacesOf(t *program.Type) []*program.Interface {
	switch {
	case t.Codeunit != nil:
		return t.Codeunit.Interfaces
	case t.Enum != nil:
		return t.Enum.Interfaces
	case t.Interface != nil:
		return t.Interface.Extends
	}
	return nil
}

// charLiteral returns a one-character string literal as a Char, or nil for anything else.
func charLiteral(x program.Expr) *program.Const {
	if c, ok := x.(*program.Const); ok {
		if text, ok := c.Value.(string); ok && utf8.RuneCountInString(text) == 1 {
			return &program.Const{Node: node(x, charType), Value: int64([]rune(text)[0])}
		}
	}
	return nil
}

// costByRef rates passing x to a var parameter.
func costByRef(x program.Expr, to *program.Type) int {
	from := x.Type()
	switch {
	case !assignable(x):
		return impossible
	case identical(from, to):
		return exact
	case isText(to) && from.Kind == to.Kind, isGeneric(to) && (from.Kind == to.Kind || isDynamic(from)):
		return resized
	case numberRank(from) > 0 && numberRank(to) > 0 && oneOf(from.Kind, "Integer Option") && oneOf(to.Kind, "Integer Option"):
		return widening
	case to.Kind == program.Any:
		return boxing
	case from.Kind == program.Variant && to.Kind != program.Unknown:
		return unboxing
	}
	return impossible
}

func assignable(x program.Expr) bool {
	switch x := x.(type) {
	case *program.VarRef:
		return x.Var.Label == nil
	case *program.Index:
		return assignable(x.X)
	case *program.FieldAccess, *program.XRec, *program.CurrFieldNo:
		return true
	case *program.This:
		return x.T.Kind != program.PageKind
	}
	return false
}

const guidLength = 38 // with its braces

// convert gives x the type, or fails.
func (s *scope) convert(x program.Expr, to *program.Type) program.Expr {
	switch price := cost(x, to); {
	case price == impossible:
		fail(x, "AL0122", "cannot convert %s to %s", x.Type(), to)
	case x.Type().Kind == program.GUID && isText(to) && 0 < to.Length && to.Length < guidLength:
		s.forbid(x, "AL0777", "a Guid does not fit in %s", to)
	case price >= lossy && !s.file.Suppresses("AL0603", x.Position().Line):
		s.forbid(x, "AL0603", "converting %s to %s can lose its meaning; use AsInteger, FromInteger or Format", x.Type(), to)
	}
	return coerce(x, to)
}

// coerce wraps x in a conversion, unless its values already fit.
func coerce(x program.Expr, to *program.Type) program.Expr {
	from := x.Type()
	fits := isText(to) && from.Kind == to.Kind && (to.Length == 0 || 0 < from.Length && from.Length <= to.Length)
	if fits || identical(from, to) || to.Kind == program.Any || isGeneric(to) {
		return x
	}
	if char := charLiteral(x); char != nil && oneOf(to.Kind, "Char Byte") {
		return coerce(char, to)
	}
	return &program.Convert{Node: node(x, to), X: x}
}
