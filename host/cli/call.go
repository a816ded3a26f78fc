package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/mcpserver"
	"bcwebmcp/host/wire"
)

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
	command.Flags().StringVar(&page, "page", "", "the `id` of the page to ask (default: one that can answer, as for any client)")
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
		for _, tool := range h.Tools() {
			if len(args) == 0 && strings.HasPrefix(tool.Name, prefix) {
				names = append(names, cobra.CompletionWithDesc(tool.Name, printable(tool.Title)))
			}
		}
		return nil
	})(command, args)
	return names, cobra.ShellCompDirectiveNoFileComp
}
