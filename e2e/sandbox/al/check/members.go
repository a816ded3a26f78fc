package check

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// callee is a name that can be called, with its overloads.
type callee struct {
	name       syntax.Name
	receiver   program.Expr // nil for a static method, or a procedure of the running instance
	procedures []*program.Procedure
	builtins   []*method
}

func (c callee) exists() bool { return c.procedures != nil || c.builtins != nil }

func (s *scope) callee(fun syntax.Expr) (found callee) {
	switch fun := fun.(type) {
	case *syntax.Ident:
		found = s.functions(fun.Name)
	case *syntax.Selector:
		_, found = s.selector(fun, true)
	default:
		fail(fun, "AL0127", "this cannot be called")
	}
	return found
}

// functions resolves a name that stands alone. An object's own procedure hides a global built-in.
func (s *scope) functions(name syntax.Name) callee {
	key := lower(name.Text)
	found := callee{name: name, procedures: s.reachable(s.base, name)}
	if s.table != nil || (s.page != nil || s.query != nil) && found.procedures == nil && methods.global[key] == nil {
		if found.builtins = methods.instance[lower(string(s.instanceType().Kind))][key]; found.builtins != nil {
			found.receiver = s.this(name)
		}
	}
	if !found.exists() && (key != "currfieldno" || s.table != nil) {
		found.builtins = methods.global[key]
	}
	if !found.exists() {
		s.unknownName(name)
	}
	return found
}

func (s *scope) unknownName(name syntax.Name) {
	if s.page != nil && controlNamed(s.page.Layout, name.Text) != nil && (s.page.Table == nil || s.page.Table.Named(name.Text) == nil) {
		fail(name, "AL0161", "the control %q is reached through CurrPage", name.Text)
	}
	if oneOf(lower(name.Text), unsupportedTypes+" debugger") {
		unsupported(name, name.Text)
	}
	names := methods.global.names()
	variables := s.base.obj.Globals
	if s.proc != nil {
		variables = slices.Concat(variables, s.proc.Locals)
	}
	names = append(names, namesOf(variables, func(v *program.Var) string { return v.Name })...)
	hint := suggest(name.Text, append(names, s.memberNames(s.instanceType())...))
	if s.page != nil && s.page.Table != nil && (s.page.Table.Named(name.Text) != nil || methods.instance["record"][lower(name.Text)] != nil) {
		hint = "; write Rec. before it"
	}
	fail(name, "AL0118", "the name %q does not exist here%s", name.Text, hint)
}

// reachable returns the procedures of that name that s may call, and fails if all are out of its reach.
func (s *scope) reachable(owner *unit, name syntax.Name) (found []*program.Procedure) {
	var hidden *program.Procedure
	for _, proc := range owner.procedures[lower(name.Text)] {
		switch {
		case !s.app.sees[proc.Object.App]:
		case s.reaches(proc.Object, proc.Access):
			found = append(found, proc)
		default:
			hidden = proc
		}
	}
	if found == nil && hidden != nil {
		fail(name, "AL0161", "%s is out of reach: it is %s to %q", hidden.Name, hidden.Access, hidden.Object.Name)
	}
	return found
}

// selector resolves X.Name to a value, or else to something to call. With called set, it looks only for the second.
func (s *scope) selector(x *syntax.Selector, called bool) (program.Expr, callee) {
	key := lower(x.Text)
	if static := s.staticMethods(x); static != nil {
		return nil, callee{name: x.Name, builtins: static}
	}
	receiver, keyword := s.receiver(x)
	t := receiver.Type()
	if !called {
		if value := s.memberValue(receiver, keyword, x.Name); value != nil {
			return value, callee{}
		}
	}
	found := callee{name: x.Name, receiver: receiver, builtins: methodsOf(t)[key]}
	if object := t.Object(); object != nil && oneOf(t.Kind, "Record Codeunit Page Query Report Interface ControlAddIn") {
		found.procedures = s.reachable(s.unitOf[object], x.Name)
	}
	if !found.exists() {
		fail(x, "AL0132", "%s has no member %q%s", t, x.Text, suggest(x.Text, s.memberNames(t)))
	}
	return nil, found
}

// staticMethods returns the overloads of Type.Name, unless Type is also a variable that has such a member.
func (s *scope) staticMethods(x *syntax.Selector) []*method {
	ident, ok := x.X.(*syntax.Ident)
	if !ok || len(methods.static[lower(ident.Text)]) == 0 {
		return nil
	}
	set := methods.static[lower(ident.Text)]
	found := set[lower(x.Text)]
	if variable := s.named(ident.Name); variable == nil && found == nil {
		fail(x, "AL0132", "%s has no method %q%s", ident.Text, x.Text, suggest(x.Text, set.names()))
	} else if variable != nil && (variable.Type().Object() != nil || methodsOf(variable.Type())[lower(x.Text)] != nil) {
		return nil
	}
	return found
}

// receiver checks what stands before the dot. If that is a plain name, it is returned too, in lower case.
func (s *scope) receiver(x *syntax.Selector) (program.Expr, string) {
	word := ""
	if ident, ok := x.X.(*syntax.Ident); ok {
		if word = lower(ident.Text); s.named(ident.Name) != nil {
			return s.value(ident), word
		}
	}
	if oneOf(lower(x.Text), "frominteger names ordinals") {
		if enum := s.enumNamed(x.X); enum != nil {
			return &program.Const{Node: node(x.X, enum), Value: int64(0)}, word
		}
	}
	return s.value(x.X), word
}

// memberValue resolves a field, a control or this.Variable. It returns nil for none.
func (s *scope) memberValue(receiver program.Expr, keyword string, name syntax.Name) program.Expr {
	if global := s.global(name); keyword == "this" && global != nil {
		return global
	}
	switch t := receiver.Type(); {
	case t.Kind == program.Record:
		return s.fieldOf(receiver, name)
	case t.Query != nil:
		return columnOf(receiver, name)
	case t.Kind == program.PartKind && lower(name.Text) == "page":
		if part, ok := receiver.(*program.ControlRef); ok {
			part.T = &program.Type{Kind: program.PageKind, Page: t.Page}
			return part
		}
	case oneOf(t.Kind, "TestPage TestPart"), t.Kind == program.PageKind && keyword == "currpage":
		return s.control(receiver, name)
	}
	return nil
}

func methodsOf(t *program.Type) methodSet {
	if t.Kind == program.TestPart {
		return methods.instance["testpage"]
	}
	return methods.instance[lower(string(t.Kind))]
}

// memberNames lists what may follow a dot, for hints.
func (s *scope) memberNames(t *program.Type) []string {
	names := methodsOf(t).names()
	if object := t.Object(); object != nil {
		names = append(names, namesOf(object.Procedures, func(proc *program.Procedure) string { return proc.Name })...)
	}
	if t.Table != nil {
		names = append(names, fieldNames(t.Table)...)
	}
	if t.Query != nil {
		names = append(names, fieldNames(t.Query.Row)...)
	}
	if t.Page != nil {
		names = slices.Concat(names, controlNames(t.Page.Layout), controlNames(t.Page.Actions))
	}
	return names
}
