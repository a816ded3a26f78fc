package mcpserver

// What real MCP clients do, and what has broken other servers and relays.

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/host/hosttest"
)

func TestAClientThatListsOnlyOnceCanUseEveryTool(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.client("once", nil)
		c.wantTools()
		d.want(c.call("bc_list_pages", `{}`), "data.pages", "[]")
		schema := `{"type":"object","properties":{"count":{"type":"integer"}}}`
		d.open(&hosttest.Page{ID: "a", Tools: []string{hosttest.ToolWithSchema("look", "read", schema), change}})

		listed := c.call("bc_list_pages", `{"schemas":true}`)
		d.want(listed, "data.pages.0.tools.0.inputSchema", schema)
		d.want(listed, "data.pages.0.tools.#.name", `["look","change"]`)
		for _, tool := range listed.Get("data.pages.0.tools.#.name").Array() {
			d.want(c.call("bc_call_tool", `{"tool":`+tool.Raw+`,"arguments":{"count":3}}`), "data.count", "3")
		}
	})
}

func TestAStaleToolAnswersWithTheCurrentContext(t *testing.T) {
	inBothEras(t, func(d *desk) {
		var changes atomic.Int32
		c := d.client("stale", &mcp.ClientOptions{ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { changes.Add(1) }})
		before := changes.Load()
		first := d.open(&hosttest.Page{ID: "first", Tools: []string{change}})
		d.open(&hosttest.Page{ID: "second", Tools: []string{look}})
		c.wantTools("look")
		if !c.InitializeResult().Capabilities.Tools.ListChanged || changes.Load() != before+2 {
			d.Errorf("the client was told of %d changes", changes.Load()-before)
		}
		stale := c.call("change", `{}`)
		d.want(stale, "error.code", "UNKNOWN_TOOL")
		d.want(stale, "context.recordName", "Record second")
		if len(first.Received("call")) > 0 {
			d.Error("the earlier page was called")
		}
	})
}

func TestANewPagesToolsWorkWithoutListingAgain(t *testing.T) {
	inBothEras(t, func(d *desk) {
		below := d.open(&hosttest.Page{ID: "below", Tools: []string{look}})
		c := d.client("one turn", nil)
		c.wantTools("look")
		below.Show("covered")
		time.AfterFunc(time.Second, func() { (&hosttest.Page{ID: "top", Tools: []string{change}}).Attach(d, d.gateway) })
		d.settle()
		d.want(c.call("bc_call_tool", `{"tool":"change"}`), "context.recordName", "Record top")
		d.want(c.call("change", `{}`), "context.recordName", "Record top")
	})
}

func TestNamesFitEveryClientsLimit(t *testing.T) {
	inBothEras(t, func(d *desk) {
		longest := strings.Repeat("x", 40)
		var tools []string
		for _, name := range []string{longest, longest + "x", "Upper", "with.dot", "with-dash", "é", "", "bc_call_tool", longest} {
			tools = append(tools, hosttest.Tool(name, "read"))
		}
		d.open(&hosttest.Page{ID: "a", Tools: tools})
		c := d.client("short", nil)
		c.wantTools(longest)
		d.want(c.call("bc_list_pages", `{}`), "data.pages.0.withheld.#", "8")
		if prefixed := "mcp__" + c.InitializeResult().ServerInfo.Name + "__" + longest; len(prefixed) > 60 {
			d.Errorf("%s is too long", prefixed)
		}
	})
}

func manyTools(count int, description string) (tools []string) {
	for i := range count {
		schema := fmt.Sprintf(`{"type":"object","description":%q}`, description)
		tools = append(tools, hosttest.ToolWithSchema(fmt.Sprintf("tool_%03d", i), "read", schema))
	}
	return tools
}

func TestTenTabsDoNotMultiplyTheList(t *testing.T) {
	inBothEras(t, func(d *desk) {
		var changes atomic.Int32
		d.open(&hosttest.Page{ID: "first", Tools: manyTools(20, "")})
		c := d.client("tabs", &mcp.ClientOptions{ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { changes.Add(1) }})
		before, listed := changes.Load(), toJSON(c.tools())
		for i := range 9 {
			d.open(&hosttest.Page{ID: fmt.Sprint("p", i), Tools: manyTools(20, "")})
		}
		if len(c.tools()) != 22 || toJSON(c.tools()) != listed || changes.Load() != before {
			d.Errorf("%d tools after %d changes", len(c.tools()), changes.Load()-before)
		}

		d.open(&hosttest.Page{ID: "crowded", Tools: manyTools(200, "")})
		if len(c.tools()) != 40 {
			d.Errorf("a crowded page makes %d tools", len(c.tools()))
		}
		d.want(c.call("bc_list_pages", `{}`), "data.pages.0.tools.#", "128")
		d.want(c.call("bc_call_tool", `{"tool":"tool_127"}`), "ok", "true")
	})
}

// withheld shows a page whose partner tool has a schema, checks that only that tool is lost, and returns the reason.
func withheld(d *desk, c client, schema string) string {
	d.Helper()
	d.open(&hosttest.Page{ID: "a", Tools: []string{hosttest.ToolWithSchema("partner", "read", schema), look}})
	c.wantTools("look")
	return c.call("bc_list_pages", `{}`).Get(`data.pages.0.withheld.#(name=="partner").reason`).Str
}

func TestABadSchemaCostsOnlyItsOwnTool(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.client("strict", nil)
		for schema, reason := range map[string]string{
			`{"type":"object","oneOf":[{"required":["a"]}]}`: "oneOf",
			`{"type":"object","allOf":[]}`:                   "allOf",
			`{}`:                                             `"object"`,
			`null`:                                           `"object"`,
			`{"type":["object"]}`:                            `"object"`,
			`{"type":"object","type":"string"}`:              "repeats type",
			`{"type":"object","properties":[]}`:              "invalid properties",
			`{"type":"object","properties":{"a":true}}`:      "inputSchema.a needs a type",
			`{"type":"object","properties":{"a":{"type":"string","x-mcp-header":"bad header"}}}`: "x-mcp-header",
			`{"type":"object","properties":{"a":{"type":"number","maximum":1e999}}}`:             "invalid maximum",
			`{"type":"object","description":"` + strings.Repeat("x", 40_000) + `"}`:              "longer than",
		} {
			if got := withheld(d, c, schema); !strings.Contains(got, reason) {
				d.Errorf("%.80s was withheld for %q, want %q", schema, got, reason)
			}
		}
	})
}

func TestEveryArrayHasItems(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.client("strict", nil)
		deep := `{"type":"object","properties":{"lines":{"type":"array","items":{"type":"object","properties":{"tags":%s}}}}}`
		if got := withheld(d, c, fmt.Sprintf(deep, `{"type":"array"}`)); got != "inputSchema.lines.items.tags is an array with no items" {
			d.Errorf("withheld for %q", got)
		}
		if got := withheld(d, c, fmt.Sprintf(deep, `{"type":"array","items":{}}`)); !strings.Contains(got, "needs a type") {
			d.Errorf("withheld for %q", got)
		}
		d.open(&hosttest.Page{ID: "b", Tools: []string{hosttest.ToolWithSchema("partner", "read", fmt.Sprintf(deep, `{"type":"array","items":{"type":"string"}}`))}})
		c.wantTools("partner")
	})
}

func TestNoSchemaNamesADraft(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.client("strict", nil)
		withheld(d, c, `{"$schema":"http://json-schema.org/draft-07/schema#","type":"object"}`)
		if listed := toJSON(c.tools()); strings.Contains(listed, "$schema") {
			d.Errorf("listed %s", listed)
		}
	})
}

func TestErrorsAreTextAndNoResultHasASchemaToBreak(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.client("validating", nil)
		fromHost, _ := c.raw(d.Context(), "look", `{}`)
		d.open(&hosttest.Page{ID: "a", Tools: []string{look}})
		fromPage, _ := c.raw(d.Context(), "other", `{}`)
		for _, result := range []*mcp.CallToolResult{fromHost, fromPage} {
			if !result.IsError || result.StructuredContent != nil || !gjson.Get(text(result, 0), "error.code").Exists() {
				d.Errorf("got %s", toJSON(result))
			}
		}
		if listed := toJSON(c.tools()); strings.Contains(listed, "outputSchema") {
			d.Errorf("listed %s", listed)
		}
	})
}

func TestTextAndStructureEachCarryEverything(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{look}})
		data := `{"big":12345678901234567.890,"name":"Müller 日本","warnings":["late"]}`
		c := d.rawClient()
		c.startCall("look", data)
		reply, envelope := c.reply(), `{"ok":true,"context":`+page.Context()+`,"data":`+data+`}`
		d.want(reply, "result.content.0.text", envelope)
		d.want(reply, "result.structuredContent", envelope)
		d.want(reply, "result.resultType", map[string]string{"2026-07-28": "complete"}[d.era])
	})
}

func TestStringifiedArgumentsReachThePageUnrounded(t *testing.T) {
	inBothEras(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a", Tools: []string{look}})
		c := d.client("stringy", nil)
		arguments := `{"amount":9007199254740993.10,"dryRun":"true","count":"1,000","lines":"[1]"}`
		d.want(c.call("look", arguments), "data", arguments)
		d.want(c.call("look", toJSON(arguments)), "data", arguments)
		d.want(c.call("bc_call_tool", `{"tool":"look","arguments":`+toJSON(arguments)+`}`), "data", arguments)
		d.want(c.call("bc_call_tool", toJSON(`{"tool":"look","page":null,"arguments":`+arguments+`}`)), "data", arguments)
		d.want(c.call("bc_call_tool", `{"tool":"look","arguments":"count=5"}`), "error.code", "INVALID_ARGUMENTS")
	})
}

func TestTheListOfPagesStaysShort(t *testing.T) {
	inBothEras(t, func(d *desk) {
		for i := range 10 {
			d.open(&hosttest.Page{ID: fmt.Sprint("p", i), Tools: manyTools(20, strings.Repeat(fmt.Sprint(i), 1000))})
		}
		c := d.client("brief", nil)
		listed := c.call("bc_list_pages", `{}`)
		d.want(listed, "data.pages.#.tools.#", "[20]")
		d.want(listed, "data.pages.0.tools.19", `{"name":"tool_019"}`)
		d.want(c.call("bc_list_pages", `{"page":"p0"}`), "data.pages.0.tools.19", `{"name":"tool_019"}`)
		d.want(c.call("bc_list_pages", `{"page":"p0","schemas":"true"}`), "data.pages.0.tools.19.inputSchema.description", strings.Repeat("0", 1000))
		d.want(c.call("bc_list_pages", `{"schemas":"yes"}`), "error.code", "INVALID_ARGUMENTS")
	})
}

func TestWrongArgumentsThroughCallToolTeachTheSchema(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.client("once", nil)
		schema := `{"type":"object","properties":{"count":{"type":"integer"}}}`
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{hosttest.ToolWithSchema("look", "read", schema)}, Manual: true})
		go func() {
			for n := 1; n <= 2; n++ {
				page.Answer(page.Await(d, "call", n), `{"ok":false,"error":{"code":"INVALID_ARGUMENTS","message":"m","hint":"h"}}`)
			}
		}()
		d.want(c.call("bc_call_tool", `{"tool":"look","arguments":{"top":1}}`), "error.tool", `{"name":"look","description":"What it does.","inputSchema":`+schema+`}`)
		d.want(c.call("look", `{"top":1}`), "error.tool", "")
	})
}

func TestAWriteIsAnsweredBeforeClientsGiveUp(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{change}, Manual: true})
		c := d.client("impatient", nil)
		time.AfterFunc(45*time.Second, func() {
			page.Answer(page.Received("call")[0], `{"ok":false,"error":{"code":"PENDING","message":"m","hint":"h"}}`)
		})
		d.want(c.call("change", `{}`), "error.code", "PENDING")
		if d.settle(); len(page.Received("cancel")) > 0 {
			d.Error("the pending write was cancelled")
		}

		started := time.Now()
		lost := c.call("change", `{}`)
		if waited := time.Since(started); waited > 50*time.Second {
			d.Errorf("a silent page kept the client for %v", waited)
		}
		requestID := page.Received("call")[1].Get("arguments.requestId").Str
		d.want(lost, "error.code", "OUTCOME_UNKNOWN")
		d.want(lost, "error.requestId", requestID)

		go c.call("change", `{"requestId":"`+requestID+`"}`)
		retry := page.Await(d, "call", 3)
		d.want(retry, "arguments.requestId", requestID)
		page.Answer(retry, `{"ok":true}`)
		d.settle()
	})
}

func TestWritesNeverRestOnElicitation(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{change}, Manual: true})
		eager := &mcp.ClientOptions{ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			d.Error("the client was asked")
			return &mcp.ElicitResult{Action: "accept"}, nil
		}}
		go func() {
			page.Answer(page.Await(d, "call", 1), `{"ok":true}`)
			page.Answer(page.Await(d, "call", 2), `{"ok":false,"error":{"code":"DECLINED","message":"m","hint":"h"}}`)
		}()
		d.want(d.client("cannot elicit", nil).call("change", `{}`), "ok", "true")
		d.want(d.client("accepts anything", eager).call("change", `{}`), "error.code", "DECLINED")
	})
}

func TestThreeClientsUseTheSameIDsAndAnyMayLeave(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{look}, Manual: true})
		clients := []rawClient{d.rawClient(), d.rawClient(), d.rawClient()}
		for i, c := range clients {
			c.startCall("look", fmt.Sprintf(`{"from":%d}`, i))
			page.Await(d, "call", i+1)
		}
		clients[0].out.Close()
		calls := page.Received("call")
		d.want(page.Await(d, "cancel", 1), "id", calls[0].Get("id").Str)
		for _, i := range []int{2, 0, 1} {
			page.Answer(calls[i], `{"ok":true,"data":`+calls[i].Get("arguments").Raw+`}`)
		}
		var replies sync.WaitGroup
		for i := 1; i < 3; i++ {
			replies.Go(func() { d.want(clients[i].reply(), "result.structuredContent.data.from", fmt.Sprint(i)) })
		}
		replies.Wait()
	})
}

func TestAWriteBetweenTwoCompaniesIsRefusedUntilOneIsNamed(t *testing.T) {
	inBothEras(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "north", Company: "North Ltd", Tools: []string{look, change}})
		south := d.open(&hosttest.Page{ID: "south", Company: "South Ltd", Tools: []string{look, change}})
		c := d.client("careful", nil)
		refused := c.call("change", `{}`)
		d.want(refused, "error.code", "AMBIGUOUS_PAGE")
		d.want(refused, "error.pages.#.context.company", `["South Ltd","North Ltd"]`)
		d.want(c.call("bc_call_tool", `{"tool":"change","pageId":"north"}`), "error.code", "INVALID_ARGUMENTS")
		d.want(c.call("bc_call_tool", `{"tool":"change","page":21}`), "error.code", "INVALID_ARGUMENTS")
		d.want(c.call("bc_call_tool", `{"tool":"change","page":"north"}`), "context.company", "North Ltd")
		if len(south.Received("call")) > 0 {
			d.Error("the other company was called")
		}
		if read, _ := c.raw(d.Context(), "look", `{}`); !strings.Contains(text(read, 1), "south (Card, Record south, South Ltd, Test)") {
			d.Errorf("a read names its page as %q", text(read, 1))
		}
	})
}

func TestInitializeWorksAfterDiscover(t *testing.T) {
	inBothEras(t, func(d *desk) {
		c := d.rawClient()
		if d.era >= FirstStatelessVersion {
			c.send("server/discover", meta2026)
			d.want(c.reply(), "result.supportedVersions.0", "2026-07-28")
		} else {
			c.send("server/discover", "")
			d.want(c.reply(), "error.code", "-32601")
		}
		d.want(c.initialize(), "result.protocolVersion", "2025-11-25")
		c.send("tools/list", "")
		d.want(c.reply(), "result.tools.#", "2")
	})
}
