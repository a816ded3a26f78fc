package loopback

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
)

var (
	tools = []string{hosttest.Tool("look", "read"), hosttest.Tool("change", "write")}
	eras  = []string{"2025-11-25", "2026-07-28"}
)

func (r *rig) token(name string) string { return must(r.store.NewToken(name, hub.Scope{})) }

func (r *rig) client(era, token string, options *mcp.ClientOptions) *mcp.ClientSession {
	transport := &mcp.StreamableClientTransport{Endpoint: Endpoint(r.server.Port()), HTTPClient: &http.Client{Transport: hosttest.Bearer(token)}, MaxRetries: -1}
	session := must(mcp.NewClient(&mcp.Implementation{Name: "over http"}, options).Connect(r.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: era}))
	r.Cleanup(func() { session.Close() })
	if got := session.InitializeResult().ProtocolVersion; got != era {
		r.Fatalf("negotiated %s, want %s", got, era)
	}
	return session
}

func (r *rig) awaitTools(client *mcp.ClientSession, count int) {
	r.Helper()
	hosttest.Eventually(r, fmt.Sprint(count, " tools"), func() bool { return len(must(client.ListTools(r.Context(), nil)).Tools) == count })
}

func call(client *mcp.ClientSession, tool, arguments string) gjson.Result {
	result := must(client.CallTool(context.Background(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}))
	return gjson.Parse(result.Content[0].(*mcp.TextContent).Text)
}

func initialize(version string) string {
	return `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"` + version + `","capabilities":{},"clientInfo":{"name":"x","version":"1"}}}`
}

type answer struct {
	status        int
	body, session string
}

// send gives the zero answer for a request that is cut off.
func (r *rig) send(method string, header http.Header, body string) answer {
	request := must(http.NewRequestWithContext(r.Context(), method, Endpoint(r.server.Port()), strings.NewReader(body)))
	request.Header, request.Host = header.Clone(), header.Get("Host")
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer{}
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, string(content), response.Header.Get("Mcp-Session-Id")}
}

func (r *rig) post(header http.Header) (status int, body string) {
	got := r.send(http.MethodPost, header, initialize(eras[0]))
	return got.status, got.body
}

func TestHTTPAdmitsOnlyATokenFromNoWebPage(t *testing.T) {
	r := start(t)
	if status, _ := r.post(http.Header{"Authorization": {"Bearer "}}); status != http.StatusUnauthorized {
		t.Errorf("with no token made, got %d", status)
	}
	token := r.token("a")
	valid := []string{"Bearer " + token}
	for _, test := range []struct {
		header http.Header
		want   int
	}{
		{http.Header{}, 401},
		{http.Header{"Authorization": {"Bearer wrong"}}, 401},
		{http.Header{"Authorization": {"Basic " + token}}, 401},
		{http.Header{"Authorization": {"Bearer " + r.store.Tokens()[0].Hash}}, 401},
		{http.Header{"Authorization": valid, "Origin": {hosttest.Origin}}, 403},
		{http.Header{"Authorization": valid, "Host": {fmt.Sprint("rebound.test:", r.server.Port())}}, 403},
		{http.Header{"Authorization": valid}, 200},
	} {
		if status, body := r.post(test.header); status != test.want || strings.Contains(body, "serverInfo") != (test.want == 200) {
			t.Errorf("%v got %d: %.80s", test.header, status, body)
		}
	}
}

func TestBothErasGetChangesProgressAndCancellationOverHTTP(t *testing.T) {
	for _, era := range eras {
		t.Run(era, func(t *testing.T) {
			r := start(t)
			changed, progress := make(chan bool, 100), make(chan string, 1)
			client := r.client(era, r.token("a"), &mcp.ClientOptions{
				ToolListChangedHandler:      func(context.Context, *mcp.ToolListChangedRequest) { changed <- true },
				ProgressNotificationHandler: func(_ context.Context, r *mcp.ProgressNotificationClientRequest) { progress <- r.Params.Message },
			})
			page := &hosttest.Page{ID: "a", Tools: tools, Manual: true}
			r.connect(page)
			r.awaitTools(client, 4)
			<-changed

			ctx, cancel := context.WithCancel(t.Context())
			params := &mcp.CallToolParams{Name: "change"}
			params.SetProgressToken(1)
			go client.CallTool(ctx, params) //nolint:errcheck // It is cancelled.
			asked := page.Await(t, "call", 1)
			page.Send(`{"type":"progress","id":%s,"message":"Waiting"}`, asked.Get("id").Raw)
			names := page.Received("clients")
			if got := <-progress; got != "Waiting" || asked.Get("client").Str != "over http" || names[len(names)-1].Get("names").Raw != `["over http"]` {
				t.Errorf("progress %q for %s among %v", got, asked.Raw, names)
			}
			cancel()
			page.Await(t, "cancel", 1)
		})
	}
}

func TestEachTokenHasItsOwnScope(t *testing.T) {
	for _, era := range eras {
		r := start(t)
		r.connect(&hosttest.Page{ID: "a", Tools: tools})
		for name, test := range map[string]struct {
			scope            hub.Scope
			allowed, refused string
		}{
			"reader": {hub.Scope{ReadOnly: true}, "look", "change"},
			"writer": {hub.Scope{Tools: []string{"change"}}, "change", "look"},
		} {
			client := r.client(era, must(r.store.NewToken(name, test.scope)), nil)
			r.awaitTools(client, 3)
			allowed, refused := call(client, test.allowed, `{}`), call(client, "bc_call_tool", `{"tool":"`+test.refused+`"}`)
			if !allowed.Get("ok").Bool() || refused.Get("error.code").Str != "BLOCKED_BY_POLICY" {
				t.Errorf("%s in %s got %s and %s", name, era, allowed.Raw, refused.Raw)
			}
		}
	}
}

func TestATokenCannotUseAnothersSession(t *testing.T) {
	r := start(t)
	session := r.client(eras[0], r.token("owner"), nil).ID()
	if status, _ := r.post(http.Header{"Authorization": {"Bearer " + r.token("other")}, "Mcp-Session-Id": {session}}); status != http.StatusNotFound {
		t.Errorf("got %d", status)
	}
}

func TestRevokingATokenCancelsItsCalls(t *testing.T) {
	for _, era := range eras {
		r := start(t)
		page := &hosttest.Page{ID: "a", Tools: tools, Manual: true}
		r.connect(page)
		token := r.token("a")
		client := r.client(era, token, nil)
		r.awaitTools(client, 4)
		go client.CallTool(t.Context(), &mcp.CallToolParams{Name: "change"}) //nolint:errcheck // It is cut off.
		page.Await(t, "call", 1)
		if err := r.store.RevokeToken("a"); err != nil {
			t.Fatal(err)
		}
		page.Await(t, "cancel", 1)
		if status, _ := r.post(http.Header{"Authorization": {"Bearer " + token}}); status != http.StatusUnauthorized {
			t.Errorf("afterwards got %d", status)
		}
	}
}
