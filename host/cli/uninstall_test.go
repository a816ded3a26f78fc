package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

func (s *shell) cursorFile() string { return filepath.Join(s.system.UserHome, ".cursor", "mcp.json") }

func (s *shell) codeFile() string { return filepath.Join(s.system.UserHome, ".claude.json") }

func (s *shell) wantEntry(file string, want bool) {
	s.Helper()
	if content, _ := os.ReadFile(file); strings.Contains(string(content), `"bcwebmcp"`) != want {
		s.Errorf("%s holds %s", file, content)
	}
}

func TestADamagedClientFileHoldsUpOnlyItsOwnEntry(t *testing.T) {
	s := newShell(t)
	custom := filepath.Join(s.system.Root, "workspace.json")
	s.run("install --client claude-code --origin https://bc.test", 0)
	s.run("install --client cursor --client-file "+custom, 0)
	s.run("tokens create reports", 0)
	sound, _ := os.ReadFile(custom)
	hosttest.WriteFile(t, custom, string(sound)+"}")

	s.run("uninstall --client cursor --origin https://bc.test --json", 1, "workspace.json", "line ")
	if settings, _ := s.dir.Settings(); len(settings.Origins) > 0 {
		t.Errorf("still allowed: %v", settings.Origins)
	}
	s.run("uninstall --dry-run", 1, "Would remove the program", "workspace.json")
	s.run("uninstall", 1, "Removed the program", "workspace.json", "line ")
	s.run("tokens --json", 0, "[]")
	s.wantEntry(s.codeFile(), false)

	hosttest.WriteFile(t, custom, string(sound))
	s.run("uninstall", 0)
	s.wantEntry(custom, false)
	s.run("uninstall", 0, "nothing to remove")
}

func TestDamagedSettingsDoNotKeepTokensOrEntries(t *testing.T) {
	s := newShell(t)
	s.run("install --client cursor", 0)
	s.run("tokens create reports", 0)
	hosttest.WriteFile(t, s.dir.Join("bcwebmcp.json"), "}")
	s.run("uninstall", 1, "Removed the program", "bcwebmcp.json is damaged")
	s.run("tokens --json", 0, "[]")
	s.wantEntry(s.cursorFile(), false)
}

func TestAFileThatCannotBeRemovedHoldsUpNoOther(t *testing.T) {
	s := newShell(t)
	s.run("install --client cursor", 0)
	s.run("tokens create reports", 0)
	hosttest.WriteFile(t, s.dir.Join("credentials", "a.token", "in the way"), "")
	s.run("uninstall", 1, "Removed the program", "a.token")
	s.run("tokens --json", 0, "[]")
	s.wantEntry(s.cursorFile(), false)
}

func TestUninstallFindsAnEntryThatTheSettingsLack(t *testing.T) {
	s := newShell(t)
	s.run("install --client cursor", 0)
	os.Remove(s.dir.Join("bcwebmcp.json"))
	hosttest.WriteFile(t, s.codeFile(), `{"mcpServers":{"bcwebmcp":{"command":"/another/home/bin/bcwebmcp","args":["mcp"]}}}`)
	s.run("uninstall", 0)
	s.wantEntry(s.cursorFile(), false)
	s.wantEntry(s.codeFile(), true)
}

func TestAHalfFailedInstallIsUndoneWhole(t *testing.T) {
	s := newShell(t)
	custom := filepath.Join(s.system.Root, "workspace.json")
	hosttest.WriteFile(t, s.dir.Extension(), "a file where the folder goes")
	s.run("install --client cursor --client-file "+custom, 1, "browser extension")
	s.wantEntry(custom, false)
	s.run("uninstall", 0, "Removed the program")
}

func TestUninstallEndsARunningNativeHost(t *testing.T) {
	s := newShell(t)
	s.run("install --client cursor", 0)
	for line, ends := range map[string]bool{
		"uninstall --client cursor":           false,
		"uninstall --dry-run":                 false,
		"install --origin https://other.test": false,

		"install --multitenant-origin https://bc.test": true,
		"uninstall --origin https://bc.test":           true,
		"uninstall --browser edge":                     true,
		"uninstall":                                    true,
	} {
		s.run("install --origin https://bc.test", 0)
		ctx, quit := context.WithCancel(t.Context())
		ended := s.startNativeHost(ctx)
		s.run(line, 0)
		if said := s.run("call look", 3); strings.Contains(said, "No browser is connected") != ends {
			t.Errorf("after %s: %s", line, said)
		}
		quit()
		<-ended
	}
}

func TestTheNativeHostOfAllUsersEndsWithItsProgram(t *testing.T) {
	s := newShell(t)
	s.system.Program = gjson.Get(s.run("install --machine --json", 0), "program").Str
	ended := s.startNativeHost(t.Context())
	s.run("uninstall --machine", 0)
	<-ended
}

func TestUninstallWarnsOfAGatewayThatDoesNotRespond(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	stop, err := socket.Listen(s.dir, gateway.New(gateway.Options{OnRecheck: func() { <-t.Context().Done() }}))
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	s.run("uninstall", 0, "may still answer")
}

// startNativeHost returns once the host has greeted its browser.
func (s *shell) startNativeHost(ctx context.Context) (ended chan int) {
	browser, out := io.Pipe()
	s.Cleanup(func() { browser.Close() })
	host := s.process(out, io.Discard)
	host.In, _ = io.Pipe()
	ended = make(chan int)
	go func() { ended <- host.Run(ctx, []string{"native-host"}) }()
	if _, err := wire.ReadFrame(browser, 1<<20); err != nil {
		s.Fatal(err)
	}
	return ended
}
