package tools

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/store"
)

const (
	previewTool = "bc_preview_posting"
	quoteTool   = "bc_create_sales_quote"
	fieldsTool  = "bc_update_fields"
	linesTool   = "bc_edit_document_lines"
	actionTool  = "bc_run_document_action"
	requestTool = "bc_get_request"
)

// startEditable returns a company whose default configuration allows every built-in write.
func startEditable(tb testing.TB, apps ...fs.FS) *company {
	tb.Helper()
	c := startCompany(tb, apps...)
	c.set("WMCP Configuration", "", "Allow Edits", "true")
	for _, tool := range []string{previewTool, quoteTool, fieldsTool, linesTool, actionTool} {
		c.insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": tool, "Enabled": "true"})
	}
	return c
}

func (c *company) allow(table int, fields ...string) {
	c.t.Helper()
	for _, field := range fields {
		_, err := c.Call("WMCP Configurations", "AllowField", "DEFAULT", table, field, true)
		must(c.t, err)
	}
}

func (c *company) set(table, view, field, value string) {
	c.t.Helper()
	must(c.t, c.Modify(table, view, sandbox.Fields{field: value}))
}

func (c *company) confine() {
	c.t.Helper()
	c.set("WMCP Configuration", "", "Confine to Open Record", "true")
}

func (c *company) insert(table string, row sandbox.Fields) {
	c.t.Helper()
	must(c.t, c.Insert(table, row))
}

func numbered(no string) string { return `where("No."=const(` + no + `))` }

func linesOf(no string) string { return `where("Document No."=const(` + no + `))` }

// wantChanged holds the business tables that differ from a snapshot against those named.
func (c *company) wantChanged(before store.Snapshot, tables ...string) {
	c.t.Helper()
	changed := slices.DeleteFunc(before.Changed(c.Snapshot()), func(table string) bool { return strings.HasPrefix(table, "WMCP ") })
	slices.Sort(changed)
	slices.Sort(tables)
	if !slices.Equal(changed, tables) {
		c.t.Errorf("changed %q, want %q", changed, tables)
	}
}

func (c *company) wantField(table, view, field, want string) {
	c.t.Helper()
	if rows := c.rows(table, view); len(rows) == 0 || rows[0][field] != want {
		c.t.Errorf("%s %s: %s is not %q in %v", table, view, field, want, rows)
	}
}

// ask takes a write as far as its dialog, and returns the dialog's text.
func (a *agent) ask(tool, requestID string, arguments args) string {
	a.t.Helper()
	if reply := a.begin(tool, requestID, arguments); reply.Exists() {
		a.t.Fatalf("got %s, want a dialog", reply.Raw)
	}
	dialog, err := a.Dialog(a.t.Context())
	must(a.t, err)
	if !strings.Contains(dialog.Text, "An AI agent asks") {
		a.t.Fatalf("the dialog is not ours: %s", dialog.Text)
	}
	return dialog.Text
}

// approve says yes to the open dialog and takes the second step.
func (a *agent) approve(requestID string) envelope {
	a.t.Helper()
	reply := a.answer(true)
	if reply.Get("type").Str == "approved" {
		reply = a.request("execute", args{"requestId": requestID})
	}
	return a.envelopeOf(reply)
}

// attempt returns the envelope of a write that must be answered with no dialog.
func (a *agent) attempt(tool, requestID string, arguments args) envelope {
	a.t.Helper()
	return a.envelopeOf(a.begin(tool, requestID, arguments))
}

func (a *agent) wantStatus(requestID, status string) {
	a.t.Helper()
	a.data(requestTool, args{"requestId": requestID}).want("status", status)
}

func wantTexts(tb testing.TB, text string, fragments ...string) {
	tb.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) {
			tb.Errorf("no %q in:\n%s", fragment, text)
		}
	}
}

func item(no, quantity string) args { return args{"itemNo": no, "quantity": quantity} }

func lines(entries ...args) args { return args{"lines": entries} }

func change(field, expected, value string) args {
	return args{"changes": []args{{"field": field, "expected": expected, "value": value}}}
}
