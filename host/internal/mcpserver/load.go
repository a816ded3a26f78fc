package mcpserver

import (
	"context"
	"fmt"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// maxLoadBytes is the size of all unanswered calls together. Each is held in several copies on its way to the page.
const maxLoadBytes = 16 << 20

// A load is the requests that have yet to be answered.
type load struct {
	mu           sync.Mutex
	count, bytes int
}

// take adds a request, unless that would pass a limit.
func (l *load) take(size int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.count == wire.MaxCalls || l.bytes+size > maxLoadBytes {
		return false
	}
	l.count, l.bytes = l.count+1, l.bytes+size
	return true
}

func (l *load) release(size int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.count, l.bytes = l.count-1, l.bytes-size
}

// limitCalls holds calls over HTTP to the load. Standard input counts its own, from the moment that it reads them.
func (l *load) limitCalls(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		if call, isCall := request.(*mcp.CallToolRequest); isCall {
			size := len(call.Params.Arguments)
			if !l.take(size) {
				return newToolResult(busy.Result(), call.ProtocolVersion()), nil
			}
			defer l.release(size)
		}
		return next(ctx, method, request)
	}
}

var busy = &hub.Error{
	Code:    hub.CodeBusy,
	Message: fmt.Sprintf("The unanswered requests have reached the limit of %d, or of %d MiB. Nothing was done.", wire.MaxCalls, maxLoadBytes>>20),
	Hint:    "Wait for earlier calls to finish, then try again.",
}
