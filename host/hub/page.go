package hub

import (
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"bcwebmcp/host/wire"
)

// A Page is a snapshot of one open page. Its slices are shared and must not be changed.
type Page struct {
	wire.Page
	Tools    []Tool
	Withheld []Withheld

	ledger ledger
	mark   string // What the tokens of its company's records end in.
	// workspace marks AI Agent Workspace, which has no record and so is never what "this record" means.
	workspace bool
}

// A ledger is the same for all of one user's pages in one company.
type ledger struct{ origin, tenant, environment, user, company string }

// update takes what the page now says about itself.
func (p *Page) update(state wire.Page) {
	environment := gjson.ParseBytes(state.Environment).Map()
	p.Page, p.mark = state, environment["mark"].Str
	p.Environment, _ = sjson.DeleteBytes(state.Environment, "mark") // Agents have no use for it. This cannot fail on an object.
	p.ledger = ledger{state.Origin, environment["tenant"].Str, environment["name"].Str, environment["user"].Str, gjson.GetBytes(state.Context, "company").Str}
	// In a hidden tab, the workspace speaks for a record that a tool has opened on top of it.
	p.workspace = environment["workspace"].Bool() && p.record() == ""
}

// record returns the token of the record that the page shows, or "".
func (p *Page) record() string { return gjson.GetBytes(p.Context, "record").Str }

// owns reports whether a token names a record of the page's company.
func (p *Page) owns(token string) bool { return p.mark != "" && strings.HasSuffix(token, "-"+p.mark) }

func (p *Page) covered() bool { return p.Status == wire.StatusCovered }
