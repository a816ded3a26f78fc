package tools

import (
	"fmt"
	"slices"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// Business Central has no key that leads to these documents, so finding them reads other rows too. docs/limits.md names them.
var (
	noKeyByParty = []string{"postedSalesReturnReceipt"}
	keyByItem    = []string{"postedSalesInvoice", "purchaseOrder"}
)

// addDocuments adds documents numbered from..to-1. Those from the thousandth on belong to others and are the newest,
// and as many again belong to the subject and are the oldest: a scan or a sort would have to read one lot or the other.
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
		line := sandbox.Fields{"Document No.": no, "Line No.": "10000", "Type": "Item", "No.": item}
		if k.documentType != "" {
			header["Document Type"], line["Document Type"] = k.documentType, k.documentType
		}
		headers, lines = append(headers, header), append(lines, line)
	}
	must(c.t, c.Insert(k.header, headers...))
	must(c.t, c.Insert(k.line, lines...))
}

func TestRowsReadForDocumentsGrowOnlyWhereThereIsNoKey(t *testing.T) {
	for _, k := range kinds {
		if k.documentType != "" && k.documentType != "Order" {
			continue // the same tables and keys as orders
		}
		c := startCompany(t)
		l, _, _ := k.side()
		party, item := c.open(sandbox.FullUser, l.page, "10000"), c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
		measure := func(a *agent) int {
			before := c.Stats().RowsRead
			a.data("bc_get_documents", args{"documentKind": k.name}).want("documents.0.no", "X000999").want("documents.#", "10")
			return c.Stats().RowsRead - before
		}
		k.addDocuments(c, 0, 1000)
		partyShort, itemShort := measure(party), measure(item)
		// One kind at the full size shows the scale; growth shows as well at a smaller one.
		size := 3000
		if k.name == "postedSalesInvoice" {
			size = 100_000
		}
		k.addDocuments(c, 1000, size)
		partyLong, itemLong := measure(party), measure(item)
		t.Logf("%s at 1,000 and %d: by party %d and %d rows, by item %d and %d", k.name, size, partyShort, partyLong, itemShort, itemLong)
		if grew := partyLong > partyShort; grew != slices.Contains(noKeyByParty, k.name) {
			t.Errorf("%s by party: %d rows, then %d", k.name, partyShort, partyLong)
		}
		if grew := itemLong > itemShort; grew == slices.Contains(keyByItem, k.name) {
			t.Errorf("%s by item: %d rows, then %d", k.name, itemShort, itemLong)
		}
	}
}
