package tools

import (
	"slices"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const auditEntries = 77101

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
