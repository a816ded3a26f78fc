// Command bcwebmcp-sandbox serves, checks and tests AL apps on a test double for Business Central.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"bcwebmcp/al"
	"bcwebmcp/e2e/sandbox"
)

func main() {
	if err := newCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func newCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "bcwebmcp-sandbox",
		Short: "A local test double for Business Central",
		Long: "A local test double for Business Central.\n\n" +
			"A DIR is an AL app's folder, with its app.json. It is installed on top of a stand-in for the base\n" +
			"application and the BC WebMCP extension, or in place of either if it has the same id.",
		Version:           al.Version(),
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(serveCommand(), checkCommand(), testCommand())
	return root
}

func serveCommand() *cobra.Command {
	var addr string
	var dirs []string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web client and the demo company; /?page=21 is the first customer's card",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			bc, err := sandbox.New(sandbox.Options{Apps: apps(dirs)})
			if err != nil {
				return err
			}
			defer bc.Close()
			origin, err := bc.Listen(addr)
			if err != nil {
				return err
			}
			if !bc.HasAddIn() {
				command.PrintErrln("The add-in is not bundled, so the FactBox will be blank. Build with: go run ./build bin")
			}
			fmt.Fprintln(command.OutOrStdout(), "Sandbox ready at", origin)
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			<-ctx.Done()
			return nil
		},
	}
	command.Flags().StringVar(&addr, "addr", "127.0.0.1:8721", "the loopback address to listen on; port 0 picks a free one")
	command.Flags().StringArrayVar(&dirs, "app", nil, "install the AL app in `DIR`; may be repeated")
	return command
}

func checkCommand() *cobra.Command {
	var base []string
	command := &cobra.Command{
		Use:   "check DIR...",
		Short: "Compile AL apps, and list their errors or else their warnings",
		Args:  needsDirs,
		RunE: func(command *cobra.Command, dirs []string) error {
			warnings, err := sandbox.Base(apps(base)).Check(apps(dirs)...)
			if err != nil {
				fmt.Fprintln(command.OutOrStdout(), err)
				return errors.New("The check failed.")
			}
			for _, warning := range warnings {
				fmt.Fprintln(command.OutOrStdout(), warning.Error())
			}
			return nil
		},
	}
	baseFlag(command, &base)
	return command
}

func baseFlag(command *cobra.Command, dirs *[]string) {
	command.Flags().StringArrayVar(dirs, "base", nil, "use the AL app in `DIR` in place of the stand-in; repeat it for each app of the base")
	command.PreRun = func(*cobra.Command, []string) {
		if len(*dirs) > 0 {
			debug.SetGCPercent(50) // a whole base application takes most of a gigabyte, which Go would let double
		}
	}
}

func testCommand() *cobra.Command {
	var base []string
	var uncovered bool
	var minimum float64
	command := &cobra.Command{
		Use:   "test DIR...",
		Short: "Run the test codeunits of AL apps, and measure their coverage of the extension",
		Args:  needsDirs,
		RunE: func(command *cobra.Command, dirs []string) error {
			results, coverage, err := sandbox.Base(apps(base)).Test(apps(dirs)...)
			if err != nil {
				return err
			}
			out, failed := command.OutOrStdout(), 0
			for _, result := range results {
				fmt.Fprintln(out, result)
				if result.Err != nil {
					failed++
				}
			}
			if uncovered {
				fmt.Fprintln(out, coverage)
			} else {
				fmt.Fprintln(out, coverage.Summary())
			}
			switch {
			case len(results) == 0:
				return errors.New("There are no tests: no codeunit has Subtype = Test and a [Test] procedure.")
			case failed > 0:
				return fmt.Errorf("%d of %d tests failed.", failed, len(results))
			case coverage.Percent() < minimum:
				return fmt.Errorf("Coverage is below %g%%.", minimum)
			}
			return nil
		},
	}
	baseFlag(command, &base)
	command.Flags().BoolVar(&uncovered, "uncovered", false, "list the lines of the extension that no test ran")
	command.Flags().Float64Var(&minimum, "min-coverage", 0, "fail below this `percent` of the extension's statements")
	return command
}

func needsDirs(command *cobra.Command, dirs []string) error {
	if len(dirs) == 0 {
		return fmt.Errorf("Name the folder of at least one AL app: %s", command.UseLine())
	}
	return nil
}

func apps(dirs []string) []fs.FS {
	var folders []fs.FS
	for _, dir := range dirs {
		folders = append(folders, sandbox.Dir(dir))
	}
	return folders
}
