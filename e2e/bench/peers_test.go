package bench

import (
	_ "embed"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/build/project"
	"bcwebmcp/e2e/harness"
)

const (
	mcpB        = "node_modules/@mcp-b/webmcp-local-relay/dist"
	devToolsMCP = "node_modules/chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js"
)

//go:embed testdata/mcpb.js
var mcpBAdapter string

// node prepares a peer, with a home of its own, its compiled code cached, and nothing sent to its makers.
func node(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "node", args...)
	home := t.TempDir()
	cmd.Env = append(os.Environ(), "HOME="+home, "USERPROFILE="+home, "NODE_COMPILE_CACHE="+project.Path("out/cache/node"),
		"CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS=1", "CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS=1", "CHROME_DEVTOOLS_MCP_NO_CONFIG_DISCOVERY=1")
	return cmd
}

func freePort(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// startMCPB starts the MCP-B relay with one of the two adapters in testdata/mcpb.js.
func startMCPB(t testing.TB, bc *harness.Sandbox, name string, direct bool) *relay {
	on := func(port string) *exec.Cmd { return node(t, mcpB+"/cli.js", "--port", port, "--widget-origin", bc.URL) }
	port := freePort(t)
	c := connect(t, on(port))
	browser := harness.StartBrowser(t, harness.BrowserOptions{})
	tab := openCard(t, browser, bc)
	tab.Eval(`(window.eval(args[0]), joinRelay(args[1], args[2], args[3]))`, mcpBAdapter, serveWidget(t, port)+"/embed.js", port, direct)
	c.waitForTool(rowsTool)
	return &relay{
		name: name, browser: browser, tab: tab, call: c.call, envelope: verbatim, pids: []int{c.process.Process.Pid},
		server: func() *exec.Cmd { return on(freePort(t)) },
	}
}

// serveWidget serves the relay's browser files. A widget that misses its relay tries other ports, where it could join
// one that the developer is using, so its policy allows only this port.
func serveWidget(t testing.TB, port string) string {
	files := http.FileServer(http.Dir(mcpB + "/browser"))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "connect-src ws://127.0.0.1:"+port)
		w.Header().Set("Cross-Origin-Embedder-Policy", "credentialless")
		w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func startDevTools(t testing.TB, bc *harness.Sandbox) *relay {
	port := freePort(t)
	// With the port in the flag's name, chromedp keeps to its pipe and leaves the port to the peer.
	browser := harness.StartBrowser(t, harness.BrowserOptions{Flags: map[string]any{"remote-debugging-port=" + port: true}})
	tab := openCard(t, browser, bc)
	args := []string{devToolsMCP, "--browserUrl=http://127.0.0.1:" + port, "--categoryExperimentalWebmcp",
		"--no-usage-statistics", "--no-performance-crux", "--no-source-maps"}
	for _, unused := range []string{"Input", "Emulation", "Performance", "Network", "Debugging", "Memory"} {
		args = append(args, "--category"+unused+"=false")
	}
	server := func() *exec.Cmd { return node(t, args...) }
	c := connect(t, server())
	pages := c.call("list_pages", "{}")
	card := regexp.MustCompile(`(?m)^(\d+): .*page=21`).FindStringSubmatch(pages)
	if card == nil {
		t.Fatalf("the card is not among:\n%s", pages)
	}
	c.call("list_webmcp_tools", `{"pageId":`+card[1]+`}`)
	return &relay{
		name: "chrome-devtools-mcp", browser: browser, tab: tab, server: server, pids: []int{c.process.Process.Pid},
		call: func(tool, arguments string) string {
			return c.call("execute_webmcp_tool", fmt.Sprintf(`{"pageId":%s,"toolName":%q,"input":%q}`, card[1], tool, arguments))
		},
		envelope: func(text string) string { return gjson.Get(text[max(0, strings.Index(text, "{")):], "output").Raw },
	}
}
