package hub

import (
	"context"
	"slices"
	"time"

	"github.com/tidwall/gjson"
)

// settle waits while the page that a call needs may be about to appear.
func (h *Hub) settle(ctx context.Context, page string) {
	h.awaitBriefly(ctx, func() bool {
		if page != "" {
			return h.find(page) != nil || time.Since(h.lastLoss) >= grace
		}
		if h.awaited != nil || len(h.pages) == 0 {
			return h.awaited == nil
		}
		front := h.tabAfter(h.pages[0])
		return front == nil || time.Since(time.UnixMicro(front.UsedAt)) >= grace
	})
}

// awaitOpened waits for the page that a result says is ready. It comes on a link of its own, which the result may outrun.
func (h *Hub) awaitOpened(ctx context.Context, envelope []byte) {
	opens := gjson.GetBytes(envelope, "opens")
	if opens.Get("status").Str != "ready" {
		return
	}
	h.awaitBriefly(ctx, func() bool {
		return h.awaited == nil && slices.ContainsFunc(h.pages, func(l *link) bool {
			return !l.covered() && l.record() == opens.Get("record").Str
		})
	})
}

// awaitBriefly waits until a condition, which runs under the lock, holds, but for no longer than the grace period.
func (h *Hub) awaitBriefly(ctx context.Context, holds func() bool) {
	var expired <-chan time.Time
	for {
		h.mu.Lock()
		done, changed := holds(), h.changed
		h.mu.Unlock()
		if done {
			return
		}
		if expired == nil {
			expired = time.After(grace)
		}
		select {
		case <-changed:
		case <-expired:
			return
		case <-ctx.Done():
			return
		}
	}
}
