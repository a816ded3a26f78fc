package harness

import (
	"context"
	"errors"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A Client is a desktop agent. Session is there for the rest of MCP.
type Client struct {
	*Agent
	Session *mcp.ClientSession
}

// Client starts bcwebmcp mcp, with any further arguments, and connects to it under a name.
func (d *Desktop) Client(name string, args ...string) *Client {
	d.t.Helper()
	cmd := d.Command(append([]string{"mcp"}, args...)...)
	cmd.Stderr = d.t.Output()
	return Connect(d.t, name, &mcp.CommandTransport{Command: cmd}, nil)
}

// Connect connects a go-sdk client over any transport. The options may be nil.
func Connect(t testing.TB, name string, transport mcp.Transport, options *mcp.ClientOptions) *Client {
	t.Helper()
	client := mcp.NewClient(&mcp.Implementation{Name: name, Version: "1.0.0"}, options)
	session, err := client.Connect(t.Context(), transport, nil)
	Must(t, err)
	t.Cleanup(func() { session.Close() })
	return &Client{&Agent{t, mcpRoute{t.Context(), session}}, session}
}

type mcpRoute struct {
	ctx     context.Context
	session *mcp.ClientSession
}

func (r mcpRoute) tools() (names []string, err error) {
	ctx, cancel := context.WithTimeout(r.ctx, Patience)
	defer cancel()
	for tool, err := range r.session.Tools(ctx, nil) {
		if err != nil {
			return nil, err
		}
		names = append(names, tool.Name)
	}
	return names, nil
}

func (r mcpRoute) start(tool string, args Args) (pending, error) {
	ctx, cancel := context.WithTimeout(r.ctx, Patience)
	var result *mcp.CallToolResult
	var err error
	done := make(chan struct{})
	go func() {
		defer cancel()
		result, err = r.session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: args})
		close(done)
	}()
	return pending{
		wait: func() (string, error) {
			if <-done; err != nil {
				return "", err
			}
			if len(result.Content) > 0 {
				if text, ok := result.Content[0].(*mcp.TextContent); ok {
					return text.Text, nil
				}
			}
			return "", errors.New("the result does not start with text")
		},
		cancel: func() error { cancel(); return nil },
	}, nil
}
