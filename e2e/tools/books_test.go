package tools

import (
	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox"
)

// The tests' own arithmetic on stored rows, which shares nothing with the extension or the stand-in's FlowFields.

// A ledger names the tables of customers or of vendors.
type ledger struct {
	page                        int
	party, entries, details, no string
	entryNo                     string // the detailed entry's field that names its ledger entry
	sign                        decimal.Decimal
}

var (
	receivables = ledger{
		sandbox.CustomerCard, "Customer", "Cust. Ledger Entry", "Detailed Cust. Ledg. Entry", "Customer No.",
		"Cust. Ledger Entry No.", decimal.NewFromInt(1),
	}
	payables = ledger{
		sandbox.VendorCard, "Vendor", "Vendor Ledger Entry", "Detailed Vendor Ledg. Entry", "Vendor No.",
		"Vendor Ledger Entry No.", decimal.NewFromInt(-1),
	}
)

func where(rows []sandbox.Fields, keep func(sandbox.Fields) bool) (kept []sandbox.Fields) {
	for _, row := range rows {
		if keep(row) {
			kept = append(kept, row)
		}
	}
	return kept
}

func having(rows []sandbox.Fields, field, text string) []sandbox.Fields {
	return where(rows, func(row sandbox.Fields) bool { return row[field] == text })
}

// upTo keeps the rows whose date field is on or before an ISO date.
func upTo(rows []sandbox.Fields, field, day string) []sandbox.Fields {
	return where(rows, func(row sandbox.Fields) bool { return row[field] <= day })
}

func sum(rows []sandbox.Fields, field string) (total decimal.Decimal) {
	for _, row := range rows {
		total = total.Add(decimal.RequireFromString(row[field]))
	}
	return total
}

// owed sums detailed entries in local currency, with the card's sign.
func (l ledger) owed(details []sandbox.Fields) decimal.Decimal {
	return sum(details, "Amount (LCY)").Mul(l.sign)
}

// eachRecord opens a card on every record of its table in turn.
func (c *company) eachRecord(user string, page int, table string, visit func(a *agent, record sandbox.Fields)) {
	c.t.Helper()
	a := c.open(user, page, "")
	for i, record := range c.rows(table, "") {
		if i > 0 {
			must(c.t, a.Next())
		}
		visit(a, record)
	}
}

func (e envelope) wantAmount(path string, amount decimal.Decimal) envelope {
	e.t.Helper()
	return e.want(path+".amount", amount.String())
}

func (e envelope) wantQuantity(path string, quantity decimal.Decimal) envelope {
	e.t.Helper()
	return e.want(path+".quantity", quantity.String())
}
