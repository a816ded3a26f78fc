package hub

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

// A reach says which calls of a tool do not depend on the record that the page shows.
type reach struct {
	anyPage     bool     // All of them, for a read.
	anyPageWith []string // Those of a read that have the arguments of one of these entries.
	anyRecord   bool     // Those of a write whose record is of the page's company.
	noRecord    bool     // Those of a write that name no record, which its schema allows.
}

func newReach(effect Effect, definition gjson.Result) (r reach) {
	switch effect {
	case Read:
		r.anyPage = definition.Get("anyPage").Bool()
		for _, argument := range definition.Get("anyPageWith").Array() {
			r.anyPageWith = append(r.anyPageWith, wire.Clip(argument.Str, 64))
		}
	case Write:
		r.anyRecord = definition.Get("anyRecord").Bool()
		r.noRecord = !definition.Get(`inputSchema.required.#(=="record")`).Exists()
	}
	return r
}

func (r reach) beyondPage() bool {
	return r.anyPage || len(r.anyPageWith) > 0 || r.anyRecord || r.noRecord
}

// A question is what the hub needs to know of a call in order to choose its page.
type question struct {
	tool      string
	arguments map[string]gjson.Result
}

func newQuestion(tool string, arguments []byte) question {
	return question{tool, gjson.ParseBytes(arguments).Map()}
}

// text returns an argument, or "" for one that is omitted, null or blank.
func (q question) text(name string) string { return strings.TrimSpace(q.arguments[name].String()) }

func (q question) token() string     { return q.text("record") }
func (q question) requestID() string { return q.arguments["requestId"].String() }
func (q question) dryRun() bool      { return q.text("dryRun") == "true" }

// has reports whether the call is one that an entry of anyPageWith describes: name, name=value, or several joined by +.
func (q question) has(entry string) bool {
	for argument := range strings.SplitSeq(entry, "+") {
		name, value, exact := strings.Cut(argument, "=")
		if given := q.text(name); given == "" || exact && given != value {
			return false
		}
	}
	return true
}

// suits reports whether a page gives the answer that is meant, wherever the person is.
func (q question) suits(p *Page) bool {
	tool := p.tool(q.tool)
	switch {
	case tool.Effect != Write:
		return tool.reach.anyPage || slices.ContainsFunc(tool.reach.anyPageWith, q.has)
	case q.token() == "":
		return tool.reach.noRecord || tool.reach.anyRecord // In the second case, any page can say that record is missing.
	case tool.reach.anyRecord:
		return p.owns(q.token())
	}
	return !p.covered() && p.record() == q.token()
}

// needsScreen reports whether the call would put a dialog or another page on top of this one.
func (q question) needsScreen(p *Page) bool {
	tool := p.tool(q.tool)
	return tool.OpensPage || tool.Effect == Write && !q.dryRun()
}
