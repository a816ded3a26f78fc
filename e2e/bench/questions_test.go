package bench

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

// A question is what a person asks, and the calls that answer it. The path must lead to something in each result.
type question struct {
	text, tool, path string
	calls            []string
}

func questions(day func(offset int) string) []question {
	list := func(text string, calls ...string) question {
		return question{text, "bc_list_records", "records.0.no", calls}
	}
	topCustomers := func(from, to int) string {
		return fmt.Sprintf(`{"recordType":"customer","sortBy":"sales","fromDate":%q,"toDate":%q}`, day(from), day(to))
	}
	return []question{
		list("Who do I chase, biggest first?", `{"recordType":"customer","where":"overdue","sortBy":"overdue"}`),
		list("Aged debt for everyone", `{"recordType":"customer","sortBy":"balance","asOf":"`+day(0)+`"}`),
		list("Who is over their limit?", `{"recordType":"customer","where":"overLimit"}`),
		list("Top customers, this year against last", topCustomers(-364, 0), topCustomers(-729, -365)),
		list("What do I reorder, and from whom?", `{"recordType":"item","where":"toReorder"}`),
		{"What is late to ship?", "bc_get_documents", "documents.0.no", []string{`{"documentKind":"salesOrder","scope":"company","lateOnly":true}`}},
		{"An order by the customer's PO number", "bc_get_documents", "documents.0.no", []string{`{"documentKind":"salesOrder","scope":"company","externalDocumentNo":"PO-C00007"}`}},
		{"My approvals", "bc_get_approvals", "requests.0.no", []string{`{"scope":"mine"}`}},
		{"A G/L balance", "bc_get_financial_info", "balance.amount", []string{`{"recordType":"glAccount","no":"4000"}`}},
	}
}

// A cost is what answering a question takes. The bytes are those of its results.
type cost struct{ calls, bytes, statements, rows int }

// costsOfQuestions asks each question through MCP, in a company whose customers have so many ledger entries each.
func costsOfQuestions(t testing.TB, customers, entries int) (asked []question, costs []cost) {
	bc, today := startSandbox(t), time.Now()
	bc.SetClock(today)
	day := func(offset int) string { return today.AddDate(0, 0, offset).Format(time.DateOnly) }
	accounts, err := bc.Fill(sandbox.Ledger{Customers: customers, Entries: entries})
	harness.Must(t, err)
	addTrade(t, bc, accounts, day)
	harness.Must(t, bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": "recordType.glAccount", "Enabled": "true"}))

	r := startNative(t, bc)
	asked = questions(day)
	for _, q := range asked {
		before, spent := bc.Stats(), cost{calls: len(q.calls)}
		for _, arguments := range q.calls {
			result := r.call(q.tool, arguments)
			if data := gjson.Get(result, "data"); !data.Get(q.path).Exists() || data.Get("incomplete").Exists() {
				t.Fatalf("%q is not answered by %.1000s", q.text, result)
			}
			spent.bytes += len(result)
		}
		after := bc.Stats()
		spent.statements, spent.rows = after.Statements-before.Statements, after.RowsRead-before.RowsRead
		costs = append(costs, spent)
	}
	return asked, costs
}

// addTrade gives each customer an order, of which one in ten is late, a settled approval request and ten G/L entries.
// There is an item for every ten customers, and every other item needs reordering.
func addTrade(t testing.TB, bc *harness.Sandbox, accounts []sandbox.Account, day func(offset int) string) {
	rows := map[string][]sandbox.Fields{}
	add := func(table string, row sandbox.Fields) { rows[table] = append(rows[table], row) }
	for i, account := range accounts {
		itemNo, orderNo, entryNo, shipped := fmt.Sprintf("I%05d", i/10), "SO-"+account.No, strconv.Itoa(1_000_000+i), day(1+i%30)
		if i%10 == 0 {
			shipped = day(-3)
			stock := strconv.Itoa(5 + 100*(i/10%2))
			add("Item", sandbox.Fields{
				"No.": itemNo, "Description": "Made-up Item " + itemNo, "Base Unit of Measure": "PCS", "Vendor No.": "10000",
				"Reordering Policy": "Fixed Reorder Qty.", "Reorder Point": "10", "Reorder Quantity": "50",
			})
			add("Item Ledger Entry", sandbox.Fields{"Entry No.": entryNo, "Item No.": itemNo, "Open": "true", "Quantity": stock, "Remaining Quantity": stock})
		}
		add("Sales Header", sandbox.Fields{
			"Document Type": "Order", "No.": orderNo, "Sell-to Customer No.": account.No, "Bill-to Customer No.": account.No,
			"External Document No.": "PO-" + account.No, "Shipment Date": shipped, "Status": "Released",
		})
		add("Sales Line", sandbox.Fields{
			"Document Type": "Order", "Document No.": orderNo, "Line No.": "10000", "Type": "Item", "No.": itemNo,
			"Sell-to Customer No.": account.No, "Bill-to Customer No.": account.No, "Shipment Date": shipped,
			"Quantity": "1", "Outstanding Quantity": "1", "Outstanding Qty. (Base)": "1", "Outstanding Amount (LCY)": "100",
		})
		add("Approval Entry", sandbox.Fields{"Entry No.": entryNo, "Document No.": orderNo, "Approver ID": sandbox.FullUser, "Status": "Approved"})
		for n := i * 10; n < i*10+10; n++ {
			add("G/L Entry", sandbox.Fields{"Entry No.": strconv.Itoa(1_000_000 + n), "G/L Account No.": "4000", "Posting Date": day(-n % 730), "Amount": "-100"})
		}
	}
	for table, added := range rows {
		harness.Must(t, bc.Insert(table, added...))
	}
}

// printQuestions gives each count for every number of customers, side by side.
func printQuestions(t testing.TB, w io.Writer, entries int, sizes ...int) {
	var asked []question
	bySize := make([][]cost, len(sizes))
	for i, customers := range sizes {
		asked, bySize[i] = costsOfQuestions(t, customers, entries)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\nWith %v customers, and %d ledger entries each\tCalls\tBytes\tSQL statements\tRows read\n", sizes, entries)
	for i, q := range asked {
		each := func(count func(cost) int) string {
			var counts []string
			for _, costs := range bySize {
				counts = append(counts, strconv.Itoa(count(costs[i])))
			}
			return strings.Join(counts, " / ")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", q.text, each(func(c cost) int { return c.calls }), each(func(c cost) int { return c.bytes }),
			each(func(c cost) int { return c.statements }), each(func(c cost) int { return c.rows }))
	}
	table.Flush()
}

func TestEveryQuestionOfTheBenchmarkIsAnswered(t *testing.T) { costsOfQuestions(t, 30, 10) }
