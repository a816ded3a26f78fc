package tools

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// A history is the ledger of one demo record, which tests lengthen.
type history struct {
	name               string
	page               int
	no, table, noField string
	// runField splits the entries into the runs that the tool merges, and runs are its values.
	runField string
	runs     []string
}

var histories = []history{
	{"customer", sandbox.CustomerCard, "10000", receivables.entries, receivables.no, "Currency Code", []string{"", "EUR", "USD"}},
	{"vendor", sandbox.VendorCard, "10000", payables.entries, payables.no, "Currency Code", []string{"", "EUR", "USD"}},
	{"item", sandbox.ItemCard, "1000", "Item Ledger Entry", "Item No.", "Applied Entry to Adjust", []string{"false", "true"}},
}

// lengthen adds entries numbered from first, and a hundredth as many later ones of another record.
func (h history) lengthen(c *company, first, count int, open bool) {
	c.t.Helper()
	rows := make([]sandbox.Fields, count+count/100)
	for i := range rows {
		rows[i] = sandbox.Fields{
			"Entry No.": strconv.Itoa(first + i), h.noField: h.no, h.runField: h.runs[i%len(h.runs)],
			"Posting Date": c.day(0), "Open": strconv.FormatBool(open),
		}
		if i >= count {
			rows[i][h.noField] = "OTHER"
		}
	}
	must(c.t, c.Insert(h.table, rows...))
}

func TestCursorsNeitherSkipNorRepeatWhileEntriesArrive(t *testing.T) {
	for _, h := range histories {
		for _, openOnly := range []bool{false, true} {
			c := startCompany(t)
			h.lengthen(c, 1000, 11, true)
			var want, got []string
			for _, entry := range slices.Backward(having(c.rows(h.table, ""), h.noField, h.no)) {
				if !openOnly || entry["Open"] == "true" {
					want = append(want, entry["Entry No."])
				}
			}

			a := c.open(sandbox.FullUser, h.page, h.no)
			arguments := args{"count": 4, "openOnly": openOnly}
			for more := true; more && len(got) <= len(want); {
				page := a.data("bc_get_ledger_entries", arguments)
				for _, no := range page.Get("entries.#.entryNo").Array() {
					got = append(got, no.Raw)
				}
				more, arguments["cursor"] = page.Get("hasMore").Bool(), page.Get("nextCursor").Str
				h.lengthen(c, 2000+10*len(got), 3, true)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s, openOnly %t: got %v, want %v", h.name, openOnly, got, want)
			}
		}
	}
}

func TestCursorIsGoodForOneQuestion(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000")
	cursor := a.data("bc_get_ledger_entries", args{"count": 1}).Get("nextCursor").Str
	a.call("bc_get_ledger_entries", args{"cursor": cursor, "openOnly": true}).wantError("INVALID_ARGUMENTS")
	a.call("bc_get_ledger_entries", args{"cursor": cursor + "0"}).wantError("INVALID_ARGUMENTS")
	c.open(sandbox.FullUser, sandbox.CustomerCard, "20000").call("bc_get_ledger_entries", args{"cursor": cursor}).wantError("INVALID_ARGUMENTS")
}

func TestLedgerCountIsClamped(t *testing.T) {
	c := startCompany(t)
	histories[0].lengthen(c, 1000, 150, false)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000")
	a.data("bc_get_ledger_entries", args{}).want("entries.#", "10").want("countClampedTo", "")
	a.data("bc_get_ledger_entries", args{"count": 101}).want("entries.#", "100").want("countClampedTo", "100").want("hasMore", "true")
	a.call("bc_get_ledger_entries", args{"count": 0}).wantError("INVALID_ARGUMENTS")
}

// rowsRead counts what one call for ten entries reads, the dispatcher's own rows included.
func rowsRead(c *company, a *agent, arguments args) int {
	c.t.Helper()
	before := c.Stats().RowsRead
	a.data("bc_get_ledger_entries", arguments)
	return c.Stats().RowsRead - before
}

// With -v this prints the figures in docs/contributing.md.
func TestRowsReadDoNotGrowWithTheHistory(t *testing.T) {
	for _, h := range histories {
		c := startCompany(t)
		a := c.open(sandbox.FullUser, h.page, h.no)
		measure := func() string {
			return fmt.Sprintf("%d rows for the latest, %d for the open", rowsRead(c, a, args{}), rowsRead(c, a, args{"openOnly": true}))
		}
		h.lengthen(c, 1000, 1000, false)
		must(t, c.Modify(h.table, `where("Entry No."=filter(1000..))`, sandbox.Fields{"Posting Date": c.day(-500)}))
		short := measure()
		h.lengthen(c, 10_000, 99_000, false)
		long := measure()
		if short != long {
			t.Errorf("%s: %s at 1,000 entries, but %s at 100,000", h.name, short, long)
		}
		past := rowsRead(c, a, args{"toDate": c.day(-500)})
		h.lengthen(c, 300_000, 1000, true)
		t.Logf("%s: %s; %d for the latest of the oldest 1,000 by date; %d for the open with 1,000 more of them",
			h.name, long, past, rowsRead(c, a, args{"openOnly": true}))
	}
}
