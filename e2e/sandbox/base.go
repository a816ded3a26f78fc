package sandbox

import (
	"fmt"
	"io/fs"
	"slices"

	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/baseapp"
	"bcwebmcp/e2e/sandbox/services"
)

// A Base is the AL apps that everything else is installed on. With none, that is the stand-in.
// They need not suit the sandbox: what it cannot run in them stops a test only if the test gets there.
type Base []fs.FS

// arrange is the function of that name, with the base in place of the stand-in.
func (b Base) arrange(given ...fs.FS) []check.Source {
	if len(b) == 0 {
		return arrange(given...)
	}
	platform, _ := fs.Sub(baseapp.FS, "platform") // fails only for a malformed name
	reports, _ := fs.Sub(baseapp.FS, "reports")
	sources := []check.Source{
		{Dir: standIn.name + "/platform", Files: platform, Base: true, Overrides: true},
		{Dir: "e2e/sandbox/services", Files: services.FS, Base: true, Overrides: true, Lenient: true},
		{Dir: standIn.name + "/reports", Files: reports, Base: true, Overrides: true, Lenient: true},
	}
	for _, source := range inOrder(b.applicationFirst()) {
		source.Base, source.Lenient = true, true
		sources = append(sources, source)
	}
	return append(sources, inOrder(slices.Concat([]fs.FS{extension}, given))...)
}

// applicationFirst puts localisations and their like last. Ahead of the application, they would find nothing to extend.
func (b Base) applicationFirst() []fs.FS {
	var application, others []fs.FS
	for _, files := range b {
		if newApp(files).extendsApplication {
			others = append(others, files)
		} else {
			application = append(application, files)
		}
	}
	return append(application, others...)
}

// company returns a company with our extension and the apps installed. On the stand-in that is the demo company.
// On another base it is a new one.
func (b Base) company(apps []fs.FS) (*interp.Machine, error) {
	if len(b) == 0 {
		s, err := New(Options{Apps: apps})
		if err != nil {
			return nil, err
		}
		defer s.Close()
		return s.machines[0], nil
	}
	compiled, err := checkApps(b.arrange(apps...))
	if err != nil {
		return nil, err
	}
	m := interp.NewMachine(compiled, DemoCompany)
	if err := initialize(m); err != nil {
		return nil, fmt.Errorf("creating the company: %w", withStack(err))
	}
	return m, install(m, among(compiled, slices.Concat([]fs.FS{extension}, apps)))
}

// initialize has the base create its setup records and source codes. The rest of what it does for a new company
// concerns reports, web services and housekeeping, which need more than the sandbox has.
func initialize(m *interp.Machine) error {
	al, codeunit := m.NewSession(system), m.Codeunit("Company-Initialize")
	return al.Transaction(func() {
		for _, step := range []string{"InitSetupTables", "InitSourceCodeSetup"} {
			if codeunit != nil && codeunit.Procedure(step) != nil {
				al.NewCodeunit(codeunit).Call(step)
			}
		}
	})
}
