package tools

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/wasm/bridge"
)

// on returns the same agent for use in one input's test.
func (a *agent) on(t *testing.T) *agent {
	a.t = t
	return a
}

// callThroughBridge makes a call through a new bridge, and reports whether that passed it on to AL.
func (a *agent) callThroughBridge(tool, arguments string) (result gjson.Result, reachedAL bool) {
	b := bridge.New(bridge.Options{})
	var handle func(bridge.Event)
	handle = func(event bridge.Event) {
		for _, effect := range b.Handle(time.Now(), event) {
			if effect.Kind == bridge.BrowserAnswer {
				result = gjson.Parse(effect.Text)
			}
			if effect.Kind != bridge.ToAL {
				continue
			}
			reachedAL = gjson.Get(effect.Text, "type").Str == "call"
			must(a.t, a.Raise("OnMessage", effect.Text))
			for _, reply := range a.Received() {
				handle(bridge.Event{Kind: bridge.FromAL, Text: reply.Args[0].(string)})
			}
			handle(bridge.Event{Kind: bridge.TriggerEnded, Ref: effect.Ref})
		}
	}
	handle(bridge.Event{Kind: bridge.Tick})
	handle(bridge.Event{Kind: bridge.BrowserCall, Ref: 1, Text: `{"tool":"` + tool + `","arguments":` + arguments + `}`})
	return result, reachedAL
}

func FuzzALAcceptsTheArgumentsThatTheBridgePasses(f *testing.F) {
	for _, seed := range []string{
		`{"c":10,"t":true,"d":"2026-02-28","b":"false","i":"-5","n":1e3,"a":"[{\"n\":\"0.10\"}]"}`,
		`{"i":2147483647}`, `{"i":2147483648}`, `{"n":999999999999999.999}`, `{"n":999999999999999.9999}`,
		`{"n":1e15}`, `{"n":1e-17}`, `{"n":1e-18}`,
		`{"d":"1754-01-01"}`, `{"d":"1753-12-31"}`, `{"t":"😀😀"}`, `{"t":"😀😀😀"}`, `{"t":"\ud800\u0000"}`, `{"x":null,"t":""}`,
	} {
		f.Add(seed)
	}
	a := startCompany(f, sandbox.Dir("testdata/shapes")).open(sandbox.FullUser, sandbox.CustomerCard, "")
	f.Fuzz(func(t *testing.T, arguments string) {
		if !json.Valid([]byte(arguments)) || !utf8.ValidString(arguments) {
			t.Skip("no agent's call gets to a bridge like this")
		}
		result, reachedAL := a.on(t).callThroughBridge("shapes", arguments)
		// Only AL's result shows which fields there are to select.
		if !result.Exists() || reachedAL && !result.Get("ok").Bool() && !strings.Contains(result.Get("error.message").Str, "field") {
			t.Errorf("%s gave %s", arguments, result.Raw)
		}
	})
}

// AL trusts nothing in the browser, so it must take any text, with no error dialog and no write.
func FuzzMessagesToAL(f *testing.F) {
	const deadline = `"deadline":"9000000000000000"`
	f.Add(`{"type":"hello","protocol":1}`)
	f.Add(`{"type":"call","id":"1","tool":"shapes","arguments":{"a":[{"n":"1"},null],"i":1.0,"d":"x"},` + deadline + `}`)
	f.Add(`{"type":"call","id":"1","tool":"bc_get_request","arguments":[],` + deadline + `}`)
	f.Add(`{"type":"execute","id":"1","requestId":"",` + deadline + `}`)
	f.Add(`{"type":"withdraw","id":{},"requestId":7}`)
	f.Add(`[`)
	c := startCompany(f, sandbox.Dir("testdata/shapes"))
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "")
	f.Fuzz(func(t *testing.T, message string) {
		before := c.Snapshot()
		must(t, a.Raise("OnMessage", message))
		for _, reply := range a.Received() {
			if text := reply.Args[0].(string); !gjson.Valid(text) {
				t.Errorf("%q was answered with %q", message, text)
			}
		}
		changed := slices.DeleteFunc(before.Changed(c.Snapshot()), func(table string) bool { return strings.HasPrefix(table, "WMCP ") })
		if len(changed) > 0 || a.Screen().Dialog != nil {
			t.Errorf("%q changed %v, and shows the dialog %v", message, changed, a.Screen().Dialog)
		}
	})
}

// An edited cursor is refused, unless the edit happens to leave one that the tool gave.
func FuzzCursors(f *testing.F) {
	c := startCompany(f)
	card := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000")
	lists := []struct {
		agent     *agent
		tool      string
		arguments args
		cursors   []string
	}{
		{agent: card, tool: "bc_get_ledger_entries", arguments: args{}},
		{agent: card, tool: "bc_get_documents", arguments: args{"documentKind": "postedSalesInvoice"}},
		{agent: card, tool: "bc_find_records", arguments: args{"text": "er"}},
		{agent: c.open(sandbox.FullUser, sandbox.CustomerList, ""), tool: "bc_get_current_list", arguments: args{}},
	}
	for i, list := range lists {
		reply := list.agent.request("call", args{"tool": list.tool, "arguments": list.arguments})
		for _, cursor := range reply.Get("list.cursors").Array() {
			lists[i].cursors = append(lists[i].cursors, cursor.Str)
		}
		if len(lists[i].cursors) == 0 {
			f.Fatalf("%s gave %s", list.tool, reply.Raw)
		}
		f.Add(uint8(i), uint8(0), uint8(0), "")
		f.Add(uint8(i), uint8(11), uint8(1), "9")
		f.Add(uint8(i), uint8(10), uint8(200), ".*|<>''")
	}
	f.Fuzz(func(t *testing.T, which, at, cut uint8, inserted string) {
		list := lists[int(which)%len(lists)]
		first := list.cursors[0]
		cursor := first[:min(int(at), len(first))] + inserted + first[min(int(at)+int(cut), len(first)):]
		list.arguments["cursor"] = cursor
		if result := list.agent.on(t).call(list.tool, list.arguments); slices.Contains(list.cursors, cursor) {
			result.want("ok", "true")
		} else {
			result.wantError("INVALID_ARGUMENTS")
		}
	})
}

// An agent's text goes into a filter, where it must stay text.
func FuzzSearchText(f *testing.F) {
	for _, seed := range []string{"alder", "a*s", "10000|20000", "10000..30000", "<>x", "'", "(", "%1", "@", "&", "??", `"`} {
		f.Add(seed)
	}
	a := startCompany(f).open(sandbox.FullUser, sandbox.CustomerCard, "")
	f.Fuzz(func(t *testing.T, query string) {
		result := a.on(t).call("bc_find_records", args{"text": query})
		if !result.Get("ok").Bool() {
			result.wantError("INVALID_ARGUMENTS")
		}
		// No demo record has these in its texts.
		if found := result.Get("data.records"); strings.ContainsAny(query, "|*?") && len(found.Array()) > 0 {
			t.Errorf("%q was run as a filter, and found %.300s", query, found.Raw)
		}
	})
}
