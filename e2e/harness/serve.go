package harness

import (
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/build/project"
)

// A Server is a running bcwebmcp serve.
type Server struct {
	Port string
	URL  string // of its MCP endpoint
	Code string // for pairing, if nothing was paired when it started
	Kill func() // ends it as a crash would; may be called again
}

// Serve starts bcwebmcp serve, with any further arguments, and waits until it listens.
func (d *Desktop) Serve(args ...string) Server {
	d.t.Helper()
	cmd := d.Command(append([]string{"serve", "--json"}, args...)...)
	cmd.Stderr = d.t.Output()
	line, kill, err := project.StartServer(cmd)
	Must(d.t, err)
	d.t.Cleanup(kill)
	ready := gjson.Parse(line)
	return Server{ready.Get("port").String(), ready.Get("url").Str, ready.Get("code").Str, kill}
}

// Token creates a token for HTTP clients, with any further arguments, and returns its secret.
func (d *Desktop) Token(name string, args ...string) string {
	d.t.Helper()
	return strings.TrimSpace(d.Run(append([]string{"tokens", "create", name}, args...)...))
}
