package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/host/extension"
	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/wire"
)

type patient struct {
	*testing.T
	system install.System
	dir    home.Dir
	hub    *hub.Hub
}

func newPatient(t *testing.T, goos string) *patient {
	system := hosttest.System(t, goos)
	return &patient{t, system, home.Dir(filepath.Join(system.Root, "home")), hub.New()}
}

func (p *patient) install(request install.Request) {
	plan, err := p.system.Install(p.dir, request)
	if err == nil {
		err = plan.Apply()
	}
	if err != nil {
		p.Fatal(err)
	}
}

// wantBroken checks the link at which the report ends. The fake computer's program cannot start, so with a sound
// registration that link is the native host.
func (p *patient) wantBroken(link string, mentions ...string) {
	p.Helper()
	report := Examine(p.Context(), p.system, p.dir, p.hub)
	last := report.Checks[len(report.Checks)-1]
	if report.OK || last.Link != link || last.Status != Broken || last.Fix == "" {
		p.Errorf("got %+v, want a broken %s", report, link)
	}
	for _, text := range mentions {
		if !strings.Contains(last.Detail+last.Fix, text) {
			p.Errorf("%+v does not mention %q", last, text)
		}
	}
}

func TestRegistrationFaults(t *testing.T) {
	p := newPatient(t, "linux")
	p.wantBroken("registration", "not installed")
	hosttest.WriteFile(t, filepath.Join(p.system.UserHome, ".config/google-chrome/Local State"), "{}")
	p.wantBroken("registration", "not registered with Chrome")
	p.install(install.Request{})
	p.wantBroken("native host", "does not start")

	mine := p.dir
	p.dir = home.Dir(filepath.Join(p.system.Root, "second home"))
	p.wantBroken("registration", "another BCWEBMCP_HOME")
	p.dir = mine
	os.Remove(p.dir.Join("bin", "bcwebmcp"))
	p.wantBroken("registration", "is missing")
	hosttest.WriteFile(t, p.dir.Join("bcwebmcp.json"), "{")
	p.wantBroken("settings", "bcwebmcp.json")
}

func TestPolicyThatIgnoresUserHostsIsReported(t *testing.T) {
	for _, goos := range []string{"windows", "linux"} {
		p := newPatient(t, goos)
		p.install(install.Request{Browsers: []string{"edge"}})
		registry, _ := p.system.Registry.(hosttest.Registry)
		setPolicy := func(key, name, value, file string) {
			if goos == "windows" {
				registry[`HKLM\Software\Policies\Microsoft\Edge`+key] = map[string]string{name: value}
			} else {
				hosttest.WriteFile(t, filepath.Join(p.system.Root, "etc/opt/edge/policies/managed", fmt.Sprintf("%x.json", value)), file)
			}
		}
		setPolicy("", "NativeMessagingUserLevelHosts", "0", "// managed\n{\"NativeMessagingUserLevelHosts\": false}")
		p.wantBroken("registration", "NativeMessagingUserLevelHosts", "install --machine")
		p.install(install.Request{Machine: true})
		p.wantBroken("native host")

		setPolicy(`\NativeMessagingBlocklist`, "1", "*", `{"NativeMessagingBlocklist": ["*"]}`)
		p.wantBroken("registration", "NativeMessagingAllowlist")
		setPolicy(`\NativeMessagingAllowlist`, "1", "com.bcwebmcp.host", `{"NativeMessagingAllowlist": ["com.bcwebmcp.host"]}`)
		p.wantBroken("native host")
	}
}

func TestAShadowingManifestIsReported(t *testing.T) {
	p := newPatient(t, "windows")
	hosttest.WriteFile(t, filepath.Join(p.system.UserHome, "AppData/Local/Microsoft/Edge/User Data/Local State"), "{}")
	p.install(install.Request{Machine: true})
	chromes := filepath.Join(p.system.Root, "chrome.json")
	hosttest.WriteFile(t, chromes, `{"allowed_origins":["chrome-extension://another/"]}`)
	_ = p.system.Registry.SetDefault(`HKCU\Software\Google\Chrome\NativeMessagingHosts\com.bcwebmcp.host`, chromes)
	p.wantBroken("registration", `Edge reads HKCU\Software\Google\Chrome`, "does not allow", `working registration in HKLM\Software\Microsoft\Edge`)
}

func TestAMissingExtensionIsToldFromAClosedBrowser(t *testing.T) {
	p := newPatient(t, "windows")
	e := &examination{system: p.system, dir: p.dir, settings: home.Settings{Browsers: []string{"edge"}}, hub: p.hub}
	want := func(text string) {
		t.Helper()
		if got := e.noGateway(); !strings.Contains(got.Detail+got.Fix, text) {
			t.Errorf("%+v does not mention %q", got, text)
		}
	}
	want("Load unpacked and pick " + p.dir.Extension())
	p.system.Registry.(hosttest.Registry)[`HKLM\Software\Policies\Microsoft\Edge\ExtensionInstallBlocklist`] = map[string]string{"1": "*"}
	want("deploy it by policy")
	hosttest.WriteFile(t, filepath.Join(p.system.UserHome, "AppData/Local/Microsoft/Edge/User Data/Profile 2/Secure Preferences"),
		`{"extensions":{"settings":{"`+extension.ID+`":{"path":"x"}}}}`)
	want("is not running")
}

func TestOnlyARealRoundTripIsHealthy(t *testing.T) {
	p := newPatient(t, "linux")
	hosttest.WriteFile(t, p.dir.Join("bcwebmcp.json"), `{"port":50000}`)
	p.wantBroken("gateway", "`bcwebmcp serve` is not running")
	g := gateway.New(gateway.Options{Kind: wire.KindServe})
	hosttest.Connect(t, p.hub, g)
	hosttest.Eventually(t, "the gateway", func() bool { return len(p.hub.Gateways()) == 1 })
	p.wantBroken("page", "no Business Central page", "AI Agent Workspace", "bcwebmcp pair")
	g.SetTabs([]wire.Tab{{Origin: hosttest.Origin}})
	hosttest.Eventually(t, "the tab", func() bool { return len(p.hub.Known(hub.Scope{}).Tabs) == 1 })
	p.wantBroken("page", "FactBox is not loaded", "AI Agent Workspace", "Alt+Q")

	page := &hosttest.Page{ID: "a", Tools: []string{hosttest.Tool(probeTool, "read")}, Manual: true}
	page.Attach(t, g)
	hosttest.Eventually(t, "the page", func() bool { return len(p.hub.Tools()) > 0 })
	go func() {
		page.Answer(page.Await(t, "call", 1), `{"ok":false,"error":{"code":"TIMEOUT","message":"No reply.","hint":"Reload."}}`)
		page.Answer(page.Await(t, "call", 2), `{"ok":true}`)
	}()
	p.wantBroken("round trip", "TIMEOUT", "Reload.")
	if report := Examine(t.Context(), p.system, p.dir, p.hub); !report.OK || report.Checks[len(report.Checks)-1].Link != "round trip" {
		t.Errorf("got %+v", report)
	}
}

func TestAnExtensionDeployedByPolicyIsNotCalledMissing(t *testing.T) {
	p := newPatient(t, "windows")
	deployed := strings.Repeat("d", 32)
	p.install(install.Request{Machine: true, ExtensionIDs: []string{deployed}})
	hosttest.WriteFile(t, filepath.Join(p.system.UserHome, "AppData/Local/Microsoft/Edge/User Data/Default/Secure Preferences"),
		`{"extensions":{"settings":{"`+deployed+`":{"path":"x"}}}}`)
	if got := (&examination{system: p.system, dir: p.dir, settings: home.Settings{}, hub: p.hub}).noGateway(); got.Link != "gateway" {
		t.Errorf("got %+v", got)
	}
}

func TestAPausedPagesRefusalIsNoRoundTrip(t *testing.T) {
	p := newPatient(t, "linux")
	g := gateway.New(gateway.Options{Kind: wire.KindServe})
	hosttest.Connect(t, p.hub, g)
	page := &hosttest.Page{ID: "a", Manual: true}
	page.Attach(t, g)
	page.Show("paused")
	hosttest.Eventually(t, "the pause", func() bool { return p.hasStatuses("paused") })
	go func() {
		page.Answer(page.Await(t, "call", 1), `{"ok":false,"error":{"code":"BLOCKED_BY_POLICY","message":"No.","hint":"Ask."}}`)
	}()
	p.wantBroken("round trip", "paused", "Pause all tools")

	page.Show("ready")
	hosttest.Eventually(t, "the end of the pause", func() bool { return p.hasStatuses("ready") })
	if report := Examine(t.Context(), p.system, p.dir, p.hub); !report.OK {
		t.Errorf("Business Central's own refusal gave %+v", report)
	}
}

func (p *patient) hasStatuses(want ...string) bool {
	return slices.EqualFunc(p.hub.Known(hub.Scope{}).Pages, want, func(page hub.ListedPage, status string) bool { return page.Status == status })
}

func TestTheWorkspaceBehindATabWithNoFactBoxIsHealthy(t *testing.T) {
	p := newPatient(t, "linux")
	g := gateway.New(gateway.Options{Kind: wire.KindServe})
	hosttest.Connect(t, p.hub, g)
	(&hosttest.Page{ID: "a", Workspace: true, Tools: []string{hosttest.Tool(probeTool, "read")}}).Attach(t, g)
	g.SetTabs([]wire.Tab{{Origin: hosttest.Origin, UsedAt: 1}})
	hosttest.Eventually(t, "the tab", func() bool { return len(p.hub.Known(hub.Scope{}).Tabs) == 1 })
	report := Examine(t.Context(), p.system, p.dir, p.hub)
	if warning := report.Checks[len(report.Checks)-2]; !report.OK || warning.Status != Warning || !strings.Contains(warning.Fix, "Alt+F2") {
		t.Errorf("got %+v", report)
	}
}
