// Package check loads AL apps, resolves their names, checks their types and builds a program.Program.
//
// It works in stages, and stops after the first that finds a fault, so later stages can trust earlier ones.
// Within a stage, a fault panics and is recovered at the enclosing declaration or statement.
package check

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// Diagnostic is a fault, with its position and Microsoft's code for it.
type Diagnostic = syntax.Diagnostic

// Source is the folder of one app.
type Source struct {
	Dir   string // what messages call the folder
	Files fs.FS  // holds app.json
	// Base marks a stand-in for Microsoft's apps: every later app depends on it, and it is
	// free from the rules for per-tenant extensions.
	Base bool
	// Lenient marks a Base that was not written for the sandbox. What cannot be run in it becomes a [program.Trap].
	Lenient bool
	// Overrides marks a Base whose objects take the place of those with the same name in a lenient one.
	Overrides bool
	// Generated lists add-in files that a build step writes, and that may therefore be missing.
	Generated []string
}

// Options adjusts the check. The zero value works.
type Options struct {
	// Implemented, if set, says whether the runtime has a built-in. Calls to the others are refused.
	Implemented func(*program.Builtin) bool
}

// Apps checks apps, given in dependency order. It returns either the program or its faults, sorted by position.
func Apps(sources []Source, options Options) (*program.Program, []Diagnostic) {
	c := newChecker(options)
	for _, source := range sources {
		c.load(source)
	}
	stages := []func(){
		c.declareObjects,
		c.eachUnit((*unit).linkObjects),
		c.eachUnit((*unit).declareData),
		c.eachUnit((*unit).declareKeys),
		c.eachUnit((*unit).declareQuery),
		c.eachUnit((*unit).declareCode),
		c.eachUnit((*unit).declareLayout),
		c.eachUnit((*unit).declareDataset),
		c.runDeferred,
		c.eachUnit((*unit).checkStructure),
		c.checkApps,
	}
	for _, stage := range stages {
		if c.faults == nil {
			stage()
		}
	}
	if c.faults != nil {
		return nil, Sorted(c.faults)
	}
	return c.program, nil
}

// Sorted sorts diagnostics by position and drops repeats.
func Sorted(diagnostics []Diagnostic) []Diagnostic {
	slices.SortFunc(diagnostics, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Col-b.Col, cmp.Compare(a.Code, b.Code))
	})
	return slices.Compact(diagnostics)
}

type checker struct {
	Options
	program    *program.Program
	apps       []*app
	units      []*unit
	unitOf     map[*program.Object]*unit
	byName     map[nameKey][]*unit
	byID       map[idKey]*unit
	namespaces map[string]bool // in lower case, with their parents
	usedUsings map[syntax.Pos]bool
	deferred   []func()
	faults     []Diagnostic
	handle     func(Diagnostic) // takes faults in place of the list; see lenient.go
	compiling  sync.Mutex
}

func newChecker(options Options) *checker {
	return &checker{
		Options: options,
		program: &program.Program{
			Tables: map[int]*program.Table{}, Codeunits: map[int]*program.Codeunit{}, Pages: map[int]*program.Page{},
			Reports: map[int]*program.Report{},
			Enums:   map[int]*program.Enum{}, PermissionSets: map[int]*program.PermissionSet{},
		},
		unitOf: map[*program.Object]*unit{}, byName: map[nameKey][]*unit{}, byID: map[idKey]*unit{},
		namespaces: map[string]bool{}, usedUsings: map[syntax.Pos]bool{},
	}
}

// eachUnit makes a stage that visits every object, and then every extension.
func (c *checker) eachUnit(visit func(*unit)) func() {
	return func() {
		for _, extensions := range []bool{false, true} {
			for _, u := range c.units {
				if u.isExtension() == extensions && !u.unlinked {
					c.guard(func() { u.trapping(u.trapObject, func() { visit(u) }) })
				}
			}
		}
	}
}

// later puts off work until everything is declared.
func (c *checker) later(work func()) {
	handle := c.handle
	c.deferred = append(c.deferred, func() { c.handling(handle, work) })
}

func (c *checker) runDeferred() {
	for i := 0; i < len(c.deferred); i++ { //nolint:intrange // the work may add more
		c.deferred[i]()
	}
	c.deferred = nil
}

// guard runs work and records the fault that ends it, if any.
func (c *checker) guard(work func()) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case Diagnostic:
			c.record(fault)
		default:
			panic(fault)
		}
	}()
	work()
}

func (c *checker) record(fault Diagnostic) {
	if c.handle != nil {
		c.handle(fault)
	} else {
		c.faults = append(c.faults, fault)
	}
}

// each calls work for every item, going on after a fault.
func each[T any](c *checker, items []T, work func(T)) {
	for _, item := range items {
		c.guard(func() { work(item) })
	}
}

func diagnostic(at syntax.Node, code, format string, args ...any) Diagnostic {
	return Diagnostic{Pos: at.Position(), Code: code, Message: fmt.Sprintf(format, args...)}
}

// fail abandons the current declaration or statement.
func fail(at syntax.Node, code, format string, args ...any) {
	panic(diagnostic(at, code, format, args...))
}

func unsupported(at syntax.Node, what string) {
	fail(at, syntax.Unsupported, "the sandbox does not support %s", what)
}

// report records a fault and carries on.
func (c *checker) report(at syntax.Node, code, format string, args ...any) {
	c.record(diagnostic(at, code, format, args...))
}

// forbid reports a breach of a rule that binds extensions but not Microsoft's own apps.
func (u *unit) forbid(at syntax.Node, code, format string, args ...any) {
	if !u.app.Base {
		u.report(at, code, format, args...)
	}
}

// warn records a warning for package analyze.
func (u *unit) warn(at syntax.Node, code, format string, args ...any) {
	if u.app.Lenient {
		return
	}
	warning := diagnostic(at, code, format, args...)
	warning.Warning = true
	u.app.Warnings = append(u.app.Warnings, warning)
}

func lower(name string) string { return strings.ToLower(name) }

// oneOf reports whether word is among the space-separated words.
func oneOf[T ~string](word T, words string) bool {
	for candidate := range strings.FieldsSeq(words) {
		if candidate == string(word) {
			return true
		}
	}
	return false
}
