package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/al"
)

// demoCalls ask who the customer is, what they owe and whether they can take another 5,000.
var demoCalls = []mcp.CallToolParams{
	{Name: "bc_get_record_info", Arguments: json.RawMessage(`{}`)},
	{Name: "bc_get_financial_info", Arguments: json.RawMessage(`{}`)},
	{Name: "bc_check_credit", Arguments: json.RawMessage(`{"amount":5000}`)},
}

// converse plays a desktop client: its calls go through bcwebmcp mcp, the native host and the extension to AL.
func (d demo) converse(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	defer cancel()
	client := mcp.NewClient(&mcp.Implementation{Name: "Demo client", Version: al.Version()}, nil)
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: d.command(ctx, "mcp")}, nil)
	if err != nil {
		return err
	}
	defer session.Close()
	tools, err := waitForTool(ctx, session, demoCalls[0].Name)
	if err != nil {
		return fmt.Errorf("the card's tools did not reach the MCP client: %w", err)
	}
	fmt.Printf("The browser is headless. An MCP client talks to `bcwebmcp mcp`:\n\n> tools/list\n%s\n", strings.Join(tools, "\n"))
	for _, call := range demoCalls {
		if err := show(ctx, session, call); err != nil {
			return err
		}
	}
	fmt.Printf("\nWith a display, the demo stays open, and a desktop client reaches it with this entry:\n%s\n", d.clientEntry())
	return nil
}

func waitForTool(ctx context.Context, session *mcp.ClientSession, wanted string) (names []string, err error) {
	for ; !slices.Contains(names, wanted); time.Sleep(100 * time.Millisecond) {
		list, err := session.ListTools(ctx, nil)
		if err != nil {
			return nil, err
		}
		names = nil
		for _, tool := range list.Tools {
			names = append(names, tool.Name)
		}
	}
	return names, nil
}

func show(ctx context.Context, session *mcp.ClientSession, call mcp.CallToolParams) error {
	fmt.Printf("\n> %s %s\n", call.Name, call.Arguments)
	result, err := session.CallTool(ctx, &call)
	if err != nil {
		return err
	}
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			var answer bytes.Buffer
			if err := json.Indent(&answer, []byte(text.Text), "", "  "); err != nil {
				return fmt.Errorf("%s answered %q: %w", call.Name, text.Text, err)
			}
			fmt.Println(&answer)
			break
		}
	}
	if result.IsError {
		return fmt.Errorf("%s failed", call.Name)
	}
	return nil
}
