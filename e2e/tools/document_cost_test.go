package tools

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// A scan of posted documents gives up after so many. docs/limits.md says where one is needed.
const scanBudget = 10_000

// addDocuments adds documents numbered from..to-1. Of those from the thousandth on, half belong to others and are the
// newest, and half belong to the subject and are the oldest: a scan or a sort would have to read one lot or the other.
func (k kind) addDocuments(c *company, from, to int) {
	_, first, second := k.side()
	var headers, lines []sandbox.Fields
	for i := from; i < to; i++ {
		no, party, item := fmt.Sprintf("X%06d", i), "10000", "1000"
		switch {
		case i >= 1000 && i%2 == 0:
			no, party, item = fmt.Sprintf("Y%06d", i), "20000", "1200"
		case i >= 1000:
			no = fmt.Sprintf("A%06d", i)
		}
		header := sandbox.Fields{"No.": no, first: party, second: party}
		line := sandbox.Fields{"Document No.": no, "Line No.": "10000", "Type": "Item", "No.": item, first: party, "Variant Code": fmt.Sprint(i % 3)}
		if k.documentType != "" {
			header["Document Type"], line["Document Type"] = k.documentType, k.documentType
		}
		headers, lines = append(headers, header), append(lines, line)
	}
	must(c.t, c.Insert(k.header, headers...))
	must(c.t, c.Insert(k.line, lines...))
}

func kindNamed(name string) kind {
	return kinds[slices.IndexFunc(kinds, func(k kind) bool { return k.name == name })]
}

type listCost struct{ statements, rows int }

func (c *company) listDocuments(a *agent, arguments args) (envelope, listCost) {
	c.t.Helper()
	before := c.Stats()
	page := a.data("bc_get_documents", arguments)
	after := c.Stats()
	return page, listCost{after.Statements - before.Statements, after.RowsRead - before.RowsRead}
}

func TestDocumentsFoundByKeyCostNoMoreInALongerHistory(t *testing.T) {
	keyedByItem := []string{"postedSalesInvoice", "postedPurchaseInvoice"}
	for _, k := range kinds {
		if k.documentType != "" && k.documentType != "Order" {
			continue // the same tables and keys as orders
		}
		c := startCompany(t)
		l, _, _ := k.side()
		party, item := c.open(sandbox.FullUser, l.page, "10000"), c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
		measure := func() map[string]listCost {
			costs := map[string]listCost{}
			for by, a := range map[string]*agent{"party": party, "item": item} {
				page, cost := c.listDocuments(a, args{"documentKind": k.name})
				page.want("documents.0.no", "X000999").want("documents.9.no", "X000990").want("incomplete", "")
				costs[by] = cost
			}
			_, costs["company"] = c.listDocuments(party, args{"documentKind": k.name, "scope": "company"})
			return costs
		}
		k.addDocuments(c, 0, 1000)
		short := measure()
		// One kind at the full size shows the scale; growth shows as well at a smaller one.
		size := 3000
		if k.name == "postedSalesInvoice" {
			size = 100_000
		}
		k.addDocuments(c, 1000, size)
		long := measure()
		t.Logf("%s, statements and rows: %v at 1,000 and %v at %d", k.name, short, long, size)
		if !slices.Contains(keyedByItem, k.name) {
			delete(long, "item")
		}
		for by, cost := range long {
			if cost.statements > short[by].statements || cost.rows > short[by].rows {
				t.Errorf("%s by %s: %+v, then %+v", k.name, by, short[by], cost)
			}
		}
	}
}

func TestQuestionsAboutOpenOrdersTakeNoMoreStatementsInALargerCompany(t *testing.T) {
	for name, dueField := range map[string]string{"salesOrder": "Shipment Date", "purchaseOrder": "Expected Receipt Date"} {
		c, k := startCompany(t), kindNamed(name)
		l, _, _ := k.side()
		a := c.open(sandbox.FullUser, l.page, "10000")
		k.addDocuments(c, 0, 1000)
		must(t, c.Modify(k.line, `where("Document No."=filter(X0000*))`, sandbox.Fields{dueField: c.day(-1), "Outstanding Quantity": "1"}))
		must(t, c.Modify(k.header, `where("No."=filter(X0000*))`, sandbox.Fields{"Status": "Pending Prepayment", "Your Reference": "po 7"}))
		measure := func() (statements []int) {
			for _, owner := range []args{{"scope": "company"}, {}, {"recordType": "item", "no": "1000"}} {
				for _, arguments := range []args{{"lateOnly": true}, {"status": "Pending Prepayment"}, {"externalDocumentNo": "PO 7"}} {
					maps.Copy(arguments, owner)
					arguments["documentKind"] = name
					page, cost := c.listDocuments(a, arguments)
					page.want("documents.0.no", "X000099").want("documents.#", "10").want("incomplete", "")
					statements = append(statements, cost.statements)
				}
			}
			return statements
		}
		few := measure()
		k.addDocuments(c, 1000, 10_000)
		many := measure()
		t.Logf("%s: %v statements among 1,000 and %v among 10,000", name, few, many)
		for i := range many {
			if many[i] > few[i] {
				t.Errorf("%s: question %d took %d statements, then %d", name, i, few[i], many[i])
			}
		}
	}
}

func TestScanStopsAtItsBudgetAndGoesOnWithItsCursor(t *testing.T) {
	c, k := startCompany(t), kindNamed("postedSalesReturnReceipt")
	k.addDocuments(c, 0, 1000+5*scanBudget)
	a := c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
	arguments := args{"documentKind": k.name}
	for range 2 {
		page, cost := c.listDocuments(a, arguments)
		page.want("documents.#", "0").want("hasMore", "true").wantGap("incomplete", "documents", "nextCursor")
		if cost.rows > 2*scanBudget+100 || strings.Contains(page.Raw, "Y0") {
			t.Errorf("read %d rows for %s", cost.rows, page.Raw)
		}
		arguments["cursor"] = page.Get("nextCursor").Str
	}
	a.data("bc_get_documents", arguments).want("documents.0.no", "X000999").want("incomplete", "")

	must(t, c.Delete(k.header, `where("No."=filter(Y*))`))
	a.call("bc_get_documents", arguments).wantError("INVALID_ARGUMENTS")
}

func TestOldInvoiceIsFoundByTheirNumberBeyondTheScan(t *testing.T) {
	for name, field := range map[string]string{"postedSalesInvoice": "External Document No.", "postedPurchaseInvoice": "Vendor Invoice No."} {
		c, k := startCompany(t), kindNamed(name)
		l, _, _ := k.side()
		k.addDocuments(c, 0, 1000+4*scanBudget)
		c.set(k.header, numbered("X000001"), field, "PO 7")
		c.insert(l.entries, sandbox.Fields{"Entry No.": "999999", "Document No.": "X000001", "External Document No.": "PO 7"})
		c.set(k.header, numbered("X000002"), "Your Reference", "po 7")
		c.set(k.header, numbered("Y040000"), "Your Reference", "po 7")
		a := c.open(sandbox.FullUser, l.page, "10000")

		page, cost := c.listDocuments(a, args{"documentKind": name, "scope": "company", "externalDocumentNo": "PO 7"})
		page.want("documents.#.no", `["Y040000","X000001"]`).want("hasMore", "false").wantGap("incomplete", "documents", "Name the customer or vendor")
		if cost.rows > 2*scanBudget+100 {
			t.Errorf("%s: read %d rows", name, cost.rows)
		}
		a.data("bc_get_documents", args{"documentKind": name, "externalDocumentNo": "PO 7"}).
			want("documents.#.no", `["X000002","X000001"]`).want("incomplete", "")
	}
}

func TestItemWithManyVariantsIsScannedInstead(t *testing.T) {
	c, k := startCompany(t), kindNamed("postedPurchaseInvoice")
	k.addDocuments(c, 0, 500)
	for i := range 500 {
		c.set(k.line, linesOf(fmt.Sprintf("X%06d", i)), "Variant Code", fmt.Sprint("V", i))
	}
	page, cost := c.listDocuments(c.open(sandbox.FullUser, sandbox.ItemCard, "1000"), args{"documentKind": k.name})
	page.want("documents.0.no", "X000499").want("documents.9.no", "X000490")
	if cost.statements >= 500 {
		t.Errorf("took %d statements", cost.statements)
	}
}

func TestSearchThroughHiddenDocumentsStopsWithoutNamingThem(t *testing.T) {
	c, k := startCompany(t), kindNamed("postedSalesInvoice")
	k.addDocuments(c, 0, 1000)
	c.insert("User Setup", sandbox.Fields{"User ID": sandbox.LimitedUser, "Sales Resp. Ctr. Filter": "HARBOUR"})
	c.set(k.header, `where("No."=filter(X000001|X000799|X000800))`, "Responsibility Center", "HARBOUR")
	a := c.open(sandbox.LimitedUser, sandbox.ItemCard, "1000")
	page := a.data("bc_get_documents", args{"documentKind": k.name})
	page.want("documents.#.no", `["X000800","X000799"]`).want("hasMore", "true").wantGap("incomplete", "documents", "nextCursor")
	if cursor := page.Get("nextCursor").Str; strings.Contains(cursor, "X000") {
		t.Errorf("the cursor %s names a hidden document", cursor)
	}
	if got := a.listed(k.name); got != "X000800 X000799 X000001" {
		t.Errorf("got %q", got)
	}
}
