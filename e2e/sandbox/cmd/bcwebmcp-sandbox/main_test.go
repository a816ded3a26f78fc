package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const manifest = `{"id": "00000000-0000-4000-8000-000000000001", "name": "App", "publisher": "Test", "version": "1.0.0.0",
	"runtime": "17.0", "idRanges": [{"from": 61000, "to": 61099}]}`

func writeApp(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{"app.json": manifest, "Code.al": source} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func run(ctx context.Context, out io.Writer, args ...string) error {
	command := newCommand()
	command.SetArgs(args)
	command.SetOut(out)
	command.SetErr(io.Discard)
	return command.ExecuteContext(ctx)
}

func TestCheckAndTest(t *testing.T) {
	faulty := writeApp(t, "codeunit 61000 Sums {\nprocedure Never(): Integer begin exit('one'); end; }")
	failing := writeApp(t, `codeunit 61000 Sums { Subtype = Test;
		[Test] procedure Good() begin end;
		[Test] procedure Bad() begin Error('Wrong sum.'); end; }`)
	passing := writeApp(t, `codeunit 61000 Sums { Subtype = Test; [Test] procedure Good() begin end; }`)
	for _, test := range []struct {
		args   []string
		output string
		err    string
	}{
		{[]string{"check", failing}, "warning", ""},
		{[]string{"check", faulty}, filepath.Join(faulty, "Code.al") + "(2,39): error AL0122", "The check failed"},
		{[]string{"check", filepath.Join(faulty, "missing")}, "app.json(1,1): error", "The check failed"},
		{[]string{"check"}, "", "at least one AL app"},
		{[]string{"test", passing}, "PASS Sums.Good\nBC WebMCP: 0.0% of statements", ""},
		{[]string{"test", passing, "--min-coverage", "90"}, "PASS", "below 90%"},
		{[]string{"test", failing}, "PASS Sums.Good\nFAIL Sums.Bad\n    Wrong sum.", "1 of 2 tests failed"},
		{[]string{"test", passing, "--base", "../../baseapp"}, "PASS Sums.Good", ""},
		{[]string{"check", passing, "--base", passing + "-none"}, "-none" + string(filepath.Separator) + "app.json(1,1): error", "The check failed"},
		{[]string{"test", faulty}, "", "error AL0122"},
		{[]string{"test", writeApp(t, "")}, "", "no tests"},
	} {
		var out strings.Builder
		err := run(t.Context(), &out, test.args...)
		if (err != nil) != (test.err != "") || err != nil && !strings.Contains(err.Error(), test.err) || !strings.Contains(out.String(), test.output) {
			t.Errorf("%v gave the error %v and printed:\n%s", test.args, err, &out)
		}
	}
}

func TestServe(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	go func() { out.CloseWithError(run(ctx, out, "serve", "--addr", "127.0.0.1:0")) }()
	defer stop()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.Get(strings.TrimSpace(strings.TrimPrefix(line, "Sandbox ready at ")) + "/?page=21")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "This is not Business Central") {
		t.Errorf("the page is not labelled:\n%s", page)
	}
	stop()
	if _, err := io.ReadAll(printed); err != nil {
		t.Error(err)
	}
}
