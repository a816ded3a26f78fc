package tools

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const findRecords = "bc_find_records"

func TestAliasesLeadToNoHiddenRecord(t *testing.T) {
	c := startCompany(t)
	hiddenInvoice := c.rows("Sales Invoice Header", `where("Sell-to Customer No."=filter(<>10000&<>20000))`)[0]["No."]
	must(t, c.Restrict(sandbox.FilteredUser, "Item", "No.", "1000|1500-A"))
	full, filtered := c.open(sandbox.FullUser, sandbox.CustomerCard, ""), c.open(sandbox.FilteredUser, sandbox.CustomerCard, "")
	for _, text := range []string{"maren@dunlin.example", "Maren Sorlie", "DUN/4471", "2000000012001", hiddenInvoice} {
		full.data(findRecords, args{"text": text}).want("records.#", "1")
		filtered.data(findRecords, args{"text": text}).want("records.#", "0")
	}
	bracket := args{"recordType": "item", "no": "1500-A"}
	full.data("bc_get_record_info", bracket).want("substitutes.#.itemNo", `["1500-AX"]`)
	filtered.data("bc_get_record_info", bracket).want("substitutes", "").want("incomplete.#.figures", `["substitutes"]`)
}

func TestSearchNamesTheTablesThatTheUserMayNotRead(t *testing.T) {
	for _, table := range []string{"Contact", "Contact Business Relation", "Item Reference", "Item Identifier", "Item Vendor", "Stockkeeping Unit", "Sales Header"} {
		c := startCompany(t)
		must(t, c.Revoke(sandbox.FullUser, table))
		c.open(sandbox.FullUser, sandbox.CustomerCard, "").data(findRecords, args{"text": "dunlin"}).want("records.#.no", `["40000"]`).
			want("incomplete.0.reason", "Not searched, because this user may not read them: "+table+".")
	}
}

func TestRelatedListsThatTheUserMayNotReadAreNamed(t *testing.T) {
	c := startCompany(t)
	for _, table := range []string{"Ship-to Address", "Item Unit of Measure", "Item Variant", "Item Substitution", "Vendor"} {
		must(t, c.Revoke(sandbox.FullUser, table))
	}
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "40000")
	a.data("bc_get_record_info", nil).want("missing.#.figures", `["shipToAddresses"]`)
	a.data("bc_get_record_info", args{"recordType": "item", "no": "1000"}).want("missing.#.figures", `["units","variants","substitutes","vendor"]`)
}

// addBuyers adds customers who each have a person at buyers.example.
func (c *company) addBuyers(from, to int) {
	for i := from; i < to; i++ {
		no := fmt.Sprintf("B%05d", i)
		must(c.t, c.Insert("Customer", sandbox.Fields{"No.": no, "Name": "Wholesaler " + no}))
		must(c.t, c.Insert("Contact", sandbox.Fields{"No.": no, "Type": "Person", "Name": "Purchaser " + no, "E-Mail": no + "@buyers.example"}))
		must(c.t, c.Insert("Contact Business Relation", sandbox.Fields{"Contact No.": no, "Link to Table": "Customer", "No.": no}))
	}
}

func TestSearchRunsNoMoreStatementsInALargerCompany(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	texts := []string{"nothing", "dunlin", "DUN/4471", "b00007@buyers.example", "@buyers.example", "purchaser", "wholesaler", "wholesalers"}
	costs := func() map[string]listCost {
		all := map[string]listCost{}
		for _, text := range texts {
			before := c.Stats()
			a.data(findRecords, args{"text": text})
			after := c.Stats()
			all[text] = listCost{after.Statements - before.Statements, after.RowsRead - before.RowsRead}
		}
		return all
	}
	const added = 300
	c.addBuyers(0, 150)
	costs() // The first call also reads what the session then keeps.
	small := costs()
	c.addBuyers(150, 150+added)
	large := costs()
	for i, text := range texts {
		if small[text].statements != large[text].statements {
			t.Errorf("%q cost %+v, and then %+v", text, small[text], large[text])
		}
		// A text that few records have scans customers for names and for aliases, and contacts for each type of party.
		if grown := large[text].rows - small[text].rows; i < 4 && grown > 4*added {
			t.Errorf("%q read %d more rows", text, grown)
		}
	}
	t.Log(small, large)
}

func TestSearchPastItsBudgetSaysSoAndCanGoOn(t *testing.T) {
	c := startCompany(t)
	// The filter for "x-&" lets each of these through, since & cannot be put in one.
	for i := range 2100 {
		must(t, c.Insert("Vendor", sandbox.Fields{"No.": fmt.Sprintf("V%04d", i), "Name": "x-y"}))
	}
	must(t, c.Insert("Vendor", sandbox.Fields{"No.": "W", "Name": "x-&"}))
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	first := a.data(findRecords, args{"text": "x-&"}).want("records.#", "0").want("hasMore", "true").want("hint", "").want("incomplete.0.figures", "records")
	a.data(findRecords, args{"text": "x-&", "cursor": first.Get("nextCursor").Str}).want("records.#.no", `["W"]`)
}

func TestPagesHoldEachRecordWithTheTextOnceAndNeverOverrateIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Split("a,e,o,s,ss,ß,æ,ae,ø,é,l,x, , ,-,.,&,(,*,?,'", ",")
	phrase := func(length int) string {
		var text strings.Builder
		for range length {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		return strings.TrimSpace(text.String())
	}
	c := startCompany(t)
	for i := range 60 {
		must(t, c.Insert("Vendor", sandbox.Fields{"No.": fmt.Sprint("R", i), "Name": phrase(1 + i%9)}))
	}
	a, vendors := c.open(sandbox.FullUser, sandbox.CustomerCard, ""), c.rows("Vendor", "")
	for i := range 60 {
		text := phrase(1 + i%3)
		if text == "" {
			continue
		}
		found := map[string]string{}
		for cursor, more := "", true; more; {
			page := a.data(findRecords, args{"text": text, "recordType": "vendor", "count": 7, "cursor": cursor})
			for _, row := range page.Get("records").Array() {
				found[row.Get("no").Str] += row.Get("match").Str
			}
			cursor, more = page.Get("nextCursor").Str, page.Get("hasMore").Bool()
		}
		for _, vendor := range vendors {
			name, want := strings.ToLower(vendor["Name"]), ""
			if name == text {
				want = "exact"
			} else if strings.Contains(name, text) {
				want = "partial"
			}
			if got := found[vendor["No."]]; got != want && (want != "" || got != "similar") {
				t.Errorf("%q matches %q as %q, want %q", text, vendor["Name"], got, want)
			}
		}
	}
}
