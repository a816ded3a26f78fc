package sandbox_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox"
)

func TestFilledEntriesAddUpToTheAccountsReturned(t *testing.T) {
	bc := start(t, sandbox.Options{})
	accounts, err := bc.Fill(sandbox.Ledger{Customers: 100, Entries: 20})
	must(t, err)
	const filled = `where("Customer No."=filter(C*))`
	entries, err := bc.Rows("Cust. Ledger Entry", filled)
	must(t, err)
	details, err := bc.Rows("Detailed Cust. Ledg. Entry", filled)
	must(t, err)

	remaining := map[string]int64{}
	for _, detail := range details {
		remaining[detail["Cust. Ledger Entry No."]] += cents(detail["Amount (LCY)"])
	}
	today := time.Now().UTC().Format(time.DateOnly)
	counts, balance, overdue, sales := map[string]int{}, map[string]int64{}, map[string]int64{}, map[string]int64{}
	for _, entry := range entries {
		no, left := entry["Customer No."], remaining[entry["Entry No."]]
		same(t, entry["Open"], fmt.Sprint(left != 0))
		same(t, entry["Posting Date"] <= today, true)
		counts[no]++
		balance[no] += left
		sales[no] += cents(entry["Sales (LCY)"])
		if entry["Due Date"] < today {
			overdue[no] += left
		}
	}
	same(t, len(accounts), 100)
	kinds := map[[2]bool]bool{}
	for _, a := range accounts {
		same(t, []int64{int64(counts[a.No]), balance[a.No], overdue[a.No], sales[a.No]}, []int64{20, a.Balance, a.Overdue, a.Sales})
		kinds[[2]bool{a.Overdue > 0, a.Balance > a.Overdue}] = true
	}
	same(t, len(kinds), 4)
}

func TestALongerFilledHistoryLeavesTheSameDebts(t *testing.T) {
	short, err := start(t, sandbox.Options{}).Fill(sandbox.Ledger{Customers: 10, Entries: 6})
	must(t, err)
	long, err := start(t, sandbox.Options{}).Fill(sandbox.Ledger{Customers: 10, Entries: 60})
	must(t, err)
	for i := range short {
		long[i].Sales = short[i].Sales
	}
	same(t, long, short)
}

func cents(amount string) int64 { return decimal.RequireFromString(amount).Shift(2).IntPart() }

func BenchmarkFill(b *testing.B) {
	for _, ledger := range []sandbox.Ledger{{Customers: 100, Entries: 20}, {Customers: 10_000, Entries: 100}} {
		b.Run(fmt.Sprintf("%dx%d", ledger.Customers, ledger.Entries), func(b *testing.B) {
			for b.Loop() {
				bc, err := sandbox.New(sandbox.Options{})
				if err == nil {
					_, err = bc.Fill(ledger)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
