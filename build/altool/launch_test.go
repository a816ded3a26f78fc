package altool

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const launch = `{
  "version": "0.2.0",
  "configurations": [
    { "name": "Go", "type": "go", "request": "launch", "port": "${command:pick}" },
    { "name": "Attach", "type": "al", "request": "attach", "environmentName": "Other" },
    { "name": "Test", "type": "al", "request": "launch", "environmentType": "Sandbox", "environmentName": "Prøve" }
  ]
}`

func read(t *testing.T, content, name string) (Configuration, error) {
	path := filepath.Join(t.TempDir(), "launch.json")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	c, err := ReadLaunch(path, name)
	if err == nil {
		err = c.Complete()
	}
	return c, err
}

func TestLaunchJSONAsPeopleSaveIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(launch)
	for name, content := range map[string]string{
		"plain":                 launch,
		"BOM and CRLF":          "\ufeff" + strings.ReplaceAll(launch, "\n", "\r\n"),
		"UTF-16":                utf16,
		"comments":              "// top\n" + strings.ReplaceAll(launch, `"al",`, `"al", /* "type": "go", */`) + "// end",
		"trailing commas":       strings.ReplaceAll(launch, `" }`+"\n", `", },`+"\n"),
		"lower case":            strings.ReplaceAll(launch, "Sandbox", "sandbox"),
		"on-premises leftovers": strings.ReplaceAll(launch, `"Prøve"`, `"Prøve", "server": "http://old", "tenant": "default"`),
	} {
		if c, err := read(t, content, ""); err != nil || c.String() != `online sandbox environment "Prøve"` {
			t.Errorf("%s: got %v, %v", name, c, err)
		}
	}
}

func TestUnclearLaunchJSONNamesTheCause(t *testing.T) {
	two := strings.Replace(launch, `"attach"`, `"launch"`, 1)
	for _, c := range []struct{ content, name, want string }{
		{two, "", "--configuration:\n  \"Attach\"\n  \"Test\""},
		{launch, "Tset", "--configuration:\n  \"Test\""},
		{strings.Replace(two, "Attach", "Test", 1), "Test", `2 configurations named "Test"`},
		{strings.Replace(launch, `"0.2.0",`, `"0.2.0"`, 1), "", "line 3"},
		{`{"configurations": []}`, "", `no configuration has "type": "al"`},
		{strings.Replace(launch, "Prøve", "${env:NAME}", 1), "", "${env:NAME}"},
		{strings.Replace(launch, "Prøve", "", 1), "", "needs an environmentName"},
		{strings.Replace(launch, "Prøve", "Pr\xf8ve", 1), "", "save it as UTF-8"},
		{strings.Replace(launch, "Prøve", "My\u00a0Test", 1), "", "U+00A0"},
		{strings.Replace(launch, "Sandbox", "Cloud", 1), "", `not "Cloud"`},
		{strings.Replace(launch, `"Prøve"`, "7", 1), "", "environmentName"},
	} {
		if _, err := read(t, c.content, c.name); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
