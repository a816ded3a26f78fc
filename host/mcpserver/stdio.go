package mcpserver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

const (
	// maxRequestDepth is far past what arguments may be, and short of where the SDK gives up.
	maxRequestDepth = 512
	maxOutline      = 4 << 10
)

// Stdio returns a transport of one message a line. A line that is too long, too deep or not JSON-RPC is refused alone,
// where the SDK would end the session, and is never held in memory whole.
func Stdio(in io.ReadCloser, out io.Writer) mcp.Transport {
	shared := &sharedWriter{out: out}
	return &mcp.IOTransport{Reader: &screen{Closer: in, in: bufio.NewReaderSize(in, 64<<10), out: shared}, Writer: shared}
}

// A sharedWriter keeps messages apart, each being one Write.
type sharedWriter struct {
	mu  sync.Mutex
	out io.Writer
}

func (w *sharedWriter) Write(message []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.out.Write(message)
}

func (*sharedWriter) Close() error { return nil }

// A screen passes on the lines that the SDK can take, and answers the others.
type screen struct {
	io.Closer
	in     *bufio.Reader
	out    io.Writer
	passed []byte
}

func (s *screen) Read(p []byte) (int, error) {
	for len(s.passed) == 0 {
		next, err := readLine(s.in)
		if err != nil {
			return 0, err
		}
		if len(next.outline) == 0 {
			continue
		}
		if next.usable() {
			s.passed = append(next.text, '\n')
		} else if refusal := next.refusal(); refusal != nil {
			if _, err := s.out.Write(append(wire.Marshal(refusal), '\n')); err != nil {
				return 0, err
			}
		}
	}
	n := copy(p, s.passed)
	s.passed = s.passed[n:]
	return n, nil
}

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

func (l *line) usable() bool {
	if l.tooLarge || !gjson.ValidBytes(l.text) {
		return false
	}
	_, err := jsonrpc.DecodeMessage(l.text)
	return err == nil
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
