package desktop

// The questions about the books, each in one call from the workspace.

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const financialInfo = "bc_get_financial_info"

func TestQuestionsAboutRandomBooks(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	random := rand.New(rand.NewPCG(2019, 1))
	for _, name := range []string{"recordType.glAccount", "recordType.bankAccount"} {
		harness.Must(o, o.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": name, "Enabled": "true"}))
	}
	general, bank, books := fillGeneralLedger(o, random), fillBank(o, random), newPartyBooks()
	for _, book := range books {
		book.fill(o, random)
	}
	o.startBrowser()
	o.open(workspace)
	client := o.Client("Bookkeeper")
	ask := func(t *testing.T, tool string, args harness.Args) harness.Result {
		t.Helper()
		result := harness.ResultOf(t, client.Call(tool, args).Result)
		result.Want("ok", "true")
		return result
	}

	t.Run("a G/L balance", func(t *testing.T) {
		for no, covers := range map[string][]string{"R10": {"R10"}, "R20": {"R20"}, "R25": {"R10", "R20"}} {
			for range 4 {
				from := 7 * random.IntN(100)
				to := from + 7*random.IntN(60)
				answer := ask(t, financialInfo, harness.Args{"recordType": "glAccount", "no": no, "fromDate": bookDay(from), "toDate": bookDay(to)})
				answer.Want("data.balanceAtDate.amount", fromCents(moved(general, covers, 0, to).cents))
				answer.Want("data.netChange.amount", fromCents(moved(general, covers, from, to).cents))
				answer.Want("data.openingBalance.amount", fromCents(moved(general, covers, 0, from-1).cents))
			}
		}
	})

	t.Run("a bank balance", func(t *testing.T) {
		for range 6 {
			day := 7 * random.IntN(150)
			want := moved(bank, []string{"DOLLAR"}, 0, day)
			answer := ask(t, financialInfo, harness.Args{"recordType": "bankAccount", "no": "DOLLAR", "toDate": bookDay(day)})
			answer.Want("data.balanceAtDate.[amount,currency]", `["`+fromCents(want.cents)+`","USD"]`)
			answer.Want("data.balanceAtDateLocal.[amount,currency]", `["`+fromCents(want.local)+`","GBP"]`)
		}
	})

	for _, book := range books {
		t.Run("what is due by a date/"+book.recordType, func(t *testing.T) {
			for _, day := range []int{29, 30, 180, 400} {
				want, total, held := book.dueBy(day)
				args := harness.Args{"recordType": book.recordType, "scope": "company", "dueBy": bookDay(day), "includeTotals": true, "count": 7}
				var got []string
				for more := true; more && len(got) <= len(want); {
					page := ask(t, ledgerEntries, args)
					page.Want("data.totals.remaining.amount", fromCents(total))
					if held != 0 {
						page.Want("data.totals.remainingOnHold.amount", fromCents(held))
					}
					for _, row := range page.Get("data.entries").Array() {
						got = append(got, fmt.Sprint(row.Get("entryNo"), " ", row.Get(book.recordType+"Name"), " ", row.Get("remaining.amount")))
					}
					more, args["cursor"] = page.Get("data.hasMore").Bool(), page.Text("data.nextCursor")
				}
				if !slices.Equal(got, want) {
					t.Errorf("by %s:\n got %q\nwant %q", bookDay(day), got, want)
				}
			}
		})

		t.Run("what settled an entry/"+book.recordType, func(t *testing.T) {
			for _, entry := range book.entries[:24] {
				var got []string
				for _, row := range ask(t, ledgerEntries, harness.Args{"recordType": book.recordType, "entryNo": entry.no}).Get("data.settlements").Array() {
					got = append(got, fmt.Sprint(row.Get("entryNo"), " ", row.Get("applied.amount")))
				}
				if want := book.settlementsOf(entry); !slices.Equal(got, want) {
					t.Errorf("entry %d: got %q, want %q", entry.no, got, want)
				}
			}
		})

		t.Run("how late they pay/"+book.recordType, func(t *testing.T) {
			for _, party := range book.parties {
				answer := ask(t, financialInfo, harness.Args{"recordType": book.recordType, "no": party, "fromDate": bookDay(60), "toDate": bookDay(330)})
				answer.Want("data.paymentBehaviour.averageDaysLate", book.daysLate(party, 60, 330))
			}
		})
	}
}

func fillGeneralLedger(o *office, random *rand.Rand) []movement {
	harness.Must(o, o.bc.Insert("G/L Account", sandbox.Fields{"No.": "R10"}, sandbox.Fields{"No.": "R20"}, sandbox.Fields{"No.": "R30"},
		sandbox.Fields{"No.": "R25", "Account Type": "Total", "Totaling": "R10..R25"}))
	movements := randomMovements(random, "R10", "R20", "R30")
	for i, m := range movements {
		harness.Must(o, o.bc.Insert("G/L Entry", sandbox.Fields{
			"Entry No.": strconv.Itoa(10_000 + i), "G/L Account No.": m.account, "Posting Date": bookDay(m.day), "Amount": fromCents(m.cents),
		}))
	}
	return movements
}

func fillBank(o *office, random *rand.Rand) []movement {
	harness.Must(o, o.bc.Insert("Bank Account", sandbox.Fields{"No.": "DOLLAR", "Currency Code": "USD"}))
	movements := randomMovements(random, "DOLLAR", "EURO")
	for i, m := range movements {
		harness.Must(o, o.bc.Insert("Bank Account Ledger Entry", sandbox.Fields{
			"Entry No.": strconv.Itoa(10_000 + i), "Bank Account No.": m.account, "Posting Date": bookDay(m.day),
			"Amount": fromCents(m.cents), "Amount (LCY)": fromCents(m.local),
		}))
	}
	return movements
}

func moved(movements []movement, accounts []string, from, to int) (total movement) {
	for _, m := range movements {
		if slices.Contains(accounts, m.account) && from <= m.day && m.day <= to {
			total.cents += m.cents
			total.local += m.local
		}
	}
	return total
}

func (b *partyBook) dueBy(day int) (rows []string, total, held int) {
	byDueDate := slices.SortedStableFunc(slices.Values(b.entries), func(x, y *partyEntry) int { return cmp.Compare(x.due, y.due) })
	for _, e := range byDueDate {
		if e.remaining == 0 || e.due > day {
			continue
		}
		rows = append(rows, fmt.Sprint(e.no, " Random ", e.party, " ", fromCents(e.remaining)))
		total += e.remaining
		if e.hold != "" {
			held += e.remaining
		}
	}
	return rows, total, held
}

func (b *partyBook) settlementsOf(entry *partyEntry) (rows []string) {
	for _, a := range b.applications {
		switch entry {
		case a.invoice:
			rows = append(rows, fmt.Sprint(a.payment.no, " ", fromCents(-a.cents)))
		case a.payment:
			rows = append(rows, fmt.Sprint(a.invoice.no, " ", fromCents(a.cents)))
		}
	}
	return rows
}

func (b *partyBook) daysLate(party string, from, to int) string {
	var weighted, paid int64
	for _, a := range b.applications {
		if a.payment.party == party && from <= a.payment.posted && a.payment.posted <= to {
			weighted += int64(a.cents * (a.payment.posted - a.invoice.due))
			paid += int64(a.cents)
		}
	}
	return decimal.NewFromInt(weighted).DivRound(decimal.NewFromInt(paid), 1).String()
}
