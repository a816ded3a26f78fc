package browser

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const (
	actionTool = "bc_run_document_action"
	fieldsTool = "bc_update_fields"
)

// startWrite starts a write on the record that the page shows.
func startWrite(agent *harness.Agent, tool string, args harness.Args) *harness.Call {
	args["record"] = agent.Call(keyTool, nil).Text("context.record")
	return agent.Start(tool, args)
}

// approveWrite says yes to a dialog that must hold a text, and returns the write's result.
func approveWrite(t *testing.T, tab *harness.Tab, call *harness.Call, picture, text string) harness.Result {
	t.Helper()
	if dialog := tab.Dialog(); !strings.Contains(dialog, text) {
		t.Fatalf("no %q in the dialog:\n%s", text, dialog)
	}
	tab.Screenshot(picture)
	tab.Answer("yes")
	result := call.Wait()
	result.Want("ok", "true")
	return result
}

// Customer 10000 owes 4,244, pays 230 from ten desks, and there are 34 of them at MAIN.
func TestJourneyFromCreditCheckToPostedInvoice(t *testing.T) {
	bc, tab, agent := openCustomerCard(t, sandbox.Options{})
	if tools := strings.Join(agent.Tools(), " "); strings.Contains(tools, "bc_create_sales_quote") {
		t.Fatalf("a fresh install offers %s", tools)
	}
	tab.Navigate(bc.Link(sandbox.Link{Page: 77104}))
	tab.WaitFor(`click(view().querySelector('[data-control="Allow Edits"]'))`)
	tab.Action("TurnOnAllTools")
	tab.Navigate(bc.Link(sandbox.Link{Page: sandbox.CustomerCard}))
	agent = tab.TopAgent()
	agent.WaitForTool("bc_create_sales_quote")

	agent.Call("bc_check_credit", harness.Args{"amount": 2760}).Want("data.exposure.amount", "7556")
	quote := startWrite(agent, "bc_create_sales_quote", harness.Args{"lines": []harness.Args{{"itemNo": "1000", "quantity": 10}}})
	agent.CallUntil("bc_get_document", nil, "data.no", approveWrite(t, tab, quote, "approve-quote", "2,760.00 GBP").Text("data.no"))

	makeOrder := startWrite(agent, actionTool, harness.Args{"action": "makeOrder"})
	order := approveWrite(t, tab, makeOrder, "approve-order", "10 PCS of 1000").Text("data.no")
	tab.WaitForPage(sandbox.SalesOrder)
	agent.CallUntil("bc_get_document", nil, "data.no", order)

	preview := agent.Call("bc_preview_posting", nil)
	preview.Want("data.partyEntries.0.amount.amount", "2760")
	preview.Want("data.itemEntries.0.quantity.quantity", "-10")
	post := startWrite(agent, actionTool, harness.Args{"action": "post"})
	posted := approveWrite(t, tab, post, "approve-posting", "Invoice of 2,760.00 GBP on the account of customer 10000 · Alder Works Ltd")
	posted.Want("data.glEntries", preview.Text("data.glEntries"))
	tab.WaitForPage(132)
	invoice := agent.CallUntil("bc_get_document", nil, "data.no", posted.Text("data.posted.1.no"))
	invoice.Want("data.remaining.amount", "2760")

	for range 3 {
		tab.ClosePage()
	}
	tab.WaitForPage(sandbox.CustomerCard)
	agent.CallUntil("bc_get_financial_info", nil, "data.balance.amount", "7004")
	stock := agent.Call("bc_check_item_availability", harness.Args{"itemNo": "1000", "locationCode": "MAIN"})
	stock.Want("data.inventory.quantity", "24")
	if exceptions := tab.Exceptions(); len(exceptions) > 0 {
		t.Errorf("the page threw %q", exceptions)
	}
}

// openEditableCustomer opens customer 10000 for an agent that may change its city, and returns that city.
func openEditableCustomer(t *testing.T) (*harness.Sandbox, *harness.Tab, *harness.Agent, string) {
	t.Helper()
	bc := harness.StartSandbox(t, sandbox.Options{})
	harness.Must(t, bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": "true"}))
	switchTool(t, bc, fieldsTool, true)
	if _, err := bc.Call("WMCP Configurations", "AllowField", "DEFAULT", 18, "City", true); err != nil {
		t.Fatal(err)
	}
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard})
	agent := tab.TopAgent()
	agent.WaitForTool(fieldsTool)
	return bc, tab, agent, tab.Field("City")
}

func moveCity(agent *harness.Agent, from, to string) *harness.Call {
	return startWrite(agent, fieldsTool, harness.Args{"changes": []harness.Args{{"field": "City", "expected": from, "value": to}}})
}

func storedCustomer(t *testing.T, bc *harness.Sandbox) sandbox.Fields {
	t.Helper()
	return tableRows(t, bc, "Customer", `where("No."=const(10000))`)[0]
}

func TestOpenPageShowsTheChangeAndStaysEditable(t *testing.T) {
	bc, tab, agent, city := openEditableCustomer(t)
	approveWrite(t, tab, moveCity(agent, city, "Truro"), "approve-field", "City: "+city+" → Truro")
	tab.WaitFor(`view().querySelector('[data-control="City"]').value === "Truro"`)
	tab.Edit("Address", "1 Quay Street")
	if customer := storedCustomer(t, bc); customer["City"] != "Truro" || customer["Address"] != "1 Quay Street" {
		t.Errorf("got %v", customer)
	}
}

func TestFieldThatThePersonHasJustChangedIsNotOverwritten(t *testing.T) {
	bc, tab, agent, city := openEditableCustomer(t)
	tab.Edit("City", "Ripon")
	moveCity(agent, city, "Truro").Wait().WantRefusal("RECORD_CHANGED")
	if got := storedCustomer(t, bc)["City"]; got != "Ripon" {
		t.Errorf("the city is %s", got)
	}
}

// The text is in the browser only, and a dialog would save it as far as it has come.
func TestNoDialogOpensOverTextThatThePersonIsTyping(t *testing.T) {
	bc, tab, agent, city := openEditableCustomer(t)
	tab.Eval(`((input) => {
		input.focus();
		input.select();
		client().execCommand("insertText", false, "1 Mill Lane");
	})(view().querySelector(args[0]))`, `[data-control="Address"]`)
	moveCity(agent, city, "Truro").Wait().WantRefusal("BUSY")

	tab.Eval(`client().activeElement.blur()`)
	call := moveCity(agent, city, "Truro")
	tab.Answer("yes")
	call.Wait().Want("ok", "true")
	if stored := storedCustomer(t, bc); stored["Address"] != "1 Mill Lane" || stored["City"] != "Truro" {
		t.Errorf("stored are %q and %q", stored["Address"], stored["City"])
	}
}
