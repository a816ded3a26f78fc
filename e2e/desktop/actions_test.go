package desktop

// "Ten arrived today", "Send it for approval" and "They dispute it", from a desktop client to the records.

import (
	"maps"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const (
	documentAction = "bc_run_document_action"
	updateEntry    = "bc_update_ledger_entry"
)

func TestReceivingApprovingAndDisputing(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	harness.Must(o, o.bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": "true"}))
	for _, name := range []string{documentAction, documentAction + ".requestApproval", documentAction + ".cancelApproval", updateEntry} {
		harness.Must(o, o.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": name, "Enabled": "true"}))
	}
	o.startBrowser()
	tab, client := o.open(customer("10000")), o.Client("Clerk")
	client.CallUntil(recordInfo, nil, "data.no", "10000")
	for _, job := range []struct {
		name string
		run  func(backOffice)
	}{
		{"part of a released order is received", receivePart},
		{"a request goes to its approver and is withdrawn", sendForApproval},
		{"a disputed invoice is held, with a date and a comment", holdInvoice},
	} {
		t.Run(job.name, func(t *testing.T) {
			job.run(backOffice{&office{T: t, Desktop: o.Desktop, bc: o.bc, browser: o.browser}, tab.For(t), client})
		})
	}
}

// A trial is one write that is declined, then overtaken by a change, then approved, and then sent again.
type trial struct {
	name, tool string
	arguments  harness.Args
	shown      []string
	overtake   func() error
	untouched  func()
}

func (b backOffice) run(write trial) harness.Result {
	b.Helper()
	attempt := func(id string) harness.Args {
		arguments := maps.Clone(write.arguments)
		arguments["requestId"] = write.name + " " + id
		return arguments
	}
	declined := b.client.Start(write.tool, attempt("declined"))
	b.wantIn(b.tab.Dialog(), write.shown...)
	b.tab.Screenshot(write.name)
	b.tab.Answer("no")
	declined.Wait().WantRefusal("DECLINED")
	write.untouched()

	overtaken := b.client.Start(write.tool, attempt("overtaken"))
	b.tab.Dialog()
	harness.Must(b, write.overtake())
	b.tab.Answer("yes")
	overtaken.Wait().WantRefusal("RECORD_CHANGED")
	b.tab.Answer("ok")
	write.untouched()

	b.backTo("Customer Card")
	approved := b.client.Start(write.tool, attempt("approved"))
	b.tab.Answer("yes")
	result := approved.Wait()
	result.Want("ok", "true")
	b.client.Call(write.tool, attempt("approved")).Want("data", result.Text("data"))
	return result
}

func (b backOffice) wantStored(table, view string, want sandbox.Fields) {
	b.Helper()
	b.wantRows(table, view, 1)
	stored := b.rows(table, view)[0]
	for field, value := range want {
		if stored[field] != value {
			b.Errorf("%s %s: %s is %q, want %q", table, view, field, stored[field], value)
		}
	}
}

// PO-1002 is for 40 chairs, of which 15 have arrived.
func receivePart(b backOffice) {
	const (
		chairs   = `where("Document No."=const(PO-1002),"Line No."=const(20000))`
		receipts = `where("Order No."=const(PO-1002))`
	)
	today := b.rows("Purchase Header", `where("Document Type"=const(Quote))`)[0]["Posting Date"]
	order := b.client.Call("bc_get_document", harness.Args{"documentKind": "purchaseOrder", "no": "PO-1002"})
	order.Want("data.status", "Released")
	result := b.run(trial{
		name: "receive-part", tool: documentAction,
		arguments: harness.Args{
			"record": order.Text("context.record"), "action": "post", "mode": "receive", "postingDate": today,
			"vendorShipmentNo": "DN-4471", "lines": []harness.Args{{"lineNo": 20000, "toReceive": 10}},
		},
		shown: []string{"not the record on your screen", "Post and receive", "Receive: 10 PCS of 1100 RED", "→ DN-4471", "Posting Date: "},
		overtake: func() error {
			return b.bc.Modify("Purchase Line", chairs, sandbox.Fields{"Description": "Chair, dark red"})
		},
		untouched: func() { b.wantRows("Purch. Rcpt. Header", receipts, 1) },
	})
	b.wantRows("Purch. Rcpt. Header", receipts, 2)
	b.wantStored("Purchase Line", chairs, sandbox.Fields{"Quantity Received": "25", "Outstanding Quantity": "15", "Quantity Invoiced": "0"})
	b.wantStored("Purchase Header", `where("No."=const(PO-1002))`, sandbox.Fields{"Status": "Released", "Vendor Shipment No.": "DN-4471"})
	b.wantStored("Item Ledger Entry", `where("Document No."=const(`+result.Text("data.posted.0.no")+`))`, sandbox.Fields{"Quantity": "10", "Posting Date": today})
}

func sendForApproval(b backOffice) {
	const blanket = `where("Document Type"=const(Blanket Order))`
	no := b.rows("Purchase Header", blanket)[0]["No."]
	waiting := `where("Document No."=const(` + no + `),Status=const(Open))`
	record := b.client.Call("bc_get_document", harness.Args{"documentKind": "purchaseBlanketOrder", "no": no}).Text("context.record")
	b.run(trial{
		name: "request-approval", tool: documentAction,
		arguments: harness.Args{"record": record, "action": "requestApproval"},
		shown:     []string{"Send for approval", "Status: Open → Pending Approval", "Approver: GERMAN"},
		overtake: func() error {
			return b.bc.Modify("Purchase Line", blanket, sandbox.Fields{"Description": "Other goods"})
		},
		untouched: func() { b.wantRows("Approval Entry", `where("Document No."=const(`+no+`))`, 0) },
	}).Want("data.approvers.#.user", `["GERMAN"]`)
	b.wantStored("Approval Entry", waiting, sandbox.Fields{"Sender ID": "ADMIN", "Approver ID": "GERMAN"})
	b.wantStored("Purchase Header", blanket, sandbox.Fields{"Status": "Pending Approval"})

	b.run(trial{
		name: "cancel-approval", tool: documentAction,
		arguments: harness.Args{"record": record, "action": "cancelApproval"},
		shown:     []string{"Withdraw the request from GERMAN", "Status: Pending Approval → Open"},
		overtake:  func() error { return b.bc.Modify("Approval Entry", waiting, sandbox.Fields{"Approver ID": "SALES"}) },
		untouched: func() { b.wantRows("Approval Entry", waiting, 1) },
	})
	b.wantRows("Approval Entry", waiting, 0)
	b.wantStored("Purchase Header", blanket, sandbox.Fields{"Status": "Open"})
}

func holdInvoice(b backOffice) {
	const (
		friday   = "2099-01-02"
		comments = `where("Table Name"=const(Customer),"No."=const(10000))`
	)
	stored := b.rows("Cust. Ledger Entry", `where("Customer No."=const(10000),Open=const(true),"Document Type"=const(Invoice),"On Hold"=const(''))`)[0]
	entry := `where("Entry No."=const(` + stored["Entry No."] + `))`
	listed := b.client.Call("bc_get_ledger_entries", nil)
	b.run(trial{
		name: "hold-entry", tool: updateEntry,
		arguments: harness.Args{
			"record": listed.Text(`data.entries.#(entryNo==` + stored["Entry No."] + `).record`),
			"onHold": true, "dueDate": friday, "comment": "Two desks were scratched. They will pay on Friday.",
		},
		shown:    []string{"Invoice " + stored["Document No."], alder, "On Hold: (blank) → X", "Due Date: ", "Two desks were scratched"},
		overtake: func() error { return b.bc.Modify("Cust. Ledger Entry", entry, sandbox.Fields{"Description": "Desks"}) },
		untouched: func() {
			b.wantStored("Cust. Ledger Entry", entry, sandbox.Fields{"On Hold": "", "Due Date": stored["Due Date"]})
			b.wantRows("Comment Line", comments, 0)
		},
	})
	b.wantStored("Cust. Ledger Entry", entry, sandbox.Fields{"On Hold": "X", "Due Date": friday, "Description": "Desks"})
	b.wantStored("Comment Line", comments, sandbox.Fields{"Comment": stored["Document No."] + ": Two desks were scratched. They will pay on Friday."})
	b.wantStored("Detailed Cust. Ledg. Entry", `where("Cust. Ledger Entry No."=const(`+stored["Entry No."]+`),"Entry Type"=const(Initial Entry))`, sandbox.Fields{"Initial Entry Due Date": friday})
}
