// Package loopback is `bcwebmcp serve`: a gateway that paired pages reach over a WebSocket, and an MCP server that
// clients with a token reach over Streamable HTTP. It listens on 127.0.0.1 only, and admits nobody by default.
package loopback

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/credential"
	"bcwebmcp/host/internal/mcpserver"
	"bcwebmcp/host/internal/origin"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

// Options configure a Server.
type Options struct {
	Home home.Dir
	// Port is a free one if zero.
	Port int
	// Origins are allowed as well as those in the home's settings.
	Origins origin.Allowed
	// Log, if set, is told what the person at the terminal would want to know, a sentence at a time.
	Log func(string)
}

// A Server runs from Start until Close.
type Server struct {
	options     Options
	ctx         context.Context
	stop        func()
	credentials *credential.Store
	gateway     *gateway.Gateway
	roster      *mcpserver.Roster
	guesses     guessLimiter

	mu        sync.Mutex
	links     map[*pageSocket]bool
	endpoints map[string]*endpoint // By token hash.
	strangers map[string]bool
}

// Start listens and serves in the background.
func Start(options Options) (*Server, error) {
	if options.Log == nil {
		options.Log = func(string) {}
	}
	credentials, err := credential.Open(options.Home)
	if err != nil {
		return nil, err
	}
	listener, err := listen(options.Port)
	if err != nil {
		return nil, fmt.Errorf("%w. If that is not another `bcwebmcp serve` of yours, move to a free port with --port 0, then pair and create tokens again", err)
	}
	options.Port = listener.Addr().(*net.TCPAddr).Port
	s := &Server{
		options:     options,
		credentials: credentials,
		links:       map[*pageSocket]bool{},
		endpoints:   map[string]*endpoint{},
		strangers:   map[string]bool{},
	}
	s.gateway = gateway.New(gateway.Options{Kind: wire.KindServe, OnRecheck: s.enforceRevocations})
	if err := s.serve(listener); err != nil {
		listener.Close()
		return nil, err
	}
	return s, nil
}

// listen chooses a port, if need be, below the range that systems lend out. A port has to last, and in that range a
// later connection may take it, or on Windows a reservation that moves with each restart.
func listen(port int) (listener net.Listener, err error) {
	const lowest, firstLent, attempts = 20000, 32768, 20
	for range attempts {
		listener, err = net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(cmp.Or(port, lowest+rand.IntN(firstLent-lowest))))
		if err == nil || port != 0 {
			break
		}
	}
	return listener, err
}

func (s *Server) serve(listener net.Listener) error {
	withdraw, err := socket.Listen(s.options.Home, s.gateway)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	web := &http.Server{
		Handler:           http.HandlerFunc(s.route),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	s.ctx, s.stop = ctx, func() {
		withdraw()
		cancel()
		web.Close()
		listener.Close() // Serve may not have begun.
	}
	// HTTP clients see every gateway's pages, as stdio clients do, and not only this one's.
	pages := hub.New()
	s.roster = mcpserver.NewRoster(pages)
	if err := socket.Discover(ctx, s.options.Home, pages); err != nil {
		s.stop()
		return err
	}
	mcpserver.RememberTools(ctx, pages, s.options.Home)
	s.credentials.Watch(ctx, s.enforceRevocations)
	go web.Serve(listener) //nolint:errcheck // It ends only when the server is closed.
	return nil
}

// Port returns the port that the server listens on.
func (s *Server) Port() int { return s.options.Port }

// Close ends every connection.
func (s *Server) Close() { s.stop() }

// Endpoint returns the URL for HTTP clients of the server on a port.
func Endpoint(port int) string {
	return fmt.Sprintf("http://127.0.0.1:%d/mcp", port)
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	port := ":" + strconv.Itoa(s.Port())
	switch {
	case r.Host != "127.0.0.1"+port && r.Host != "localhost"+port: // A site that has pointed its own name at loopback.
		http.Error(w, "This server answers only to 127.0.0.1 and localhost.", http.StatusForbidden)
	case r.URL.Path == "/page":
		s.servePage(w, r)
	case r.URL.Path == "/mcp":
		s.serveMCP(w, r)
	default:
		http.Error(w, "The MCP endpoint is /mcp.", http.StatusNotFound)
	}
}

// allowed returns the origins as they are now.
func (s *Server) allowed() origin.Allowed {
	settings, _ := s.options.Home.Settings() // Damaged settings allow no more than they can be seen to.
	settings.Allow(s.options.Origins)
	return settings.Allowed()
}

// enforceRevocations ends what was admitted by a credential or an origin that has since been deleted.
func (s *Server) enforceRevocations() {
	s.mu.Lock()
	defer s.mu.Unlock()
	valid := map[string]bool{}
	for _, pairing := range s.credentials.Pairings() {
		valid[pairing.ID] = true
	}
	for _, token := range s.credentials.Tokens() {
		valid[token.Hash] = true
	}
	allowed := s.allowed()
	for link := range s.links {
		if !valid[link.pairing] || !allowed.Contains(link.origin) {
			link.conn.Close()
		}
	}
	for hash, revoked := range s.endpoints {
		if !valid[hash] {
			delete(s.endpoints, hash)
			revoked.revoke()
		}
	}
}
