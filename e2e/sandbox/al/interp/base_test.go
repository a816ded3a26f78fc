package interp_test

import (
	"testing"
	"testing/fstest"

	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
)

func TestOnlyABaseMayReadAnEmptyTableWithNoPermission(t *testing.T) {
	files := fstest.MapFS{
		"app.json": {Data: []byte(`{"id": "00000000-0000-4000-8000-000000000001", "name": "A", "publisher": "A", "version": "1.0.0.0"}`)},
		"A.al": {Data: []byte(`table 1 Secret { fields { field(1; Id; Integer) { } } }
			codeunit 1 A { InherentPermissions = X; var Secret: Record Secret;
				procedure Add() begin Secret.Insert(); end;
				procedure Has(): Boolean begin exit(Secret.Get(0)); end; }`)},
	}
	for lenient, whileEmpty := range map[bool]string{true: "=No.", false: "DB:ClientReadDenied"} {
		p, faults := check.Apps([]check.Source{{Files: files, Base: true, Lenient: lenient}}, check.Options{})
		if faults != nil {
			t.Fatal(faults)
		}
		m := interp.NewMachine(p, "Test")
		nobody := m.NewSession(&interp.User{})
		expect(t, call(nobody, "A.Has"), whileEmpty)
		expect(t, call(super(m), "A.Add"), "=.")
		expect(t, call(nobody, "A.Has"), "DB:ClientReadDenied")
	}
}
