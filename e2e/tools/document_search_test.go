package tools

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// A randomDocument holds the answers that its stored rows should give.
type randomDocument struct {
	no, first, second, status, reference string
	items, lateItems                     []string
}

func pick(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

// replaceWithRandom returns the documents, highest number first.
func (k kind) replaceWithRandom(c *company, random *rand.Rand) (documents []randomDocument) {
	l, first, second := k.side()
	dueField := map[int]string{sandbox.CustomerCard: "Shipment Date", sandbox.VendorCard: "Expected Receipt Date"}[l.page]
	must(c.t, c.Delete(k.line, ""))
	must(c.t, c.Delete(k.header, ""))
	for i := 140; i > 100; i-- {
		d := randomDocument{
			no: fmt.Sprint("R*", i), first: pick(random, "10000", "20000"), second: pick(random, "10000", "20000"),
			status: pick(random, "Open", "Released"), reference: pick(random, "a|b", "a-b"),
		}
		header := sandbox.Fields{"No.": d.no, first: d.first, second: d.second, "Your Reference": d.reference}
		for lineNo := range 1 + random.IntN(3) {
			item, dueIn, outstanding := pick(random, "1000", "1200"), random.IntN(4)-2, random.IntN(2)
			line := sandbox.Fields{
				"Document No.": d.no, "Line No.": fmt.Sprint(lineNo + 1), "Type": "Item", "No.": item, first: d.first, "Variant Code": pick(random, "", "A", "B"),
			}
			if k.documentType != "" {
				maps.Copy(header, sandbox.Fields{"Document Type": k.documentType, "Status": d.status})
				maps.Copy(line, sandbox.Fields{"Document Type": k.documentType, dueField: c.day(dueIn), "Outstanding Quantity": fmt.Sprint(outstanding)})
			}
			c.insert(k.line, line)
			d.items = append(d.items, item)
			if dueIn < 0 && outstanding > 0 {
				d.lateItems = append(d.lateItems, item)
			}
		}
		c.insert(k.header, header)
		documents = append(documents, d)
	}
	return documents
}

func (d randomDocument) answers(question args) bool {
	belongs, late := true, len(d.lateItems) > 0
	switch {
	case question["recordType"] == "item":
		belongs, late = slices.Contains(d.items, "1000"), slices.Contains(d.lateItems, "1000")
	case question["role"] == "sellTo" || question["role"] == "buyFrom":
		belongs = d.first == "10000"
	case question["role"] != nil:
		belongs = d.second == "10000"
	case question["scope"] == nil:
		belongs = d.first == "10000" || d.second == "10000"
	}
	return belongs && (question["lateOnly"] == nil || late) && (question["status"] == nil || d.status == "Released") &&
		(question["externalDocumentNo"] == nil || d.reference == "a|b")
}

func TestEveryCombinationOfFiltersPagesThroughRandomDocuments(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 11))
	for _, name := range []string{"salesOrder", "purchaseOrder", "postedSalesReturnReceipt", "postedPurchaseInvoice"} {
		c, k := startCompany(t), kindNamed(name)
		documents := k.replaceWithRandom(c, random)
		l, _, _ := k.side()
		roles := map[int][]string{sandbox.CustomerCard: {"sellTo", "billTo"}, sandbox.VendorCard: {"buyFrom", "payTo"}}[l.page]
		questions := []args{{"scope": "company"}, {}, {"role": roles[0]}, {"role": roles[1]}, {"recordType": "item", "no": "1000"}}
		filters := args{"externalDocumentNo": "A|B"}
		if k.documentType != "" {
			filters["lateOnly"], filters["status"] = true, "Released"
		}
		for filter, value := range filters {
			for _, question := range questions {
				narrower := maps.Clone(question)
				narrower[filter] = value
				questions = append(questions, narrower)
			}
		}

		a := c.open(sandbox.FullUser, l.page, "10000")
		for _, question := range questions {
			var want []string
			for _, d := range documents {
				if d.answers(question) {
					want = append(want, d.no)
				}
			}
			if got := a.listed(name, question); got != strings.Join(want, " ") {
				t.Errorf("%s %v: got %q, want %q", name, question, got, want)
			}
		}
	}
}
