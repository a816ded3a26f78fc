package desktop

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
)

// memoryCap is for each bcwebmcp process. The largest request that is tried would not fit in it.
const memoryCap = 256 << 20

// A bareClient writes its own lines to a capped `bcwebmcp mcp`, since the SDK's client would refuse some of them.
type bareClient struct {
	*office
	in      io.Writer
	answers chan gjson.Result
	lastID  int
}

func (o *office) bareClient() *bareClient {
	in, out := o.startCapped("mcp")
	c := &bareClient{office: o, in: in, answers: make(chan gjson.Result, 4000)}
	go func() {
		defer close(c.answers)
		for lines := bufio.NewReader(out); ; {
			line, err := lines.ReadString('\n')
			if err != nil {
				return
			}
			if gjson.Get(line, "id").Exists() {
				c.answers <- gjson.Parse(line)
			}
		}
	}()
	c.write(`{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},` +
		`"clientInfo":{"name":"Bare","version":"1"}}}` + "\n")
	c.next()
	c.write(`{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n")
	return c
}

func (o *office) startCapped(args ...string) (io.WriteCloser, io.Reader) {
	command := o.Command(args...)
	in, err := command.StdinPipe()
	harness.Must(o, err)
	out, err := command.StdoutPipe()
	harness.Must(o, err)
	command.Stderr = o.Output()
	harness.Must(o, command.Start())
	o.Cleanup(func() { _ = command.Wait() }) // The test's end kills it.
	harness.Must(o, capMemory(command.Process.Pid, memoryCap))
	return in, out
}

func (c *bareClient) write(text string) {
	c.Helper()
	_, err := io.WriteString(c.in, text)
	harness.Must(c, err)
}

// start sends a call whose arguments are the parts joined. The id comes last, as the TypeScript SDK writes it.
func (c *bareClient) start(tool string, parts ...string) {
	c.Helper()
	c.lastID++
	c.write(`{"method":"tools/call","params":{"name":"` + tool + `","arguments":`)
	for _, part := range parts {
		c.write(part)
	}
	c.write(fmt.Sprintf(`},"jsonrpc":"2.0","id":%d}`+"\n", c.lastID))
}

// next returns the envelope of the next answer to any call.
func (c *bareClient) next() harness.Result {
	c.Helper()
	select {
	case answer, open := <-c.answers:
		if !open || answer.Get("error").Exists() {
			c.Fatalf("bcwebmcp has ended, or gave a protocol error: %.300s", answer.Raw)
		}
		return harness.ResultOf(c, gjson.Parse(answer.Get("result.content.0.text").Str))
	case <-time.After(harness.Patience):
		c.Fatal("no answer")
		return harness.Result{}
	}
}

func (c *bareClient) call(tool string, parts ...string) harness.Result {
	c.Helper()
	c.start(tool, parts...)
	return c.next()
}

// wantCodes takes as many answers as are wanted in all, and counts them by code, which is "" for a success.
func (c *bareClient) wantCodes(want map[string]int) {
	c.Helper()
	got := map[string]int{}
	for _, count := range want {
		for range count {
			got[c.next().Code()]++
		}
	}
	if !maps.Equal(got, want) {
		c.Errorf("the answers' codes are %v, want %v", got, want)
	}
}
