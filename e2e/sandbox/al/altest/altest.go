// Package altest runs AL test codeunits and measures statement coverage.
package altest

import (
	"errors"
	"fmt"
	"strings"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
)

// Options adjusts a run. The zero value works.
type Options struct {
	// Prepare readies the session of each test codeunit, such as by giving it Pages.
	// The session's UI is already handlers.
	Prepare func(s *interp.Session, handlers *Handlers)
	// Coverage, if set, records the statements that ran.
	Coverage *Coverage
}

// Result is the outcome of one test method.
type Result struct {
	Name string // codeunit.method
	Err  error  // nil for a pass
}

// String returns PASS or FAIL and the name, with a failure's cause indented below.
func (r Result) String() string {
	if r.Err == nil {
		return "PASS " + r.Name
	}
	cause := r.Err.Error()
	if e, ok := errors.AsType[*interp.Error](r.Err); ok && e.Stack != "" {
		cause += "\n" + e.Stack
	}
	return fmt.Sprintf("FAIL %s\n    %s", r.Name, strings.ReplaceAll(cause, "\n", "\n    "))
}

// Run runs the test codeunits of app and returns a result for each test method. Each codeunit
// gets its own copy of m's data, which its methods share, as under TestIsolation = Codeunit.
//
// Tests run as SUPER, unless TestPermissions is given as Restrictive or NonRestrictive.
func Run(m *interp.Machine, app *program.App, opts Options) []Result {
	var results []Result
	for _, codeunit := range m.Codeunits(app, "Test") {
		results = append(results, runCodeunit(m.Clone(), codeunit, opts)...)
	}
	return results
}

func runCodeunit(m *interp.Machine, codeunit *program.Codeunit, opts Options) []Result {
	s := m.NewSession(&interp.User{Name: "TESTER", FullName: "Tester", SecurityID: [16]byte{15: 1}, Super: true})
	handlers := &Handlers{session: s, instance: s.NewCodeunit(codeunit)}
	s.UI = handlers
	if opts.Coverage != nil {
		s.Cover = opts.Coverage.Hit
	}
	if opts.Prepare != nil {
		opts.Prepare(s, handlers)
	}
	err := m.AddUser(s.User)
	if err == nil {
		err = s.Transaction(func() { s.RunCodeunit(handlers.instance, nil) })
	}
	if err != nil {
		return []Result{{codeunit.Name + ".OnRun", err}}
	}
	var results []Result
	super := s.User
	for _, procedure := range codeunit.Procedures {
		if !procedure.Has("Test") {
			continue
		}
		s.User = super
		if lowers(codeunit, procedure) {
			s.User = lowered(m.Program, *super)
		}
		results = append(results, Result{codeunit.Name + "." + procedure.Name, runTest(s, handlers, procedure)})
	}
	return results
}

func runTest(s *interp.Session, handlers *Handlers, test *program.Procedure) error {
	model := strings.Join(test.Attributes["TransactionModel"], "")
	if model == "None" {
		return errors.New("the sandbox does not support TransactionModel::None")
	}
	s.RefuseCommit = model == "AutoRollback"
	handlers.expect(test.Handlers)
	return s.Transaction(func() {
		s.Call(handlers.instance, test)
		handlers.requireAllUsed()
		if s.RefuseCommit {
			s.Rollback()
		}
	})
}
