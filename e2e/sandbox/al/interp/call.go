package interp

import (
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// maxDepth stops endless recursion long before Go's stack would.
const maxDepth = 1000

// frame is one running procedure.
type frame struct {
	caller    *frame
	depth     int
	procedure *program.Procedure // nil while Go code works on behalf of object
	object    *program.Object
	self      Value // *Instance or *Record
	globals   []Value
	locals    []variable
	at        program.Stmt
	xRec      *Record
	scope
}

// scope is what a procedure passes on to those that it calls.
type scope struct {
	inTry   bool
	commits commitBehavior
	// collected holds the errors that [ErrorBehavior(ErrorBehavior::Collect)] has put aside. It is nil outside one.
	collected *[]*errorInfo
}

// enter pushes a frame for code of object that runs on self.
func (s *Session) enter(self Value, object *program.Object) *frame {
	f := &frame{caller: s.top, object: object, self: self}
	if s.top != nil {
		f.depth, f.scope = s.top.depth+1, s.top.scope
	}
	if f.depth > maxDepth {
		abort("There is insufficient memory to execute this function. This can be caused by recursive function calls.")
	}
	switch x := self.(type) {
	case *Instance:
		f.globals = x.globals
	case *Record:
		if x.globals == nil {
			x.globals = make([]Value, len(x.Table.Globals))
		}
		f.globals = x.globals
	}
	s.top = f
	return f
}

// leave pops a frame. Manual subscribers that only its variables held go out of scope with it.
func (s *Session) leave() {
	f := s.top
	s.top = f.caller
	if len(s.bound) > 0 && f.procedure != nil {
		for _, local := range f.locals[len(f.procedure.Params):] {
			s.release(*local.slot)
		}
	}
}

func newLocals(procedure *program.Procedure) []variable {
	if procedure.Compile != nil {
		procedure.Compile()
	}
	slots, locals := make([]Value, len(procedure.Locals)), make([]variable, len(procedure.Locals))
	for i, v := range procedure.Locals {
		locals[i] = variable{&slots[i], v.Type}
	}
	return locals
}

// pass gives a parameter its argument: the place itself for a var parameter, or else a copy.
func (s *Session) pass(locals []variable, param *program.Var, arg variable) {
	if param.ByRef {
		locals[param.Slot] = arg
	} else {
		s.store(locals[param.Slot], s.load(arg))
	}
}

// Call runs a procedure or trigger on self, an *Instance or a *Record, and returns its result.
// A var parameter writes to its element of args.
func (s *Session) Call(self Value, procedure *program.Procedure, args ...Value) Value {
	if len(args) != len(procedure.Params) {
		value.Fail("InvalidArguments", "%s takes %d arguments, not %d.", procedure.Name, len(procedure.Params), len(args))
	}
	locals := newLocals(procedure)
	for i, param := range procedure.Params {
		s.pass(locals, param, variable{&args[i], param.Type})
	}
	return s.invoke(self, procedure, locals, false)
}

func (s *Session) evalCall(e *program.Call) Value {
	self, procedure := s.top.self, e.Procedure
	if e.Receiver != nil {
		self = s.eval(e.Receiver)
		switch e.Receiver.Type().Kind {
		case program.AddInKind:
			s.pages().CallAddIn(self, procedure, s.evalAll(e.Args))
			return nil
		case program.InterfaceKind:
			if self.(*Instance) == nil {
				value.Fail("InterfaceNotInitialized", "Interface not initialized: %s.", e.Receiver.Type().Interface.Name)
			}
			procedure = self.(*Instance).codeunit.Methods[procedure]
		}
	}
	locals := newLocals(procedure)
	for i, param := range procedure.Params {
		if param.ByRef {
			locals[i] = s.unboxed(s.place(e.Args[i]), param.Type)
		} else {
			s.store(locals[i], s.eval(e.Args[i]))
		}
	}
	if procedure.Try && e.Used {
		return s.catch(func() { s.invoke(self, procedure, locals, true) })
	}
	return s.invoke(self, procedure, locals, false)
}

// unboxed returns the place that a var parameter of type t gets for v, which may be a Variant that holds such a value.
func (s *Session) unboxed(v variable, t *program.Type) variable {
	switch {
	case v.t.Kind != program.Variant || t.Kind == program.Variant:
		return v
	case t.Kind == program.Record: // a RecordRef stays one, and the procedure works on its record
		return variable{new(s.Convert(*v.slot, t)), t}
	case *v.slot != nil:
		*v.slot = s.Convert(*v.slot, t)
	}
	return variable{v.slot, t}
}

func (s *Session) evalAll(exprs []program.Expr) []Value {
	values := make([]Value, len(exprs))
	for i, e := range exprs {
		values[i] = s.eval(e)
	}
	return values
}

func (s *Session) invoke(self Value, procedure *program.Procedure, locals []variable, try bool) Value {
	if procedure.Event != nil {
		s.publish(self, procedure, locals)
		return nil
	}
	if s.top == nil || s.top.object != procedure.Object {
		s.RequireExecute(procedure.Object)
	}
	f := s.enter(self, procedure.Object)
	f.procedure, f.locals = procedure, locals
	f.inTry = f.inTry || try
	if args := procedure.Attributes["CommitBehavior"]; args != nil {
		f.commits = max(f.commits, commitBehaviors[args[0]])
	}
	if procedure.Has("ErrorBehavior") {
		s.collecting(func() { s.run(procedure.Body) })
	} else {
		s.run(procedure.Body)
	}
	var result Value
	if procedure.Result != nil {
		result = s.load(locals[procedure.Result.Slot])
	}
	s.leave()
	return result
}

// RunCodeunit runs a codeunit's OnRun trigger. Rec may be nil.
func (s *Session) RunCodeunit(in *Instance, rec *Record) {
	s.RequireExecute(in.Object)
	var args []Value
	if table := in.codeunit.Table; table != nil {
		if rec == nil {
			rec = s.NewRecord(table, false)
		}
		rec.expectTable(table)
		args = []Value{rec}
	}
	for _, trigger := range in.Object.Triggers["OnRun"] {
		s.Call(in, trigger, args...)
	}
}
