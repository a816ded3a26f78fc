package simulation

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/pages"
)

// A record is named as a dialog names it, less the description that follows. The zero value is no record.
type record struct{ kind, no string }

const (
	customer      = "Customer"
	ledgerEntry   = "Cust. Ledger Entry"
	purchaseOrder = "Purchase Order"
)

func (r record) String() string { return r.kind + " " + r.no }

// begins reports whether a line of a dialog, or the name in a context, is that of the record.
func (r record) begins(line string) bool { return strings.HasPrefix(line+" ", r.String()+" ") }

// customerOf returns the customer that a context names, if it names one.
func customerOf(context gjson.Result) record {
	name, isCustomer := strings.CutPrefix(context.Get("recordName").Str, customer+" ")
	if !isCustomer {
		return record{}
	}
	no, _, _ := strings.Cut(name, " ")
	return record{customer, no}
}

// customerOn returns the customer that a person sees on a page, if it is a customer's card.
func customerOn(view *pages.View) record {
	if view.PageID != sandbox.CustomerCard {
		return record{}
	}
	_, control := view.Find(func(c *pages.Control) bool { return c.Field != nil && c.Name == "No." })
	return record{customer, control.Field.Value}
}

// A namedRead asks about a record whatever page the person is on.
type namedRead struct {
	tool      string
	arguments arguments
	// subject is what the answer's context must name: the record, or the customer of an entry.
	record, subject record
	// Where the answer has the record's number and token.
	number, token string
}

var customerNumbers = []string{"10000", "20000", "21000", "30000"}

func (b *books) namedReads() (reads []*namedRead) {
	add := func(tool string, r record, given arguments) {
		given["no"] = r.no
		reads = append(reads, &namedRead{tool, given, r, r, "data.no", "context.record"})
	}
	for _, no := range customerNumbers {
		add(infoTool, record{customer, no}, arguments{"recordType": "customer"})
	}
	for _, row := range b.rows("Purchase Header", where("Document Type", "Order")) {
		add("bc_get_document", record{purchaseOrder, row["No."]}, arguments{"documentKind": "purchaseOrder"})
	}
	entry := b.rows(ledgerEntry, where("Customer No.", customerNumbers[0]))[0]
	return append(reads, &namedRead{
		tool: "bc_get_ledger_entries", arguments: arguments{"recordType": "customer", "entryNo": json.Number(entry["Entry No."])},
		record: record{ledgerEntry, entry["Entry No."]}, subject: record{customer, entry["Customer No."]},
		number: "data.entry.entryNo", token: "data.entry.record",
	})
}

// where returns the view of the rows in which a field has a value.
func where(field, value string) string { return fmt.Sprintf(`where("%s"=const("%s"))`, field, value) }
