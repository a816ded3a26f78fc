package mcpserver

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
)

var (
	look   = hosttest.Tool("look", "read")
	change = hosttest.Tool("change", "write")
)

// A desk is a gateway on synctest's clock, to which each client connects through a hub of its own.
type desk struct {
	*testing.T
	gateway *gateway.Gateway
	era     string
}

func inBothEras(t *testing.T, test func(d *desk)) {
	t.Helper()
	for _, era := range []string{"2025-11-25", "2026-07-28"} {
		t.Run(era, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				test(&desk{t, gateway.New(gateway.Options{}), era})
			})
		})
	}
}

func (d *desk) open(page *hosttest.Page) *hosttest.Page {
	page.Attach(d, d.gateway)
	d.settle()
	return page
}

// settle outlasts the delay with which the SDK sends notifications.
func (d *desk) settle() {
	time.Sleep(50 * time.Millisecond)
	synctest.Wait()
}

func (d *desk) transport(scope hub.Scope) mcp.Transport {
	h := hub.New()
	cut := hosttest.Connect(d, h, d.gateway)
	ours, theirs := mcp.NewInMemoryTransports()
	go func() {
		defer cut()
		_ = New(d.Context(), NewRoster(h), scope).Run(d.Context(), ours)
	}()
	return theirs
}

type client struct {
	*mcp.ClientSession
	d *desk
}

func (d *desk) client(name string, options *mcp.ClientOptions) client {
	return d.scopedClient(name, options, hub.Scope{})
}

func (d *desk) scopedClient(name string, options *mcp.ClientOptions, scope hub.Scope) client {
	session, err := mcp.NewClient(&mcp.Implementation{Name: name}, options).Connect(d.Context(), d.transport(scope), &mcp.ClientSessionOptions{ProtocolVersion: d.era})
	if err != nil {
		d.Fatal(err)
	}
	if got := session.InitializeResult().ProtocolVersion; got != d.era {
		d.Fatalf("negotiated %s", got)
	}
	d.Cleanup(func() { session.Close() })
	d.settle()
	return client{session, d}
}

func (c client) tools() []*mcp.Tool {
	listed, err := c.ListTools(c.d.Context(), nil)
	if err != nil {
		c.d.Fatal(err)
	}
	return listed.Tools
}

func (c client) wantTools(want ...string) {
	c.d.Helper()
	var names []string
	for _, tool := range c.tools() {
		names = append(names, tool.Name)
	}
	if want = append([]string{"bc_call_tool", "bc_list_pages"}, want...); !slices.Equal(names, want) {
		c.d.Errorf("the tools are %v, want %v", names, want)
	}
}

func (c client) raw(ctx context.Context, tool, arguments string) (*mcp.CallToolResult, error) {
	return c.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
}

// call returns the envelope in the first text block, which isError must agree with.
func (c client) call(tool, arguments string) gjson.Result {
	c.d.Helper()
	result, err := c.raw(c.d.Context(), tool, arguments)
	if err != nil {
		c.d.Error(err)
		return gjson.Result{}
	}
	envelope := gjson.Parse(text(result, 0))
	if ok := envelope.Get("ok"); !ok.IsBool() || ok.Bool() == result.IsError || (result.IsError && envelope.Get("error.hint").Str == "") {
		c.d.Errorf("isError is %v for %s", result.IsError, envelope.Raw)
	}
	return envelope
}

func text(result *mcp.CallToolResult, block int) string {
	return result.Content[block].(*mcp.TextContent).Text
}

func (d *desk) want(envelope gjson.Result, path, want string) {
	d.Helper()
	if got := envelope.Get(path).String(); got != want {
		d.Errorf("%s is %s, want %s, in %.600s", path, got, want, envelope.Raw)
	}
}

func toJSON(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

// A rawClient writes and reads JSON-RPC lines itself, so that no SDK mends or rounds anything.
type rawClient struct {
	d     *desk
	lines *bufio.Scanner
	out   io.WriteCloser
}

func (d *desk) rawClient() rawClient {
	h := hub.New()
	cut := hosttest.Connect(d, h, d.gateway)
	serverIn, out := io.Pipe()
	in, serverOut := io.Pipe()
	go func() {
		defer cut()
		_ = New(d.Context(), NewRoster(h), hub.Scope{}).Run(d.Context(), &mcp.IOTransport{Reader: serverIn, Writer: serverOut})
	}()
	d.Cleanup(func() { out.Close(); in.Close() })
	d.settle()
	return rawClient{d, bufio.NewScanner(in), out}
}

const meta2026 = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/clientInfo":{"name":"raw","version":"1"}}`

func (c rawClient) send(method, params string) {
	fmt.Fprintf(c.out, `{"jsonrpc":"2.0","id":1,"method":%q,"params":{%s}}`+"\n", method, params)
}

func (c rawClient) reply() gjson.Result {
	for c.lines.Scan() {
		if line := gjson.Parse(c.lines.Text()); line.Get("id").Exists() {
			return line
		}
	}
	c.d.Fatal("the server hung up")
	return gjson.Result{}
}

func (c rawClient) initialize() gjson.Result {
	c.send("initialize", `"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"raw","version":"1"}`)
	defer fmt.Fprintln(c.out, `{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return c.reply()
}

// startCall sends a call as request 1, in the desk's era.
func (c rawClient) startCall(tool, arguments string) {
	params := fmt.Sprintf(`"name":%q,"arguments":%s`, tool, arguments)
	if c.d.era >= FirstStatelessVersion {
		params += "," + meta2026
	} else {
		c.initialize()
	}
	c.send("tools/call", params)
}
