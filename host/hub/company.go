package hub

import (
	"fmt"
	"slices"

	"bcwebmcp/host/wire"
)

// chooseInCompany routes a call that does not depend on the record shown. suitable has the pages that could answer it.
func (h *Hub) chooseInCompany(q question, suitable, passed []*link) (route, *Error) {
	var company ledger
	var problem *Error
	switch {
	case suitable[0].effect(q.tool) != Write:
		company, problem = h.workingCompany()
	case q.token() != "":
		company, problem = onlyCompany(suitable, "That record is open for several users or on several servers")
	default:
		company, problem = h.companyToCreateIn(q)
	}
	if problem != nil {
		return route{}, problem
	}
	target := h.bestPage(q, company, passed)
	return route{link: target, movable: true, note: h.companyNote(q, target)}, nil
}

// workingCompany returns the company of the page used last, unless the person may have turned to another since.
func (h *Hub) workingCompany() (ledger, *Error) {
	last := h.pages[0]
	front := h.tabAfter(last)
	if front == nil {
		return last.ledger, nil
	}
	leftAnother := slices.ContainsFunc(h.connections, func(c *Connection) bool {
		return c.left != nil && c.left.UsedAt > last.UsedAt && c.left.ledger != last.ledger
	})
	if front.Unshared || front.Origin != last.Origin || leftAnother || severalCompanies(h.pages) {
		return ledger{}, h.unknownCompany(*front)
	}
	return last.ledger, nil
}

// companyToCreateIn returns the company for a write that names no record. A retry stays with that of the first attempt.
func (h *Hub) companyToCreateIn(q question) (ledger, *Error) {
	if taker, known := h.requests.taker(q.requestID()); known {
		return taker.ledger, h.lostCompany(q.requestID())
	}
	if _, problem := onlyCompany(h.pages, q.tool+" changes data, and pages of several companies are open"); problem != nil {
		return ledger{}, problem
	}
	return h.workingCompany()
}

func onlyCompany(pages []*link, otherwise string) (ledger, *Error) {
	if severalCompanies(pages) {
		return ledger{}, &Error{Code: CodeAmbiguousPage, Message: otherwise + ". Nothing was done.", Hint: nameAPageHint, Pages: candidates(pages)}
	}
	return pages[0].ledger, nil
}

func severalCompanies(pages []*link) bool {
	return slices.ContainsFunc(pages, func(l *link) bool { return l.ledger != pages[0].ledger })
}

// bestPage returns the page of a company that was used last, of those that can take a call now. Where none can, it
// returns the one that best explains why.
func (h *Hub) bestPage(q question, company ledger, passed []*link) *link {
	pages := filter(h.pages, func(l *link) bool { return l.ledger == company })
	for _, l := range pages {
		// The search ends at a pause, since a page in another browser profile would know nothing of it.
		if l.Paused || q.suits(&l.Page) && l.canTake(q) && !slices.Contains(passed, l) {
			return l
		}
	}
	return pages[max(0, slices.IndexFunc(pages, func(l *link) bool { return q.suits(&l.Page) }))]
}

func (l *link) canTake(q question) bool {
	if l.Status == wire.StatusAsking {
		// The person has one dialog to answer here, and would not see a second one in another tab. The page says so.
		return q.needsScreen(&l.Page)
	}
	return !l.covered() && l.Status != wire.StatusIncompatible && !l.frozen()
}

// companyNote names the company that answers a read, where the person could have meant another.
func (h *Hub) companyNote(q question, target *link) string {
	switch {
	case target.effect(q.tool) == Write:
		return ""
	case severalCompanies(h.pages):
		return severalPagesNote(target.Page)
	case h.tabAfter(h.pages[0]) != nil:
		return fmt.Sprintf("This answer is from %s, the only company with a page connected.", join(target.ledger.company, target.ledger.environment))
	}
	return ""
}

// isForeign reports whether a write could take the token of any record, and yet no open company has that record.
func (h *Hub) isForeign(q question) bool {
	return slices.ContainsFunc(h.pages, func(l *link) bool { return l.tool(q.tool).reach.anyRecord }) &&
		!slices.ContainsFunc(h.pages, func(l *link) bool { return l.owns(q.token()) })
}

func filter(pages []*link, keep func(*link) bool) (kept []*link) {
	for _, l := range pages {
		if keep(l) {
			kept = append(kept, l)
		}
	}
	return kept
}
