package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/gorilla/websocket"

	"bcwebmcp/e2e/sandbox/al/pages"
)

const (
	// maxCommandBytes bounds one command, an uploaded file included.
	maxCommandBytes = 16 << 20
	// maxCloseReason is what a WebSocket close frame can carry.
	maxCloseReason = 123
	// commandBacklog lets the reader notice a closed tab while the session is busy.
	commandBacklog = 256
)

// serveSession carries one AL session over a WebSocket: commands in, updates out.
func (s *Site) serveSession(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has replied
	}
	defer socket.Close()
	socket.SetReadLimit(maxCommandBytes)

	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	commands := make(chan pages.Command, commandBacklog)
	go func() {
		defer cancel()
		readCommands(ctx, socket, commands)
	}()

	err = s.Session(ctx, r.URL.Query(), commands, func(update pages.Update) {
		if socket.WriteJSON(update) != nil {
			cancel()
		}
	})
	if err != nil {
		reason := strings.ToValidUTF8(err.Error()[:min(len(err.Error()), maxCloseReason)], "")
		_ = socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.ClosePolicyViolation, reason))
	}
}

func readCommands(ctx context.Context, socket *websocket.Conn, commands chan<- pages.Command) {
	for {
		var command pages.Command
		if socket.ReadJSON(&command) != nil {
			return
		}
		select {
		case commands <- command:
		case <-ctx.Done():
			return
		}
	}
}
