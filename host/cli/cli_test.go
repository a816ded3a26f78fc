package cli

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/al"
	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

type shell struct {
	*testing.T
	system install.System
	dir    home.Dir
	stdin  string
}

func newShell(t *testing.T) *shell {
	system := hosttest.System(t, "linux")
	return &shell{T: t, system: system, dir: home.Dir(filepath.Join(system.Root, "home"))}
}

func (s *shell) process(out, complaints io.Writer) Process {
	return Process{
		In: io.NopCloser(strings.NewReader(s.stdin)), Out: out, Err: complaints,
		Home:   func() (home.Dir, error) { return s.dir, nil },
		System: func() (install.System, error) { return s.system, nil },
	}
}

// run checks a command line's exit code and what it says on either stream, and returns its standard output.
func (s *shell) run(line string, code int, mentions ...string) string {
	s.Helper()
	var out, complaints strings.Builder
	if got := s.process(&out, &complaints).Run(s.Context(), strings.Fields(line)); got != code {
		s.Errorf("%s: exit code %d, want %d\n%s%s", line, got, code, &out, &complaints)
	}
	for _, text := range mentions {
		if !strings.Contains(out.String()+complaints.String(), text) {
			s.Errorf("%s: no %q in\n%s%s", line, text, &out, &complaints)
		}
	}
	if strings.Contains(line, "--json") && !gjson.Valid(out.String()) {
		s.Errorf("%s printed %s", line, &out)
	}
	return out.String()
}

func (s *shell) open(page *hosttest.Page) {
	g := gateway.New(gateway.Options{Kind: wire.KindServe})
	page.Attach(s, g)
	stop, err := socket.Listen(s.dir, g)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(stop)
}

func TestUsage(t *testing.T) {
	s := newShell(t)
	s.run("", 0, "Exit codes")
	s.run("--version", 0, al.Version())
	s.run("instal", 2, "Did you mean", "install")
	s.run("call", 2, "bcwebmcp call --help")
	s.run("tokens remove x", 2)
	s.run("install --client word", 2, "claude-desktop")
	s.run("install --browser firefox", 2, "chromium")
	s.run("install --origin bc.test --json", 2, `"code":"USAGE"`)
	s.run("install --machine --client cursor", 2, "--machine")
	s.run("install --extension-id 123", 2, "32 letters")
	s.run("serve --port 70000", 2)
	s.run("completion powershell", 0, "Register-ArgumentCompleter")
	s.run("__complete install --client cl", 0, "claude-code")
	s.run("skill", 0, "name: bcwebmcp")
}

func TestInstallAndUninstall(t *testing.T) {
	s := newShell(t)
	s.run("install --client cursor --dry-run", 0, "Would write Cursor's entry")
	if left, _ := os.ReadDir(s.system.Root); len(left) != 1 {
		t.Errorf("a dry run left %v", left)
	}
	s.run("install", 0, "edge://extensions", "chrome://extensions", "Load unpacked", s.dir.Extension(), `"args": ["mcp"]`)
	if again := s.run("install --json", 0); gjson.Get(again, `steps.#(action!="keep")`).Exists() {
		t.Errorf("the second run: %s", again)
	}
	s.run("uninstall --dry-run", 0, "Would remove the program")
	s.run("uninstall", 0, "Removed the program")
	s.run("uninstall", 0, "nothing to remove")
	s.run("doctor", 1, "broken", "Fix: Run `bcwebmcp install`")
}

func TestPagesAndCall(t *testing.T) {
	s := newShell(t)
	s.run("pages", 3, "No browser")
	s.run("call look --json", 3, `"NO_PAGE"`)
	s.open(&hosttest.Page{ID: "a", Company: "North", Tools: []string{hosttest.Tool("look", "read")}})

	s.run("pages", 0, "ready", "Card, Record a, North, Test", "look")
	s.run("pages --json", 0, `"inputSchema"`)
	s.run(`call look {"n":1.10}`, 0, `"n": 1.10`)
	s.run("call look --page b", 3, "PAGE_CLOSED")
	s.run("call other", 1, "UNKNOWN_TOOL")
	s.run("call look {n:1}", 2, "removes quotes")
	s.run("call bc_list_pages", 0, `"page": "a"`)
	s.run("__complete call lo", 0, "look\tTitle")
	for _, s.stdin = range []string{"{\"n\":\"é\"}\r\n", "\uFEFF{\"n\":\"é\"}", "\xff\xfe{\x00\"\x00n\x00\"\x00:\x00\"\x00\xe9\x00\"\x00}\x00"} {
		s.run("call look - --json", 0, `"data":{"n":"é"}`)
	}
}

func TestAnInterruptedWriteIsCancelledAndHasItsOwnExitCode(t *testing.T) {
	s := newShell(t)
	page := &hosttest.Page{ID: "a", Tools: []string{hosttest.Tool("change", "write")}, Manual: true}
	s.open(page)
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		page.Await(t, "call", 1)
		interrupt()
	}()
	var out strings.Builder
	code := s.process(&out, io.Discard).Run(ctx, []string{"call", "change"})
	page.Await(t, "cancel", 1)
	if code != 4 || gjson.Get(out.String(), "error.requestId").Str != page.Received("call")[0].Get("arguments.requestId").Str {
		t.Errorf("exit code %d after %s", code, &out)
	}
}

func TestAPagesTextCannotSteerTheTerminal(t *testing.T) {
	s := newShell(t)
	s.open(&hosttest.Page{ID: "a", Company: "North\r\n\u009b2J"})
	if out := s.run("pages", 0, "North   2J"); strings.ContainsAny(out, "\r\u009b") {
		t.Errorf("printed %q", out)
	}
}

func TestMCPEndsWithItsInput(t *testing.T) {
	if out := newShell(t).run("mcp", 0); out != "" {
		t.Errorf("printed %q", out)
	}
}

func TestOnlyFramesReachTheBrowser(t *testing.T) {
	s := newShell(t)
	browser, out := io.Pipe()
	in, toHost := io.Pipe()
	var complaints strings.Builder
	host := s.process(out, &complaints)
	host.In = in
	go func() {
		host.Run(t.Context(), []string{"chrome-extension://id/", "--parent-window=1"})
		out.Close()
	}()
	if frame, err := wire.ReadFrame(browser, 1<<20); err != nil || gjson.GetBytes(frame, "type").Str != "status" {
		t.Fatalf("got %q, %v", frame, err)
	}
	fmt.Fprint(toHost, "this is no frame")
	toHost.Close()
	if rest, _ := io.ReadAll(browser); len(rest) > 0 || !strings.HasPrefix(complaints.String(), "bcwebmcp: ") {
		t.Errorf("the browser got %q, and standard error %q", rest, &complaints)
	}
}

func TestTokensAreShownOnceAndStoredHashed(t *testing.T) {
	s := newShell(t)
	secret := strings.TrimSpace(s.run("tokens create reports --read-only --tool a,b", 0))
	stored, _ := os.ReadFile(s.dir.Join("credentials", "reports.token"))
	if listed := s.run("tokens", 0, "read-only", "a,b") + s.run("tokens list --json", 0, `"readOnly":true`); strings.Contains(listed+string(stored), secret) || len(secret) < 30 {
		t.Errorf("the secret %q is in %s or %s", secret, listed, stored)
	}
	s.run("tokens create reports", 1, "already")
	s.run("tokens create ../up", 1, "cannot name")
	s.run("tokens revoke reports", 0)
	s.run("tokens revoke reports --json", 1, "no token")
}

func TestServeKeepsItsPortForCodes(t *testing.T) {
	s := newShell(t)
	s.run("pair", 1, "serve")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	var first, second strings.Builder
	s.process(&first, io.Discard).Run(stopped, []string{"serve", "--json"})
	s.process(&second, io.Discard).Run(stopped, []string{"serve"})
	port := gjson.Get(first.String(), "port").String()
	if !strings.Contains(second.String(), "Pairing code: "+port+"-") {
		t.Errorf("first %s, then %s", &first, &second)
	}
	s.run("pair --json", 0, `"code":"`+port+"-")
	s.run("pairings --json", 0, "[]")
}

func TestAnEmptyFlagIsNotTakenForNone(t *testing.T) {
	s := newShell(t)
	s.run("install", 0)
	for _, line := range []string{"uninstall --client=", "install --user-data-dir=", "tokens create a --tool=", "mcp --tool=", "call look --page="} {
		s.run(line, 2, "is empty")
	}
	s.run("mcp --tool Look", 2, "not a tool's name")
}

func TestWrongUsageIsJSONWhereverTheFlagStands(t *testing.T) {
	s := newShell(t)
	s.run("pages --bogus --json", 2, `"USAGE"`)
	s.run("instal --json", 2, `"USAGE"`)
}

func TestMovingFromATakenPortEndsWhatItsHolderMayHaveBeenSent(t *testing.T) {
	s := newShell(t)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	serve := func(flags ...string) string {
		var out strings.Builder
		s.process(&out, &out).Run(stopped, append([]string{"serve"}, flags...))
		return out.String()
	}
	s.run("tokens create reports", 0)
	port := gjson.Get(serve("--json"), "port").String()
	hosttest.WriteFile(t, s.dir.Join("credentials", "a.pairing"), `{"id":"a"}`)
	serve("--port", port)
	s.run("tokens", 0, "reports")

	squatter, err := net.Listen("tcp4", "127.0.0.1:"+port)
	if err != nil {
		t.Fatal(err)
	}
	defer squatter.Close()
	if said := serve("--port", "0"); !strings.Contains(said, `Revoked the token "reports"`) || !strings.Contains(said, "Pairing code") {
		t.Errorf("on moving it said %s", said)
	}
	s.run("tokens --json", 0, "[]")
}

func TestMCPAnswersWhatCameBeforeTheEndOfInputButStartsNoWrite(t *testing.T) {
	s := newShell(t)
	page := &hosttest.Page{ID: "a", Tools: []string{hosttest.Tool("look", "read"), hosttest.Tool("change", "write")}, Manual: true}
	s.open(page)
	s.stdin = "\uFEFF" + `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25"}}
		{"jsonrpc":"2.0","method":"notifications/initialized"}
		{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"change"}}
		{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"look"}}`
	go func() {
		for n := 1; ; n++ {
			if call := page.Await(t, "call", n); call.Get("tool").Str == "look" {
				page.Answer(call, `{"ok":true,"data":"seen"}`)
				return
			}
		}
	}()
	out := s.run("mcp", 0, `"serverInfo"`, "seen")
	if !strings.Contains(out, "The call was cancelled") {
		t.Errorf("the write was not cancelled: %s", out)
	}
}

func TestAWindowsShortcutToACommandRuns(t *testing.T) {
	if doubleClickAdvice([]string{"serve"}) != "" || !strings.Contains(doubleClickAdvice(nil), "install") {
		t.Error("only a bare double click should get advice")
	}
}

func TestANewTokenIsReadOnlyUnlessAsked(t *testing.T) {
	s := newShell(t)
	for _, flags := range []string{"a", "b --read-only", "c --allow-writes", "d --tool change", "e --allow-writes=false", "f --read-only=false"} {
		s.run("tokens create "+flags, 0)
	}
	if got := gjson.Get(s.run("tokens --json", 0), `#(readOnly==true)#.name`).Raw; got != `["a","b","e","f"]` {
		t.Errorf("the read-only tokens are %s", got)
	}
	s.run("tokens create g", 0, "--allow-writes")
	s.run("tokens create h --read-only --allow-writes", 2)
}
