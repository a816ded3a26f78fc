package sandbox

import (
	"errors"
	"fmt"
	"sync"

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
		compiled, err := checkApps(sources)
		if err != nil {
			return nil, err
		}
		// The add-ins' files are read now, since a test's folder may be gone when the build is used again.
		return &build{program: compiled, resources: pages.Resources(compiled), companies: map[string]*interp.Machine{}}, nil
	}))
	return once.(func() (*build, error))()
}

// checkApps returns the program that apps make, or else all their faults.
func checkApps(sources []check.Source) (*program.Program, error) {
	compiled, faults := check.Apps(sources, check.Options{
		Implemented: func(b *program.Builtin) bool { return interp.Implemented(b) || pages.Implemented(b) },
	})
	errs := make([]error, len(faults))
	for i, fault := range faults {
		errs[i] = fault
	}
	return compiled, errors.Join(errs...)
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
	if err := install(m, b.program.Apps); err != nil {
		return nil, err
	}
	b.companies[name] = m
	return m, nil
}

func install(m *interp.Machine, apps []*program.App) error {
	for _, app := range apps {
		if err := m.NewSession(installer(app)).Install(app); err != nil {
			return fmt.Errorf("installing the apps: %w", withStack(err))
		}
	}
	return nil
}

// withStack adds to an AL error where it was raised.
func withStack(err error) error {
	if failure, ok := errors.AsType[*interp.Error](err); ok && failure.Stack != "" {
		return fmt.Errorf("%w\n%s", err, failure.Stack)
	}
	return err
}
