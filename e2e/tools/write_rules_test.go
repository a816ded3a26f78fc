package tools

import (
	"strconv"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const (
	purchaseQuote   = 49
	purchaseOrder   = 50
	purchaseInvoice = 51
)

func TestRefusedWritesNameTheCauseAndChangeNothing(t *testing.T) {
	post, makeOrder, release := args{"action": "post"}, args{"action": "makeOrder"}, args{"action": "release"}
	add := lines(args{"action": "add", "itemNo": "1000", "quantity": "1"})
	workflow := func(category string) func(*company) {
		return func(c *company) {
			c.insert("Workflow", sandbox.Fields{"Code": "W", "Category": category, "Enabled": "true"})
		}
	}
	set := func(table, view, field, value string) func(*company) {
		return func(c *company) { c.set(table, view, field, value) }
	}
	// Business Central commits the status Pending Prepayment before it refuses this release.
	awaitPrepayment := func(c *company) {
		c.set("Sales & Receivables Setup", "", "Check Prepmt. when Posting", "true")
		c.set("Sales Invoice Header", numbered("INV-1008"), "Prepayment Order No.", "SO-1002")
	}
	for name, test := range map[string]struct {
		page       int
		no, tool   string
		arguments  args
		code, says string
		prepare    func(*company)
	}{
		"blocked customer":          {sandbox.CustomerCard, "60000", quoteTool, lines(item("1000", "1")), "BUSINESS_RULE", "60000", nil},
		"customer blocked to ship":  {sandbox.CustomerCard, "61000", quoteTool, lines(item("1000", "1")), "BUSINESS_RULE", "61000", nil},
		"privacy blocked customer":  {sandbox.CustomerCard, "62000", quoteTool, lines(item("1000", "1")), "BUSINESS_RULE", "62000", nil},
		"blocked bill-to customer":  {sandbox.CustomerCard, "21000", quoteTool, lines(item("1000", "1")), "BUSINESS_RULE", "20000", set("Customer", numbered("20000"), "Blocked", "All")},
		"blocked item":              {sandbox.CustomerCard, "10000", quoteTool, lines(item("3000", "1")), "BUSINESS_RULE", "3000 is blocked", nil},
		"item blocked for sales":    {sandbox.CustomerCard, "10000", quoteTool, lines(item("3100", "1")), "BUSINESS_RULE", "3100 is blocked", nil},
		"near-miss item number":     {sandbox.CustomerCard, "10000", quoteTool, lines(item("1500", "1")), "RECORD_NOT_FOUND", "1500", nil},
		"item by its description":   {sandbox.CustomerCard, "10000", quoteTool, lines(item("Oak desk", "1")), "RECORD_NOT_FOUND", "OAK DESK", nil},
		"filter as an item number":  {sandbox.CustomerCard, "10000", quoteTool, lines(item("10*", "1")), "RECORD_NOT_FOUND", "10*", nil},
		"failure on the last line":  {sandbox.CustomerCard, "10000", quoteTool, lines(item("1000", "1"), item("2000", "1"), item("1100", "1")), "INVALID_ARGUMENTS", "1100 needs a variantCode", nil},
		"blank unit":                {sandbox.SalesOrder, "SO-1002", linesTool, lines(args{"action": "change", "lineNo": 10000, "unit": "[blank]"}), "INVALID_ARGUMENTS", "no unit [blank]", nil},
		"no exchange rate":          {sandbox.CustomerCard, "10000", quoteTool, lines(item("1000", "1")), "BUSINESS_RULE", "rate for CHF", set("Customer", numbered("10000"), "Currency Code", "CHF")},
		"line for a blocked party":  {sandbox.SalesOrder, "SO-1002", linesTool, add, "BUSINESS_RULE", "30000", set("Customer", numbered("30000"), "Blocked", "All")},
		"line for a blocked vendor": {purchaseOrder, "PO-1001", linesTool, add, "BUSINESS_RULE", "10000", set("Vendor", numbered("10000"), "Blocked", "All")},
		"line of a released order":  {sandbox.SalesOrder, "SO-1001", linesTool, add, "BUSINESS_RULE", "Released", nil},
		"expired quote":             {sandbox.SalesQuote, "SQ-1002", actionTool, makeOrder, "BUSINESS_RULE", "expired", nil},
		"open opportunity":          {sandbox.SalesQuote, "SQ-1003", actionTool, makeOrder, "BUSINESS_RULE", "opportunity", nil},
		"question about archiving":  {sandbox.SalesQuote, "SQ-1001", actionTool, makeOrder, "BUSINESS_RULE", "archive", set("Sales & Receivables Setup", "", "Archive Quotes", "Question")},
		"unpaid prepayment":         {sandbox.SalesOrder, "SO-1002", actionTool, release, "BUSINESS_RULE", "prepayment", awaitPrepayment},
		"unapproved quote":          {sandbox.SalesQuote, "SQ-1001", actionTool, makeOrder, "BUSINESS_RULE", "approval", workflow("SALESDOC")},
		"unapproved purchase quote": {purchaseQuote, "PQ-1001", actionTool, makeOrder, "BUSINESS_RULE", "approval", workflow("PURCHDOC")},
		"unapproved release":        {sandbox.SalesOrder, "SO-1002", actionTool, release, "BUSINESS_RULE", "approval", workflow("SALESDOC")},
		"unapproved posting":        {purchaseOrder, "PO-1001", actionTool, post, "BUSINESS_RULE", "approval", workflow("PURCHDOC")},
		"pending approval":          {sandbox.SalesOrder, "SO-1004", actionTool, post, "BUSINESS_RULE", "approval", nil},
		"reopening during approval": {sandbox.SalesOrder, "SO-1004", actionTool, args{"action": "reopen"}, "BUSINESS_RULE", "approval", nil},
		"closed period":             {sandbox.SalesOrder, "SO-1002", actionTool, post, "BUSINESS_RULE", "Posting Date", set("General Ledger Setup", "", "Allow Posting To", "2000-01-01")},
		"no vendor invoice number":  {purchaseOrder, "PO-1001", actionTool, post, "BUSINESS_RULE", "Vendor Invoice No.", set("Purchase Header", numbered("PO-1001"), "Vendor Invoice No.", "")},
		"question about a project":  {purchaseOrder, "PO-1001", actionTool, args{"action": "post", "mode": "receive"}, "BUSINESS_RULE", "project", set("Purchase Line", linesOf("PO-1001"), "Job No.", "J1")},
		"question about the date":   {purchaseOrder, "PO-1001", actionTool, post, "BUSINESS_RULE", "work date", set("Purchases & Payables Setup", "", "Posting Date Check on Posting", "true")},
		"above the ceiling":         {sandbox.SalesOrder, "SO-1001", actionTool, post, "BLOCKED_BY_POLICY", "3312 GBP", set("WMCP Configuration", "", "Amount Ceiling (LCY)", "3311.99")},
		"field not on the list":     {sandbox.CustomerCard, "10000", fieldsTool, change("Name", "Alder Works Ltd", "X"), "BLOCKED_BY_POLICY", "Name", nil},
		"stale expected value":      {sandbox.CustomerCard, "10000", fieldsTool, change("Credit Limit (LCY)", "15000", "1"), "RECORD_CHANGED", `"20000"`, nil},
		"change under a workflow":   {sandbox.CustomerCard, "10000", fieldsTool, change("Credit Limit (LCY)", "20000", "1"), "BUSINESS_RULE", "workflow", workflow("CUSTOMERCHANGED")},
		"privacy block":             {sandbox.CustomerCard, "62000", fieldsTool, change("Blocked", "All", "[blank]"), "BUSINESS_RULE", "privacy", nil},
	} {
		t.Run(name, func(t *testing.T) {
			c := startEditable(t)
			c.allow(18, "Credit Limit (LCY)", "Blocked")
			if test.prepare != nil {
				test.prepare(c)
			}
			before := c.Snapshot()
			result := c.open(sandbox.FullUser, test.page, test.no).attempt(test.tool, "r", test.arguments)
			result.wantError(test.code)
			wantTexts(t, result.Get("error.message").Str, test.says)
			c.wantChanged(before)
		})
	}
}

// In each case the page's own record is as it was, so only the comparison with the dry run can notice.
func TestOutcomeThatDriftsBeforeApprovalIsNotWritten(t *testing.T) {
	for name, test := range map[string]struct {
		job
		table, view, field, value string
	}{
		"price":            {quoteJob, "Price List Line", `where("Asset No."=const(1000))`, "Unit Price", "229"},
		"line's quantity":  {releaseJob, "Sales Line", linesOf("SQ-1001"), "Quantity", "60"},
		"line's text":      {makeOrderJob, "Sales Line", linesOf("SQ-1001"), "Description 2", "Typed meanwhile"},
		"revenue account":  {postJob, "General Posting Setup", "", "Sales Account", "5000"},
		"quantity to ship": {postJob, "Sales Line", linesOf("SO-1003"), "Qty. to Ship", "0.5"},
	} {
		t.Run(name, func(t *testing.T) {
			c := startEditable(t)
			a := c.open(sandbox.FullUser, test.page, test.no)
			a.ask(test.tool, "r", test.arguments)
			c.set(test.table, test.view, test.field, test.value)
			before := c.Snapshot()
			a.approve("r").wantError("RECORD_CHANGED")
			c.wantChanged(before)
		})
	}
}

func TestHiddenLinesStopTheWork(t *testing.T) {
	c := startEditable(t)
	must(t, c.Restrict(sandbox.LimitedUser, "Sales Line", "Location Code", "EAST"))
	a := c.open(sandbox.LimitedUser, sandbox.SalesOrder, "SO-1002")
	a.attempt(actionTool, "r", args{"action": "release"}).wantError("PERMISSION_DENIED")
}

func TestQuoteHasBusinessCentralsPrices(t *testing.T) {
	for _, test := range []struct {
		customer string
		line     args
		total    string
		says     []string
	}{
		{"10000", item("1000", "10"), "2760", []string{"10 PCS of 1000 at 230.00 GBP = 2,300.00 GBP", "2,760.00 GBP"}},
		{"10000", item("1200", "2"), "864", []string{"2 BOX of 1200 at 360.00 GBP"}},
		{"10000", args{"itemNo": "1100", "variantCode": "blue", "quantity": "20"}, "2592", []string{"20 PCS of 1100 BLUE at 120.00 GBP less 10% = 2,160.00 GBP"}},
		{"10000", item("1500-AX", "1"), "96", []string{"Text: For solid walls only"}},
		{"40000", item("1500-A", "5"), "48", nil},
		{"40000", item("1500-A", "6"), "57.6", []string{"over their credit limit"}},
	} {
		c := startEditable(t)
		a := c.open(sandbox.FullUser, sandbox.CustomerCard, test.customer)
		wantTexts(t, a.ask(quoteTool, "r", lines(test.line)), test.says...)
		quote := a.approve("r").want("data.totalIncludingVat.amount", test.total).want("data.incomplete", "")
		if stored := sum(c.rows("Sales Line", linesOf(quote.Get("data.no").Str)), "Amount Including VAT"); stored.String() != test.total {
			t.Errorf("%v: the lines add up to %s, want %s", test.line, stored, test.total)
		}
		if test.says == nil {
			quote.want("data.summary.#", "4")
		}
	}
}

func TestQuoteShowsRecurringLinesAndTakesTheInvoiceDiscount(t *testing.T) {
	c := startEditable(t)
	c.open(sandbox.FullUser, sandbox.CustomerCard, "70000").write(quoteTool, "a", lines(item("1000", "1"))).
		want("data.lines.#", "2").want("data.lines.1.no", "1000").want("data.summary.#", "6")

	// 200 hours at 60, less 5%, plus VAT.
	c.set("Item", numbered("2000"), "Allow Invoice Disc.", "true")
	c.open(sandbox.FullUser, sandbox.CustomerCard, "30000").write(quoteTool, "b", lines(item("2000", "200"))).
		want("data.invoiceDiscount.amount", "600").want("data.totalIncludingVat.amount", "13680")
}

func TestEveryPostableDocumentMakesTheEntriesOfItsPreview(t *testing.T) {
	for _, page := range []int{sandbox.SalesOrder, 43, 44, 6630, purchaseOrder, purchaseInvoice, 52, 6640} {
		t.Run(strconv.Itoa(page), func(t *testing.T) {
			c := startEditable(t)
			c.set("Purchase Header", "", "Vendor Invoice No.", "NEW")
			c.set("Purchase Header", "", "Vendor Cr. Memo No.", "NEW")
			books := receivables
			if page >= purchaseOrder && page != 6630 {
				books = payables
			}
			a := c.open(sandbox.FullUser, page, "")
			before := c.Snapshot()
			preview := a.data(previewTool, args{}).want("mayPost", "true")
			c.wantChanged(before)

			oldGL, oldDetails, oldItems := c.rows("G/L Entry", ""), c.rows(books.details, ""), c.rows("Item Ledger Entry", "")
			a.write(actionTool, "r", args{"action": "post"}).want("data.documentRemains", "false")
			newGL := c.rows("G/L Entry", "")[len(oldGL):]
			for _, entry := range newGL {
				account := entry["G/L Account No."]
				preview.want(`glEntries.#(accountNo=="`+account+`").amount.amount`, sum(having(newGL, "G/L Account No.", account), "Amount").String())
			}
			owed := books.owed(c.rows(books.details, "")[len(oldDetails):]).String()
			if preview.Get("partyEntries.0.amountLocal").Exists() {
				preview.want("partyEntries.0.amountLocal.amount", owed)
			} else {
				preview.want("partyEntries.0.amount.amount", owed)
			}
			preview.want("itemEntries.0.quantity.quantity", sum(c.rows("Item Ledger Entry", "")[len(oldItems):], "Quantity").String())

			a.hello()
			wantTexts(t, a.state.Get("context.page").Str, "Posted")
		})
	}
}

func TestPreviewOfARestrictedOrderIsCleanButMayNotPost(t *testing.T) {
	c := startEditable(t)
	c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1004").data(previewTool, args{}).
		want("mayPost", "false").want("problems.#", "0").want("restrictions.#", "2").want("partyEntries.0.customerNo", "70000")
}

func TestPreviewListsEveryProblem(t *testing.T) {
	c := startEditable(t)
	c.set("General Ledger Setup", "", "Allow Posting To", "2000-01-01")
	c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1002").data(previewTool, args{"mode": "invoice"}).
		want("mayPost", "false").want("problems.#", "2").want("glEntries", "")
}

func TestAddedLineReservesAndWarnsOfStock(t *testing.T) {
	c := startEditable(t)
	c.set("Item", numbered("1000"), "Reserve", "Always")
	a := c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1002")
	wantTexts(t, a.ask(linesTool, "r", lines(args{"action": "add", "itemNo": "1000", "quantity": "30", "locationCode": "EAST"})), "too little is available for 30 PCS of 1000; Oak desk")
	a.approve("r").want("ok", "true")
	if reserved := sum(c.rows("Reservation Entry", `where("Source ID"=const(SO-1002))`), "Quantity"); reserved.String() != "-10" {
		t.Errorf("reserved %s, want all 10 at EAST", reserved)
	}
}

func TestHeaderChangeAsksOnlyOurQuestion(t *testing.T) {
	c := startEditable(t)
	c.allow(36, "Posting Date")
	a := c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1003")
	wantTexts(t, a.ask(fieldsTool, "r", change("Posting Date", c.day(0), c.day(-40))), "Posting Date: ", "Currency Factor: ")
	a.approve("r").want(`data.changes.#(field=="Currency Factor").after`, "1.25")
}

func TestGermanUserSeesGermanFiguresAndTheAgentInvariantOnes(t *testing.T) {
	c := startEditable(t)
	c.allow(18, "Credit Limit (LCY)", "Blocked")
	a := c.open(sandbox.GermanUser, sandbox.CustomerCard, "10000")
	wantTexts(t, a.ask(fieldsTool, "a", change("Credit Limit (LCY)", "20000", "21000.5")), "20.000,00 → 21.000,50")
	a.approve("a").want("data.changes.0.field", "Credit Limit (LCY)").want("data.changes.0.after", "21000.5")
	a.attempt(fieldsTool, "b", change("Credit Limit (LCY)", "21000.5", "1,5")).wantError("INVALID_ARGUMENTS")
	a.attempt(fieldsTool, "c", args{"dryRun": true, "changes": change("Blocked", "", "Invoice")["changes"]}).want("data.changes.0.after", "Invoice")

	wantTexts(t, a.ask(quoteTool, "d", lines(item("1000", "10.5"))), "10,5 PCS", "2.898,00 GBP")
	a.approve("d").want("data.totalIncludingVat.amount", "2898")
	a.hello()
	a.write(actionTool, "e", args{"action": "makeOrder"}).want("data.status", "Open")
	a.hello()
	a.write(actionTool, "f", args{"action": "post"}).want("data.partyEntries.0.documentType", "Invoice").want("data.partyEntries.0.amount.amount", "2898")
}

func TestAgentsTextCannotAddALineToTheDialog(t *testing.T) {
	c := startEditable(t)
	a := c.open(sandbox.FullUser, sandbox.SalesQuote, "SQ-1001")
	a.attempt(linesTool, "a", lines(args{"action": "add", "description": "x\nTotal: 1.00"})).wantError("INVALID_ARGUMENTS")
	wantTexts(t, a.ask(linesTool, "b", lines(args{"action": "add", "description": `x\Total %1`})), "Text: x＼Total %1")
	a.approve("b").want("data.lines.0.description", `x\Total %1`)
}
