package bridge

import (
	"slices"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/rawjson"
)

// link is a connection to a gateway.
type link struct {
	ref     int
	closed  bool
	clients []string
	told    pageNews
}

// pageNews is the content of a `page` message.
type pageNews struct {
	environment, context, status, tools string
	paused                              bool
}

func (b *Bridge) findLink(ref int) int {
	return slices.IndexFunc(b.links, func(l *link) bool { return l.ref == ref })
}

func (b *Bridge) receiveFromLink(ref int, text string) {
	at := b.findLink(ref)
	if at < 0 {
		return
	}
	from := caller{link: b.links[at], id: gjson.Get(text, "id").Str}
	switch gjson.Get(text, "type").Str {
	case "call":
		b.admit(from, text)
	case "cancel":
		b.cancel(from)
	case "clients":
		from.link.clients = nil
		names := gjson.Get(text, "names").Array()
		for _, name := range names[:min(len(names), maxClientsShown)] {
			from.link.clients = append(from.link.clients, rawjson.Clip(name.Str, maxNameBytes))
		}
	}
}

// closeLink cancels the link's unanswered calls. A write that was answered PENDING is still wanted.
func (b *Bridge) closeLink(ref int) {
	at := b.findLink(ref)
	if at < 0 {
		return
	}
	b.links[at].closed = true
	for _, c := range b.calls() {
		if c.link == b.links[at] && !c.answered {
			b.abandon(c, cancelled)
		}
	}
	b.links = slices.Delete(b.links, at, at+1)
}

func (b *Bridge) sendToLink(l *link, out rawjson.Object) {
	if !l.closed {
		b.emit(ToLink, l.ref, out.String())
	}
}

func (b *Bridge) reportProgress(c *call, text string) {
	if c.link != nil && !c.answered {
		b.sendToLink(c.link, message("progress").Text("id", c.id).Text("message", text))
	}
}

func (b *Bridge) announceUse() {
	if b.closed || !b.al.permitsDesktop() {
		return
	}
	b.describePage()
	for _, l := range b.links {
		b.sendToLink(l, message("used"))
	}
}

// describePage sends a `page` message on each link that is behind.
func (b *Bridge) describePage() {
	if b.closed || len(b.links) == 0 || !b.al.permitsDesktop() {
		return
	}
	news := pageNews{b.al.environment, b.al.context, b.status(), orEmptyArray(b.al.tools.definitions), b.paused}
	if b.paused {
		news.context = rawjson.Set(rawjson.Set(news.context, "record", ""), "recordName", "")
	}
	for _, l := range b.links {
		if l.told == news {
			continue
		}
		out := message("page").Int("protocol", protocolVersion).Raw("environment", news.environment)
		out = out.Raw("context", news.context).Text("status", news.status)
		if news.paused {
			out = out.Bool("paused", true)
		}
		if l.told.tools != news.tools {
			out = out.Raw("tools", news.tools)
		}
		l.told = news
		b.sendToLink(l, out)
	}
}

// clientNames returns the desktop clients of all links as a JSON array, each name once.
func (b *Bridge) clientNames() string {
	var names []string
	for _, l := range b.links {
		for _, name := range l.clients {
			if quoted := rawjson.Quote(name); !slices.Contains(names, quoted) {
				names = append(names, quoted)
			}
		}
	}
	return rawjson.Array(names)
}
