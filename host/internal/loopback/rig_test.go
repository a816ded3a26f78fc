package loopback

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"

	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/internal/credential"
	"bcwebmcp/host/internal/origin"
)

const otherOrigin = "https://other-bc.test"

type rig struct {
	*testing.T
	server *Server
	store  *credential.Store
}

func start(t *testing.T) *rig {
	t.Helper()
	return startIn(t, Options{Home: home.Dir(t.TempDir()), Origins: origin.Allowed{Consented: []string{hosttest.Origin, otherOrigin}}})
}

func startIn(t *testing.T, options Options) *rig {
	t.Helper()
	server, err := Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return &rig{t, server, must(credential.Open(options.Home))}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *rig) dial(header http.Header) (*websocket.Conn, int) {
	conn, response, _ := (&websocket.Dialer{}).Dial(fmt.Sprintf("ws://127.0.0.1:%d/page", r.server.Port()), header)
	response.Body.Close()
	if conn != nil {
		r.Cleanup(func() { conn.Close() })
	}
	return conn, response.StatusCode
}

// An attempt is the page's side of one handshake, written from docs/architecture.md.
type attempt struct {
	kind, secret, origin, environment string
	port                              int
}

func (r *rig) attempt(kind, secret string) attempt {
	return attempt{kind, secret, hosttest.Origin, "Production", r.server.Port()}
}

// shake returns "joined" or the reason for a refusal, the connection, and the key that a code gives.
func (r *rig) shake(a attempt) (outcome string, conn *websocket.Conn, key string) {
	conn, _ = r.dial(http.Header{"Origin": {a.origin}})
	exchange := func(format string, args ...any) gjson.Result {
		if format != "" {
			_ = conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
		}
		_, reply, _ := conn.ReadMessage()
		return gjson.ParseBytes(reply)
	}
	challenge := exchange("").Get("nonce").Str
	sign := func(role string) string {
		mac := hmac.New(sha256.New, []byte(a.secret))
		fmt.Fprint(mac, role, "\n", a.port, "\n", a.origin, "\n", challenge, "\n", "ours")
		return hex.EncodeToString(mac.Sum(nil))
	}
	reply := exchange(`{"type":"proof","kind":%q,"nonce":"ours","proof":%q}`, a.kind, sign("page"))
	if reply.Get("type").Str == "welcome" {
		if reply.Get("proof").Str != sign("gateway") {
			r.Error("the gateway did not prove itself")
		}
		reply = exchange(`{"type":"join","environment":{"tenant":"t","name":%q,"user":"U"}}`, a.environment)
	}
	if reply.Get("type").Str == "refused" {
		if _, more, err := conn.ReadMessage(); err == nil || reply.Get("proof").Exists() {
			r.Errorf("a refused page was told %s and %s", reply.Raw, more)
		}
		return reply.Get("reason").Str, conn, ""
	}
	return reply.Get("type").Str, conn, sign("key")
}

func (r *rig) want(a attempt, outcome string) (key string) {
	r.Helper()
	got, _, key := r.shake(a)
	if got != outcome {
		r.Errorf("%+v gave %q, want %q", a, got, outcome)
	}
	return key
}

func (r *rig) code() attempt {
	return r.attempt("code", must(r.store.NewCode()).Secret)
}

// connect pairs a page and runs it. The channel closes when the server hangs up.
func (r *rig) connect(page *hosttest.Page) (dropped chan struct{}) {
	_, conn, _ := r.shake(r.code())
	page.Open(hosttest.Async(func(message []byte) { _ = conn.WriteMessage(websocket.TextMessage, message) }))
	dropped = make(chan struct{})
	go func() {
		defer close(dropped)
		for {
			_, message, err := conn.ReadMessage()
			if err != nil {
				return
			}
			page.Receive(message)
		}
	}()
	return dropped
}
