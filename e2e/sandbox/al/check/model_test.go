package check_test

import (
	"fmt"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/internal/chunked"
	"bcwebmcp/e2e/sandbox/al/program"
)

func build(t *testing.T, source string) *program.Program {
	t.Helper()
	checked, faults := check.Apps(chunked.Sources(map[string]string{"A.al": source}), check.Options{})
	if checked == nil {
		t.Fatal(faults)
	}
	return checked
}

func expect(t *testing.T, want string, got ...any) {
	t.Helper()
	if text := strings.TrimSpace(fmt.Sprintln(got...)); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

// show writes an expression with its grouping, conversions and overloads made plain.
func show(x program.Expr) string {
	switch x := x.(type) {
	case *program.Const:
		return fmt.Sprint(x.Value)
	case *program.VarRef:
		return x.Var.Name
	case *program.Convert:
		return fmt.Sprintf("%s(%s)", x.T, show(x.X))
	case *program.Binary:
		return fmt.Sprintf("(%s %s %s)", show(x.X), x.Op, show(x.Y))
	case *program.BuiltinCall:
		return fmt.Sprintf("%s/%s", x.Builtin.ID, x.Builtin.Params[len(x.Args)-1].Type)
	}
	return fmt.Sprintf("%T", x)
}

func TestExpressionsAreGroupedConvertedAndBound(t *testing.T) {
	for statement, want := range map[string]string{
		"I := 1 - 2 - 3 * I":        "((1 - 2) - (3 * I))",
		"I := I / 2":                "Integer((Decimal(I) / Decimal(2)))",
		"D += I":                    "(D + Decimal(I))",
		"B := B or B and B":         "(B or (B and B))",
		"B := Ch = 'A'":             "(Ch = 65)",
		"C := T":                    "Code[10](T)",
		"I := Database::Loan":       "2",
		`G := G::"Short Story"`:     "5",
		"B := J.Add('a', C)":        "JsonObject.Add/Text",
		"B := J.Add('a', I + 1)":    "JsonObject.Add/Integer",
		"B := J.Add('a', I * 1.50)": "JsonObject.Add/Decimal",
	} {
		checked := build(t, `codeunit 60000 A { trigger OnRun() var I: Integer; D: Decimal; B: Boolean; Ch: Char;
			T: Text; C: Code[10]; G: Enum Genre; J: JsonObject; begin `+statement+` end; }`)
		expect(t, want, show(checked.Codeunits[60000].Triggers["OnRun"][0].Body[0].(*program.Assign).Value))
	}
}

func TestPageExtensionsAreMerged(t *testing.T) {
	page := build(t, `pageextension 60000 A extends "Book Card" {
		layout {
			addfirst(FactBoxes) { part(First; "Loan Part") { ApplicationArea = All; } }
			addafter("No.") { field(Price; Rec.Price) { ApplicationArea = All; }
				field(Note; Note) { ApplicationArea = All; TableRelation = Loan; AccessByPermission = tabledata Loan = R; } }
			movebefore("No."; Title)
			modify(Title) { Visible = false; }
		}
		var Note: Text;
	}`).Pages[1]
	controls := program.Flatten(page.Layout)
	var names []string
	for _, control := range controls {
		names = append(names, control.Name)
	}
	expect(t, "[content General Title No. Price Note factboxes First Loans]", names)
	expect(t, "false Price", controls[2].Properties.Bool("Visible", true), controls[4].Field.Name)
	expect(t, "Loan [{tabledata 2 R}]", controls[5].Relations[0].Table.Name, controls[5].Access)
	note := controls[5].Source.(*program.VarRef).Var
	expect(t, "4 true", note.Slot, page.Globals[4] == note) // after Rec, xRec and the page's own two
}

func TestFormulasAndRelationsAreResolved(t *testing.T) {
	table := build(t, `tableextension 60000 A extends Book { fields {
		field(60000; Fees; Decimal) { FieldClass = FlowField; CalcFormula = -Sum(Loan.Fee where(
			Due = field(upperlimit("Date Filter")), Genre = filter(<> "Short Story" & <> Genre::Novel),
			"Entry No." = const(Database::Loan))); }
		field(60001; Other; Code[20]) { InitValue = 'ab'; TableRelation = if (Binding = const("Hard Cover")) Book; }
	} }`).Tables[1]
	formula, other := table.Field(60000).Formula, table.Field(60001)
	expect(t, "sum true Fee", formula.Method, formula.Negated, formula.Field.Name)
	expect(t, "Date Filter true", formula.Where[0].Source.Name, formula.Where[0].UpperLimit)
	expect(t, "<>'Short Story'&<>Novel 2", formula.Where[1].Filter, formula.Where[2].Const.Value)
	expect(t, "AB 2 No.", other.InitValue.Value, other.Relations[0].If[0].Const.Value, other.Relations[0].Field.Name)
	expect(t, "13 SystemRowVersion", other.Index, table.Fields[14].Name)
}

func TestSubscribersTakeParametersByName(t *testing.T) {
	checked := build(t, `codeunit 60000 A {
		[EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLent, '', false, false)]
		local procedure Lent(Fee: Decimal; Sender: Codeunit Desk; Book: Record Book) begin end;
		[EventSubscriber(ObjectType::Table, Database::Book, onaftervalidateevent, 'title', false, false)]
		local procedure Validated(CurrFieldNo: Integer) begin end;
	}`)
	expect(t, "[1 -1 0]", checked.Codeunits[1].Procedure("OnLent").Event.Subscribers[0].Args)
	validated := checked.Tables[1].Events[program.EventKey{Name: "OnAfterValidateEvent", Element: "Title"}]
	expect(t, "[2]", validated.Event.Subscribers[0].Args)
}
