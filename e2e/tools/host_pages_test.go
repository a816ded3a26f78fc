package tools

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"bcwebmcp/e2e/sandbox"
)

const (
	listTool          = "bc_get_current_list"
	pageFieldsSwitch  = "bc_get_record_info.pageFields"
	customerEntries   = 25
	salesOrderList    = 9305
	postedInvoices    = 143
	requestsToApprove = 654
	lockerCard        = 77420
)

func everyList() (pages []int) {
	for _, group := range pageGroups {
		if strings.HasSuffix(group.name, " list") {
			pages = append(pages, group.pages...)
		}
	}
	return pages
}

// firstCells pages through the open list, and returns what its first column shows: a number, or an entry's date.
func (a *agent) firstCells(scope string) (cells []string) {
	a.t.Helper()
	for arguments := (args{"scope": scope, "count": 20}); ; {
		page := a.data(listTool, arguments)
		for _, row := range page.Get("rows").Array() {
			cell := row.Get("no").Str
			if day, err := time.Parse(time.DateOnly, row.Get("postingDate").Str); cell == "" && err == nil {
				cell = day.Format("01/02/06")
			}
			cells = append(cells, cell)
		}
		if !page.Get("hasMore").Bool() {
			return cells
		}
		arguments["cursor"] = page.Get("nextCursor").Str
	}
}

func TestEveryListGivesItsRowsItsSelectionAndNothingOnceEmptied(t *testing.T) {
	c := startCompany(t)
	c.turnOnAccounts()
	for _, page := range everyList() {
		a := c.open(sandbox.FullUser, page, "")
		shown := a.Rows()
		// The sandbox draws only the first fifty rows.
		if got := a.firstCells("filtered"); len(got) == 0 || !slices.Equal(got[:min(len(got), 50)], shown) {
			t.Errorf("page %d gives %v, but shows %v", page, got, shown)
			continue
		}
		if got := a.state.Get("context.pageId").Int(); got != int64(page) {
			t.Errorf("page %d calls itself %d", page, got)
		}
		must(t, a.Select(shown[len(shown)-1]))
		must(t, a.Action("Share Selection with Agents"))
		if got := a.firstCells("selected"); !slices.Equal(got, shown[len(shown)-1:]) {
			t.Errorf("page %d gives the selection %v", page, got)
		}

		column := "No."
		if a.data(listTool, args{}).Get("rows.0.entryNo").Exists() {
			column = "Document No."
		}
		must(t, a.SetFilter(column, "987654"))
		a.data(listTool, args{}).want("rows", "[]")
		a.call("bc_get_current_record_primary_key", args{}).wantError("NO_CURRENT_RECORD")
		must(t, a.SetFilter(column, ""))
		a.data(listTool, args{"count": 3}).want("rows.#", strconv.Itoa(min(len(shown), 3)))
		must(t, a.Close())
	}
}

func TestEntriesOpenedFromACardAreThoseOfItsRecord(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "20000")
	must(t, a.Action("Ledger Entries"))
	a.hello()
	want := map[string]string{}
	for _, row := range a.data(entriesTool, args{"count": 100}).Get("entries").Array() {
		want[row.Get("entryNo").Raw] = row.Raw
	}
	rows := a.data(listTool, args{"count": 100}).want(`filters.#(field=="Customer No.").filter`, "20000").Get("rows").Array()
	if stored := having(c.rows(receivables.entries, ""), receivables.no, "20000"); len(rows) != len(stored) {
		t.Fatalf("got %d rows, want %d", len(rows), len(stored))
	}
	for _, row := range rows {
		if !strings.HasPrefix(row.Raw, strings.TrimSuffix(want[row.Get("entryNo").Raw], "}")+`,"customerNo":"20000"`) {
			t.Errorf("the row is %s, but the entry is %s", row.Raw, want[row.Get("entryNo").Raw])
		}
	}
}

func TestDocumentListKeepsToTheResponsibilityCentre(t *testing.T) {
	c := startCompany(t)
	c.insert("User Setup", sandbox.Fields{"User ID": sandbox.LimitedUser, "Sales Resp. Ctr. Filter": "NORTH"})
	c.set("Sales Invoice Header", "", "Responsibility Center", "")
	c.set("Sales Invoice Header", numbered("INV-1004"), "Responsibility Center", "NORTH")
	a := c.open(sandbox.LimitedUser, postedInvoices, "")
	must(t, a.Action("Share Selection with Agents"))
	for _, scope := range []string{"filtered", "selected"} {
		a.data(listTool, args{"scope": scope, "includeTotals": true}).want("rows.#.no", `["INV-1004"]`).want("totalCount", "1").
			want(`filters.#(field=="Responsibility Center").filter`, "NORTH")
	}
}

func TestEntryListKeepsBackTheEntriesOfHiddenCustomers(t *testing.T) {
	c := startCompany(t)
	must(t, c.Assign(sandbox.LimitedUser, "Demo Full", "WMCP User"))
	must(t, c.Restrict(sandbox.LimitedUser, "Customer", "No.", "20000"))
	list := c.open(sandbox.LimitedUser, customerEntries, "").data(listTool, args{"count": 100})
	list.wantGap("incomplete", "rows", "may not see")
	for _, row := range list.Get("rows").Array() {
		owner := having(c.rows(receivables.entries, ""), "Entry No.", row.Get("entryNo").Raw)[0][receivables.no]
		if isBare := len(row.Map()) == 1; isBare == (owner == "20000") {
			t.Errorf("an entry of %s is given as %s", owner, row.Raw)
		}
	}
}

func TestWritesWorkOnTheCurrentRowOfAList(t *testing.T) {
	c := startCompany(t)
	c.turnEverythingOn()
	orders := c.open(sandbox.FullUser, salesOrderList, "SO-1002")
	orders.write(actionTool, "release", args{"action": "release"}).want("ok", "true")
	orders.data(listTool, args{}).want("rows.#.[no,status]", `[["SO-1002","Released"]]`)

	entries := c.open(sandbox.FullUser, customerEntries, "")
	must(t, entries.SetFilter("Document No.", "INV-1008"))
	entries.write("bc_update_ledger_entry", "hold", args{"onHold": true, "holdCode": "QRY"}).want("ok", "true")
	c.wantField(receivables.entries, `where("Document No."=const(INV-1008))`, "On Hold", "QRY")
	entries.data(listTool, args{}).want("rows.#.onHold", `["QRY"]`)
}

func TestPartnersPageGivesNoMaskedOrSecretField(t *testing.T) {
	c := startCompany(t, os.DirFS("testdata/lockers"))
	c.insertLocker()
	owed := receivables.owed(having(c.rows(receivables.details, ""), receivables.no, "30000"))
	c.open(sandbox.FullUser, lockerCard, "").data("bc_get_record_info", args{}).
		want("pageFields", `{"No.":"L1","Occupied":true,"Owed":"`+owed.String()+`"}`).
		want("missing.0.figures", "Combination, Deposit, Holder Born, Door Password")
	c.open(sandbox.FilteredUser, lockerCard, "").data("bc_get_record_info", args{}).
		want("pageFields.Owed", "").want("missing.0.figures", "Owed")
}

func TestUpgradeOpensNoPartnersPage(t *testing.T) {
	c, _ := startAsReleased(t, os.DirFS("testdata/lockers"))
	must(t, c.Upgrade())
	c.insertLocker()
	c.open(sandbox.FullUser, lockerCard, "").call("bc_get_record_info", args{}).wantError("BLOCKED_BY_POLICY")
}

func (c *company) insertLocker() {
	c.insert("Locker", sandbox.Fields{
		"No.": "L1", "Combination": "4711", "Deposit": "50", "Holder Born": "1980-02-03", "Door Password": "sesame", "Occupied": "true",
	})
}
