package sandbox_test

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"bcwebmcp/e2e/sandbox"
)

var harbour = sandbox.Base{sandbox.Dir("testdata/base"), sandbox.Dir("baseapp")}

// testsOf makes an app with a test for each name, whose statements can use the harbour's objects.
func testsOf(bodies map[string]string) fs.FS {
	source := `codeunit 61000 T { Subtype = Test;
		var Harbour: Codeunit Harbour; Ship: Record Ship; Foreign: Record "Foreign Ship"; Setup: Record "Harbour Setup";
			Ships: TestPage Ships; Lighthouse: TestPage Lighthouse; Wizard: Page "Ship Wizard";
		local procedure Want(Holds: Boolean) begin if not Holds then Error('It does not hold.'); end;
		local procedure Launch(Name: Text[30]) begin Ship.Name := Name; Ship.Insert(); end;`
	for name, body := range bodies {
		source += fmt.Sprintf("\n[Test] procedure %s() begin ClearAll(); %s; end;", name, body)
	}
	return fstest.MapFS{"T.al": {Data: []byte(source + "}")}, "app.json": {Data: []byte(`{"name": "T", "publisher": "T",
		"id": "00000000-0000-4000-8000-000000000009", "version": "1.0.0.0", "idRanges": [{"from": 61000, "to": 61099}]}`)}}
}

// outcomes runs such tests on the harbour, and returns each one's error, or "" for a pass.
func outcomes(t *testing.T, bodies map[string]string) map[string]string {
	t.Helper()
	results, _, err := harbour.Test(testsOf(bodies))
	if err != nil || len(results) != len(bodies) {
		t.Fatalf("%d results of %d: %v", len(results), len(bodies), err)
	}
	got := map[string]string{}
	for _, result := range results {
		if result.Err != nil {
			got[strings.TrimPrefix(result.Name, "T.")] = result.Err.Error()
		}
	}
	return got
}

func TestABaseRunsAroundWhatTheSandboxLacks(t *testing.T) {
	for name, failure := range outcomes(t, map[string]string{
		"OtherBranch":  "Want(Harbour.Depth(false) = 40000)",
		"OtherFields":  "Launch('Tug'); Ship.Berth := 'B1'; Ship.Modify(); Want(Ship.Get('Tug') and (Ship.Berth = 'B1'))",
		"NewCompany":   "Want(Setup.Get())",
		"Service":      "Want(Harbour.IsCallSign('OXRA') and not Harbour.IsCallSign('OX1'))",
		"DotNetType":   "Ship.Validate(Name, 'Ærø'); asserterror Ship.Validate(Name, '7 Seas'); Want(GetLastErrorText().Contains('a letter'))",
		"OtherEvent":   "Harbour.OnLeave('Tug')",
		"PageCode":     "Want(Wizard.Steps() = 3)",
		"PageAndEvent": "Launch('Barge'); Launch('Ferry 1'); Ships.OpenView(); Want(Ships.Name.Value() = 'Ferry 1')",
	}) {
		t.Errorf("%s: %s", name, failure)
	}
}

func TestATrapStopsTheRunWhereItIsReached(t *testing.T) {
	bodies := map[string]string{
		"Statement":  "Harbour.Depth(true)",
		"Label":      "Harbour.Signal(2)",
		"Syntax":     "Harbour.Garbled()",
		"Caught":     "asserterror Want(Harbour.TryTides())",
		"Subscriber": "Harbour.OnArrive('Tug')",
		"Relation":   "Ship.Validate(Berth, 'B1')",
		"Formula":    "Ship.CalcFields(Tonnage)",
		"Table":      "Want(Foreign.IsEmpty())",
		"Page":       "Wizard.Run()",
		"NoTable":    "Lighthouse.OpenView()",
		"Control":    "Ships.OpenView(); Want(Ships.Tide.Value() = '')",
		"Saving":     "Launch('Ferry 1'); Ships.OpenEdit(); Ships.Name.SetValue('Ferry 2'); Ships.Close()",
	}
	got := outcomes(t, bodies)
	source, err := os.ReadFile("testdata/base/Harbour.al")
	if err != nil {
		t.Fatal(err)
	}
	marked := 0
	for i, line := range strings.Split(string(source), "\n") {
		if mark := regexp.MustCompile(`// trap (\w+)`).FindStringSubmatch(line); mark != nil {
			marked++
			if failure := got[mark[1]]; !strings.HasPrefix(failure, "Trap at ") || !strings.Contains(failure, fmt.Sprintf("Harbour.al(%d,", i+1)) {
				t.Errorf("%s should stop at line %d, but gave %q", mark[1], i+1, failure)
			}
		}
	}
	if marked != len(bodies) {
		t.Errorf("%d traps are marked, for %d tests", marked, len(bodies))
	}
}

func TestABaseKeepsTheRulesOfTheRuntime(t *testing.T) {
	got := outcomes(t, map[string]string{"Commits": "Harbour.Dock()", "Asks": "Harbour.Ask()"})
	if !strings.Contains(got["Commits"], "Commit is prohibited") || !strings.Contains(got["Asks"], "Unhandled UI: Confirm Sail?") {
		t.Errorf("got %q", got)
	}
}

// A localisation names the application that it extends by version alone, and lists no dependency.
func TestALocalisationTakesEffectWhereverItIsNamed(t *testing.T) {
	local := fstest.MapFS{"A.al": {Data: []byte(`codeunit 40100 A {
		[EventSubscriber(ObjectType::Codeunit, Codeunit::Harbour, OnLeave, '', false, false)]
		local procedure Refuse() begin Error('Customs first.'); end; }`)}, "app.json": {Data: []byte(
		`{"id": "00000000-0000-4000-8000-000000000008", "name": "L", "publisher": "L", "version": "1.0.0.0", "application": "28.0.0.0"}`)}}
	results, _, err := append(sandbox.Base{local}, harbour...).Test(testsOf(map[string]string{"Leaves": "Harbour.OnLeave('Tug')"}))
	if err != nil || len(results) != 1 || !strings.Contains(fmt.Sprint(results[0].Err), "Customs first.") {
		t.Errorf("got %v, %v", results, err)
	}
}

func TestAnAppOnABaseIsCheckedInFull(t *testing.T) {
	for body, want := range map[string]string{
		"if false then Harbour.Dept(true)":           "AL0132",
		"if false then Report.Run(Report::Manifest)": "SBX001",
		"Want(Sandbox.Matches('a', 'a'))":            "AL0296",
	} {
		if _, err := harbour.Check(testsOf(map[string]string{"A": body})); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", body, err, want)
		}
	}
}

func TestABaseWhoseDeclarationsCannotBeReadIsRefused(t *testing.T) {
	broken := fstest.MapFS{"A.al": {Data: []byte("codeunit 40100 A { procedure (")}, "app.json": {Data: []byte(
		`{"id": "00000000-0000-4000-8000-000000000008", "name": "B", "publisher": "B", "version": "1.0.0.0"}`)}}
	if _, err := append(sandbox.Base{broken}, harbour...).Check(); err == nil || !strings.Contains(err.Error(), "A.al(1,30): error") {
		t.Errorf("got %v", err)
	}
}
