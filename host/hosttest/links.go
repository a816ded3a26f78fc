package hosttest

import (
	"bytes"
	"net/http"
	"testing"
	"time"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// Async returns a send function that delivers to receive in order, on another goroutine.
func Async(receive func([]byte)) func([]byte) {
	return wire.NewOutbox(func(message []byte) error {
		receive(message)
		return nil
	}, func() {}).Send
}

// Connect joins a hub to a gateway through their real encoding. The returned function, or the test's end, cuts the
// connection as a crash would.
func Connect(t testing.TB, h *hub.Hub, g *gateway.Gateway) (cut func()) {
	var connection *hub.Connection
	var client *gateway.Client
	joined := make(chan struct{})
	carry := func(receive func(wire.Message)) func(wire.Message) {
		send := Async(func(frame []byte) {
			<-joined
			m, err := wire.Read(bytes.NewReader(frame))
			if err != nil {
				panic(err)
			}
			receive(m)
		})
		return func(m wire.Message) { send(m.Encode()) }
	}
	connection = h.Connect(carry(func(m wire.Message) { client.Receive(m) }))
	client = g.OpenClient(carry(func(m wire.Message) { connection.Receive(m) }))
	close(joined)
	cut = func() {
		client.Close()
		connection.Close()
	}
	t.Cleanup(cut)
	return cut
}

// Eventually waits until a condition holds, and fails the test if that takes a minute.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Bearer is an HTTP transport that sends a token.
type Bearer string

// RoundTrip implements http.RoundTripper.
func (b Bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+string(b))
	return http.DefaultTransport.RoundTrip(request)
}
