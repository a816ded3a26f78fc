package hub

import (
	"fmt"
	"slices"
)

// maxRequests is how many of its latest writes a hub remembers.
const maxRequests = 64

// A request is a write and the page that took it. While its dialog is open, only that page can say what became of it.
type request struct {
	id    string
	taker Page
	sent  bool
	// settled says that the page has given the write's outcome, so that it shows no dialog for it now or later.
	settled bool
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

// holder returns the page that may still be at work on a write, if there is one. A page that is covered has no write
// under way: our own dialog gives it another status. Nor has a sleeping page one that it was never sent.
func (h *Hub) holder(id string) *link {
	for _, taken := range slices.Backward(h.requests) {
		if taken.id != id || taken.settled {
			continue
		}
		if page := h.find(taken.taker.ID); page != nil && !page.covered() && (taken.sent || !page.frozen()) {
			return page
		}
	}
	return nil
}

// witness returns the page to ask about a write: the one that took it or, failing that, another of its company. Any
// other company's would say that there was no such write.
func (h *Hub) witness(taker Page) (*link, *Error) {
	able := filter(h.pages, func(l *link) bool { return l.ledger == taker.ledger })
	if same := h.find(taker.ID); same != nil {
		able = slices.Insert(able, 0, same)
	}
	if len(able) == 0 {
		return nil, &Error{
			Code:    CodePageClosed,
			Message: fmt.Sprintf("That write went to page %s, and no page of its company is open.", taker),
			Hint:    "Ask the person to open " + workspace + " in that company, then call again. Do not repeat the write.",
		}
	}
	uncovered := slices.IndexFunc(able, func(l *link) bool { return !l.covered() })
	return able[max(0, uncovered)], nil
}

// lostCompany returns the error for a retry whose first attempt went to a company that has no page open now.
func (h *Hub) lostCompany(id string) (problem *Error) {
	if taker, known := h.requests.taker(id); known {
		_, problem = h.witness(taker)
	}
	return problem
}
