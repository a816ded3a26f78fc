package mcpserver

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/host/hub"
)

// linger is how long a client counts as connected after its session ends. Over HTTP a 2026 client has a session only
// for the length of each request.
const linger = 30 * time.Second

// A Roster tells a hub's gateways which clients its servers have, so that the person can see them by name.
type Roster struct {
	hub *hub.Hub

	mu      sync.Mutex
	clients map[string]*attendance
}

type attendance struct {
	sessions int
	leaving  *time.Timer
}

// NewRoster returns the Roster that all the servers of one hub share.
func NewRoster(h *hub.Hub) *Roster {
	return &Roster{hub: h, clients: map[string]*attendance{}}
}

// join counts a session of a client until leave is called.
func (r *Roster) join(name string) (leave func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.clients[name] == nil {
		r.clients[name] = &attendance{}
		r.announce()
	}
	r.clients[name].sessions++
	return func() { r.leave(name) }
}

func (r *Roster) leave(name string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	client := r.clients[name]
	client.sessions--
	if client.leaving != nil {
		client.leaving.Stop()
	}
	client.leaving = time.AfterFunc(linger, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if client.sessions == 0 && r.clients[name] == client {
			delete(r.clients, name)
			r.announce()
		}
	})
}

func (r *Roster) announce() {
	r.hub.SetClients(slices.Sorted(maps.Keys(r.clients)))
}

// clientName returns the name that a request's sender gives itself.
func clientName(request mcp.Request) string {
	var info *mcp.Implementation
	if params, ok := request.GetParams().(*mcp.InitializeParams); ok && params != nil {
		info = params.ClientInfo
	} else if sender, ok := request.(interface{ ClientInfo() *mcp.Implementation }); ok {
		info = sender.ClientInfo()
	}
	if info == nil || info.Name == "" {
		return "Unnamed client"
	}
	return info.Name
}
