package interp_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox/al/altest"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
)

func newMachine(t testing.TB) *interp.Machine {
	t.Helper()
	source := check.Source{Dir: "testdata/runtime", Files: os.DirFS("testdata/runtime"), Base: true}
	p, faults := check.Apps([]check.Source{source}, check.Options{Implemented: interp.Implemented})
	for _, fault := range faults {
		t.Error(fault)
	}
	if p == nil {
		t.FailNow()
	}
	return interp.NewMachine(p, "Test")
}

func super(m *interp.Machine) *interp.Session { return m.NewSession(&interp.User{Super: true}) }

func seeded(t testing.TB) *interp.Machine {
	t.Helper()
	m := newMachine(t)
	s := super(m)
	if err := s.Transaction(func() { s.RunCodeunit(s.NewCodeunit(m.Codeunit("Seed")), nil) }); err != nil {
		t.Fatal(err)
	}
	return m
}

// call runs Codeunit.Procedure in a transaction, and returns its result or its error's code and text.
func call(s *interp.Session, name string, args ...interp.Value) string {
	codeunit, procedure, _ := strings.Cut(name, ".")
	var result interp.Value
	err := s.Transaction(func() { result = s.NewCodeunit(s.Machine.Codeunit(codeunit)).Call(procedure, args...) })
	if e, ok := errors.AsType[*interp.Error](err); ok {
		return e.Code + " " + e.Message
	}
	return fmt.Sprintf("=%s.", s.Locale.Format(result))
}

func expect(t testing.TB, got, prefix string) {
	t.Helper()
	if !strings.HasPrefix(got, prefix) {
		t.Errorf("got %q, want %q…", got, prefix)
	}
}

func TestAL(t *testing.T) {
	m := newMachine(t)
	results := altest.Run(m, m.Program.Apps[0], altest.Options{})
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

func TestPermissions(t *testing.T) {
	m := seeded(t)
	user := &interp.User{}
	s := m.NewSession(user)
	expect(t, call(s, "Probe.Rights"), "DB:ClientExecuteDenied")

	user.Sets = []*program.PermissionSet{m.Program.PermissionSets[2]}
	expect(t, call(s, "Probe.Rights"), "=Yes No.")
	expect(t, call(s, "Probe.Add", "D"), "DB:ClientInsertDenied")
	expect(t, call(s, "Trusted.Add", "D"), "=.")
	expect(t, call(s, "Probe.Parties", 0), "=ABCD.")
	expect(t, call(s, "Probe.Balance", false), "DB:ClientReadDenied Sorry, the current permissions prevented the action. (TableData 2 Entry Read")
	expect(t, call(s, "Probe.CountEntries"), "=5.")

	user.Sets = []*program.PermissionSet{m.Program.PermissionSets[1]}
	expect(t, call(s, "Probe.Rights"), "=No No.")
	expect(t, call(s, "Probe.Parties", 0), "DB:ClientReadDenied")
	expect(t, call(s, "Trusted.Add", "E"), "DB:ClientInsertDenied")
}

func TestAQueryNeedsPermissionToRunAndToReadEachTable(t *testing.T) {
	m := seeded(t)
	user := &interp.User{}
	s := m.NewSession(user)
	grant := func(ids ...int) {
		user.Sets = nil
		for _, id := range ids {
			user.Sets = append(user.Sets, m.Program.PermissionSets[id])
		}
	}
	const objects, parties, queries, entries = 1, 2, 3, 4
	grant(objects, parties, entries)
	expect(t, call(s, "Probe.Owed", "B"), "DB:ClientExecuteDenied")
	expect(t, call(s, "Probe.GrandTotal"), "=1070.3.")
	grant(objects, queries, entries)
	user.SecurityFilters = map[int]interp.SecurityFilter{2: {Field: 1, Filter: "0"}} // no entry leads to a party
	expect(t, call(s, "Probe.Owed", "B"), "DB:ClientReadDenied")
	grant(objects, queries, entries, parties)
	user.SecurityFilters = map[int]interp.SecurityFilter{1: {Field: 1, Filter: "A"}, 2: {Field: 5, Filter: "<1000"}}
	expect(t, call(s, "Probe.Owed", "A|B"), "=A70.05.")
}

func TestSecurityFilters(t *testing.T) {
	s := super(seeded(t))
	s.User.SecurityFilters = map[int]interp.SecurityFilter{1: {Field: 1, Filter: "A|C|E"}, 2: {Field: 5, Filter: "<1000"}}
	expect(t, call(s, "Probe.Parties", 0), "DB:ClientReadDenied A security filter")
	expect(t, call(s, "Probe.Parties", 1), "=AC.")
	expect(t, call(s, "Probe.Parties", 2), "=ABC.")
	expect(t, call(s, "Probe.Parties", 3), "DB:SecurityFilterDisallowed")
	expect(t, call(s, "Probe.Balance", true), "=70.05.")
	expect(t, call(s, "Probe.Balance", false), "DB:ClientReadDenied")
	expect(t, call(s, "Probe.Rights"), "=No No.")
	expect(t, call(s, "Probe.Add", "D"), "DB:ClientInsertDenied")
	expect(t, call(s, "Probe.Add", "E"), "=.")
}

func TestSessionsSeeOnlyWhatIsCommitted(t *testing.T) {
	m := seeded(t)
	m.LockTimeout = 0
	before, clone := m.DB.Snapshot(), m.Clone()
	writer, other := super(m), super(m)
	if err := writer.Try(func() { writer.NewCodeunit(m.Codeunit("Probe")).Call("Add", "D") }); err != nil {
		t.Fatal(err)
	}
	expect(t, call(other, "Probe.Parties", 0), "=ABC.")
	expect(t, call(other, "Probe.Add", "E"), "DB:LockTimeout")
	writer.Commit()
	expect(t, call(other, "Probe.Add", "E"), "=.")
	expect(t, call(other, "Probe.Parties", 0), "=ABCDE.")
	expect(t, call(super(clone), "Probe.Parties", 0), "=ABC.")
	if changed := before.Changed(m.DB.Snapshot()); !slices.Equal(changed, []string{"Party"}) {
		t.Errorf("changed tables: %v", changed)
	}
}

func TestRowsRead(t *testing.T) {
	s := super(seeded(t))
	expect(t, call(s, "Probe.Grow", 1000), "=.")
	for _, c := range []struct {
		name string
		args []interp.Value
		want int64
	}{
		{"Probe.Latest", []interp.Value{"3", 10}, 10},
		{"Probe.Balance", []interp.Value{false}, 1 + 3},
		{"Probe.CountEntries", nil, 1005},
	} {
		s.RowsRead = 0
		if result := call(s, c.name, c.args...); s.RowsRead != c.want {
			t.Errorf("%s %s read %d rows, want %d", c.name, result, s.RowsRead, c.want)
		}
	}
}

func TestRunawayCodeIsStopped(t *testing.T) {
	s := super(newMachine(t))
	s.StepLimit = 5000
	expect(t, call(s, "Probe.Spin"), "Aborted The operation ran more than 5000 statements")
	expect(t, call(s, "Probe.Recurse"), "Aborted There is insufficient memory")
	expect(t, call(s, "Probe.Rights"), "=Yes Yes.")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s.Context = ctx
	expect(t, call(s, "Probe.Spin"), "Aborted The operation was canceled")
}

func TestInstallAndUpgrade(t *testing.T) {
	m := newMachine(t)
	s := super(m)
	if err := s.Install(m.Program.Apps...); err != nil {
		t.Fatal(err)
	}
	expect(t, fmt.Sprint(s.Upgrade(m.Program.Apps...)), "not valid in Upgrade")
	party := s.NewRecord(m.Table("Party"), false)
	if !party.Get("NEW") {
		t.Fatal("a failed upgrade was not rolled back")
	}
	expect(t, party.String(), "NEW\t0.0.0.0\t1.2.3.4")
}

func BenchmarkInsert100000Entries(b *testing.B) {
	m := newMachine(b)
	for b.Loop() {
		expect(b, call(super(m.Clone()), "Probe.Grow", 100_000), "=.")
	}
}

func BenchmarkLatestTenOf100000(b *testing.B) {
	s := super(newMachine(b))
	expect(b, call(s, "Probe.Grow", 100_000), "=.")
	for b.Loop() {
		expect(b, call(s, "Probe.Latest", "3", 10), "=.")
	}
}
