package hub

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

// The error codes that the host gives itself. Any other comes from a page.
const (
	CodeNoPage           = "NO_PAGE"
	CodeAmbiguousPage    = "AMBIGUOUS_PAGE"
	CodePageClosed       = "PAGE_CLOSED"
	CodePageCovered      = "PAGE_COVERED"
	CodeTimeout          = "TIMEOUT"
	CodeCancelled        = "CANCELLED"
	CodeOutcomeUnknown   = "OUTCOME_UNKNOWN"
	CodeUnknownTool      = "UNKNOWN_TOOL"
	CodeInvalidArguments = "INVALID_ARGUMENTS"
	CodeRecordChanged    = "RECORD_CHANGED"
	CodeBlockedByPolicy  = "BLOCKED_BY_POLICY"
	CodeTooLarge         = "TOO_LARGE"
	CodeBusy             = "BUSY"
	CodeVersionMismatch  = "VERSION_MISMATCH"
	CodeInternal         = "INTERNAL_ERROR"
)

// A Result is the answer to a call.
type Result struct {
	// Envelope is valid JSON: the page's own bytes, where the page answered.
	Envelope []byte
	OK       bool
	// Note says in a sentence which page or company answered, where the hub chose it and another could have been meant.
	Note string
	// Tool is the definition by which the page that was chosen knows the tool, if it does.
	Tool Tool
}

// Code returns the error code, or "" for a success.
func (r Result) Code() string {
	if r.OK {
		return ""
	}
	return gjson.GetBytes(r.Envelope, "error.code").Str
}

// An Error is the error of an envelope that the host makes itself.
type Error struct {
	Code      string      `json:"code"`
	Message   string      `json:"message"`
	Hint      string      `json:"hint"`
	RequestID string      `json:"requestId,omitempty"`
	Pages     []Candidate `json:"pages,omitempty"`
}

// A Candidate is a page that an error suggests naming.
type Candidate struct {
	Page        string          `json:"page"`
	Environment json.RawMessage `json:"environment"`
	Context     json.RawMessage `json:"context"`
}

// Result wraps the error in its envelope.
func (e *Error) Result() Result {
	return Result{Envelope: wire.Marshal(struct {
		OK    bool   `json:"ok"`
		Error *Error `json:"error"`
	}{false, e})}
}

// String names the page as a person would recognise it, such as "p1a2b3c4d (Item Card, Item 1000, Demo Ltd, Production)".
func (p Page) String() string {
	return fmt.Sprintf("%s (%s)", p.ID, Describe(p.Environment, p.Context))
}

// Describe says in a few words what a page shows.
func Describe(environment, context []byte) string {
	shown := gjson.ParseBytes(context)
	return join(shown.Get("page").Str, shown.Get("recordName").Str, shown.Get("company").Str, gjson.GetBytes(environment, "name").Str)
}

func join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func candidates(links []*link) []Candidate {
	var list []Candidate
	for _, l := range links {
		list = append(list, Candidate{Page: l.ID, Environment: l.Environment, Context: l.Context})
	}
	return list
}
