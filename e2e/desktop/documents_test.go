package desktop

// Questions about the whole company's documents. Each is one call, to a workspace that shows no record.

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

// A randomOrder is what was stored for one sales order, with what follows from it.
type randomOrder struct {
	no, poNumber        string
	daysLate, lateLines int
	waitsForMe          bool
	amount              string
}

// seedOrders replaces the demo's sales documents and approvals. It returns the orders from the lowest number up.
func seedOrders(o *office, today time.Time) (orders []randomOrder) {
	for _, table := range []string{"Sales Line", "Sales Header", "Approval Entry"} {
		harness.Must(o, o.bc.Delete(table, ""))
	}
	random := rand.New(rand.NewPCG(16, 3))
	var headers, lines, requests []sandbox.Fields
	for i := range 60 {
		order := randomOrder{no: fmt.Sprint("R-", 100+i), poNumber: fmt.Sprintf("PO/%d (A&B)", random.IntN(15)), amount: strconv.Itoa(1 + random.IntN(9000))}
		customer := []string{"10000", "20000", "30000", "40000"}[random.IntN(4)]
		headers = append(headers, sandbox.Fields{
			"Document Type": "Order", "No.": order.no, "Sell-to Customer No.": customer, "Bill-to Customer No.": customer,
			[]string{"External Document No.", "Your Reference"}[random.IntN(2)]: order.poNumber,
		})
		for line := range 1 + random.IntN(3) {
			dueIn, outstanding := random.IntN(30)-6, random.IntN(3)
			lines = append(lines, sandbox.Fields{
				"Document Type": "Order", "Document No.": order.no, "Line No.": strconv.Itoa(line + 1), "Type": "Item", "No.": "1000",
				"Quantity": "2", "Outstanding Quantity": strconv.Itoa(outstanding), "Shipment Date": today.AddDate(0, 0, dueIn).Format(time.DateOnly),
			})
			if dueIn < 0 && outstanding > 0 {
				order.daysLate, order.lateLines = max(order.daysLate, -dueIn), order.lateLines+1
			}
		}
		approver := []string{sandbox.FullUser, sandbox.GermanUser}[random.IntN(2)]
		status := []string{"Open", "Created", "Approved", "Rejected"}[random.IntN(4)]
		requests = append(requests, sandbox.Fields{
			"Entry No.": strconv.Itoa(i + 1), "Table ID": "36", "Record ID to Approve": "Sales Header: Order," + order.no,
			"Sender ID": sandbox.LimitedUser, "Approver ID": approver, "Status": status, "Amount": order.amount,
		})
		order.waitsForMe = approver == sandbox.FullUser && status == "Open"
		orders = append(orders, order)
	}
	harness.Must(o, o.bc.Insert("Sales Header", headers...))
	harness.Must(o, o.bc.Insert("Sales Line", lines...))
	harness.Must(o, o.bc.Insert("Approval Entry", requests...))
	return orders
}

// wantWholeList holds a complete list, of several rows, against the JSON of those rows.
func wantWholeList(t *testing.T, result harness.Result, path string, rows []string) {
	t.Helper()
	if len(rows) < 2 {
		t.Fatalf("the seed gives only %d rows", len(rows))
	}
	result = harness.ResultOf(t, result.Result)
	result.Want(path, "["+strings.Join(rows, ",")+"]")
	result.Want("data.hasMore", "false")
	result.Want("data.incomplete", "")
}

func TestQuestionsAboutAllDocumentsTakeOneCall(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	today := time.Date(2031, time.March, 3, 12, 0, 0, 0, time.Local)
	o.bc.SetClock(today)
	orders := seedOrders(o, today)
	o.startBrowser()
	o.open(workspace)
	client := o.Client("Planner")

	t.Run("what is late to ship", func(t *testing.T) {
		var want []string
		for _, order := range slices.Backward(orders) {
			if order.lateLines > 0 {
				since := today.AddDate(0, 0, -order.daysLate).Format(time.DateOnly)
				want = append(want, fmt.Sprintf(`[%q,%q,%d,%d]`, order.no, since, order.daysLate, order.lateLines))
			}
		}
		late := client.Call("bc_get_documents", harness.Args{"documentKind": "salesOrder", "scope": "company", "lateOnly": true, "count": 20})
		wantWholeList(t, late, "data.documents.#.[no,lateSince,daysLate,lateLines.#]", want)
	})

	t.Run("the order with this PO number", func(t *testing.T) {
		poNumber := orders[1].poNumber
		var want []string
		for _, order := range slices.Backward(orders) {
			if order.poNumber == poNumber {
				want = append(want, strconv.Quote(order.no))
			}
		}
		found := client.Call("bc_get_documents", harness.Args{"documentKind": "salesOrder", "scope": "company", "externalDocumentNo": strings.ToLower(poNumber)})
		wantWholeList(t, found, "data.documents.#.no", want)
		client.Call("bc_get_document", harness.Args{"documentKind": "salesOrder", "no": orders[1].no}).Want("context.recordName", "Sales Order "+orders[1].no)
	})

	t.Run("my approvals", func(t *testing.T) {
		var want []string
		for _, order := range orders {
			if order.waitsForMe {
				want = append(want, fmt.Sprintf(`[%q,%q]`, order.no, order.amount))
			}
		}
		mine := client.Call("bc_get_approvals", harness.Args{"scope": "mine"})
		wantWholeList(t, mine, "data.requests.#.[no,amountRequested.amount]", want)
		client.Call("bc_get_approvals", harness.Args{"documentKind": "salesOrder", "no": mine.Text("data.requests.0.no")}).
			Want("data.requests.#.[approver,state]", `[["ADMIN","waiting"]]`)
	})
}
