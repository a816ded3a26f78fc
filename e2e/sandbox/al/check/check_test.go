package check_test

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"bcwebmcp/e2e/sandbox/al/analyze"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/internal/chunked"
	"bcwebmcp/e2e/sandbox/al/program"
)

func TestFaults(t *testing.T) {
	chunked.Run(t, func(sources []check.Source) []check.Diagnostic {
		_, faults := check.Apps(sources, check.Options{})
		return faults
	})
}

// messages checks the apps and returns their faults, one a line.
func messages(sources []check.Source, options check.Options) string {
	_, faults := check.Apps(sources, options)
	var lines []string
	for _, fault := range faults {
		lines = append(lines, fault.Error())
	}
	return strings.Join(lines, "\n")
}

func TestUnimplementedBuiltinIsRefusedByNameAndPosition(t *testing.T) {
	sources := chunked.Sources(map[string]string{"A.al": "codeunit 60000 A { trigger OnRun() begin\nCommit(); Sleep(1); end; }"})
	got := messages(sources, check.Options{Implemented: func(b *program.Builtin) bool { return b.ID == "Database.Commit" }})
	if want := "A.al(2,11): error SBX001: the sandbox does not support System.Sleep"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAppFolders(t *testing.T) {
	edited := func(old, replacement string) string { return strings.Replace(chunked.Manifest, old, replacement, 1) }
	for name, test := range map[string]struct{ file, text, want string }{
		"byte order mark":    {"app.json", "\uFEFF" + chunked.Manifest, ""},
		"comment":            {"app.json", edited("{", "{ // ours\n"), ""},
		"trailing comma":     {"app.json", edited("]}", "],}"), ""},
		"hidden folder":      {".snapshots/A.al", "not AL", ""},
		"upper-case suffix":  {"A.AL", "not AL", "AL0198"},
		"broken manifest":    {"app.json", "{", "app.json(1,1): error AL1017"},
		"UTF-16 manifest":    {"app.json", "\xff\xfe{\x00", "not UTF-8"},
		"no id":              {"app.json", edited("7d1c0f0e-", ""), "needs an id"},
		"on-premises target": {"app.json", edited("Cloud", "OnPrem"), "PTE0005"},
		"long name":          {"app.json", edited("Chunk", strings.Repeat("n", 51)), "PTE0010"},
		"long publisher":     {"app.json", edited("Tests", strings.Repeat("p", 51)), "PTE0011"},
		"missing dependency": {"app.json", edited("{", `{"dependencies": [{"id": "1", "name": "Gone"}],`), `AL1022: the dependency "Gone"`},
		"huge file":          {"A.al", strings.Repeat(" ", check.MaxFileSize+1), "larger than 4 MiB"},
	} {
		got := messages(chunked.Sources(map[string]string{test.file: test.text}), check.Options{})
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
	if got := messages([]check.Source{{Files: fstest.MapFS{}}}, check.Options{}); !strings.Contains(got, "app.json(1,1): error AL1001") {
		t.Errorf("no manifest: got %q", got)
	}
}

func TestAnAppSeesOnlyItsDependencies(t *testing.T) {
	const (
		ownID      = "0a0a0a0a-54a7-4f43-8a55-0c9f3b1a6e21"
		dependency = `"dependencies": [{"id": "7d1c0f0e-54a7-4f43-8a55-0c9f3b1a6e21"}],`
		friend     = `"internalsVisibleTo": [{"id": "` + ownID + `"}],`
		calls      = "codeunit 60050 B { trigger OnRun() var A: Codeunit A; begin A.Inner(); end; }"
	)
	for _, test := range []struct{ theirs, ours, code, want string }{
		{"", "", calls, `add the app "Chunk" to the dependencies`},
		{"", dependency, calls, "AL0161"},
		{friend, dependency, calls, ""},
		{"", dependency, "page 60050 P { ApplicationArea = All; layout { area(Content) { usercontrol(C; Chart) { } } } }", "AL0783"},
	} {
		sources := chunked.Sources(map[string]string{
			"app.json": "{" + test.theirs + chunked.Manifest[1:],
			"A.al":     "codeunit 60000 A { internal procedure Inner() begin end; } controladdin Chart { }",
		})
		manifest := "{" + test.ours + strings.Replace(chunked.Manifest[1:], "7d1c0f0e", "0a0a0a0a", 1)
		sources = append(sources, chunked.Sources(map[string]string{"app.json": manifest, "B.al": test.code})[1])
		if got := messages(sources, check.Options{}); !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestANameInTwoUsedNamespacesIsAmbiguous(t *testing.T) {
	got := messages(chunked.Sources(map[string]string{
		"A.al": "namespace Mine.Staff; codeunit 60000 Desk { }",
		"B.al": "namespace Mine; using Library.Books; using Mine.Staff; codeunit 60001 B { var D: Codeunit Desk; }",
	}), check.Options{})
	if !strings.Contains(got, `AL0275: "Desk" is in both Library.Books and Mine.Staff`) {
		t.Errorf("got %q", got)
	}
}

func TestAGeneratedFileMayBeMissing(t *testing.T) {
	sources := chunked.Sources(map[string]string{"A.al": "controladdin A { Scripts = 'out/a.js'; }"})
	sources[1].Generated = []string{"out/a.js"}
	if got := messages(sources, check.Options{}); got != "" {
		t.Error(got)
	}
}

// FuzzApps demands a program or faults, and never a crash, whatever the source.
func FuzzApps(f *testing.F) {
	paths, _ := filepath.Glob("../*/testdata/*.al")
	for _, path := range paths {
		for _, chunk := range chunked.Read(f, path) {
			f.Add(strings.TrimSpace(chunk))
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		checked, faults := check.Apps(chunked.Sources(map[string]string{"A.al": source}), check.Options{})
		if (checked == nil) == (faults == nil) {
			t.Fatalf("program %v with faults %v", checked, faults)
		}
		if checked != nil {
			analyze.App(checked.Apps[1])
		}
	})
}
