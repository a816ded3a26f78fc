package sandbox_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"bcwebmcp/e2e/sandbox"
)

// smallApp makes an app whose id ends in n, which depends on the small apps in needs.
func smallApp(n int, source string, needs ...int) fs.FS {
	identity := func(n int) string {
		return fmt.Sprintf(`"id": "00000000-0000-4000-8000-%012d", "name": "App %d", "publisher": "Test", "version": "1.0.0.0"`, n, n)
	}
	var dependencies []string
	for _, needed := range needs {
		dependencies = append(dependencies, "{"+identity(needed)+"}")
	}
	manifest := fmt.Sprintf(`{%s, "runtime": "17.0", "idRanges": [{"from": 61000, "to": 61099}], "dependencies": [%s]}`,
		identity(n), strings.Join(dependencies, ","))
	return fstest.MapFS{"app.json": {Data: []byte(manifest)}, "Code.al": {Data: []byte(source)}}
}

func answering(expression string) string {
	return `codeunit 61000 Oracle { procedure Answer(): Text begin exit(` + expression + `); end; }`
}

func answer(t *testing.T, bc *sandbox.Sandbox, codeunit string) string {
	t.Helper()
	result, err := bc.Call(codeunit, "Answer")
	must(t, err)
	return result.(string)
}

func TestAppsAreOrderedAndReplacedByID(t *testing.T) {
	relay := smallApp(2, `codeunit 61001 Relay { procedure Answer(): Text var Oracle: Codeunit Oracle; begin exit(Oracle.Answer()); end; }`, 1)
	bc := start(t, sandbox.Options{Apps: []fs.FS{relay, smallApp(1, answering(`'old'`)), smallApp(1, answering(`'new'`))}})
	same(t, answer(t, bc, "Relay"), "new")

	_, err := sandbox.Base{}.Check(smallApp(1, "", 2), smallApp(2, "", 1))
	fails(t, err, "AL1022")
}

func TestManifestWithCommentsKeepsItsPlace(t *testing.T) {
	dependent := smallApp(2, "", 1).(fstest.MapFS)
	manifest := dependent["app.json"]
	manifest.Data = append([]byte("\uFEFF// Needs {the first app}.\r\n"), manifest.Data...)
	_, err := sandbox.Base{}.Check(dependent, smallApp(1, ""))
	must(t, err)
}

func TestSandboxesAndCompaniesHaveTheirOwnData(t *testing.T) {
	bc := start(t, sandbox.Options{Companies: []string{sandbox.DemoCompany, "Second"}})
	before := bc.Snapshot()
	must(t, bc.Insert("Crate", sandbox.Fields{"No.": "D", "Size": "Large"}))
	same(t, before.Changed(bc.Snapshot()), []string{"Crate"})
	same(t, len(open(t, bc, sandbox.Link{Page: crateList}).Rows()), 4)
	same(t, len(open(t, bc, sandbox.Link{Page: crateList, Company: "Second"}).Rows()), 3)
	same(t, len(stored(t, start(t, sandbox.Options{}), "Crate", "No.")), 3)
}

func TestControlsNameTheirMistakes(t *testing.T) {
	bc := start(t, sandbox.Options{})
	fails(t, bc.Insert("Box"), `no table "Box"`)
	fails(t, bc.Insert("Crate", sandbox.Fields{"No.": "A"}), "already exists")
	fails(t, bc.Modify("Crate", crateA, sandbox.Fields{"Colour": "red"}), `no field "Colour"`)
	fails(t, bc.Delete("Crate", `where("No."=const(Z))`), "no row")
	_, err := bc.Call("Nothing", "Run")
	fails(t, err, `no codeunit "Nothing"`)
	fails(t, bc.Revoke("NOBODY", "Crate"), `no user "NOBODY"`)
}

func TestClockAndEnvironment(t *testing.T) {
	app := smallApp(1, answering(`Format(Today(), 0, 9)`)+`
		page 61000 Whereabouts { ApplicationArea = All;
			layout { area(Content) { field(Place; Information.GetEnvironmentName() + Format(Information.IsSaaS())) { } } }
			var Information: Codeunit "Environment Information"; }`)
	bc := start(t, sandbox.Options{Apps: []fs.FS{app}, Environment: sandbox.Environment{Online: true, Name: "Staging"}})
	same(t, shown(t, open(t, bc, sandbox.Link{Page: 61000}), "Place"), "StagingYes")
	bc.SetClock(time.Date(2030, 2, 28, 12, 0, 0, 0, time.UTC))
	bc.Advance(24 * time.Hour)
	same(t, answer(t, bc, "Oracle"), "2030-03-01")
}

func TestUpgrade(t *testing.T) {
	app := smallApp(1, `codeunit 61000 Renewal { Subtype = Upgrade; trigger OnUpgradePerCompany() begin Error('It ran.'); end; }`)
	fails(t, start(t, sandbox.Options{Apps: []fs.FS{app}}).Upgrade(), "It ran.")
}

func TestRowsReadAreCounted(t *testing.T) {
	bc, card := openPage(t, crateCard)
	before := bc.Stats().RowsRead
	must(t, card.Raise("Ask", "nothing"))
	same(t, bc.Stats().RowsRead, before)
	must(t, card.Next())
	if bc.Stats().RowsRead == before {
		t.Error("moving to another record read no rows")
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		bc, err := sandbox.New(sandbox.Options{})
		if err != nil {
			b.Fatal(err)
		}
		bc.Close()
	}
}
