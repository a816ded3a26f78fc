package harness

import (
	"fmt"
	"strings"
)

// What a person does in the sandbox's web client, always to the page on top.

// Next moves to the next record.
func (tab *Tab) Next() { tab.t.Helper(); tab.Command("next") }

// ClosePage closes the page and uncovers the one below.
func (tab *Tab) ClosePage() { tab.t.Helper(); tab.Command("close") }

// ToggleFactBoxes collapses or opens the FactBox pane.
func (tab *Tab) ToggleFactBoxes() { tab.t.Helper(); tab.Command("toggle-factboxes") }

// Command clicks one of the client's own buttons, such as "new", "delete" or "refresh".
func (tab *Tab) Command(name string) {
	tab.t.Helper()
	tab.act(`click(view().querySelector(args[0]))`, attribute("data-command", name))
}

// Action clicks a page action by its AL name.
func (tab *Tab) Action(name string) {
	tab.t.Helper()
	tab.act(`click(view().querySelector(args[0]))`, attribute("data-action", name))
}

// OpenRow opens the first row of a list that holds a text.
func (tab *Tab) OpenRow(text string) {
	tab.t.Helper()
	tab.act(`click(withText(view(), "tr[data-row]", args[0]).querySelector("[data-command=open]"))`, text)
}

// Edit types into a field, by the AL name of its control, and leaves it.
func (tab *Tab) Edit(control, text string) {
	tab.t.Helper()
	tab.act(`fill(view().querySelector(args[0]), args[1])`, attribute("data-control", control), text)
}

// Type types into a field and stays in it, so that Business Central has not seen the text.
func (tab *Tab) Type(control, text string) {
	tab.t.Helper()
	tab.WaitFor(`type(view().querySelector(args[0]), args[1])`, attribute("data-control", control), text)
}

// Filter filters a list on a column, by the AL name of its control.
func (tab *Tab) Filter(control, text string) {
	tab.t.Helper()
	tab.act(`fill(view().querySelector(args[0]), args[1])`, attribute("data-filter", control), text)
}

// Tick ticks or unticks the row of a list that has this first cell.
func (tab *Tab) Tick(row string) {
	tab.t.Helper()
	tab.act(`click(view().querySelector(args[0] + " .pick input"))`, attribute("data-row", row))
}

// Pages returns the ids of the open pages, bottom first, as a JSON array.
func (tab *Tab) Pages() string {
	tab.t.Helper()
	return tab.Eval(`[...client().querySelectorAll(".spa-view")].map((view) => Number(view.dataset.pageId))`).Raw
}

// Field returns what a field shows, by the AL name of its control.
func (tab *Tab) Field(control string) string {
	tab.t.Helper()
	return tab.WaitFor(`[view().querySelector(args[0]).value]`, attribute("data-control", control)).Get("0").String()
}

// WaitForPage waits until the page with this id is on top.
func (tab *Tab) WaitForPage(id int) {
	tab.t.Helper()
	tab.WaitFor(`Number(view().dataset.pageId) === args[0]`, id)
}

// Dialog waits for a dialog and returns its text.
func (tab *Tab) Dialog() string {
	tab.t.Helper()
	return tab.WaitFor(`client().querySelector("dialog[open]").innerText`).String()
}

// Answer waits for a dialog and clicks "yes", "no" or "ok".
func (tab *Tab) Answer(answer string) {
	tab.t.Helper()
	tab.act(`click(client().querySelector("dialog[open] " + args[0]))`, attribute("data-answer", answer))
}

// Panel waits until the FactBox panel shows a text, and returns all that it shows.
func (tab *Tab) Panel(text string) (shown string) {
	tab.t.Helper()
	Eventually(tab.t, func() error {
		value, err := tab.TryEval(`panel().body.innerText`)
		if shown = value.String(); err == nil && !strings.Contains(shown, text) {
			return fmt.Errorf("the panel lacks %q:\n%s", text, shown)
		}
		return err
	})
	return shown
}

// ClickInPanel clicks the panel's button, label or summary that holds a text.
func (tab *Tab) ClickInPanel(text string) {
	tab.t.Helper()
	tab.WaitFor(`click(withText(panel(), "button, label, summary", args[0]))`, text)
}

// FillInPanel types into the panel's input that matches a CSS selector.
func (tab *Tab) FillInPanel(selector, text string) {
	tab.t.Helper()
	tab.WaitFor(`fill(panel().querySelector(args[0]), args[1])`, selector, text)
}

// act does something as soon as it can be done, and waits until the server has answered or asks a question.
func (tab *Tab) act(expression string, args ...any) {
	tab.t.Helper()
	tab.WaitFor(expression, args...)
	tab.WaitFor(`!client().documentElement.hasAttribute("data-busy") || !!client().querySelector("dialog[open]")`)
}

func attribute(name, value string) string {
	return fmt.Sprintf("[%s=%q]", name, value)
}
