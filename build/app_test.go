package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"

	"bcwebmcp/al"
	"bcwebmcp/build/project"
)

func TestAppCompilesEveryFolderAgainstThePublicFeed(t *testing.T) {
	o := build(t, nil, "app").succeeds("public feed").called("compile", 3)
	inOrder(t, o.calls, `symbols {"globalSourcesOnly":true}`, "app /out:", "Analyzers.Common.dll", "CodeCop.dll", "UICop.dll", "PerTenantExtensionCop.dll", "test /out:", "sample /out:")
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

func TestPublishRunsTheALTestsOverOneConnection(t *testing.T) {
	args := append(online, "--run-tests", "--sample", "--company", "My Company")
	o := build(t, nil, "publish", args...).succeeds("tests passed").called("publishapp", 3).called("runtests", 1)
	inOrder(t, o.calls, "\nruntests --testgroups ", "--environmentname My Sandbox", "--company My Company\n", `{"codeunitId":77316,"testMethods":[]}`)
	if strings.Contains(o.calls, `"codeunitId":77300`) {
		t.Error("a codeunit with no tests was asked for")
	}
}

func TestTestsThatFailAreToldFromTestsThatCouldNotRun(t *testing.T) {
	for fault, want := range map[string][]string{
		"tests":          {"1 of ", " tests failed"},
		"skipped":        {"did not all run", "1 skipped"},
		"missing result": {"did not all run", "no result from codeunit 77"},
		"lost hub":       {"did not all run", "The connection was closed."},
		"no hub":         {"could not run", "Connection refused", "developer endpoint"},
		"no answer":      {"could not run", "gave no results"},
	} {
		t.Run(fault, func(t *testing.T) {
			o := build(t, []string{faultVariable + "=" + fault}, "publish", append(onPrem, "--run-tests")...).fails(want...).called("runtests", 1)
			if fault == "tests" {
				inOrder(t, o.shown, "FAIL 77", "Adds", "1 is not ***.", "Adds line 10")
			} else if strings.Contains(o.err.Error(), "failed") {
				t.Errorf("no test failed, but: %v", o.err)
			}
		})
	}
}

func TestTheWorkspacesLaunchSettingsDoNotBreakOnErrorsOrDropData(t *testing.T) {
	workspace := must(hujson.Standardize(must(os.ReadFile(project.Path("al/al.code-workspace")))))
	configurations := gjson.GetBytes(workspace, "launch.configurations").Array()
	if len(configurations) == 0 {
		t.Error("there is no launch configuration")
	}
	for _, c := range configurations {
		if c.Get("breakOnError").Str != "None" || c.Get("schemaUpdateMode").Str != "Synchronize" {
			t.Errorf("got %s", c.Raw)
		}
	}
}

func TestEveryALProjectHasTheProductsVersion(t *testing.T) {
	for _, folder := range alFolders {
		manifest := must(os.ReadFile(project.Path("al", folder, "app.json")))
		if version := gjson.GetBytes(manifest, "version").String(); version != al.Version()+".0" {
			t.Errorf("al/%s has version %s, want %s.0", folder, version, al.Version())
		}
	}
}
