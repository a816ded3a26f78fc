package mcpserver

import (
	"bufio"
	"bytes"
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

func (l *line) isJSON() bool {
	return !l.tooLarge && gjson.ValidBytes(l.text)
}

var tooLargeText = fmt.Sprintf("The request is longer than %d bytes, or nests more than %d deep.", wire.MaxMessage, maxRequestDepth)

// message returns the line's message or else its refusal, where one is due.
func (l *line) message() (jsonrpc.Message, *jsonrpc.Response) {
	isJSON := l.isJSON()
	if isJSON {
		if message, err := jsonrpc.DecodeMessage(l.text); err == nil {
			return message, nil
		}
	}
	id, method := idOf(gjson.GetBytes(l.outline, "id")), gjson.GetBytes(l.outline, "method").Str
	switch {
	case isJSON:
		return nil, failure(id, jsonrpc.CodeInvalidRequest, "This is not one JSON-RPC 2.0 message.")
	case !l.tooLarge:
		return nil, failure(id, jsonrpc.CodeParseError, "The line is not JSON.")
	case l.outline[0] == '{' && (!id.IsValid() || method == ""): // A notification or a response.
		return nil, nil
	}
	return nil, refuse(id, method, jsonrpc.CodeInvalidRequest, &hub.Error{Code: hub.CodeTooLarge, Message: tooLargeText, Hint: "Send less in each call."})
}

func idOf(value gjson.Result) jsonrpc.ID {
	id, _ := jsonrpc.MakeID(value.Value()) // What is neither text nor a number is no id.
	return id
}

// batch returns the messages of a line that is a list of them, within the limit on unanswered calls.
func (l *line) batch() (parts []*line) {
	if !l.isJSON() || l.text[0] != '[' {
		return nil
	}
	gjson.ParseBytes(l.text).ForEach(func(_, part gjson.Result) bool {
		text := []byte(part.Raw)
		parts = append(parts, &line{text: text, outline: text})
		return len(parts) <= wire.MaxCalls
	})
	if len(parts) > wire.MaxCalls {
		return nil
	}
	return parts
}
