package tools

import (
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const approvalsTool = "bc_get_approvals"

var (
	myApprovals  = args{"scope": "mine"}
	pendingOrder = args{"documentKind": "salesOrder", "no": "SO-1004"}
)

func TestOnlyTheSenderAndTheApproverSeeARequest(t *testing.T) {
	c := startCompany(t)
	for user, want := range map[string]struct{ mine, approvers, gaps string }{
		sandbox.FullUser:    {`["SO-1004"]`, `["ADMIN"]`, ""},
		sandbox.LimitedUser: {`[]`, `["ADMIN"]`, ""},
		sandbox.GermanUser:  {`[]`, `[]`, `["requests"]`},
	} {
		a := c.open(user, sandbox.ItemCard, "1000")
		a.data(approvalsTool, myApprovals).want("requests.#.no", want.mine)
		a.data(approvalsTool, pendingOrder).want("documentStatus", "Pending Approval").want("waitsInPowerAutomate", "false").
			want("requests.#.approver", want.approvers).want("incomplete.#.figures", want.gaps)
	}
}

func TestRequestGivesNoMoreOfAHiddenRecordThanItHolds(t *testing.T) {
	for reason, hide := range map[string]func(*company) string{
		"security filter": func(*company) string { return sandbox.FilteredUser },
		"permission": func(c *company) string {
			must(c.t, c.Revoke(sandbox.LimitedUser, "Sales Header"))
			return sandbox.LimitedUser
		},
		"responsibility centre": func(c *company) string {
			c.insert("User Setup", sandbox.Fields{"User ID": sandbox.LimitedUser, "Sales Resp. Ctr. Filter": "HARBOUR"})
			return sandbox.LimitedUser
		},
	} {
		t.Run(reason, func(t *testing.T) {
			c := startEditable(t)
			user := hide(c)
			c.set("Approval Entry", "", "Approver ID", user)
			a := c.open(user, sandbox.ItemCard, "1000")
			a.data(approvalsTool, myApprovals).want("requests.0.about", "Sales Header: Order,SO-1004").
				want("requests.0.recordUnavailable", "true").want("requests.0.record", "")
			a.call(approvalsTool, pendingOrder).want("ok", "false")
		})
	}
}

func TestApprovalsSayWhatTheUserMayNotRead(t *testing.T) {
	c := startCompany(t)
	must(t, c.Revoke(sandbox.LimitedUser, "Workflow Webhook Entry"))
	a := c.open(sandbox.LimitedUser, sandbox.ItemCard, "1000")
	a.data(approvalsTool, myApprovals)
	a.data(approvalsTool, pendingOrder).want("waitsInPowerAutomate", "").wantGap("missing", "waitsInPowerAutomate", "Workflow Webhook Entry")

	must(t, c.Revoke(sandbox.LimitedUser, "Approval Entry"))
	a.call(approvalsTool, myApprovals).wantError("PERMISSION_DENIED")
	a.call(approvalsTool, pendingOrder).wantError("PERMISSION_DENIED")
}
