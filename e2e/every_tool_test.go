package e2e

import (
	"reflect"
	"slices"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

// Both agents walk the demo from card to card. What the figures should be is held in e2e/tools.
func TestEveryReadAndKindAnswersOnBothPaths(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	desktop := harness.NewDesktop(t)
	client := desktop.Client("Every tool")
	tab := desktop.StartBrowser(harness.BrowserOptions{}, bc.URL).Open(t, bc.Link(sandbox.Link{Page: 22}))
	inBrowser := tab.TopAgent()

	// The rest of what a fresh install offers is called in other ways below.
	called := []string{"bc_open_record", "bc_set_last_accessed_by_webmcp", "bc_get_request"}
	both := func(tool string, args harness.Args) harness.Result {
		t.Helper()
		called = append(called, tool)
		here, there := inBrowser.Call(tool, args), client.Call(tool, args)
		if !here.OK() || !reflect.DeepEqual(here.Value(), there.Value()) {
			t.Fatalf("%s %v:\nin the browser %s\non the desktop %s", tool, args, here.Raw, there.Raw)
		}
		return here
	}
	open := func(agent *harness.Agent, recordType, no, page string) {
		t.Helper()
		if result := agent.Call("bc_open_record", harness.Args{"recordType": recordType, "no": no}); !result.OK() {
			t.Fatal(result.Raw)
		}
		for _, reader := range []*harness.Agent{inBrowser, client.Agent} {
			reader.CallUntil(keyTool, nil, "[context.page,data.primaryKey.0.value]", `["`+page+`","`+no+`"]`)
		}
	}
	readKinds := func(kinds ...string) {
		t.Helper()
		for _, kind := range kinds {
			no := both("bc_get_documents", harness.Args{"documentKind": kind}).Text("data.documents.0.no")
			if lines := both("bc_get_document", harness.Args{"documentKind": kind, "no": no}).Get("data.lines.#").Int(); lines == 0 {
				t.Errorf("%s %s has no lines", kind, no)
			}
		}
	}

	both("bc_get_current_list", nil)
	both("bc_find_records", harness.Args{"text": "alder"})
	offered := inBrowser.Tools()

	open(inBrowser, "customer", "10000", "Customer Card")
	for _, tool := range []string{keyTool, infoTool, "bc_get_financial_info", "bc_get_ledger_entries", "bc_get_aging", "bc_check_credit"} {
		both(tool, nil)
	}
	offered = append(offered, inBrowser.Tools()...)
	both("bc_get_price", harness.Args{"itemNo": "1000", "quantity": 10})
	if got := both("bc_get_ledger_entries", harness.Args{"count": "1", "fields": []string{"remaining.amount"}}).Get("data.entries").Raw; got != `[{"remaining":{"amount":"-300"}}]` {
		t.Errorf("the selected field of the latest entry is %s", got)
	}
	for _, agent := range []*harness.Agent{inBrowser, client.Agent} {
		if stamp := agent.Call("bc_set_last_accessed_by_webmcp", nil); stamp.Text("data.lastAccessedAt") == "" {
			t.Error(stamp.Raw)
		}
		wantRefusal(t, agent.Call("bc_get_request", harness.Args{"requestId": "never sent"}), "RECORD_NOT_FOUND")
	}

	open(client.Agent, "item", "1000", "Item Card")
	both("bc_check_item_availability", nil)
	both("bc_get_financial_info", nil)
	offered = append(offered, inBrowser.Tools()...)

	open(client.Agent, "customer", "10000", "Customer Card")
	readKinds("salesQuote", "salesOrder", "salesCreditMemo", "salesBlanketOrder",
		"postedSalesInvoice", "postedSalesCreditMemo", "postedSalesShipment", "postedSalesReturnReceipt")
	open(inBrowser, "customer", "40000", "Customer Card")
	readKinds("salesInvoice")
	open(inBrowser, "customer", "31000", "Customer Card")
	readKinds("salesReturnOrder")
	open(client.Agent, "vendor", "10000", "Vendor Card")
	readKinds("purchaseQuote", "purchaseOrder", "purchaseInvoice", "purchaseCreditMemo",
		"postedPurchaseInvoice", "postedPurchaseCreditMemo", "postedPurchaseReceipt", "postedPurchaseReturnShipment")
	open(inBrowser, "vendor", "20000", "Vendor Card")
	readKinds("purchaseBlanketOrder", "purchaseReturnOrder")

	for _, tool := range offered {
		if !slices.Contains(called, tool) {
			t.Errorf("%s was not called", tool)
		}
	}
}
