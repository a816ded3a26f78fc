package structure

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/program"
)

const manifest = `{"id": "7b0e5c1a-93d4-4f6b-8a21-5c3e9d70f412", "name": "Planted", "publisher": "BC WebMCP", "version": "1.0.0.0",
	"application": "28.0.0.0", "runtime": "17.0", "target": "Cloud", "idRanges": [{"from": 60000, "to": 60099}]}`

func plant(t *testing.T, sources map[string]string) *program.App {
	t.Helper()
	files := fstest.MapFS{
		"app.json":           {Data: []byte(manifest)},
		"permissions/all.al": {Data: []byte(`permissionset 60099 Everything { Permissions = tabledata * = RIMD; }`)},
	}
	for name, source := range sources {
		files["src/"+name] = &fstest.MapFile{Data: []byte(source)}
	}
	return compile(t, check.Source{Files: files})
}

const targets = `
table 60000 Far { fields { field(1; No; Integer) { } } }
enum 60000 Far { Extensible = true; value(0; One) { } }
interface Far { }
controladdin Far { }
page 60000 Far { PageType = ListPart; }
query 60000 Far { elements { dataitem(Item; Far) { column(No; No) { } } } }
codeunit 60000 Far implements Near { [IntegrationEvent(false, false)] local procedure OnFar() begin end; }
tableextension 60000 Further extends Near { fields { field(60000; Added; Integer) { } } procedure Add() begin end; }`

const nearby = `table 60002 Near { fields { field(1; No; Integer) { } } } interface Near { }`

func inCodeunit(body string) string { return "codeunit 60001 X { " + body + " }" }

func inCode(body string) string {
	return inCodeunit("procedure P() var N: Record Near; I: Integer; begin " + body + " end;")
}

func TestEveryKindOfPlantedReferenceIsFound(t *testing.T) {
	for kind, source := range map[string]string{
		"global":         inCodeunit("var V: Codeunit Far;"),
		"local":          inCodeunit("procedure P() var V: Query Far; begin end;"),
		"element":        inCodeunit("var V: List of [Interface Far];"),
		"parameter":      inCodeunit("procedure P(V: Record Far) begin end;"),
		"result":         inCodeunit("procedure P(): Enum Far begin end;"),
		"Database::":     inCode("I := Database::Far;"),
		"Page::":         inCode("I := Page::Far;"),
		"Codeunit::":     inCode("I := Codeunit::Far;"),
		"Enum::":         inCode("I := Enum::Far::One.AsInteger();"),
		"enum literal":   inCode("I := Far::One.AsInteger();"),
		"added field":    inCode("I := N.Added;"),
		"added method":   inCode("N.Add();"),
		"subscriber":     inCodeunit("[EventSubscriber(ObjectType::Codeunit, Codeunit::Far, OnFar, '', false, false)] local procedure P() begin end;"),
		"Permissions":    inCodeunit("Permissions = tabledata Far = r;"),
		"TableNo":        inCodeunit("TableNo = Far;"),
		"implements":     "codeunit 60001 X implements Far { }",
		"extends":        "enumextension 60001 X extends Far { }",
		"Implementation": "enum 60001 X implements Near { value(0; A) { Implementation = Near = Far; } }",
		"TableRelation":  "table 60001 X { fields { field(1; A; Integer) { TableRelation = Far; } } }",
		"CalcFormula":    "table 60001 X { fields { field(1; A; Integer) { } field(2; B; Integer) { FieldClass = FlowField; CalcFormula = count(Far); } } }",
		"LookupPageId":   "table 60001 X { LookupPageId = Far; fields { field(1; A; Integer) { } } }",
		"SourceTable":    "page 60001 X { SourceTable = Far; }",
		"part":           "page 60001 X { ApplicationArea = All; layout { area(Content) { part(A; Far) { } } } }",
		"usercontrol":    "page 60001 X { ApplicationArea = All; layout { area(Content) { usercontrol(A; Far) { } } } }",
		"RunObject":      "page 60001 X { ApplicationArea = All; actions { area(Processing) { action(A) { RunObject = codeunit Far; } } } }",
		"data item":      "query 60001 X { elements { dataitem(A; Far) { column(No; No) { } } } }",
	} {
		t.Run(kind, func(t *testing.T) {
			from := func(layer string) []string {
				return upwardUses(plant(t, map[string]string{"Core/near.al": nearby, "Api/far.al": targets, layer + "/x.al": source}))
			}
			if faults := from("Core"); len(faults) == 0 || !strings.HasPrefix(faults[0], "src/Core/x.al") {
				t.Errorf("from an earlier layer: %q", faults)
			}
			report(t, from("Tools"))
		})
	}
}

func TestAFolderThatIsNoLayerIsFound(t *testing.T) {
	expect(t, upwardUses(plant(t, map[string]string{"Other/x.al": inCodeunit("")})), "src/Other/x.al is in none")
}

func TestPlantedInternalUsesAreFound(t *testing.T) {
	const caller = `{ procedure P() var H: Codeunit Hidden; O: Codeunit Open; begin H.A(); O.Shown(); O.Kept(); end; }`
	app := plant(t, map[string]string{
		"Api/api.al": `codeunit 60000 Hidden { Access = Internal; procedure A() begin end; }
			codeunit 60001 Open { procedure Shown() begin end; internal procedure Kept() begin end; }`,
		"Tools/tool.al":   "codeunit 60002 Tool " + caller,
		"Runtime/loop.al": "codeunit 60003 Loop " + caller,
	})
	expect(t, internalUses(app, nil), "Tools uses Hidden in Api", "Tools uses Open.Kept in Api")
	expect(t, internalUses(app, []string{"Hidden", "Open.Kept", "Open.Shown"}), "Open.Shown need no longer")
}

func TestAPlantedProcedureWithNoDocCommentIsFound(t *testing.T) {
	app := plant(t, map[string]string{"Api/api.al": `codeunit 60000 Open
		{
			/// <summary>Has one.</summary>
			[TryFunction]
			procedure Told() begin end;
			// Not a doc comment.
			procedure Bare() begin end;
			internal procedure Kept() begin end;
		}
		codeunit 60001 Hidden { Access = Internal; procedure Inner() begin end; }
		interface Contract { procedure Promised(); }`})
	expect(t, undocumented(t, app), "Bare has no", "Promised has no")
}

func expect(t *testing.T, faults []string, fragments ...string) {
	t.Helper()
	if !slices.EqualFunc(faults, fragments, strings.Contains) {
		t.Errorf("got %q, want %q", faults, fragments)
	}
}
