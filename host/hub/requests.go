package hub

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

// maxRequests is how many of its latest writes a hub remembers.
const maxRequests = 64

// A request is a write and the page that took it. While its dialog is open, only that page can say what became of it.
type request struct {
	id    string
	taker Page
}

// recentRequests has the latest first.
type recentRequests []*request

func (r *recentRequests) add(taken *request) {
	*r = slices.Insert((*r)[:min(len(*r), maxRequests-1)], 0, taken)
}

func (r *recentRequests) forget(refused *request) {
	*r = slices.DeleteFunc(*r, func(other *request) bool { return other == refused })
}

func (r *recentRequests) taker(id string) (_ Page, known bool) {
	for _, taken := range *r {
		if taken.id == id {
			return taken.taker, true
		}
	}
	return Page{}, false
}

// witness returns the page to ask about a write: the one that took it or, failing that, another of its company. Any
// other company's would say that there was no such write.
func (h *Hub) witness(taker Page) (*link, *Error) {
	able := slices.DeleteFunc(slices.Clone(h.pages), func(l *link) bool { return l.ledger() != taker.ledger() })
	if same := h.find(taker.ID); same != nil {
		able = slices.Insert(able, 0, same)
	}
	if len(able) == 0 {
		return nil, &Error{
			Code:    CodePageClosed,
			Message: fmt.Sprintf("That write went to page %s, and no page of its company is open.", taker),
			Hint:    "Ask the person to open any card or list of that company, then call again. Do not repeat the write.",
		}
	}
	uncovered := slices.IndexFunc(able, func(l *link) bool { return l.Status != wire.StatusCovered })
	return able[max(0, uncovered)], nil
}

// ledger is the same for all of one user's pages in one company.
func (p Page) ledger() [3]string {
	return [3]string{p.Origin, string(p.Environment), gjson.GetBytes(p.Context, "company").Str}
}
