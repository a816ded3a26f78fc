package mcpserver

import (
	"bufio"
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/wire"
)

// lastAnswersPatience bounds how long a session outlives its input.
const lastAnswersPatience = 3 * time.Second

// Stdio returns a transport of one message a line, for one session. The SDK encodes and decodes each message, but its
// own transport would not keep our limits: it ends the session at a line that is too long, too deep or not JSON-RPC,
// takes any number of requests, and answers those that were cancelled.
//
// At the end of input it calls ended, then gives the requests in flight a moment to be answered, because a script closes
// its pipe as soon as it has written them.
func Stdio(in io.ReadCloser, out io.Writer, ended func()) mcp.Transport {
	s := &stdio{in: in, ended: ended, incoming: make(chan jsonrpc.Message), progressed: make(chan struct{}, 1)}
	s.open, s.end = context.WithCancelCause(context.Background())
	s.out = wire.NewOutbox(func(line []byte) error {
		_, err := out.Write(line)
		s.unwritten.Add(-1)
		s.noteProgress()
		return err
	}, func() { s.end(errors.New("the client has stopped reading")) })
	s.requests = newRequests(s.send)
	return s
}

type stdio struct {
	in         io.ReadCloser
	out        *wire.Outbox // A client that is not reading can still cancel, and be told that it has sent too much.
	incoming   chan jsonrpc.Message
	requests   *requests
	open       context.Context
	end        context.CancelCauseFunc
	ended      func()
	unwritten  atomic.Int64
	progressed chan struct{}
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
		for _, message := range s.requests.admit(next) {
			select {
			case s.incoming <- message:
			case <-s.open.Done():
				return io.EOF
			}
		}
	}
}

func (s *stdio) awaitAnswers() {
	for expired := time.After(lastAnswersPatience); s.requests.owed() || s.unwritten.Load() > 0; {
		select {
		case <-s.progressed:
		case <-expired:
			return
		case <-s.open.Done():
			return
		}
	}
}

func (s *stdio) noteProgress() {
	select {
	case s.progressed <- struct{}{}:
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
	if response, isResponse := message.(*jsonrpc.Response); isResponse {
		s.requests.answer(response)
		s.noteProgress()
	} else {
		s.send(encode(message))
	}
	return nil
}

func (s *stdio) send(line []byte) {
	s.unwritten.Add(1)
	s.out.Send(append(line, '\n'))
}

func (s *stdio) Close() error {
	s.end(io.EOF)
	return s.in.Close()
}

func (*stdio) SessionID() string { return "" }
