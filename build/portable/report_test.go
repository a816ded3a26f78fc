//go:build portable

package portable

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"bcwebmcp/build/project"
	"bcwebmcp/e2e/harness"
)

// policyHeaders decide whether WASM and WebMCP may run.
var policyHeaders = []string{
	"content-security-policy", "content-security-policy-report-only", "permissions-policy", "origin-agent-cluster", "x-frame-options",
}

// A report describes the platform. It holds no business data, so that it can be passed on.
type report struct {
	Scenarios   []outcome       `json:"scenarios"`
	Frames      json.RawMessage `json:"frames,omitempty"`
	Documents   []document      `json:"documents"`
	AddIn       json.RawMessage `json:"addIn,omitempty"`
	CoveredPage json.RawMessage `json:"coveredPage,omitempty"`

	mu sync.Mutex // guards Documents
}

type outcome struct {
	Name   string `json:"name"`
	Passed bool   `json:"passed"`
}

type document struct {
	Origin  string            `json:"origin"`
	Headers map[string]string `json:"policyHeaders"`
}

// newReport notes the documents that a tab loads from now on. However the test ends, it prints and saves the report.
func newReport(t *testing.T, tab *harness.Tab) *report {
	r := &report{}
	if err := chromedp.Listen(tab.Context, r.noteDocument); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		path := project.Path("out/verify/report.json")
		content, err := json.MarshalIndent(r, "", "  ")
		if err = errors.Join(err, project.WriteFile(path, content)); err != nil {
			t.Fatal(err)
		}
		fmt.Printf("%s\nThis report holds no business data. It is saved as %s\n", content, path)
	})
	return r
}

func (r *report) noteDocument(event any) {
	received, ok := event.(*network.EventResponseReceived)
	if !ok || received.Type != network.ResourceTypeDocument {
		return
	}
	address, err := url.Parse(received.Response.URL)
	if err != nil {
		return
	}
	loaded := document{address.Scheme + "://" + address.Host, map[string]string{}}
	for name, value := range received.Response.Headers {
		if name = strings.ToLower(name); slices.Contains(policyHeaders, name) {
			loaded.Headers[name] = fmt.Sprint(value)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Documents = append(r.Documents, loaded)
}

func raw(value gjson.Result) json.RawMessage {
	return json.RawMessage(value.Raw)
}
