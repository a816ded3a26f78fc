package loopback

import (
	"context"
	"net/http"
	"strings"

	"bcwebmcp/host/internal/credential"
	"bcwebmcp/host/internal/mcpserver"
)

// An endpoint serves one token, so that no token can use another's sessions or see its tools.
type endpoint struct {
	http.Handler
	valid  context.Context
	revoke context.CancelFunc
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
	admitted.ServeHTTP(w, r.WithContext(ctx))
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
	return &endpoint{mcpserver.New(valid, s.roster, token.Scope).Handler(), valid, revoke}
}
