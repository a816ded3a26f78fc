package socket

import (
	"errors"
	"os"
	"strings"
	"time"

	"bcwebmcp/host/home"
	"bcwebmcp/host/wire"
)

const recheckPatience = 5 * time.Second

// Recheck tells each of a home's gateways that something was taken out of the installation. It reports whether all have
// acted on that, or ended.
func Recheck(dir home.Dir) (done bool) {
	done = true
	entries, _ := os.ReadDir(dir.Join(runFolder)) // A missing folder holds no gateways.
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), announcementSuffix) && !recheck(dir.Join(runFolder, entry.Name())) {
			done = false
		}
	}
	return done
}

func recheck(announcement string) (done bool) {
	path, _ := os.ReadFile(announcement)
	conn, err := dial(string(path))
	if err != nil {
		return true
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(recheckPatience)) // A broken connection fails the read as well.
	_, _ = conn.Write(wire.Message{Type: wire.Recheck}.Encode())
	for {
		m, err := wire.Read(conn)
		if err != nil || m.Type == wire.Rechecked {
			return !errors.Is(err, os.ErrDeadlineExceeded)
		}
	}
}
