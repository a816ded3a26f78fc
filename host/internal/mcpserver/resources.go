package mcpserver

import (
	"context"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// A resource is a view of what the gateways have said. Reading one never calls into Business Central.
type resource struct {
	mcp.Resource
	view func(hub.Listing) any
}

var resources = []resource{
	{mcp.Resource{
		URI: "bcwebmcp://pages", Name: "pages", Title: "Open Business Central pages", MIMEType: "application/json",
		Description: "The pages that the person has open, the active one first, each with its record and its tools' names.",
	}, func(listing hub.Listing) any {
		for _, page := range listing.Pages {
			for i, tool := range page.Tools {
				page.Tools[i] = hub.Tool{Name: tool.Name, Effect: tool.Effect}
			}
		}
		return listing
	}},
	{mcp.Resource{
		URI: "bcwebmcp://context", Name: "context", Title: "Current Business Central record", MIMEType: "application/json",
		Description: "The environment, company, page and record that the person used last.",
	}, func(listing hub.Listing) any {
		if len(listing.Pages) == 0 || !listing.Pages[0].Active {
			return map[string]string{"hint": listing.Hint}
		}
		active := listing.Pages[0]
		return hub.Candidate{Page: active.Page, Environment: active.Environment, Context: active.Context}
	}},
}

func (s *Server) addResources() {
	for _, r := range resources {
		s.sdk.AddResource(&r.Resource, func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{Text: r.text(s.hub.Known(s.scope))}}}, nil
		})
	}
}

func (r resource) text(listing hub.Listing) string {
	return string(wire.Marshal(r.view(listing)))
}

// publishResources tells subscribers of the resources whose text is not what was last published.
func (s *Server) publishResources(published map[string]string) {
	listing := s.hub.Known(s.scope)
	for _, r := range resources {
		if text := r.text(listing); text != published[r.URI] {
			published[r.URI] = text
			_ = s.sdk.ResourceUpdated(s.ctx, &mcp.ResourceUpdatedNotificationParams{URI: r.URI}) // A lost subscriber needs no news.
		}
	}
}

func subscribe(_ context.Context, request *mcp.SubscribeRequest) error {
	return checkResource(request.Params.URI, request.ProtocolVersion())
}

// checkResource refuses an unknown resource with the code of the client's version. The SDK has only the later one.
func checkResource(uri, version string) error {
	if slices.ContainsFunc(resources, func(r resource) bool { return r.URI == uri }) {
		return nil
	}
	missing := &jsonrpc.Error{Code: -32002, Message: "Resource not found", Data: wire.Marshal(map[string]string{"uri": uri})}
	if version >= FirstStatelessVersion {
		missing.Code = jsonrpc.CodeInvalidParams
	}
	return missing
}
