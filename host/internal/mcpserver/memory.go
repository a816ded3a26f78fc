package mcpserver

import (
	"bytes"
	"context"
	"os"

	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// RememberTools gives a hub the lasting tools that a home holds, and keeps them there until ctx ends. A client that
// starts before the browser then lists the tools that it saw last time. Without the file it still has bc_call_tool, so
// a failure to read or write it is not reported.
func RememberTools(ctx context.Context, h *hub.Hub, dir home.Dir) {
	saved, _ := os.ReadFile(dir.Tools())
	if wire.Valid(saved) {
		h.Recall(saved)
	}
	go func() {
		for {
			changed := h.Changed()
			if tools := h.Lasting(); len(tools) > 0 {
				if list := wire.Marshal(tools); !bytes.Equal(list, saved) {
					saved, _ = list, home.WriteFile(dir.Tools(), list, 0o600)
				}
			}
			select {
			case <-changed:
			case <-ctx.Done():
				return
			}
		}
	}()
}
