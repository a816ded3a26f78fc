package tools

import (
	"fmt"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

func TestBalancesOfEveryParty(t *testing.T) {
	c := startCompany(t)
	for _, l := range []ledger{receivables, payables} {
		c.eachRecord(sandbox.FullUser, l.page, l.party, func(a *agent, party sandbox.Fields) {
			details := having(c.rows(l.details, ""), l.no, party["No."])
			info := a.data("bc_get_financial_info", args{}).
				want("no", party["No."]).
				want("balance.currency", "GBP").
				wantAmount("balance", l.owed(details)).
				wantAmount("balanceDue", l.owed(upTo(details, "Initial Entry Due Date", c.day(0)))).
				wantAmount("overdue", l.owed(upTo(details, "Initial Entry Due Date", c.day(-1))))
			if euros := sum(having(details, "Currency Code", "EUR"), "Amount"); !euros.IsZero() {
				info.wantAmount(`balanceByCurrency.#(currency=="EUR")`, euros.Mul(l.sign))
			}

			a.data("bc_get_ledger_entries", args{"count": 1, "includeTotals": true}).
				wantAmount("totals.remaining", l.owed(details)).
				want("totals.count", fmt.Sprint(len(having(c.rows(l.entries, ""), l.no, party["No."]))))
			a.data("bc_get_ledger_entries", args{"overdueOnly": true, "includeTotals": true}).
				want("totals.remaining", info.Get("overdue").Raw)
		})
	}
}

func TestTheDemosAwkwardBalances(t *testing.T) {
	c := startCompany(t)
	c.open(sandbox.FullUser, sandbox.CustomerCard, "10000").data("bc_get_financial_info", args{}).
		want("balance.amount", "4244").want("overdue.amount", "2036").want("balanceDue.amount", "2900").
		want("creditLimit.amount", "20000")
	c.open(sandbox.FullUser, sandbox.CustomerCard, "20000").data("bc_get_financial_info", args{}).
		want(`balanceByCurrency.#(currency=="EUR").amount`, "750").
		want(`balanceByCurrency.#(currency=="GBP").amount`, "200").
		want("unlimitedCredit", "true")
	c.open(sandbox.FullUser, sandbox.VendorCard, "10000").data("bc_get_financial_info", args{}).want("balance.amount", "7520")
}

func TestItemFiguresOfEveryItem(t *testing.T) {
	c := startCompany(t)
	c.eachRecord(sandbox.FullUser, sandbox.ItemCard, "Item", func(a *agent, item sandbox.Fields) {
		values := having(c.rows("Value Entry", ""), "Item No.", item["No."])
		sales := having(values, "Item Ledger Entry Type", "Sale")
		info := a.data("bc_get_financial_info", args{"fromDate": c.day(-1000)}).
			wantQuantity("onSalesOrders", sum(c.orderLines("Sales Line", "Order", item["No."]), "Outstanding Qty. (Base)")).
			wantQuantity("onPurchaseOrders", sum(c.orderLines("Purchase Line", "Order", item["No."]), "Outstanding Qty. (Base)")).
			wantQuantity("invoicedSales", sum(sales, "Invoiced Quantity").Neg()).
			wantAmount("salesExcludingVat", sum(sales, "Sales Amount (Actual)"))
		if item["Type"] == "Inventory" {
			info.wantQuantity("inventory", sum(having(c.rows("Item Ledger Entry", ""), "Item No.", item["No."]), "Quantity")).
				wantAmount("inventoryValue", sum(values, "Cost Amount (Actual)").Add(sum(values, "Cost Amount (Expected)")))
		}
	})
}

func TestFinancialInfoIsUnder2KB(t *testing.T) {
	c := startCompany(t)
	for page, table := range map[int]string{sandbox.CustomerCard: "Customer", sandbox.VendorCard: "Vendor", sandbox.ItemCard: "Item"} {
		c.eachRecord(sandbox.FullUser, page, table, func(a *agent, record sandbox.Fields) {
			if result := a.call("bc_get_financial_info", args{}).want("ok", "true"); len(result.Raw) >= 2000 {
				t.Errorf("%s %s takes %d bytes", table, record["No."], len(result.Raw))
			}
		})
	}
}

func TestAgingSumsToTheBalanceAtAnyDate(t *testing.T) {
	c := startCompany(t)
	for _, l := range []ledger{receivables, payables} {
		all := c.rows(l.details, "")
		c.eachRecord(sandbox.FullUser, l.page, l.party, func(a *agent, party sandbox.Fields) {
			for _, asOf := range []int{-500, -90, -71, -70, -41, -5, 0, 45} {
				details := upTo(having(all, l.no, party["No."]), "Posting Date", c.day(asOf))
				aging := a.data("bc_get_aging", args{"asOf": c.day(asOf)}).wantAmount("balance", l.owed(details))
				// Each bucket takes from what the newer ones leave, so together they are the balance.
				for i, oldest := range []int{0, 30, 60, 90, 5000} {
					older := upTo(details, "Initial Entry Due Date", c.day(asOf-oldest-1))
					aging.wantAmount(fmt.Sprintf("buckets.%d.balance", i), l.owed(details).Sub(l.owed(older)))
					details = older
				}
			}
		})
	}
}

func TestResidueOnAClosedEntryStaysInTheBalance(t *testing.T) {
	c := startCompany(t)
	closed := having(having(c.rows(receivables.entries, ""), "Customer No.", "10000"), "Open", "false")[0]
	must(t, c.Insert(receivables.details, sandbox.Fields{
		"Entry No.": "900000", receivables.entryNo: closed["Entry No."], "Customer No.": "10000",
		"Posting Date": c.day(-1), "Amount (LCY)": "0.01",
	}))
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000")
	a.data("bc_get_financial_info", args{}).want("balance.amount", "4244.01")
	a.data("bc_get_aging", args{}).want("balance.amount", "4244.01")
}

func TestExposureOfEveryCustomer(t *testing.T) {
	c := startCompany(t)
	c.eachRecord(sandbox.FullUser, sandbox.CustomerCard, "Customer", func(a *agent, customer sandbox.Fields) {
		billTo := customer["Bill-to Customer No."]
		if billTo == "" {
			billTo = customer["No."]
		}
		lines := having(c.rows("Sales Line", ""), "Bill-to Customer No.", billTo)
		orders := having(lines, "Document Type", "Order")
		exposure := receivables.owed(having(c.rows(receivables.details, ""), "Customer No.", billTo)).
			Add(sum(orders, "Outstanding Amount (LCY)")).
			Add(sum(orders, "Shipped Not Invoiced (LCY)")).
			Add(sum(having(lines, "Document Type", "Invoice"), "Outstanding Amount (LCY)")).
			Sub(sum(having(lines, "Document Type", "Return Order"), "Return Rcd. Not Invd. (LCY)"))
		a.data("bc_check_credit", args{}).want("billToCustomerNo", billTo).wantAmount("exposure", exposure)
	})
}

func TestCreditCheckTakesANumberForACustomers(t *testing.T) {
	a := startCompany(t).open(sandbox.FullUser, sandbox.VendorCard, "10000")
	a.data("bc_check_credit", args{"no": "20000"}).want("name", "Café Blåbær & Crème ApS")
	// A vendor has that number too.
	a.call("bc_get_aging", args{"no": "20000"}).wantError("INVALID_ARGUMENTS")
}

func TestCreditAtTheEdgeOfTheLimit(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "40000")
	a.data("bc_check_credit", args{"amount": "56", "currency": "GBP"}).want("withinLimit", "true")
	a.data("bc_check_credit", args{"amount": "56.01"}).want("withinLimit", "false")
	a.data("bc_check_credit", args{"amount": "65", "currency": "eur"}).want("proposedLocal.amount", "55.25").want("withinLimit", "true")
	a.call("bc_check_credit", args{"amount": "1", "currency": "CHF"}).wantError("BUSINESS_RULE")
	a.call("bc_check_credit", args{"currency": "EU"}).want("error.hint", "Choose from: GBP, CHF, EUR, USD.").wantError("INVALID_ARGUMENTS")

	c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1001").data("bc_check_credit", args{}).want("exposureAfter.amount", "7556")
}
