package loopback

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/gorilla/websocket"

	"bcwebmcp/host/wire"
)

// maxStrangers bounds how many refused origins are logged, each once.
const maxStrangers = 16

// A pageSocket is the connection of a page that has proved itself.
type pageSocket struct {
	conn    *websocket.Conn
	pairing string
	origin  string
}

// The origin is checked before upgrading, to say which one was refused.
var upgrader = websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }, ReadBufferSize: 16 << 10, WriteBufferSize: 4 << 10}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	site := r.Header.Get("Origin")
	if !s.allowed().Contains(site) {
		s.logStranger(site)
		http.Error(w, "This origin is not allowed.", http.StatusForbidden)
		return
	}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	defer conn.Close()
	defer context.AfterFunc(s.ctx, func() { conn.Close() })()
	pairing, err := s.shakeHands(conn, site)
	if err != nil {
		return
	}
	link := &pageSocket{conn: conn, pairing: pairing.ID, origin: site}
	defer s.track(link)()
	s.relay(conn, site)
}

// track puts a link within reach of revocation, even one made while the page was still shaking hands.
func (s *Server) track(link *pageSocket) (forget func()) {
	s.mu.Lock()
	s.links[link] = true
	s.mu.Unlock()
	s.enforceRevocations()
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.links, link)
	}
}

func (s *Server) relay(conn *websocket.Conn, site string) {
	outbox := wire.NewOutbox(func(message []byte) error {
		return conn.WriteMessage(websocket.TextMessage, message)
	}, func() { conn.Close() })
	page, err := s.gateway.OpenPage(site, outbox.Send)
	if err != nil {
		_ = refuse(conn, "full")
		return
	}
	defer page.Close()
	outbox.Send([]byte(`{"type":"joined"}`))
	conn.SetReadLimit(0)
	_ = conn.SetReadDeadline(time.Time{}) // A broken connection fails the next read as well.
	for {
		_, reader, err := conn.NextReader()
		if err != nil {
			return
		}
		// The rest of an oversized message is skipped, and the gateway fails only its call.
		message, err := io.ReadAll(io.LimitReader(reader, wire.MaxMessage+1))
		if err != nil {
			return
		}
		page.Receive(message)
	}
}

func (s *Server) logStranger(site string) {
	site = wire.Clip(site, 200)
	s.mu.Lock()
	first := !s.strangers[site] && len(s.strangers) < maxStrangers
	if first {
		s.strangers[site] = true
	}
	s.mu.Unlock()
	if first {
		s.options.Log(fmt.Sprintf("Refused a page from %q. If that is your Business Central, start again with --origin.", site))
	}
}
