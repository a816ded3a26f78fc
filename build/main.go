// Command build does every job around the source: go run ./build VERB. See docs/contributing.md.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"bcwebmcp/al"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := rootCommand().ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "build",
		Short:             "Build, test and ship BC WebMCP",
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: "go run ./build"},
		Version:           al.Version(),
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	cobra.EnableCommandSorting = false
	root.AddCommand(demoCommand(), testCommand(), lintCommand(), benchCommand(), binCommand(), addInCommand(), appCommand(), publishCommand(), distCommand())
	return root
}

// verb makes a command that takes no arguments.
func verb(name, summary string, run func(context.Context) error) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: summary, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return run(cmd.Context()) },
	}
}
