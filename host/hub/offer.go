package hub

import (
	"cmp"
	"slices"
)

// Tools returns the tools to list for a client: those of the page that the person is on, and those that another page of
// the company can answer in its place. With no page open it returns the lasting ones.
func (h *Hub) Tools() []Tool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.awaited == nil && len(h.pages) == 0 {
		return h.lasting
	}
	return h.offered()
}

// Lasting returns the tools that did not depend on their page, when there last was one. They stay listed, because many
// clients ask for the list only once, and may do so before the browser has started.
func (h *Hub) Lasting() []Tool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.lasting
}

// Recall takes the lasting tools of an earlier process as a JSON array, unless this one has seen a page by now.
func (h *Hub) Recall(list []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.pages) == 0 && h.lasting == nil {
		h.lasting, _ = parseTools(list)
		h.notify()
	}
}

// offered counts a page that has just gone as still there, so that a reload does not change a client's list.
func (h *Hub) offered() []Tool {
	last := h.awaited
	if last == nil {
		last = h.pages[0]
	}
	current := last
	if last.workspace {
		current = cmp.Or(h.current(), last)
	}
	tools := slices.Clone(current.Tools)
	for _, l := range h.pages {
		if l == current || l.ledger != last.ledger {
			continue
		}
		for _, tool := range l.Tools {
			if tool.reach.beyondPage() && !slices.ContainsFunc(tools, func(t Tool) bool { return t.Name == tool.Name }) {
				tools = append(tools, tool)
			}
		}
	}
	return tools
}
