package simulation

import (
	"fmt"
	"slices"
	"strconv"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/store"
)

// books reads and changes the database from a session of its own, so it owes nothing to what the tools report.
type books struct {
	w         *world
	snapshot  store.Snapshot
	seen      map[string]bool // the system ids of the rows that the judge knows
	lastAudit string
	edits     int
}

const sentEmail = "Sent Email"

func openBooks(w *world) *books {
	b := &books{w: w, seen: map[string]bool{}, lastAudit: "0"}
	configuration := b.rows("WMCP Setup", "")[0]["Default Configuration"]
	turnOn := func(name string) {
		w.must(w.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": configuration, "Tool Name": name, "Enabled": "true"}))
	}
	for _, tool := range writeTools {
		if turnOn(tool.name); tool.action != "" {
			turnOn(tool.name + "." + tool.action)
		}
		b.newRows(tool.table, tool.view)
	}
	_, err := w.bc.Call("WMCP Configurations", "AllowField", configuration, 18, createCustomer.marker, true)
	w.must(err)
	for _, no := range customerNumbers {
		w.must(w.bc.Modify(customer, where("No.", no), sandbox.Fields{"E-Mail": no + mailDomain}))
	}
	b.allowWrites(true)
	b.snapshot = w.bc.Snapshot()
	return b
}

func (b *books) allowWrites(allowed bool) { b.configure("Allow Edits", allowed) }

func (b *books) confine(confined bool) {
	b.configure("Confine to Open Record", confined)
	b.w.confined = confined
}

func (b *books) configure(field string, on bool) {
	b.w.must(b.w.bc.Modify("WMCP Configuration", "", sandbox.Fields{field: strconv.FormatBool(on)}))
}

// touch changes a customer, as another user would.
func (b *books) touch(r record) {
	if b.edits++; r.kind == customer {
		b.w.must(b.w.bc.Modify(customer, where("No.", r.no), sandbox.Fields{"Phone No.": strconv.Itoa(b.edits)}))
	}
}

// inspect shows the judge each call that has run, each write that has been committed and each e-mail that has been sent
// since it last looked. All are the work of one tab, and isOpen says which records that has open.
func (b *books) inspect(isOpen func(record) bool) {
	audit := b.newAudit()
	for _, row := range audit {
		b.w.ran(row["Client Name"], row["Outcome"] == "PENDING", isOpen)
	}
	before := b.snapshot
	b.snapshot = b.w.bc.Snapshot()
	changed := b.snapshot.Changed(before)
	for _, tool := range writeTools {
		if slices.Contains(changed, tool.table) {
			for _, row := range b.newRows(tool.table, tool.view) {
				b.w.written(b.read(tool, row), audit, isOpen)
			}
		}
	}
	if slices.Contains(changed, sentEmail) {
		for _, row := range b.newRows(sentEmail, "") {
			b.w.sent(row["Description"])
		}
	}
}

func (b *books) read(tool *writeTool, row sandbox.Fields) write {
	found := write{marker: markers.FindString(row[tool.marker])}
	if tool.target != nil {
		found.target = tool.target(b, row)
	}
	if tool.quantities != nil {
		found.quantities = tool.quantities(b, row)
	}
	return found
}

func (b *books) newRows(table, view string) (rows []sandbox.Fields) {
	for _, row := range b.rows(table, view) {
		if id := row["SystemId"]; !b.seen[id] {
			b.seen[id], rows = true, append(rows, row)
		}
	}
	return rows
}

func (b *books) newAudit() []sandbox.Fields {
	rows := b.rows("WMCP Audit Entry", fmt.Sprintf(`where("Entry No."=filter(>%s),Outcome=filter(OK|PENDING))`, b.lastAudit))
	if len(rows) > 0 {
		b.lastAudit = rows[len(rows)-1]["Entry No."]
	}
	return rows
}

func (b *books) rows(table, view string) []sandbox.Fields {
	rows, err := b.w.bc.Rows(table, view)
	b.w.must(err)
	return rows
}
