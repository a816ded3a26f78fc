package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/mcpserver"
	"bcwebmcp/host/internal/native"
)

func (p *Process) mcpCommand() *cobra.Command {
	var scope hub.Scope
	command := &cobra.Command{
		Use:   "mcp",
		Short: "Serve one MCP client on standard input and output",
		Long:  "Serve one MCP client on standard input and output. Desktop clients run this, any number at once, before or after the browser.",
		Args:  cobra.NoArgs,
		RunE: p.connected(func(ctx context.Context, h *hub.Hub, _ []string) error {
			serving, stop := context.WithCancel(ctx)
			defer stop()
			mcpserver.RememberTools(serving, h, p.dir)
			server := mcpserver.New(serving, mcpserver.NewRoster(h), scope)
			err := server.Run(serving, mcpserver.Stdio(onOneThread(p.In), p.Out, h.StopWrites))
			if ctx.Err() != nil || errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}),
	}
	scopeFlags(command, &scope)
	return command
}

func scopeFlags(command *cobra.Command, scope *hub.Scope) {
	command.Flags().BoolVar(&scope.ReadOnly, "read-only", false, "allow only tools that change nothing")
	command.Flags().StringSliceVar(&scope.Tools, "tool", nil, "allow only this `tool` (repeatable)")
	command.PreRunE = func(*cobra.Command, []string) error {
		for _, tool := range scope.Tools {
			if !hub.ToolName.MatchString(tool) {
				return fmt.Errorf("%q is not a tool's name: `bcwebmcp pages` shows them", tool)
			}
		}
		return nil
	}
}

func (p *Process) nativeHostCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "native-host",
		Hidden: true,
		RunE: p.action(func(ctx context.Context, _ []string) error {
			ctx, end := context.WithCancel(ctx)
			defer end()
			// An administrator's uninstall cannot reach into each user's home to say so.
			if system, err := p.System(); err == nil && system.RunsMachineCopy() {
				home.Watch(ctx, filepath.Dir(system.Program), func() {
					if _, err := os.Stat(system.Program); os.IsNotExist(err) {
						end()
					}
				})
			}
			return native.Run(ctx, p.dir, onOneThread(p.In), p.Out)
		}),
	}
}
