package mcpserver

import (
	"bytes"
	"errors"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/tidwall/gjson"
)

// batchVersion is the one protocol version that has batches.
const batchVersion = "2025-03-26"

// requests are those of one client on standard input, from their line until their answer.
type requests struct {
	send func(line []byte)

	mu         sync.Mutex
	unanswered map[jsonrpc.ID]*unanswered
	// Calls have a load of their own, so that a client that has sent too many can still ping and list.
	calls, others load
	version       string
}

type unanswered struct {
	method    string
	size      int
	cancelled bool
	reply     *reply
}

// A reply is what one line is owed: an answer, or a list of them.
type reply struct {
	batch   bool
	missing int
	answers [][]byte
}

func newRequests(send func([]byte)) *requests {
	return &requests{send: send, unanswered: map[jsonrpc.ID]*unanswered{}}
}

// admit returns the messages of a line that the server should get, and refuses the rest.
func (r *requests) admit(l *line) (admitted []jsonrpc.Message) {
	if len(l.outline) == 0 {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	parts, to := []*line{l}, &reply{}
	if r.version == batchVersion {
		if batch := l.batch(); len(batch) > 0 {
			parts, to.batch = batch, true
		}
	}
	to.missing = len(parts)
	for _, part := range parts {
		message, refusal := part.message()
		request, isRequest := message.(*jsonrpc.Request)
		if isRequest && request.IsCall() {
			if refusal = r.take(request, to); refusal == nil {
				admitted = append(admitted, request)
				continue
			}
		} else if message != nil {
			admitted = append(admitted, message)
			if isRequest && request.Method == "notifications/cancelled" {
				r.cancel(idOf(gjson.GetBytes(request.Params, "requestId")))
			}
		}
		r.settle(to, encodeAnswer(refusal))
	}
	return admitted
}

func (r *requests) load(method string) *load {
	if method == callMethod {
		return &r.calls
	}
	return &r.others
}

// take starts to wait for a request's answer, or returns its refusal.
func (r *requests) take(request *jsonrpc.Request, to *reply) *jsonrpc.Response {
	if r.unanswered[request.ID] != nil { // With that id, the refusal would pass for the first request's answer.
		return failure(jsonrpc.ID{}, jsonrpc.CodeInvalidRequest, "A request has the id of another that is unanswered.")
	}
	if !r.load(request.Method).take(len(request.Params)) {
		return refuse(request.ID, request.Method, jsonrpc.CodeInternalError, busy)
	}
	if request.Method == "initialize" && r.version == "" {
		r.version = gjson.GetBytes(request.Params, "protocolVersion").Str
	}
	r.unanswered[request.ID] = &unanswered{method: request.Method, size: len(request.Params), reply: to}
	return nil
}

func (r *requests) cancel(id jsonrpc.ID) {
	if request := r.unanswered[id]; request != nil {
		request.cancelled = true
	}
}

// answer sends the server's response, unless its request was cancelled.
func (r *requests) answer(response *jsonrpc.Response) {
	// The SDK gives no code to a request that is out of turn, such as one before initialize.
	if _, coded := errors.AsType[*jsonrpc.Error](response.Error); response.Error != nil && !coded {
		response = failure(response.ID, jsonrpc.CodeInvalidRequest, response.Error.Error())
	}
	answer := encode(response)
	r.mu.Lock()
	defer r.mu.Unlock()
	request := r.unanswered[response.ID]
	delete(r.unanswered, response.ID)
	r.load(request.method).release(request.size)
	if request.cancelled {
		answer = nil
	}
	r.settle(request.reply, answer)
}

// settle adds one message's answer, which may be none, to a reply, and sends that once it is whole.
func (r *requests) settle(to *reply, answer []byte) {
	if answer != nil {
		to.answers = append(to.answers, answer)
	}
	switch to.missing--; {
	case to.missing > 0 || len(to.answers) == 0:
	case to.batch:
		r.send(slices.Concat([]byte("["), bytes.Join(to.answers, []byte(",")), []byte("]")))
	default:
		r.send(answer)
	}
}

// owed reports whether an answer is to come. A subscription is answered only when it ends.
func (r *requests) owed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, request := range r.unanswered {
		if request.method != "subscriptions/listen" {
			return true
		}
	}
	return false
}

func encodeAnswer(refusal *jsonrpc.Response) []byte {
	if refusal == nil {
		return nil
	}
	return encode(refusal)
}
