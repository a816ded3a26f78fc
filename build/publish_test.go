package main

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/al"
)

const password = "s3cret pass"

var (
	onPrem = []string{"--server", "https://bc.example.com", "--instance", "BC"}
	online = []string{"--environment", "My Sandbox", "--tenant", "example.com"}
)

type outcome struct {
	t      *testing.T
	err    error
	shown  string // output, then the error
	calls  string // to the al tool, a line each
	outDir string
}

// build runs a verb against the stand-in al tool, with variables set as NAME=VALUE.
func build(t *testing.T, env []string, verb string, args ...string) outcome {
	t.Helper()
	log := filepath.Join(t.TempDir(), "log")
	for _, setting := range slices.Concat([]string{
		"PATH=" + standInDir + string(os.PathListSeparator) + os.Getenv("PATH"), logVariable + "=" + log,
		"BC_SERVER_USERNAME=admin", "BC_SERVER_PASSWORD=" + password, "BC_ACCESS_TOKEN=",
	}, env) {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	var shown strings.Builder
	o := outcome{t: t, outDir: t.TempDir()}
	cmd := rootCommand()
	cmd.SetOut(&shown)
	cmd.SetArgs(slices.Concat([]string{verb, "--out", o.outDir}, args))
	if o.err = cmd.ExecuteContext(t.Context()); o.err != nil {
		shown.WriteString(o.err.Error())
	}
	calls, _ := os.ReadFile(log)
	o.shown, o.calls = shown.String(), string(calls)
	if strings.Contains(o.shown+o.calls, password) {
		t.Errorf("the password got out:\n%s%s", o.shown, o.calls)
	}
	return o
}

func (o outcome) succeeds(shown ...string) outcome {
	o.t.Helper()
	if o.err != nil {
		o.t.Fatal(o.shown)
	}
	inOrder(o.t, o.shown, shown...)
	return o
}

func (o outcome) fails(message ...string) outcome {
	o.t.Helper()
	if o.err == nil {
		o.t.Fatalf("no error after:\n%s", o.shown)
	}
	inOrder(o.t, o.err.Error(), message...)
	return o
}

func (o outcome) called(verb string, times int) outcome {
	o.t.Helper()
	if got := strings.Count("\n"+o.calls, "\n"+verb+" "); got != times {
		o.t.Errorf("%s ran %d times, want %d:\n%s", verb, got, times, o.calls)
	}
	return o
}

func (o outcome) packages() []string {
	return must(filepath.Glob(filepath.Join(o.outDir, "*.app")))
}

func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

func writeFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	check(os.WriteFile(path, []byte(content), 0o644))
	return path
}

func symbolsAtHand(t *testing.T) string {
	return filepath.Dir(writeFile(t, "Microsoft_Application_28.0.0.0.app", ""))
}

func TestAFailedCompileIsNeverPublished(t *testing.T) {
	for _, fault := range []string{"compile", "compile, exit 0", "no package", "warning"} {
		t.Run(fault, func(t *testing.T) {
			dir := t.TempDir()
			stale := filepath.Join(dir, "BC WebMCP_BC WebMCP_"+al.Version()+".0.app")
			check(os.WriteFile(stale, nil, 0o644))
			build(t, []string{faultVariable + "=" + fault}, "publish", append(online, "--strict", "--out", dir)...).
				fails("did not compile").called("publishapp", 0)
			if _, err := os.Stat(stale); err == nil {
				t.Error("a package is left")
			}
		})
	}
}

func TestAWarningIsShownAndPasses(t *testing.T) {
	build(t, []string{faultVariable + "=warning"}, "publish", online...).succeeds("warning AA0139", "Published")
}

func TestTheToolsLogIsKeptForAFailureOrVerbose(t *testing.T) {
	args := append(online, "--run-tests")
	o := build(t, []string{faultVariable + "=warning"}, "publish", args...).succeeds("Getting symbols", "enter the code ABC123", "warning AA0139")
	if strings.Contains(o.shown, "chatter") {
		t.Errorf("the log is shown:\n%s", o.shown)
	}
	build(t, []string{faultVariable + "="}, "publish", append(args, "--verbose")...).
		succeeds("chatter of launchmcpserver", "chatter of compile", "chatter of publishapp", "chatter of runtests")

	for setting, verb := range map[string]string{
		faultVariable + "=symbols": "launchmcpserver", faultVariable + "=compile, exit 0": "compile",
		reasonVariable + "=none": "publishapp", faultVariable + "=no hub": "runtests",
	} {
		t.Run(verb, func(t *testing.T) {
			o := build(t, []string{setting}, "publish", args...).fails()
			if strings.Count(o.shown, "chatter") != 1 || !strings.Contains(o.shown, "chatter of "+verb) || strings.Count(o.shown, "ABC123") != 1 {
				t.Errorf("want the log of the step that failed, and nothing twice:\n%s", o.shown)
			}
		})
	}
}

func TestATooOldToolIsNamed(t *testing.T) {
	for _, lacks := range []string{"launchmcpserver", "compile", "publishapp", "runtests", "--testgroups"} {
		build(t, []string{lacksVariable + "=" + lacks}, "publish", append(online, "--run-tests")...).
			fails(standInDir, "17.0.1.2", "too old", lacks, "dotnet tool update")
	}
	build(t, []string{lacksVariable + "=launchmcpserver"}, "app", "--symbols", symbolsAtHand(t)).succeeds()
}

func TestPublishOnline(t *testing.T) {
	o := build(t, nil, "publish", online...).called("compile", 1).succeeds(
		`Target: online sandbox environment "My Sandbox", tenant "example.com"`, "Getting symbols", "Published",
		"https://businesscentral.dynamics.com/example.com/My%20Sandbox/?page=21")
	inOrder(t, o.calls,
		`symbols {"environmentName":"My Sandbox","environmentType":"Sandbox","globalSourcesOnly":false,"tenant":"example.com"}`,
		".app --schemaupdatemode Synchronize --environmentname My Sandbox --environmenttype Sandbox --tenant example.com\n")
}

func TestPublishFromLaunchJSONKeepsDataUnlessAFlagSaysOtherwise(t *testing.T) {
	launch := writeFile(t, "launch.json", `{"configurations": [
		{"name": "first", "type": "al", "request": "launch", "environmentName": "wrong"},
		// the one meant
		{"name": "docker", "type": "al", "request": "launch", "server": "http://bc.example.com/", "serverInstance": "BC",
		 "tenant": "default", "port": 7149, "schemaUpdateMode": "Recreate",},
	]}`)
	args := []string{"--launch", launch, "--configuration", "docker"}
	o := build(t, nil, "publish", args...).succeeds("Recreate, is not used", "http://bc.example.com/BC/?page=21&tenant=default")
	inOrder(t, o.calls, `"port":7149,"serverInstance":"BC","serverUrl":"http://bc.example.com"`,
		".app --schemaupdatemode Synchronize --authentication UserPassword --port 7149 --serverinstance BC --server http://bc.example.com --tenant default\n")

	o = build(t, nil, "publish", append(args, "--schema-mode", "forcesync")...).succeeds("can drop")
	inOrder(t, o.calls, "--schemaupdatemode ForceSync")
}

func TestPublishExplainsARefusalAndDoesNotRetry(t *testing.T) {
	basic := base64.StdEncoding.EncodeToString([]byte("admin:" + password))
	for reason, want := range map[string][]string{
		"A newer version 2.0 was already installed.":   {"refused the app: A newer version 2.0 was already installed.\n", "Raise the version"},
		"Table 1:\nRemoving fields is not allowed.":    {"Table 1:\nRemoving fields", "--schema-mode ForceSync"},
		"It is already deployed in another scope.":     {"installed another way"},
		"Bad header Basic " + basic + " / " + password: {"Bad header Basic *** / ***"},
		"none": {"gave no reason", "BC_SERVER_PASSWORD", "port 7049", "Extension Management"},
	} {
		build(t, []string{reasonVariable + "=" + reason}, "publish", append(onPrem, "--symbols", symbolsAtHand(t))...).
			fails(want...).called("publishapp", 1)
	}
	build(t, []string{reasonVariable + "=none"}, "publish", online...).fails("al auth login --tenant example.com")
}

func TestFailedSymbolsStopTheBuild(t *testing.T) {
	build(t, []string{faultVariable + "=symbols"}, "publish", onPrem...).fails("Refused for ***", "developer endpoint").called("compile", 0)
}

func TestProductionGetsTheStepsAndNoRequest(t *testing.T) {
	o := build(t, nil, "publish", "--environment", "Live", "--production").fails("nothing was published").called("publishapp", 0)
	inOrder(t, o.shown, "admin center", "Install Extension", o.packages()[0])
	inOrder(t, o.calls, `symbols {"globalSourcesOnly":true}`)
}

func TestAnUnclearRequestRunsNothing(t *testing.T) {
	for want, args := range map[string][]string{
		"name one target":          slices.Concat(online, onPrem),
		"--instance":               {"--server", "https://bc.example.com"},
		"take the credentials out": {"--server", "https://admin:" + password + "@bc.example.com", "--instance", "BC"},
		"with no path":             {"--server", "https://bc.example.com/BC", "--instance", "BC"},
		"port must be":             append(onPrem, "--port", "70490"),
		"authentication must be":   append(onPrem, "--authentication", "Basic"),
		"--schema-mode must be":    append(online, "--schema-mode", "Clean"),
	} {
		if o := build(t, nil, "publish", args...).fails(want); o.calls != "" {
			t.Errorf("%v ran %s", args, o.calls)
		}
	}
	build(t, []string{"BC_SERVER_PASSWORD="}, "publish", onPrem...).fails("set BC_SERVER_USERNAME and BC_SERVER_PASSWORD").called("launchmcpserver", 0)
	build(t, nil, "publish", append(online, "--dry-run")...).succeeds("Target:").called("launchmcpserver", 0)
}
