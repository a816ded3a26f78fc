// Package envelope writes the results that the bridge gives in AL's place.
package envelope

import "bcwebmcp/wasm/internal/rawjson"

// The error codes that arise in the page.
const (
	BlockedByPolicy  = "BLOCKED_BY_POLICY"
	Busy             = "BUSY"
	Cancelled        = "CANCELLED"
	InternalError    = "INTERNAL_ERROR"
	InvalidArguments = "INVALID_ARGUMENTS"
	OutcomeUnknown   = "OUTCOME_UNKNOWN"
	PageClosed       = "PAGE_CLOSED"
	PageCovered      = "PAGE_COVERED"
	Pending          = "PENDING"
	Timeout          = "TIMEOUT"
	TooLarge         = "TOO_LARGE"
)

// Failure says why a call has no data. Hint is the next thing to try.
type Failure struct {
	Code, Message, Hint string
}

// Envelope returns the failure as a result. The requestID is empty unless the call is a write.
func (f Failure) Envelope(requestID string) string {
	details := rawjson.Object{}.Text("code", f.Code).Text("message", f.Message).Text("hint", f.Hint)
	if requestID != "" {
		details = details.Text("requestId", requestID)
	}
	return rawjson.Object{}.Bool("ok", false).Raw("error", details.String()).String()
}

// Success returns a result with the given context and data, both JSON text.
func Success(context, data string) string {
	return rawjson.Object{}.Bool("ok", true).Raw("context", context).Raw("data", data).String()
}
