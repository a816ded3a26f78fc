package hub

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"bcwebmcp/host/wire"
)

// A Call asks a page to run a tool.
type Call struct {
	Tool string
	// Arguments is a JSON object, a JSON string that holds one, null or empty. The page checks what is in it.
	Arguments []byte
	// Page is the id of the page to ask. Empty leaves the choice to the hub.
	Page string
	// Client is the name that the caller gives itself.
	Client string
	Scope  Scope
	// Progress, if set, is told what the page is waiting for, on the caller's goroutine.
	Progress func(message string)
}

// moveWithin is how long after its start a call may still move to another page, and be answered before clients give up.
const moveWithin = 15 * time.Second

// Call runs a tool and returns its one answer, and passes on the cancellation of ctx. A call that may change something is
// sent at most once. One that does not depend on its page moves to another of the company if the first cannot take it.
func (h *Hub) Call(ctx context.Context, call Call) Result {
	arguments, problem := Object(call.Arguments)
	if problem != nil {
		return problem.Result()
	}
	started := time.Now()
	var passed []*link
	var result Result
	for {
		h.settle(ctx, call.Page)
		f, problem := h.prepare(call, arguments, passed)
		switch {
		case f == nil && len(passed) > 0:
			return result
		case f == nil:
			return problem.Result()
		case problem != nil:
			return f.result(problem.Result().Envelope)
		}
		if result = f.fly(ctx); !f.mayMove(result) || time.Since(started) > moveWithin {
			return result
		}
		passed = append(passed, f.link)
	}
}

// StopWrites cancels every call that may change something, now and later. It is for a client that has left, or may have.
func (h *Hub) StopWrites() { h.stopWrites() }

const followSchema = "Send an object that follows the tool's inputSchema."

// Object returns arguments as a JSON object within the limits. Some clients send the whole object as a string; what
// is inside stays byte for byte as it came.
func Object(arguments []byte) ([]byte, *Error) {
	if len(arguments) > wire.MaxArguments {
		return nil, &Error{
			Code:    CodeTooLarge,
			Message: fmt.Sprintf("The arguments are %d bytes, and the limit is %d.", len(arguments), wire.MaxArguments),
			Hint:    "Send less in each call.",
		}
	}
	if value := gjson.ParseBytes(arguments); value.Type == gjson.String && wire.Valid(arguments) {
		arguments = []byte(value.Str)
	}
	if len(arguments) == 0 || string(arguments) == "null" {
		return []byte("{}"), nil
	}
	if !wire.Shallow(arguments) {
		return nil, &Error{Code: CodeTooLarge, Message: "The arguments nest too deeply.", Hint: followSchema}
	}
	if !wire.Valid(arguments) || !gjson.ParseBytes(arguments).IsObject() {
		return nil, &Error{Code: CodeInvalidArguments, Message: "The arguments must be a JSON object.", Hint: followSchema}
	}
	return arguments, nil
}

// prepare chooses the page. It returns a flight whenever there is one, even with a reason not to send it. For a call
// that has passed some pages, there is one only if their company has a further page.
func (h *Hub) prepare(call Call, arguments []byte, passed []*link) (*flight, *Error) {
	q := newQuestion(call.Tool, arguments)
	h.mu.Lock()
	defer h.mu.Unlock()
	chosen, problem := h.choose(call.Page, q, passed)
	if problem != nil {
		return nil, problem
	}
	if len(passed) > 0 {
		if slices.Contains(passed, chosen.link) || chosen.link.ledger != passed[0].ledger {
			return nil, nil
		}
		h.probeAll() // Where one tab sleeps others may too, and this way they are found out together.
	}
	f := &flight{route: chosen, hub: h, call: call, page: chosen.link.Page, tool: chosen.link.tool(call.Tool), arguments: arguments}
	if problem := admit(call, f.link); problem != nil {
		return f, problem
	}
	if f.changes() {
		f.requestID = q.requestID()
	}
	if f.tool.Effect == Write && f.requestID == "" {
		// The id is made here, before anything can be lost, so that every later answer can name it.
		f.requestID = uuid.NewString()
		f.arguments, _ = sjson.SetBytes(arguments, "requestId", f.requestID) // Cannot fail on an object.
	}
	if f.requestID != "" && !q.dryRun() {
		f.request = &request{id: f.requestID, taker: f.page}
		h.requests.add(f.request)
	}
	return f, nil
}

// fly sends a call to its page, and returns what came of that.
func (f *flight) fly(ctx context.Context) Result {
	envelope, problem := f.run(ctx)
	if problem != nil {
		problem.RequestID = f.requestID
		return f.result(problem.Result().Envelope)
	}
	f.hub.awaitOpened(ctx, envelope)
	return f.result(envelope)
}

// mayMove reports whether the page failed a call that another could take, and that cannot have changed anything.
func (f *flight) mayMove(result Result) bool {
	if !f.movable || f.changes() && f.sent() {
		return false
	}
	return f.asleep || result.Code() == CodePageClosed || result.Code() == CodePageCovered
}

func (f *flight) result(envelope []byte) Result {
	result := Result{Envelope: envelope, OK: gjson.GetBytes(envelope, "ok").Bool(), Tool: f.tool}
	if result.OK {
		result.Note = f.note
	}
	if f.request != nil {
		f.noteOutcome(result.Code())
	}
	// A client with a stale list of tools needs to learn that the person has moved on.
	if result.Code() == CodeUnknownTool && !gjson.GetBytes(envelope, "context").Exists() {
		result.Envelope, _ = sjson.SetRawBytes(envelope, "context", f.page.Context) // Cannot fail on an object.
	}
	return result
}

func (f *flight) noteOutcome(code string) {
	f.hub.mu.Lock()
	defer f.hub.mu.Unlock()
	f.request.settled = code != "PENDING" && code != CodeOutcomeUnknown
	// A retry that has reached the wrong page, or none, must not hide the page that took the first attempt.
	if code == CodeUnknownTool || code == CodeRecordChanged || !f.sent() {
		f.hub.requests.forget(f.request)
	}
}
