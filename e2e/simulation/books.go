package simulation

import (
	"fmt"
	"strconv"

	"bcwebmcp/e2e/sandbox"
)

// A writeTool leaves one new row for each time that it writes, with the marker that it was given.
type writeTool struct {
	name      string
	arguments func(marker string) arguments
	// The rows, and the names of their fields. The key ascends.
	table, view, key, marker, customer string
}

var addNote = &writeTool{
	name:      "probe_add_note",
	arguments: func(marker string) arguments { return arguments{"marker": marker} },
	table:     "Probe Note", view: `where("Entry No."=filter(>%s))`, key: "Entry No.", marker: "Marker", customer: "Customer No.",
}

// createQuote also opens the quote on top of the page that it was called on.
var createQuote = &writeTool{
	name: "bc_create_sales_quote",
	arguments: func(marker string) arguments {
		return arguments{"externalDocumentNo": marker, "lines": []arguments{{"itemNo": "1000", "quantity": 2}}}
	},
	table: "Sales Header", view: `where("Document Type"=const(Quote),"No."=filter(>%s))`,
	key: "No.", marker: "External Document No.", customer: "Sell-to Customer No.",
}

var writeTools = []*writeTool{addNote, createQuote}

// books reads and changes the database from a session of its own, so it owes nothing to what the tools report.
type books struct {
	w         *world
	lastKey   map[*writeTool]string
	lastAudit string
	edits     int
}

func openBooks(w *world) *books {
	b := &books{w: w, lastKey: map[*writeTool]string{}, lastAudit: "0"}
	configuration := b.rows("WMCP Setup", "")[0]["Default Configuration"]
	for _, tool := range writeTools {
		w.must(w.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": configuration, "Tool Name": tool.name, "Enabled": "true"}))
		b.lastKey[tool] = "0"
		b.newRows(tool)
	}
	b.allowWrites(true)
	return b
}

func (b *books) allowWrites(allowed bool) {
	b.w.must(b.w.bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": strconv.FormatBool(allowed)}))
}

// touch changes a customer, as another user would.
func (b *books) touch(customer string) {
	if b.edits++; customer != "" {
		b.w.must(b.w.bc.Modify("Customer", fmt.Sprintf(`where("No."=const(%s))`, customer), sandbox.Fields{"Phone No.": strconv.Itoa(b.edits)}))
	}
}

// inspect shows the judge each call that has run and each write that has been committed since it last looked.
func (b *books) inspect() {
	audit := b.newAudit()
	for _, row := range audit {
		b.w.ran(row["Client Name"], row["Outcome"] == "PENDING")
	}
	for _, tool := range writeTools {
		for _, row := range b.newRows(tool) {
			b.w.written(row[tool.marker], row[tool.customer], audit)
		}
	}
}

func (b *books) newRows(tool *writeTool) []sandbox.Fields {
	rows := b.rows(tool.table, fmt.Sprintf(tool.view, b.lastKey[tool]))
	if len(rows) > 0 {
		b.lastKey[tool] = rows[len(rows)-1][tool.key]
	}
	return rows
}

func (b *books) newAudit() []sandbox.Fields {
	rows := b.rows("WMCP Audit Entry", fmt.Sprintf(`where("Entry No."=filter(>%s),Outcome=filter(OK|PENDING))`, b.lastAudit))
	if len(rows) > 0 {
		b.lastAudit = rows[len(rows)-1]["Entry No."]
	}
	return rows
}

func (b *books) rows(table, view string) []sandbox.Fields {
	rows, err := b.w.bc.Rows(table, view)
	b.w.must(err)
	return rows
}
