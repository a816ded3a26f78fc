package mcpserver

import (
	"encoding/json"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"bcwebmcp/host/hub"
)

// maxListed is how many of the active page's tools are listed under their own names. With our two that makes 40, past
// which some clients warn. The rest are reached through bc_call_tool.
const maxListed = 38

var listPagesTool = hub.Tool{
	Name:  hub.ListPagesTool,
	Title: "List open Business Central pages",
	Description: "Lists the Business Central pages that the person has open: each one's id, company, record and status, " +
		"and its tools with their input schemas. Call it first, and again when the person has moved to another page.",
	Effect: hub.Read,
	InputSchema: json.RawMessage(`{"type":"object","properties":{
		"page":{"type":"string","description":"A page's id, to list that page alone with all its schemas."}
		},"additionalProperties":false}`),
}

var callToolTool = hub.Tool{
	Name:  hub.CallToolTool,
	Title: "Call a Business Central page's tool",
	Description: "Calls any tool that bc_list_pages shows, even one that is missing from your own list. " +
		"It changes data if that tool does; the person approves such changes in Business Central.",
	Effect: hub.Write,
	InputSchema: json.RawMessage(`{"type":"object","properties":{
		"tool":{"type":"string","description":"The tool's name."},
		"arguments":{"type":"object","additionalProperties":true,"description":"Its arguments, following its inputSchema."},
		"page":{"type":"string","description":"A page's id. The default is the page that the person used last; a write needs it when several pages offer the tool."}
		},"required":["tool"],"additionalProperties":false}`),
}

func (s *Server) addOwnTools() {
	call := callToolTool
	if s.scope.ReadOnly {
		call.Effect, call.OpensPage = hub.Read, true
	}
	s.add(listPagesTool)
	s.add(call)
}

// listPageTools lists the active page's tools, touching only those that differ: each change makes clients list again.
func (s *Server) listPageTools() {
	s.mu.Lock()
	defer s.mu.Unlock()
	page, _ := s.hub.Active()
	wanted := s.scope.Filter(page.Tools)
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
