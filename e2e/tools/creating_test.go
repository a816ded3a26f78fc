package tools

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const (
	createTool             = "bc_create_document"
	postedSalesInvoicePage = 132
)

func startCreating(tb testing.TB) *company {
	tb.Helper()
	c := startEditable(tb)
	for _, suffix := range []string{"", ".salesOrder", ".purchaseInvoice", ".salesCreditMemo"} {
		c.insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": createTool + suffix, "Enabled": "true"})
	}
	return c
}

func TestCreditIsRefusedIfEarlierOnesAreHidden(t *testing.T) {
	whole := args{"documentKind": "salesCreditMemo"}
	for table, field := range map[string]string{"Sales Cr.Memo Header": "No.", "Sales Cr.Memo Line": "No.", "Sales Invoice Line": "No.", "Value Entry": "Item No."} {
		t.Run(table, func(t *testing.T) {
			c := startCreating(t)
			must(t, c.Restrict(sandbox.FullUser, table, field, "NONE"))
			c.open(sandbox.FullUser, postedSalesInvoicePage, "INV-1002").attempt(createTool, "r", whole).wantError("PERMISSION_DENIED")
		})
	}
}

func TestSalespersonWithAFilterOnTheCustomerCreditsAnInvoice(t *testing.T) {
	c := startCreating(t)
	for _, table := range []string{"Sales Header", "Sales Invoice Header", "Sales Cr.Memo Header", "Sales Cr.Memo Line"} {
		must(t, c.Restrict(sandbox.LimitedUser, table, "Sell-to Customer No.", "10000"))
	}
	a := c.open(sandbox.LimitedUser, postedSalesInvoicePage, "INV-1002")
	wantTexts(t, a.ask(createTool, "r", args{"documentKind": "salesCreditMemo"}), "10 PCS of 1000 at 230.00 GBP")
	a.approve("r").want("data.totalIncludingVat.amount", "2760")
}

func TestVendorsInvoiceThatIsHiddenIsStillADuplicateButIsNotNamed(t *testing.T) {
	c := startCreating(t)
	posted := c.rows("Purch. Inv. Header", numbered("PINV-1001"))[0]
	must(t, c.Restrict(sandbox.FullUser, "Vendor Ledger Entry", "Document No.", "<>PINV-1001"))
	must(t, c.Restrict(sandbox.FullUser, "Purch. Inv. Header", "No.", "<>PINV-1001"))
	refused := c.open(sandbox.FullUser, sandbox.VendorCard, "10000").attempt(createTool, "r", args{
		"documentKind": "purchaseInvoice", "externalDocumentNo": posted["Vendor Invoice No."], "lines": []args{item("1000", "1")},
	})
	refused.wantError("BUSINESS_RULE")
	if message := refused.Get("error.message").Str; !strings.HasSuffix(message, "is posted already.") {
		t.Errorf("the message is %q", message)
	}
}

func TestInvoiceThatACreditWouldNotUndoIsRefused(t *testing.T) {
	for name, test := range map[string]struct{ table, view, field, value, reason string }{
		"prepayment invoice":  {"Sales Invoice Header", numbered("INV-1002"), "Prepayment Invoice", "true", "prepayment"},
		"deducted prepayment": {"Sales Invoice Line", linesOf("INV-1002"), "Prepayment Line", "true", "prepayment"},
		"project":             {"Sales Invoice Line", linesOf("INV-1002"), "Job No.", "J1", "a project"},
		"drop shipment":       {"Value Entry", linesOf("INV-1002"), "Drop Shipment", "true", "a drop shipment"},
	} {
		t.Run(name, func(t *testing.T) {
			c := startCreating(t)
			c.set(test.table, test.view, test.field, test.value)
			wantCreditRefused(t, c, test.reason)
		})
	}
	t.Run("cancelled", func(t *testing.T) {
		c := startCreating(t)
		c.insert("Cancelled Document", sandbox.Fields{"Source ID": "112", "Cancelled Doc. No.": "INV-1002"})
		wantCreditRefused(t, c, "cancelled")
	})
}

func wantCreditRefused(t *testing.T, c *company, reason string) {
	t.Helper()
	before := c.Snapshot()
	refused := c.open(sandbox.FullUser, postedSalesInvoicePage, "INV-1002").attempt(createTool, "r", args{"documentKind": "salesCreditMemo"})
	refused.wantError("BUSINESS_RULE")
	wantTexts(t, refused.Get("error.message").Str, reason)
	c.wantChanged(before)
}
