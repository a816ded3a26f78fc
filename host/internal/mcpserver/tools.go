package mcpserver

import (
	"encoding/json"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"bcwebmcp/host/hub"
)

// maxListed is how many of the pages' tools are listed under their own names. With our two that makes 40, past
// which some clients warn. The rest are reached through bc_call_tool.
const maxListed = 38

var listPagesTool = hub.Tool{
	Name:        hub.ListPagesTool,
	Title:       "List open Business Central pages",
	Description: "Lists the open Business Central pages, and the tools of the first or of page. Seldom needed.",
	Effect:      hub.Read,
	InputSchema: json.RawMessage(`{"type":"object","properties":{"page":{"type":"string"},"schemas":{"type":"boolean"}}}`),
}

var callToolTool = hub.Tool{
	Name:        hub.CallToolTool,
	Title:       "Call a Business Central page's tool",
	Description: "Calls a Business Central tool that your list lacks, or on a given page id. Wrong arguments return its schema.",
	Effect:      hub.Write,
	InputSchema: json.RawMessage(`{"type":"object","properties":{"tool":{"type":"string"},` +
		`"arguments":{"type":"object","additionalProperties":true},"page":{"type":"string"}},"required":["tool"]}`),
}

func (s *Server) addOwnTools() {
	call := callToolTool
	if s.scope.ReadOnly {
		call.Effect, call.OpensPage = hub.Read, true
	}
	s.add(listPagesTool)
	s.add(call)
}

// listPageTools lists the pages' tools, touching only those that differ: each change makes clients list again.
func (s *Server) listPageTools() {
	s.mu.Lock()
	defer s.mu.Unlock()
	wanted := s.scope.Filter(s.hub.Tools())
	wanted = wanted[:min(len(wanted), maxListed)]
	for _, tool := range s.listed {
		if !slices.ContainsFunc(wanted, func(t hub.Tool) bool { return t.Name == tool.Name }) {
			s.sdk.RemoveTools(tool.Name)
		}
	}
	for _, tool := range wanted {
		if !slices.ContainsFunc(s.listed, tool.Equal) {
			s.add(tool)
		}
	}
	s.listed = wanted
}

// add lists a tool. It needs no handler, because intercept takes every call.
func (s *Server) add(tool hub.Tool) {
	schema := []byte(tool.InputSchema)
	if !gjson.GetBytes(schema, "properties").Exists() {
		schema, _ = sjson.SetRawBytes(schema, "properties", []byte("{}")) // Strict clients require it.
	}
	s.sdk.AddTool(&mcp.Tool{
		Name:        tool.Name,
		Title:       tool.Title,
		Description: tool.Description,
		InputSchema: json.RawMessage(schema),
		Annotations: &mcp.ToolAnnotations{
			Title:           tool.Title,
			ReadOnlyHint:    tool.ReadOnly(),
			IdempotentHint:  tool.ReadOnly(),
			DestructiveHint: new(tool.Effect == hub.Write),
			OpenWorldHint:   new(false),
		},
	}, nil)
}
