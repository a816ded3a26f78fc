package desktop

// AI Agent Workspace, left open in a tab behind the one that the person works in.

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

var (
	workspace = sandbox.Link{Page: 77110}
	namedCafe = harness.Args{"recordType": "customer", "no": "20000"}
)

func TestTheWorkspaceAnswersNamedReadsAndNeverForThisRecord(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	behind := o.open(workspace)
	client := o.Client("Anywhere")
	client.Call(recordInfo, nil).WantRefusal("NO_CURRENT_RECORD")
	if shown := behind.Panel("Leave this page open"); !strings.Contains(shown, sandbox.DemoCompany) || strings.Contains(shown, "No record") {
		t.Errorf("the panel says %q", shown)
	}
	behind.Screenshot("workspace")

	front := behind.OpenInFront(o.bc.Link(customer("10000")))
	client.CallUntil(recordInfo, nil, "data.no", "10000")
	behind.Activate()
	client.Call(recordInfo, nil).Want("data.no", "10000")

	front.Activate()
	front.ToggleFactBoxes()
	o.list(client, "data.tabs.#", "1")
	client.Call(recordInfo, namedCafe).Want("context.[page,recordName]", `["WMCP AI Agent Workspace","`+cafe+`"]`)
	refused := client.Call(recordInfo, nil)
	if refused.WantRefusal("AMBIGUOUS_PAGE"); !strings.Contains(refused.Text("error.hint"), "these arguments: recordType and no.") {
		t.Errorf("the hint does not say what works: %s", refused.Raw)
	}
	o.doctorSays("Business Central answered", 0)

	front.ToggleFactBoxes()
	front.Panel("Alder Works Ltd")
	front.ClickInPanel("Pause all tools")
	client.CallUntil(recordInfo, namedCafe, "error.code", "BLOCKED_BY_POLICY")
}

func TestAWriteByTokenNeedsNoPageAndAsksOnce(t *testing.T) {
	d := newSalesDesk(t, sandbox.Options{})
	front := d.tab
	behind := front.OpenInFront(d.bc.Link(workspace))
	d.list(d.client, "data.pages.#", "2")
	front.Activate()
	d.record = d.client.Call(recordInfo, namedCafe).Text("context.record")

	// While the person is on a card with its FactBox, the dialog is there.
	declined := d.client.Start(createQuote, d.quote("requestId", "on the card"))
	if question := front.Dialog(); !strings.Contains(question, "not the record on your screen") || !strings.Contains(question, cafe) {
		t.Errorf("the dialog says %q", question)
	}
	d.client.Call(recordInfo, namedCafe).Want("context.page", "WMCP AI Agent Workspace")
	front.Answer("no")
	declined.Wait().WantRefusal("DECLINED")

	front.ToggleFactBoxes()
	d.list(d.client, "data.tabs.#", "1")
	quote := d.quote("requestId", "in the workspace")
	approved := d.client.Start(createQuote, quote)
	behind.Dialog()
	front.ToggleFactBoxes()
	d.client.CallUntil(recordInfo, nil, "data.no", "10000")
	retry := d.client.Call(createQuote, quote)
	if retry.WantRefusal("PENDING"); !strings.Contains(retry.Text("error.message"), "AI Agent Workspace") {
		t.Errorf("the retry does not say where the dialog is: %s", retry.Raw)
	}
	// Another process knows nothing of the first attempt, and asks the card.
	d.Client("Stranger").Call(createQuote, quote).WantRefusal("PENDING")

	behind.Answer("yes")
	result := approved.Wait()
	result.Want("context.recordName", cafe)
	d.wantNewQuotes(1)
	made, err := d.bc.Rows("Sales Header", `where("Document Type"=const(Quote),"No."=const(`+result.Text("data.no")+`))`)
	if err != nil || len(made) != 1 || made[0]["Sell-to Customer No."] != "20000" {
		t.Errorf("the new quote is %v (%v)", made, err)
	}
}
