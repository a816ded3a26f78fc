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
	name := strings.ToLower(rand.Text()[:10])
	listener, err := listen(run, name)
	if err != nil {
		return nil, fmt.Errorf("opening a socket for desktop clients: %w", err)
	}
	path, announcement := listener.Addr().String(), filepath.Join(run, name+announcementSuffix)
	ctx, cancel := context.WithCancel(context.Background())
	stop = func() {
		listener.Close()
		withdraw(announcement, path)
		cancel()
	}
	go accept(ctx, listener, g)
	if err := home.WriteFile(announcement, []byte(path), 0o600); err != nil {
		stop()
		return nil, err
	}
	return stop, nil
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
	folder := filepath.Dir(socket)
	switch {
	case folder == filepath.Dir(announcement):
		os.Remove(socket)
	case strings.HasPrefix(filepath.Base(folder), spareFolderPrefix) && home.MakePrivate(folder) == nil:
		os.Remove(socket)
		os.Remove(folder)
	}
}
