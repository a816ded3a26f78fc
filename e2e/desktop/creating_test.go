package desktop

// A day's documents, entered from AI Agent Workspace: one read for the token, and one write.

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const createDocument = "bc_create_document"

// noon keeps the work date from changing during the test.
var noon = time.Date(time.Now().Year(), time.Now().Month(), time.Now().Day(), 12, 0, 0, 0, time.Local)

// A creatingJob is one request of a person. Its figures are worked out from the demo company's prices and 20% VAT.
type creatingJob struct {
	name       string
	read       string
	about      harness.Args
	token      string // its path in the read's result
	write      harness.Args
	shown      []string
	table      string         // in which a change makes the outcome differ
	view       string         // of the changed row
	change     sandbox.Fields // while the person is asked
	changeBack sandbox.Fields
	side       string // Sales or Purchase
	header     sandbox.Fields
	lines      []sandbox.Fields
}

var creatingJobs = []creatingJob{{
	name: "a customer's order", read: "bc_find_records", about: harness.Args{"text": "maren@dunlin.example"}, token: "data.records.0.record",
	write: harness.Args{"documentKind": "salesOrder", "externalDocumentNo": "PO-881", "shipToCode": "YORK", "lines": []harness.Args{
		{"itemReference": "DUN/5120", "quantity": 30}, {"gtin": "2000000012001", "quantity": 5},
	}},
	shown: []string{"Document total with VAT: 13,140.00 GBP", "over their credit limit", "too little is available", "18 Minster Walk, York"},
	table: "Item", view: `where("No."=const(1200))`, change: sandbox.Fields{"Unit Price": "31"}, changeBack: sandbox.Fields{"Unit Price": "30"},
	side: "Sales", header: sandbox.Fields{"Document Type": "Order", "Sell-to Customer No.": "40000", "External Document No.": "PO-881", "Ship-to Code": "YORK"},
	lines: []sandbox.Fields{
		{"No.": "1200", "Quantity (Base)": "360", "Amount": "10800", "Item Reference No.": "DUN/5120"},
		{"No.": "1200", "Quantity (Base)": "5", "Amount": "150"},
	},
}, {
	name: "what we are short of", read: recordInfo, about: harness.Args{"recordType": "vendor", "no": "10000"}, token: "context.record",
	write: harness.Args{"documentKind": "purchaseOrder", "locationCode": "MAIN", "lines": []harness.Args{
		{"itemNo": "1500-A", "quantity": 500}, {"itemNo": "1000", "quantity": 100},
	}},
	shown: []string{"Document total with VAT: 18,600.00 GBP", "at 140.00 GBP"},
	table: "Vendor", view: `where("No."=const(10000))`, change: sandbox.Fields{"Blocked": "Payment"}, changeBack: sandbox.Fields{"Blocked": " "},
	side: "Purchase", header: sandbox.Fields{"Document Type": "Order", "Buy-from Vendor No.": "10000"},
	lines: []sandbox.Fields{
		{"No.": "1500-A", "Amount": "1500", "Location Code": "MAIN", "Expected Receipt Date": noon.AddDate(0, 0, 14).Format(time.DateOnly)},
		{"No.": "1000", "Direct Unit Cost": "140"},
	},
}, {
	name: "a vendor's invoice", read: "bc_find_records", about: harness.Args{"text": "Ironwood Timber Ltd"}, token: "data.records.0.record",
	write: harness.Args{"documentKind": "purchaseInvoice", "externalDocumentNo": "IW-9001", "statedTotal": 102, "lines": []harness.Args{
		{"glAccountNo": "5100", "unitPrice": 85, "description": "Saw blades"},
	}},
	shown: []string{"Document total with VAT: 102.00 GBP", "The total agrees", "IW-9001", "1 of G/L Account 5100 at 85.00 GBP = 85.00 GBP; Saw blades"},
	table: "Payment Terms", change: sandbox.Fields{"Due Date Calculation": "<45D>"}, changeBack: sandbox.Fields{"Due Date Calculation": "<30D>"},
	side: "Purchase", header: sandbox.Fields{"Document Type": "Invoice", "Vendor Invoice No.": "IW-9001"},
	lines: []sandbox.Fields{{"Type": "G/L Account", "No.": "5100", "Amount Including VAT": "102", "Description": "Saw blades"}},
}, {
	name: "two desks from an invoice", read: "bc_get_document", about: harness.Args{"documentKind": "postedSalesInvoice", "no": "INV-1002"}, token: "context.record",
	write: harness.Args{"documentKind": "salesCreditMemo", "lines": []harness.Args{{"lineNo": 10000, "quantity": 2}}},
	shown: []string{"Document total with VAT: 552.00 GBP", "at 230.00 GBP", "of which 1,760.00 GBP is unpaid"},
	table: "Sales Invoice Line", view: `where("Document No."=const(INV-1002))`, change: sandbox.Fields{"Description": "Desk"}, changeBack: sandbox.Fields{"Description": "Oak desk"},
	side: "Sales", header: sandbox.Fields{"Document Type": "Credit Memo", "Applies-to Doc. No.": "INV-1002"},
	lines: []sandbox.Fields{{"No.": "", "Description": "Invoice No. INV-1002:"}, {"No.": "1000", "Quantity": "2", "Unit Price": "230", "Unit Cost (LCY)": "150"}},
}}

func TestDocumentsAreCreatedOnceAndOnlyAsApproved(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	harness.Must(o, o.bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": "true"}))
	for _, suffix := range []string{"", ".salesOrder", ".purchaseOrder", ".purchaseInvoice", ".salesCreditMemo"} {
		harness.Must(o, o.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": createDocument + suffix, "Enabled": "true"}))
	}
	harness.Must(o, o.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": "recordType.glAccount", "Enabled": "true"}))
	o.bc.SetClock(noon)
	o.startBrowser()
	tab := o.open(workspace)

	for _, job := range creatingJobs {
		t.Run(job.name, func(t *testing.T) { job.run(t, o, tab.For(t)) })
	}

	t.Run("fifty lines", func(t *testing.T) {
		tab, client := tab.For(t), o.Client("Order desk")
		lines := slices.Repeat([]harness.Args{{"itemNo": "1500-A", "quantity": 1}}, 50)
		record := client.Call(recordInfo, harness.Args{"recordType": "customer", "no": "40000"}).Text("context.record")
		asked := client.Start(createDocument, harness.Args{"record": record, "documentKind": "salesOrder", "externalDocumentNo": "PO-881", "lines": lines})
		dialog := tab.Dialog()
		tab.Screenshot("create fifty lines")
		top, _, _ := strings.Cut(dialog, "Add: ")
		if !strings.Contains(top, "total with VAT: 480.00 GBP") || !strings.Contains(top, "has the number PO-881 already") || strings.Count(dialog, "Add: ") != 50 {
			t.Errorf("the dialog says:\n%s", dialog)
		}
		if scrolled := tab.Eval(`[...client().querySelectorAll("dialog, dialog p")].some(box => box.scrollTop > 0)`); scrolled.Bool() {
			t.Error("the dialog opens below its total")
		}
		tab.Answer("no")
		asked.Wait().WantRefusal("DECLINED")
	})
}

func (job creatingJob) run(t *testing.T, o *office, tab *harness.Tab) {
	rows := func(table, view string) []sandbox.Fields {
		found, err := o.bc.Rows(job.side+" "+table, view)
		harness.Must(t, err)
		return found
	}
	before := len(rows("Header", ""))
	client := o.Client("Order desk")
	client.WaitForTool(createDocument)
	record := client.Call(job.read, job.about).Text(job.token)
	request := func(id string) harness.Args {
		args := maps.Clone(job.write)
		args["record"], args["requestId"] = record, job.name+id
		return args
	}

	declined := client.Start(createDocument, request(" declined"))
	dialog := tab.Dialog()
	tab.Screenshot("create " + job.name)
	for _, text := range job.shown {
		if !strings.Contains(dialog, text) {
			t.Errorf("no %q in:\n%s", text, dialog)
		}
	}
	tab.Answer("no")
	declined.Wait().WantRefusal("DECLINED")

	overtaken := client.Start(createDocument, request(" overtaken"))
	tab.Dialog()
	harness.Must(t, o.bc.Modify(job.table, job.view, job.change))
	tab.Answer("yes")
	overtaken.Wait().WantRefusal("RECORD_CHANGED")
	tab.Answer("ok") // to the message that nothing was changed
	harness.Must(t, o.bc.Modify(job.table, job.view, job.changeBack))

	approved := client.Start(createDocument, request(""))
	tab.Answer("yes")
	no := approved.Wait().Text("data.no")
	client.Call(createDocument, request("")).Want("data.no", no)

	if made := len(rows("Header", "")) - before; made != 1 {
		t.Fatalf("%d documents were made, want 1", made)
	}
	wantRows(t, rows("Header", fmt.Sprintf(`where("No."=const(%s))`, no)), job.header)
	wantRows(t, rows("Line", fmt.Sprintf(`where("Document No."=const(%s))`, no)), job.lines...)
}

func wantRows(t *testing.T, got []sandbox.Fields, want ...sandbox.Fields) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d rows, want %d: %v", len(got), len(want), got)
	}
	for i, row := range want {
		for field, value := range row {
			if got[i][field] != value {
				t.Errorf("row %d has %s %q, want %q", i, field, got[i][field], value)
			}
		}
	}
}
