package tools

import (
	"encoding/json"
	"io/fs"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// A company is a sandbox with demo data of its own.
type company struct {
	*sandbox.Sandbox
	t        testing.TB
	workDate time.Time
}

func startCompany(tb testing.TB, apps ...fs.FS) *company {
	tb.Helper()
	bc, err := sandbox.New(sandbox.Options{Apps: apps})
	must(tb, err)
	tb.Cleanup(bc.Close)
	c := &company{Sandbox: bc, t: tb}
	// That invoice is due on the day of seeding. Staying on that day keeps a run past midnight right.
	due := c.rows("Cust. Ledger Entry", `where("Document No."=const(INV-1006))`)[0]["Due Date"]
	c.workDate, err = time.ParseInLocation(time.DateOnly, due, time.Local)
	must(tb, err)
	bc.SetClock(c.workDate.Add(12 * time.Hour))
	return c
}

// day returns the ISO date so many days after the work date.
func (c *company) day(offset int) string {
	return c.workDate.AddDate(0, 0, offset).Format(time.DateOnly)
}

func (c *company) rows(table, view string) []sandbox.Fields {
	c.t.Helper()
	rows, err := c.Rows(table, view)
	must(c.t, err)
	return rows
}

// open shows a user the record with that number, or with "" the page's first.
func (c *company) open(user string, page int, no string) *agent {
	c.t.Helper()
	link := sandbox.Link{Page: page}
	if no != "" {
		link = sandbox.At(page, no)
	}
	link.User = user
	client, err := c.Open(link)
	must(c.t, err)
	a := &agent{Client: client, t: c.t}
	a.hello()
	return a
}

// args is a JSON object. As from the bridge, a decimal is a string.
type args = map[string]any

// An agent talks to the FactBox of the top page in one person's session.
type agent struct {
	*sandbox.Client
	t testing.TB
	// state is AL's last state message, and tools the last tools that it sent.
	state, tools gjson.Result
	now          int64
	// notice is the last message that the person has dismissed.
	notice string
	// selection says that the person has shared a list's selection.
	selection bool
}

// hello starts the add-in of the page on top.
func (a *agent) hello() {
	a.t.Helper()
	a.send(args{"type": "hello", "protocol": 1})
}

// call returns the envelope of a tool that shows no dialog.
func (a *agent) call(tool string, arguments args) envelope {
	a.t.Helper()
	return a.envelopeOf(a.request("call", args{"tool": tool, "arguments": arguments}))
}

// data returns the data of a call that must succeed.
func (a *agent) data(tool string, arguments args) envelope {
	a.t.Helper()
	result := a.call(tool, arguments)
	if !result.Get("ok").Bool() {
		a.t.Fatalf("%s %v: %s", tool, arguments, result.Raw)
	}
	return envelope{result.Get("data"), a.t}
}

// request sends a call, execute or withdraw, and opens the page that it asks for. It returns AL's answer, which does not
// exist while a dialog is open.
func (a *agent) request(kind string, message args) gjson.Result {
	a.t.Helper()
	a.receive()
	message["type"], message["id"], message["channel"], message["client"] = kind, "1", "browser", "Go test"
	message["shown"] = a.record()
	message["deadline"] = strconv.FormatInt(a.now+time.Hour.Milliseconds(), 10)
	message["selection"] = a.selection
	reply := a.send(message)
	if reply.Get("opens").Bool() {
		a.envelopeOf(a.request("open", args{"of": "1"})).want("ok", "true")
	}
	return reply
}

// answer answers the open dialog, and returns AL's answer to the call that opened it.
func (a *agent) answer(yes bool) gjson.Result {
	a.t.Helper()
	must(a.t, a.Answer(yes))
	return a.receive()
}

// begin sends a write on the open record. It returns AL's answer, which does not exist while the dialog is open.
func (a *agent) begin(tool, requestID string, arguments args) gjson.Result {
	a.t.Helper()
	a.receive()
	whole := args{"record": a.record(), "requestId": requestID}
	maps.Copy(whole, arguments)
	return a.request("call", args{"tool": tool, "arguments": whole})
}

// write takes a write on the open record through both steps, with a yes to its dialog, and returns the envelope.
func (a *agent) write(tool, requestID string, arguments args) envelope {
	a.t.Helper()
	a.ask(tool, requestID, arguments)
	return a.approve(requestID)
}

func (a *agent) record() string { return a.state.Get("context.record").Str }

func (a *agent) send(message args) gjson.Result {
	a.t.Helper()
	payload, err := json.Marshal(message)
	must(a.t, err)
	must(a.t, a.Raise("OnMessage", string(payload)))
	return a.receive()
}

// receive takes in what AL has sent, and returns the last message that is not a state.
func (a *agent) receive() (reply gjson.Result) {
	if dialog := a.Screen().Dialog; dialog != nil && strings.HasPrefix(dialog.Text, "Nothing was changed.") {
		a.notice = dialog.Text
		must(a.t, a.Answer(true))
	}
	for _, call := range a.Received() {
		message := gjson.Parse(call.Args[0].(string))
		if message.Get("type").Str == "selection" {
			a.selection = true
			continue
		}
		a.now = message.Get("now").Int()
		if message.Get("type").Str != "state" {
			reply = message
			continue
		}
		a.state = message
		if tools := message.Get("tools"); tools.Exists() {
			a.tools = tools
		}
	}
	return reply
}

func (a *agent) envelopeOf(reply gjson.Result) envelope {
	a.t.Helper()
	if reply.Get("type").Str != "result" {
		a.t.Fatalf("got %q, want a result", reply.Raw)
	}
	return envelope{reply.Get("result"), a.t}
}

// An envelope is a result, or a part of one.
type envelope struct {
	gjson.Result
	t testing.TB
}

// want holds the value at a gjson path against its text. "" also matches a value that is absent or null.
func (e envelope) want(path, text string) envelope {
	e.t.Helper()
	if got := e.Get(path).String(); got != text {
		e.t.Errorf("%s is %q, want %q, in %s", path, got, text, e.Raw)
	}
	return e
}

func (e envelope) wantError(code string) {
	e.t.Helper()
	if e.want("error.code", code); e.Get("error.hint").Str == "" {
		e.t.Errorf("no hint in %s", e.Raw)
	}
}
