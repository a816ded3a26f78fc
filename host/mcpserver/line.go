package mcpserver

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/tidwall/gjson"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

const (
	// maxRequestDepth is far past what arguments may be, and short of where the SDK gives up.
	maxRequestDepth = 512
	maxOutline      = 4 << 10
)

// A line is one message, without the space around it.
type line struct {
	text []byte
	// outline is the text with its nested values left empty. Some clients write the id after the arguments.
	outline  []byte
	tooLarge bool

	depth           int
	quoted, escaped bool
}

func readLine(in *bufio.Reader) (*line, error) {
	l := &line{}
	for {
		part, more, err := in.ReadLine()
		if err != nil {
			return nil, err
		}
		if len(l.text) == 0 {
			part = bytes.TrimPrefix(part, []byte("\uFEFF")) // .NET and Windows PowerShell can start a pipe with one.
		}
		for _, b := range part {
			l.add(b)
		}
		if !more {
			return l, nil
		}
	}
}

func (l *line) add(b byte) {
	outer := l.depth
	switch {
	case l.escaped:
		l.escaped = false
	case l.quoted:
		l.quoted, l.escaped = b != '"', b == '\\'
	case b == '"':
		l.quoted = true
	case b == '{' || b == '[':
		l.depth++
	case b == '}' || b == ']':
		l.depth--
	case l.depth == 0 && (b == ' ' || b == '\t' || b == '\r'):
		return
	}
	if l.tooLarge = l.tooLarge || l.depth > maxRequestDepth || len(l.text) == wire.MaxMessage; !l.tooLarge {
		l.text = append(l.text, b)
	}
	if min(outer, l.depth) <= 1 && len(l.outline) < maxOutline {
		l.outline = append(l.outline, b)
	}
}

// message returns nil for a line that is not usable.
func (l *line) message() jsonrpc.Message {
	if l.tooLarge || !gjson.ValidBytes(l.text) {
		return nil
	}
	message, err := jsonrpc.DecodeMessage(l.text)
	if err != nil {
		return nil
	}
	return message
}

// refusal returns the response to a line that is not usable, or nil where none is due.
func (l *line) refusal() map[string]any {
	id, method := gjson.GetBytes(l.outline, "id"), gjson.GetBytes(l.outline, "method").Str
	response := map[string]any{"jsonrpc": "2.0", "id": nil}
	if (id.Type == gjson.String || id.Type == gjson.Number) && json.Valid([]byte(id.Raw)) {
		response["id"] = json.RawMessage(id.Raw)
	}
	limits := fmt.Sprintf("The request is longer than %d bytes, or nests more than %d deep.", wire.MaxMessage, maxRequestDepth)
	switch {
	case !l.tooLarge:
		response["error"] = jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: "The line is not one JSON-RPC 2.0 message."}
	case response["id"] == nil || method == "":
		return nil
	case method == "tools/call":
		refused := (&hub.Error{Code: hub.CodeTooLarge, Message: limits, Hint: "Send less in each call."}).Result()
		response["result"] = &toolResult{ResultType: "complete", Content: []textBlock{{"text", string(refused.Envelope)}}, IsError: true}
	default:
		response["error"] = jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: limits}
	}
	return response
}
