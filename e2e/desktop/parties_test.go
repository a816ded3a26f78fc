package desktop

// "Set up this new customer" and "Chase them, with the invoices attached", from a desktop client to the records.

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const (
	createRecord = "bc_create_record"
	draftEmail   = "bc_draft_email"
	emailEditor  = 13
)

// A backOffice may create customers and draft e-mails.
type backOffice struct {
	*office
	tab    *harness.Tab
	client *harness.Client
}

func (b backOffice) rows(table, view string) []sandbox.Fields {
	rows, err := b.bc.Rows(table, view)
	harness.Must(b, err)
	return rows
}

func (b backOffice) wantRows(table, view string, want int) {
	b.Helper()
	if rows := b.rows(table, view); len(rows) != want {
		b.Fatalf("%s %s has %d rows, want %d: %v", table, view, len(rows), want, rows)
	}
}

func (b backOffice) wantIn(text string, fragments ...string) {
	b.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) {
			b.Errorf("no %q in:\n%s", fragment, text)
		}
	}
}

// backTo waits until the page under an editor or a new card takes calls again.
func (b backOffice) backTo(page string) {
	b.Helper()
	b.client.CallUntil(recordInfo, namedCafe, "context.page", page)
}

func TestNewCustomersAndChasingEmails(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	harness.Must(o, o.bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": "true"}))
	for _, name := range []string{createRecord, createRecord + ".customer", draftEmail} {
		harness.Must(o, o.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": name, "Enabled": "true"}))
	}
	for _, field := range []string{"Address", "City", "Country/Region Code", "VAT Registration No.", "Phone No."} {
		_, err := o.bc.Call("WMCP Configurations", "AllowField", "DEFAULT", 18, field, true)
		harness.Must(o, err)
	}
	o.startBrowser()
	client := o.Client("Clerk")
	for _, job := range []struct {
		name string
		link sandbox.Link
		run  func(backOffice)
	}{
		{"a customer is set up once, after a yes", customer("10000"), setUpCustomer},
		{"the person sends or discards a chase", workspace, chase},
		{"no editor opens over typing", customer("20000"), chaseWhileTyping},
	} {
		t.Run(job.name, func(t *testing.T) {
			own := &office{T: t, Desktop: o.Desktop, bc: o.bc, browser: o.browser}
			b := backOffice{own, own.open(job.link), client}
			defer b.tab.Close()
			job.run(b)
		})
	}
}

func setUpCustomer(b backOffice) {
	const named = `where(Name=const(Alder Works Aarhus))`
	b.backTo("Customer Card")
	asked := harness.Args{"recordType": "customer", "name": "Alder Works Aarhus", "values": []harness.Args{
		{"field": "VAT Registration No.", "value": "dk12345678"}, {"field": "City", "value": "Århus"},
		{"field": "Address", "value": "Havnegade 4"}, {"field": "Country/Region Code", "value": "DK"},
	}}
	b.wantIn(b.client.Call(createRecord, asked).Text("error.hint"), "EXPORT (Customer abroad, in euros), HOME")
	asked["template"], asked["requestId"] = "EXPORT", "declined"

	declined := b.client.Start(createRecord, asked)
	b.wantIn(b.tab.Dialog(), "Create a customer", "duplicate of 10000 · Alder Works Ltd. It is alike in: Name.", "VAT Registration No.: DK12345678", "Currency Code: EUR")
	b.tab.Screenshot("create-customer")
	b.tab.Answer("no")
	declined.Wait().WantRefusal("DECLINED")

	asked["requestId"] = "overtaken"
	overtaken := b.client.Start(createRecord, asked)
	b.tab.Dialog()
	harness.Must(b, b.bc.Modify("Customer Templ.", "where(Code=const(EXPORT))", sandbox.Fields{"Credit Limit (LCY)": "2500"}))
	b.tab.Answer("yes")
	overtaken.Wait().WantRefusal("RECORD_CHANGED")
	b.tab.Answer("ok")
	b.wantRows("Customer", named, 0)

	b.backTo("Customer Card")
	asked["requestId"] = "approved"
	approved := b.client.Start(createRecord, asked)
	b.tab.Answer("yes")
	made := approved.Wait()
	made.Want("opens.[status,record]", `["ready","`+made.Text("data.record")+`"]`)
	b.client.Call(createRecord, asked).Want("data.no", made.Text("data.no"))
	b.wantRows("Customer", named, 1)
	stored := b.rows("Customer", named)[0]
	for field, want := range (sandbox.Fields{
		"No.": made.Text("data.no"), "Address": "Havnegade 4", "City": "Århus", "Country/Region Code": "DK", "VAT Registration No.": "DK12345678",
		"Customer Posting Group": "EXPORT", "Currency Code": "EUR", "Credit Limit (LCY)": "2500",
	}) {
		if stored[field] != want {
			b.Errorf("%s is %q, want %q", field, stored[field], want)
		}
	}
}

func (b backOffice) chaseOfAlder(requestID string) harness.Args {
	return harness.Args{
		"record":    b.client.Call(recordInfo, harness.Args{"recordType": "customer", "no": "10000"}).Text("context.record"),
		"requestId": requestID, "subject": "Overdue invoices", "body": "Dear Alder,\n\n<b>Two</b> invoices are overdue.", "statementFrom": "2000-01-01",
		"documents": []harness.Args{{"documentKind": "postedSalesInvoice", "no": "INV-1002"}, {"documentKind": "postedSalesInvoice", "no": "INV-1004"}},
	}
}

func chase(b backOffice) {
	b.backTo("WMCP AI Agent Workspace")
	discarded := b.client.Call(draftEmail, b.chaseOfAlder("discarded"))
	discarded.Want("[opens.status,data.sent,data.to]", `["editing",false,["accounts@alder.example"]]`)
	b.tab.WaitForPage(emailEditor)
	b.wantIn(b.tab.Field("BodyField"), "Dear Alder,\n\n<b>Two</b> invoices")
	b.wantIn(b.tab.Field("AttachmentNames"), "Invoice INV-1002.pdf, Invoice INV-1004.pdf, Statement 2000-01-01 to ")
	b.tab.Screenshot("email-editor")
	b.tab.Action("Discard")
	b.tab.Answer("yes")
	b.backTo("WMCP AI Agent Workspace")
	b.wantRows("Email Outbox", "", 0)
	b.wantRows("Sent Email", "", 0)

	// The address is the one that Business Central has by then, whatever the agent read earlier.
	asked := b.chaseOfAlder("sent")
	harness.Must(b, b.bc.Modify("Customer", `where("No."=const(10000))`, sandbox.Fields{"E-Mail": "ledger@alder.example"}))
	b.client.Call(draftEmail, asked).Want("opens.status", "editing")
	b.tab.WaitForPage(emailEditor)
	b.wantIn(b.tab.Field("ToField"), "ledger@alder.example")
	b.wantRows("Sent Email", "", 0)
	b.tab.Action("Send")
	b.backTo("WMCP AI Agent Workspace")
	b.client.Call(draftEmail, asked).Want("data.attachments.#", "3")
	b.wantRows("Email Outbox", "", 0)
	b.wantRows("Sent Email", "", 1)
	b.wantRows("Email Message Attachment", `where("Email Message Id"=const(`+b.rows("Sent Email", "")[0]["Message Id"]+`))`, 3)
	b.wantRows("Sales Invoice Header", `where("No. Printed"=filter(<>0))`, 0)
	b.wantRows("Customer", `where("Last Statement No."=filter(<>0))`, 0)
}

func chaseWhileTyping(b backOffice) {
	b.backTo("Customer Card")
	call, release := b.holdCall(b.tab, b.client, draftEmail, b.chaseOfAlder("typed over"))
	b.tab.Type("Name", "Half a na")
	release()
	saved := call.Wait()
	saved.Want("opens.status", "skipped")
	b.wantIn(saved.Text("data.note"), "Email Outbox")
	b.wantIn(b.tab.Pages()+b.tab.Field("Name"), "[21]Half a na")
	b.wantRows("Email Outbox", "", 1)
}
