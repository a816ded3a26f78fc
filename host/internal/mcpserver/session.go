package mcpserver

import (
	"context"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A session is what the server knows of one client beyond what the SDK does.
type session struct {
	*mcp.ServerSession
	// open ends the session's calls, which the SDK would wait for.
	open        context.Context
	end         context.CancelFunc
	initialized atomic.Bool

	// Over HTTP, under the server's lock: its requests that are open, and when the last one ended, on the server's count.
	requests int
	usedAt   int64
}

// session returns the session of a request, which may be its first.
func (s *Server) session(request mcp.Request) *session {
	key := request.GetSession().(*mcp.ServerSession)
	s.sessionsMu.Lock()
	defer s.sessionsMu.Unlock()
	if known := s.sessions[key]; known != nil {
		return known
	}
	s.uses++
	begun := &session{ServerSession: key, usedAt: s.uses}
	begun.open, begun.end = context.WithCancel(s.ctx)
	s.sessions[key] = begun
	leave := s.roster.join(clientName(request))
	go func() {
		_ = key.Wait() // However it ended, it has ended.
		begun.end()
		leave()
		s.sessionsMu.Lock()
		defer s.sessionsMu.Unlock()
		delete(s.sessions, key)
	}()
	return begun
}

// withholdUnaskedNews lets a change of tools reach only a client that has finished initializing, or has subscribed. The
// SDK also tells any of which it knows nothing yet.
func (s *Server) withholdUnaskedNews(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		if method == "notifications/tools/list_changed" && request.GetParams().GetMeta()[mcp.MetaKeySubscriptionID] == nil {
			s.sessionsMu.Lock()
			to := s.sessions[request.GetSession().(*mcp.ServerSession)]
			s.sessionsMu.Unlock()
			if to == nil || !to.initialized.Load() {
				return nil, nil
			}
		}
		return next(ctx, method, request)
	}
}
