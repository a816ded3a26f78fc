package desktop

// Which page answers, as the person and agents move about.

import (
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const openRecord = "bc_open_record"

func TestAClientReadsWhatItHasJustOpened(t *testing.T) {
	for _, background := range []bool{false, true} {
		o := newOffice(t, sandbox.Options{})
		// Only a confined agent's tools differ between these pages.
		harness.Must(t, o.bc.Modify("WMCP Configuration", "", sandbox.Fields{"Confine to Open Record": "true"}))
		o.startBrowser()
		tab := o.open(customer("10000"))
		client := o.Client("Quick")
		client.WaitForTool(openRecord)
		if background {
			tab.OpenInFront("about:blank")
		}
		for range 3 {
			for _, opened := range [][3]string{{"item", "1000", "bc_check_item_availability"}, {"customer", "20000", "bc_check_credit"}} {
				client.Call(openRecord, harness.Args{"recordType": opened[0], "no": opened[1]}).Want("ok", "true")
				if tools := client.Tools(); !slices.Contains(tools, opened[2]) {
					t.Errorf("after opening %v the tools are %v", opened, tools)
				}
				client.Call(recordInfo, nil).Want("data.no", opened[1])
			}
		}
		o.browser.Close()
	}
}

func TestNoOtherTabAnswersForTheRecordInFront(t *testing.T) {
	o := newOffice(t, sandbox.Options{Companies: []string{sandbox.DemoCompany, "Other Ltd"}})
	o.startBrowser()
	behind := o.open(customer("20000"))
	behind.Panel("Customer 20000")
	front := behind.OpenInFront(o.bc.Link(customer("10000")))
	client := o.Client("Careful")
	o.list(client, "data.pages.#.context.recordName", alderThenCafe)
	find := harness.Args{"text": "Oak"}

	front.ToggleFactBoxes()
	o.list(client, "data.tabs.#", "1")
	refused := client.Call(recordInfo, nil)
	refused.WantRefusal("AMBIGUOUS_PAGE")
	if message := refused.Text("error.message"); !strings.Contains(message, "10000") || !strings.Contains(message, cafe) {
		t.Errorf("the message does not name both: %s", message)
	}
	client.Call("bc_find_records", find).Want("ok", "true")
	client.Call("bc_call_tool", onPage(refused.Text("error.pages.0.page"), recordInfo, nil)).Want("data.no", "20000")

	front.OpenInFront(o.bc.Link(sandbox.Link{Page: sandbox.CustomerCard, Company: "Other Ltd"}))
	client.CallUntil(recordInfo, nil, "context.company", "Other Ltd")
	front.Activate()
	client.CallUntil("bc_find_records", find, "error.code", "AMBIGUOUS_PAGE")

	behind.Activate()
	client.CallUntil(recordInfo, nil, "data.no", "20000")
}

func TestNoOtherTabAnswersForAStackWhoseTopHasNoFactBox(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	stack := o.open(sandbox.Link{Page: sandbox.CustomerList})
	stack.Panel("Customer List")
	stack.OpenRow("10000")
	stack.Panel("Customer Card")
	stack.ToggleFactBoxes()
	stack.OpenInFront(o.bc.Link(customer("20000")))
	client := o.Client("Careful")
	client.CallUntil(recordInfo, nil, "data.no", "20000")

	stack.Activate()
	client.CallUntil(recordInfo, nil, "error.code", "PAGE_COVERED")
}

func TestAQuickPauseLeavesTheTopPageInCharge(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	tab := o.open(sandbox.Link{Page: sandbox.CustomerList})
	tab.Panel("Customer List")
	tab.OpenRow("20000")
	client := o.Client("Patient")
	o.list(client, "data.pages.#.status", `["ready","covered"]`)

	tab.Eval(`panel().querySelector("#pause").click()`) // with no pointer event, as within a second of the last
	o.list(client, "data.pages.#.context.record", `[]`)
	tab.Eval(`panel().querySelector("#pause").click()`)
	o.list(client, "data.pages.#.context.record|#", "2").Want("data.pages.#.status", `["ready","covered"]`)
	client.Call(recordInfo, nil).Want("data.no", "20000")
}

func TestClientsHearOfNoRecordOnAnEmptiedList(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	tab := o.open(sandbox.Link{Page: sandbox.CustomerList})
	client := o.Client("Listener")
	o.list(client, "data.pages.0.context.recordName", alder)
	tab.Filter("No.", "NOTHING")
	o.list(client, "data.pages.0.context.[page,record,recordName]", `["Customer List"]`)
}

func TestClientsHearOfNoRecordOnceAccessIsWithdrawn(t *testing.T) {
	for _, field := range []string{"Active", "Allow Desktop Clients"} {
		o := newOffice(t, sandbox.Options{})
		o.startBrowser()
		tab := o.open(customer("10000"))
		client := o.Client("Listener")
		o.list(client, "data.pages.0.context.recordName", alder)

		harness.Must(t, o.bc.Modify("WMCP Configuration", "", sandbox.Fields{field: "false"}))
		tab.Command("refresh")
		o.list(client, "data.pages", "[]")

		harness.Must(t, o.bc.Modify("WMCP Configuration", "", sandbox.Fields{field: "true"}))
		tab.OpenInFront("about:blank")
		tab.Activate()
		o.list(client, "data.pages.0.context.recordName", alder)
		o.browser.Close()
	}
}
