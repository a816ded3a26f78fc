package mcpserver

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// FirstStatelessVersion is the first protocol version that has no sessions, and whose results name their type.
const FirstStatelessVersion = "2026-07-28"

// toolResult is mcp.CallToolResult without its nested marshallers, each of which would scan the whole envelope again.
type toolResult struct {
	mcp.ResultBase
	ResultType        string          `json:"resultType,omitempty"`
	Content           []textBlock     `json:"content"`
	StructuredContent json.RawMessage `json:"structuredContent,omitempty"`
	IsError           bool            `json:"isError,omitempty"`
}

type textBlock struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

func (s *Server) callTool(ctx context.Context, from *session, request *mcp.CallToolRequest) (mcp.Result, error) {
	if request.Params.Name == "" {
		return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: "The call names no tool."}
	}
	wanted, cancel := context.WithCancel(from.open)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	if ctx.Err() != nil {
		cancel() // AfterFunc may come too late to keep a write from being sent.
	}
	return newToolResult(Dispatch(wanted, s.hub, hub.Call{
		Tool:      request.Params.Name,
		Arguments: request.Params.Arguments,
		Client:    clientName(request),
		Scope:     s.scope,
		Progress:  progress(ctx, request),
	}), request.ProtocolVersion()), nil
}

func newToolResult(answer hub.Result, version string) *toolResult {
	result := &toolResult{Content: []textBlock{{"text", string(answer.Envelope)}}, IsError: !answer.OK}
	if answer.OK { // Some clients hold an error's structured content against the shape of a success.
		result.StructuredContent = answer.Envelope
	}
	if answer.Note != "" {
		result.Content = append(result.Content, textBlock{"text", answer.Note})
	}
	if version >= FirstStatelessVersion {
		result.ResultType = "complete"
	}
	return result
}

// Dispatch answers a call to any tool: the host's own two, or a page's.
func Dispatch(ctx context.Context, h *hub.Hub, call hub.Call) hub.Result {
	switch call.Tool {
	case hub.CallToolTool:
		own, problem := ownArguments(call.Arguments, "tool", "arguments", "page")
		if problem != nil {
			return problem.Result()
		}
		call.Tool, call.Page, call.Arguments = own["tool"].Str, own["page"].Str, []byte(own["arguments"].Raw)
		if call.Tool == "" || call.Tool == hub.CallToolTool {
			return invalid("tool must be the name of a page's tool.", "Take a name from bc_list_pages.").Result()
		}
		return withDefinition(Dispatch(ctx, h, call))
	case hub.ListPagesTool:
		own, problem := ownArguments(call.Arguments, "page", "schemas")
		if problem != nil {
			return problem.Result()
		}
		return listPages(h.List(ctx, call.Scope), own["page"].Str, own["schemas"].Bool())
	}
	return h.Call(ctx, call)
}

// withDefinition teaches a tool to a caller who has got its arguments wrong, and may never have seen it listed.
func withDefinition(result hub.Result) hub.Result {
	if result.Code() == hub.CodeInvalidArguments && result.Tool.InputSchema != nil {
		definition := hub.Tool{Name: result.Tool.Name, Description: result.Tool.Description, InputSchema: result.Tool.InputSchema}
		result.Envelope, _ = sjson.SetRawBytes(result.Envelope, "error.tool", wire.Marshal(definition)) // Cannot fail on an object.
	}
	return result
}

// ownArguments reads the arguments of one of the host's tools, leaving each value as it was written. A misspelt page
// must not pass for none, so unknown names are refused.
func ownArguments(arguments []byte, names ...string) (map[string]gjson.Result, *hub.Error) {
	object, problem := hub.Object(arguments)
	if problem != nil {
		return nil, problem
	}
	values := gjson.ParseBytes(object).Map()
	for name, value := range values {
		switch {
		case !slices.Contains(names, name):
			return nil, invalid(fmt.Sprintf("%q is not an argument of this tool.", wire.Clip(name, 64)), "It takes only: "+strings.Join(names, ", ")+".")
		case name == "arguments" || value.Type == gjson.Null:
		case name == "schemas":
			if !slices.Contains([]string{"true", "false", ""}, value.String()) {
				return nil, invalid("schemas must be true or false.", "Send true to get each tool's description and schema.")
			}
		case value.Type != gjson.String:
			return nil, invalid(name+" must be a string.", "Copy it from bc_list_pages.")
		}
	}
	return values, nil
}

func invalid(message, hint string) *hub.Error {
	return &hub.Error{Code: hub.CodeInvalidArguments, Message: message, Hint: hint}
}

func progress(ctx context.Context, request *mcp.CallToolRequest) func(string) {
	token := request.Params.GetProgressToken()
	if token == nil {
		return nil
	}
	step := 0.0
	return func(message string) {
		step++
		// Progress is advice: a client that cannot take it still gets the result.
		_ = request.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: token, Progress: step, Message: message})
	}
}
