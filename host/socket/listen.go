package socket

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
)

// spareFolderPrefix starts the name of a temporary folder that holds one socket.
const spareFolderPrefix = "bcwebmcp-"

// Listen offers a gateway to every hub of the same home, until stop is called.
func Listen(dir home.Dir, g *gateway.Gateway) (stop func(), err error) {
	run, err := dir.Private(runFolder)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	p := &post{gateway: g, run: run, name: strings.ToLower(rand.Text()[:10])}
	if err := p.open(ctx); err != nil {
		cancel()
		return nil, err
	}
	var keeper sync.WaitGroup
	changed := make(chan struct{}, 1)
	home.Watch(ctx, run, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	keeper.Go(func() { p.keepOpen(ctx, changed) })
	return func() {
		cancel()
		keeper.Wait()
	}, nil
}

// A post is one gateway's socket and its announcement.
type post struct {
	gateway   *gateway.Gateway
	run, name string
	listener  net.Listener
}

func (p *post) announcement() string { return filepath.Join(p.run, p.name+announcementSuffix) }

func (p *post) open(ctx context.Context) error {
	listener, err := listen(p.run, p.name)
	if err != nil {
		return fmt.Errorf("opening a socket for desktop clients: %w", err)
	}
	p.listener = listener
	go accept(ctx, listener, p.gateway)
	if err = home.WriteFile(p.announcement(), []byte(listener.Addr().String()), 0o600); err != nil {
		p.close()
	}
	return err
}

func (p *post) close() {
	p.listener.Close()
	withdraw(p.announcement(), p.listener.Addr().String())
}

// keepOpen opens the post again if its files are deleted, by the person or by a hub that took the gateway for dead. It
// waits for someone else to make a missing home, so a deleted one stays deleted.
func (p *post) keepOpen(ctx context.Context, changed <-chan struct{}) {
	defer p.close()
	for {
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
		socket := p.listener.Addr().String()
		if !missing(p.announcement()) && !missing(socket) {
			continue
		}
		time.Sleep(retryDelay) // Whoever is deleting the whole home gets to finish.
		_ = os.Mkdir(p.run, 0o700)
		if home.MakePrivate(p.run) == nil {
			p.listener.Close()
			removeSocket(p.run, socket)
			_ = p.open(ctx) // The next check tries again.
		}
	}
}

func missing(path string) bool {
	_, err := os.Lstat(path)
	return os.IsNotExist(err)
}

// listen falls back to a temporary folder, because a socket's path is limited to about 100 bytes and a home on a
// network share cannot hold a socket at all.
func listen(run, name string) (net.Listener, error) {
	listener, inHome := net.Listen("unix", filepath.Join(run, name+".sock"))
	if inHome == nil {
		return listener, nil
	}
	spare, err := os.MkdirTemp("", spareFolderPrefix)
	if err == nil {
		if err = home.MakePrivate(spare); err == nil {
			if listener, err = net.Listen("unix", filepath.Join(spare, "sock")); err == nil {
				return listener, nil
			}
		}
		os.Remove(spare)
	}
	return nil, errors.Join(inHome, err)
}

func accept(ctx context.Context, listener net.Listener, g *gateway.Gateway) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			time.Sleep(retryDelay) // Out of file handles, until some client leaves.
			continue
		}
		go func() {
			defer context.AfterFunc(ctx, func() { conn.Close() })()
			client := g.OpenClient(sender(conn))
			defer client.Close()
			receive(conn, client.Receive)
		}()
	}
}

// withdraw removes what a gateway left on disk.
func withdraw(announcement, socket string) {
	os.Remove(announcement)
	removeSocket(filepath.Dir(announcement), socket)
}

func removeSocket(run, socket string) {
	folder := filepath.Dir(socket)
	switch {
	case folder == run:
		os.Remove(socket)
	case strings.HasPrefix(filepath.Base(folder), spareFolderPrefix) && home.MakePrivate(folder) == nil:
		os.Remove(socket)
		os.Remove(folder)
	}
}
