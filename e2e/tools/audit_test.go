package tools

import (
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/pages"
)

const (
	auditEntries = 77101
	auditEntry   = 77112
)

// openAudit shows an administrator the details of the entry that is so many rows from the newest.
func (c *company) openAudit(age int) *sandbox.Client {
	c.t.Helper()
	rows := c.rows("WMCP Audit Entry", "")
	client, err := c.Open(sandbox.Link{Page: auditEntry, Filter: "'Entry No.' IS '" + rows[len(rows)-1-age]["Entry No."] + "'"})
	must(c.t, err)
	return client
}

func fieldOf(tb testing.TB, client *sandbox.Client, name string) string {
	tb.Helper()
	text, err := client.Field(name)
	must(tb, err)
	return text
}

func dialogIn(entry *sandbox.Client) (text string) {
	_, part := entry.Screen().Top().Find(func(control *pages.Control) bool { return control.Grid != nil })
	for _, row := range part.Grid.Rows {
		text += row.Cells[0].Value + "\n"
	}
	return text
}

// wantShown holds the page on top against a page and the number of its record.
func wantShown(tb testing.TB, client *sandbox.Client, page int, no string) {
	tb.Helper()
	views := client.Screen().Views
	if got := views[len(views)-1].PageID; got != page || fieldOf(tb, client, "No.") != no {
		tb.Errorf("page %d is on top, want %s on page %d", got, no, page)
	}
}

func TestAuditShowsTheApprovedDialogAndLinksToWhatWasMade(t *testing.T) {
	c := startEditable(t)
	a := c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1002")
	shown := a.ask(actionTool, "p", args{"action": "post"})
	posted := a.approve("p").Get("data.posted.#.no").Array()

	for age, made := range []string{"Posted Sales Shipment " + posted[0].Str + "; Posted Sales Invoice " + posted[1].Str, "", ""} {
		entry := c.openAudit(age)
		for field, want := range map[string]string{
			"Action Name": "Post and invoice", "Record Name": "Sales Order SO-1002 · Cedar Retail North", "Documents Made": made,
		} {
			if got := fieldOf(t, entry, field); got != want {
				t.Errorf("%s of entry %d is %q, want %q", field, age, got, want)
			}
		}
		if got := dialogIn(entry); !slices.Equal(strings.Fields(got), strings.Fields(shown)) {
			t.Errorf("the entry has the dialog %q, want %q", got, shown)
		}
	}

	entry := c.openAudit(0)
	if err := entry.Action("OpenRecord"); err == nil || !strings.Contains(err.Error(), "no longer exists") {
		t.Errorf("opening the posted order gave %v", err)
	}
	entry = c.openAudit(0)
	must(t, entry.Action("OpenDocumentsMade"))
	wantShown(t, entry, 132, posted[1].Str)
	must(t, entry.Close())
	wantShown(t, entry, 130, posted[0].Str)

	quote := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000").write(quoteTool, "q", lines(item("1000", "1")))
	entry, err := c.Open(sandbox.Link{Page: auditEntries})
	must(t, err)
	must(t, entry.OpenRow(entry.Rows()[0]))
	wantTexts(t, fieldOf(t, entry, "WholeArguments"), `{ "itemNo": "1000", "quantity": "1" }`)
	must(t, entry.Action("OpenDocumentsMade"))
	wantShown(t, entry, sandbox.SalesQuote, quote.Get("data.no").Str)
}

func TestAuditLinksAReadToTheRecordThatItRead(t *testing.T) {
	c := startCompany(t)
	for _, read := range []struct {
		from         int
		fromNo, tool string
		arguments    args
		page         int
		no           string
	}{
		{sandbox.CustomerCard, "10000", "bc_get_document", args{"documentKind": "salesOrder", "no": "SO-1002"}, sandbox.SalesOrder, "SO-1002"},
		{sandbox.CustomerCard, "10000", "bc_open_record", args{"recordType": "item", "no": "1000"}, sandbox.ItemCard, "1000"},
		{sandbox.CustomerCard, "10000", "bc_check_item_availability", args{"itemNo": "1000"}, sandbox.ItemCard, "1000"},
		{sandbox.ItemCard, "1000", "bc_get_price", args{"customerNo": "20000"}, sandbox.CustomerCard, "20000"},
		{sandbox.SalesOrder, "SO-1002", "bc_check_credit", args{}, sandbox.CustomerCard, "30000"},
		{sandbox.CustomerCard, "20000", "bc_get_aging", args{}, sandbox.CustomerCard, "20000"},
	} {
		c.open(sandbox.FullUser, read.from, read.fromNo).data(read.tool, read.arguments)
		entry := c.openAudit(0)
		wantTexts(t, fieldOf(t, entry, "Record Name"), read.no)
		if read.tool != "bc_open_record" {
			wantTexts(t, fieldOf(t, entry, "Open Page"), read.fromNo)
		}
		must(t, entry.Action("OpenRecord"))
		wantShown(t, entry, read.page, read.no)
	}
}

func TestLinkToAnotherUsersAuditEntryShowsNothingOfIt(t *testing.T) {
	c := startEditable(t)
	c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000").write(quoteTool, "q", lines(item("1000", "1")))
	for user, sees := range map[string]bool{sandbox.LimitedUser: true, sandbox.FilteredUser: false} {
		entry, err := c.Open(sandbox.Link{Page: auditEntry, User: user})
		must(t, err)
		if got := fieldOf(t, entry, "WholeArguments") + fieldOf(t, entry, "Record Name"); (got != "") != sees || (dialogIn(entry) != "") != sees {
			t.Errorf("%s sees %q", user, got)
		}
	}
}

func TestAuditRecordsWhatThePersonDidAndSurvivesRollback(t *testing.T) {
	c := startEditable(t)
	a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000")
	a.attempt(quoteTool, "failed", lines(item("3000", "1")))
	a.ask(quoteTool, "no", lines(item("1000", "1")))
	a.answer(false)
	a.write(quoteTool, "yes", lines(item("1000", "1")))

	var got []string
	for _, row := range c.rows("WMCP Audit Entry", "") {
		got = append(got, row["Request ID"]+" "+row["Outcome"]+" "+row["Approval"])
		if row["User Name"] != sandbox.LimitedUser || row["Tool Name"] != quoteTool || row["Client Name"] != "Go test" {
			t.Errorf("got %v", row)
		}
		wantTexts(t, row["Record Name"], "Customer 10000")
		wantTexts(t, row["Arguments"], `"itemNo"`)
	}
	want := []string{
		"failed BUSINESS_RULE Not Asked", "no PENDING Asked", "no DECLINED Declined",
		"yes PENDING Asked", "yes APPROVED Approved", "yes OK Approved",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUsersSeeTheirOwnAuditRowsAndRequestsAndAdministratorsAllRows(t *testing.T) {
	c := startEditable(t)
	must(t, c.Assign(sandbox.GermanUser, "Demo Full", "WMCP Admin"))
	c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000").write(quoteTool, "r", lines(item("1000", "1")))
	c.open(sandbox.FilteredUser, sandbox.CustomerCard, "10000").call(requestTool, args{"requestId": "r"}).wantError("RECORD_NOT_FOUND")

	for user, want := range map[string]int{sandbox.LimitedUser: 3, sandbox.FilteredUser: 1, sandbox.GermanUser: 4} {
		client, err := c.Open(sandbox.Link{Page: auditEntries, User: user})
		must(t, err)
		if got := len(client.Rows()); got != want {
			t.Errorf("%s sees %d rows, want %d", user, got, want)
		}
	}
}

func TestOurPermissionSetsLetNobodyAlterTheAudit(t *testing.T) {
	c := startCompany(t, sandbox.Dir("testdata/careless"))
	must(t, c.Assign(sandbox.GermanUser, "Demo Full", "WMCP Admin"))
	for _, user := range []string{sandbox.LimitedUser, sandbox.GermanUser, sandbox.FullUser} {
		a := c.open(user, sandbox.CustomerCard, "10000")
		a.data("bc_get_record_info", args{})
		for _, action := range []string{"ChangeAudit", "DeleteAudit"} {
			before := c.Snapshot()
			err := a.Action(action)
			// SUPER can, which shows that the action would otherwise work.
			isSuper := user == sandbox.FullUser
			if altered := len(before.Changed(c.Snapshot())) > 0; altered != isSuper || (err == nil) != isSuper {
				t.Errorf("%s as %s: altered is %t, and the error %v", action, user, altered, err)
			}
		}
	}
}
