// Package mcpserver shows a hub's pages to MCP clients, in both the 2025 and the 2026-07-28 protocol.
package mcpserver

import (
	"context"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/al"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/guide"
)

// Name is the server's name. It is short because some clients put it in front of every tool's.
const Name = "bcwebmcp"

const lastStatefulVersion = "2025-11-25"

// The lists are declared changeable up front: a 2026 client subscribes to nothing else.
var capabilities = &mcp.ServerCapabilities{
	Tools:     &mcp.ToolCapabilities{ListChanged: true},
	Resources: &mcp.ResourceCapabilities{Subscribe: true},
	Prompts:   &mcp.PromptCapabilities{},
}

// A Server serves one client on a transport, or all the clients of one token over HTTP.
type Server struct {
	ctx    context.Context
	sdk    *mcp.Server
	hub    *hub.Hub
	scope  hub.Scope
	roster *Roster

	mu     sync.Mutex
	listed []hub.Tool

	sessionsMu sync.Mutex
	sessions   map[*mcp.ServerSession]*session
	uses       int64
}

// New returns a server that offers what scope allows of the roster's hub. When ctx ends it cancels its calls.
func New(ctx context.Context, roster *Roster, scope hub.Scope) *Server {
	s := &Server{ctx: ctx, hub: roster.hub, scope: scope, roster: roster, sessions: map[*mcp.ServerSession]*session{}}
	s.sdk = mcp.NewServer(&mcp.Implementation{Name: Name, Title: "BC WebMCP", Version: al.Version()}, &mcp.ServerOptions{
		Instructions:       guide.Instructions(),
		Capabilities:       capabilities,
		SubscribeHandler:   subscribe,
		UnsubscribeHandler: func(context.Context, *mcp.UnsubscribeRequest) error { return nil },
		SetCacheable:       func(_ context.Context, _ mcp.Request, c *mcp.Cacheable) { *c = uncached },
	})
	s.addOwnTools()
	s.addResources()
	s.addPrompts()
	s.sdk.AddReceivingMiddleware(s.intercept)
	s.sdk.AddSendingMiddleware(s.withholdUnaskedNews)
	go s.follow()
	return s
}

// Run serves one client until its transport or ctx ends.
func (s *Server) Run(ctx context.Context, transport mcp.Transport) error {
	return s.sdk.Run(ctx, transport)
}

// Everything here is one person's, and changes as they work.
var uncached = mcp.Cacheable{CacheScope: "private"}

func (s *Server) intercept(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		from := s.session(request)
		switch request := request.(type) {
		case *mcp.CallToolRequest:
			// The SDK would refuse a tool that is no longer listed with a protocol error, which tells an agent nothing.
			return s.callTool(ctx, from, request)
		case *mcp.ServerRequest[*mcp.InitializeParams]:
			if err := s.makeRoom(from); err != nil {
				return nil, err
			}
			// The SDK would offer the earlier version, yet go on treating the client as one of the later.
			request.Params.ProtocolVersion = min(request.Params.ProtocolVersion, lastStatefulVersion)
		case *mcp.InitializedRequest:
			from.initialized.Store(from.InitializeParams() != nil)
		case *mcp.ReadResourceRequest:
			if err := checkResource(request.Params.URI, request.ProtocolVersion()); err != nil {
				return nil, err
			}
		case *mcp.ListToolsRequest:
			s.listPageTools()
		case *mcp.ServerRequest[*mcp.DiscoverParams]:
			// The SDK's own answer would make it refuse the initialize that some clients send next.
			return &mcp.DiscoverResult{
				Cacheable:         uncached,
				SupportedVersions: mcp.SupportedProtocolVersions(),
				Capabilities:      capabilities,
				Instructions:      guide.Instructions(),
			}, nil
		}
		return next(ctx, method, request)
	}
}

func (s *Server) follow() {
	published := map[string]string{}
	for {
		changed := s.hub.Changed()
		s.listPageTools()
		s.publishResources(published)
		select {
		case <-changed:
		case <-s.ctx.Done():
			return
		}
	}
}
