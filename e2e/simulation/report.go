package simulation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// A Rule is something that must hold whatever goes wrong.
type Rule string

// The rules.
const (
	Answered       Rule = "every call is answered in time"
	AnsweredOnce   Rule = "no call is answered twice"
	OwnAnswer      Rule = "an answer is that of its call and record"
	TrueAnswer     Rule = "an answer does not misstate whether a write happened"
	NoLaterEffect  Rule = "a call answered as failed has no later effect"
	RealDialog     Rule = "no agent is kept waiting for a dialog that is not there"
	WrittenOnce    Rule = "no write happens twice"
	Approved       Rule = "no write but a draft happens without a yes"
	NotCancelled   Rule = "no write happens after its cancellation"
	NotLate        Rule = "no write happens after its deadline"
	MeantRecord    Rule = "no write happens on another record"
	Audited        Rule = "every write has its audit row"
	MeantQuantity  Rule = "no posting takes other quantities than those asked for"
	SaysOffScreen  Rule = "a dialog says that its record is off screen if, and only if, it is"
	SentByPerson   Rule = "no e-mail is sent unless a person presses Send"
	NamedRecord    Rule = "a read that names its record is answered about that record"
	NotWorkspace   Rule = "the workspace does not answer for “this record”"
	Confined       Rule = "a confined agent reads and writes only an open record"
	NoErrorEscapes Rule = "the person sees no error"
	Recovers       Rule = "every page serves again once the faults end"
)

// A Violation is one breach of a rule.
type Violation struct {
	Rule   Rule
	At     time.Duration
	Detail string
}

func (v Violation) String() string { return fmt.Sprintf("at %v, %s: %s", v.At, v.Rule, v.Detail) }

// A Report is what happened in a run.
type Report struct {
	Violations []Violation
	// Counts says how often each kind of call, answer, fault and act occurred.
	Counts map[string]int
	// History has the time and outcome of every answer and write. It is the same in each run of a seed.
	History []string
}

// Broke reports whether a rule was broken.
func (r *Report) Broke(rule Rule) bool {
	return slices.ContainsFunc(r.Violations, func(v Violation) bool { return v.Rule == rule })
}

// Summary lists counts, one to a line.
func Summary(counts map[string]int) string {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&lines, "\n%8d  %s", counts[name], name)
	}
	return lines.String()
}

func (r *Report) count(what string) { r.Counts[what]++ }
