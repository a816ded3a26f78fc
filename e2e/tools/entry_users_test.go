package tools

// Who may edit a ledger entry, and in which language.

import (
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const entryTool = "bc_update_ledger_entry"

// startWithOpenEntry returns a company in which agents may edit entries, and one open entry of a customer.
func startWithOpenEntry(t *testing.T, customer string) (c *company, entryNo, view string) {
	c = startEditable(t)
	c.insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": entryTool, "Enabled": "true"})
	entryNo = c.rows("Cust. Ledger Entry", `where("Customer No."=const(`+customer+`),Open=const(true),"On Hold"=const(''))`)[0]["Entry No."]
	return c, entryNo, `where("Entry No."=const(` + entryNo + `))`
}

func TestAHoldAndItsCommentAreRefusedTogetherForAMissingPermission(t *testing.T) {
	for table, letter := range map[string]string{"Cust. Ledger Entry": "M", "Comment Line": "I"} {
		t.Run(table, func(t *testing.T) {
			c, entryNo, _ := startWithOpenEntry(t, "10000")
			must(t, c.Revoke(sandbox.LimitedUser, table, letter))
			a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000")
			before := c.Snapshot()
			a.attempt(entryTool, "r", args{"entryNo": entryNo, "onHold": true, "comment": "Disputed"}).wantError("PERMISSION_DENIED")
			c.wantChanged(before)
		})
	}
}

func TestAnEntryBehindASecurityFilterIsNotFoundByItsToken(t *testing.T) {
	c, entryNo, _ := startWithOpenEntry(t, "30000")
	token := c.open(sandbox.FullUser, sandbox.CustomerCard, "30000").data("bc_get_ledger_entries", nil).Get(`entries.#(entryNo==` + entryNo + `).record`).Str
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000")
	a.attempt(entryTool, "r", args{"record": token, "onHold": true}).wantError("RECORD_NOT_FOUND")
}

func TestDatesAndFractionsAreWrittenAlikeInGerman(t *testing.T) {
	c, entryNo, view := startWithOpenEntry(t, "10000")
	a := c.open(sandbox.GermanUser, sandbox.CustomerCard, "10000")
	a.ask(entryTool, "date", args{"entryNo": entryNo, "dueDate": "2099-01-02"})
	a.approve("date").want("data.changes.0.after", "2099-01-02")
	c.wantField("Cust. Ledger Entry", view, "Due Date", "2099-01-02")

	a = c.open(sandbox.GermanUser, purchaseOrder, "PO-1001")
	dialog := a.ask(actionTool, "part", args{"action": "post", "mode": "receive", "lines": []args{{"lineNo": 10000, "toReceive": 2.5}}})
	wantTexts(t, dialog, "2,5 PCS")
	a.approve("part").want("ok", "true")
	c.wantField("Purchase Line", linesOf("PO-1001"), "Quantity Received", "2.5")
}

func TestPostedInvoiceStandsForItsEntry(t *testing.T) {
	for _, posted := range []struct {
		ledger
		kind, no string
	}{
		{receivables, "postedSalesInvoice", "INV-1002"}, {receivables, "postedSalesCreditMemo", "CRM-1001"},
		{payables, "postedPurchaseInvoice", "PINV-1001"}, {payables, "postedPurchaseCreditMemo", "PCRM-1001"},
	} {
		c := startCompany(t)
		c.turnEverythingOn()
		a, document := c.open(sandbox.FullUser, sandbox.ItemCard, "1000"), args{"documentKind": posted.kind, "no": posted.no}
		hold := args{"record": a.call("bc_get_document", document).Get("context.record").Str, "onHold": true, "holdCode": "ZZ"}
		a.attempt("bc_update_ledger_entry", "another", with(hold, args{"entryNo": 1})).wantError("INVALID_ARGUMENTS")
		a.write("bc_update_ledger_entry", "hold", hold).want("data.documentNo", posted.no)
		if held := having(c.rows(posted.entries, ""), "On Hold", "ZZ"); len(held) != 1 || held[0]["Document No."] != posted.no {
			t.Errorf("holding %s held %v", posted.no, held)
		}
	}
}
