//go:build outside

// Package outside runs other people's MCP tools, at the versions in package.json, against the demo company.
// `go run ./build test outside` installs them first. They need Node.js 22 or later.
package outside

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/build/browser"
	"bcwebmcp/build/project"
	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/host/hosttest"
)

const recordInfo = "bc_get_record_info"

// tool prepares a run of a package's command, with a home folder of its own and nothing that calls home.
func tool(t *testing.T, name, command string, args ...string) *exec.Cmd {
	t.Helper()
	modules := project.Path("e2e/outside/node_modules")
	manifest, err := os.ReadFile(filepath.Join(modules, name, "package.json"))
	if err != nil {
		t.Fatalf("%v: run `go run ./build test outside`", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*harness.Patience)
	t.Cleanup(cancel)
	script := filepath.Join(modules, name, gjson.GetBytes(manifest, "bin."+command).Str)
	cmd := exec.CommandContext(ctx, "node", append([]string{script}, args...)...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "HOME="+cmd.Dir, "USERPROFILE="+cmd.Dir, "NO_COLOR=1", "DO_NOT_TRACK=1", "NO_UPDATE_NOTIFIER=1",
		"CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS=1", "CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS=1", "CHROME_DEVTOOLS_MCP_NO_CONFIG_DISCOVERY=1")
	return cmd
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Errorf("%v: %v\n%s%s", cmd.Args[2:], err, out, &complaints)
	}
	return string(out)
}

func TestDesktopClients(t *testing.T) {
	if version, err := exec.Command("node", "--version").Output(); err != nil || string(version) < "v22" {
		t.Fatalf("these checks need Node.js 22 or later on the PATH, and found %q (%v)", version, err)
	}
	bc, desk := harness.StartSandbox(t, sandbox.Options{}), harness.NewDesktop(t)
	desk.StartBrowser(harness.BrowserOptions{NoWebMCP: true}, bc.URL).Open(t, bc.Link(sandbox.Link{Page: sandbox.CustomerCard}))
	desk.Client("Waiting").WaitForTool(recordInfo)
	server, token := desk.Serve(), desk.Token("outside")

	for name, target := range map[string][]string{
		"stdio": {desk.Program, "mcp", "-e", desk.Env[0]},
		"HTTP":  {server.URL, "--header", "Authorization: Bearer " + token},
	} {
		for _, era := range []string{"legacy", "modern"} {
			t.Run("Inspector over "+name+", "+era, func(t *testing.T) {
				inspect(t, slices.Concat([]string{"--cli"}, target, []string{"--protocol-era", era, "--method"}))
			})
		}
	}
	t.Run("conformance", func(t *testing.T) { conform(t, withToken(t, server.URL, token)) })
}

func inspect(t *testing.T, common []string) {
	for _, check := range []struct{ method, path, want string }{
		{"tools/list --strict", `tools.#(name=="` + recordInfo + `").annotations.readOnlyHint`, "true"},
		{"tools/call --tool-name " + recordInfo, "structuredContent.data.name", "Alder Works Ltd"},
		{`tools/call --tool-name bc_call_tool --tool-arg tool=bc_get_ledger_entries arguments={"count":2}`, "content.0.text.@fromstr.data.entries.#", "2"},
		{"resources/read --uri bcwebmcp://context", "contents.0.text.@fromstr.context.page", "Customer Card"},
		{"prompts/get --prompt-name credit_review", "messages.0.role", "user"},
	} {
		out := output(t, tool(t, "@modelcontextprotocol/inspector", "mcp-inspector", slices.Concat(common, strings.Fields(check.method))...))
		if got := gjson.Get(out, check.path).String(); got != check.want {
			t.Errorf("%s: %s is %q, want %q, in %.500s", check.method, check.path, got, check.want, out)
		}
	}
}

// The suite's other server scenarios call for fixtures of its own naming, or for features that we do not offer.
var scenarios = []string{
	"server-initialize", "ping", "logging-set-level", "tools-list", "resources-list", "prompts-list",
	"server-sse-multiple-streams", "dns-rebinding-protection",
}

var allPassed = regexp.MustCompile(`Passed: [1-9]\d*/\d+, 0 failed`)

func conform(t *testing.T, endpoint string) {
	for _, scenario := range scenarios {
		out := output(t, tool(t, "@modelcontextprotocol/conformance", "conformance", "server", "--url", endpoint, "--scenario", scenario))
		if !allPassed.MatchString(out) {
			t.Errorf("%s:\n%s", scenario, out)
		}
	}
}

// withToken returns an endpoint that adds a token, which the suite cannot send. A Host or Origin that names the proxy
// comes to name the server, and any other is passed on, so that the server's own checks are the ones tested.
func withToken(t *testing.T, endpoint, token string) string {
	server, err := url.Parse(endpoint)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httptest.NewUnstartedServer(nil)
	rename := strings.NewReplacer(proxy.Listener.Addr().String(), server.Host).Replace
	proxy.Config.Handler = &httputil.ReverseProxy{
		Transport: hosttest.Bearer(token),
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL, r.Out.Host = server, rename(r.In.Host)
			if origin := r.In.Header.Get("Origin"); origin != "" {
				r.Out.Header.Set("Origin", rename(origin))
			}
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	proxy.Start()
	t.Cleanup(proxy.Close)
	return proxy.URL + server.Path
}

func TestChromeDevToolsMCPAsABrowserAgent(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	program, err := browser.Find()
	if err != nil {
		t.Fatal(err)
	}
	args := []string{"--categoryExperimentalWebmcp=true", "--headless", "--isolated", "--executablePath=" + program, "--no-usage-statistics", "--no-performance-crux"}
	flags := []string{"enable-features=WebMCP", "disable-gpu", "disable-quic", "disable-background-networking", "disable-component-update", "window-size=1400,1000"}
	if os.Geteuid() == 0 {
		flags = append(flags, "no-sandbox") // The browser does not start as root without it.
	}
	for _, flag := range flags {
		args = append(args, "--chromeArg=--"+flag)
	}
	agent := harness.Connect(t, "outside", &mcp.CommandTransport{Command: tool(t, "chrome-devtools-mcp", "chrome-devtools-mcp", args...)}, nil)
	say := func(name string, arguments harness.Args) string {
		arguments["pageId"] = 1
		result, err := agent.Session.CallTool(t.Context(), &mcp.CallToolParams{Name: name, Arguments: arguments})
		if err != nil {
			t.Fatal(err)
		}
		return result.Content[0].(*mcp.TextContent).Text
	}

	say("navigate_page", harness.Args{"url": bc.Link(sandbox.Link{Page: sandbox.CustomerCard})})
	hosttest.Eventually(t, "the page's tools", func() bool { return strings.Contains(say("list_webmcp_tools", harness.Args{}), recordInfo) })
	if answer := say("execute_webmcp_tool", harness.Args{"toolName": recordInfo, "input": "{}"}); !strings.Contains(answer, "12 Foundry Lane") {
		t.Errorf("got %s", answer)
	}
}
