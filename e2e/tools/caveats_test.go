package tools

import (
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// Customer 31000 is billed to 30000, and vendor 31000 is paid through 30000, so their own sums say little.
func TestASelectedFigureKeepsItsCaveats(t *testing.T) {
	const financial, availability = "bc_get_financial_info", "bc_check_item_availability"
	c := startCompany(t)
	for _, test := range []struct {
		user                     string
		page                     int
		no, tool, figure, caveat string
	}{
		{sandbox.FullUser, sandbox.CustomerCard, "31000", financial, "balance", "billToCustomerNo"},
		{sandbox.FullUser, sandbox.CustomerCard, "31000", financial, "overdue", "billToCustomerNo"},
		{sandbox.FullUser, sandbox.CustomerCard, "31000", financial, "outstandingOrders", "billToCustomerNo"},
		{sandbox.FullUser, sandbox.CustomerCard, "31000", financial, "creditLimit", "unlimitedCredit"},
		{sandbox.FullUser, sandbox.VendorCard, "31000", financial, "balanceDue", "payToVendorNo"},
		{sandbox.FullUser, sandbox.CustomerCard, "61000", "bc_check_credit", "withinLimit", "cannotSellBecause"},
		{sandbox.FullUser, sandbox.ItemCard, "1100", availability, "availableToPromise", "lateReceipts"},
		{sandbox.FullUser, sandbox.ItemCard, "1100", availability, "scheduledReceipts", "lateReceipts"},
		{sandbox.LimitedUser, sandbox.ItemCard, "1000", availability, "onSalesOrders", "rule"},
	} {
		result, _ := c.open(test.user, test.page, test.no).callThroughBridge(test.tool, `{"fields":["`+test.figure+`"]}`)
		if data := result.Get("data"); !data.Get(test.figure).Exists() || !data.Get(test.caveat).Exists() || data.Get("description").Exists() {
			t.Errorf("%s of %s should come with %s and little else: %s", test.figure, test.no, test.caveat, result.Raw)
		}
	}
}
