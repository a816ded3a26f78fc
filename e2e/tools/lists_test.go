package tools

import (
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const (
	vendorList = 27
	itemList   = 31
)

func TestListShowsWhatThePersonSees(t *testing.T) {
	c := startCompany(t)
	for _, column := range []string{"Name", "Balance (LCY)"} {
		a := c.open(sandbox.FullUser, sandbox.CustomerList, "")
		must(t, a.SetFilter("No.", "10000..40000"))
		must(t, a.Sort(column, false))
		var got []string
		for arguments := (args{"count": 2, "includeTotals": true}); ; {
			page := a.data("bc_get_current_list", arguments).want("totalCount", "6").want("sortedBy.0", column)
			for i, row := range page.Get("rows").Array() {
				got = append(got, row.Get("no").Str)
				owed := receivables.owed(having(c.rows(receivables.details, ""), receivables.no, row.Get("no").Str))
				envelope{page.Get("rows").Array()[i], t}.wantAmount("balance", owed)
			}
			if !page.Get("hasMore").Bool() {
				break
			}
			arguments["cursor"] = page.Get("nextCursor").Str
		}
		if !slices.Equal(got, a.Rows()) {
			t.Errorf("by %s: got %v, but the list shows %v", column, got, a.Rows())
		}
	}
}

func TestListRowsHaveTheColumnsOnScreen(t *testing.T) {
	c := startCompany(t)
	// Of 4,244, the 1,344 of INV-1008 is not yet due.
	customers := c.open(sandbox.FullUser, sandbox.CustomerList, "")
	for _, scope := range []string{"filtered", "selected"} {
		must(t, customers.Select("10000", "20000"))
		must(t, customers.Action("Share Selection with Agents"))
		customers.data("bc_get_current_list", args{"scope": scope}).
			want("rows.0.balance.amount", "4244").want("rows.0.balanceDue.amount", "2900").want("rows.0.currency", "GBP").want("rows.1.currency", "EUR")
	}
	customers.data("bc_get_current_list", args{}).
		wantAmount("rows.0.totalSales", sum(having(c.rows("Cust. Ledger Entry", ""), "Customer No.", "10000"), "Sales (LCY)")).
		want("rows.0.totalPayments.amount", "3700")
	due := upTo(having(c.rows(payables.details, ""), payables.no, "10000"), "Initial Entry Due Date", c.day(0))
	c.open(sandbox.FullUser, vendorList, "").data("bc_get_current_list", args{}).
		wantAmount("rows.0.balanceDue", payables.owed(due)).want("rows.1.currency", "EUR")
	c.open(sandbox.FullUser, itemList, "").data("bc_get_current_list", args{}).
		want("rows.0.unitPrice.amount", "250").want("rows.0.unitCost.amount", "150")
}

func TestListThatAFilterEmptiesHasNoRowsAndNoRecord(t *testing.T) {
	c := startCompany(t)
	for _, page := range []int{sandbox.CustomerList, vendorList, itemList} {
		a := c.open(sandbox.FullUser, page, "")
		first := a.Rows()[0]
		must(t, a.SetFilter("No.", "NOTHING"))
		a.data("bc_get_current_list", args{"includeTotals": true}).want("rows", "[]").want("totalCount", "0")
		a.call("bc_get_record_info", args{}).wantError("NO_CURRENT_RECORD")

		must(t, a.SetFilter("No.", first))
		a.data("bc_get_current_list", args{}).want("rows.#.no", `["`+first+`"]`)
		a.data("bc_get_record_info", args{}).want("no", first)
	}
}

func TestListOnARecordWithNoNumberIsNotEmpty(t *testing.T) {
	c := startCompany(t)
	must(t, c.Insert("Vendor", sandbox.Fields{"Name": "Stray"}))
	c.open(sandbox.FullUser, vendorList, "").data("bc_get_current_list", args{"count": 2}).want("rows.#.name|0", "Stray").want("rows.1.no", "10000")
}

func TestListGivesTheSelectionThatThePersonShares(t *testing.T) {
	a := startCompany(t).open(sandbox.FullUser, itemList, "")
	a.call("bc_get_current_list", args{"scope": "selected"}).wantError("NO_CURRENT_RECORD")
	must(t, a.Action("Share Selection with Agents"))
	a.data("bc_get_current_list", args{"scope": "selected"}).want("rows.#.no", `["1000"]`)
	must(t, a.Select("1000", "1200", "2000"))
	must(t, a.Select("1200", "2000"))
	must(t, a.Action("Share Selection with Agents"))
	a.data("bc_get_current_list", args{"scope": "selected", "includeTotals": true}).want("rows.#.no", `["1200","2000"]`).want("totalCount", "2")
	a.data("bc_get_record_info", args{}).want("no", "2000")
}

func TestListsAndSearchAreTheSameInGerman(t *testing.T) {
	c := startCompany(t)
	for _, page := range []int{sandbox.CustomerList, vendorList, itemList} {
		english, german := c.open(sandbox.FullUser, page, ""), c.open(sandbox.GermanUser, page, "")
		if page == sandbox.CustomerList {
			must(t, english.SetFilter("Balance (LCY)", ">1,000.5"))
			must(t, german.SetFilter("Balance (LCY)", ">1.000,5"))
		}
		for tool, arguments := range map[string]args{"bc_get_current_list": {}, "bc_get_record_info": {}, "bc_find_records": {"text": "0"}} {
			german.call(tool, arguments).want("@this", english.call(tool, arguments).Raw).want("ok", "true")
		}
	}
}

func TestHiddenRowsAreNeitherListedCountedNorFound(t *testing.T) {
	a := startCompany(t).open(sandbox.FilteredUser, sandbox.CustomerList, "")
	a.data("bc_get_current_list", args{"includeTotals": true}).want("rows.#.no", `["10000","20000"]`).want("totalCount", "2")
	a.data("bc_find_records", args{"text": "0", "recordType": "customer"}).want("records.#.no", `["10000","20000"]`)
	a.call("bc_open_record", args{"recordType": "customer", "no": "30000"}).wantError("RECORD_NOT_FOUND")
}

func TestUserWhoMayNotReadVendorsFindsNone(t *testing.T) {
	a := startCompany(t).open(sandbox.LimitedUser, sandbox.CustomerCard, "")
	a.data("bc_find_records", args{"text": "10000"}).want("records.#.recordType", `["customer"]`).want("notPermitted", `["vendor"]`)
	a.call("bc_find_records", args{"text": "10000", "recordType": "vendor"}).wantError("PERMISSION_DENIED")
	a.call("bc_open_record", args{"recordType": "vendor", "no": "10000"}).wantError("PERMISSION_DENIED")
}

func TestSearchTextIsNeverAFilter(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	for _, text := range []string{"*", "?", "|", "&", "..", "<", ">0", "<>", "@", "'", `"`, "(", ")", "=", "%1", "%me", `\`, "A*|(B)", "10000|20000"} {
		want := where(c.rows("Customer", ""), func(row sandbox.Fields) bool {
			return strings.Contains(row["No."], text) || strings.Contains(row["Name"], text)
		})
		var got []sandbox.Fields
		for _, no := range a.data("bc_find_records", args{"text": text, "recordType": "customer"}).Get("records.#.no").Array() {
			got = append(got, sandbox.Fields{"No.": no.Str})
		}
		if highestFirst(got, "No.") != highestFirst(want, "No.") {
			t.Errorf("%q finds %v, want %q", text, got, highestFirst(want, "No."))
		}
	}
}

func TestOpenPutsEveryKindOfPageOnTop(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	open := func(arguments args, page int) {
		t.Helper()
		a.data("bc_open_record", arguments)
		a.send(args{"type": "hello", "protocol": 1})
		if got := a.state.Get("context.pageId").Int(); got != int64(page) {
			t.Fatalf("%v opened page %d, want %d", arguments, got, page)
		}
		a.data("bc_get_current_record_primary_key", args{}).want(`primaryKey.#(field=="No.").value`, arguments["no"].(string))
	}
	open(args{"recordType": "customer", "no": "A*|(B)"}, sandbox.CustomerCard)
	open(args{"recordType": "vendor", "no": "20000"}, sandbox.VendorCard)
	open(args{"recordType": "item", "no": "1500-AX"}, sandbox.ItemCard)
	for _, k := range kinds {
		headers := k.rows(c, k.header)
		open(args{"documentKind": k.name, "no": headers[len(headers)-1]["No."]}, k.page)
	}
}

func TestStampChangesOnlyOurOwnTables(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "")
	before := c.Snapshot()
	a.data("bc_set_last_accessed_by_webmcp", args{})
	changed := before.Changed(c.Snapshot())
	slices.Sort(changed)
	if want := []string{"WMCP Audit Entry", "WMCP Last Access"}; !slices.Equal(changed, want) {
		t.Errorf("changed %v, want %v", changed, want)
	}
}
