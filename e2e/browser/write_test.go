package browser

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const raiseTool = "partner_raise_limit"

// writeScene is customer 10000, whose credit limit is 20,000, with a partner's tool that raises it.
type writeScene struct {
	t     *testing.T
	bc    *harness.Sandbox
	tab   *harness.Tab
	agent *harness.Agent
}

func newWriteScene(t *testing.T) writeScene {
	bc := harness.StartSandbox(t, sandbox.Options{Apps: []fs.FS{os.DirFS("testdata/partner")}})
	harness.Must(t, bc.Modify("WMCP Configuration", "", sandbox.Fields{"Allow Edits": "true"}))
	switchTool(t, bc, raiseTool, true)
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard})
	tab.Panel("Agents can use this page")
	tab.Eval(`void (window.addIn = panel().defaultView)`) // panel() finds none under a dialog
	return writeScene{t, bc, tab, tab.TopAgent()}
}

// ask starts a raise of 0.25, and waits for its dialog.
func (s writeScene) ask(requestID any) *harness.Call {
	s.t.Helper()
	record := s.agent.Call(keyTool, nil).Text("context.record")
	call := s.agent.Start(raiseTool, harness.Args{"record": record, "requestId": requestID, "by": 0.25})
	if text := s.tab.Dialog(); !strings.Contains(text, "New limit: 20000.25") {
		s.t.Fatalf("the dialog says %q", text)
	}
	return call
}

func (s writeScene) waitForPanel(text string) {
	s.t.Helper()
	s.tab.WaitFor(`addIn.document.body.textContent.includes(args[0])`, text)
}

func (s writeScene) wantOutcome(requestID, status, limit string) {
	s.t.Helper()
	s.agent.CallUntil("bc_get_request", harness.Args{"requestId": requestID}, "data.status", status)
	if got := tableRows(s.t, s.bc, "Customer", `where("No."=const(10000))`)[0]["Credit Limit (LCY)"]; got != limit {
		s.t.Fatalf("the limit is %s, want %s", got, limit)
	}
}

func (s writeScene) wantToldOfNoChange(reason string) {
	s.t.Helper()
	told := s.tab.WaitFor(`client().querySelector("dialog[data-dialog=message]").innerText`).Str
	if !strings.Contains(told, "Nothing was changed") || !strings.Contains(told, reason) {
		s.t.Errorf("the person is told %q", told)
	}
	s.tab.Answer("ok")
}

func TestBrowserWriteKeepsItsToolsUnderTheDialog(t *testing.T) {
	s := newWriteScene(t)
	s.tab.Eval(`(window.changes = 0, document.modelContext.addEventListener("toolchange", () => window.changes++))`)
	declined := s.ask("no")
	s.tab.Answer("no")
	declined.Wait().WantRefusal("DECLINED")

	approved := s.ask("yes")
	s.waitForPanel("Waiting for your answer")
	s.agent.Call(infoTool, nil).WantRefusal("PAGE_COVERED")
	s.wantOutcome("yes", "pending", "20000")
	s.tab.Answer("yes")
	approved.Wait().Want("data.requestId", "yes")
	s.wantOutcome("yes", "done", "20000.25")
	if changes := s.tab.Eval("window.changes").Int(); changes != 0 {
		t.Errorf("the tools changed %d times", changes)
	}
}

func TestBrowserWriteAnswersPendingAndGoesOn(t *testing.T) {
	s := newWriteScene(t)
	skip := skippableClock(s.bc, s.tab)
	call := s.ask(nil)
	skip(41 * time.Second)
	result := call.Wait()
	result.WantRefusal("PENDING")
	s.tab.Answer("yes")
	s.wantOutcome(result.Text("error.requestId"), "done", "20000.25")
}

// Business Central might deliver nothing to the add-in while a dialog is open.
func TestBrowserWriteKnowsItsDialogByItsRoleAlone(t *testing.T) {
	s := newWriteScene(t)
	skip := skippableClock(s.bc, s.tab)
	s.tab.Eval(`((frame, dialogs) => {
		const receive = frame.WebMcpReceive, { showModal } = dialogs;
		frame.WebMcpReceive = (text) => JSON.parse(text).type !== "started" && receive(text);
		dialogs.showModal = function () { this.role = "dialog"; showModal.call(this); };
	})(addIn, client().defaultView.HTMLDialogElement.prototype)`)
	call := s.ask("r")
	skip(time.Second)
	skip(10 * time.Second)
	s.tab.Answer("yes")
	call.Wait().Want("ok", "true")
}

func TestBrowserWriteCancelledBeforeTheYesDoesNothing(t *testing.T) {
	s := newWriteScene(t)
	s.ask("r").Cancel()
	s.waitForPanel("Cancelled")
	s.tab.Answer("yes")
	s.wantToldOfNoChange("cancelled")
	s.wantOutcome("r", "cancelled", "20000")
}

func TestBrowserYesToAChangedRecordIsSaidToHaveChangedNothing(t *testing.T) {
	s := newWriteScene(t)
	call := s.ask("r")
	harness.Must(t, s.bc.Modify("Customer", `where("No."=const(10000))`, sandbox.Fields{"City": "Bath"}))
	s.tab.Answer("yes")
	call.Wait().WantRefusal("RECORD_CHANGED")
	s.wantToldOfNoChange("The record was changed")
	s.wantOutcome("r", "failed", "20000")
}

func TestBrowserWriteWhoseDialogWentWithItsPageIsCancelled(t *testing.T) {
	for name, leave := range map[string]func(*writeScene){
		"reload": func(s *writeScene) { s.tab.Reload() },
		"another tab": func(s *writeScene) {
			other := s.bc.OpenTab(s.t, sandbox.Link{Page: sandbox.CustomerCard})
			other.Panel("Agents can use this page")
			s.tab.Navigate("about:blank")
			other.WaitFor(`panel().defaultView.WebMcpDiagnostics().counts.eventsToAL > 1`)
			s.tab, s.agent = other, other.TopAgent()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newWriteScene(t)
			s.ask("r")
			leave(&s)
			record := s.agent.Call(keyTool, nil).Text("context.record")
			s.agent.Call(raiseTool, harness.Args{"record": record, "requestId": "r", "by": 0.25}).WantRefusal("CANCELLED")
			s.wantOutcome("r", "cancelled", "20000")

			again := s.ask("again")
			s.tab.Answer("yes")
			again.Wait().Want("ok", "true")
		})
	}
}

func TestBrowserDialogNeverInterruptsTyping(t *testing.T) {
	s := newWriteScene(t)
	record := s.agent.Call(keyTool, nil).Text("context.record")
	s.tab.Type(creditLimit, "25")
	s.agent.Call(raiseTool, harness.Args{"record": record, "by": 1, "dryRun": true}).Want("ok", "true")
	s.agent.Call(raiseTool, harness.Args{"record": record, "by": 1}).WantRefusal("BUSY")
}

func TestBrowserSecondOfTwoQuotesIsRefusedAndTheFirstNamesItsRecord(t *testing.T) {
	const quoteTool = "bc_create_sales_quote"
	s := newWriteScene(t)
	switchTool(t, s.bc, quoteTool, true)
	record := s.agent.Call(keyTool, nil).Text("context.record")
	s.agent.WaitForTool(quoteTool)
	quote := func(id string) [2]any {
		return [2]any{quoteTool, harness.Args{"record": record, "requestId": id, "lines": []harness.Args{{"itemNo": "1000", "quantity": 1}}}}
	}
	wait := together(t, s.tab, quote("first"), quote("second"))
	s.tab.Answer("yes")
	first := wait(0)
	wait(1).WantRefusal("PAGE_COVERED")
	first.Want("[context.record,opens.pageId,opens.status]", `["`+record+`",41,"ready"]`)
	s.agent.Call(keyTool, nil).Want("context.record", first.Text("opens.record"))

	s.tab.ClosePage()
	s.agent.WaitForTool(quoteTool)
	s.agent.Call("bc_get_request", harness.Args{"requestId": "second"}).WantRefusal("RECORD_NOT_FOUND")
}

func TestBrowserWriteWhoseReplyIsLostCanBeLookedUp(t *testing.T) {
	s := newWriteScene(t)
	call := s.ask("r")
	s.tab.Eval(`((frame) => {
		const receive = frame.WebMcpReceive;
		frame.WebMcpReceive = (text) => (JSON.parse(text).type === "result" ? frame.WebMcpStart() : receive(text));
	})(addIn)`)
	s.tab.Answer("yes")
	result := call.Wait()
	result.WantRefusal("OUTCOME_UNKNOWN")
	s.wantOutcome(result.Text("error.requestId"), "done", "20000.25")
}

func TestPanelSaysWhyAToolIsWithheld(t *testing.T) {
	s := newWriteScene(t)
	s.tab.ClickInPanel("Withheld tools (1)")
	if item := s.tab.Eval(`[...panel().querySelector("#withheld li").children].map((part) => part.innerText)`); item.Get("0").Str != raiseTool || item.Get("2").Str == "" {
		t.Errorf("got %s", item)
	}
}
