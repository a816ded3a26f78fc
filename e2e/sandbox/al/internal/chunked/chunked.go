// Package chunked runs tests written in AL. A file holds chunks parted by "// ---" lines, and each chunk is
// an app on top of the one in base. A line that must draw diagnostics ends in "// want CODE…", perhaps with a
// "quoted part" of the message. Any other diagnostic fails the test. "// file NAME" names the chunk's file.
package chunked

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bcwebmcp/e2e/sandbox/al/check"
)

//go:embed base
var base embed.FS

// Manifest is the app.json of every chunk.
const Manifest = `{"id": "7d1c0f0e-54a7-4f43-8a55-0c9f3b1a6e21", "name": "Chunk", "publisher": "Tests",
	"version": "1.0.0.0", "target": "Cloud", "idRanges": [{"from": 60000, "to": 60099}]}`

// Sources returns the base app and an app with the given files, by name.
func Sources(files map[string]string) []check.Source {
	app := fstest.MapFS{"app.json": {Data: []byte(Manifest)}, "scripts/main.js": {}}
	for name, text := range files {
		app[name] = &fstest.MapFile{Data: []byte(text)}
	}
	baseFiles, _ := fs.Sub(base, "base")
	return []check.Source{{Dir: "base", Files: baseFiles, Base: true}, {Files: app}}
}

// Read returns the chunks of a file, each padded so that its lines keep their numbers.
func Read(t testing.TB, path string) (chunks []string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := 0
	for chunk := range strings.SplitSeq(string(data), "// ---") {
		chunks = append(chunks, strings.Repeat("\n", lines)+chunk)
		lines += strings.Count(chunk, "\n")
	}
	return chunks
}

var (
	wantComment = regexp.MustCompile(`// want ([A-Z0-9 ]+)(?:"(.*)")?`)
	fileComment = regexp.MustCompile(`// file (\S+)`)
)

// Run holds diagnose against every chunk in testdata/*.al.
func Run(t *testing.T, diagnose func([]check.Source) []check.Diagnostic) {
	paths, _ := filepath.Glob("testdata/*.al")
	if paths == nil {
		t.Fatal("no test files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			for _, chunk := range Read(t, path) {
				name := "Chunk.al"
				if named := fileComment.FindStringSubmatch(chunk); named != nil {
					name = named[1]
				}
				compare(t, path, chunk, diagnose(Sources(map[string]string{name: chunk})))
			}
		})
	}
}

func compare(t *testing.T, path, chunk string, got []check.Diagnostic) {
	for i, line := range strings.Split(chunk, "\n") {
		want := wantComment.FindStringSubmatch(line)
		if want == nil {
			continue
		}
		for code := range strings.FieldsSeq(want[1]) {
			index := slices.IndexFunc(got, func(d check.Diagnostic) bool {
				return d.Line == i+1 && d.Code == code && strings.Contains(d.Message, want[2])
			})
			if index < 0 {
				t.Errorf("%s:%d: missing %s %s", path, i+1, code, want[2])
			} else {
				got = slices.Delete(got, index, index+1)
			}
		}
	}
	for _, extra := range got {
		t.Errorf("%s:%d: unexpected %s", path, extra.Line, extra.Error())
	}
}
