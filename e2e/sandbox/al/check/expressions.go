package check

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

func node(at syntax.Node, t *program.Type) program.Node {
	return program.Node{Pos: at.Position(), T: t}
}

// value checks an expression that must give a value.
func (s *scope) value(x syntax.Expr) program.Expr {
	checked := s.expr(x)
	if checked.Type().Kind == program.Void {
		fail(x, "AL0122", "this call returns no value")
	}
	return readable(known(checked))
}

func (s *scope) expr(x syntax.Expr) program.Expr {
	if kind, ref := s.objectScope(x); kind != "" {
		return &program.Const{Node: node(x, integerType), Value: int64(s.object(kind, ref).obj.ID)}
	}
	switch x := x.(type) {
	case *syntax.Literal:
		return constant(x.Token)
	case *syntax.Paren:
		return s.value(x.X)
	case *syntax.Ident:
		if found := s.named(x.Name); found != nil {
			return found
		}
		return s.callWithoutParentheses(s.functions(x.Name))
	case *syntax.Selector:
		found, callee := s.selector(x, false)
		if found != nil {
			return found
		}
		return s.callWithoutParentheses(callee)
	case *syntax.Scope:
		return s.scoped(x)
	case *syntax.Call:
		return s.call(s.callee(x.Fun), x.Args)
	case *syntax.Index:
		return s.index(x)
	case *syntax.Unary:
		return s.unary(x)
	case *syntax.In:
		if logical, ok := x.X.(*syntax.Binary); ok && s.app.Lenient && oneOf(logical.Op, "and or") {
			// The compiler reads A and B in […] as A and (B in […]).
			return s.binary(&syntax.Binary{Pos: logical.Pos, Op: logical.Op, X: logical.X, Y: &syntax.In{Pos: x.Pos, X: logical.Y, Set: x.Set}})
		}
		tested := s.value(x.X)
		return &program.In{Node: node(x, booleanType), X: tested, Set: s.ranges(tested, x.Set)}
	case *syntax.Conditional:
		return s.conditional(x)
	}
	return s.binary(x.(*syntax.Binary))
}

func constant(token syntax.Token) *program.Const {
	var kind program.Kind
	var value any
	switch token.Kind {
	case syntax.Word:
		kind, value = program.Boolean, token.Is("true")
	case syntax.String:
		kind, value = program.Text, token.Text
	case syntax.Date:
		kind, value = program.Date, moment(token, "20060102", "")
	case syntax.Time:
		kind, value = program.Time, moment(token, "20060102150405", "20000101")
	case syntax.DateTime:
		kind, value = program.DateTime, moment(token, "", "")
	default:
		whole, err := strconv.ParseInt(token.Text, 10, 64)
		if kind, value = program.Integer, whole; err != nil {
			kind, value = program.Decimal, decimal.RequireFromString(token.Text)
		} else if whole > math.MaxInt32 || token.Kind == syntax.BigInteger {
			kind = program.BigInteger
		}
	}
	return &program.Const{Node: node(token, typeOf(kind)), Value: value}
}

// moment reads a date or a time, which follows the given day.
func moment(token syntax.Token, layout, day string) time.Time {
	if token.Text == "0" {
		return time.Time{}
	}
	parsed, err := time.Parse(layout, day+token.Text)
	if err != nil {
		fail(token, "AL0191", "%s is not a date (yyyymmddD), a time (hhmmssT) or 0DT", token.Text)
	}
	return parsed
}

// named resolves a name to a variable, a field of the running record or the running instance. It returns nil for none.
func (s *scope) named(name syntax.Name) program.Expr {
	key := lower(name.Text)
	if s.proc != nil {
		for _, local := range s.proc.Locals {
			if strings.EqualFold(local.Name, key) {
				return &program.VarRef{Node: node(name, local.Type), Var: local}
			}
		}
	}
	if global := s.global(name); global != nil {
		return global
	}
	switch {
	case key == "this" && s.addIn == nil && s.set == nil, key == "rec" && s.table != nil, key == "currpage" && s.page != nil,
		key == "currquery" && s.query != nil:
		return s.this(name)
	case key == "xrec" && s.table != nil:
		return &program.XRec{Node: node(name, s.instanceType())}
	case key == "currfieldno" && s.table != nil:
		return &program.CurrFieldNo{Node: node(name, integerType)}
	case s.table != nil:
		return s.fieldOf(s.this(name), name)
	case s.query != nil:
		return columnOf(s.this(name), name)
	}
	return nil
}

func (s *scope) this(at syntax.Node) program.Expr {
	return &program.This{Node: node(at, s.instanceType())}
}

func (s *scope) global(name syntax.Name) program.Expr {
	v := s.globals[lower(name.Text)]
	if inherited := s.base.globals[lower(name.Text)]; v == nil && inherited != nil && inherited.Protected {
		v = inherited
	}
	if v == nil {
		return nil
	}
	return &program.VarRef{Node: node(name, v.Type), Var: v}
}

func (s *scope) fieldOf(record program.Expr, name syntax.Name) program.Expr {
	if field := s.visibleField(record.Type().Table, name); field != nil {
		return &program.FieldAccess{Node: node(name, field.Type), Record: record, Field: field}
	}
	return nil
}

// objectScopes are the words that give an object's id, as in Database::Customer.
var objectScopes = map[string]program.ObjectKind{
	"database": program.TableObject, "codeunit": program.CodeunitObject, "page": program.PageObject, "enum": program.EnumObject,
	"report": "report", "query": "query", "xmlport": "xmlport",
}

// objectScope recognizes Database::Name and Database::Some.Namespace.Name. The kind is "" for anything else.
func (s *scope) objectScope(x syntax.Expr) (program.ObjectKind, syntax.Ref) {
	var path []syntax.Name
	for {
		selector, ok := x.(*syntax.Selector)
		if !ok {
			break
		}
		path, x = append([]syntax.Name{selector.Name}, path...), selector.X
	}
	if scoped, ok := x.(*syntax.Scope); ok {
		ref := syntax.RefTo(append([]syntax.Name{scoped.Name}, path...))
		if word, ok := scoped.X.(*syntax.Ident); ok && (path == nil || s.namespaces[lower(ref.Namespace)]) {
			return objectScopes[lower(word.Text)], ref
		}
	}
	return "", syntax.Ref{}
}

// enumNamed returns the type of the enum that x names, as Enum::Name or by its name alone, or nil.
func (s *scope) enumNamed(x syntax.Expr) *program.Type {
	if kind, ref := s.objectScope(x); kind == program.EnumObject {
		return s.object(kind, ref).instanceType()
	}
	if path := pathOf(x); path != nil && s.lookup(program.EnumObject, syntax.RefTo(path)) != nil {
		return s.object(program.EnumObject, syntax.RefTo(path)).instanceType()
	}
	return nil
}

// scoped resolves X::Name, where X is an option or an enum, or a value of one.
func (s *scope) scoped(x *syntax.Scope) program.Expr {
	if t := s.typeNamed(x.X); t != nil {
		return member(t, x.Name)
	}
	of := known(s.expr(x.X))
	if _, nested := of.(*program.Const); nested {
		s.forbid(x, "AL0750", "a value cannot follow another value; name the type before ::")
	}
	value := member(of.Type(), x.Name)
	value.Of = of
	return value
}

// typeNamed returns the built-in option type or the enum that x names, or nil. A variable of such a type hides both.
func (s *scope) typeNamed(x syntax.Expr) *program.Type {
	if ident, ok := x.(*syntax.Ident); ok {
		if found := s.named(ident.Name); found != nil && oneOf(found.Type().Kind, "Option Enum") {
			return nil
		}
		if builtin := optionTypes[lower(ident.Text)]; builtin != nil {
			return builtin
		}
		if len(s.byName[nameKey{program.EnumObject, lower(ident.Text)}]) > 0 {
			return s.object(program.EnumObject, syntax.Ref{Name: ident.Name}).instanceType()
		}
	}
	return s.enumNamed(x)
}

// member returns the named value of an option or an enum.
func member(t *program.Type, name syntax.Name) *program.Const {
	ordinal, ok := t.Member(name.Text)
	if !ok {
		names := t.Members
		if t.Enum != nil {
			names = namesOf(t.Enum.Values, func(value *program.EnumValue) string { return value.Name })
		}
		fail(name, "AL0132", "%s has no value %q%s", t, name.Text, suggest(name.Text, names))
	}
	return &program.Const{Node: node(name, t), Value: int64(ordinal)}
}

func (s *scope) index(x *syntax.Index) program.Expr {
	indexed := s.value(x.X)
	for _, index := range x.Indexes {
		element := charType
		if t := indexed.Type(); t.Kind == program.Array {
			element = t.Elem
		} else if !isText(t) {
			fail(x, "AL0143", "a %s cannot be indexed with []", t)
		}
		indexed = &program.Index{Node: node(x, element), X: indexed, Index: s.convert(s.value(index), integerType)}
	}
	return indexed
}
