package loopback

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/hosttest"
)

const ping = `{"jsonrpc":"2.0","id":"ping","method":"ping"}`

// session returns the headers of a new session.
func (r *rig) session(token, version string) http.Header {
	header := http.Header{"Authorization": {"Bearer " + token}}
	header.Set("Mcp-Session-Id", r.send(http.MethodPost, header, initialize(version)).session)
	return header
}

func callOf(id int, tool string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q}}`, id, tool)
}

// slowPage connects a page that answers no call by itself, and returns a token whose server knows of it.
func (r *rig) slowPage() (page *hosttest.Page, token string) {
	page, token = &hosttest.Page{ID: "a", Tools: tools, Manual: true}, r.token("a")
	r.connect(page)
	r.awaitTools(r.client(eras[1], token, nil), 4)
	return page, token
}

func TestEndingASessionCancelsItsWriteAndNoOther(t *testing.T) {
	r := start(t)
	page, token := r.slowPage()
	ending, staying := r.session(token, eras[0]), r.session(token, eras[0])
	go r.send(http.MethodPost, ending, callOf(1, "change"))
	cancelled := page.Await(t, "call", 1)
	answered := make(chan answer)
	go func() { answered <- r.send(http.MethodPost, staying, callOf(1, "change")) }()
	kept := page.Await(t, "call", 2)

	if got := r.send(http.MethodDelete, ending, ""); got.status != http.StatusNoContent {
		t.Errorf("DELETE got %+v", got)
	}
	if got := page.Await(t, "cancel", 1); got.Get("id").Str != cancelled.Get("id").Str {
		t.Errorf("the page got %s", got.Raw)
	}
	page.Answer(kept, `{"ok":true,"data":"written"}`)
	if got := <-answered; !strings.Contains(got.body, "written") || r.send(http.MethodPost, ending, ping).status != http.StatusNotFound {
		t.Errorf("the other session got %+v, or the first lives on", got)
	}
}

func TestAbandonedSessionsMakeWayForNewOnes(t *testing.T) {
	r := start(t)
	page, token := r.slowPage()
	waiting, abandoned, used := r.session(token, eras[0]), r.session(token, eras[0]), r.session(token, eras[0])
	anothers := r.session(r.token("b"), eras[0])
	go r.send(http.MethodPost, waiting, callOf(1, "change"))
	page.Await(t, "call", 1)
	for range 300 {
		r.session(token, eras[0])
		r.send(http.MethodPost, used, ping)
	}
	for i, test := range []struct {
		session http.Header
		want    int
	}{{waiting, 200}, {used, 200}, {anothers, 200}, {abandoned, 404}} {
		if got := r.send(http.MethodPost, test.session, ping); got.status != test.want {
			t.Errorf("session %d got %+v, want status %d", i, got, test.want)
		}
	}
}

func TestUnansweredCallsOverHTTPAreBoundedBySize(t *testing.T) {
	r := start(t)
	page, token := r.slowPage()
	session := r.session(token, eras[0])
	large := func(id int) string {
		return strings.Replace(callOf(id, "look"), `"name"`, `"arguments":{"a":"`+strings.Repeat("x", 128<<10-8)+`"},"name"`, 1)
	}
	for id := 1; id <= 128; id++ {
		go r.send(http.MethodPost, session, large(id))
		page.Await(t, "call", id)
	}
	if got := r.send(http.MethodPost, session, large(129)); !strings.Contains(got.body, "BUSY") {
		t.Errorf("past 16 MiB got %+v", got)
	}
}

func TestBadJSONOverHTTPIsAParseError(t *testing.T) {
	r := start(t)
	token := r.token("a")
	for _, era := range eras {
		got := r.send(http.MethodPost, http.Header{"Authorization": {"Bearer " + token}, "Mcp-Protocol-Version": {era}}, `{"jsonrpc":`)
		if got.status != http.StatusBadRequest || gjson.Get(got.body, "error.code").Int() != -32700 {
			t.Errorf("%s got %+v", era, got)
		}
	}
	if got := r.send(http.MethodPost, r.session(token, eras[0]), ping+strings.Repeat(" ", 4<<20)); got.status != http.StatusRequestEntityTooLarge {
		t.Errorf("past 4 MiB got %+v", got)
	}
}

func TestABatchIsAnsweredOverHTTP(t *testing.T) {
	r := start(t)
	got := r.send(http.MethodPost, r.session(r.token("a"), "2025-03-26"), "["+ping+","+callOf(2, "bc_list_pages")+"]")
	if !strings.Contains(got.body, `"id":"ping"`) || !strings.Contains(got.body, `"id":2`) {
		t.Errorf("got %+v", got)
	}
}
