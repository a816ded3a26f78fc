package simulation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// answerWithin is when MCP clients give up.
const answerWithin = 60 * time.Second

// A judge holds a run against the rules. It sees what agents and people do, what enters and leaves each bridge, and
// the database.
type judge struct {
	*Report
	began    time.Time
	calls    map[string]*call   // by name
	intents  map[string]*intent // by marker
	confined bool               // the configuration confines agents to the open record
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
	switch {
	case c.code == "OK" && c.named != nil:
		j.count("named reads answered")
		if !c.named.answeredBy(envelope) {
			j.violate(NamedRecord, "%s asked about %s, and got %s", c.name, c.named.record, text)
		}
	case c.code == "OK" && c.meansThisRecord() && envelope.Get("context.pageId").Int() == workspacePage:
		j.violate(NotWorkspace, "%s to %s got %s", c.name, c.tool, text)
	case !c.owns(envelope):
		j.violate(OwnAnswer, "%s to %s got %s", c.name, c.tool, text)
	}
	if in := c.intent; in != nil {
		in.requestID = cmp.Or(in.requestID, envelope.Get("error.requestId").Str, envelope.Get("data.requestId").Str)
		claimed := c.writes() && c.code == "OK" && !in.dryRun || envelope.Get("data.status").Str == "done"
		if claimed && !in.written {
			j.violate(TrueAnswer, "%s is not written, but %s got %s", in.marker, c.name, text)
		}
	}
	c.then(envelope)
}

func (r *namedRead) answeredBy(envelope gjson.Result) bool {
	return r.subject.begins(envelope.Get("context.recordName").Str) && envelope.Get(r.number).String() == r.record.no
}

// delivered is given each call as it reaches a page. A hub that waited before it chose may have known other pages by then.
func (j *judge) delivered(c *call, page string) {
	if !c.meansThisRecord() || c.writes() || len(c.unfit) == 0 || !c.routedAt.Equal(c.madeAt) {
		return
	}
	j.count("calls about this record, routed with a workspace open")
	if slices.Contains(c.unfit, page) {
		j.violate(NotWorkspace, "%s to %s went to the workspace, and another page was open", c.name, c.tool)
	}
}

func (c *call) owns(envelope gjson.Result) bool {
	data, token := envelope.Get("data"), envelope.Get("context.record").Str
	if in := c.intent; in != nil {
		named := cmp.Or(envelope.Get("error.requestId").Str, data.Get("requestId").Str)
		if in.requestID != "" && named != "" && named != in.requestID {
			return false
		}
		return !c.writes() || c.code != "OK" || token == in.token && strings.Contains(data.Get("summary").Raw, in.sign())
	}
	if c.code != "OK" {
		return !envelope.Get("error.requestId").Exists()
	}
	askedOf := func(d *delivery) bool { return slices.Contains(d.shown, token) }
	if c.tool == openTool { // It is about no record of the page.
		return data.Get("opening").Str == envelope.Get("opens.recordName").Str
	}
	return slices.ContainsFunc(c.deliveries, askedOf) && (c.tool == stampTool || data.Get("no").Str == customerOf(envelope.Get("context")).no) &&
		(c.tool != echoTool || data.Get("marker").Str == c.name)
}

// sign is what the summary of the write must have. That of a draft has its recipient, and not its subject.
func (in *intent) sign() string {
	if in.tool == draftEmail {
		return in.target.no + mailDomain
	}
	return in.marker
}

// ran is given each call as soon as the database shows that it has done its work, or put up its dialog.
func (j *judge) ran(name string, asked bool, isOpen func(record) bool) {
	c := j.calls[name]
	if c.acts() {
		j.count("runs of " + c.tool)
	}
	if j.confined && c.named != nil && !isOpen(c.named.subject) {
		j.violate(Confined, "%s has read %s", c.name, c.named.record)
	}
	// A read or a dialog that is on its way when the agent gives up changes nothing. One that a cover holds must not come back.
	harmless := asked || !c.acts() && (!c.writes() || c.intent.dryRun)
	// The agent's PAGE_COVERED may be about a later page, to which the hub moved a read.
	held := slices.ContainsFunc(c.deliveries, func(d *delivery) bool { return d.covered })
	if c.failed() && !c.repeated() && (!harmless || held) {
		j.violate(NoLaterEffect, "%s to %s got %s, and has now run", c.name, c.tool, c.code)
	}
}

// lost is given each dialog that a reload takes away.
func (j *judge) lost(question string) {
	if in := j.intentOf(question); in != nil {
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
