package credential

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"bcwebmcp/host/hub"
)

// A Token admits an HTTP client to what its Scope allows. Only the secret's hash is kept.
type Token struct {
	Name string `json:"name"`
	hub.Scope
	Created time.Time `json:"created"`
	Hash    string    `json:"hash,omitempty"`
}

// NewToken stores a Token and returns its secret, which cannot be had again.
func (s *Store) NewToken(name string, scope hub.Scope) (secret string, err error) {
	if !validName.MatchString(name) {
		return "", fmt.Errorf("%q cannot name a token: use up to 40 of a-z, 0-9, - and _", name)
	}
	if slices.ContainsFunc(s.Tokens(), func(t Token) bool { return t.Name == name }) {
		return "", fmt.Errorf("there is already a token %q: revoke it first, or choose another name", name)
	}
	secret = "bcw_" + rand.Text()
	return secret, s.save(name, tokenKind, Token{Name: name, Scope: scope, Created: time.Now().Truncate(time.Second), Hash: hash(secret)})
}

// Tokens returns every Token.
func (s *Store) Tokens() []Token {
	return load[Token](s, tokenKind)
}

// Authenticate returns the Token that has this secret.
func (s *Store) Authenticate(secret string) (Token, bool) {
	wanted := hash(secret) // Comparing hashes tells a guesser nothing about any secret.
	for _, token := range s.Tokens() {
		if token.Hash == wanted {
			return token, true
		}
	}
	return Token{}, false
}

// RevokeToken deletes a Token. A running server then ends its sessions.
func (s *Store) RevokeToken(name string) error {
	return s.remove(name, tokenKind)
}

func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
