package tools

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// A kind says where documents are stored. It is written out here, apart from the extension's own table.
type kind struct {
	name, header, line, documentType string
	page                             int
}

var kinds = []kind{
	{"salesQuote", "Sales Header", "Sales Line", "Quote", 41},
	{"salesOrder", "Sales Header", "Sales Line", "Order", 42},
	{"salesInvoice", "Sales Header", "Sales Line", "Invoice", 43},
	{"salesCreditMemo", "Sales Header", "Sales Line", "Credit Memo", 44},
	{"salesBlanketOrder", "Sales Header", "Sales Line", "Blanket Order", 507},
	{"salesReturnOrder", "Sales Header", "Sales Line", "Return Order", 6630},
	{"purchaseQuote", "Purchase Header", "Purchase Line", "Quote", 49},
	{"purchaseOrder", "Purchase Header", "Purchase Line", "Order", 50},
	{"purchaseInvoice", "Purchase Header", "Purchase Line", "Invoice", 51},
	{"purchaseCreditMemo", "Purchase Header", "Purchase Line", "Credit Memo", 52},
	{"purchaseBlanketOrder", "Purchase Header", "Purchase Line", "Blanket Order", 509},
	{"purchaseReturnOrder", "Purchase Header", "Purchase Line", "Return Order", 6640},
	{"postedSalesInvoice", "Sales Invoice Header", "Sales Invoice Line", "", 132},
	{"postedSalesCreditMemo", "Sales Cr.Memo Header", "Sales Cr.Memo Line", "", 134},
	{"postedSalesShipment", "Sales Shipment Header", "Sales Shipment Line", "", 130},
	{"postedSalesReturnReceipt", "Return Receipt Header", "Return Receipt Line", "", 6660},
	{"postedPurchaseInvoice", "Purch. Inv. Header", "Purch. Inv. Line", "", 138},
	{"postedPurchaseCreditMemo", "Purch. Cr. Memo Hdr.", "Purch. Cr. Memo Line", "", 140},
	{"postedPurchaseReceipt", "Purch. Rcpt. Header", "Purch. Rcpt. Line", "", 136},
	{"postedPurchaseReturnShipment", "Return Shipment Header", "Return Shipment Line", "", 6650},
}

// side returns the kind's ledger, and the header fields of its two roles.
func (k kind) side() (l ledger, first, second string) {
	if strings.Contains(strings.ToLower(k.name), "sales") {
		return receivables, "Sell-to Customer No.", "Bill-to Customer No."
	}
	return payables, "Buy-from Vendor No.", "Pay-to Vendor No."
}

func (k kind) rows(c *company, table string) []sandbox.Fields {
	if k.documentType == "" {
		return c.rows(table, "")
	}
	return having(c.rows(table, ""), "Document Type", k.documentType)
}

func highestFirst(rows []sandbox.Fields, field string) string {
	var numbers []string
	for _, row := range rows {
		numbers = append(numbers, row[field])
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return strings.Join(slices.Compact(numbers), " ")
}

// listed follows cursors two documents at a time, and returns all the numbers.
func (a *agent) listed(kindName string, questions ...args) string {
	a.t.Helper()
	var numbers []string
	arguments := args{"documentKind": kindName, "count": 2}
	for _, question := range questions {
		maps.Copy(arguments, question)
	}
	for {
		page := a.data("bc_get_documents", arguments)
		for _, no := range page.Get("documents.#.no").Array() {
			numbers = append(numbers, no.Str)
		}
		if !page.Get("hasMore").Bool() {
			return strings.Join(numbers, " ")
		}
		arguments["cursor"] = page.Get("nextCursor").Str
	}
}

func TestEveryPartyListsItsDocumentsOfEveryKind(t *testing.T) {
	c := startCompany(t)
	for _, k := range kinds {
		l, first, second := k.side()
		headers := k.rows(c, k.header)
		c.eachRecord(sandbox.FullUser, l.page, l.party, func(a *agent, party sandbox.Fields) {
			own := where(headers, func(h sandbox.Fields) bool { return h[first] == party["No."] || h[second] == party["No."] })
			if got, want := a.listed(k.name), highestFirst(own, "No."); got != want {
				t.Errorf("%s of %s: got %q, want %q", k.name, party["No."], got, want)
			}
		})
	}
}

func TestEveryItemListsItsDocumentsOfEveryKind(t *testing.T) {
	c := startCompany(t)
	c.eachRecord(sandbox.FullUser, sandbox.ItemCard, "Item", func(a *agent, item sandbox.Fields) {
		for _, k := range kinds {
			lines := having(having(k.rows(c, k.line), "Type", "Item"), "No.", item["No."])
			if got, want := a.listed(k.name), highestFirst(lines, "Document No."); got != want {
				t.Errorf("%s of %s: got %q, want %q", k.name, item["No."], got, want)
			}
		}
	})
}

func TestEveryDocumentAgreesWithItsRowsInBothLanguages(t *testing.T) {
	c := startCompany(t)
	for _, k := range kinds {
		headers := k.rows(c, k.header)
		if len(headers) == 0 {
			t.Errorf("the demo has no %s", k.name)
		}
		for _, header := range headers {
			english, german := c.open(sandbox.FullUser, k.page, header["No."]), c.open(sandbox.GermanUser, k.page, header["No."])
			wantDocument(c, k, header, english.data("bc_get_document", args{}))
			for tool, arguments := range map[string]args{
				"bc_get_document": {}, "bc_get_current_record_primary_key": {}, "bc_get_documents": {"documentKind": k.name},
			} {
				german.call(tool, arguments).want("@this", english.call(tool, arguments).Raw).want("ok", "true")
			}
		}
	}
}

func wantDocument(c *company, k kind, header sandbox.Fields, document envelope) {
	lines := having(k.rows(c, k.line), "Document No.", header["No."])
	document.want("documentKind", k.name).want("no", header["No."]).want("lines.#", fmt.Sprint(len(lines)))
	for i, line := range lines {
		if strings.TrimSpace(line["Type"]) == "" {
			document.want(fmt.Sprintf("lines.%d.type", i), "Comment").want(fmt.Sprintf("lines.%d.quantity", i), "")
			continue
		}
		document.want(fmt.Sprintf("lines.%d.quantity.quantity", i), line["Quantity"]).
			want(fmt.Sprintf("lines.%d.quantity.unit", i), line["Unit of Measure Code"]).
			want(fmt.Sprintf("lines.%d.lineAmount.amount", i), line["Line Amount"])
	}
	if strings.Contains(k.name, "Shipment") || strings.Contains(k.name, "Receipt") {
		document.want("totalIncludingVat", "")
		return
	}
	currency := header["Currency Code"]
	if currency == "" {
		currency = "GBP"
	}
	document.wantAmount("totalExcludingVat", sum(lines, "Amount")).
		wantAmount("totalIncludingVat", sum(lines, "Amount Including VAT")).
		want("totalIncludingVat.currency", currency)
	if k.documentType == "" {
		l, _, _ := k.side()
		entryNo := header["Cust. Ledger Entry No."] + header["Vendor Ledger Entry No."]
		document.wantAmount("remaining", sum(having(c.rows(l.details, ""), l.entryNo, entryNo), "Amount").Mul(l.sign))
	}
}

func TestTotalsThatAwaitAnInvoiceDiscountSaySo(t *testing.T) {
	a := startCompany(t).open(sandbox.FullUser, sandbox.CustomerCard, "30000")
	a.data("bc_get_document", args{"documentKind": "salesOrder", "no": "so-1002"}).
		want("incomplete.0.figures", "totalExcludingVat, totalIncludingVat, invoiceDiscount, outstandingIncludingVat")
	a.data("bc_get_document", args{"documentKind": "salesOrder", "no": "SO-1001"}).want("incomplete", "")
}

func TestHiddenDocumentsAreLeftOutWithoutAnError(t *testing.T) {
	c := startCompany(t)
	lines := c.rows("Sales Invoice Line", `where("No."=const(1000))`)
	visible := where(lines, func(line sandbox.Fields) bool {
		return slices.Contains(strings.Split(sandbox.VisibleCustomers, "|"), line["Sell-to Customer No."])
	})
	a := c.open(sandbox.FilteredUser, sandbox.ItemCard, "1000")
	if got, want := a.listed("postedSalesInvoice"), highestFirst(visible, "Document No."); got != want || len(visible) == len(lines) {
		t.Errorf("got %q, want %q, which is less than all", got, want)
	}
	a.call("bc_get_document", args{"documentKind": "salesOrder", "no": "SO-1002"}).wantError("RECORD_NOT_FOUND")
	a.call("bc_open_record", args{"documentKind": "salesOrder", "no": "SO-1002"}).wantError("RECORD_NOT_FOUND")
	c.open(sandbox.LimitedUser, sandbox.ItemCard, "1000").call("bc_get_documents", args{"documentKind": "purchaseOrder"}).wantError("PERMISSION_DENIED")
}

func TestInvoiceWhoseEntriesAreHiddenIsNotCalledPaid(t *testing.T) {
	for _, table := range []string{receivables.entries, receivables.details} {
		c := startCompany(t)
		must(t, c.Restrict(sandbox.FilteredUser, table, "Customer No.", "20000"))
		c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000").
			data("bc_get_document", args{"documentKind": "postedSalesInvoice", "no": "INV-1002"}).
			want("remaining", "").want("closed", "").want("unavailable", `["remaining","closed","onHold"]`)
	}
}

func TestSumThatASecurityFilterCutsShortSaysSo(t *testing.T) {
	c := startCompany(t)
	must(t, c.Restrict(sandbox.FilteredUser, "Sales Invoice Line", "No.", "<>2000"))
	lines := c.rows("Sales Invoice Line", `where("Document No."=const(INV-1008),"No."=filter(<>2000))`)
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000")
	a.data("bc_get_document", args{"documentKind": "postedSalesInvoice", "no": "INV-1008"}).
		wantAmount("totalExcludingVat", sum(lines, "Amount")).want("incomplete.#.figures", `["totalExcludingVat","totalIncludingVat"]`)
	a.data("bc_get_document", args{"documentKind": "postedSalesInvoice", "no": "INV-1002"}).want("incomplete", "")

	must(t, c.Restrict(sandbox.FilteredUser, receivables.details, "Customer No.", "20000"))
	c.open(sandbox.FilteredUser, sandbox.CustomerList, "").data("bc_get_current_list", args{}).
		want("rows.0.incomplete.0.figures", "balance").want("rows.1.incomplete", "")
}

func TestResponsibilityCentreNarrowsDocumentsAsTheListsDo(t *testing.T) {
	c := startCompany(t)
	must(t, c.Insert("User Setup", sandbox.Fields{"User ID": sandbox.LimitedUser, "Sales Resp. Ctr. Filter": "NORTH"}))
	must(t, c.Modify("Sales Invoice Header", `where("No."=const(INV-1004))`, sandbox.Fields{"Responsibility Center": "NORTH"}))
	a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000")
	a.data("bc_get_documents", args{"documentKind": "postedSalesInvoice"}).want("documents.#.no", `["INV-1004"]`).
		wantGap("incomplete", "documents", "responsibility centre NORTH")
	other := a.call("bc_get_document", args{"documentKind": "postedSalesInvoice", "no": "INV-1002"})
	other.wantError("RECORD_NOT_FOUND")
	wantTexts(t, other.Get("error.message").Str, "responsibility centre NORTH")
	c.open(sandbox.FullUser, sandbox.CustomerCard, "10000").data("bc_get_documents", args{"documentKind": "postedSalesInvoice"}).want("incomplete", "")
}

func TestADocumentShowsOnlyThePartnersFieldsThatAgentsMayWrite(t *testing.T) {
	c := startEditable(t, os.DirFS("testdata/fields"))
	c.allow(36, "Route")
	c.set("Sales Header", `where("No."=const(SO-1001))`, "Route", "R7")
	c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1001").data("bc_get_document", args{}).want("partnerFields", `{"Route":"R7"}`)
}

func TestCompanyWideListsKeepToSecurityFiltersAndTheResponsibilityCentre(t *testing.T) {
	c := startCompany(t)
	c.set("Sales Line", `where("Document Type"=const(Order))`, "Shipment Date", c.day(-1))
	c.set("Sales Header", "", "Your Reference", "PO 7")
	c.set("Sales Header", numbered("SO-1002"), "Responsibility Center", "HARBOUR")
	c.insert("User Setup", sandbox.Fields{"User ID": sandbox.LimitedUser, "Sales Resp. Ctr. Filter": "HARBOUR"})
	for user, want := range map[string]string{
		sandbox.GermanUser:   `["SO-1004","SO-1003","SO-1002","SO-1001"]`,
		sandbox.FilteredUser: `["SO-1001"]`,
		sandbox.LimitedUser:  `["SO-1002"]`,
	} {
		a := c.open(user, sandbox.ItemCard, "1000")
		for name, value := range (args{"count": 10, "lateOnly": true, "externalDocumentNo": "po 7"}) {
			page := a.data("bc_get_documents", args{"documentKind": "salesOrder", "scope": "company", name: value}).want("documents.#.no", want)
			switch user {
			case sandbox.LimitedUser:
				page.wantGap("incomplete", "documents", "responsibility centre HARBOUR")
			case sandbox.FilteredUser:
				page.wantGap("incomplete", "documents", "security filter")
			default:
				page.want("incomplete", "")
			}
		}
	}
}

func TestDocumentsAreFoundWithoutTheTablesThatOnlySpeedTheSearch(t *testing.T) {
	c := startCompany(t)
	receipt := c.rows("Return Receipt Header", "")[0]
	must(t, c.Revoke(sandbox.LimitedUser, "Return Receipt Line"))
	c.open(sandbox.LimitedUser, sandbox.CustomerCard, receipt["Sell-to Customer No."]).
		data("bc_get_documents", args{"documentKind": "postedSalesReturnReceipt", "role": "sellTo"}).want("documents.0.no", receipt["No."])
}

func TestNoDocumentsForTheOpenPartyIsNotTakenForNoneAtAll(t *testing.T) {
	c := startCompany(t)
	a, late := c.open(sandbox.FullUser, sandbox.SalesOrder, ""), args{"documentKind": "salesOrder", "lateOnly": true}
	wantTexts(t, a.data("bc_get_documents", late).want("documents.#", "0").Get("hint").Str, `scope "company"`)
	a.data("bc_get_documents", with(late, args{"scope": "company"})).want("hint", "")
	c.confine()
	a.data("bc_get_documents", late).want("hint", "")
}
