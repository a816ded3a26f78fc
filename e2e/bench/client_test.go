package bench

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"bcwebmcp/e2e/harness"
)

// A client speaks MCP to one server process. It does the least that a client must, which is to decode each answer once,
// so that the time measured is the relay's. Every relay gets this client and this protocol version.
type client struct {
	t       testing.TB
	process *exec.Cmd
	in      io.Writer
	out     *bufio.Reader
	lastID  int
}

type answer struct {
	ID     int
	Error  json.RawMessage
	Result struct {
		Tools             []struct{ Name string }
		Content           []struct{ Text string }
		StructuredContent json.RawMessage
		IsError           bool
	}
}

// connect starts a server and initializes a session.
func connect(t testing.TB, server *exec.Cmd) *client {
	in, err := server.StdinPipe()
	harness.Must(t, err)
	out, err := server.StdoutPipe()
	harness.Must(t, err)
	harness.Must(t, server.Start())
	c := &client{t: t, process: server, in: in, out: bufio.NewReaderSize(out, 1<<20)}
	t.Cleanup(c.stop)
	c.request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"Benchmark","version":"1"}}`)
	fmt.Fprintln(in, `{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return c
}

func (c *client) stop() {
	_ = c.process.Process.Kill() // It may have been stopped before.
	_ = c.process.Wait()
}

func (c *client) request(method, params string) answer {
	c.lastID++
	defer time.AfterFunc(harness.Patience, func() { _ = c.process.Process.Kill() }).Stop()
	fmt.Fprintf(c.in, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", c.lastID, method, params)
	for {
		var a answer
		line, err := c.out.ReadSlice('\n')
		if err == nil {
			err = json.Unmarshal(line, &a)
		}
		if err != nil || a.Error != nil || a.Result.IsError {
			c.t.Fatalf("%s of %s: %v %.1000s", method, c.process, err, line)
		}
		if a.ID == c.lastID {
			return a
		}
	}
}

// call returns the text of a tool's result.
func (c *client) call(tool, arguments string) string {
	return c.request("tools/call", `{"name":"`+tool+`","arguments":`+arguments+`}`).Result.Content[0].Text
}

func (c *client) waitForTool(name string) {
	harness.Eventually(c.t, func() error {
		for _, tool := range c.request("tools/list", "{}").Result.Tools {
			if tool.Name == name {
				return nil
			}
		}
		return fmt.Errorf("%s does not list %s", c.process, name)
	})
}

// residentMiB adds up the resident memory of processes. Pages that they share count once for each.
func residentMiB(t testing.TB, pids ...int) (total float64) {
	for _, pid := range pids {
		output, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
		harness.Must(t, err)
		kib, err := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
		harness.Must(t, err)
		total += kib / 1024
	}
	return total
}
