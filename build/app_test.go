package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/al"
	"bcwebmcp/build/project"
)

func TestAppCompilesEveryFolderAgainstThePublicFeed(t *testing.T) {
	o := build(t, nil, "app").succeeds("public feed").called("compile", 3)
	inOrder(t, o.calls, `symbols {"globalSourcesOnly":true}`, "app /out:", "CodeCop.dll", "UICop.dll", "PerTenantExtensionCop.dll", "test /out:", "sample /out:")
	if len(o.packages()) != 3 {
		t.Errorf("wrote %v", o.packages())
	}
}

func TestAppUsesSymbolsAtHandButNotAnOlderBuildAmongThem(t *testing.T) {
	dir := symbolsAtHand(t)
	check(os.WriteFile(filepath.Join(dir, "BC WebMCP_BC WebMCP_0.0.1.0.app"), nil, 0o644))
	build(t, nil, "app", "--symbols", dir).succeeds().called("launchmcpserver", 0).called("compile", 3)
	if left := must(os.ReadDir(dir)); len(left) != 2 {
		t.Errorf("the folder of symbols now has %v", left)
	}
	build(t, nil, "app", "--symbols", t.TempDir()).fails("holds no symbol packages")
	build(t, nil, "app", "--symbols", filepath.Dir(writeFile(t, "Other.app", ""))).fails("symbols are missing")
}

func TestPublishRunsTheALTests(t *testing.T) {
	args := append(online, "--run-tests", "--sample", "--company", "My Company")
	o := build(t, nil, "publish", args...).succeeds("test codeunits passed").called("publishapp", 3)
	inOrder(t, o.calls, "\nruntests 773", "--environmentname My Sandbox", "--company My Company\n")
	build(t, []string{faultVariable + "=tests"}, "publish", args...).fails("test codeunits failed: 773")
}

func TestEveryALProjectHasTheProductsVersion(t *testing.T) {
	for _, folder := range alFolders {
		manifest := must(os.ReadFile(project.Path("al", folder, "app.json")))
		if version := gjson.GetBytes(manifest, "version").String(); version != al.Version()+".0" {
			t.Errorf("al/%s has version %s, want %s.0", folder, version, al.Version())
		}
	}
}
