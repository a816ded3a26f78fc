package structure

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// outsideStandIn lists fields of tables that the extension opens by number if they are installed, and the stand-in lacks.
var outsideStandIn = []string{
	"Expected Quantity (Base)", // Planning Component
}

// The extension reaches the fields of twenty kinds of document by name, and leaves out a field that a table lacks.
// So nothing else would notice a misspelt name.
func TestEveryFieldThatIsNamedInAStringExists(t *testing.T) {
	app := extension(t)
	names := fieldNames(app)
	if !slices.ContainsFunc(names, func(name origin) bool { return name.text == "Return Qty. to Ship" }) {
		t.Fatal("the analysis has lost sight of the documents' fields")
	}
	names = slices.DeleteFunc(names, func(name origin) bool { return slices.Contains(outsideStandIn, name.text) })
	report(t, unknownFields(names, fieldsWithinReach(app)))
}

// fieldNames returns the origins of all texts that "WMCP Field Index" looks up, or that are compared with a field's name.
func fieldNames(app *program.App) (names []origin) {
	f := newFlow(app)
	for _, p := range app.Code {
		if p.Object.Name == "WMCP Field Index" && p.Access == "" {
			names = append(names, f.variable(p.Params[1], nil)...)
		}
	}
	lookedUp := maps.Clone(f.reached)
	isName := func(e program.Expr) bool {
		ref, isVariable := e.(*program.VarRef)
		return isVariable && lookedUp[ref.Var] || f.isAlways(actualName, e)
	}
	compare := func(name program.Expr, others ...program.Expr) {
		if name.Type().Kind == program.Text && isName(name) {
			names = append(names, slices.DeleteFunc(f.origins(nil, others...), func(o origin) bool { return o.kind != literal || o.isValue || o.text == "" })...)
		}
	}
	for _, p := range app.Code {
		program.Walk(p.Body, func(node syntax.Node) {
			switch n := node.(type) {
			case *program.Binary:
				if n.Op == "=" || n.Op == "<>" {
					compare(n.X, n.Y)
					compare(n.Y, n.X)
				}
			case *program.In:
				compare(n.X, lows(n.Set)...)
			case *program.Case:
				for _, branch := range n.Branches {
					compare(n.Selector, lows(branch.Labels)...)
				}
			case *program.BuiltinCall:
				if slices.Contains([]string{"List.Contains", "List.IndexOf", "Dictionary.ContainsKey"}, n.Builtin.ID) {
					compare(n.Args[0], n.Receiver)
				}
			}
		})
	}
	return names
}

func lows(ranges []program.Range) (all []program.Expr) {
	for _, r := range ranges {
		all = append(all, r.Low)
	}
	return all
}

// areasByField lists, for each name, the areas such as Sales whose tables have such a field.
type areasByField map[string][]string

// fieldsWithinReach covers the tables of the stand-in that an app mentions.
func fieldsWithinReach(app *program.App) areasByField {
	fields := areasByField{}
	for _, table := range app.Program.Tables {
		if table.App == app || !slices.ContainsFunc(app.References, func(r program.Reference) bool { return r.To == &table.Object }) {
			continue
		}
		area, _, _ := strings.Cut(strings.TrimPrefix(table.Namespace, "Microsoft."), ".")
		for _, field := range table.Fields {
			fields[field.Name] = append(fields[field.Name], area)
		}
	}
	return fields
}

func unknownFields(names []origin, fields areasByField) (faults []string) {
	for _, name := range names {
		at := filepath.ToSlash(name.at.Where())
		switch {
		case name.kind == opaque:
			faults = append(faults, fmt.Sprintf("%s: a field's name comes from %s, which cannot be checked", at, name.text))
		case name.kind != literal:
		case fields[name.text] == nil:
			faults = append(faults, fmt.Sprintf("%s: none of the stand-in's tables that the app uses has a field %q", at, name.text))
		case name.side != "" && !slices.Contains(fields[name.text], name.side):
			faults = append(faults, fmt.Sprintf("%s: no table of %s has a field %q", at, name.side, name.text))
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

const fieldHelpers = `
codeunit 60000 "WMCP Field Index" { procedure Has(var R: RecordRef; Name: Text): Boolean begin exit(Name <> ''); end; }
interface Lister { procedure Names(): List of [Text]; }
codeunit 60002 Helper implements Lister {
	var Index: Codeunit "WMCP Field Index"; R: RecordRef;
	procedure Add(Property: Text; FieldName: Text) begin Index.Has(R, FieldName); end;
	procedure AddReturned(FieldName: Text) begin FieldName := 'Return ' + FieldName; Add('any', FieldName); end;
	procedure BySide(Sales: Text; Purchases: Text): Text begin if R.IsEmpty() then exit(Sales); exit(Purchases); end;
	procedure Same(Given: Text): Text begin exit(Given); end;
	procedure Fill(var Filled: List of [Text]) begin Filled.Add('Filled In'); end;
	procedure Names() Result: List of [Text] begin Result.AddRange('No.', 'Listed'); end;
}`

func TestEveryKindOfPlantedMisspellingIsFound(t *testing.T) {
	fields := fieldsWithinReach(extension(t))
	for code, want := range map[string]string{
		`H.Add('notAField', 'No.'); H.Add(H.Same('alsoNot'), H.Same('Quantity')); H.AddReturned('Qty. to Ship');`: "",
		`Index.Has(R, 'Quantiti');`:                               `"Quantiti"`,
		`H.Add('no', 'NO.');`:                                     `"NO."`,
		`H.Add('no', H.Same('Nr.'));`:                             `"Nr."`,
		`H.Add('no', H.BySide('No.', 'Buy From'));`:               `"Buy From"`,
		`H.Add('no', H.BySide('Pay-to Name', 'No.'));`:            `of Sales has a field "Pay-to Name"`,
		`H.AddReturned('Quantity');`:                              `"Return Quantity"`,
		`T := 'No.,Typ'; L := T.Split(','); H.Add('', L.Get(2));`: `"Typ"`,
		`D.Add('City', 'Town'); H.Add('', D.Get('City'));`:        `"Town"`,
		`D.Add('city', 'City'); H.Add('', D.Get('city'));`:        "",
		`T := 'City'; H.Add('', T); if T = 'Town' then;`:          `"Town"`,
		`H.Fill(L); H.Add('', L.Get(1));`:                         `"Filled In"`,
		`foreach T in I.Names() do H.Add('', T);`:                 `"Listed"`,
		`if F.Name() = 'Blockd' then;`:                            `"Blockd"`,
		`T := F.Name(); if T in ['City', 'Postcode'] then;`:       `"Postcode"`,
		`case F.Name() of 'City', 'Town': ; end;`:                 `"Town"`,
		`L.Add('Town'); if L.Contains(F.Name()) then;`:            `"Town"`,
		`H.Add('', LowerCase('No.'));`:                            "cannot be checked",
	} {
		app := plant(t, map[string]string{"helpers.al": fieldHelpers, "x.al": inCodeunit(`procedure P()
			var Index: Codeunit "WMCP Field Index"; H: Codeunit Helper; I: Interface Lister; R: RecordRef; F: FieldRef; L: List of [Text];
				D: Dictionary of [Text, Text]; T: Text;
			begin ` + code + ` end;`)})
		got := strings.Join(unknownFields(fieldNames(app), fields), "\n")
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}
