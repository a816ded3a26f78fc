package interp

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
)

// Instance is a codeunit, a page, a query or a report with its global variables, those of its extensions included.
type Instance struct {
	Object *program.Object
	Page   *program.Page // nil for any other
	// Host is the page runtime's own state for this instance.
	Host any

	session  *Session
	codeunit *program.Codeunit
	query    *queryState
	globals  []Value
	shared   bool // more than the variable that declared it refers to it
}

// TestPage is what a TestPage variable holds.
type TestPage struct {
	Page *program.Page
	// Host is the page runtime's own state for this variable.
	Host any
}

// NewCodeunit returns a new instance, or the session's only one of a single-instance codeunit.
func (s *Session) NewCodeunit(codeunit *program.Codeunit) *Instance {
	if in := s.singletons[codeunit]; in != nil {
		return in
	}
	in := &Instance{Object: &codeunit.Object, session: s, codeunit: codeunit, globals: make([]Value, len(codeunit.Globals))}
	if codeunit.Properties.Bool("SingleInstance", false) {
		s.singletons[codeunit], in.shared = in, true
	}
	return in
}

// NewPage returns a new instance of a page. Its Rec hides the rows outside security filters.
func (s *Session) NewPage(page *program.Page) *Instance {
	in := &Instance{Object: &page.Object, Page: page, session: s, globals: make([]Value, len(page.Globals))}
	if page.Rec != nil {
		in.Rec().SetSecurityFiltering(Filtered)
	}
	return in
}

// Global returns the value of one of the instance's global variables.
func (in *Instance) Global(v *program.Var) Value {
	return in.session.load(variable{&in.globals[v.Slot], v.Type})
}

// Rec returns a page's Rec, or nil if it has no source table.
func (in *Instance) Rec() *Record { return in.record(in.Page.Rec) }

// XRec returns a page's xRec, or nil if it has no source table.
func (in *Instance) XRec() *Record { return in.record(in.Page.XRec) }

func (in *Instance) record(v *program.Var) *Record {
	if v == nil {
		return nil
	}
	return in.Global(v).(*Record)
}

// Within runs work as the instance's own code, so that its Permissions property applies.
func (in *Instance) Within(work func()) {
	in.session.enter(in, in.Object)
	work()
	in.session.leave()
}

// Eval evaluates an expression of the instance's object, such as a control's source.
func (in *Instance) Eval(expr program.Expr) (result Value) {
	in.Within(func() { result = in.session.eval(expr) })
	return result
}

// Assign stores v in a variable or field of the instance's object.
func (in *Instance) Assign(target program.Expr, v Value) {
	in.Within(func() { in.session.assign(target, v) })
}

// Call runs the procedure of that name. A var parameter writes to its element of args.
func (in *Instance) Call(name string, args ...Value) Value {
	procedure := in.Object.Procedure(name)
	if procedure == nil {
		abort("%s has no procedure %s.", in.Object.Name, name)
	}
	return in.session.Call(in, procedure, args...)
}

func (in *Instance) implements(wanted *program.Interface) bool {
	return in.codeunit != nil && slices.Contains(in.codeunit.Interfaces, wanted)
}

// keepAlive notes that an instance may now outlive the variable that declared it.
func keepAlive(v Value) {
	if in, ok := v.(*Instance); ok && in != nil {
		in.shared = true
	}
}
