package tools

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/randombooks"
	"bcwebmcp/e2e/sandbox"
)

const listRecords = "bc_list_records"

func startRandomCompany(t *testing.T, seed uint64, size int, apps ...fs.FS) (*company, randombooks.Books) {
	c, books := startCompany(t, apps...), randombooks.New(seed, size)
	must(t, books.Store(c.Sandbox, c.workDate))
	return c, books
}

func with(arguments args, more args) args {
	both := maps.Clone(arguments)
	maps.Copy(both, more)
	return both
}

// everyPage follows the cursors of a list, count rows at a time, and returns its rows and its last page.
func (a *agent) everyPage(question args, count int) (rows []gjson.Result, page envelope) {
	a.t.Helper()
	for question = with(question, args{"count": count}); ; question["cursor"] = page.Get("nextCursor").Str {
		page = a.data(listRecords, question)
		if rows = append(rows, page.Get("records").Array()...); !page.Get("hasMore").Bool() {
			return rows, page
		}
	}
}

func numbersOf(rows []gjson.Result) (numbers []string) {
	for _, row := range rows {
		numbers = append(numbers, row.Get("no").Str)
	}
	return numbers
}

// wantAsOnTheRecord holds some properties of every row of a list against what another tool gives for that record.
func (a *agent) wantAsOnTheRecord(question args, tool string, arguments args, paths string) {
	a.t.Helper()
	rows, _ := a.everyPage(question, 100)
	if len(rows) == 0 {
		a.t.Errorf("%v lists nothing", question)
	}
	for _, row := range rows {
		a.data(tool, with(arguments, args{"recordType": question["recordType"], "no": row.Get("no").Str})).want(paths, row.Get(paths).Raw)
	}
}

func TestListedFiguresAreThoseOfEachRecord(t *testing.T) {
	// A few parties have their history read one by one, and many all at once.
	for seed, size := range map[uint64]int{1: 8, 2: 30} {
		c, _ := startRandomCompany(t, seed, size)
		for table, field := range map[string]string{"Customer": "No.", "Detailed Cust. Ledg. Entry": "Customer No."} {
			must(t, c.Restrict(sandbox.FilteredUser, table, field, "<>C002"))
		}
		for _, table := range []string{"Cust. Ledger Entry", "Detailed Vendor Ledg. Entry", "Value Entry"} {
			must(t, c.Restrict(sandbox.FilteredUser, table, "Entry No.", "..500002|500005..500009|500012.."))
		}
		for _, user := range []string{sandbox.FullUser, sandbox.FilteredUser, sandbox.GermanUser} {
			a, period := c.open(user, sandbox.CustomerCard, ""), args{"fromDate": c.day(-200), "toDate": c.day(-10)}
			for _, recordType := range []string{"customer", "vendor"} {
				a.wantAsOnTheRecord(with(period, args{"recordType": recordType, "sortBy": "balance"}),
					"bc_get_financial_info", period, "[name,balance,overdue,salesExcludingVat,purchasesExcludingVat]")
				for _, offset := range []int{-100, 0, 30} {
					asOf := args{"asOf": c.day(offset)}
					a.wantAsOnTheRecord(with(asOf, args{"recordType": recordType}), "bc_get_aging", asOf, "[balance,overdue,buckets]")
				}
			}
			a.wantAsOnTheRecord(with(period, args{"recordType": "item"}), "bc_get_financial_info", period, "[salesExcludingVat,costOfSales,invoicedSales]")
		}
	}
}

func TestTheDemosListedFiguresAreThoseOfEachRecord(t *testing.T) {
	c := startCompany(t)
	closed := having(having(c.rows(receivables.entries, ""), "Customer No.", "10000"), "Open", "false")[0]
	c.insert(receivables.details, sandbox.Fields{
		"Entry No.": "900000", receivables.entryNo: closed["Entry No."], "Customer No.": "10000", "Posting Date": c.day(-1), "Amount (LCY)": "0.01",
	})
	c.set("Customer", "", "Credit Limit (LCY)", "1")
	a := c.open(sandbox.FullUser, sandbox.ItemCard, "")
	a.wantAsOnTheRecord(args{"recordType": "customer", "sortBy": "overdue"}, "bc_get_financial_info", args{}, "[balance,overdue]")
	rows, page := a.everyPage(args{"recordType": "customer", "where": "overLimit"}, 100)
	page.want("incomplete", "")
	for _, row := range rows {
		c.open(sandbox.FullUser, sandbox.CustomerCard, row.Get("no").Str).data("bc_check_credit", args{}).
			want("[exposure,creditLimit,availableCredit]", row.Get("[exposure,creditLimit,availableCredit]").Raw)
	}
	if !slices.Contains(numbersOf(rows), "20000") {
		t.Errorf("over the limit are %v", numbersOf(rows))
	}
	place := a.data(listRecords, args{"recordType": "item", "where": "toReorder"}).want("records.#.no", `["1500-A"]`).Get("records.0.locations.0")
	const planning = "[locationCode,inventory,projectedBalance,reorderingPolicy,reorderPoint,reorderQuantity,vendorNo,leadTime]"
	c.open(sandbox.FullUser, sandbox.ItemCard, "1500-A").
		data("bc_check_item_availability", args{"locationCode": "MAIN", "date": place.Get("date").Str}).want(planning, place.Get(planning).Raw)
}

func TestPagesOfARankingAreTheWholeOfIt(t *testing.T) {
	c, _ := startRandomCompany(t, 3, 30)
	a := c.open(sandbox.GermanUser, sandbox.CustomerCard, "")
	for _, sortBy := range []string{"no", "balance", "overdue", "sales"} {
		question := args{"recordType": "customer", "sortBy": sortBy}
		if sortBy == "sales" {
			question["fromDate"] = c.day(-365) // The year to date is nearly empty in January.
		}
		whole, _ := a.everyPage(question, 100)
		if paged, _ := a.everyPage(question, 2); len(whole) < 10 || !slices.Equal(numbersOf(paged), numbersOf(whole)) {
			t.Errorf("by %s the pages have %v, and the whole %v", sortBy, numbersOf(paged), numbersOf(whole))
		}
	}
}

func TestAListSaysWhatASecurityFilterHides(t *testing.T) {
	c := startCompany(t)
	c.set("Customer", "", "Credit Limit (LCY)", "1")
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000")
	byBalance := args{"recordType": "customer", "sortBy": "balance"}
	a.data(listRecords, byBalance).want("records.#.no", `["10000","20000"]`).want("records.#.incomplete", "[]").
		wantGap("incomplete", "totals", "Customer")
	a.data(listRecords, args{"recordType": "customer"}).want("totals.count", "2").wantGap("incomplete", "totals", "Customer")

	// Customer 21000, whom this user may not see, has an order that is billed to 20000.
	a.data(listRecords, args{"recordType": "customer", "where": "overLimit"}).want("records.#.no", `["10000"]`).
		wantGap("incomplete", "records", "exposure is partly hidden")

	must(t, c.Restrict(sandbox.FilteredUser, "Cust. Ledger Entry", "Document No.", "<>INV-1002"))
	page := a.data(listRecords, byBalance).want("records.0.balance.amount", "2484").want("records.1.incomplete", "")
	page.wantGap("records.0.incomplete", "all amounts", "security filter")
	page.wantGap("incomplete", "totals", "hides rows behind")

	must(t, c.Restrict(sandbox.FilteredUser, "Value Entry", "Source No.", "10000"))
	a.data(listRecords, args{"recordType": "item", "sortBy": "sales", "fromDate": c.day(-1000)}).wantGap("incomplete", "totals", "hides rows behind")
}

func TestHiddenStockIsNoReasonToReorder(t *testing.T) {
	c, books := startRandomCompany(t, 4, 12)
	stocked := books.Items[slices.IndexFunc(books.Items, func(i randombooks.Item) bool { return i.Stock > 0 && i.Projected() > i.ReorderPoint })]
	must(t, c.Assign(sandbox.LimitedUser, "Demo Full", "WMCP User"))
	a, question := c.open(sandbox.LimitedUser, sandbox.ItemCard, ""), args{"recordType": "item", "where": "toReorder"}
	whole := a.data(listRecords, question).want("incomplete", "")

	must(t, c.Restrict(sandbox.LimitedUser, "Item Ledger Entry", "Item No.", "<>"+stocked.No))
	a.data(listRecords, question).want("records", whole.Get("records").Raw).wantGap("incomplete", "records", "may need reordering")

	must(t, c.Revoke(sandbox.LimitedUser, "Vendor"))
	must(t, c.Revoke(sandbox.LimitedUser, "Assembly Header"))
	a.data(listRecords, question).want("records.0.locations.0.vendorName", "").wantGap("incomplete", "records", "Assembly Header")
	must(t, c.Revoke(sandbox.LimitedUser, "Purchase Line"))
	a.call(listRecords, question).wantError("PERMISSION_DENIED")
}

func TestListsKeepToPermissionsAndPolicy(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "")
	a.call(listRecords, args{"recordType": "vendor"}).wantError("PERMISSION_DENIED")
	must(t, c.Revoke(sandbox.LimitedUser, "Detailed Cust. Ledg. Entry"))
	a.call(listRecords, args{"recordType": "customer", "where": "overdue"}).wantError("PERMISSION_DENIED")
	a.data(listRecords, args{"recordType": "customer", "where": "blocked"})
	c.confine()
	a.call(listRecords, args{"recordType": "customer"}).want("ok", "false").want("data", "")
}

func TestAnExtensionsExposureIsNotPassedOver(t *testing.T) {
	c := startCompany(t, sandbox.Dir("testdata/exposure"))
	c.set("Customer", `where("No."=const(10000))`, "Credit Limit (LCY)", "1")
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000")
	a.data(listRecords, args{"recordType": "customer", "where": "overLimit"}).
		want("records.0.exposure", a.data("bc_check_credit", args{}).Get("exposure").Raw).wantGap("incomplete", "totals", "another extension")
}

func TestAPartnersTypeIsListedByNumber(t *testing.T) {
	c := startCompany(t, sandbox.Dir("../../al/sample"))
	c.turnEverythingOn()
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	if rows, _ := a.everyPage(args{"recordType": "sampleTerms"}, 2); len(rows) != len(c.rows("Payment Terms", "")) {
		t.Errorf("got %v", rows)
	}
	a.call(listRecords, args{"recordType": "sampleTerms", "sortBy": "balance"}).wantError("INVALID_ARGUMENTS")
}

func TestTheDefinitionOfListsKeepsToItsBudget(t *testing.T) {
	c := startCompany(t)
	var definition any
	must(t, json.Unmarshal([]byte(c.open(sandbox.FullUser, sandbox.CustomerCard, "").tools.Get(`#(name=="`+listRecords+`").{name,description,inputSchema}`).Raw), &definition))
	compact, err := json.Marshal(definition)
	must(t, err)
	if t.Logf("%d bytes", len(compact)); len(compact) > 1250 {
		t.Errorf("it takes %d bytes: %s", len(compact), compact)
	}
}

// withSmallBudgets returns the extension with a scan that ends after a few rows or calculations.
func withSmallBudgets(t *testing.T) fs.FS {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../al/app")))
	path := filepath.Join(dir, "src/Api/WMCPScan.Codeunit.al")
	source, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, []byte(strings.NewReplacer("exit(100000)", "exit(12)", "exit(200)", "exit(2)").Replace(string(source))), 0o644))
	return sandbox.Dir(dir)
}

func TestAScanPastItsBudgetSaysHowToGetTheRest(t *testing.T) {
	small, books := startRandomCompany(t, 5, 30, withSmallBudgets(t))
	large, _ := startRandomCompany(t, 5, 30)
	for _, c := range []*company{small, large} {
		for i := range books.Items {
			c.insert("Service Line", sandbox.Fields{
				"Document Type": "Order", "Line No.": fmt.Sprint(i), "Bill-to Customer No.": books.Customers[i].No, "Outstanding Amount (LCY)": "150",
			})
			c.insert("Assembly Header", sandbox.Fields{
				"Document Type": "Order", "No.": fmt.Sprint(i), "Item No.": books.Items[i].No, "Remaining Quantity (Base)": fmt.Sprint(i % 2),
			})
		}
	}
	inParts, inOne := small.open(sandbox.FullUser, sandbox.CustomerCard, ""), large.open(sandbox.FullUser, sandbox.CustomerCard, "")
	for _, question := range []args{
		{"recordType": "customer", "where": "overdue"},
		{"recordType": "customer", "where": "overLimit"},
		{"recordType": "vendor", "asOf": small.day(-30)},
		{"recordType": "item", "where": "toReorder"},
	} {
		var got []string
		var calls int
		for fromNo := "A"; fromNo != ""; calls++ {
			rows, page := inParts.everyPage(with(question, args{"fromNo": fromNo}), 100)
			for _, row := range rows {
				got = append(got, row.Raw)
			}
			_, rest, _ := strings.Cut(page.Get("incomplete.0.reason").Str, `fromNo "`)
			fromNo, _, _ = strings.Cut(rest, `"`)
		}
		if want := inOne.data(listRecords, with(question, args{"count": 100})).want("incomplete", "").Get("records").Raw; calls < 3 || "["+strings.Join(got, ",")+"]" != want {
			t.Errorf("%v in %d calls gives\n%v\nwant\n%s", question, calls, got, want)
		}
	}
}

func TestAccountsAreListedWithTheirBalances(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	a.call(listRecords, args{"recordType": "glAccount"}).wantError("BLOCKED_BY_POLICY")
	c.turnOnAccounts()
	a.wantAsOnTheRecord(args{"recordType": "bankAccount"}, "bc_get_financial_info", args{}, "[name,balance]")
	// A net change with no period would pass for that of the year.
	rows, _ := a.everyPage(args{"recordType": "glAccount"}, 7)
	for _, row := range rows {
		listed := envelope{row, t}.want("netChange", "")
		if row.Get("accountType").Str == "Posting" {
			listed.wantAmount("balance", sum(having(c.rows("G/L Entry", ""), "G/L Account No.", row.Get("no").Str), "Amount"))
		}
	}
	if want := len(c.rows("G/L Account", "")); len(rows) != want {
		t.Errorf("%d accounts are listed, want %d", len(rows), want)
	}
}
