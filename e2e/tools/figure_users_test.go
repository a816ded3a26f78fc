package tools

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
)

func TestFiguresAreTheSameInGerman(t *testing.T) {
	c := startCompany(t)
	c.confine() // So that each page offers only the tools that are about its record.
	party := map[string]args{
		"bc_get_financial_info":      {},
		"bc_get_ledger_entries":      {"count": 3, "includeTotals": true, "fromDate": c.day(-100)},
		"bc_check_item_availability": {"itemNo": "1200", "quantity": "1000.5", "byLocation": true},
		"bc_get_price":               {"itemNo": "1000", "quantity": "1234.5"},
		"bc_get_aging":               {"asOf": c.day(-31), "periodDays": 360},
		"bc_check_credit":            {"amount": "1234.56", "currency": "EUR"},
	}
	compared := 0
	for page, numbers := range map[int][]string{
		sandbox.CustomerCard: {"10000", "20000"}, sandbox.VendorCard: {"10000", "20000"}, sandbox.ItemCard: {"1000"}, sandbox.SalesQuote: {"SQ-1001"},
	} {
		for _, no := range numbers {
			english, german := c.open(sandbox.FullUser, page, no), c.open(sandbox.GermanUser, page, no)
			for _, tool := range english.tools.Array() {
				name := tool.Get("name").Str
				if arguments, ok := party[name]; ok {
					german.data(name, arguments).want("@this", english.data(name, arguments).Raw)
					compared++
				}
			}
		}
	}
	if want := 2*6 + 2*5 + 4 + 3; compared != want {
		t.Errorf("compared %d results, want %d", compared, want)
	}
}

func TestFilteredUserGetsWholeFiguresWhereNothingIsHidden(t *testing.T) {
	c := startCompany(t)
	full, filtered := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000"), c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000")
	for tool, arguments := range map[string]args{
		"bc_get_financial_info": {}, "bc_get_aging": {}, "bc_check_credit": {},
		"bc_get_ledger_entries": {"includeTotals": true}, "bc_get_price": {"itemNo": "1000"},
	} {
		filtered.data(tool, arguments).want("@this", full.data(tool, arguments).Raw)
	}
}

func TestHiddenOrderRefusesTheCreditCheck(t *testing.T) {
	c := startCompany(t)
	// Customer 21000, whom this user may not see, has an order that is billed to 20000.
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "20000")
	a.call("bc_check_credit", args{}).wantError("PERMISSION_DENIED")

	visible := having(having(c.rows("Sales Line", ""), "Sell-to Customer No.", "20000"), "Document Type", "Order")
	a.data("bc_get_financial_info", args{}).
		wantAmount("outstandingOrders", sum(visible, "Outstanding Amount (LCY)")).
		wantGap("incomplete", "outstandingOrders", "Sales Line")
}

func TestHiddenBillToRefusesTheCreditCheck(t *testing.T) {
	c := startCompany(t)
	must(t, c.Restrict(sandbox.FilteredUser, "Customer", "No.", "31000"))
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "31000")
	a.call("bc_check_credit", args{}).wantError("PERMISSION_DENIED")
	a.call("bc_get_price", args{"itemNo": "1000"}).wantError("PERMISSION_DENIED")
}

func TestHiddenEntriesReachNoTotal(t *testing.T) {
	c := startCompany(t)
	// The detailed entries stay readable, so the card's own balance would still include the hidden invoice of 1,760.
	must(t, c.Restrict(sandbox.FilteredUser, "Cust. Ledger Entry", "Document No.", "<>INV-1002"))
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000")

	a.data("bc_get_financial_info", args{}).want("balance.amount", "2484").wantGap("incomplete", "balance", "Cust. Ledger Entry")
	a.data("bc_get_aging", args{}).want("balance.amount", "2484").wantGap("incomplete", "buckets", "Cust. Ledger Entry")
	a.data("bc_get_ledger_entries", args{"includeTotals": true, "count": 100}).
		want(`entries.#(documentNo=="INV-1002")`, "").
		want("totals.remaining.amount", "2484").
		wantGap("incomplete", "totals", "Cust. Ledger Entry")
	a.call("bc_check_credit", args{}).wantError("PERMISSION_DENIED")
}

func TestHiddenStockOrDemandRefusesAvailability(t *testing.T) {
	c := startCompany(t)
	must(t, c.Restrict(sandbox.FilteredUser, "Item Ledger Entry", "Location Code", "EAST"))
	a := c.open(sandbox.FilteredUser, sandbox.ItemCard, "1000")
	a.call("bc_check_item_availability", args{}).wantError("PERMISSION_DENIED")
	a.call("bc_check_item_availability", args{"locationCode": "EAST", "byLocation": true}).wantError("PERMISSION_DENIED")
	a.data("bc_check_item_availability", args{"locationCode": "EAST"}).want("availableToPromise.quantity", "10")
	a.data("bc_get_financial_info", args{}).want("inventory.quantity", "10").wantGap("incomplete", "inventory", "Item Ledger Entry")
	a.data("bc_get_ledger_entries", args{"includeTotals": true}).
		want("totals.quantity.quantity", "10").want(`entries.#(locationCode!="EAST")`, "")

	must(t, c.Restrict(sandbox.LimitedUser, "Sales Line", "Sell-to Customer No.", "40000"))
	must(t, c.Assign(sandbox.LimitedUser, "Demo Full", "WMCP User"))
	c.open(sandbox.LimitedUser, sandbox.ItemCard, "1000").
		call("bc_check_item_availability", args{"date": c.day(60)}).wantError("PERMISSION_DENIED")
}

func TestHiddenPriceRefusesThePrice(t *testing.T) {
	c := startCompany(t)
	must(t, c.Restrict(sandbox.FilteredUser, "Price List Line", "Source No.", "20000"))
	c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000").
		call("bc_get_price", args{"itemNo": "1000", "quantity": "50"}).wantError("PERMISSION_DENIED")
}

func TestLimitedUserIsToldWhatIsMissing(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.LimitedUser, sandbox.ItemCard, "1000")
	a.data("bc_get_financial_info", args{}).
		want("inventory.quantity", "52").want("onPurchaseOrders", "").wantGap("missing", "onPurchaseOrders", "Purchase Line")
	a.call("bc_get_price", args{"vendorNo": "10000"}).wantError("PERMISSION_DENIED")
	a.data("bc_get_price", args{"customerNo": "10000"}).want("unitPrice.amount", "250")
}

func TestLimitedUserLearnsWhatIsInStock(t *testing.T) {
	a := startCompany(t).open(sandbox.LimitedUser, sandbox.ItemCard, "1000")
	// MAIN has 34, of which 8 are reserved.
	for quantity, inStock := range map[string]string{"26": "true", "27": "false"} {
		got := a.data("bc_check_item_availability", args{"locationCode": "MAIN", "quantity": quantity, "byLocation": true}).
			want("inventoryLessOrders.quantity", "26").want("isInStock", inStock).want("isAvailable", "").
			want("locations.#.inventoryLessOrders.quantity", `["3","10","26","0"]`)
		got.wantGap("missing", "availableToPromise", "Purchase Line")
		got.wantGap("missing", "purchaseOrders", "Purchase Line")
	}
}

func TestHiddenLaterDemandCostsOnlyTheOutlook(t *testing.T) {
	c := startCompany(t)
	c.insert("Sales Line", sandbox.Fields{
		"Document Type": "Order", "Document No.": "LATER", "Type": "Item", "No.": "1000", "Location Code": "EAST",
		"Sell-to Customer No.": "30000", "Outstanding Qty. (Base)": "1", "Shipment Date": c.day(9),
	})
	c.open(sandbox.FilteredUser, sandbox.ItemCard, "1000").data("bc_check_item_availability", args{"quantity": "1", "locationCode": "EAST"}).
		want("isAvailable", "true").want("neededLater", "").wantGap("missing", "takesFromLaterDemand", "security filter")
}

func TestItemEntriesNameNoPartyThatTheUserMayNotSee(t *testing.T) {
	c := startCompany(t)
	entries := func(user string) []gjson.Result {
		return c.open(user, sandbox.ItemCard, "1000").data("bc_get_ledger_entries", args{"count": 100}).Get("entries").Array()
	}
	whole := entries(sandbox.FullUser)
	for user, hides := range map[string]func(sourceType, no string) bool{
		sandbox.FilteredUser: func(sourceType, no string) bool { return sourceType == "Customer" && no != "10000" && no != "20000" },
		sandbox.LimitedUser:  func(sourceType, _ string) bool { return sourceType == "Vendor" },
	} {
		hidden := 0
		for i, entry := range entries(user) {
			if !hides(whole[i].Get("sourceType").Str, whole[i].Get("sourceNo").Str) {
				envelope{entry, t}.want("@this", whole[i].Raw)
				continue
			}
			hidden++
			envelope{entry, t}.want("[sourceNo,documentNo,salesActual]", "[]").want("unavailable.0", "sourceNo").want("quantity", whole[i].Get("quantity").Raw)
		}
		if hidden == 0 {
			t.Errorf("no entry has a party that %s may not see", user)
		}
	}
}

func TestAHiddenSellToCustomerLeavesCanSellOpen(t *testing.T) {
	c := startCompany(t)
	must(t, c.Assign(sandbox.LimitedUser, "Demo Full", "WMCP User"))
	must(t, c.Restrict(sandbox.LimitedUser, "Customer", "No.", "20000"))
	c.open(sandbox.LimitedUser, sandbox.SalesOrder, "SO-1003").data("bc_check_credit", args{}).
		want("withinLimit", "true").want("canSell", "").wantGap("missing", "canSell", "sell-to")
}

func TestUnreadableTableCostsOnlyItsOwnFigures(t *testing.T) {
	for _, test := range []struct {
		page                        int
		no, tool, table, lost, kept string
	}{
		{sandbox.CustomerCard, "10000", "bc_get_financial_info", "Sales Line", "outstandingOrders", "balance"},
		{sandbox.CustomerCard, "10000", "bc_get_financial_info", "Cust. Ledger Entry", "balance", "outstandingOrders"},
		{sandbox.CustomerCard, "10000", "bc_get_financial_info", "Default Dimension", "dimensions", "overdue"},
		{sandbox.VendorCard, "10000", "bc_get_financial_info", "Detailed Vendor Ledg. Entry", "overdue", "outstandingOrders"},
		{sandbox.VendorCard, "10000", "bc_get_financial_info", "Purchase Line", "receivedNotInvoiced", "balance"},
		{sandbox.ItemCard, "1000", "bc_get_financial_info", "Value Entry", "inventoryValue", "inventory"},
		{sandbox.ItemCard, "1000", "bc_get_ledger_entries", "Value Entry", "costActual", "entries.0.quantity"},
		{sandbox.ItemCard, "1000", "bc_check_item_availability", "Stockkeeping Unit", "planningNote", "availableToPromise"},
		{sandbox.ItemCard, "1000", "bc_check_item_availability", "Purchase Header", "purchaseOrders", "laterReceipts"},
	} {
		c := startCompany(t)
		must(t, c.Assign(sandbox.LimitedUser, "Demo Full", "WMCP User"))
		a := c.open(sandbox.LimitedUser, test.page, test.no)
		whole := a.data(test.tool, args{})
		must(t, c.Revoke(sandbox.LimitedUser, test.table))
		rest := a.data(test.tool, args{}).want(test.kept, whole.Get(test.kept).Raw)
		rest.wantGap("missing", test.lost, test.table)
		if name := `"` + test.lost + `":`; !strings.Contains(whole.Raw, name) || strings.Contains(rest.Raw, name) {
			t.Errorf("only the first should have %s\n%s\n%s", test.lost, whole.Raw, rest.Raw)
		}
	}
}

func TestUnreadableLedgerRefusesItsTools(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000")
	must(t, c.Revoke(sandbox.LimitedUser, "Detailed Cust. Ledg. Entry"))
	for _, tool := range []string{"bc_get_ledger_entries", "bc_get_aging", "bc_check_credit"} {
		a.call(tool, args{}).wantError("PERMISSION_DENIED")
	}
}

// wantGap looks under "missing" or "incomplete" for a figure and the table that is the cause.
func (e envelope) wantGap(kind, figure, table string) {
	e.t.Helper()
	for _, gap := range e.Get(kind).Array() {
		if strings.Contains(gap.Get("figures").Str, figure) && strings.Contains(gap.Get("reason").Str, table) {
			return
		}
	}
	e.t.Errorf("%s is not %s because of %s in %s", figure, kind, table, e.Raw)
}
