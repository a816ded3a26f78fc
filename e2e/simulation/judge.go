package simulation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
)

const (
	// answerWithin is when MCP clients give up.
	answerWithin = 60 * time.Second
	// executeWithin is how long the second step of a write may take to reach AL, as docs/limits.md has it.
	executeWithin = 30*time.Second + time.Millisecond
)

// A judge holds a run against the rules. It sees what agents and people do, what enters and leaves each bridge, and
// the database.
type judge struct {
	*Report
	began   time.Time
	calls   map[string]*call   // by name
	intents map[string]*intent // by marker
}

// A call is one request of an agent.
type call struct {
	number      int
	name, tool  string
	intent      *intent // for a write, or a question about one
	due         time.Time
	mustSucceed bool
	then        func() // what the agent does on its answer

	deliveries []*delivery
	code       string // of its answer, or OK
}

func (c *call) writes() bool { return c.intent != nil && c.tool != requestTool }

// acts reports whether the call takes effect with no dialog.
func (c *call) acts() bool { return c.tool == openTool || c.tool == stampTool }

func (c *call) failed() bool { return c.code != "" && c.code != "OK" && !c.uncertain() }

// repeated reports whether the network gave the call to a bridge twice. It then has two answers, and the agent sees either.
func (c *call) repeated() bool {
	return len(c.deliveries) > 1 || len(c.deliveries) == 1 && len(c.deliveries[0].shown) > 1
}

func (c *call) uncertain() bool { return c.code == "PENDING" || c.code == "OUTCOME_UNKNOWN" }

// An intent is one write that an agent wants, however many calls it makes for it.
type intent struct {
	tool                     *writeTool
	marker, record, customer string
	requestID                string // empty until the agent knows it
	dryRun                   bool
	calls                    []*call

	asked bool // a dialog has named it
	// lostAt is when a reload took its last dialog away, if one did.
	lostAt    time.Time
	approvals []string // the questions to which a person said yes
	executes  []execute
	// causes are the executes that may have led to the write, once it has happened.
	causes  []execute
	written bool
}

// An execute is the second step of a write, as it left the bridge.
type execute struct {
	call   *call
	at     time.Time
	wanted bool
}

func (j *judge) newCall(tool string, in *intent) *call {
	number := len(j.calls) + 1
	c := &call{number: number, name: callName(number), tool: tool, intent: in, then: func() {}}
	j.calls[c.name] = c
	if c.writes() {
		in.calls = append(in.calls, c)
	}
	return c
}

var markers = regexp.MustCompile(`MARK\d{6}`)

func (j *judge) newIntent(tool *writeTool, record, customer string) *intent {
	in := &intent{tool: tool, marker: fmt.Sprintf("MARK%06d", len(j.intents)), record: record, customer: customer}
	j.intents[in.marker] = in
	return in
}

func (j *judge) violate(rule Rule, format string, args ...any) {
	j.Violations = append(j.Violations, Violation{rule, time.Since(j.began), fmt.Sprintf(format, args...)})
}

func (j *judge) note(subject, outcome string) {
	j.History = append(j.History, fmt.Sprint(time.Since(j.began), " ", subject, " ", outcome))
}

// answered is given each answer that reaches an agent.
func (j *judge) answered(c *call, text string) {
	if c.code != "" {
		j.violate(AnsweredOnce, "%s had %s, and now %s", c.name, c.code, text)
		return
	}
	envelope := gjson.Parse(text)
	c.code = cmp.Or(envelope.Get("error.code").Str, "OK")
	j.note(c.name, c.code)
	j.count("answer: " + c.code)
	if time.Now().After(c.due) {
		j.violate(Answered, "%s was answered %v late", c.name, time.Since(c.due))
	}
	if c.mustSucceed && c.code != "OK" {
		j.violate(Recovers, "%s got %s", c.name, text)
	}
	if !c.owns(envelope) {
		j.violate(OwnAnswer, "%s to %s got %s", c.name, c.tool, text)
	}
	if in := c.intent; in != nil {
		in.requestID = cmp.Or(in.requestID, envelope.Get("error.requestId").Str, envelope.Get("data.requestId").Str)
		claimed := c.writes() && c.code == "OK" && !in.dryRun || envelope.Get("data.status").Str == "done"
		if claimed && !in.written {
			j.violate(TrueAnswer, "%s is not written, but %s got %s", in.marker, c.name, text)
		}
	}
	c.then()
}

func (c *call) owns(envelope gjson.Result) bool {
	data, record := envelope.Get("data"), envelope.Get("context.record").Str
	if in := c.intent; in != nil {
		named := cmp.Or(envelope.Get("error.requestId").Str, data.Get("requestId").Str)
		if in.requestID != "" && named != "" && named != in.requestID {
			return false
		}
		return !c.writes() || c.code != "OK" || record == in.record && strings.Contains(data.Get("summary").Raw, in.marker)
	}
	if c.code != "OK" {
		return !envelope.Get("error.requestId").Exists()
	}
	askedOf := func(d *delivery) bool { return slices.Contains(d.shown, record) }
	if c.tool == openTool { // It is about no record of the page.
		return data.Get("opening").Str == envelope.Get("opens.recordName").Str
	}
	return slices.ContainsFunc(c.deliveries, askedOf) && (c.tool == stampTool || data.Get("no").Str == customerOf(envelope.Get("context"))) &&
		(c.tool != echoTool || data.Get("marker").Str == c.name)
}

// ran is given each call as soon as the database shows that it has done its work, or put up its dialog.
func (j *judge) ran(name string, asked bool) {
	c := j.calls[name]
	if c.acts() {
		j.count("runs of " + c.tool)
	}
	// A read or a dialog that is on its way when the agent gives up changes nothing. One that a cover holds must not come back.
	harmless := asked || !c.acts() && (!c.writes() || c.intent.dryRun)
	if c.failed() && !c.repeated() && (!harmless || c.code == "PAGE_COVERED") {
		j.violate(NoLaterEffect, "%s to %s got %s, and has now run", c.name, c.tool, c.code)
	}
}

// asked is given each dialog as it appears.
func (j *judge) asked(question string) {
	if in := j.intents[markers.FindString(question)]; in != nil {
		in.asked, in.lostAt = true, time.Time{}
	}
}

// lost is given each dialog that a reload takes away.
func (j *judge) lost(question string) {
	if in := j.intents[markers.FindString(question)]; in != nil {
		j.count("person: reloads under a dialog")
		in.lostAt = time.Now()
	}
}

// saidByAL is given each message from AL, and when the page that gets it was loaded.
func (j *judge) saidByAL(message string, loaded time.Time) {
	result := gjson.Get(message, "result")
	if result.Get("error.code").Str != "PENDING" && result.Get("data.status").Str != "pending" {
		return
	}
	id := cmp.Or(result.Get("error.requestId").Str, result.Get("data.requestId").Str)
	for _, in := range j.intents {
		if in.requestID == id && !in.lostAt.IsZero() && !loaded.Before(in.lostAt) {
			j.violate(RealDialog, "the dialog of %s went with a reload, and AL says %s", in.marker, message)
		}
	}
}

// decided is given each answer of a person to a dialog.
func (j *judge) decided(question string, yes bool) {
	if !yes {
		j.count("person: says no")
		return
	}
	j.count("person: says yes")
	if in := j.intents[markers.FindString(question)]; in != nil {
		in.approvals = append(in.approvals, question)
	}
}

// written is given each write as soon as it is in the database.
func (j *judge) written(marker, customer string, audit []sandbox.Fields) {
	in := j.intents[marker]
	if in == nil {
		j.violate(Approved, "no agent asked for %q", marker)
		return
	}
	j.note(marker, "written")
	j.count("writes by " + in.tool.name)
	if in.written {
		j.violate(WrittenOnce, "%s is written again", marker)
	}
	in.written = true
	if customer != in.customer {
		j.violate(MeantRecord, "%s was meant for %s, and is on %s", marker, in.customer, customer)
	}
	if !slices.ContainsFunc(in.approvals, func(question string) bool { return strings.Contains(question, "Customer "+customer) }) {
		j.violate(Approved, "%s is on %s, and the person approved %q", marker, customer, in.approvals)
	}
	if !slices.ContainsFunc(audit, in.auditedBy) {
		j.violate(Audited, "%s is not in %v", marker, audit)
	}
	wanted := slices.DeleteFunc(slices.Clone(in.executes), func(e execute) bool { return !e.wanted })
	in.causes = slices.DeleteFunc(slices.Clone(wanted), func(e execute) bool { return time.Since(e.at) > executeWithin })
	switch {
	case len(wanted) == 0:
		j.violate(NotCancelled, "%s is written, and no call that was still wanted led to it", marker)
	case len(in.causes) == 0:
		j.violate(NotLate, "%s is written %v after its second step", marker, time.Since(wanted[len(wanted)-1].at))
	}
}

func (in *intent) auditedBy(row sandbox.Fields) bool {
	return row["Outcome"] == "OK" && row["Approval"] == "Approved" && row["Tool Name"] == in.tool.name && row["Record Token"] == in.record &&
		slices.ContainsFunc(in.calls, func(c *call) bool { return c.name == row["Client Name"] })
}

// conclude checks what only the end of a run can show.
func (j *judge) conclude() {
	for number := 1; number <= len(j.calls); number++ {
		c := j.calls[callName(number)]
		j.count("calls")
		if c.code == "" || slices.ContainsFunc(c.deliveries, (*delivery).owed) {
			j.violate(Answered, "%s to %s has no answer", c.name, c.tool)
		}
		if !c.writes() || c != c.intent.calls[0] {
			continue
		}
		if causes := c.intent.causes; len(causes) > 0 && !slices.ContainsFunc(causes, execute.admitted) {
			j.violate(TrueAnswer, "%s is written, but %s got %s", c.intent.marker, causes[0].call.name, causes[0].call.code)
		}
	}
}

// admitted reports whether the agent was told that the write happened or may have.
func (e execute) admitted() bool {
	c := e.call
	return c.code == "OK" || c.uncertain() || c.repeated()
}
