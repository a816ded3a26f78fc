package simulation

import (
	"slices"
	"strings"
	"time"

	"bcwebmcp/e2e/sandbox"
)

// executeWithin is how long the second step of a write may take to reach AL, as docs/limits.md has it.
const executeWithin = 30*time.Second + time.Millisecond

const offScreenWarning = "This is not the record on your screen."

// A write is what the database shows of one.
type write struct {
	marker     string
	target     record
	quantities []string
}

// asked is given each dialog as it appears, and the record that the person sees behind it.
func (j *judge) asked(question string, onScreen record) {
	in := j.intentOf(question)
	if in == nil {
		return
	}
	in.asked, in.lostAt = true, time.Time{}
	offScreen := in.target != record{} && in.target != onScreen
	if offScreen {
		j.count("dialogs about a record off screen")
	}
	if strings.Contains(question, offScreenWarning) != offScreen {
		j.violate(SaysOffScreen, "the screen shows %q, and the dialog of %s says %q", onScreen, in.marker, question)
	}
}

// decided is given each answer of a person to a dialog.
func (j *judge) decided(question string, yes bool) {
	if !yes {
		j.count("person: says no")
		return
	}
	j.count("person: says yes")
	if in := j.intentOf(question); in != nil {
		in.approvals = append(in.approvals, question)
	}
}

// pressedSend is given the subject of each e-mail that a person is about to send.
func (j *judge) pressedSend(subject string) {
	j.count("person: sends a draft")
	j.intents[subject].sendPressed = true
}

// sent is given the subject of each e-mail as soon as the database shows it as sent.
func (j *judge) sent(subject string) {
	in := j.intents[subject]
	if in == nil || !in.sendPressed {
		j.violate(SentByPerson, "the e-mail %q is sent", subject)
		return
	}
	in.sendPressed = false
}

// written is given each write as soon as it is in the database.
func (j *judge) written(w write, audit []sandbox.Fields, isOpen func(record) bool) {
	in := j.intents[w.marker]
	if in == nil {
		j.violate(Approved, "no agent asked for %v", w)
		return
	}
	j.note(w.marker, "written")
	j.count("writes by " + in.tool.name)
	if in.written {
		j.violate(WrittenOnce, "%s is written again", w.marker)
	}
	in.written = true
	if w.target != in.target {
		j.violate(MeantRecord, "%s was meant for %s, and is on %s", w.marker, in.target, w.target)
	}
	if in.tool == receiveOne && !slices.Equal(w.quantities, []string{"1"}) {
		j.violate(MeantQuantity, "%s has received %v", w.marker, w.quantities)
	}
	if in.dryRun || in.tool != draftEmail && !slices.ContainsFunc(in.approvals, w.namedIn) {
		j.violate(Approved, "%s is on %s, and the person approved %q", w.marker, w.target, in.approvals)
	}
	if w.target != (record{}) && !isOpen(w.target) {
		j.count("writes on a record off screen")
		if j.confined {
			j.violate(Confined, "%s is written on %s", w.marker, w.target)
		}
	}
	if !slices.ContainsFunc(audit, in.auditedBy) {
		j.violate(Audited, "%s is not in %v", w.marker, audit)
	}
	j.findCauses(in)
}

func (w write) namedIn(question string) bool {
	return w.target == record{} || slices.ContainsFunc(strings.FieldsFunc(question, isLineBreak), w.target.begins)
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

func (in *intent) auditedBy(row sandbox.Fields) bool {
	approval := "Approved"
	if in.tool == draftEmail {
		approval = "Unsent Draft"
	}
	return row["Outcome"] == "OK" && row["Approval"] == approval && row["Tool Name"] == in.tool.name && row["Record Token"] == in.token &&
		slices.ContainsFunc(in.calls, func(c *call) bool { return c.name == row["Client Name"] })
}

func (j *judge) findCauses(in *intent) {
	wanted := slices.DeleteFunc(slices.Clone(in.executes), func(e execute) bool { return !e.wanted })
	in.causes = slices.DeleteFunc(slices.Clone(wanted), func(e execute) bool { return time.Since(e.at) > executeWithin })
	switch {
	case len(wanted) == 0:
		j.violate(NotCancelled, "%s is written, and no call that was still wanted led to it", in.marker)
	case len(in.causes) == 0:
		j.violate(NotLate, "%s is written %v after its second step", in.marker, time.Since(wanted[len(wanted)-1].at))
	}
}
