package simulation

import (
	"strings"

	"bcwebmcp/e2e/sandbox"
)

// A writeTool leaves one new row for each time that it writes, with the marker that it was given.
type writeTool struct {
	name, action string // the action is named if it has a switch of its own
	arguments    func(marker string) arguments
	// The table of those rows, the view of it that has them, and the field with the marker.
	table, view, marker string
	// target reads which record a row was written on. It is nil for a write about no record.
	target func(*books, sandbox.Fields) record
	// quantities reads what a posting took of each line.
	quantities func(*books, sandbox.Fields) []string
}

func recordIn(kind, field string) func(*books, sandbox.Fields) record {
	return func(_ *books, row sandbox.Fields) record { return record{kind, row[field]} }
}

var twoDesks = []arguments{{"itemNo": "1000", "quantity": 2}}

// addNote is a partner's tool, and takes only the record on screen.
var addNote = &writeTool{
	name:      "probe_add_note",
	arguments: func(marker string) arguments { return arguments{"marker": marker} },
	table:     "Probe Note", marker: "Marker", target: recordIn(customer, "Customer No."),
}

// createQuote and createOrder also open the document, if the customer is on screen.
var createQuote = &writeTool{
	name:      "bc_create_sales_quote",
	arguments: func(marker string) arguments { return arguments{"externalDocumentNo": marker, "lines": twoDesks} },
	table:     "Sales Header", view: where("Document Type", "Quote"), marker: "External Document No.",
	target: recordIn(customer, "Sell-to Customer No."),
}

var createOrder = &writeTool{
	name: "bc_create_document", action: "salesOrder",
	arguments: func(marker string) arguments {
		return arguments{"documentKind": "salesOrder", "externalDocumentNo": marker, "lines": twoDesks}
	},
	table: "Sales Header", view: where("Document Type", "Order"), marker: "External Document No.",
	target: recordIn(customer, "Sell-to Customer No."),
}

// addComment writes on the customer's comment sheet. A comment on an entry starts with the entry's document number.
var addComment = &writeTool{
	name:      "bc_update_ledger_entry",
	arguments: func(marker string) arguments { return arguments{"comment": marker} },
	table:     "Comment Line", marker: "Comment",
	target: func(b *books, row sandbox.Fields) record {
		document, _, onEntry := strings.Cut(row["Comment"], ": ")
		if !onEntry {
			return record{row["Table Name"], row["No."]}
		}
		for _, entry := range b.rows(ledgerEntry, where("Document No.", document)) {
			if entry["Customer No."] == row["No."] {
				return record{ledgerEntry, entry["Entry No."]}
			}
		}
		return record{}
	},
}

// createCustomer keeps its marker out of the name, which later dialogs show.
var createCustomer = &writeTool{
	name: "bc_create_record", action: "customer",
	arguments: func(marker string) arguments {
		return arguments{
			"recordType": "customer", "template": "HOME", "name": "Newcomer " + strings.TrimPrefix(marker, "MARK"),
			"values": []arguments{{"field": "Address", "value": marker}},
		}
	},
	table: "Customer", marker: "Address",
}

// draftEmail shows no dialog, and opens the editor.
var draftEmail = &writeTool{
	name:      "bc_draft_email",
	arguments: func(marker string) arguments { return arguments{"subject": marker, "body": "Please pay."} },
	table:     "Email Outbox", marker: "Description",
	target: func(b *books, row sandbox.Fields) record {
		recipients := b.rows("Email Recipient", where("Email Message Id", row["Message Id"]))
		if len(recipients) != 1 {
			return record{}
		}
		return record{customer, strings.TrimSuffix(recipients[0]["Email Address"], mailDomain)}
	},
}

const mailDomain = "@customers.example"

// receiveOne posts the receipt of one unit of an order's first line.
var receiveOne = &writeTool{
	name: "bc_run_document_action", action: "post",
	arguments: func(marker string) arguments {
		return arguments{"action": "post", "mode": "receive", "vendorShipmentNo": marker, "lines": []arguments{{"lineNo": 10000, "toReceive": 1}}}
	},
	table: "Purch. Rcpt. Header", marker: "Vendor Shipment No.", target: recordIn(purchaseOrder, "Order No."),
	quantities: func(b *books, row sandbox.Fields) (quantities []string) {
		for _, line := range b.rows("Purch. Rcpt. Line", where("Document No.", row["No."])) {
			if line["Quantity"] != "0" {
				quantities = append(quantities, line["Quantity"])
			}
		}
		return quantities
	},
}

var writeTools = []*writeTool{addNote, createQuote, createOrder, addComment, createCustomer, draftEmail, receiveOne}

// writesOn has the tools that take a token of each kind from any page, each as often as it is to be chosen.
var writesOn = map[string][]*writeTool{
	customer:      {createQuote, createOrder, addComment, addComment, draftEmail, draftEmail},
	ledgerEntry:   {addComment},
	purchaseOrder: {receiveOne},
}
