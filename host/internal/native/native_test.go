package native

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

// browserLimit is the largest message that a browser takes from a host without closing the port.
const browserLimit = 1 << 20

// startBrowser plays the extension with one page. It gives the host one byte at a time if split is set.
func startBrowser(t *testing.T, dir home.Dir, page *hosttest.Page, split bool) (quit func() error) {
	hostIn, toHost := io.Pipe()
	fromHost, hostOut := io.Pipe()
	in := io.Reader(hostIn)
	if split {
		in = iotest.OneByteReader(in)
	}
	ended := make(chan error, 1)
	go func() { ended <- Run(t.Context(), dir, in, hostOut) }()
	post := hosttest.Async(func(message []byte) { _, _ = toHost.Write(wire.Frame(message)) })
	go func() {
		for {
			frame, err := wire.ReadFrame(fromHost, browserLimit)
			if err != nil || !gjson.ValidBytes(frame) {
				toHost.CloseWithError(fmt.Errorf("the browser closed the port on %.40q: %w", frame, err))
				return
			}
			if m := gjson.ParseBytes(frame); m.Get("type").Str == "message" {
				page.Receive([]byte(m.Get("data").Str))
			}
		}
	}()
	t.Cleanup(func() { hostOut.Close() })
	post([]byte(`{"type":"open","link":7,"origin":"https://bc.test"}`))
	page.Open(func(data []byte) {
		post(wire.Marshal(map[string]any{"type": "message", "link": 7, "data": string(data)}))
	})
	return func() error {
		toHost.Close()
		return <-ended
	}
}

func connect(t *testing.T, dir home.Dir) *hub.Hub {
	h := hub.New()
	if err := socket.Discover(t.Context(), dir, h); err != nil {
		t.Fatal(err)
	}
	hosttest.Eventually(t, "the page", func() bool { return len(h.Known(hub.Scope{}).Pages) > 0 })
	return h
}

func echo(t *testing.T, h *hub.Hub, arguments string) {
	t.Helper()
	result := h.Call(t.Context(), hub.Call{Tool: "look", Arguments: []byte(arguments)})
	if gjson.GetBytes(result.Envelope, "data").Raw != arguments {
		t.Errorf("%.60q came back as %.200s", arguments, result.Envelope)
	}
}

func newPage() *hosttest.Page {
	return &hosttest.Page{ID: "a", Tools: []string{hosttest.Tool("look", "read")}}
}

func TestSplitFramesCarryMultiByteText(t *testing.T) {
	dir := home.Dir(t.TempDir())
	defer startBrowser(t, dir, newPage(), true)() //nolint:errcheck // The ending is another test's subject.
	echo(t, connect(t, dir), `{"name":"Müller 日本 🙂 \"<b>\" \u0000 \\","n":0.30000000000000000004}`)
}

func TestOversizedArgumentsFailOneCallAndNotThePort(t *testing.T) {
	dir := home.Dir(t.TempDir())
	quit := startBrowser(t, dir, newPage(), false)
	h := connect(t, dir)
	if result := h.Call(t.Context(), hub.Call{Tool: "look", Arguments: []byte(`{"a":"` + strings.Repeat("x", 2<<20) + `"}`)}); result.Code() != "TOO_LARGE" {
		t.Errorf("got %s", result.Envelope)
	}
	for _, costly := range []string{`\"`, "<", "\u2028", "\x7f"} {
		echo(t, h, `{"a":"`+strings.Repeat(costly, (wire.MaxArguments-8)/len(costly))+`"}`)
	}
	if err := quit(); err != nil {
		t.Error(err)
	}
}

func TestTheHostEndsWithItsInputAndLeavesNothing(t *testing.T) {
	dir := home.Dir(t.TempDir())
	quit := startBrowser(t, dir, newPage(), false)
	h := connect(t, dir)
	if err := quit(); err != nil {
		t.Error(err)
	}
	hosttest.Eventually(t, "the gateway to go", func() bool { return len(h.Gateways()) == 0 })
	if left, _ := os.ReadDir(dir.Join("run")); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestAnUnusableHomeIsExplainedToTheExtension(t *testing.T) {
	dir := home.Dir(t.TempDir())
	if err := os.WriteFile(dir.Join("run"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	err := Run(t.Context(), dir, strings.NewReader(""), &out)
	frame, _ := wire.ReadFrame(&out, browserLimit)
	if err == nil || !strings.Contains(gjson.GetBytes(frame, "problem").Str, dir.Join("run")) {
		t.Errorf("got %v and %s", err, frame)
	}
}

func FuzzExtension(f *testing.F) {
	f.Add(wire.Frame([]byte(`{"type":"message","link":1,"data":"{\"type\":\"open\",\"id\":\"a\"}"}`)))
	f.Add(wire.Frame([]byte(`{"type":"tabs","tabs":[{"origin":"o"}]}`)))
	f.Add(append(wire.Frame([]byte(`{"type":"close","link":1}`)), 9, 0))
	f.Fuzz(func(t *testing.T, stream []byte) {
		h := &host{gateway: gateway.New(gateway.Options{}), pages: map[int64]*gateway.Page{}}
		h.outbox = wire.NewOutbox(func([]byte) error { return nil }, func() {})
		h.gateway.OpenClient(func(m wire.Message) {
			if _, err := wire.Read(bytes.NewReader(m.Encode())); err != nil {
				t.Errorf("a hub could not read %+v: %v", m, err)
			}
		})
		h.open(1, hosttest.Origin)
		_ = h.read(bytes.NewReader(stream)) // A broken stream may end the host, but never with a panic.
	})
}
