package hub

import (
	"cmp"
	"fmt"
	"slices"

	"bcwebmcp/host/wire"
)

// A route is the page chosen for a call.
type route struct {
	link    *link
	movable bool   // Another page of the company would do as well.
	note    string // For Result.Note.
}

func (h *Hub) find(page string) *link {
	if i := slices.IndexFunc(h.pages, func(l *link) bool { return l.ID == page }); i >= 0 {
		return h.pages[i]
	}
	return nil
}

// choose returns the page that a call goes to: the one named, the one that knows its requestId, any page of the right
// company if the record shown does not matter, or else the one that the person is on.
func (h *Hub) choose(page string, q question, passed []*link) (route, *Error) {
	if len(h.pages) == 0 {
		return route{}, h.noPage()
	}
	if page != "" {
		if named := h.find(page); named != nil {
			return route{link: named}, nil
		}
		return route{}, h.noSuchPage(page)
	}
	if taker, known := h.requests.taker(q.requestID()); known && taker.effect(q.tool) == Read {
		witness, problem := h.witness(taker)
		return route{link: witness}, problem
	}
	if holder := h.holder(q.requestID()); holder != nil {
		return route{link: holder}, nil
	}
	if suitable := filter(h.pages, func(l *link) bool { return q.suits(&l.Page) }); len(suitable) > 0 {
		return h.chooseInCompany(q, suitable, passed)
	}
	if h.isForeign(q) {
		return route{}, cmp.Or(h.lostCompany(q.requestID()), h.foreignToken())
	}
	return h.chooseCurrent(q.tool)
}

// chooseCurrent routes a call about the record that the person is on. It never looks for another page that has the
// tool, since that page shows another record.
func (h *Hub) chooseCurrent(tool string) (route, *Error) {
	current := h.current()
	if h.pages[0].tool(tool).OpensPage {
		current = h.pages[0] // A page opens where the person is looking, even if that is the workspace.
	}
	if front := h.tabAfter(current); front != nil {
		return route{}, h.notInFront(*front, tool)
	}
	current = cmp.Or(current, h.pages[0])
	rivals := filter(h.pages, func(l *link) bool { return !l.workspace && !l.covered() && l.effect(tool) != "" })
	changes := current.effect(tool) != Read && slices.ContainsFunc(rivals, func(l *link) bool { return l.effect(tool) != Read })
	switch {
	case len(rivals) > 1 && changes:
		return route{}, &Error{
			Code:    CodeAmbiguousPage,
			Message: fmt.Sprintf("%s changes data, and %d open pages offer it. Nothing was done.", tool, len(rivals)),
			Hint:    nameAPageHint,
			Pages:   candidates(rivals),
		}
	case len(rivals) > 1 || current.ledger != h.pages[0].ledger:
		return route{link: current, note: severalPagesNote(current.Page)}, nil
	}
	return route{link: current}, nil
}

func severalPagesNote(chosen Page) string {
	return fmt.Sprintf("Several pages are open. This answer is from page %s.", chosen)
}

// admit returns why a call must not be sent to the page chosen for it, if there is a reason.
func admit(call Call, target *link) *Error {
	tool := target.tool(call.Tool)
	switch {
	case target.Status == wire.StatusIncompatible:
		return versionError(target.Page)
	case target.covered() && target.Paused:
		return pausedError()
	case target.covered():
		return coveredError(target.Page, tool)
	case target.frozen():
		return frozenError(target.Page)
	case call.Scope.Permits(call.Tool, tool.Effect):
		return nil
	}
	return scopeError(target.Page, call.Tool)
}
