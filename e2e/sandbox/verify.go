package sandbox

import (
	"io/fs"

	"bcwebmcp/e2e/sandbox/al/altest"
	"bcwebmcp/e2e/sandbox/al/analyze"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/pages"
)

// Check compiles apps on top of the base and our extension, and seeds nothing.
// It returns their errors or, if there are none, the analyzers' warnings.
func (b Base) Check(apps ...fs.FS) (warnings []check.Diagnostic, err error) {
	compiled, err := checkApps(b.arrange(apps...))
	if err != nil {
		return nil, err
	}
	for _, app := range among(compiled, apps) {
		if app != compiled.Apps[0] { // the analyzers' rules are for extensions
			warnings = append(warnings, analyze.App(app)...)
		}
	}
	return warnings, nil
}

// Test runs the test codeunits of apps on the base, and measures how much of our extension they run.
func (b Base) Test(apps ...fs.FS) ([]altest.Result, altest.Report, error) {
	m, err := b.company(apps)
	if err != nil {
		return nil, altest.Report{}, err
	}
	options := altest.Options{
		Coverage: &altest.Coverage{},
		Prepare:  func(al *interp.Session, handlers *altest.Handlers) { pages.ForTests(al, handlers.Page) },
	}
	var results []altest.Result
	for _, app := range among(m.Program, apps) {
		results = append(results, altest.Run(m, app, options)...)
	}
	return results, options.Coverage.Report(among(m.Program, []fs.FS{extension})[0]), nil
}
