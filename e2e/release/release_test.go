//go:build release && linux

// Package release tests the ways in which people get the product. Run it with go run ./build test release.
package release

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/al"
	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

// bare is the environment of a computer with no Go, or anything else, on its PATH.
var bare = []string{"PATH=/nonexistent"}

func TestRelease(t *testing.T) {
	dir := t.TempDir()
	run(t, project.Path(), nil, "go", "run", "./build", "dist", "--platform", "linux/"+runtime.GOARCH, "--out", dir)
	prefix := filepath.Join(dir, "bcwebmcp_"+al.Version()+"_")
	platform := prefix + "linux_" + runtime.GOARCH
	if sums := run(t, dir, nil, "sha256sum", "--check", "SHA256SUMS"); strings.Count(sums, ": OK") < 4 {
		t.Fatalf("too few files have checksums:\n%s", sums)
	}
	run(t, dir, nil, "tar", "-xzf", platform+".tar.gz")
	sandboxProgram := filepath.Join(platform, "bcwebmcp-sandbox")
	origin, stop, err := project.StartSandbox(command(platform, bare, sandboxProgram, "serve", "--addr", "127.0.0.1:0"))
	harness.Must(t, err)
	t.Cleanup(stop)

	t.Run("the archive answers a desktop call", func(t *testing.T) {
		relays(t, filepath.Join(platform, "bcwebmcp"), origin)
	})
	t.Run("the archive's sandbox is read-only", func(t *testing.T) {
		agent := harness.StartBrowser(t, harness.BrowserOptions{}).Open(t, origin+"/?page=21").TopAgent()
		agent.Call("bc_check_credit", nil).Want("ok", "true")
		if tools := agent.Tools(); slices.Contains(tools, "bc_create_sales_quote") {
			t.Errorf("it offers %v", tools)
		}
	})
	t.Run("go install works in a clone", func(t *testing.T) {
		clone, bin := t.TempDir(), t.TempDir()
		run(t, clone, nil, "git", "clone", "--quiet", "file://"+project.Path(), ".")
		run(t, clone, []string{"GOBIN=" + bin}, "go", "install", bundle.HostPackage)
		harness.Must(t, os.RemoveAll(clone))
		relays(t, filepath.Join(bin, "bcwebmcp"), origin)
	})
	t.Run("the MCP bundle starts as its manifest says", func(t *testing.T) {
		unpacked := unzip(t, platform+".mcpb")
		config := readJSON(t, unpacked, "manifest.json").Get("server.mcp_config")
		program := strings.Replace(config.Get("command").String(), "${__dirname}", unpacked, 1)
		server := harness.NewDesktopWith(t, program).Command(config.Get("args.0").String())
		harness.Connect(t, "bundle", &mcp.CommandTransport{Command: server}, nil).WaitForTool("bc_list_pages")
	})
	t.Run("the browser extension has the version", func(t *testing.T) {
		if version := readJSON(t, unzip(t, prefix+"browser-extension.zip"), "manifest.json").Get("version"); version.String() != al.Version() {
			t.Errorf("version = %s", version)
		}
	})
	t.Run("the AL project is whole", func(t *testing.T) {
		dir := filepath.Join(unzip(t, prefix+"al.zip"), filepath.Base(prefix+"al"))
		run(t, dir, bare, sandboxProgram, "check", "app", "test", "sample")
		for _, name := range []string{"app/addin/out/bridge.js", "al.code-workspace", ".AL-Go/settings.json"} {
			_, err := os.Stat(filepath.Join(dir, name))
			harness.Must(t, err)
		}
	})
}

func TestURLKeepsItsProfileOnlyWhenAsked(t *testing.T) {
	origin := harness.StartSandbox(t, sandbox.Options{}).URL
	profile := project.Path("out/verify/profile")
	run(t, project.Path(), headless, "go", "run", "./build", "test", "--url", origin, "--keep-profile")
	_, err := os.Stat(filepath.Join(profile, "Default"))
	harness.Must(t, err)
	run(t, project.Path(), headless, "go", "run", "./build", "test", "--url", origin)
	if _, err := os.Stat(profile); !os.IsNotExist(err) {
		t.Errorf("the profile is still there: %v", err)
	}
}

func TestURLPassesAndReports(t *testing.T) {
	origin := harness.StartSandbox(t, sandbox.Options{}).URL
	run(t, project.Path(), headless, "go", "run", "./build", "test", "--url", origin)
	report := readJSON(t, project.Path("out/verify"), "report.json")
	for path, want := range map[string]string{
		"scenarios.#(passed==true)#|#": "5",
		"frames.#(addIn==true).depth":  "1",
		"documents.0.origin":           origin,
		"addIn.registration.place":     "top",
		"coveredPage.marks.0":          "[inert]",
	} {
		if got := report.Get(path).String(); got != want {
			t.Errorf("%s = %q, want %q", path, got, want)
		}
	}
	if strings.Contains(report.Raw, firstCustomer) {
		t.Errorf("the report names the customer:\n%s", report.Raw)
	}
}

var headless = []string{"DISPLAY=", "WAYLAND_DISPLAY="}

// The figures are those of docs/sandbox.md: 7,556 of exposure, and desks at 230 from ten, with 20% VAT.
func TestDemoWithNoDisplayTellsItsStoryInAScreenful(t *testing.T) {
	output := run(t, project.Path(), headless, "go", "run", "./build", "demo")
	rest := output
	for _, want := range []string{
		"allows edits", "WebMCP is on", "4 customers are overdue by 5,844.00 GBP", firstCustomer + " owes 4,244.00 GBP", "Yes.", "12,556.00 GBP",
		"| Document total with VAT: 2,760.00 GBP", "The script clicks Yes.", "is made, for 2,760.00 GBP",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", want, output)
		}
	}
	if lines := strings.Count(output, "\n"); lines > 35 {
		t.Errorf("%d lines:\n%s", lines, output)
	}
}

const firstCustomer = "Alder Works Ltd"

// relays checks that a build of bcwebmcp carries a call to the sandbox's first customer and back.
func relays(t *testing.T, program, origin string) {
	desktop := harness.NewDesktopWith(t, program)
	desktop.StartBrowser(harness.BrowserOptions{NoWebMCP: true}, origin).Open(t, origin+"/?page=21")
	desktop.Env = append(desktop.Env, bare...)
	if version := desktop.Run("--version"); !strings.Contains(version, al.Version()) {
		t.Errorf("--version gave %s", version)
	}
	if result := desktop.Client("release").Call("bc_get_record_info", nil); !result.OK() || !strings.Contains(result.Text("data"), firstCustomer) {
		t.Errorf("got %s", result.Raw)
	}
}

func command(dir string, env []string, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	return cmd
}

func run(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	output, err := command(dir, env, name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, output)
	}
	return string(output)
}

// unzip keeps the executable bits, as os.CopyFS does.
func unzip(t *testing.T, file string) string {
	archive, err := zip.OpenReader(file)
	harness.Must(t, err)
	defer archive.Close()
	dir := t.TempDir()
	harness.Must(t, os.CopyFS(dir, archive))
	return dir
}

func readJSON(t *testing.T, dir, name string) gjson.Result {
	content, err := os.ReadFile(filepath.Join(dir, name))
	harness.Must(t, err)
	return gjson.ParseBytes(content)
}
