package tools

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const (
	recordTool = "bc_create_record"
	emailTool  = "bc_draft_email"
)

func startBackOffice(t *testing.T) *company {
	c := startEditable(t)
	for _, name := range []string{recordTool, recordTool + ".customer", recordTool + ".vendor", emailTool} {
		c.insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": name, "Enabled": "true"})
	}
	return c
}

// draft takes an e-mail through both steps, between which nobody is asked.
func (a *agent) draft(requestID string, arguments args) envelope {
	a.t.Helper()
	arguments["subject"], arguments["body"] = "Overdue", "Please pay."
	reply := a.begin(emailTool, requestID, arguments)
	if reply.Get("type").Str == "approved" {
		reply = a.request("execute", args{"requestId": requestID})
	}
	return a.envelopeOf(reply)
}

func withInvoice(no string) args {
	return args{"documents": []args{{"documentKind": "postedSalesInvoice", "no": no}}, "statementFrom": "2000-01-01"}
}

func TestADraftChangesOnlyTheMailTables(t *testing.T) {
	for _, user := range []string{sandbox.FullUser, sandbox.LimitedUser, sandbox.FilteredUser, sandbox.GermanUser} {
		t.Run(user, func(t *testing.T) {
			c := startBackOffice(t)
			a, before := c.open(user, sandbox.CustomerCard, "10000"), c.Snapshot()
			a.draft("chase", withInvoice("INV-1002")).want("data.attachments.#", "2")
			c.wantChanged(before, "Email Message", "Email Message Attachment", "Email Outbox", "Email Recipient", "Email Related Record", "Tenant Media")
		})
	}
}

func TestAnInvoiceWithHiddenLinesIsNotPrinted(t *testing.T) {
	c := startBackOffice(t)
	c.set("Customer", numbered("20000"), "E-Mail", "ap@cafe.example")
	billed := c.rows("Sales Invoice Header", `where("Bill-to Customer No."=const(20000))`)[0]["No."]
	c.set("Sales Invoice Line", linesOf(billed), "Sell-to Customer No.", "21000")
	a, before := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "20000"), c.Snapshot()
	a.draft("hidden lines", withInvoice(billed)).wantError("PERMISSION_DENIED")
	c.wantChanged(before)
}

func TestANewRecordNeedsTheUsersOwnPermission(t *testing.T) {
	c := startBackOffice(t)
	before := c.Snapshot()
	clerk := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000")
	clerk.call(recordTool, args{"recordType": "vendor", "name": "Larch"}).wantError("PERMISSION_DENIED")
	clerk.data(recordTool, args{"recordType": "customer", "name": "Larch", "template": "HOME", "dryRun": true})

	// The new number is outside this user's filter, and the customer of that name is hidden from them.
	refused := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000").
		call(recordTool, args{"recordType": "customer", "name": "Dunlin Outfitters", "template": "HOME"})
	if refused.wantError("PERMISSION_DENIED"); strings.Contains(refused.Raw, "40000") {
		t.Errorf("the error names a hidden customer: %s", refused.Raw)
	}
	c.wantChanged(before)
}

func TestANewRecordThatAWorkflowWatchesIsRefused(t *testing.T) {
	c := startBackOffice(t)
	c.allow(18, "Credit Limit (LCY)")
	c.insert("Workflow", sandbox.Fields{"Code": "W", "Category": "CUSTOMERCHANGED", "Enabled": "true"})
	refused := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000").call(recordTool, args{
		"recordType": "customer", "name": "Larch", "template": "HOME", "values": []args{{"field": "Credit Limit (LCY)", "value": "90000"}},
	})
	refused.wantError("BUSINESS_RULE")
	wantTexts(t, refused.Raw, "workflow")
}

func TestANewRecordsValuesAreTheSameInEveryLanguage(t *testing.T) {
	c := startBackOffice(t)
	c.allow(18, "Credit Limit (LCY)")
	a, before := c.open(sandbox.GermanUser, sandbox.CustomerCard, "10000"), c.Snapshot()
	a.request("call", args{"tool": recordTool, "arguments": args{
		"recordType": "customer", "name": "Larch", "template": "HOME", "requestId": "new", "values": []args{{"field": "Credit Limit (LCY)", "value": "1234.5"}},
	}})
	made := a.approve("new").want("data.values", `{"Name":"Larch","Credit Limit (LCY)":"1234.5"}`)
	wantTexts(t, made.Get("data.summary").Raw, "1.234,50")
	c.wantField("Customer", numbered(made.Get("data.no").Str), "Credit Limit (LCY)", "1234.5")
	c.wantChanged(before, "Customer", "No. Series Line")
}
