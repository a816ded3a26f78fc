package hub

import (
	"fmt"
	"slices"
	"strings"

	"bcwebmcp/host/wire"
)

// Why no page gets a call, and what would change that.

const (
	workspace = "the page AI Agent Workspace (they can search for it with Alt+Q)"

	workspaceHint   = "Ask the person to open " + workspace + " and to leave it open in a tab of its own."
	showFactBoxHint = "To reach the record on that tab, ask the person to show the FactBox pane (Alt+F2) and bring “AI agents” into view. " +
		"If that FactBox is showing already, it says why it is not connected."
	nameAPageHint = "Call it through bc_call_tool, with page set to one of these pages. If the person has not said which one they mean, ask them."
)

// noPage explains the absence of pages by the furthest link of the chain that is there.
func (h *Hub) noPage() *Error {
	problem := &Error{Code: CodeNoPage}
	switch {
	case slices.ContainsFunc(h.connections, func(c *Connection) bool { return slices.ContainsFunc(c.tabs, isShared) }):
		problem.Message = "A Business Central tab is open, but its “AI agents” FactBox is not loaded."
		problem.Hint = workspaceHint + " " + showFactBoxHint
	case slices.ContainsFunc(h.connections, (*Connection).compatible):
		problem.Message = "No Business Central page is connected."
		problem.Hint = workspaceHint + " That page tells them if the environment must first be shared or paired."
	case slices.ContainsFunc(h.connections, func(c *Connection) bool { return c.gateway != nil }):
		problem.Message = "The browser is connected through another version of bcwebmcp."
		problem.Hint = "Ask the person to run `bcwebmcp install`, then restart the browser and this client."
	default:
		problem.Message = "No browser is connected."
		problem.Hint = "Ask the person to open Business Central in the browser that has the BC WebMCP extension, and there to open " +
			workspace + ". If it is open already, `bcwebmcp doctor` says what is missing."
	}
	return problem
}

func (h *Hub) noSuchPage(id string) *Error {
	return &Error{
		Code:    CodePageClosed,
		Message: fmt.Sprintf("No open page has the id %q. A page gets a new id when it is reloaded or opened again.", wire.Clip(id, 64)),
		Hint:    "Use one of these pages, or leave page out.",
		Pages:   candidates(h.pages),
	}
}

// notInFront refuses a call about the record on a tab that offers no page.
func (h *Hub) notInFront(front wire.Tab, tool string) *Error {
	problem := &Error{
		Code: CodeAmbiguousPage,
		Message: fmt.Sprintf("%s Page %s is in another tab, and may not show what they mean. Nothing was done.",
			describeFront(front), h.pages[0].Page),
		Hint:  showFactBoxHint,
		Pages: candidates(h.pages),
	}
	offering := filter(h.pages, func(l *link) bool { return l.effect(tool) != "" })
	switch {
	case front.Unshared:
		problem.Hint = "They can share that environment from the BC WebMCP button in the browser's toolbar."
	case len(offering) == 0:
		problem.Hint = "No connected page offers a tool of that name. An administrator may have turned it off, or confined agents to the open record. " + problem.Hint
	default:
		problem.Hint = namingHint(offering[0].tool(tool)) + problem.Hint
	}
	problem.Hint += " To use one of these pages instead, call bc_call_tool with page."
	return problem
}

// unknownCompany refuses a call that any page could answer, because the tab in front may be of another company.
func (h *Hub) unknownCompany(front wire.Tab) *Error {
	return &Error{
		Code:    CodeAmbiguousPage,
		Message: describeFront(front) + " It is not known which company they are working in. Nothing was done.",
		Hint:    nameAPageHint + " If they mean a company that is not listed, they must open " + workspace + " in it.",
		Pages:   candidates(h.pages),
	}
}

func describeFront(front wire.Tab) string {
	if front.Unshared {
		return "The person is on a tab whose environment is not shared with desktop clients."
	}
	name := front.Title
	if name == "" {
		name = front.Origin
	}
	return fmt.Sprintf("The person is on a tab (%s) whose “AI agents” FactBox is not loaded.", name)
}

// namingHint says how a call can do without the page that the person is on, if it can. It ends in a space.
func namingHint(tool Tool) string {
	if len(tool.reach.anyPageWith) == 0 {
		return ""
	}
	ways := strings.ReplaceAll(strings.Join(tool.reach.anyPageWith, ", or "), "+", " and ")
	return "The call works from any page if you name the record, with these arguments: " + ways + ". "
}

func (h *Hub) foreignToken() *Error {
	return &Error{
		Code:    CodeRecordChanged,
		Message: "record is not the token of a record in any company that has a page open. Nothing was done.",
		Hint: "Pass the token that an earlier result gave for the record, and not its number or name. " +
			"If you did, ask the person to open " + workspace + " in that record's company.",
		Pages: candidates(h.pages),
	}
}

func versionError(page Page) *Error {
	return &Error{
		Code:    CodeVersionMismatch,
		Message: fmt.Sprintf("Page %s uses another version of the protocol than this bcwebmcp does.", page),
		Hint:    "Ask the person to update bcwebmcp or the Business Central extension, whichever is older.",
	}
}

func pausedError() *Error {
	return &Error{
		Code:    CodeBlockedByPolicy,
		Message: "The person has paused all tools in Business Central.",
		Hint:    "If they want you to go on, they can turn off “Pause all tools” in the “AI agents” FactBox or in AI Agent Workspace.",
	}
}

func coveredError(page Page, tool Tool) *Error {
	hint := "If a tool has just opened a page, ask the person to bring the browser into view so that its FactBox loads. " +
		"Otherwise ask them to close what is on top."
	if tool.reach.beyondPage() {
		hint += " A call that names its record or scope also works while " + workspace + " is open in another tab."
	}
	return &Error{Code: CodePageCovered, Message: fmt.Sprintf("Another page or a dialog is on top of page %s. Nothing was done.", page), Hint: hint}
}

func frozenError(page Page) *Error {
	return &Error{
		Code:    CodeTimeout,
		Message: fmt.Sprintf("Page %s is not responding. The browser may have put its tab to sleep.", page),
		Hint:    "Ask the person to click that tab, then try again.",
	}
}

func scopeError(page Page, tool string) *Error {
	if page.effect(tool) == "" {
		return &Error{
			Code:    CodeUnknownTool,
			Message: fmt.Sprintf("Page %s offers this client no tool of that name.", page),
			Hint:    "Call bc_list_pages to see which tools there are.",
		}
	}
	return &Error{
		Code:    CodeBlockedByPolicy,
		Message: fmt.Sprintf("This client is not allowed to use %s.", tool),
		Hint: "Ask the person to change --read-only or --tool in this client's configuration. " +
			"A client that connects over HTTP needs a new token, made with --allow-writes or with a --tool that names this tool.",
	}
}
