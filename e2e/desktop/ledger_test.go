package desktop

// What a desktop client can rely on when it reads and changes the ledger through the shipped AL.

import (
	"context"
	"fmt"
	"strconv"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const (
	ledgerEntries = "bc_get_ledger_entries"
	createQuote   = "bc_create_sales_quote"
)

// A salesDesk has customer 10000 open, and may quote.
type salesDesk struct {
	*office
	tab    *harness.Tab
	client *harness.Client
	record string
	quotes int // before the test
}

// newSalesDesk's client accepts whatever it is asked, which must never stand in for the person's yes.
func newSalesDesk(t *testing.T, options sandbox.Options) salesDesk {
	o := newOffice(t, options)
	harness.Must(o, o.bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": "true"}))
	harness.Must(o, o.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": createQuote, "Enabled": "true"}))
	o.startBrowser()
	d := salesDesk{office: o, tab: o.open(sandbox.Link{Page: sandbox.CustomerCard})}
	d.client = harness.Connect(t, "Seller", &mcp.CommandTransport{Command: o.Command("mcp")}, &mcp.ClientOptions{
		ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return &mcp.ElicitResult{Action: "accept"}, nil
		},
	})
	d.record, d.quotes = d.client.Call(recordInfo, nil).Text("context.record"), d.countQuotes()
	return d
}

func (d salesDesk) quote(name string, value any) harness.Args {
	return harness.Args{"record": d.record, "lines": `[{"itemNo":"1000","quantity":"10"}]`, name: value}
}

func (d salesDesk) countQuotes() int {
	rows, err := d.bc.Rows("Sales Header", `where("Document Type"=const(Quote))`)
	harness.Must(d, err)
	return len(rows)
}

func (d salesDesk) wantNewQuotes(want int) {
	d.Helper()
	if got := d.countQuotes() - d.quotes; got != want {
		d.Errorf("%d quotes were made, want %d", got, want)
	}
}

func (d salesDesk) awaitRequest(id, status string) {
	d.Helper()
	d.client.CallUntil("bc_get_request", harness.Args{"requestId": id}, "data.status", status)
}

func TestStringsAreMendedAndOnlyThePersonApproves(t *testing.T) {
	d := newSalesDesk(t, sandbox.Options{})
	d.client.Call(ledgerEntries, harness.Args{"count": "2", "openOnly": "true"}).Want("data.entries.#", "2")
	d.client.Call(ledgerEntries, harness.Args{"count": "1,000"}).Want("error.code", "INVALID_ARGUMENTS")
	d.client.Call(createQuote, d.quote("dryRun", "true")).Want("ok", "true")
	d.wantNewQuotes(0)

	asked := d.client.Start(createQuote, d.quote("dryRun", "false"))
	d.tab.Answer("no")
	asked.Wait().Want("error.code", "DECLINED")
	d.wantNewQuotes(0)
}

func TestTenThousandEntriesGiveOnePageAndFullTotals(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	var entries, details []sandbox.Fields
	for no := 100_000; no < 110_000; no++ {
		entries = append(entries, sandbox.Fields{"Entry No.": strconv.Itoa(no), "Customer No.": "10000", "Posting Date": "2001-01-01"})
		details = append(details, sandbox.Fields{
			"Entry No.": strconv.Itoa(no), "Cust. Ledger Entry No.": strconv.Itoa(no), "Customer No.": "10000", "Posting Date": "2001-01-01",
			"Entry Type": "Initial Entry", "Ledger Entry Amount": "true", "Amount": "0.07", "Amount (LCY)": "0.07",
		})
	}
	harness.Must(o, o.bc.Insert("Cust. Ledger Entry", entries...))
	harness.Must(o, o.bc.Insert("Detailed Cust. Ledg. Entry", details...))
	o.startBrowser()
	o.open(customer("10000"))

	page := o.Client("Thorough").Call(ledgerEntries, harness.Args{"toDate": "2001-01-01", "includeTotals": true})
	page.Want("data.hasMore", "true")
	page.Want("data.totals.count", "10000")
	page.Want("data.totals.amount.amount", "700")
	if page.Text("data.nextCursor") == "" || len(page.Raw) > 40_000 {
		t.Errorf("got %d bytes: %.300s", len(page.Raw), page.Raw)
	}
}

func TestAWriteHappensOnceAndNeverAfterItsCallerHasGone(t *testing.T) {
	d := newSalesDesk(t, sandbox.Options{})
	for i, fault := range []func(*harness.Call){
		(*harness.Call).Cancel,
		func(call *harness.Call) {
			d.stopWorker()
			lost := call.Wait()
			lost.Want("error.code", "OUTCOME_UNKNOWN")
			lost.Want("error.requestId", "gone-1")
		},
	} {
		id := fmt.Sprint("gone-", i)
		call := d.client.Start(createQuote, d.quote("requestId", id))
		d.tab.Dialog()
		fault(call)
		d.tab.WaitFor(`client().querySelector(".control-addin-container iframe").contentDocument.body.textContent.split("Cancelled").length > args[0]`, i+1)
		d.tab.Answer("yes")
		d.tab.Answer("ok") // to the message that nothing was changed
		d.awaitRequest(id, "cancelled")
		d.wantNewQuotes(0)
	}

	first := d.client.Start(createQuote, d.quote("requestId", "once"))
	d.tab.Answer("yes")
	made := first.Wait().Text("data.no")
	d.tab.WaitForPage(sandbox.SalesQuote)
	d.tab.ClosePage()
	d.client.CallUntil(primaryKey, nil, "context.recordName", alder)
	d.client.Call(createQuote, d.quote("requestId", "once")).Want("data.no", made)
	d.wantNewQuotes(1)
}

func TestAWriteLandsOnlyOnTheRecordThatWasMeant(t *testing.T) {
	d := newSalesDesk(t, sandbox.Options{Companies: []string{"North Ltd", "South Ltd"}})
	south := customer("10000")
	south.Company = "South Ltd"
	d.open(south)
	pages := d.list(d.client, "data.pages.#.context.company", `["South Ltd","North Ltd"]`)
	quoteOn := func(page string, dryRun bool) harness.Result {
		return d.client.Call("bc_call_tool", onPage(page, createQuote, d.quote("dryRun", dryRun)))
	}
	north := pages.Text("data.pages.1.page")

	d.client.Call("bc_call_tool", harness.Args{"tool": stamp}).Want("error.code", "AMBIGUOUS_PAGE")
	d.client.Call("bc_call_tool", harness.Args{"tool": createQuote, "arguments": d.quote("dryRun", true)}).
		Want("context.company", "North Ltd") // The token's company, though South is in front.
	quoteOn(pages.Text("data.pages.0.page"), false).Want("error.code", "BLOCKED_BY_POLICY") // South's own policy
	d.tab.Next()
	d.client.CallUntil("bc_call_tool", onPage(north, primaryKey, nil), "context.recordName", cafe)
	quoteOn(north, true).Want("context.recordName", alder)

	harness.Must(d, d.bc.Modify("WMCP Configuration", "", sandbox.Fields{"Confine to Open Record": "true"}))
	quoteOn(north, false).Want("error.code", "RECORD_CHANGED")
	d.wantNewQuotes(0)
}
