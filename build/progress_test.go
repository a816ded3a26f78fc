package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPackageIsReportedWhileAnEarlierOneStillRuns(t *testing.T) {
	events, goCommand := io.Pipe()
	defer goCommand.Close()
	shown, terminal := io.Pipe()
	go showProgress(terminal, events)
	fmt.Fprintln(goCommand, `{"Action":"output","Package":"slow","Test":"TestSlow","Output":"working\n"}`)
	fmt.Fprintln(goCommand, `{"Action":"pass","Package":"quick","Elapsed":1.5}`)
	if line, _ := bufio.NewReader(shown).ReadString('\n'); line != "ok  \tquick\t1.5s\n" {
		t.Errorf("got %q", line)
	}
}

func TestProgressShowsEveryKindOfFailureAndNothingOfAPass(t *testing.T) {
	dir := t.TempDir()
	const header = "package p\nimport (\"os\"; \"testing\")\nvar _ = os.Exit\n"
	for name, content := range map[string]string{
		"go.mod":           "module m\ngo 1.26\n",
		"passes/x_test.go": header + `func TestA(t *testing.T) { t.Log("chatter") }`,
		"fails/x_test.go":  header + `func TestA(t *testing.T) { t.Log("chatter") }; func TestB(t *testing.T) { t.Run("b", func(t *testing.T) { t.Error("wrong sum") }) }`,
		"dies/x_test.go":   header + `func TestA(t *testing.T) { println("last words"); os.Exit(3) }`,
		"broken/x_test.go": header + `func TestA(t *testing.T) { missing() }`,
		"untested/x.go":    "package p",
	} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", "test", "-json", "-vet=off", "./...")
	cmd.Dir = dir
	events, _ := cmd.Output() // it fails, as it should
	var shown strings.Builder
	showProgress(&shown, bytes.NewReader(events))
	for text, want := range map[string]bool{
		"ok  \tm/passes": true, "wrong sum": true, "FAIL\tm/fails": true, "last words": true, "FAIL\tm/dies": true,
		"undefined: missing": true, "FAIL\tm/broken": true, "chatter": false, "untested": false,
	} {
		if strings.Contains(shown.String(), text) != want {
			t.Errorf("holds %q: want %v, in\n%s", text, want, &shown)
		}
	}
}
