// Package mcpserver shows a hub's pages to MCP clients, in both the 2025 and the 2026-07-28 protocol.
package mcpserver

import (
	"context"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/al"
	"bcwebmcp/host/guide"
	"bcwebmcp/host/hub"
)

// Name is the server's name. It is short because some clients put it in front of every tool's.
const Name = "bcwebmcp"

// The lists are declared changeable up front: a 2026 client subscribes to nothing else.
var capabilities = &mcp.ServerCapabilities{
	Tools:     &mcp.ToolCapabilities{ListChanged: true},
	Resources: &mcp.ResourceCapabilities{Subscribe: true},
	Prompts:   &mcp.PromptCapabilities{},
}

type server struct {
	ctx    context.Context // Ends the calls in flight, which the SDK would wait for.
	sdk    *mcp.Server
	hub    *hub.Hub
	scope  hub.Scope
	roster *Roster

	mu     sync.Mutex
	listed []hub.Tool
}

// New returns a server that offers what scope allows of the roster's hub. When ctx ends it cancels its calls.
func New(ctx context.Context, roster *Roster, scope hub.Scope) *mcp.Server {
	s := &server{ctx: ctx, hub: roster.hub, scope: scope, roster: roster}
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
	go s.follow()
	return s.sdk
}

// Everything here is one person's, and changes as they work.
var uncached = mcp.Cacheable{CacheScope: "private"}

func (s *server) intercept(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		s.roster.note(request)
		switch request := request.(type) {
		case *mcp.CallToolRequest:
			// The SDK would refuse a tool that is no longer listed with a protocol error, which tells an agent nothing.
			return s.callTool(ctx, request), nil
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

func (s *server) follow() {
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
