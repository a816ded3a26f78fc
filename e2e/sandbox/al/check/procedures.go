package check

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// declareCode declares an object's variables and the signatures of its procedures and triggers.
func (u *unit) declareCode() {
	runs := u.table != nil || u.page != nil || u.codeunit != nil || u.query != nil || u.printout != nil
	if u.decl.Vars != nil && !runs || u.decl.Procedures != nil && (u.enum != nil || u.set != nil) {
		fail(u.obj, "AL0104", "a %s holds no variables or code", u.obj.Kind)
	}
	if u.page != nil && u.page.Table != nil && !u.isExtension() {
		record := recordType(u.page.Table, u.obj.Properties.Bool("SourceTableTemporary", false))
		u.page.Rec = u.addGlobal(&program.Var{Pos: u.obj.Pos, Name: "Rec", Type: record}, true)
		u.page.XRec = u.addGlobal(&program.Var{Pos: u.obj.Pos, Name: "xRec", Type: record}, true)
	}
	each(u.checker, u.decl.Vars, func(decl *syntax.Var) { u.addGlobal(u.variable(decl), decl.Protected) })
	each(u.checker, u.decl.Procedures, func(decl *syntax.Procedure) {
		switch decl.Keyword {
		case "trigger":
			places := []string{u.decl.Kind, u.base.decl.Kind + " or extension", u.obj.Properties.Text("Subtype")}
			u.declareTriggers(u.base.obj.Triggers, []*syntax.Procedure{decl}, places...)
		case "event":
			u.addIn.Callbacks = append(u.addIn.Callbacks, u.declareProcedure(decl))
		default:
			u.declareMethod(decl)
		}
	})
	if u.codeunit != nil {
		u.later(u.matchMethods)
	}
}

func (u *unit) addGlobal(v *program.Var, protected bool) *program.Var {
	name, holder := lower(v.Name), u.base.obj
	if u.globals[name] != nil {
		fail(v, "AL0121", "the variable %q is declared twice", v.Name)
	}
	v.Global, v.Slot, v.Protected = true, len(holder.Globals), protected
	holder.Globals, u.globals[name] = append(holder.Globals, v), v
	return v
}

func (u *unit) variable(decl *syntax.Var) *program.Var {
	v := &program.Var{Pos: decl.Pos, Name: decl.Text, ByRef: decl.ByRef, Type: textType}
	if label := decl.Type.Label; label != nil {
		v.Label = &program.Label{Text: label.Text, Comment: label.Comment, Locked: label.Locked}
		if label.MaxLength > 0 && utf8.RuneCountInString(label.Text) > label.MaxLength {
			u.forbid(decl, "AL0650", "the label is longer than its MaxLength")
		}
	} else {
		v.Type = u.typeOrUnknown(func() *program.Type { return u.attributed(u.variableType(decl.Type), decl.Attributes) })
	}
	return v
}

// attributed applies a variable's attributes to its type.
func (u *unit) attributed(t *program.Type, attributes []*syntax.Attribute) *program.Type {
	for _, attribute := range attributes {
		switch name := lower(attribute.Text); {
		case name == "securityfiltering" && len(attribute.Args) == 1 && oneOf(t.Kind, "Record RecordRef Query"):
			t.Security = u.attributeArg("SecurityFilter", attribute.Args[0])
		case !oneOf(name, "nondebuggable obsolete") && (name != "indataset" || !u.app.Lenient):
			unsupported(attribute, "the attribute "+attribute.Text+" on a variable")
		}
	}
	return t
}

func addLocal(proc *program.Procedure, v *program.Var) *program.Var {
	if slices.ContainsFunc(proc.Locals, func(other *program.Var) bool { return strings.EqualFold(other.Name, v.Name) }) {
		fail(v, "AL0121", "the variable %q is declared twice", v.Name)
	}
	v.Slot = len(proc.Locals)
	proc.Locals = append(proc.Locals, v)
	return v
}

// declareProcedure resolves a signature, and puts off the body.
func (u *unit) declareProcedure(decl *syntax.Procedure) *program.Procedure {
	proc := &program.Procedure{Pos: decl.Pos, Name: decl.Text, Object: u.obj, Access: decl.Access, Trigger: decl.Keyword == "trigger"}
	parameter := func(decl *syntax.Var) *program.Var {
		t := u.typeOrUnknown(func() *program.Type { return u.variableType(decl.Type) })
		return addLocal(proc, &program.Var{Pos: decl.Pos, Name: decl.Text, ByRef: decl.ByRef, Type: t})
	}
	for _, param := range decl.Params {
		proc.Params = append(proc.Params, parameter(param))
	}
	if decl.Result != nil {
		proc.Result = parameter(decl.Result)
	}
	u.trapping(func(trap *program.Trap) { proc.Body = []program.Stmt{trap} }, func() { u.applyAttributes(proc, decl) })
	if u.addIn != nil && !u.app.Lenient {
		checkAddInMember(proc)
	}
	if decl.Body == nil && decl.Access != "" {
		fail(decl, "AL0104", "the members of a %s have no access modifier", u.obj.Kind)
	}
	if decl.Body != nil && proc.Body == nil {
		u.app.Code = append(u.app.Code, proc)
		u.compileLater(proc, func() { u.compile(proc, decl) })
	}
	return proc
}

func (u *unit) compile(proc *program.Procedure, decl *syntax.Procedure) {
	for _, local := range decl.Vars {
		addLocal(proc, u.variable(local))
	}
	body := decl.Body
	if decl.ParseBody != nil {
		body = decl.ParseBody()
	}
	proc.Body = u.newScope(proc).statements(body.Stmts...)
}

func (u *unit) declareMethod(decl *syntax.Procedure) {
	proc := u.declareProcedure(decl)
	for _, other := range u.base.procedures[lower(proc.Name)] {
		clashes := other.Object == u.obj || other.Access != "local" && u.app.sees[other.Object.App]
		if clashes && slices.EqualFunc(proc.Params, other.Params, indistinct) {
			u.forbid(decl, "AL0440", "there is already a procedure %s", signature(other))
		}
	}
	if (u.codeunit != nil || u.iface != nil) && lower(proc.Name) == "run" && proc.Params == nil {
		fail(decl, "AL0440", "every codeunit already has the method Run()")
	}
	if proc.Access == "protected" && u.codeunit != nil {
		u.forbid(decl, "AL0677", "nothing extends a codeunit, so its procedures cannot be protected")
	}
	if u.table != nil && u.table.Named(proc.Name) != nil {
		u.forbid(decl, "AL0486", "the table has a field named %q too", proc.Name)
	}
	if proc.Access == "" && !isInternal(u.obj.Properties) {
		for _, v := range proc.Locals {
			if object := v.Type.Object(); object != nil && isInternal(object.Properties) {
				u.forbid(v, "AL0749", "the public procedure %s shows the internal %s", proc.Name, v.Type)
			}
		}
	}
	u.base.addProcedure(proc)
}

func (u *unit) addProcedure(proc *program.Procedure) {
	u.obj.Procedures = append(u.obj.Procedures, proc)
	u.procedures[lower(proc.Name)] = append(u.procedures[lower(proc.Name)], proc)
}

// indistinct reports whether overloads cannot be told apart by these parameters.
func indistinct(a, b *program.Var) bool {
	return identical(a.Type, b.Type) || isText(a.Type) && a.Type.Kind == b.Type.Kind
}

func sameParams(a, b *program.Procedure) bool {
	return slices.EqualFunc(a.Params, b.Params, func(a, b *program.Var) bool {
		return a.ByRef == b.ByRef && identical(a.Type, b.Type)
	})
}

func resultType(proc *program.Procedure) *program.Type {
	switch {
	case proc.Try:
		return booleanType
	case proc.Result != nil:
		return proc.Result.Type
	}
	return voidType
}

func signature(proc *program.Procedure) string {
	return proc.Name + shape(proc, (*program.Type).String)
}

// shape writes the parameters and the result as triggers.txt does.
func shape(proc *program.Procedure, spell func(*program.Type) string) string {
	text := "(" + strings.Join(namesOf(proc.Params, func(param *program.Var) string {
		if param.ByRef {
			return "var " + spell(param.Type)
		}
		return spell(param.Type)
	}), "; ") + ")"
	if proc.Result != nil {
		text += ": " + spell(proc.Result.Type)
	}
	return text
}

// hasShape reports whether proc has the parameters and the result of a line of triggers.txt.
func hasShape(proc *program.Procedure, line string) bool {
	return strings.HasSuffix(line, shape(proc, func(t *program.Type) string {
		if t.Name != "" {
			return t.Name
		}
		return string(t.Kind)
	}))
}

// declareTriggers declares triggers, which must be among those that triggers.txt lists for the places.
func (u *unit) declareTriggers(into program.Triggers, decls []*syntax.Procedure, places ...string) {
	each(u.checker, decls, func(decl *syntax.Procedure) {
		if name, _ := fixedSignature(decl.Text, "unsupported"); name != "" || strings.Contains(decl.Text, "::") {
			u.trapping(
				func(trap *program.Trap) { into[name] = append(into[name], u.trapProcedure(name, trap)) },
				func() { unsupported(decl, "the trigger "+decl.Text) },
			)
			return
		}
		name, line := fixedSignature(decl.Text, places...)
		if line == "" || decl.Keyword != "trigger" {
			fail(decl, "AL0162", "%s is not a trigger that can stand here", decl.Text)
		}
		if isHost(u.page) && !oneOf(name, "OnOpenPage OnClosePage") {
			u.forbid(decl, "AL0880", "a UserControlHost page cannot have the trigger %s", name)
		}
		trigger := u.declareProcedure(decl)
		if !hasShape(trigger, line) {
			fail(decl, "AL0163", "the trigger's signature must be %s", line)
		}
		if name == "OnRun" && u.codeunit.Table != nil {
			record := &program.Var{Pos: decl.Pos, Name: "Rec", ByRef: true, Type: recordType(u.codeunit.Table, false)}
			trigger.Params = []*program.Var{addLocal(trigger, record)}
		}
		addTrigger(into, name, trigger)
	})
}

func addTrigger(into program.Triggers, name string, trigger *program.Procedure) {
	if slices.ContainsFunc(into[name], func(other *program.Procedure) bool { return other.Object == trigger.Object }) {
		fail(trigger, "AL0164", "the trigger %s is declared twice", name)
	}
	into[name] = append(into[name], trigger)
}

// reaches reports whether u may use a member that owner declares with the given access.
func (u *unit) reaches(owner *program.Object, access string) bool {
	switch access {
	case "local":
		return owner == u.obj
	case "protected":
		return u.unitOf[owner].base == u.base
	case "internal":
		return u.app.seesInternals(owner.App)
	}
	return true
}
