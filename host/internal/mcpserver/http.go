package mcpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/wire"
)

// Bounds on the sessions of 2025 clients, many of which go without saying so.
const (
	maxSessions    = 256
	sessionTimeout = 12 * time.Hour
)

// Handler serves Streamable HTTP. The SDK has no one handler for both eras: a 2025 client needs a session for
// notifications, and a 2026 client refuses one.
func (s *Server) Handler() http.Handler {
	s.sdk.AddReceivingMiddleware(new(load).limitCalls)
	only := func(*http.Request) *mcp.Server { return s.sdk }
	stateful := mcp.NewStreamableHTTPHandler(only, &mcp.StreamableHTTPOptions{SessionTimeout: sessionTimeout})
	stateless := mcp.NewStreamableHTTPHandler(only, &mcp.StreamableHTTPOptions{Stateless: true, PropagateRequestCancellation: true})
	context.AfterFunc(s.ctx, func() {
		for session := range s.sdk.Sessions() {
			session.Close()
		}
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && !acceptBody(w, r) {
			return
		}
		if r.Header.Get("Mcp-Protocol-Version") >= FirstStatelessVersion {
			stateless.ServeHTTP(w, r)
			return
		}
		if named := s.enter(r.Header.Get("Mcp-Session-Id")); named != nil {
			defer s.exit(named)
			if r.Method == http.MethodDelete {
				named.end()
				defer named.Close() // Even if the SDK finds fault with the request.
			}
		}
		stateful.ServeHTTP(w, r)
	})
}

// acceptBody gives bad JSON the JSON-RPC error that the SDK does not.
func acceptBody(w http.ResponseWriter, r *http.Request) bool {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, wire.MaxMessage))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, tooLargeText, http.StatusRequestEntityTooLarge)
		return false
	}
	if err != nil || !json.Valid(body) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusBadRequest)
		_, _ = w.Write(encode(failure(jsonrpc.ID{}, jsonrpc.CodeParseError, "The body is not JSON."))) // A client that has gone needs no answer.
		return false
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	return true
}

// enter returns the session with an id, if there is one, and counts it as in use until exit.
func (s *Server) enter(id string) *session {
	s.sessionsMu.Lock()
	defer s.sessionsMu.Unlock()
	for _, known := range s.sessions {
		if id != "" && known.ID() == id {
			known.requests++
			return known
		}
	}
	return nil
}

func (s *Server) exit(used *session) {
	s.sessionsMu.Lock()
	defer s.sessionsMu.Unlock()
	s.uses++
	used.requests, used.usedAt = used.requests-1, s.uses
}

// makeRoom ends the session that has been idle longest, if a new one is past the limit. A client that is still there
// gets status 404, on which it must start another.
func (s *Server) makeRoom(newcomer *session) error {
	s.sessionsMu.Lock()
	defer s.sessionsMu.Unlock()
	var idlest *session
	others := 0
	for _, other := range s.sessions {
		if other == newcomer || other.ID() == "" || other.open.Err() != nil {
			continue
		}
		if others++; other.requests == 0 && (idlest == nil || other.usedAt < idlest.usedAt) {
			idlest = other
		}
	}
	switch {
	case others < maxSessions:
		return nil
	case idlest == nil:
		return &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "This token has as many sessions in use as it may. End one, then try again."}
	}
	idlest.end()
	go idlest.Close()
	return nil
}
