package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"bcwebmcp/host/home"
	"bcwebmcp/host/internal/credential"
	"bcwebmcp/host/internal/loopback"
	"bcwebmcp/host/internal/origin"
)

func (p *Process) serveCommand() *cobra.Command {
	var port uint16
	var origins origin.Allowed
	command := &cobra.Command{
		Use:   "serve",
		Short: "Take paired pages over a loopback WebSocket, and MCP clients over HTTP",
		Long: "Take paired pages over a loopback WebSocket, and MCP clients over HTTP.\n" +
			"Pages need a pairing code and HTTP clients a token. It allows the origins given to install, as well as its own.",
		Args: cobra.NoArgs,
	}
	command.RunE = p.withCredentials(func(ctx context.Context, store *credential.Store, _ []string) error {
		more, err := origins.Parse()
		if err != nil {
			return usageError(err)
		}
		settings, err := p.dir.Settings()
		if err != nil {
			return err
		}
		earlierPort := settings.Port
		if command.Flags().Changed("port") {
			settings.Port = int(port)
		}
		runtime.GOMAXPROCS(1) // Waking a second thread takes longer than any step of relaying.
		server, err := loopback.Start(loopback.Options{
			Home: p.dir, Port: settings.Port, Origins: more,
			Log: func(line string) { fmt.Fprintln(p.Err, line) },
		})
		if err != nil {
			return err
		}
		defer server.Close()
		moved := earlierPort != 0 && earlierPort != server.Port()
		if moved {
			if err := p.revokeTokens(store, earlierPort); err != nil {
				return err
			}
		}
		// A pairing is for one port, so after a move every page needs a new code.
		if err := errors.Join(p.rememberPort(server.Port()), p.announce(store, server.Port(), moved || len(store.Pairings()) == 0)); err != nil {
			return err
		}
		<-ctx.Done()
		return nil
	})
	command.Flags().Uint16Var(&port, "port", 0, "the `port` on 127.0.0.1 (default: the same as last time, and at first a free one); changing it revokes all tokens")
	originFlags(command, &origins)
	return command
}

func (p *Process) rememberPort(port int) error {
	settings, err := p.dir.Settings()
	if err != nil || settings.Port == port {
		return err
	}
	settings.Port = port
	path, content := p.dir.SettingsFile(settings)
	return home.WriteFile(path, content, 0o644)
}

// revokeTokens ends every token, because HTTP clients send theirs to whatever program now has the port that was left.
func (p *Process) revokeTokens(store *credential.Store, left int) error {
	for _, token := range store.Tokens() {
		if err := store.RevokeToken(token.Name); err != nil {
			return err
		}
		fmt.Fprintf(p.Err, "Revoked the token %q, which its client may have sent to another program on port %d. Create it again.\n", token.Name, left)
	}
	return nil
}

// announce prints where the server is, and perhaps a pairing code.
func (p *Process) announce(store *credential.Store, port int, withCode bool) error {
	var entered string
	if withCode {
		code, err := store.NewCode()
		if err != nil {
			return err
		}
		entered = code.Format(port)
	}
	p.print(struct {
		Port int    `json:"port"`
		URL  string `json:"url"`
		Code string `json:"code,omitempty"`
	}{port, loopback.Endpoint(port), entered}, func() {
		fmt.Fprintf(p.Out, "Serving at %s. HTTP clients need a token from `bcwebmcp tokens create NAME`.\n", loopback.Endpoint(port))
		fmt.Fprintln(p.Out, cmp.Or(codeAdvice(entered), "Paired pages connect by themselves. `bcwebmcp pair` makes a code for another."))
	})
	return nil
}

func codeAdvice(code string) string {
	if code == "" {
		return ""
	}
	return fmt.Sprintf("Pairing code: %s\nIn the “AI agents” FactBox choose \"Pair with a code\" and paste it. It works once, within %.0f minutes.",
		code, credential.CodeLifetime.Minutes())
}

func (p *Process) pairCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "pair",
		Short: "Make a code that pairs one more environment or browser profile with serve",
		Args:  cobra.NoArgs,
		RunE: p.withCredentials(func(_ context.Context, store *credential.Store, _ []string) error {
			settings, err := p.dir.Settings()
			if err != nil {
				return err
			}
			if settings.Port == 0 {
				return errors.New("start `bcwebmcp serve` first: a code names its port")
			}
			code, err := store.NewCode()
			if err != nil {
				return err
			}
			entered := code.Format(settings.Port)
			p.print(map[string]any{"code": entered, "expires": code.Expires.Truncate(time.Second)}, func() { fmt.Fprintln(p.Out, codeAdvice(entered)) })
			return nil
		}),
	}
}
