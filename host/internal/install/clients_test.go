package install_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/internal/install"
)

const cursorFile = "user/.cursor/mcp.json"

var cursor = install.Request{Clients: []string{"cursor"}}

func (c *computer) wantRefusal(request install.Request, mentions ...string) {
	c.Helper()
	_, err := c.Install(c.dir, request)
	for _, text := range mentions {
		if err == nil || !strings.Contains(err.Error(), text) {
			c.Errorf("got %v, want a refusal with %q", err, text)
		}
	}
}

func TestAnEntryThatStartsAnotherCopyChangesOnlyInItsCommand(t *testing.T) {
	for _, before := range []string{
		`{"command":"bcwebmcp","args":["mcp","--read-only"]}`,
		`{"command":"/opt/old/bcwebmcp","args":["--tool","a","mcp"],"disabled":true}`,
		`{"type":"stdio","command":"C:\\Tools\\BCWebMCP.exe","args":["mcp"],"env":{"A":"1"}}`,
	} {
		c := newComputer(t, "linux")
		hosttest.WriteFile(t, c.path(cursorFile), `{"mcpServers":{"bcwebmcp":`+before+`}}`)
		c.apply(c.Install(c.dir, cursor))
		program, _ := json.Marshal(c.dir.Join("bin", "bcwebmcp"))
		want := strings.Replace(before, gjson.Get(before, "command").Raw, string(program), 1)
		if got := gjson.Get(c.read(cursorFile), "mcpServers.bcwebmcp").Raw; got != want {
			t.Errorf("%s became %s", before, got)
		}
	}
}

func TestAnEntryThatIsNotUnderstoodIsNeverReplaced(t *testing.T) {
	c := newComputer(t, "linux")
	hosttest.WriteFile(t, c.path("scripts/bcwebmcp"), "#!/bin/sh\nexec /opt/bcwebmcp \"$@\" --read-only\n")
	script, _ := json.Marshal(c.path("scripts/bcwebmcp"))
	for entry, cause := range map[string]string{
		`{"type":"http","url":"http://127.0.0.1:1/mcp","headers":{"a":"Bearer b"}}`:     "HTTP",
		`{"command":"bcwebmcp","args":["mcp"],"url":"http://127.0.0.1:1/mcp"}`:          "HTTP",
		`{"command":"sh","args":["-c","bcwebmcp mcp --read-only"]}`:                     `"sh"`,
		`{"command":"limit","args":["mcp"]}`:                                            `"limit"`,
		`{"command":"bcwebmcp mcp --read-only"}`:                                        "--read-only",
		`{"command":` + string(script) + `,"args":["mcp"]}`:                             "script",
		`{"command":"bcwebmcp","args":"mcp --read-only"}`:                               "args",
		`{"command":"bcwebmcp","args":["serve"]}`:                                       "args",
		`{"command":"bcwebmcp","args":["mcp"],"env":{"BCWEBMCP_HOME":"/another/home"}}`: "BCWEBMCP_HOME",
		`"bcwebmcp mcp --read-only"`:                                                    "no command",
	} {
		hosttest.WriteFile(t, c.path(cursorFile), `{"mcpServers":{"bcwebmcp":`+entry+`}}`)
		c.wantRefusal(cursor, cause, "mcp.json", "left as it is")
	}
}

func TestAClientGetsOnlyAFileThatItReads(t *testing.T) {
	for _, name := range install.ClientNames() {
		c := newComputer(t, "linux")
		request, lenient := install.Request{Clients: []string{name}, ClientFile: c.path("file")}, name == "vscode"
		hosttest.WriteFile(t, request.ClientFile, "\uFEFF{\"a\": \"// ,}\"}")
		if c.apply(c.Install(c.dir, request)); json.Valid([]byte(c.read("file"))) == lenient {
			t.Errorf("after a byte order mark, %s has %q", name, c.read("file"))
		}
		for content, cause := range map[string]string{
			"{\n// mine\n\"a\": 1}":   "line 2 has a comment",
			"{}\n\n/* mine */":        "line 3 has a comment",
			"{\n\"a\": [1],\n\n}":     "line 2 has a comma",
			"\uFEFF{\"a\": [\n1,\n]}": "line 2 has a comma",
		} {
			if hosttest.WriteFile(t, request.ClientFile, content); lenient {
				c.apply(c.Install(c.dir, request))
			} else {
				c.wantRefusal(request, cause)
			}
		}
		hosttest.WriteFile(t, request.ClientFile, "{\n\"a\": \"Caf\xe9\"}")
		c.wantRefusal(request, "line 2", "UTF-8")
	}
}

func TestALinkIsFollowedAndNeverReplaced(t *testing.T) {
	c := newComputer(t, "linux")
	for link, target := range map[string]string{"file": "dotfiles/mcp.json", "folder": "unmounted", "file.bak": "nowhere"} {
		if err := os.Symlink(c.path(target), c.path(link)); err != nil {
			t.Skipf("this user cannot make links: %v", err)
		}
	}
	request := install.Request{Clients: cursor.Clients, ClientFile: c.path("file")}
	c.wantRefusal(request, "link", c.path("dotfiles/mcp.json"))
	c.wantRefusal(install.Request{Clients: cursor.Clients, ClientFile: c.path("folder/mcp.json")}, "link", c.path("unmounted"))

	hosttest.WriteFile(t, c.path("dotfiles/mcp.json"), "{}")
	c.apply(c.Install(c.dir, request))
	if _, err := os.Readlink(c.path("file.bak")); err != nil || !strings.Contains(c.read("dotfiles/mcp.json"), "bcwebmcp") || c.read("file.2.bak") != "{}" {
		t.Errorf("left %v, %v", c.contents(), err)
	}
}
