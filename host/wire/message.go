// Package wire is the protocol between a gateway and the hub in each client's process, and the framing under it.
//
// A message is one frame: a line of JSON, then an optional body. Arguments, results and tool definitions travel in
// the body, so they cross a gateway as the bytes they arrived in.
package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
)

// Protocol is the version of this protocol and of the one that pages speak.
const Protocol = 1

// A Type says what a Message means and which of its fields are set.
type Type string

// From a gateway.
const (
	Hello       Type = "hello"     // Gateway. Always first.
	Ready       Type = "ready"     // Everything that the gateway held on connecting has been sent.
	PageChanged Type = "page"      // Link and Page. Body holds the tools, unless they are as before.
	PageGone    Type = "gone"      // Link. Its calls will never be answered.
	TabsChanged Type = "tabs"      // Tabs
	Progress    Type = "progress"  // ID and Text
	Result      Type = "result"    // ID. Body holds the envelope.
	Failed      Type = "failed"    // ID. Text is a Failure.
	Pong        Type = "pong"      // Link
	Rechecked   Type = "rechecked" // The answer to Recheck, from a gateway that has not ended.
)

// To a gateway.
const (
	Call    Type = "call"    // ID, Link, Tool and Client. Body holds the arguments.
	Cancel  Type = "cancel"  // ID. No answer follows.
	Ping    Type = "ping"    // Link
	Clients Type = "clients" // Names
	Recheck Type = "recheck" // The installation now allows less.
)

// Failures: why a gateway gives no result for a call.
const (
	NoSuchPage = "noSuchPage" // not sent
	Busy       = "busy"       // not sent: MaxCalls
	BadCall    = "badCall"    // not sent: the arguments are not JSON within the limits
	TooLarge   = "tooLarge"   // sent, and the answer is past MaxMessage
	BadResult  = "badResult"  // sent, and the answer is not an envelope
)

// Statuses of a page.
const (
	StatusReady        = "ready"
	StatusAsking       = "asking"
	StatusCovered      = "covered"
	StatusPaused       = "paused"
	StatusIncompatible = "incompatible"
)

// A Message is anything that passes between a gateway and a hub.
type Message struct {
	Type    Type     `json:"type"`
	ID      int64    `json:"id,omitempty"`
	Link    int64    `json:"link,omitempty"`
	Tool    string   `json:"tool,omitempty"`
	Client  string   `json:"client,omitempty"`
	Text    string   `json:"text,omitempty"`
	Names   []string `json:"names,omitempty"`
	Gateway *Gateway `json:"gateway,omitempty"`
	Page    *Page    `json:"page,omitempty"`
	Tabs    []Tab    `json:"tabs,omitempty"`
	Body    []byte   `json:"-"`
}

// Kinds of gateway.
const (
	KindExtension = "extension"
	KindServe     = "serve"
)

// Gateway describes the process that holds a set of pages.
type Gateway struct {
	Protocol int    `json:"protocol"`
	Version  string `json:"version"`
	Kind     string `json:"kind"`
	PID      int    `json:"pid"`
}

// Page is the state of one Business Central page.
type Page struct {
	// ID is chosen by the page, and is the same on every link that it opens.
	ID          string          `json:"id"`
	Origin      string          `json:"origin"`
	Status      string          `json:"status"`
	Environment json.RawMessage `json:"environment"`
	Context     json.RawMessage `json:"context"`
	// Paused says that the person has paused the tools, which the status of a covered page does not tell.
	Paused bool `json:"paused,omitempty"`
	// UsedAt is when the person last turned to the page, in microseconds since 1970.
	UsedAt int64 `json:"usedAt"`
}

// Tab is a browser tab on an allowed origin that has no page to offer.
type Tab struct {
	Origin string `json:"origin"`
	// Title is empty where the tab may belong to an environment that is not shared.
	Title string `json:"title,omitempty"`
	// Discarded means that the browser has unloaded the tab to save memory.
	Discarded bool `json:"discarded,omitempty"`
	// Unshared means that its page is of an environment that the person has not shared. Clients are not told of it.
	Unshared bool `json:"unshared,omitempty"`
	// UsedAt is when it last came to the front, on the scale of Page.UsedAt, or 0.
	UsedAt int64 `json:"usedAt,omitempty"`
}

// maxFrame leaves room for a header beside the largest body.
const maxFrame = MaxMessage + 1<<20

// Encode returns the message as a frame.
func (m Message) Encode() []byte {
	return Frame(Marshal(m), []byte("\n"), m.Body)
}

// Read returns the next message, or io.EOF at a clean end.
func Read(r io.Reader) (Message, error) {
	var m Message
	frame, err := ReadFrame(r, maxFrame)
	if err != nil {
		return m, err
	}
	header, body, _ := bytes.Cut(frame, []byte("\n"))
	if err := json.Unmarshal(header, &m); err != nil {
		return m, fmt.Errorf("reading a message's header: %w", err)
	}
	if len(body) > 0 {
		m.Body = body
	}
	return m, nil
}
