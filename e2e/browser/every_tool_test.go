package browser

import (
	"reflect"
	"slices"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

// A walk is two agents that follow one tab.
type walk struct {
	*testing.T
	inBrowser, onDesktop *harness.Agent
	called               []string
}

// both calls a tool on both paths, which must give the same success.
func (w *walk) both(tool string, args harness.Args) harness.Result {
	w.Helper()
	w.called = append(w.called, tool)
	here, there := w.inBrowser.Call(tool, args), w.onDesktop.Call(tool, args)
	if !here.OK() || !reflect.DeepEqual(here.Value(), there.Value()) {
		w.Fatalf("%s %v:\nin the browser %s\non the desktop %s", tool, args, here.Raw, there.Raw)
	}
	return here
}

// open has one agent open a card, and waits until both see it.
func (w *walk) open(agent *harness.Agent, recordType, no, page string) {
	w.Helper()
	agent.Call("bc_open_record", harness.Args{"recordType": recordType, "no": no}).Want("ok", "true")
	for _, reader := range []*harness.Agent{w.inBrowser, w.onDesktop} {
		reader.CallUntil(keyTool, nil, "[context.page,data.primaryKey.0.value]", `["`+page+`","`+no+`"]`)
	}
}

func (w *walk) readKinds(kinds ...string) {
	w.Helper()
	for _, kind := range kinds {
		no := w.both("bc_get_documents", harness.Args{"documentKind": kind}).Text("data.documents.0.no")
		if lines := w.both("bc_get_document", harness.Args{"documentKind": kind, "no": no}).Get("data.lines.#").Int(); lines == 0 {
			w.Errorf("%s %s has no lines", kind, no)
		}
	}
}

// Both agents walk the demo from card to card. What the figures should be is held in e2e/tools.
func TestEveryReadAndKindAnswersOnBothPaths(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	desktop := harness.NewDesktop(t)
	client := desktop.Client("Every tool")
	tab := desktop.StartBrowser(harness.BrowserOptions{}, bc.URL).Open(t, bc.Link(sandbox.Link{Page: sandbox.CustomerList}))
	inBrowser := tab.TopAgent()

	// The rest of what a fresh install offers is called in other ways below.
	w := &walk{t, inBrowser, client.Agent, []string{"bc_open_record", "bc_set_last_accessed_by_webmcp", "bc_get_request"}}
	w.both("bc_get_current_list", nil)
	w.both("bc_list_records", harness.Args{"recordType": "customer", "where": "overdue"})
	w.both("bc_find_records", harness.Args{"text": "alder"})
	w.both("bc_get_approvals", harness.Args{"scope": "mine"}).Want("data.requests.0.no", "SO-1004")
	offered := inBrowser.Tools()

	w.open(inBrowser, "customer", "10000", "Customer Card")
	for _, tool := range []string{keyTool, infoTool, "bc_get_financial_info", "bc_get_ledger_entries", "bc_get_aging", "bc_check_credit"} {
		w.both(tool, nil)
	}
	offered = append(offered, inBrowser.Tools()...)
	w.both("bc_get_price", harness.Args{"itemNo": "1000", "quantity": 10})
	if got := w.both("bc_get_ledger_entries", harness.Args{"count": "1", "fields": []string{"remaining.amount"}}).Get("data.entries").Raw; got != `[{"remaining":{"amount":"-300","currency":"GBP"}}]` {
		t.Errorf("the selected field of the latest entry is %s", got)
	}
	w.both("bc_check_credit", harness.Args{"amount": 99999, "currency": "", "fields": []string{"exposure"}}).Want("data.canSell", "false")
	w.both("bc_check_item_availability", harness.Args{"itemNo": "1100", "variantCode": "RED", "quantity": 30, "date": "", "fields": []string{"isAvailable"}}).
		Want("data.reliesOnLateSupply", "true")
	for _, agent := range []*harness.Agent{inBrowser, client.Agent} {
		if stamp := agent.Call("bc_set_last_accessed_by_webmcp", nil); stamp.Text("data.lastAccessedAt") == "" {
			t.Error(stamp.Raw)
		}
		agent.Call("bc_get_request", harness.Args{"requestId": "never sent"}).WantRefusal("RECORD_NOT_FOUND")
	}

	w.open(client.Agent, "item", "1000", "Item Card")
	w.both("bc_check_item_availability", nil)
	w.both("bc_get_financial_info", nil)
	offered = append(offered, inBrowser.Tools()...)

	w.open(client.Agent, "customer", "10000", "Customer Card")
	w.readKinds("salesQuote", "salesOrder", "salesCreditMemo", "salesBlanketOrder",
		"postedSalesInvoice", "postedSalesCreditMemo", "postedSalesShipment", "postedSalesReturnReceipt")
	w.open(inBrowser, "customer", "40000", "Customer Card")
	w.readKinds("salesInvoice")
	w.open(inBrowser, "customer", "31000", "Customer Card")
	w.readKinds("salesReturnOrder")
	w.open(client.Agent, "vendor", "10000", "Vendor Card")
	w.readKinds("purchaseQuote", "purchaseOrder", "purchaseInvoice", "purchaseCreditMemo",
		"postedPurchaseInvoice", "postedPurchaseCreditMemo", "postedPurchaseReceipt", "postedPurchaseReturnShipment")
	w.open(inBrowser, "vendor", "20000", "Vendor Card")
	w.readKinds("purchaseBlanketOrder", "purchaseReturnOrder")

	for _, tool := range offered {
		if !slices.Contains(w.called, tool) {
			t.Errorf("%s was not called", tool)
		}
	}
}
