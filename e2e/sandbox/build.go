package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"bcwebmcp/e2e/sandbox/al/altest"
	"bcwebmcp/e2e/sandbox/al/analyze"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/pages"
	"bcwebmcp/e2e/sandbox/al/program"
)

// A build is a compiled set of apps, with the companies that have been seeded from it.
type build struct {
	program   *program.Program
	resources map[string][]byte

	mu        sync.Mutex
	companies map[string]*interp.Machine
}

// builds maps the fingerprint of each set of apps to a function that compiles it once.
var builds sync.Map

func compile(sources []check.Source) (*build, error) {
	once, _ := builds.LoadOrStore(fingerprint(sources), sync.OnceValues(func() (*build, error) {
		compiled, faults := checkApps(sources)
		if compiled == nil {
			return nil, joined(faults)
		}
		// The add-ins' files are read now, since a test's folder may be gone when the build is used again.
		return &build{program: compiled, resources: pages.Resources(compiled), companies: map[string]*interp.Machine{}}, nil
	}))
	return once.(func() (*build, error))()
}

func checkApps(sources []check.Source) (*program.Program, []check.Diagnostic) {
	return check.Apps(sources, check.Options{
		Implemented: func(b *program.Builtin) bool { return interp.Implemented(b) || pages.Implemented(b) },
	})
}

func joined(faults []check.Diagnostic) error {
	errs := make([]error, len(faults))
	for i, fault := range faults {
		errs[i] = fault
	}
	return errors.Join(errs...)
}

// company returns a company just after installation. The caller must work on a clone.
func (b *build) company(name string) (*interp.Machine, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if m := b.companies[name]; m != nil {
		return m, nil
	}
	m := interp.NewMachine(b.program, name)
	for _, user := range newUsers(b.program) {
		if err := m.AddUser(user); err != nil {
			return nil, err
		}
	}
	if err := m.NewSession(system).Install(b.program.Apps...); err != nil {
		return nil, fmt.Errorf("installing the apps: %w", withStack(err))
	}
	b.companies[name] = m
	return m, nil
}

// withStack adds to an AL error where it was raised.
func withStack(err error) error {
	if failure, ok := errors.AsType[*interp.Error](err); ok && failure.Stack != "" {
		return fmt.Errorf("%w\n%s", err, failure.Stack)
	}
	return err
}

// among returns those of a program's apps that were given.
func among(compiled *program.Program, given []fs.FS) []*program.App {
	return slices.DeleteFunc(slices.Clone(compiled.Apps), func(a *program.App) bool {
		return !slices.ContainsFunc(given, func(files fs.FS) bool { return strings.EqualFold(newApp(files).id, a.ID) })
	})
}

// Check compiles apps on top of the stand-in and our extension, and seeds nothing.
// It returns their errors or, if there are none, the analyzers' warnings.
func Check(apps ...fs.FS) (warnings []check.Diagnostic, err error) {
	compiled, faults := checkApps(arrange(apps...))
	if compiled == nil {
		return nil, joined(faults)
	}
	for _, app := range among(compiled, apps) {
		if app != compiled.Apps[0] { // the analyzers' rules are for extensions
			warnings = append(warnings, analyze.App(app)...)
		}
	}
	return warnings, nil
}

// Test runs the test codeunits of apps in the demo company, and measures how much of our extension they run.
func Test(apps ...fs.FS) ([]altest.Result, altest.Report, error) {
	s, err := New(Options{Apps: apps})
	if err != nil {
		return nil, altest.Report{}, err
	}
	defer s.Close()
	options := altest.Options{
		Coverage: &altest.Coverage{},
		Prepare:  func(al *interp.Session, handlers *altest.Handlers) { pages.ForTests(al, handlers.Page) },
	}
	var results []altest.Result
	for _, app := range among(s.program, apps) {
		results = append(results, altest.Run(s.machines[0], app, options)...)
	}
	return results, options.Coverage.Report(s.program, among(s.program, []fs.FS{extension})[0]), nil
}
