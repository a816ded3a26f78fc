package harness

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/webmcp"
	"github.com/chromedp/chromedp"
)

// AttachAgent returns an agent that turns on the DevTools protocol's WebMCP domain now. Of the tools that are already
// registered, the browser tells it only about the top document's. Attach once to a tab.
func (tab *Tab) AttachAgent() *Agent {
	tab.t.Helper()
	r := &devToolsRoute{tab: tab, frames: map[string]cdp.FrameID{}}
	Must(tab.t, chromedp.Listen(tab.Context, r.note))
	_, err := chromedp.Call(tab.Context, webmcp.Enable, cdp.Empty{})
	Must(tab.t, err)
	return &Agent{tab.t, r}
}

type devToolsRoute struct {
	tab *Tab

	mu     sync.Mutex
	frames map[string]cdp.FrameID // by tool name
}

type invocation struct {
	FrameID  cdp.FrameID `json:"frameId"`
	ToolName string      `json:"toolName"`
	Input    Args        `json:"input"`
}

// cdproto's own command takes a tool id, which Chromium 156 does not have.
var invokeByName = cdp.Command[invocation, webmcp.InvokeToolResult]{Method: webmcp.CommandInvokeTool}

func (r *devToolsRoute) note(event any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch event := event.(type) {
	case *webmcp.EventToolsAdded:
		for _, tool := range event.Tools {
			r.frames[tool.Name] = tool.FrameID
		}
	case *webmcp.EventToolsRemoved:
		for _, tool := range event.Tools {
			delete(r.frames, tool.Name)
		}
	}
}

func (r *devToolsRoute) tools() ([]string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.frames)), nil
}

func (r *devToolsRoute) start(tool string, args Args) (pending, error) {
	r.mu.Lock()
	frame := r.frames[tool]
	r.mu.Unlock()
	ctx, stop := context.WithTimeout(r.tab.Context, Patience)
	r.tab.t.Cleanup(stop)
	responses := chromedp.Events(ctx, webmcp.ToolResponded)
	invoked, err := chromedp.Call(ctx, invokeByName, invocation{frame, tool, args})
	return pending{
		wait: func() (string, error) {
			for response, err := range responses {
				switch {
				case err != nil:
					return "", err
				case response.InvocationID != invoked.InvocationID:
				case response.Status != webmcp.InvocationStatusCompleted:
					return "", fmt.Errorf("%s %s", response.Status, response.ErrorText)
				default:
					return string(response.Output), nil
				}
			}
			return "", ctx.Err()
		},
		cancel: func() error {
			_, err := chromedp.Call(ctx, webmcp.CancelInvocation, webmcp.CancelInvocationParams(invoked))
			return err
		},
	}, err
}
