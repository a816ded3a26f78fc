package mcpserver

import (
	"bufio"
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/wire"
)

// lastAnswersPatience bounds how long a session outlives its input.
const lastAnswersPatience = 3 * time.Second

// Stdio returns a transport of one message a line, for one session. A line that is too long, too deep or not JSON-RPC
// is refused alone, where the SDK would end the session, and is never held in memory whole.
//
// At the end of input it calls ended, then gives the requests in flight a moment to be answered, because a script closes
// its pipe as soon as it has written them.
func Stdio(in io.ReadCloser, out io.Writer, ended func()) mcp.Transport {
	s := &stdio{in: in, out: out, ended: ended, incoming: make(chan jsonrpc.Message), answered: make(chan struct{}, 1)}
	s.open, s.end = context.WithCancelCause(context.Background())
	return s
}

type stdio struct {
	in       io.ReadCloser
	incoming chan jsonrpc.Message
	open     context.Context
	end      context.CancelCauseFunc
	ended    func()
	owed     atomic.Int64 // The requests that have yet to be answered.
	answered chan struct{}

	mu  sync.Mutex
	out io.Writer
}

func (s *stdio) Connect(context.Context) (mcp.Connection, error) {
	go func() { s.end(s.readLines()) }() // Close must end a Read, and cannot interrupt one of standard input.
	return s, nil
}

func (s *stdio) readLines() error {
	in := bufio.NewReaderSize(s.in, 64<<10)
	for {
		next, err := readLine(in)
		if err != nil {
			s.ended()
			s.awaitAnswers()
			return err
		}
		if len(next.outline) == 0 {
			continue
		}
		if message := next.message(); message != nil {
			// A subscription is answered only when it ends.
			if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && request.Method != "subscriptions/listen" {
				s.owed.Add(1)
			}
			select {
			case s.incoming <- message:
			case <-s.open.Done():
				return io.EOF
			}
		} else if refusal := next.refusal(); refusal != nil {
			if err := s.writeLine(wire.Marshal(refusal)); err != nil {
				return err
			}
		}
	}
}

func (s *stdio) awaitAnswers() {
	for expired := time.After(lastAnswersPatience); s.owed.Load() > 0; {
		select {
		case <-s.answered:
		case <-expired:
			return
		case <-s.open.Done():
			return
		}
	}
}

func (s *stdio) countAnswer() {
	s.owed.Add(-1)
	select {
	case s.answered <- struct{}{}:
	default:
	}
}

func (s *stdio) Read(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case message := <-s.incoming:
		return message, nil
	case <-s.open.Done():
		return nil, context.Cause(s.open)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *stdio) Write(ctx context.Context, message jsonrpc.Message) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	response, isResponse := message.(*jsonrpc.Response)
	if isResponse {
		defer s.countAnswer()
	}
	// The SDK has just encoded the result, and its encoder would scan all of it again.
	if isResponse && response.Error == nil && len(response.Result) > 0 {
		return s.writeLine([]byte(`{"jsonrpc":"2.0","id":`), wire.Marshal(response.ID.Raw()), []byte(`,"result":`), response.Result, []byte("}"))
	}
	encoded, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	return s.writeLine(encoded)
}

func (s *stdio) writeLine(parts ...[]byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err := s.out.Write(slices.Concat(append(parts, []byte("\n"))...))
	return err
}

func (s *stdio) Close() error {
	s.end(io.EOF)
	return s.in.Close()
}

func (*stdio) SessionID() string { return "" }
