package mcpserver

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// firstAnswer sends text and then a ping to a server of its own. It returns the first answer that is not the ping's,
// if one is wanted, and fails the test if the session ends.
func firstAnswer(t *testing.T, text string, wanted bool) (answer gjson.Result) {
	in, toServer := io.Pipe()
	fromServer, out := io.Pipe()
	defer toServer.Close()
	defer fromServer.Close()
	go func() {
		out.CloseWithError(New(t.Context(), NewRoster(hub.New()), hub.Scope{}).Run(t.Context(), Stdio(in, out, func() {})))
	}()
	go io.WriteString(toServer, text+"\n"+`{"jsonrpc":"2.0","id":"the last ping","method":"ping"}`+"\n") //nolint:errcheck // The answers tell.
	answers := bufio.NewReader(fromServer)
	for pinged := false; !pinged || wanted && !answer.Exists(); {
		line, err := answers.ReadString('\n')
		if err != nil || !gjson.Valid(line) {
			t.Fatalf("after %.200q the session gave %q, %v", text, line, err)
		}
		if gjson.Get(line, "id").Str == "the last ping" {
			pinged = true
		} else {
			answer = gjson.Parse(line)
		}
	}
	return answer
}

func TestABadLineIsRefusedAloneOnStandardInput(t *testing.T) {
	long := `{"text":"\"}` + strings.Repeat("x", wire.MaxMessage) + `"}`
	deep := strings.Repeat("[", 20_000) + strings.Repeat("]", 20_000)
	call := func(arguments string) string {
		return `{"method":"tools/call","params":{"id":1,"name":"a","arguments":` + arguments + `},"jsonrpc":"2.0","id":7}`
	}
	for name, example := range map[string]struct{ line, want string }{
		"a long call":         {call(long), `[7,"TOO_LARGE"]`},
		"a deep call":         {call(deep), `[7,"TOO_LARGE"]`},
		"a long request":      {`{"jsonrpc":"2.0","id":"a","method":"tools/list","params":` + long + `}`, `["a",-32600]`},
		"a long notification": {`{"jsonrpc":"2.0","method":"notifications/cancelled","params":` + long + `}`, `[]`},
		"broken arguments":    {call(`{"a":}`), `[7,-32700]`},
		"no JSON":             {`Hello`, `[-32700]`},
		"no version":          {`{"id":3,"method":"ping"}`, `[3,-32600]`},
		"a blank line":        {" \r", `[]`},
		"space around a ping": {` {"jsonrpc":"2.0","id":4,"method":"ping"} ` + "\r", `[4]`},
	} {
		t.Run(name, func(t *testing.T) {
			answer := firstAnswer(t, example.line, example.want != "[]")
			if got := gjson.Get(answer.Raw, `[id,error.code,result.content.0.text.@fromstr.error.code]`).Raw; got != example.want {
				t.Errorf("got %s from %s, want %s", got, answer.Raw, example.want)
			}
		})
	}
}

func FuzzStdio(f *testing.F) {
	f.Add(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"a","arguments":{"b":"\\"}}}`)
	f.Add(`{"jsonrpc":"2.0","id":1,"error":{"code":1,"message":"a"}}`)
	f.Add(`{"jsonrpc":"2.0","id":1,"error":{"code":"a"}}`)
	f.Add(`[{"jsonrpc":"2.0","id":1,"method":"ping"}]`)
	f.Fuzz(func(t *testing.T, text string) { firstAnswer(t, text, false) })
}
