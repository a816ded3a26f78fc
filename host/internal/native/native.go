// Package native is the gateway that a browser starts for the extension: a native messaging host.
//
// The extension decides which origins and environments may connect, and multiplexes their links over the host's
// standard input and output. A page's message travels as a JSON string, so the browser never parses its numbers.
package native

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"strconv"

	"github.com/tidwall/gjson"

	"bcwebmcp/al"
	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

const (
	// maxFrame is the most that a browser sends in one message.
	maxFrame = 64 << 20
	// maxKept has room for a page's longest message with every character behind a backslash.
	maxKept = 2*wire.MaxMessage + 1<<10
)

// Status is the first message to the extension, and is sent again when the clients change.
type Status struct {
	Type     string   `json:"type"`
	Protocol int      `json:"protocol"`
	Version  string   `json:"version"`
	Clients  []string `json:"clients"`
	// Problem is why the host is about to exit, for the popup to show.
	Problem string `json:"problem,omitempty"`
}

func status(clients []string, problem string) []byte {
	return wire.Frame(wire.Marshal(Status{"status", wire.Protocol, al.Version(), clients, problem}))
}

type host struct {
	gateway *gateway.Gateway
	outbox  *wire.Outbox
	pages   map[int64]*gateway.Page
}

// Run serves one browser profile until in or ctx ends. It writes nothing but frames to out.
func Run(ctx context.Context, dir home.Dir, in io.Reader, out io.Writer) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	h := &host{pages: map[int64]*gateway.Page{}}
	h.outbox = wire.NewOutbox(func(frame []byte) error {
		_, err := out.Write(frame)
		return err
	}, hangUp)
	announce := func(clients []string) { h.outbox.Send(status(clients, "")) }
	// To recheck, the host ends. The browser starts another only if it is still registered, and the extension then reads its
	// origins again.
	stopped := make(chan struct{})
	defer close(stopped)
	h.gateway = gateway.New(gateway.Options{Kind: wire.KindExtension, OnClients: announce, OnRecheck: func() {
		hangUp()
		<-stopped
	}})

	stop, err := socket.Listen(dir, h.gateway)
	if err != nil {
		_, failed := out.Write(status([]string{}, err.Error()))
		return errors.Join(err, failed)
	}
	defer stop()
	h.gateway.AnnounceClients()

	ended := make(chan error, 1)
	go func() { ended <- h.read(in) }() // A read of standard input cannot be interrupted.
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		return nil
	}
}

func (h *host) read(in io.Reader) error {
	reader := bufio.NewReaderSize(in, 64<<10)
	for {
		frame, err := readFrame(reader)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		h.receive(gjson.ParseBytes(frame))
	}
}

// readFrame skips what a frame has past maxKept. Only a page's message can be that long, and the gateway then fails the
// one call that it names.
func readFrame(reader *bufio.Reader) ([]byte, error) {
	var size int64
	if head, err := reader.Peek(4); err == nil {
		size = int64(binary.NativeEndian.Uint32(head))
	}
	if size <= maxKept || size > maxFrame {
		return wire.ReadFrame(reader, maxFrame)
	}
	// The space stands for the second half of an escape that the cut may have split.
	const closing = ` "}`
	frame := make([]byte, 4+maxKept, 4+maxKept+len(closing))
	if _, err := io.ReadFull(reader, frame); err != nil {
		return nil, err
	}
	_, err := io.CopyN(io.Discard, reader, size-maxKept)
	return append(frame[4:], closing...), err
}

func (h *host) receive(m gjson.Result) {
	var kind, data string
	var link int64
	m.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "type":
			kind = value.Str
		case "link":
			link = value.Int()
		case "data":
			data = value.Str
		}
		return true
	})
	switch page := h.pages[link]; {
	case kind == "message" && page != nil:
		page.Receive([]byte(data))
	case kind == "open" && page == nil:
		h.open(link, m.Get("origin").Str)
	case kind == "close" && page != nil:
		page.Close()
		delete(h.pages, link)
	case kind == "tabs":
		var tabs []wire.Tab
		if json.Unmarshal([]byte(m.Get("tabs").Raw), &tabs) == nil {
			h.gateway.SetTabs(tabs)
		}
	}
}

func (h *host) open(link int64, origin string) {
	head := []byte(`{"type":"message","link":` + strconv.FormatInt(link, 10) + `,"data":`)
	page, err := h.gateway.OpenPage(origin, func(message []byte) {
		h.outbox.Send(wire.Frame(head, wire.Marshal(string(message)), []byte("}")))
	})
	if err != nil {
		h.outbox.Send(wire.Frame(wire.Marshal(map[string]any{"type": "full", "link": link})))
		return
	}
	h.pages[link] = page
}
