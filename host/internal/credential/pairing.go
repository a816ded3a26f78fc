package credential

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"
)

// CodeLifetime is how long a pairing code can be used.
const CodeLifetime = 10 * time.Minute

// codeAlphabet is Crockford's: it leaves out the letters that pass for digits.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// A Code pairs one environment, once. Its secret has 80 bits, because a squatter on the port who was sent a proof of it
// could guess at its leisure.
type Code struct {
	ID      string    `json:"id"`
	Secret  string    `json:"secret"`
	Expires time.Time `json:"expires"`
}

// Format returns the code as the person enters it. It starts with the port, so that nothing else has to be entered.
func (c Code) Format(port int) string {
	return fmt.Sprintf("%d-%s-%s-%s-%s", port, c.Secret[:4], c.Secret[4:8], c.Secret[8:12], c.Secret[12:])
}

// NewCode makes and stores a Code.
func (s *Store) NewCode() (Code, error) {
	secret := make([]byte, 16)
	rand.Read(secret)
	for i, random := range secret {
		secret[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	code := Code{ID: newID(), Secret: string(secret), Expires: time.Now().Add(CodeLifetime)}
	return code, s.save(code.ID, codeKind, code)
}

// Codes returns those that can still be used, and deletes the rest.
func (s *Store) Codes() []Code {
	return slices.DeleteFunc(load[Code](s, codeKind), func(code Code) bool {
		expired := time.Now().After(code.Expires)
		if expired {
			s.UseCode(code)
		}
		return expired
	})
}

// UseCode deletes a code, and reports whether this was its first use.
func (s *Store) UseCode(code Code) bool {
	return s.remove(code.ID, codeKind) == nil
}

// An Environment is a Business Central environment and its user, as a page names them.
type Environment struct {
	Tenant string `json:"tenant"`
	Name   string `json:"name"`
	User   string `json:"user"`
}

// A Pairing admits the pages of one environment and user on one origin.
type Pairing struct {
	ID          string      `json:"id"`
	Origin      string      `json:"origin"`
	Environment Environment `json:"environment"`
	Created     time.Time   `json:"created"`
	Key         string      `json:"key,omitempty"`
}

// AddPairing stores a Pairing for the key that a code was exchanged for.
func (s *Store) AddPairing(origin string, environment Environment, key string) (Pairing, error) {
	pairing := Pairing{ID: newID(), Origin: origin, Environment: environment, Created: time.Now().Truncate(time.Second), Key: key}
	return pairing, s.save(pairing.ID, pairingKind, pairing)
}

// Pairings returns every Pairing.
func (s *Store) Pairings() []Pairing {
	return load[Pairing](s, pairingKind)
}

// RevokePairing deletes a Pairing. A running server then drops its pages.
func (s *Store) RevokePairing(id string) error {
	return s.remove(id, pairingKind)
}

func newID() string {
	return strings.ToLower(rand.Text()[:8])
}
