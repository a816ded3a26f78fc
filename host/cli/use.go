package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/mcpserver"
	"bcwebmcp/host/native"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

// connected adapts work that needs a hub. Its connections outlast an interrupt, which still has to be passed on.
func (p *Process) connected(work func(ctx context.Context, h *hub.Hub, args []string) error) func(*cobra.Command, []string) error {
	return p.action(func(ctx context.Context, args []string) error {
		connections, disconnect := context.WithCancel(context.WithoutCancel(ctx))
		defer disconnect()
		h := hub.New()
		if err := socket.Discover(connections, p.dir, h); err != nil {
			return err
		}
		return work(ctx, h, args)
	})
}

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
			return native.Run(ctx, p.dir, onOneThread(p.In), p.Out)
		}),
	}
}

func (p *Process) pagesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "pages",
		Short: "List the open Business Central pages and their tools",
		Args:  cobra.NoArgs,
		RunE: p.connected(func(ctx context.Context, h *hub.Hub, _ []string) error {
			listing := h.List(ctx, hub.Scope{})
			p.print(listing, func() { p.printListing(listing) })
			if len(listing.Pages) == 0 {
				return exitError{code: exitNoPage}
			}
			return nil
		}),
	}
}

func (p *Process) printListing(listing hub.Listing) {
	for _, tab := range listing.Tabs {
		fmt.Fprintf(p.Out, "A tab on %s %s has no page to call (%s).\n", printable(tab.Origin), strconv.Quote(tab.Title), tab.Status)
	}
	if len(listing.Pages) == 0 {
		fmt.Fprintln(p.Err, listing.Hint)
		return
	}
	rows := [][]string{{"PAGE", "STATUS", "TOOLS", "SHOWS"}}
	for _, page := range listing.Pages {
		rows = append(rows, []string{page.Page, page.Status, strconv.Itoa(len(page.Tools)), hub.Describe(page.Environment, page.Context)})
	}
	p.printTable(rows)

	active := listing.Pages[0]
	fmt.Fprintf(p.Out, "\nTools of %s, the page used last:\n", active.Page)
	rows = nil
	for _, tool := range active.Tools {
		rows = append(rows, []string{"  " + tool.Name, string(tool.Effect), tool.Title})
	}
	p.printTable(rows)
}

func (p *Process) callCommand() *cobra.Command {
	var page string
	command := &cobra.Command{
		Use:   "call TOOL [JSON]",
		Short: "Call a page's tool and print its result",
		Long:  "Call a page's tool and print its result. JSON is an object of arguments, or - to read one from standard input.",
		Example: `  bcwebmcp call bc_get_record_info
  bcwebmcp call bc_get_ledger_entries '{"count":5}' --page p1a2b3c4d`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: p.completeTool,
		RunE: p.connected(func(ctx context.Context, h *hub.Hub, args []string) error {
			arguments, err := p.readArguments(args[1:])
			if err != nil {
				return err
			}
			return p.printResult(mcpserver.Dispatch(ctx, h, hub.Call{
				Tool: args[0], Arguments: arguments, Page: page, Client: "bcwebmcp call",
				Progress: func(message string) { fmt.Fprintln(p.Err, printable(message)) },
			}))
		}),
	}
	command.Flags().StringVar(&page, "page", "", "the `id` of the page to ask (default: the one used last)")
	return command
}

func (p *Process) readArguments(args []string) (arguments []byte, err error) {
	if len(args) == 0 {
		return nil, nil
	}
	if arguments = []byte(args[0]); args[0] == "-" {
		text := transform.NewReader(p.In, unicode.BOMOverride(transform.Nop))
		if arguments, err = io.ReadAll(io.LimitReader(text, wire.MaxArguments+1)); err != nil {
			return nil, err
		}
	}
	if err := json.Unmarshal(arguments, new(json.RawMessage)); err != nil && len(arguments) <= wire.MaxArguments {
		return nil, usageError(fmt.Errorf("the arguments are not JSON: %w. If your shell removes quotes, pipe them in and pass -", err))
	}
	return arguments, nil
}

func (p *Process) printResult(result hub.Result) error {
	p.print(json.RawMessage(result.Envelope), func() {
		var indented bytes.Buffer
		_ = json.Indent(&indented, result.Envelope, "", "  ") // An envelope is valid JSON.
		fmt.Fprintln(p.Out, &indented)
	})
	if result.OK {
		return nil
	}
	switch result.Code() {
	case hub.CodeNoPage, hub.CodePageClosed:
		return exitError{code: exitNoPage}
	case hub.CodeOutcomeUnknown, "PENDING":
		return exitError{code: exitUnknown}
	}
	return exitError{code: exitFailure}
}

func (p *Process) completeTool(command *cobra.Command, args []string, prefix string) (names []string, _ cobra.ShellCompDirective) {
	// A completion has no way to report a failure but to offer nothing.
	_ = p.connected(func(_ context.Context, h *hub.Hub, _ []string) error {
		page, _ := h.Active()
		for _, tool := range page.Tools {
			if len(args) == 0 && strings.HasPrefix(tool.Name, prefix) {
				names = append(names, cobra.CompletionWithDesc(tool.Name, printable(tool.Title)))
			}
		}
		return nil
	})(command, args)
	return names, cobra.ShellCompDirectiveNoFileComp
}
