package loopback

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/credential"
	"bcwebmcp/host/mcpserver"
)

// sessionTimeout ends the session of a 2025 client that has gone without saying so.
const sessionTimeout = 12 * time.Hour

// An endpoint serves one token, so that no token can use another's sessions or see its tools. The SDK has no one
// handler for both eras: a 2025 client needs a session for notifications, and a 2026 client refuses one.
type endpoint struct {
	stateful, stateless http.Handler
	valid               context.Context
	revoke              context.CancelFunc
}

func (s *Server) serveMCP(w http.ResponseWriter, r *http.Request) {
	// Browsers name the site that is asking. No site is a client, whatever token it has got hold of.
	if site := r.Header.Get("Origin"); site != "" && site != "http://"+r.Host {
		http.Error(w, "Web pages may not use this endpoint.", http.StatusForbidden)
		return
	}
	admitted := s.admit(r.Header.Get("Authorization"))
	if admitted == nil {
		w.Header().Set("WWW-Authenticate", `Bearer realm="bcwebmcp"`)
		http.Error(w, "Send a bearer token from `bcwebmcp tokens create`.", http.StatusUnauthorized)
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(admitted.valid, cancel)()
	if r.Header.Get("Mcp-Protocol-Version") >= mcpserver.FirstStatelessVersion {
		admitted.stateless.ServeHTTP(w, r.WithContext(ctx))
	} else {
		admitted.stateful.ServeHTTP(w, r.WithContext(ctx))
	}
}

func (s *Server) admit(authorization string) *endpoint {
	scheme, secret, _ := strings.Cut(authorization, " ")
	// Under the lock, a revocation cannot pass between the check and the endpoint's creation.
	s.mu.Lock()
	defer s.mu.Unlock()
	token, known := s.credentials.Authenticate(strings.TrimSpace(secret))
	if !known || !strings.EqualFold(scheme, "Bearer") {
		return nil
	}
	if s.endpoints[token.Hash] == nil {
		s.endpoints[token.Hash] = s.newEndpoint(token)
	}
	return s.endpoints[token.Hash]
}

func (s *Server) newEndpoint(token credential.Token) *endpoint {
	valid, revoke := context.WithCancel(s.ctx)
	server := mcpserver.New(valid, s.roster, token.Scope)
	context.AfterFunc(valid, func() {
		for session := range server.Sessions() {
			session.Close()
		}
	})
	only := func(*http.Request) *mcp.Server { return server }
	return &endpoint{
		stateful:  mcp.NewStreamableHTTPHandler(only, &mcp.StreamableHTTPOptions{SessionTimeout: sessionTimeout}),
		stateless: mcp.NewStreamableHTTPHandler(only, &mcp.StreamableHTTPOptions{Stateless: true, PropagateRequestCancellation: true}),
		valid:     valid,
		revoke:    revoke,
	}
}
