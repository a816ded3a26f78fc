package check

import (
	"sync"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// In a lenient app no fault is reported. Each becomes a trap on the narrowest thing that it spoils: a statement,
// a variable, a field's formula or relation, or else the whole object. Only what cannot bear on a run is dropped.

// handling runs work, and hands its faults to handle, along with those of any work that it puts off.
func (c *checker) handling(handle func(Diagnostic), work func()) {
	defer func(outer func(Diagnostic)) { c.handle = outer }(c.handle)
	c.handle = handle
	c.guard(work)
}

// trapping runs work. In a lenient app it gives set a trap for the first fault; in another, faults go their usual way.
func (u *unit) trapping(set func(*program.Trap), work func()) {
	if !u.app.Lenient {
		work()
		return
	}
	trapped := false
	u.handling(func(fault Diagnostic) {
		if !trapped {
			trapped = true
			set(&program.Trap{Node: program.Node{Pos: fault.Pos, T: textType}, Reason: fault.Message})
		}
	}, work)
}

// optional runs work that the sandbox checks but does not act on, and so can do without in a lenient app.
func (u *unit) optional(work func()) { u.trapping(func(*program.Trap) {}, work) }

// trapObject keeps the object, or the one that it extends, from being used.
func (u *unit) trapObject(trap *program.Trap) {
	if u.base.obj.Trap == nil {
		u.base.obj.Trap = trap
	}
}

// typeOrUnknown resolves the type of a variable or a parameter.
func (u *unit) typeOrUnknown(resolve func() *program.Type) (t *program.Type) {
	u.trapping(
		func(trap *program.Trap) { t = &program.Type{Kind: program.Unknown, Trap: trap} },
		func() { t = resolve() },
	)
	return t
}

// known fails where code uses a value of a type that the sandbox lacks.
func known(x program.Expr) program.Expr {
	if trap := x.Type().Trap; trap != nil {
		fail(x, syntax.Unsupported, "%s", trap.Reason)
	}
	return x
}

// valueOrTrap checks an expression that stands outside code, such as a control's source.
func (u *unit) valueOrTrap(check func() program.Expr) (x program.Expr) {
	u.trapping(func(trap *program.Trap) { x = trap }, func() { x = check() })
	return x
}

func (s *scope) statementOrTrap(stmt syntax.Stmt) (checked program.Stmt) {
	var fault *program.Trap
	s.trapping(func(trap *program.Trap) { fault = trap }, func() { checked = s.statement(stmt) })
	if fault != nil {
		return fault
	}
	return checked
}

// compileLater checks a body once everything is declared or, in a lenient app, only when it is first run.
func (u *unit) compileLater(proc *program.Procedure, compile func()) {
	if !u.app.Lenient {
		u.later(compile)
		return
	}
	proc.Compile = sync.OnceFunc(func() {
		u.compiling.Lock()
		defer u.compiling.Unlock()
		u.trapping(func(trap *program.Trap) { proc.Body = []program.Stmt{trap} }, compile)
	})
}

// leavesOut reports whether a lenient app's object is not declared at all: it has moved to another app, an
// overriding app has it, or it is opaque and has no id that code could name.
func (c *checker) leavesOut(decl *syntax.Object) bool {
	overridden := c.overriding(program.ObjectKind(decl.Kind), decl.Name.Text) != nil
	return overridden || hasMoved(decl.Properties) || decl.Opaque && !oneOf(decl.Kind, "report xmlport")
}

func hasMoved(properties []*syntax.Property) bool {
	state := refsOf(properties, "ObsoleteState")
	return state != nil && lower(state[0].Text) == "moved"
}

// trapProcedure returns a procedure that only springs the trap.
func (u *unit) trapProcedure(name string, trap *program.Trap) *program.Procedure {
	return &program.Procedure{Pos: trap.Pos, Name: name, Object: u.obj, Body: []program.Stmt{trap}}
}

// dotNetService returns the codeunit "DotNet X" of an overriding app, which a lenient app gets for the .NET type X, or nil.
func (u *unit) dotNetService(class *syntax.Ref) *unit {
	if !u.app.Lenient {
		return nil
	}
	return u.overriding(program.CodeunitObject, "DotNet "+class.Text)
}

// overriding returns an overriding app's object, or nil.
func (c *checker) overriding(kind program.ObjectKind, name string) *unit {
	for _, u := range c.byName[nameKey{kind, lower(name)}] {
		if u.app.Overrides {
			return u
		}
	}
	return nil
}
