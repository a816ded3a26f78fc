package altest

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// Handlers is the UI of a test: it answers with the running test's HandlerFunctions,
// and fails the test on anything that has no handler.
type Handlers struct {
	session  *interp.Session
	instance *interp.Instance
	listed   []*program.Procedure
	unused   []*program.Procedure
}

func (h *Handlers) expect(handlers []*program.Procedure) {
	h.listed, h.unused = handlers, slices.DeleteFunc(slices.Clone(handlers), isOptional)
}

func (h *Handlers) requireAllUsed() {
	if len(h.unused) > 0 {
		value.Fail("UnusedHandler", "The following UI handlers were not executed: %s", h.unused[0].Name)
	}
}

// require runs the first listed handler of a kind that is for page, if that is not nil.
func (h *Handlers) require(kind, detail string, page *program.Page, args ...interp.Value) {
	for _, handler := range h.listed {
		if handler.Has(kind+"Handler") && (page == nil || handler.Params[0].Type.Page == page) {
			h.unused = slices.DeleteFunc(h.unused, func(p *program.Procedure) bool { return p == handler })
			h.session.Call(h.instance, handler, args...)
			return
		}
	}
	value.Fail("UnhandledUI", "Unhandled UI: %s %s", kind, detail)
}

// Page hands a page that AL has opened to its PageHandler or ModalPageHandler.
func (h *Handlers) Page(page *interp.TestPage, modal bool) {
	kind := "Page"
	if modal {
		kind = "ModalPage"
	}
	h.require(kind, page.Page.Name, page.Page, page)
}

// Confirm asks the ConfirmHandler.
func (h *Handlers) Confirm(question string, suggested bool) bool {
	args := []interp.Value{question, suggested}
	h.require("Confirm", question, nil, args...)
	return args[1].(bool)
}

// Message tells the MessageHandler.
func (h *Handlers) Message(text string) { h.require("Message", text, nil, text) }

// Hyperlink tells the HyperlinkHandler.
func (h *Handlers) Hyperlink(url string) { h.require("Hyperlink", url, nil, url) }

// Download fails: BC has no handler for files.
func (h *Handlers) Download(name string, _ []byte) { h.require("Download", name, nil) }

// Upload fails: BC has no handler for files.
func (h *Handlers) Upload() (name string, content []byte, ok bool) {
	h.require("Upload", "", nil)
	return "", nil, false
}
