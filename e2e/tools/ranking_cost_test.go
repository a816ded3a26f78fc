package tools

import (
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// costOfList returns what one page of five rows costs.
func (c *company) costOfList(question args) (statements, rows int) {
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	before := c.Stats()
	a.data(listRecords, with(question, args{"count": 5})).want("records.#", "5").want("incomplete", "")
	after := c.Stats()
	return after.Statements - before.Statements, after.RowsRead - before.RowsRead
}

func filledCompany(t *testing.T, customers, entries int) *company {
	c := startCompany(t)
	must(t, c.Delete("Customer", ""))
	_, err := c.Fill(sandbox.Ledger{Customers: customers, Entries: entries})
	must(t, err)
	// An invoice that is dated ahead is no reason to read its customer's history.
	c.insert(receivables.entries, sandbox.Fields{"Entry No.": "900000", "Customer No.": "C00001", "Posting Date": c.day(9), "Due Date": c.day(9), "Open": "true"})
	c.insert(receivables.details, sandbox.Fields{
		"Entry No.": "900000", receivables.entryNo: "900000", "Customer No.": "C00001", "Entry Type": "Initial Entry", "Posting Date": c.day(9), "Amount (LCY)": "5",
	})
	return c
}

func TestCustomersAddNoStatementsAndClosedEntriesNoRows(t *testing.T) {
	small, wide, long := filledCompany(t, 60, 10), filledCompany(t, 180, 10), filledCompany(t, 60, 40)
	for _, question := range []args{
		{},
		{"where": "overdue", "sortBy": "overdue"},
		{"sortBy": "balance"},
		{"where": "overLimit"},
		{"asOf": small.day(0)},
		{"asOf": small.day(-725)},
		{"sortBy": "sales", "fromDate": small.day(-365)},
	} {
		isAboutHistory := question["sortBy"] == "sales" || question["asOf"] == small.day(-725)
		question["recordType"] = "customer"
		statements, rows := small.costOfList(question)
		t.Logf("%v: %d statements, %d rows", question, statements, rows)
		if more, _ := wide.costOfList(question); more > statements {
			t.Errorf("%v takes %d statements, and %d with more customers", question, statements, more)
		}
		if _, more := long.costOfList(question); more > rows && !isAboutHistory {
			t.Errorf("%v reads %d rows, and %d with more closed entries", question, rows, more)
		}
	}
}

func TestItemsAndVendorsAddNoStatements(t *testing.T) {
	few, _ := startRandomCompany(t, 6, 30)
	many, _ := startRandomCompany(t, 6, 90)
	for _, question := range []args{
		{"recordType": "item", "where": "toReorder"},
		{"recordType": "item", "sortBy": "sales", "fromDate": few.day(-365)},
		{"recordType": "vendor", "where": "overdue"},
	} {
		statements, _ := few.costOfList(question)
		if more, _ := many.costOfList(question); more > statements {
			t.Errorf("%v takes %d statements, and %d with more records", question, statements, more)
		}
	}
}
