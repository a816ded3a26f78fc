// Package demotest runs the AL tests in this folder, which hold the stand-in base application
// to figures worked out by hand from the demo company.
package demotest

import (
	"os"
	"testing"

	"bcwebmcp/e2e/sandbox/al/altest"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/baseapp"
	"bcwebmcp/e2e/sandbox/demo"
)

func TestStandIn(t *testing.T) {
	compiled := compile(t)
	tests := compiled.Apps[len(compiled.Apps)-1]
	results := altest.Run(seed(t, compiled), tests, altest.Options{})
	if len(results) == 0 {
		t.Fatal("no AL test ran")
	}
	for _, result := range results {
		t.Run(result.Name, func(t *testing.T) {
			if result.Err != nil {
				t.Error(result)
			}
		})
	}
}

func BenchmarkSeed(b *testing.B) {
	compiled := compile(b)
	for b.Loop() {
		seed(b, compiled)
	}
}

func compile(tb testing.TB) *program.Program {
	tb.Helper()
	compiled, diagnostics := check.Apps([]check.Source{
		{Dir: "baseapp", Files: baseapp.FS, Base: true},
		{Dir: "demo", Files: demo.FS},
		{Dir: "demotest", Files: os.DirFS(".")},
	}, check.Options{})
	if compiled == nil {
		tb.Fatal(diagnostics)
	}
	return compiled
}

func seed(tb testing.TB, compiled *program.Program) *interp.Machine {
	tb.Helper()
	machine := interp.NewMachine(compiled, "Demo Ltd")
	session := machine.NewSession(&interp.User{Name: "ADMIN", Super: true})
	if err := session.Install(compiled.Apps...); err != nil {
		tb.Fatal(altest.Result{Name: "install", Err: err})
	}
	return machine
}
