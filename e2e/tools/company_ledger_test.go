package tools

import (
	"fmt"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const (
	entriesTool = "bc_get_ledger_entries"
	figuresTool = "bc_get_financial_info"
)

func (c *company) turnOnAccounts() {
	c.t.Helper()
	for _, name := range []string{"recordType.glAccount", "recordType.bankAccount"} {
		c.insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": name, "Enabled": "true"})
	}
}

func TestFilterOnAPartyReachesItsEntries(t *testing.T) {
	for _, l := range []ledger{receivables, payables} {
		c := startCompany(t)
		must(t, c.Assign(sandbox.LimitedUser, "Demo Full", "WMCP User"))
		must(t, c.Restrict(sandbox.LimitedUser, l.party, "No.", "20000"))
		a, recordType := c.open(sandbox.LimitedUser, sandbox.ItemCard, "1000"), strings.ToLower(l.party)
		for _, openOnly := range []bool{false, true} {
			visible := where(having(c.rows(l.entries, ""), l.no, "20000"), func(row sandbox.Fields) bool { return !openOnly || row["Open"] == "true" })
			a.data(entriesTool, args{"scope": "company", "recordType": recordType, "openOnly": openOnly, "includeTotals": true, "count": 100}).
				want("entries.#", fmt.Sprint(len(visible))).
				want("entries.#("+recordType+`No!="20000")`, "").
				wantAmount("totals.remaining", l.owed(having(c.rows(l.details, ""), l.no, "20000"))).
				wantGap("incomplete", "totals", l.party)
		}

		var hidden int
		_, err := fmt.Sscan(having(c.rows(l.entries, ""), l.no, "10000")[0]["Entry No."], &hidden)
		must(t, err)
		refusal := a.call(entriesTool, args{"recordType": recordType, "entryNo": hidden})
		if refusal.wantError("RECORD_NOT_FOUND"); strings.Contains(refusal.Get("error").Raw, "10000") {
			t.Errorf("the refusal names the party: %s", refusal.Raw)
		}
	}
}

func TestCompanyEntriesSayWhichFilterCutsThemShort(t *testing.T) {
	for _, table := range []string{receivables.entries, receivables.details} {
		c := startCompany(t)
		must(t, c.Assign(sandbox.LimitedUser, "Demo Full", "WMCP User"))
		must(t, c.Restrict(sandbox.LimitedUser, table, receivables.no, "10000"))
		c.open(sandbox.LimitedUser, sandbox.ItemCard, "1000").
			data(entriesTool, args{"scope": "company", "recordType": "customer", "openOnly": true, "includeTotals": true}).
			want("totals.remaining.amount", "4244").wantGap("incomplete", "totals", table)
	}
}

func TestUnreadablePartiesHaveNoCompanyEntries(t *testing.T) {
	a := startCompany(t).open(sandbox.LimitedUser, sandbox.CustomerCard, "10000")
	a.call(entriesTool, args{"scope": "company", "recordType": "vendor"}).wantError("PERMISSION_DENIED")
	a.call(entriesTool, args{"recordType": "vendor", "entryNo": 1}).wantError("PERMISSION_DENIED")
}

func TestHiddenPaymentLeavesASettlementIncomplete(t *testing.T) {
	c := startCompany(t)
	must(t, c.Restrict(sandbox.FilteredUser, receivables.entries, "Document Type", "Invoice"))
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000")
	invoice := a.data(entriesTool, args{"count": 100}).Get(`entries.#(documentNo=="INV-1001").entryNo`).Int()
	a.data(entriesTool, args{"entryNo": invoice}).want("settlements.#", "0").wantGap("incomplete", "settlements", "hidden")
	a.data(figuresTool, args{}).wantGap("incomplete", "paymentBehaviour", receivables.entries)
}

func TestCompanyEntriesAreOfTheOpenPartysTypeUnlessOneIsNamed(t *testing.T) {
	c := startCompany(t)
	unpaid := args{"scope": "company", "openOnly": true, "includeTotals": true}
	for page, l := range map[int]ledger{sandbox.CustomerCard: receivables, sandbox.VendorCard: payables, 25: receivables, 29: payables} {
		c.open(sandbox.FullUser, page, "").call(entriesTool, unpaid).
			wantAmount("data.totals.remaining", l.owed(c.rows(l.details, ""))).want("context.record", "")
	}
	c.open(sandbox.FullUser, sandbox.ItemCard, "").call(entriesTool, unpaid).wantError("INVALID_ARGUMENTS")
}

func TestPromiseToPayShowsWhereverTheInvoiceDoes(t *testing.T) {
	c := startCompany(t)
	c.set(receivables.entries, `where("Document No."=const(INV-1002))`, "Promised Pay Date", c.day(3))
	a := c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
	a.data(entriesTool, args{"scope": "company", "recordType": "customer", "overdueOnly": true}).
		want("entries.#(promisedPayDate)#.[documentNo,promisedPayDate]", `[["INV-1002","`+c.day(3)+`"]]`)
	a.data("bc_get_document", args{"documentKind": "postedSalesInvoice", "no": "INV-1002"}).want("promisedPayDate", c.day(3))
	a.data("bc_get_document", args{"documentKind": "postedSalesInvoice", "no": "INV-1004"}).want("promisedPayDate", "")
}

func TestEntriesNameNoAccountOfATypeThatIsOff(t *testing.T) {
	for recordType, rows := range map[string]struct{ no, other, table, typeField, otherType, noField, otherNo, property string }{
		"glAccount":   {"1110", "bankAccount", "G/L Entry", "Source Type", "Bank Account", "Source No.", "CURRENT", "sourceNo"},
		"bankAccount": {"CURRENT", "glAccount", "Bank Account Ledger Entry", "Bal. Account Type", "G/L Account", "Bal. Account No.", "4000", "balancingNo"},
	} {
		c := startCompany(t)
		must(t, c.Modify(rows.table, "", sandbox.Fields{rows.typeField: rows.otherType, rows.noField: rows.otherNo}))
		c.turnOnAccounts()
		a, account := c.open(sandbox.FullUser, sandbox.ItemCard, "1000"), args{"recordType": recordType, "no": rows.no}
		a.data(entriesTool, account).want("entries.0."+rows.property, rows.otherNo)
		c.set("WMCP Configuration Tool", `where("Tool Name"=const(recordType.`+rows.other+`))`, "Enabled", "false")
		a.data(entriesTool, account).want("entries.0."+rows.property, "").want("entries.0.description", "").want("entries.0.unavailable.0", rows.property)
	}
}

func TestAccountsKeepToSecurityFilters(t *testing.T) {
	c := startCompany(t)
	c.turnOnAccounts()
	a := c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000")
	cash, current := args{"recordType": "glAccount", "no": "1199"}, args{"recordType": "bankAccount", "no": "CURRENT"}

	sales := a.data(entriesTool, args{"recordType": "glAccount", "no": "4000", "count": 100}).
		want(`entries.#(sourceNo=="20000").sourceType`, "Customer").want("entries.#(unavailable).documentNo", "")
	if !sales.Get("entries.#(unavailable)").Exists() || strings.Contains(sales.Raw, `"40000"`) {
		t.Errorf("a hidden customer is named in %s", sales.Raw)
	}

	c.set("Bank Account Ledger Entry", "", "Bal. Account Type", "Customer")
	c.set("Bank Account Ledger Entry", "", "Bal. Account No.", "40000")
	a.data(entriesTool, current).want("entries.0.unavailable.0", "balancingNo").want("entries.0.description", "")

	must(t, c.Restrict(sandbox.FilteredUser, "Bank Account Ledger Entry", "Description", "Rent"))
	a.data(figuresTool, current).want("balance.amount", "-3600").wantGap("incomplete", "balance", "Bank Account Ledger Entry")
	must(t, c.Restrict(sandbox.FilteredUser, "G/L Entry", "Description", "Rent"))
	a.data(figuresTool, cash).want("balance.amount", "-3600").wantGap("incomplete", "balance", "G/L Entry")

	must(t, c.Restrict(sandbox.FilteredUser, "G/L Account", "No.", "<>1110"))
	a.call(figuresTool, cash).wantError("PERMISSION_DENIED")
	a.call(entriesTool, cash).wantError("PERMISSION_DENIED")
}

func TestLedgersAreTheSameInGerman(t *testing.T) {
	c := startCompany(t)
	c.turnOnAccounts()
	english, german := c.open(sandbox.FullUser, sandbox.ItemCard, "1000"), c.open(sandbox.GermanUser, sandbox.ItemCard, "1000")
	same := func(tool string, arguments args) envelope {
		t.Helper()
		return german.data(tool, arguments).want("@this", english.data(tool, arguments).Raw)
	}
	due := args{"scope": "company", "recordType": "customer", "dueBy": c.day(30), "onHold": false, "count": 2, "includeTotals": true}
	due["cursor"] = same(entriesTool, due).Get("nextCursor").Str
	same(entriesTool, args{"recordType": "customer", "entryNo": same(entriesTool, due).Get("entries.0.entryNo").Int()})
	for _, account := range []args{{"recordType": "glAccount", "no": "4000"}, {"recordType": "glAccount", "no": "1199"}, {"recordType": "bankAccount", "no": "EURO"}} {
		same(figuresTool, account)
		same(entriesTool, account)
	}
}

type ledgerCost struct{ statements, rows int }

func costOfLedgerCall(c *company, tool string, arguments args) ledgerCost {
	c.t.Helper()
	a := c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
	before := c.Stats()
	a.data(tool, arguments)
	return ledgerCost{c.Stats().Statements - before.Statements, c.Stats().RowsRead - before.RowsRead}
}

func TestCompanyEntriesCostNeitherPartiesNorHistory(t *testing.T) {
	small, wide, old := filledCompany(t, 50, 10), filledCompany(t, 500, 10), filledCompany(t, 50, 100)
	for _, question := range []args{
		{"dueBy": small.day(7), "includeTotals": true}, {"overdueOnly": true, "onHold": false}, {},
	} {
		question["scope"], question["recordType"], question["fromDate"] = "company", "customer", small.day(-150)
		base, wider, older := costOfLedgerCall(small, entriesTool, question), costOfLedgerCall(wide, entriesTool, question), costOfLedgerCall(old, entriesTool, question)
		if wider.statements != base.statements || older != base {
			t.Errorf("%v costs %v, but %v with more customers and %v with more history", question, base, wider, older)
		}
		t.Log(question, base, wider, older)
	}
}

func TestAPartysFiguresReadNoHistoryBeforeTheirPeriod(t *testing.T) {
	var costs []ledgerCost
	for _, entries := range []int{20, 2000} {
		c := filledCompany(t, 2, entries)
		costs = append(costs, costOfLedgerCall(c, figuresTool, args{"recordType": "customer", "no": "C00001", "fromDate": c.day(-5)}))
	}
	if costs[0].statements != costs[1].statements || costs[1].rows > costs[0].rows {
		t.Errorf("20 entries cost %v, but 2,000 cost %v", costs[0], costs[1])
	}
}

func TestAnAccountsLatestEntriesReadNoHistory(t *testing.T) {
	for _, account := range []struct{ recordType, no, table, field, posted string }{
		{"glAccount", "1110", "G/L Entry", "G/L Account No.", "1110"},
		{"glAccount", "1199", "G/L Entry", "G/L Account No.", "1110"},
		{"bankAccount", "CURRENT", "Bank Account Ledger Entry", "Bank Account No.", "CURRENT"},
	} {
		var costs []ledgerCost
		for _, count := range []int{1000, 4000} {
			c := startCompany(t)
			c.turnOnAccounts()
			rows := make([]sandbox.Fields, count)
			for i := range rows {
				rows[i] = sandbox.Fields{"Entry No.": fmt.Sprint(1000 + i), account.field: account.posted, "Posting Date": c.day(-500 - i)}
			}
			must(t, c.Insert(account.table, rows...))
			costs = append(costs, costOfLedgerCall(c, entriesTool, args{"recordType": account.recordType, "no": account.no}))
		}
		if costs[0] != costs[1] {
			t.Errorf("%s: 1,000 entries cost %v, but 4,000 cost %v", account.no, costs[0], costs[1])
		}
	}
}

func TestCompanyCursorPassesEntriesWithNoDueDate(t *testing.T) {
	c := startCompany(t)
	histories[0].lengthen(c, 1000, 3, true)
	a := c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
	question := args{"scope": "company", "recordType": "customer", "openOnly": true, "count": 2}
	question["cursor"] = a.data(entriesTool, question).want("entries.#.entryNo", "[1000,1001]").Get("nextCursor").Str
	a.data(entriesTool, question).want("entries.0.entryNo", "1002").want("entries.1.documentNo", "OPEN-60000")
}

func TestPastTheBudgetAFigureIsMissingAndNotPartial(t *testing.T) {
	c := filledCompany(t, 2, 25_002)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "C00001")
	a.data(entriesTool, args{"scope": "company", "recordType": "customer", "includeTotals": true}).
		want("entries.#", "10").want("totals", "").wantGap("missing", "totals", "openOnly")
	a.data(figuresTool, args{"fromDate": c.day(-1000)}).want("paymentBehaviour", "").wantGap("missing", "paymentBehaviour", "fromDate")
}
