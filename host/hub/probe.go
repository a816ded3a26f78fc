package hub

import (
	"context"
	"time"

	"bcwebmcp/host/wire"
)

// frozenAfter is how long a ping may go unanswered before its page counts as frozen. A page answers pings even while
// Business Central is slow, so only a sleeping or stuck tab, or a stopped gateway, gets this far.
const frozenAfter = 4 * time.Second

// A probe is a ping that awaits its pong. A link has at most one, however long it stays silent.
type probe struct {
	sent  time.Time
	ended chan struct{}
}

func (l *link) startProbe() *probe {
	if l.probe == nil && !l.gone {
		l.probe = &probe{sent: time.Now(), ended: make(chan struct{})}
		l.connection.send(wire.Message{Type: wire.Ping, Link: l.number})
	}
	return l.probe
}

// probeAll pings every page, and returns the probes by the pages' ids.
func (h *Hub) probeAll() map[string]*probe {
	probes := map[string]*probe{}
	for _, l := range h.pages {
		probes[l.ID] = l.startProbe()
	}
	return probes
}

func (l *link) endProbe() {
	if l.probe != nil {
		close(l.probe.ended)
		l.probe = nil
	}
}

func (l *link) frozen() bool {
	return l.probe != nil && time.Since(l.probe.sent) >= frozenAfter
}

// wait reports whether the probe ends within patience of being sent. A nil probe has ended.
func (p *probe) wait(ctx context.Context, patience time.Duration) bool {
	if p == nil {
		return true
	}
	select {
	case <-p.ended:
		return true
	default:
	}
	select {
	case <-p.ended:
		return true
	case <-time.After(time.Until(p.sent.Add(patience))):
	case <-ctx.Done():
	}
	return false
}
