package simulation

import (
	"fmt"
	"regexp"
	"time"

	"github.com/tidwall/gjson"
)

// A call is one request of an agent.
type call struct {
	number      int
	name, tool  string
	intent      *intent    // for a write, or a question about one
	named       *namedRead // for a read that names its record
	due         time.Time
	mustSucceed bool
	then        func(envelope gjson.Result) // what the agent does on its answer

	// For a call that leaves the page to the hub: the workspaces that it had no need to choose when the call was made.
	unfit            []string
	madeAt, routedAt time.Time

	deliveries []*delivery
	code       string // of its answer, or OK
}

func (c *call) writes() bool { return c.intent != nil && c.tool != requestTool }

// acts reports whether the call takes effect with no dialog.
func (c *call) acts() bool { return c.tool == openTool || c.tool == stampTool }

// meansThisRecord reports whether the call depends on what its page shows.
func (c *call) meansThisRecord() bool {
	return c.named == nil && c.tool != openTool && (c.intent == nil || c.tool == addNote.name)
}

func (c *call) failed() bool { return c.code != "" && c.code != "OK" && !c.uncertain() }

// repeated reports whether the network gave the call to a bridge twice. It then has two answers, and the agent sees either.
func (c *call) repeated() bool {
	return len(c.deliveries) > 1 || len(c.deliveries) == 1 && len(c.deliveries[0].shown) > 1
}

func (c *call) uncertain() bool { return c.code == "PENDING" || c.code == "OUTCOME_UNKNOWN" }

// An intent is one write that an agent wants, however many calls it makes for it.
type intent struct {
	tool          *writeTool
	marker, token string
	target        record
	requestID     string // empty until the agent knows it
	dryRun        bool
	calls         []*call

	asked bool // a dialog has named it
	// lostAt is when a reload took its last dialog away, if one did.
	lostAt    time.Time
	approvals []string // the questions to which a person said yes
	executes  []execute
	// causes are the executes that may have led to the write, once it has happened.
	causes      []execute
	written     bool
	sendPressed bool // for a draft
}

// An execute is the second step of a write, as it left the bridge.
type execute struct {
	call   *call
	at     time.Time
	wanted bool
}

func (j *judge) newCall(tool string, in *intent) *call {
	number := len(j.calls) + 1
	c := &call{number: number, name: callName(number), tool: tool, intent: in, then: func(gjson.Result) {}}
	j.calls[c.name] = c
	if c.writes() {
		in.calls = append(in.calls, c)
	}
	return c
}

var markers = regexp.MustCompile(`MARK\d{6}`)

func (j *judge) newIntent(tool *writeTool, token string, target record) *intent {
	in := &intent{tool: tool, marker: fmt.Sprintf("MARK%06d", len(j.intents)), token: token, target: target}
	j.intents[in.marker] = in
	return in
}

// intentOf returns the write that a dialog asks about. Where it shows a field's change, the earlier value comes first.
func (j *judge) intentOf(question string) *intent {
	found := markers.FindAllString(question, -1)
	if len(found) == 0 {
		return nil
	}
	return j.intents[found[len(found)-1]]
}
