package bridge

import (
	"strconv"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
)

// What the bridge answers in AL's place. A hint about a write never suggests a new requestId, which could write twice.
var (
	paused = envelope.Failure{
		Code:    envelope.BlockedByPolicy,
		Message: "The person has paused all tools in Business Central.",
		Hint:    "If they want you to go on, they can turn off “Pause all tools” in the “AI agents” FactBox or in AI Agent Workspace.",
	}
	cancelled = envelope.Failure{
		Code:    envelope.Cancelled,
		Message: "The call was cancelled.",
		Hint:    "Call again if it is still wanted.",
	}
	pageClosed = envelope.Failure{
		Code:    envelope.PageClosed,
		Message: "The Business Central page closed before it answered.",
		Hint:    "See which page is open now, or ask the person to open the record again.",
	}
	pageCovered = envelope.Failure{
		Code:    envelope.PageCovered,
		Message: "Another page or a dialog is open on top of this Business Central page.",
		Hint:    "Use the tools of the page on top, or ask the person to close it and then call again.",
	}
	dialogOpen = envelope.Failure{
		Code:    envelope.PageCovered,
		Message: "Business Central is showing the dialog of an earlier write, and runs nothing else until it closes.",
		Hint:    "Ask the person to answer the dialog, then call again.",
	}
	timedOut = envelope.Failure{
		Code:    envelope.Timeout,
		Message: "Business Central did not answer within " + strconv.Itoa(int(CallTimeout.Seconds())) + " seconds.",
		Hint:    "Call again. If it keeps happening, ask the person to close any open dialog or reload the page.",
	}
	outcomeUnknown = envelope.Failure{
		Code:    envelope.OutcomeUnknown,
		Message: "The write was started, but its result did not come back.",
		Hint:    "Do not send it with a new requestId. Call bc_get_request with this one to learn whether it happened.",
	}
	mayHaveRun = envelope.Failure{
		Code:    envelope.OutcomeUnknown,
		Message: "The call was sent to Business Central, but its result did not come back.",
		Hint:    "See what the page shows now, and call again if it is still needed.",
	}
	personTyping = envelope.Failure{
		Code:    envelope.Busy,
		Message: "The person is typing in a field. Opening a page or dialog now would save their unfinished text, so nothing was done.",
		Hint:    "Ask them to finish and leave the field, then call again.",
	}
	noReply = envelope.Failure{
		Code:    envelope.InternalError,
		Message: "Business Central ended the call without a result.",
		Hint:    "Call again, with the same requestId if it has one. If it keeps happening, ask the person to reload the page.",
	}
	requestIDTaken = envelope.Failure{
		Code:    envelope.InvalidArguments,
		Message: "This requestId belongs to another write, which is under way.",
		Hint:    "Call bc_get_request to follow that write. A different write needs a requestId of its own.",
	}
	notConnected = envelope.Failure{
		Code:    envelope.Busy,
		Message: "The page has not connected to Business Central.",
		Hint:    "Call again in a moment. If it keeps happening, ask the person to reload the page.",
	}
	queueFull = envelope.Failure{
		Code:    envelope.Busy,
		Message: strconv.Itoa(MaxQueue) + " calls are already waiting for this page.",
		Hint:    "Wait for earlier calls to be answered, then call again.",
	}
	tooFast = envelope.Failure{
		Code:    envelope.Busy,
		Message: "This page takes at most " + strconv.Itoa(MaxCallsPerSecond) + " calls a second.",
		Hint:    "Wait a second, then call again.",
	}
	tooManyTools = envelope.Failure{
		Code:    envelope.TooLarge,
		Message: "A page offers at most " + strconv.Itoa(MaxTools) + " tools.",
		Hint:    "Ask an administrator to switch off tools that are not needed.",
	}
)

// pending says where the dialog is, since that may not be the page that the person is looking at.
func (b *Bridge) pending() envelope.Failure {
	return envelope.Failure{
		Code:    envelope.Pending,
		Message: "The write is waiting for the person's answer " + b.whereabouts() + ", or is still running.",
		Hint:    "Do not send it again. Ask the person to answer the dialog there, then call bc_get_request with this requestId.",
	}
}

func (b *Bridge) whereabouts() string {
	context := gjson.Parse(b.al.context)
	place := "on the page " + context.Get("page").Str
	if b.al.workspace {
		place = "on the page AI Agent Workspace" // Its caption, by which the person knows it.
	}
	if record := context.Get("recordName").Str; record != "" {
		place += " (" + record + ")"
	}
	place += " in " + context.Get("company").Str
	if b.hidden {
		place += ", in a browser tab that is out of their sight"
	}
	return place
}
