package install_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/extension"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/internal/origin"
)

type computer struct {
	*testing.T
	install.System
	dir home.Dir
}

func newComputer(t *testing.T, goos string) *computer {
	system := hosttest.System(t, goos)
	return &computer{t, system, home.Dir(filepath.Join(system.Root, "home"))}
}

func (c *computer) path(name string) string { return filepath.Join(c.Root, name) }

func (c *computer) read(name string) string {
	content, _ := os.ReadFile(c.path(name))
	return string(content)
}

func (c *computer) apply(plan *install.Plan, err error) *install.Plan {
	c.Helper()
	if err == nil {
		err = plan.Apply()
	}
	if err != nil {
		c.Fatal(err)
	}
	return plan
}

// contents returns every file and registry key, by a name with forward slashes.
func (c *computer) contents() map[string]string {
	all := map[string]string{}
	_ = fs.WalkDir(os.DirFS(c.Root), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			all[name] = c.read(name)
		}
		return nil
	})
	registry, _ := c.Registry.(hosttest.Registry)
	for key, values := range registry {
		all[key] = values[""]
	}
	return all
}

func (c *computer) registrations() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.contents())), func(name string) bool { return !strings.Contains(name, "com.bcwebmcp.host") })
}

func TestRegistrationPlaces(t *testing.T) {
	for _, test := range []struct {
		os      string
		machine bool
		program string
		places  []string
	}{
		{"windows", false, "home/bin/bcwebmcp.exe", []string{
			`HKCU\Software\Chromium\NativeMessagingHosts\com.bcwebmcp.host`,
			`HKCU\Software\Google\Chrome\NativeMessagingHosts\com.bcwebmcp.host`,
			`HKCU\Software\Microsoft\Edge\NativeMessagingHosts\com.bcwebmcp.host`,
		}},
		{"windows", true, "Program Files/BC WebMCP/bin/bcwebmcp.exe", []string{
			`HKLM\Software\Chromium\NativeMessagingHosts\com.bcwebmcp.host`,
			`HKLM\Software\Google\Chrome\NativeMessagingHosts\com.bcwebmcp.host`,
			`HKLM\Software\Microsoft\Edge\NativeMessagingHosts\com.bcwebmcp.host`,
		}},
		{"darwin", false, "home/bin/bcwebmcp", []string{
			"user/Library/Application Support/Chromium/NativeMessagingHosts/com.bcwebmcp.host.json",
			"user/Library/Application Support/Google/Chrome/NativeMessagingHosts/com.bcwebmcp.host.json",
			"user/Library/Application Support/Microsoft Edge/NativeMessagingHosts/com.bcwebmcp.host.json",
		}},
		{"darwin", true, "usr/local/lib/bcwebmcp/bin/bcwebmcp", []string{
			"Library/Application Support/Chromium/NativeMessagingHosts/com.bcwebmcp.host.json",
			"Library/Google/Chrome/NativeMessagingHosts/com.bcwebmcp.host.json",
			"Library/Microsoft/Edge/NativeMessagingHosts/com.bcwebmcp.host.json",
		}},
		{"linux", false, "home/bin/bcwebmcp", []string{
			"user/.config/chromium/NativeMessagingHosts/com.bcwebmcp.host.json",
			"user/.config/google-chrome/NativeMessagingHosts/com.bcwebmcp.host.json",
			"user/.config/microsoft-edge/NativeMessagingHosts/com.bcwebmcp.host.json",
		}},
		{"linux", true, "usr/local/lib/bcwebmcp/bin/bcwebmcp", []string{
			"etc/chromium/native-messaging-hosts/com.bcwebmcp.host.json",
			"etc/opt/chrome/native-messaging-hosts/com.bcwebmcp.host.json",
			"etc/opt/edge/native-messaging-hosts/com.bcwebmcp.host.json",
		}},
	} {
		c := newComputer(t, test.os)
		before, request := c.contents(), install.Request{Machine: test.machine}
		plan, err := c.Install(c.dir, request)
		if !maps.Equal(c.contents(), before) {
			t.Errorf("%+v: planning changed the computer", test)
		}
		c.apply(plan, err)
		if got := c.registrations(); !slices.Equal(got, test.places) || c.read(test.program) != "the program" {
			t.Fatalf("%+v: registered %q", test, got)
		}
		for _, place := range test.places {
			file := c.path(place)
			if test.os == "windows" {
				file = c.contents()[place]
			}
			if manifest, err := install.ReadManifest(file); err != nil || manifest.Path != c.path(test.program) || manifest.Name != "com.bcwebmcp.host" {
				t.Errorf("%s leads to %+v, %v", place, manifest, err)
			}
		}
		for _, step := range c.apply(c.Install(c.dir, request)).Steps {
			if step.Action != install.Keep {
				t.Errorf("%+v: a second installation would %s %s", test, step.Action, step.Target)
			}
		}
		c.apply(c.Uninstall(c.dir, request))
		if again := c.apply(c.Uninstall(c.dir, request)); !maps.Equal(c.contents(), before) || len(again.Steps) > 0 {
			t.Errorf("%+v: left %v", test, slices.Collect(maps.Keys(c.contents())))
		}
	}
}

func TestOnlyBrowsersInUseAreRegistered(t *testing.T) {
	c := newComputer(t, "windows")
	hosttest.WriteFile(t, c.path("user/AppData/Local/Microsoft/Edge/User Data/Local State"), "{}")
	c.apply(c.Install(c.dir, install.Request{}))
	if got := c.registrations(); len(got) != 1 || !strings.Contains(got[0], "Edge") {
		t.Errorf("registered %q", got)
	}
}

func TestAProfileFolderOnWindowsLeavesTheRealRegistrationAlone(t *testing.T) {
	c := newComputer(t, "windows")
	c.apply(c.Install(c.dir, install.Request{}))
	before, demo := c.contents(), home.Dir(c.path("demo"))
	c.apply(c.Install(demo, install.Request{UserDataDirs: []string{c.path("profile")}}))
	name := gjson.Get(c.read("demo/native-host.json"), "name").Str
	if len(c.registrations()) != 6 || !strings.Contains(c.read("demo/extension/config.js"), `"`+name+`"`) {
		t.Errorf("registered %q for %s", c.registrations(), name)
	}
	if c.apply(c.Uninstall(demo, install.Request{})); !maps.Equal(c.contents(), before) {
		t.Errorf("left %q", c.registrations())
	}
}

func TestChoicesAddUpAndCanBeTakenBackSingly(t *testing.T) {
	c := newComputer(t, "linux")
	first := install.Request{UserDataDirs: []string{c.path("one")}, Origins: origin.Allowed{Consented: []string{"http://bc:8080"}}}
	c.apply(c.Install(c.dir, first))
	c.apply(c.Install(c.dir, install.Request{UserDataDirs: []string{c.path("two")}, Origins: origin.Allowed{Multitenant: []string{"https://hosted.test"}}}))
	matches := func() string {
		return gjson.Get(c.read("home/extension/manifest.json"), "content_scripts.0.matches|@ugly").Raw
	}
	if want := `["https://businesscentral.dynamics.com:443/*","https://hosted.test:443/*","http://bc:8080/*"]`; matches() != want || len(c.registrations()) != 2 {
		t.Errorf("matches %s in %q", matches(), c.registrations())
	}
	c.apply(c.Uninstall(c.dir, first))
	if got := c.registrations(); strings.Contains(matches()+c.read("home/extension/origins.json"), "8080") || !slices.Equal(got, []string{"two/NativeMessagingHosts/com.bcwebmcp.host.json"}) {
		t.Errorf("matches %s in %q", matches(), got)
	}
}

func TestAManifestAllowsEveryStoresID(t *testing.T) {
	c := newComputer(t, "windows")
	edge, chrome := strings.Repeat("e", 32), strings.Repeat("c", 32)
	c.apply(c.Install(c.dir, install.Request{ExtensionIDs: []string{edge, chrome}}))
	manifest, _ := install.ReadManifest(c.dir.Join("native-host.json"))
	if want := []string{"chrome-extension://" + chrome + "/", "chrome-extension://" + edge + "/", "chrome-extension://" + extension.ID + "/"}; !slices.Equal(manifest.AllowedOrigins, want) {
		t.Errorf("allows %q", manifest.AllowedOrigins)
	}
}

func TestFlatpakAndSnapBrowsersGetARemedy(t *testing.T) {
	c := newComputer(t, "linux")
	hosttest.WriteFile(t, c.path("user/.var/app/com.google.Chrome/config/x"), "")
	hosttest.WriteFile(t, c.path("user/snap/chromium/common/x"), "")
	got := c.apply(c.Install(c.dir, install.Request{})).Warnings
	if len(got) != 2 || !strings.Contains(got[0], "Flatpak build of Chrome") || !strings.Contains(got[1], "snap build of Chromium") || !strings.Contains(got[0], "bcwebmcp serve") {
		t.Errorf("warned %q", got)
	}
}

func TestBothFilesOfClaudeDesktopGetTheEntry(t *testing.T) {
	c := newComputer(t, "windows")
	files := []string{
		"user/AppData/Roaming/Claude/claude_desktop_config.json",
		"user/AppData/Local/Packages/Claude_abc123/LocalCache/Roaming/Claude/claude_desktop_config.json",
	}
	const theirs = "{\n  \"mcpServers\": {\n    \"other\": {\"command\": \"x\"}\n  }\n}\n"
	for _, file := range files {
		hosttest.WriteFile(t, c.path(file), theirs)
	}
	c.apply(c.Install(c.dir, install.Request{Clients: []string{"claude-desktop"}}))
	for _, file := range files {
		servers := gjson.Get(c.read(file), "mcpServers")
		if servers.Get("bcwebmcp.command").Str != c.path("home/bin/bcwebmcp.exe") || servers.Get("other.command").Str != "x" || c.read(file+".bak") != theirs {
			t.Errorf("%s holds %s", file, c.read(file))
		}
	}
	c.apply(c.Uninstall(c.dir, install.Request{}))
	if c.read(files[0]) != theirs || c.read(files[1]) != theirs || c.read(files[0]+".bak") != theirs {
		t.Errorf("after removal: %s", c.read(files[0]))
	}
}

func TestClientFiles(t *testing.T) {
	for goos, config := range map[string]string{"windows": "user/AppData/Roaming", "darwin": "user/Library/Application Support", "linux": "user/.config"} {
		c := newComputer(t, goos)
		c.apply(c.Install(c.dir, install.Request{Clients: install.ClientNames()}))
		for file, section := range map[string]string{
			config + "/Claude/claude_desktop_config.json": "mcpServers",
			config + "/Code/User/mcp.json":                "servers",
			"user/.claude.json":                           "mcpServers",
			"user/.cursor/mcp.json":                       "mcpServers",
		} {
			if content := c.read(file); !gjson.Valid(content) || gjson.Get(content, section+".bcwebmcp.args").Raw != `["mcp"]` {
				t.Errorf("on %s, %s holds %q", goos, file, content)
			}
		}
	}
}

func TestABadClientFileStopsEverything(t *testing.T) {
	c := newComputer(t, "linux")
	hosttest.WriteFile(t, c.path("user/.cursor/mcp.json"), "{\n  \"mcpServers\": {\n")
	if _, err := c.Install(c.dir, install.Request{Clients: []string{"vscode", "cursor"}}); err == nil || !strings.Contains(err.Error(), "mcp.json") || !strings.Contains(err.Error(), "line ") {
		t.Errorf("got %v", err)
	}
}

func TestAFileThatTheClientChangesMeanwhileIsNotOverwritten(t *testing.T) {
	c := newComputer(t, "linux")
	hosttest.WriteFile(t, c.path("user/.claude.json"), `{"n":1}`)
	plan, _ := c.Install(c.dir, install.Request{Clients: []string{"claude-code"}})
	hosttest.WriteFile(t, c.path("user/.claude.json"), `{"n":2}`)
	if err := plan.Apply(); err == nil || c.read("user/.claude.json") != `{"n":2}` {
		t.Errorf("got %v and %s", err, c.read("user/.claude.json"))
	}
}

func TestNoPrivateCopyHidesTheFileThatClaudeDesktopReads(t *testing.T) {
	c := newComputer(t, "windows")
	const documented = "user/AppData/Roaming/Claude/claude_desktop_config.json"
	const private = "user/AppData/Local/Packages/Claude_abc123/LocalCache/Roaming/Claude/"
	hosttest.WriteFile(t, c.path(private+"Preferences"), "{}")
	hosttest.WriteFile(t, c.path(documented), `{"mcpServers":{"other":{"command":"x"}}}`)
	c.apply(c.Install(c.dir, install.Request{Clients: []string{"claude-desktop"}}))
	if hiding := c.read(private + "claude_desktop_config.json"); hiding != "" || !gjson.Get(c.read(documented), "mcpServers.bcwebmcp").Exists() {
		t.Errorf("the private copy holds %q, and the documented file %q", hiding, c.read(documented))
	}
}

func TestAUsersRegistrationAllowsWhatTheMachinesDoes(t *testing.T) {
	for _, goos := range []string{"windows", "linux"} {
		c := newComputer(t, goos)
		deployed := strings.Repeat("d", 32)
		c.apply(c.Install(c.dir, install.Request{Machine: true, ExtensionIDs: []string{deployed}}))
		c.apply(c.Install(c.dir, install.Request{Clients: []string{"vscode"}}))
		manifest, _ := install.ReadManifest(c.ManifestAt(c.SearchOrder(install.Browsers[0], extension.HostName)[0]))
		if !slices.Contains(manifest.AllowedOrigins, "chrome-extension://"+deployed+"/") {
			t.Errorf("on %s the manifest that comes first allows %q", goos, manifest.AllowedOrigins)
		}
	}
}

func TestAProgramIsUpdatedWhileTwoEarlierOnesRun(t *testing.T) {
	c := newComputer(t, "windows")
	for range 2 {
		// Like a running program on Windows, a full folder can be moved but neither replaced nor deleted.
		os.Remove(c.path("home/bin/bcwebmcp.exe"))
		hosttest.WriteFile(t, c.path("home/bin/bcwebmcp.exe/running"), "")
		c.apply(c.Install(c.dir, install.Request{}))
	}
	if got := c.read("home/bin/bcwebmcp.exe"); got != "the program" {
		t.Errorf("the program is %q", got)
	}
	c.apply(c.Uninstall(c.dir, install.Request{}))
	if left, _ := os.ReadDir(c.path("home/bin")); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestAHomeThatHoldsThePersonsOwnFilesLosesNone(t *testing.T) {
	c := newComputer(t, "linux")
	hosttest.WriteFile(t, c.path("home/credentials/bank.txt"), "theirs")
	hosttest.WriteFile(t, c.path("home/extension/manifest.json"), `{"name":"Theirs"}`)
	before := c.contents()
	if _, err := c.Install(c.dir, install.Request{}); err == nil || !strings.Contains(err.Error(), "BCWEBMCP_HOME") {
		t.Errorf("installing over another extension gave %v", err)
	}
	hosttest.WriteFile(t, c.path("home/credentials/reports.token"), "{}")
	if c.apply(c.Uninstall(c.dir, install.Request{})); !maps.Equal(c.contents(), before) {
		t.Errorf("left %q", slices.Collect(maps.Keys(c.contents())))
	}
}
