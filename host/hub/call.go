package hub

import (
	"context"
	"fmt"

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

// Call runs a tool and returns its one answer. It sends a call at most once, and passes on the cancellation of ctx.
func (h *Hub) Call(ctx context.Context, call Call) Result {
	arguments, problem := Object(call.Arguments)
	if problem != nil {
		return problem.Result()
	}
	h.settle(ctx, call.Page)
	f, problem := h.prepare(call, arguments)
	if problem == nil {
		var envelope []byte
		if envelope, problem = f.run(ctx); problem == nil {
			h.awaitOpened(ctx, envelope)
			return f.result(envelope)
		}
	}
	if f == nil {
		return problem.Result()
	}
	problem.RequestID = f.requestID
	return f.result(problem.Result().Envelope)
}

// StopWrites cancels every call that may change something, now and later. It is for a client that has left, or may have.
func (h *Hub) StopWrites() { h.stopWrites() }

const followSchema = "Send an object that follows the tool's inputSchema, which bc_list_pages shows."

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

// prepare chooses the page. It returns a flight whenever there is one, even with a reason not to send it.
func (h *Hub) prepare(call Call, arguments []byte) (*flight, *Error) {
	given := gjson.GetBytes(arguments, "requestId")
	h.mu.Lock()
	defer h.mu.Unlock()
	target, problem := h.choose(call, given.String())
	if problem != nil {
		return nil, problem
	}
	f := &flight{hub: h, call: call, link: target, page: target.Page, tool: target.tool(call.Tool), arguments: arguments}
	f.chosen = call.Page == "" && (len(h.pages) > 1 || h.tabInFront() != nil)
	if problem := h.admit(call, target); problem != nil {
		return f, problem
	}
	if f.changes() {
		f.requestID = given.String()
	}
	if f.tool.Effect == Write && f.requestID == "" {
		// The id is made here, before anything can be lost, so that every later answer can name it.
		f.requestID = uuid.NewString()
		f.arguments, _ = sjson.SetBytes(arguments, "requestId", f.requestID) // Cannot fail on an object.
	}
	if f.requestID != "" {
		f.request = &request{f.requestID, target.Page}
		h.requests.add(f.request)
	}
	return f, nil
}

func (f *flight) result(envelope []byte) Result {
	result := Result{Envelope: envelope, OK: gjson.GetBytes(envelope, "ok").Bool()}
	if f.chosen && result.OK {
		result.Source = f.page.String()
	}
	// A retry that has reached the wrong page must not hide the page that took the first attempt.
	if code := result.Code(); f.request != nil && (code == CodeUnknownTool || code == "RECORD_CHANGED") {
		f.hub.mu.Lock()
		f.hub.requests.forget(f.request)
		f.hub.mu.Unlock()
	}
	// A client with a stale list of tools needs to learn that the person has moved on.
	if result.Code() == CodeUnknownTool && !gjson.GetBytes(envelope, "context").Exists() {
		result.Envelope, _ = sjson.SetRawBytes(envelope, "context", f.page.Context) // Cannot fail on an object.
	}
	return result
}
