package loopback

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"bcwebmcp/host/internal/credential"
	"bcwebmcp/host/wire"
)

const (
	handshakeTimeout  = 20 * time.Second
	maxHandshakeBytes = 4 << 10
	// After maxGuesses wrong codes within guessWindow, no code is tried until the oldest of them is that old.
	maxGuesses  = 5
	guessWindow = time.Minute
)

// A greeting is any message of the handshake, which docs/architecture.md describes.
type greeting struct {
	Type        string                 `json:"type"`
	Protocol    int                    `json:"protocol,omitempty"`
	Kind        string                 `json:"kind,omitempty"`
	Nonce       string                 `json:"nonce,omitempty"`
	Proof       string                 `json:"proof,omitempty"`
	Reason      string                 `json:"reason,omitempty"`
	Environment credential.Environment `json:"environment,omitzero"`
}

// A transcript is what both ends sign. The port in it keeps a squatter from passing a page's proof on to us.
type transcript struct {
	port                         int
	origin, ourNonce, theirNonce string
}

func (t transcript) sign(role, secret string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "%s\n%d\n%s\n%s\n%s", role, t.port, t.origin, t.ourNonce, t.theirNonce)
	return hex.EncodeToString(mac.Sum(nil))
}

func (t transcript) proves(proof, secret string) bool {
	return secret != "" && hmac.Equal([]byte(proof), []byte(t.sign("page", secret)))
}

// shakeHands returns the pairing that a page has proved it holds, making one if what it proved was a code.
func (s *Server) shakeHands(conn *websocket.Conn, origin string) (credential.Pairing, error) {
	conn.SetReadLimit(maxHandshakeBytes)
	_ = conn.SetReadDeadline(time.Now().Add(handshakeTimeout)) // A broken connection fails the next read as well.
	t := transcript{port: s.Port(), origin: origin, ourNonce: rand.Text()}
	claim, err := exchange(conn, greeting{Type: "challenge", Protocol: wire.Protocol, Nonce: t.ourNonce})
	if err != nil {
		return credential.Pairing{}, err
	}
	t.theirNonce = claim.Nonce
	if claim.Kind == "code" {
		return s.acceptCode(conn, t, claim.Proof)
	}
	return s.acceptKey(conn, t, claim.Proof)
}

func (s *Server) acceptCode(conn *websocket.Conn, t transcript, proof string) (none credential.Pairing, err error) {
	var secret string
	tried := s.guesses.try(func() bool {
		for _, code := range s.credentials.Codes() {
			if t.proves(proof, code.Secret) && s.credentials.UseCode(code) {
				secret = code.Secret
			}
		}
		return secret != ""
	})
	if !tried {
		return none, refuse(conn, "tooManyGuesses")
	}
	if secret == "" {
		s.options.Log(fmt.Sprintf("Refused a wrong, used or expired pairing code from %s.", t.origin))
		return none, refuse(conn, "unknown")
	}
	join, err := exchange(conn, greeting{Type: "welcome", Proof: t.sign("gateway", secret)})
	if err != nil {
		return none, err
	}
	pairing, err := s.credentials.AddPairing(t.origin, join.Environment, t.sign("key", secret))
	if err != nil {
		s.options.Log(fmt.Sprintf("Could not save a pairing: %v.", err))
		return none, err
	}
	s.options.Log(fmt.Sprintf("Paired %q on %s for %q. `bcwebmcp pairings revoke %s` undoes it.", join.Environment.Name, t.origin, join.Environment.User, pairing.ID))
	return pairing, nil
}

// acceptKey counts no guesses: a key is too long to guess, and a revoked page's retries must not lock out new codes.
func (s *Server) acceptKey(conn *websocket.Conn, t transcript, proof string) (credential.Pairing, error) {
	for _, pairing := range s.credentials.Pairings() {
		if pairing.Origin != t.origin || !t.proves(proof, pairing.Key) {
			continue
		}
		join, err := exchange(conn, greeting{Type: "welcome", Proof: t.sign("gateway", pairing.Key)})
		if err == nil && join.Environment != pairing.Environment {
			err = refuse(conn, "otherEnvironment")
		}
		return pairing, err
	}
	return credential.Pairing{}, refuse(conn, "unknown")
}

func exchange(conn *websocket.Conn, sent greeting) (reply greeting, err error) {
	if err := conn.WriteJSON(sent); err != nil {
		return reply, err
	}
	err = conn.ReadJSON(&reply)
	return reply, err
}

// refuse tells the page why it is not admitted, and always returns an error.
func refuse(conn *websocket.Conn, reason string) error {
	return errors.Join(errors.New(reason), conn.WriteJSON(greeting{Type: "refused", Reason: reason}))
}

type guessLimiter struct {
	mu     sync.Mutex
	wrong  [maxGuesses]time.Time
	oldest int
}

// try makes a guess, unless too many have been wrong of late. Guesses run one at a time, so none slips past the count.
func (l *guessLimiter) try(guess func() (right bool)) (tried bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.wrong[l.oldest]) < guessWindow {
		return false
	}
	if !guess() {
		l.wrong[l.oldest] = time.Now()
		l.oldest = (l.oldest + 1) % maxGuesses
	}
	return true
}
