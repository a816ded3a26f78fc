package tools

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"

	"bcwebmcp/e2e/sandbox"
)

// A job is one built-in write on a demo record.
type job struct {
	name, tool string
	page       int
	table, no  string
	arguments  args
	// changes names every business table that the write touches.
	changes []string
}

var (
	quoteJob  = job{"quote", quoteTool, sandbox.CustomerCard, "Customer", "10000", lines(item("1000", "10")), []string{"No. Series Line", "Sales Header", "Sales Line"}}
	fieldsJob = job{"fields", fieldsTool, sandbox.CustomerCard, "Customer", "10000", change("Credit Limit (LCY)", "20000", "25000"), []string{"Customer"}}
	linesJob  = job{
		"lines", linesTool, sandbox.SalesQuote, "Sales Header", "SQ-1001",
		lines(args{"action": "change", "lineNo": 10000, "quantity": "7"}),
		[]string{"Sales Line"},
	}
	releaseJob   = job{"release", actionTool, sandbox.SalesQuote, "Sales Header", "SQ-1001", args{"action": "release"}, []string{"Sales Header"}}
	makeOrderJob = job{"make order", actionTool, sandbox.SalesQuote, "Sales Header", "SQ-1001", args{"action": "makeOrder"}, []string{"No. Series Line", "Sales Header", "Sales Line"}}
	postJob      = job{"post", actionTool, sandbox.SalesOrder, "Sales Header", "SO-1003", args{"action": "post"}, []string{
		"No. Series Line", "Sales Header", "Sales Line", "Sales Shipment Header", "Sales Shipment Line", "Sales Invoice Header", "Sales Invoice Line",
		"G/L Entry", "VAT Entry", "Cust. Ledger Entry", "Detailed Cust. Ledg. Entry", "Item Ledger Entry", "Value Entry",
	}}
)

var everyJob = []job{quoteJob, fieldsJob, linesJob, releaseJob, makeOrderJob, postJob}

// eachJob runs a scenario once for each job, in a company of its own.
func eachJob(t *testing.T, scenario func(*company, *agent, job)) {
	t.Helper()
	for _, j := range everyJob {
		t.Run(j.name, func(t *testing.T) {
			c := startEditable(t)
			c.allow(18, "Credit Limit (LCY)")
			scenario(c, c.open(sandbox.FullUser, j.page, j.no), j)
		})
	}
}

func (j job) with(name string, value any) args {
	arguments := args{name: value}
	maps.Copy(arguments, j.arguments)
	return arguments
}

func TestDryRunSaysWhatTheWriteThenDoes(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		before := c.Snapshot()
		dry := a.attempt(j.tool, "r", j.with("dryRun", true)).want("data.dryRun", "true")
		dialog := a.ask(j.tool, "r", j.arguments)
		for _, line := range dry.Get("data.summary").Array() {
			wantTexts(c.t, dialog, line.Str)
		}
		a.answer(true)
		c.wantChanged(before)

		a.envelopeOf(a.request("execute", args{"requestId": "r"})).want("data.summary", dry.Get("data.summary").Raw)
		c.wantChanged(before, j.changes...)
	})
}

func TestDeclinedWriteChangesNothingAndIsNotAskedAgain(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		before := c.Snapshot()
		a.ask(j.tool, "r", j.arguments)
		a.envelopeOf(a.answer(false)).wantError("DECLINED")
		a.envelopeOf(a.request("execute", args{"requestId": "r"})).wantError("DECLINED")
		a.attempt(j.tool, "r", j.arguments).wantError("DECLINED")
		a.wantStatus("r", "declined")
		c.wantChanged(before)
	})
}

func TestCancelledWriteChangesNothingDespiteTheYes(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		before := c.Snapshot()
		a.ask(j.tool, "r", j.arguments)
		a.answer(true)
		a.envelopeOf(a.request("withdraw", args{"requestId": "r"})).wantError("CANCELLED")
		a.envelopeOf(a.request("execute", args{"requestId": "r"})).wantError("CANCELLED")
		a.wantStatus("r", "cancelled")
		c.wantChanged(before)
	})
}

func TestLateYesChangesNothing(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		before := c.Snapshot()
		a.ask(j.tool, "r", j.arguments)
		c.Advance(5*time.Minute + time.Second)
		a.approve("r").wantError("TIMEOUT")
		a.envelopeOf(a.request("execute", args{"requestId": "r"})).wantError("TIMEOUT")
		a.wantStatus("r", "expired")
		c.wantChanged(before)
	})
}

func TestCallReplayedAfterItsDeadlineAsksNobody(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		before := c.Snapshot()
		c.Advance(2 * time.Hour)
		a.attempt(j.tool, "r", j.arguments).wantError("TIMEOUT")
		c.wantChanged(before)
	})
}

// The retry comes from a new session, on a page whose record may be another by now.
func TestRetryAfterALostReplyGetsTheFirstResult(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		record := a.record()
		first := a.write(j.tool, "r", j.arguments).want("ok", "true")
		a.SignOut()
		written := c.Snapshot()

		again := c.open(sandbox.FullUser, j.page, "")
		again.attempt(j.tool, "r", j.with("record", record)).want("data", first.Get("data").Raw)
		again.envelopeOf(again.request("execute", args{"requestId": "r"})).want("data", first.Get("data").Raw)
		again.data(requestTool, args{"requestId": "r"}).want("status", "done").want("result.data", first.Get("data").Raw)
		again.attempt(j.tool, "r", j.with("record", "another")).wantError("INVALID_ARGUMENTS")
		c.wantChanged(written)
	})
}

func TestTabClosedAfterTheYesWritesOnlyIfAskedAgain(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		before := c.Snapshot()
		a.ask(j.tool, "r", j.arguments)
		a.answer(true)
		a.SignOut()

		again := c.open(sandbox.FullUser, j.page, j.no)
		again.envelopeOf(again.request("execute", args{"requestId": "r"})).wantError("PENDING")
		c.wantChanged(before)
		again.write(j.tool, "r", j.arguments).want("ok", "true")
		c.wantChanged(before, j.changes...)
	})
}

func TestRecordChangedBeforeApproval(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		a.ask(j.tool, "r", j.arguments)
		c.Advance(time.Second)
		c.set(j.table, numbered(j.no), "Salesperson Code", "NEW")
		before := c.Snapshot()
		a.approve("r").wantError("RECORD_CHANGED")
		a.wantStatus("r", "failed")
		c.wantChanged(before)
	})
}

func TestRecordDeletedBeforeApproval(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		a.ask(j.tool, "r", j.arguments)
		must(c.t, c.Delete(j.table, numbered(j.no)))
		before := c.Snapshot()
		a.approve("r").wantError("RECORD_NOT_FOUND")
		c.wantChanged(before)
	})
}

// next opens the record after the job's own, in another session.
func (c *company) next(j job) *agent {
	return c.open(sandbox.FullUser, j.page, map[int]string{sandbox.CustomerCard: "20000", sandbox.SalesQuote: "SQ-1002", sandbox.SalesOrder: "SO-1002"}[j.page])
}

func TestConfinedWriteNeverLandsOnTheNextRecord(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		c.confine()
		before := c.Snapshot()
		c.next(j).attempt(j.tool, "r", j.with("record", a.record())).wantError("RECORD_CHANGED")
		c.wantChanged(before)
	})
}

func TestWriteLandsOnItsTokensRecordAndSaysThatItIsNotOnScreen(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		other := c.next(j)
		shown := other.data("bc_get_current_record_primary_key", nil).Get("primaryKey|@reverse|0.value").Str
		untouched := fmt.Sprint(c.rows(j.table, numbered(shown)))
		dialog := other.ask(j.tool, "r", j.with("record", a.record()))
		warning, name := strings.Index(dialog, "This is not the record on your screen."), strings.Index(dialog, a.state.Get("context.recordName").Str)
		if warning < 0 || name < warning {
			c.t.Errorf("the dialog does not begin with the warning and the record:\n%s", dialog)
		}
		result := other.approve("r").want("ok", "true")
		if result.Get("opens").Exists() {
			c.t.Errorf("a page opens over the person's own: %s", result.Raw)
		}
		if successor, gone := map[string]string{makeOrderJob.name: "Sales Order ", postJob.name: "Posted Sales Invoice "}[j.name]; gone {
			wantTexts(c.t, result.Get("context.recordName").Str, successor)
		} else {
			result.want("context.record", a.record())
		}
		if now := fmt.Sprint(c.rows(j.table, numbered(shown))); now != untouched {
			c.t.Errorf("the record on screen changed to %s", now)
		}
	})
}

func TestEditsTurnedOffBeforeApproval(t *testing.T) {
	eachJob(t, func(c *company, a *agent, j job) {
		before := c.Snapshot()
		a.ask(j.tool, "r", j.arguments)
		c.set("WMCP Configuration", "", "Allow Edits", "false")
		a.approve("r").wantError("BLOCKED_BY_POLICY")
		a.attempt(j.tool, "dry", j.with("dryRun", true)).wantError("BLOCKED_BY_POLICY")
		c.wantChanged(before)
	})
}

func TestUserWhoMayOnlyReadIsNotAsked(t *testing.T) {
	eachJob(t, func(c *company, _ *agent, j job) {
		for _, table := range []string{"Customer", "Sales Header", "Sales Line"} {
			must(c.t, c.Revoke(sandbox.LimitedUser, table, "IMD"))
		}
		before := c.Snapshot()
		c.open(sandbox.LimitedUser, j.page, j.no).attempt(j.tool, "r", j.arguments).wantError("PERMISSION_DENIED")
		c.wantChanged(before)
	})
}

func TestLimitedAndFilteredUsersCanDoTheirOwnWork(t *testing.T) {
	for _, user := range []string{sandbox.LimitedUser, sandbox.FilteredUser} {
		c := startEditable(t)
		a := c.open(user, sandbox.CustomerCard, "10000")
		for id, step := range []job{quoteJob, makeOrderJob, postJob} {
			a.write(step.tool, strconv.Itoa(id), step.arguments).want("ok", "true")
			a.hello()
		}
		c.wantField("Sales Invoice Line", linesOf("INV-1009"), "Amount Including VAT", "2760")
	}
}

func TestFreshInstallOffersNoWriteOrPreview(t *testing.T) {
	c := startCompany(t)
	before := c.Snapshot()
	for _, j := range everyJob {
		c.open(sandbox.FullUser, j.page, j.no).attempt(j.tool, "r", j.with("dryRun", true)).wantError("BLOCKED_BY_POLICY")
	}
	c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1001").call(previewTool, args{}).wantError("BLOCKED_BY_POLICY")
	c.wantChanged(before)
}

func TestPartnersReadToolCannotWrite(t *testing.T) {
	c := startCompany(t, sandbox.Dir("testdata/careless"))
	c.turnEverythingOn()
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000")
	before := c.Snapshot()
	a.data("careless_read", args{})
	a.call("careless_read", args{"nested": true}).wantError("BUSINESS_RULE")
	c.wantChanged(before)
}

// A repeater saves only when the person leaves the row, so the server's dry run cannot see their edit.
func TestUnsavedLineIsNeitherDroppedNorSavedOverTheWrite(t *testing.T) {
	c := startEditable(t)
	a := c.open(sandbox.FullUser, sandbox.SalesQuote, "SQ-1001")
	must(t, a.SetField("Description", "Half typed"))
	a.write(linesTool, "r", linesJob.arguments).want("ok", "true")

	if shown, err := a.Field("Description"); err != nil || shown != "Half typed" {
		t.Errorf("the line shows %q, %v", shown, err)
	}
	if a.Next() == nil {
		t.Error("the person left the line with no word of the conflict")
	}
	c.wantField("Sales Line", linesOf("SQ-1001"), "Quantity", "7")
}

func TestDialogNamesTheValueThatThePersonHasJustEntered(t *testing.T) {
	c := startEditable(t)
	a := c.open(sandbox.FullUser, sandbox.SalesQuote, "SQ-1001")
	must(t, a.SetField("Quantity", "9"))
	wantTexts(t, a.ask(linesTool, "r", linesJob.arguments), "Quantity: 9 → 7")
}
