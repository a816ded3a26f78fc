package socket

import (
	"context"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

const (
	// greetingPatience bounds how long a lingering gateway that says nothing can delay a start.
	greetingPatience = time.Second
	retryDelay       = 250 * time.Millisecond
	// staleAfter is how many failures in a row to connect show that a gateway has died rather than being busy.
	staleAfter = 8
)

type discovery struct {
	hub *hub.Hub
	run string

	mu       sync.Mutex
	followed map[string]chan struct{}
}

// Discover connects a hub to the home's gateways, and to each later one as it appears, until ctx ends. It returns once
// those that are running have said what they hold.
func Discover(ctx context.Context, dir home.Dir, h *hub.Hub) error {
	run, err := dir.Private(runFolder)
	if err != nil {
		return err
	}
	d := &discovery{hub: h, run: run, followed: map[string]chan struct{}{}}
	home.Watch(ctx, run, func() { d.scan(ctx) })
	expired := time.After(greetingPatience)
	for _, greeted := range d.scan(ctx) {
		select {
		case <-greeted:
		case <-expired:
			return nil
		}
	}
	return nil
}

// scan follows each new announcement, and returns a channel for every gateway that closes once it is ready or found dead.
func (d *discovery) scan(ctx context.Context) []chan struct{} {
	entries, _ := os.ReadDir(d.run) // A folder that has gone holds no gateways.
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, announcementSuffix) || d.followed[name] != nil {
			continue
		}
		greeted := make(chan struct{})
		d.followed[name] = greeted
		go func() {
			d.follow(ctx, filepath.Join(d.run, name), sync.OnceFunc(func() { close(greeted) }))
			d.mu.Lock()
			defer d.mu.Unlock()
			delete(d.followed, name)
		}()
	}
	return slices.Collect(maps.Values(d.followed))
}

// follow stays connected to one gateway for as long as it is announced, and clears up after one that was killed.
func (d *discovery) follow(ctx context.Context, announcement string, greeted func()) {
	defer greeted()
	for failures := 0; ctx.Err() == nil; time.Sleep(retryDelay) {
		path, err := os.ReadFile(announcement)
		if os.IsNotExist(err) {
			return
		}
		if conn, err := dial(string(path)); err == nil {
			failures = 0
			d.relay(ctx, conn, greeted)
		} else if failures++; failures == staleAfter {
			withdraw(announcement, string(path))
			return
		} else if missing(string(path)) {
			continue // A gateway that was killed leaves its socket. One that lives is about to make it again.
		}
		greeted()
	}
}

func dial(path string) (net.Conn, error) {
	// After a restart a stale announcement can point into a temporary folder that another user has made since.
	if !filepath.IsAbs(path) {
		return nil, fmt.Errorf("%q is not a socket's path", path)
	}
	if err := home.MakePrivate(filepath.Dir(path)); err != nil {
		return nil, err
	}
	return net.DialTimeout("unix", path, greetingPatience)
}

func (d *discovery) relay(ctx context.Context, conn net.Conn, greeted func()) {
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	connection := d.hub.Connect(sender(conn))
	defer connection.Close()
	receive(conn, func(m wire.Message) {
		connection.Receive(m)
		if m.Type == wire.Ready {
			greeted()
		}
	})
}
