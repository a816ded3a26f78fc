package mcpserver

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/guide"
	"bcwebmcp/host/wire"
)

func TestAnnotationsTellWhatEachToolCanDo(t *testing.T) {
	inBothEras(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a", Tools: []string{look, change, hosttest.ToolWithSchema("touch", "stamp", `{"type":"object"}`)}})
		listed := gjson.Parse(toJSON(d.client("all", nil).tools()))
		d.want(listed, "#.name", `["bc_call_tool","bc_list_pages","change","look","touch"]`)
		d.want(listed, "#.annotations.readOnlyHint", `[false,true,false,true,false]`)
		d.want(listed, "#.annotations.destructiveHint", `[true,false,true,false,false]`)
		d.want(listed, "4.inputSchema.properties", `{}`)
	})
}

func TestAReadOnlyClientCannotWriteThroughCallTool(t *testing.T) {
	inBothEras(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a", Tools: []string{look, change}})
		c := d.scopedClient("reader", nil, hub.Scope{ReadOnly: true})
		c.wantTools("look")
		d.want(gjson.Parse(toJSON(c.tools())), "#.annotations.readOnlyHint", `[false,true,true]`) // bc_call_tool can open a page
		d.want(gjson.Parse(toJSON(c.tools())), "#.annotations.destructiveHint", `[false,false,false]`)
		d.want(c.call("bc_list_pages", `{}`), "data.pages.0.tools.#.name", `["look"]`)
		d.want(c.call("bc_call_tool", `{"tool":"change"}`), "error.code", "BLOCKED_BY_POLICY")
		d.want(c.call("change", `{}`), "error.code", "BLOCKED_BY_POLICY")
		d.want(c.call("bc_call_tool", `{"tool":"look"}`), "ok", "true")
	})
}

func TestProgressAndCancellationTravelAllTheWay(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{change}, Manual: true})
		progress := make(chan string, 1)
		c := d.client("watcher", &mcp.ClientOptions{ProgressNotificationHandler: func(_ context.Context, r *mcp.ProgressNotificationClientRequest) {
			progress <- r.Params.Message
		}})
		ctx, cancel := context.WithCancel(d.Context())
		params := &mcp.CallToolParams{Name: "change"}
		params.SetProgressToken("t")
		go c.CallTool(ctx, params) //nolint:errcheck // It is cancelled.

		call := page.Await(d, "call", 1)
		d.want(call, "client", "watcher")
		page.Send(`{"type":"progress","id":%s,"message":"Waiting for a yes"}`, call.Get("id").Raw)
		if got := <-progress; got != "Waiting for a yes" {
			d.Errorf("progress says %q", got)
		}
		cancel()
		d.want(page.Await(d, "cancel", 1), "id", call.Get("id").Str)
	})
}

func TestPagesLearnWhoIsConnected(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a"})
		names := func() gjson.Result { all := page.Received("clients"); return all[len(all)-1] }
		first := d.client("Writer", nil)
		d.client("Editor", nil)
		d.want(names(), "names", `["Editor","Writer"]`)
		first.Close()
		d.settle()
		d.want(names(), "names", `["Editor"]`)
		time.Sleep(time.Hour)
		d.want(names(), "names", `["Editor"]`)
	})
}

func TestResourcesFollowThePerson(t *testing.T) {
	inBothEras(t, func(d *desk) {
		var mu sync.Mutex
		var updates []string
		c := d.client("reader", &mcp.ClientOptions{ResourceUpdatedHandler: func(_ context.Context, r *mcp.ResourceUpdatedNotificationRequest) {
			mu.Lock()
			defer mu.Unlock()
			updates = append(updates, r.Params.URI)
		}})
		read := func(uri string) gjson.Result {
			result, err := c.ReadResource(d.Context(), &mcp.ReadResourceParams{URI: uri})
			if err != nil {
				d.Fatal(err)
			}
			return gjson.Parse(result.Contents[0].Text)
		}
		if err := c.Subscribe(d.Context(), &mcp.SubscribeParams{URI: "bcwebmcp://context"}); err != nil {
			d.Fatal(err)
		}
		d.settle()
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{look}})
		page.Use()
		d.gateway.SetTabs([]wire.Tab{{Origin: hosttest.Origin, Discarded: true}})
		d.settle()
		d.want(read("bcwebmcp://context"), "context.recordName", "Record a")
		d.want(read("bcwebmcp://pages"), "pages.0.tools", `[{"name":"look","effect":"read"}]`)
		d.want(read("bcwebmcp://pages"), "tabs.0.status", "discarded")
		mu.Lock()
		defer mu.Unlock()
		if len(updates) != 1 || len(page.Received("call")) > 0 {
			d.Errorf("updates %v and calls %v, want one update and no call", updates, page.Received("call"))
		}
	})
}

func TestPromptsAndInstructions(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.client("reader", nil)
		instructions := c.InitializeResult().Instructions
		if !strings.Contains(instructions, "bc_list_pages") || !strings.HasSuffix(guide.Skill, "---\n\n"+instructions+"\n") {
			d.Errorf("the instructions are not the skill's body: %q", instructions)
		}
		listed, err := c.ListPrompts(d.Context(), nil)
		if err != nil {
			d.Fatal(err)
		}
		d.want(gjson.Parse(toJSON(listed.Prompts)), `#(description!="")#.name`, `["chase","credit_review","enter_order","my_day","posting_check","quote"]`)
		quote, err := c.GetPrompt(d.Context(), &mcp.GetPromptParams{Name: "quote", Arguments: map[string]string{"items": "10 of 1000"}})
		if err != nil {
			d.Fatal(err)
		}
		if text := quote.Messages[0].Content.(*mcp.TextContent).Text; !strings.HasPrefix(text, "Draft") || !strings.HasSuffix(text, "items: 10 of 1000") {
			d.Errorf("the prompt is %q", text)
		}
	})
}

// The SDK panics on some definitions, and a client that cannot decode one tool loses them all.
func FuzzToolDefinitions(f *testing.F) {
	f.Add(look)
	f.Add(hosttest.ToolWithSchema("a", "write", `{"type":"object","required":["n"],"properties":{"n":{"type":"array","items":{"type":"number","enum":[1],"default":[2]}}}}`))
	f.Add(`{"name":"a","inputSchema":{"type":"object","typ\u0065":"string"}}`)
	f.Add(`{"name":"a","inputSchema":{"type":"string"},"inputSchema":{"type":"object"}}`)
	f.Fuzz(func(t *testing.T, definition string) {
		g, h := gateway.New(gateway.Options{}), hub.New()
		g.OpenClient(h.Connect(func(wire.Message) {}).Receive)
		page, _ := g.OpenPage(hosttest.Origin, func([]byte) {})
		page.Receive([]byte(`{"type":"open","id":"a"}`))
		page.Receive([]byte(`{"type":"page","protocol":1,"status":"ready","tools":[` + definition + `]}`))
		s := &Server{hub: h, sdk: mcp.NewServer(&mcp.Implementation{}, nil)}
		s.listPageTools()
		if err := json.Unmarshal(listPages(h.Known(hub.Scope{}), "", true).Envelope, new(struct {
			Data struct{ Pages []struct{ Tools any } }
		})); err != nil {
			t.Error(err)
		}
	})
}
