package mcpserver

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
)

// A terminal is the far end of a server's standard input and output.
type terminal struct {
	d     *desk
	in    io.WriteCloser
	out   io.Reader
	lines chan string
}

// deafTerminal reads nothing until listen is called.
func (d *desk) deafTerminal() *terminal {
	h := hub.New()
	cut := hosttest.Connect(d, h, d.gateway)
	serverIn, in := io.Pipe()
	out, serverOut := io.Pipe()
	go func() {
		defer cut()
		_ = New(d.Context(), NewRoster(h), hub.Scope{}).Run(d.Context(), Stdio(serverIn, serverOut, h.StopWrites))
	}()
	d.Cleanup(func() { in.Close(); out.Close() })
	d.settle()
	return &terminal{d, in, out, make(chan string, 10_000)}
}

func (c *terminal) listen() *terminal {
	go func() {
		for lines := bufio.NewScanner(c.out); lines.Scan(); {
			c.lines <- lines.Text()
		}
	}()
	return c
}

func (d *desk) terminal() *terminal { return d.deafTerminal().listen() }

// heard returns, as an array, what the server has written since the last time.
func (c *terminal) heard() gjson.Result {
	c.d.settle()
	var lines []string
	for len(c.lines) > 0 {
		lines = append(lines, <-c.lines)
	}
	return gjson.Parse("[" + strings.Join(lines, ",") + "]")
}

func (c *terminal) say(lines ...string) gjson.Result {
	fmt.Fprintln(c.in, strings.Join(lines, "\n"))
	return c.heard()
}

// request returns a request in the desk's era.
func (d *desk) request(id int, method string, params ...string) string {
	if d.era >= FirstStatelessVersion {
		params = append(params, meta2026)
	}
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":{%s}}`, id, method, strings.Join(params, ","))
}

const initialized = `{"jsonrpc":"2.0","method":"notifications/initialized"}`

func initialize(version string) string {
	return `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"` + version + `","capabilities":{},"clientInfo":{"name":"raw","version":"1"}}}`
}

func cancellation(id int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id)
}

// begin opens a session as a client of the desk's era does.
func (c *terminal) begin() *terminal {
	if c.d.era >= FirstStatelessVersion {
		c.say(c.d.request(0, "server/discover"))
	} else {
		c.say(initialize(c.d.era), initialized)
	}
	return c
}

func inEra(t *testing.T, era string, test func(d *desk)) {
	synctest.Test(t, func(t *testing.T) { test(&desk{t, gateway.New(gateway.Options{}), era}) })
}

func TestOnlyAClientThatHasAskedHearsOfNewTools(t *testing.T) {
	const news = `["notifications/tools/list_changed"]`
	listen := `{"jsonrpc":"2.0","id":1,"method":"subscriptions/listen","params":{"notifications":{"toolsListChanged":true},` + meta2026 + `}}`
	discover := `{"jsonrpc":"2.0","id":0,"method":"server/discover","params":{` + meta2026 + `}}`
	for name, test := range map[string]struct {
		said []string
		want string
	}{
		"silent":                       {nil, "[]"},
		"half initialized":             {[]string{initialize("2025-11-25")}, "[]"},
		"initialized out of the blue":  {[]string{initialized}, "[]"},
		"initialized":                  {[]string{initialize("2025-11-25"), initialized}, news},
		"talked down from a later one": {[]string{initialize("2026-07-28"), initialized}, news},
		"discovered":                   {[]string{discover}, "[]"},
		"subscribed":                   {[]string{discover, listen}, news},
	} {
		t.Run(name, func(t *testing.T) {
			inEra(t, "", func(d *desk) {
				c := d.terminal()
				c.say(test.said...)
				d.open(&hosttest.Page{ID: "a", Tools: []string{look}})
				d.want(c.heard(), "#.method", test.want)
			})
		})
	}
}

func TestACancelledRequestGetsNoReply(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{change}, Manual: true})
		c := d.terminal().begin()
		c.say(d.request(1, "tools/call", `"name":"change"`))
		d.want(c.say(cancellation(1), cancellation(2)), "#", "0")
		page.Await(d, "cancel", 1)
		if d.era >= FirstStatelessVersion {
			c.say(d.request(3, "subscriptions/listen", `"notifications":{"toolsListChanged":true}`))
			d.want(c.say(cancellation(3)), "#", "0")
		}
		d.want(c.say(d.request(2, "tools/list")), "#.id", "[2]")
	})
}

func TestErrorsHaveTheCodesOfTheirVersion(t *testing.T) {
	inBothEras(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a", Tools: []string{look}, Manual: true})
		c := d.terminal().begin()
		const missing = `"uri":"bcwebmcp://missing"`
		codes := map[string]string{
			d.request(1, "resources/read", missing):           "-32602",
			d.request(1, "tools/call"):                        "-32602",
			d.request(1, "tools/call", `"name":""`):           "-32602",
			d.request(1, "tools/call", `"name":5`):            "-32602",
			d.request(1, "prompts/get", `"name":"missing"`):   "-32602",
			d.request(1, "no/such"):                           "-32601",
			d.request(9, "tools/list"):                        "-32600",
			`{"jsonrpc":"2.0","id":1,"method":"tools/list",}`: "-32700",
		}
		if d.era < FirstStatelessVersion {
			codes[d.request(1, "resources/read", missing)] = "-32002"
			codes[d.request(1, "resources/subscribe", missing)] = "-32002"
			codes[initialize(d.era)] = "-32600"
		}
		c.say(d.request(9, "tools/call", `"name":"look"`)) // It keeps its id in use.
		for request, code := range codes {
			if answers := c.say(request); answers.Get("#.error.code").Raw != "["+code+"]" {
				d.Errorf("%s got %s, want %s", request, answers.Raw, code)
			}
		}
	})
}

func TestABatchIsAnsweredInTheOneVersionThatHasThem(t *testing.T) {
	inEra(t, "2025-03-26", func(d *desk) {
		d.open(&hosttest.Page{ID: "a", Tools: []string{look}, Manual: true})
		c := d.terminal().begin()
		batch := func(messages ...string) string { return "[" + strings.Join(messages, ", ") + "]" }
		d.want(c.say(batch(d.request(1, "ping"), cancellation(7), "5", d.request(2, "tools/call", `"name":"look"`), d.request(3, "ping"))), "#", "0")
		answers := c.say(batch(cancellation(2)))
		d.want(answers, "#.#", "[3]")
		d.want(answers, "0.#(id==1).result", "{}")
		d.want(answers, "0.#(id==3).result", "{}")
		d.want(answers, "0.#.error.code", "[-32600]")
		d.want(c.say(batch(), batch(slices.Repeat([]string{"5"}, 1025)...)), "#.error.code", "[-32600,-32600]")
	})
	inBothEras(t, func(d *desk) {
		d.want(d.terminal().begin().say("["+d.request(1, "tools/list")+"]"), "#.error.code", "[-32600]")
	})
}

const errorCodes = "#.result.content.0.text.@fromstr.error.code"

func TestABurstOfCallsIsToldBusyEvenIfItsSenderReadsLater(t *testing.T) {
	inBothEras(t, func(d *desk) {
		page := d.open(&hosttest.Page{ID: "a", Tools: []string{look}, Manual: true})
		c := d.deafTerminal()
		closeOther := (&hosttest.Page{ID: "b"}).Attach(d, d.gateway)
		d.settle()
		closeOther() // Calls wait for a page that has just gone, so no gateway refuses them.
		d.settle()
		if d.era < FirstStatelessVersion {
			c.say(initialize(d.era))
		}
		for id := 1; id <= 1030; id++ {
			fmt.Fprintln(c.in, d.request(id, "tools/call", `"name":"look"`))
		}
		d.want(c.listen().heard(), errorCodes, `["BUSY","BUSY","BUSY","BUSY","BUSY","BUSY"]`)
		d.want(c.say(d.request(2000, "prompts/list")), "0.result.prompts.#", "6")
		c.say(cancellation(1))
		c.say(d.request(2001, "tools/call", `"name":"bc_call_tool","arguments":{"page":"a","tool":"look"}`))
		if got := len(page.Received("call")); got != 1 {
			d.Errorf("with room for one more call, the page got %d", got)
		}
	})
}

func TestLargeCallsAreToldBusySooner(t *testing.T) {
	inEra(t, "2025-11-25", func(d *desk) {
		d.open(&hosttest.Page{ID: "a", Tools: []string{look}, Manual: true})
		c := d.terminal().begin()
		for id := 1; id <= 170; id++ { // 167 of these fit in 16 MiB.
			fmt.Fprintln(c.in, d.request(id, "tools/call", `"name":"look","arguments":{"a":"`+strings.Repeat("x", 100_000)+`"}`))
		}
		d.want(c.heard(), errorCodes, `["BUSY","BUSY","BUSY"]`)
	})
}
