package hub

import (
	"context"
	"fmt"
	"time"

	"bcwebmcp/host/wire"
)

const (
	// callTimeout is a backstop. A page gives its own answer within 45 seconds, and clients give up at 60.
	callTimeout = 50 * time.Second
	// checkEvery is how often a page that owes an answer is checked for signs of life.
	checkEvery = time.Second
)

// A flight is one call on its way to a page and back.
type flight struct {
	route
	hub       *Hub
	call      Call
	page      Page // The page as it was when chosen.
	tool      Tool
	arguments []byte
	requestID string
	request   *request

	asleep   bool // The page has not answered a ping.
	id       int64
	answer   chan wire.Message
	progress chan string
}

// run sends the call and returns the page's envelope, or the reason why there is none.
func (f *flight) run(ctx context.Context) ([]byte, *Error) {
	var stopped <-chan struct{}
	if f.changes() {
		stopped = f.hub.writing.Done()
	}
	if problem := f.send(ctx); problem != nil {
		return nil, problem
	}
	deadline := time.Now().Add(callTimeout)
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	for {
		select {
		case m := <-f.answer:
			return f.read(m)
		case message := <-f.progress:
			f.report(message)
		case <-ctx.Done():
			return f.abandon(cancelledError())
		case <-stopped:
			return f.abandon(cancelledError())
		case now := <-check.C:
			if f.asleep = f.silent(); f.asleep {
				return f.abandon(frozenError(f.page))
			}
			if !now.Before(deadline) {
				return f.abandon(&Error{
					Code:    CodeTimeout,
					Message: fmt.Sprintf("Page %s gave no answer in %v.", f.page, callTimeout),
					Hint:    "Ask the person whether Business Central is busy or showing a message, then try again.",
				})
			}
		}
	}
}

func (f *flight) send(ctx context.Context) *Error {
	h := f.hub
	awake := !f.changes() || f.ping().wait(ctx, frozenAfter)
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case ctx.Err() != nil || f.changes() && h.writing.Err() != nil:
		return cancelledError()
	case f.link.gone:
		return f.closedError()
	case !awake:
		// A write sent to a sleeping tab would run whenever that woke.
		f.asleep = true
		return frozenError(f.page)
	}
	if f.request != nil {
		f.request.sent = true
	}
	h.lastCall++
	f.id, f.answer, f.progress = h.lastCall, make(chan wire.Message, 1), make(chan string, 4)
	c := f.link.connection
	c.flights[f.id] = f
	c.send(wire.Message{Type: wire.Call, ID: f.id, Link: f.link.number, Tool: wire.Clip(f.call.Tool, 256), Client: wire.Clip(f.call.Client, 256), Body: f.arguments})
	return nil
}

func (f *flight) sent() bool { return f.id != 0 }

// deliver hands over a message about this call, under the hub's lock.
func (f *flight) deliver(m wire.Message) {
	if m.Type != wire.Progress {
		delete(f.link.connection.flights, f.id)
		f.answer <- m
		return
	}
	select {
	case f.progress <- m.Text:
	default: // The caller is behind, and progress is only advice.
	}
}

func (f *flight) report(message string) {
	if f.call.Progress != nil {
		f.call.Progress(message)
	}
}

func (f *flight) read(m wire.Message) ([]byte, *Error) {
	switch {
	case m.Type == wire.Result:
		return m.Body, nil
	case m.Type == wire.PageGone:
		return nil, f.unanswered(f.closedError())
	case m.Text == wire.NoSuchPage:
		return nil, f.closedError()
	case m.Text == wire.Busy:
		return nil, &Error{
			Code:    CodeBusy,
			Message: fmt.Sprintf("This client has %d unanswered calls, which is the limit. Nothing was done.", wire.MaxCalls),
			Hint:    "Wait for earlier calls to finish, then try again.",
		}
	case m.Text == wire.BadCall:
		return nil, &Error{Code: CodeTooLarge, Message: "The arguments are past the size limit.", Hint: "Send less in each call."}
	case m.Text == wire.TooLarge:
		return nil, f.unanswered(&Error{
			Code:    CodeTooLarge,
			Message: fmt.Sprintf("The answer of page %s is past the limit of %d bytes.", f.page, wire.MaxMessage),
			Hint:    "Ask for less, with a smaller count or fewer fields.",
		})
	}
	return nil, f.unanswered(&Error{
		Code:    CodeInternal,
		Message: fmt.Sprintf("The answer of page %s could not be read.", f.page),
		Hint:    "Ask the person to reload the tab, then try again.",
	})
}

// abandon cancels the call, unless its answer has just arrived.
func (f *flight) abandon(reason *Error) ([]byte, *Error) {
	f.hub.mu.Lock()
	c := f.link.connection
	waiting := c.flights[f.id] != nil
	if waiting {
		delete(c.flights, f.id)
		c.send(wire.Message{Type: wire.Cancel, ID: f.id})
	}
	f.hub.mu.Unlock()
	if !waiting {
		return f.read(<-f.answer)
	}
	return nil, f.unanswered(reason)
}

// unanswered returns the error for a call that was sent. For a read that is the cause itself; anything else may have run.
func (f *flight) unanswered(cause *Error) *Error {
	if !f.changes() {
		return cause
	}
	unknown := &Error{
		Code:    CodeOutcomeUnknown,
		Message: cause.Message + " The change may or may not have been made.",
		Hint:    "Read the page again to see whether it was.",
	}
	if f.requestID != "" {
		unknown.Hint = "Call bc_get_request with this requestId, on a page of the same company. Never repeat the write under a new requestId."
	}
	return unknown
}

// changes counts a tool that the page does not list as a write: policy may have switched it on a moment ago.
func (f *flight) changes() bool {
	return !f.tool.ReadOnly()
}

func (f *flight) ping() *probe {
	f.hub.mu.Lock()
	defer f.hub.mu.Unlock()
	return f.link.startProbe()
}

// silent pings the page, and reports whether it has been ignoring an earlier ping for too long.
func (f *flight) silent() bool {
	f.hub.mu.Lock()
	defer f.hub.mu.Unlock()
	f.link.startProbe()
	return f.link.frozen()
}

func (f *flight) closedError() *Error {
	return &Error{
		Code:    CodePageClosed,
		Message: fmt.Sprintf("Page %s closed, reloaded or lost its connection before it answered.", f.page),
		Hint:    "Try again: a page that is still open reconnects by itself. bc_list_pages shows what is open.",
	}
}

func cancelledError() *Error {
	return &Error{Code: CodeCancelled, Message: "The call was cancelled.", Hint: "Call again if it is still wanted."}
}
