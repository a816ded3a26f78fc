package mcpserver

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/internal/guide"
)

func (s *Server) addPrompts() {
	for _, prompt := range guide.Prompts() {
		listed := &mcp.Prompt{Name: prompt.Name, Title: prompt.Title, Description: prompt.Description}
		if prompt.Argument != "" {
			listed.Arguments = []*mcp.PromptArgument{{Name: prompt.Argument, Description: prompt.ArgumentDescription}}
		}
		s.sdk.AddPrompt(listed, func(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
			text := prompt.Text
			if detail := request.Params.Arguments[prompt.Argument]; detail != "" {
				text += "\n\n" + prompt.Argument + ": " + detail
			}
			return &mcp.GetPromptResult{
				Description: prompt.Description,
				Messages:    []*mcp.PromptMessage{{Role: "user", Content: &mcp.TextContent{Text: text}}},
			}, nil
		})
	}
}
