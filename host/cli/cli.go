// Package cli is the command line of bcwebmcp. docs/desktop.md describes it.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bcwebmcp/al"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/guide"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/socket"
)

// Exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
	exitNoPage  = 3
	exitUnknown = 4
)

// An exitError ends the program with a code. With no cause, the command has said all that there is to say.
type exitError struct {
	code  int
	cause error
}

func (e exitError) Error() string { return fmt.Sprint(e.cause) }

func usageError(cause error) error { return exitError{exitUsage, cause} }

// A Process is all that a command takes from its surroundings.
type Process struct {
	In       io.ReadCloser
	Out, Err io.Writer
	Home     func() (home.Dir, error)
	System   func() (install.System, error)

	dir  home.Dir
	json bool
}

// Main runs this process's command line and returns its exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	cobra.MousetrapHelpText = doubleClickAdvice(os.Args[1:])
	return Process{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Home: home.Locate, System: install.ThisSystem}.Run(ctx, os.Args[1:])
}

// doubleClickAdvice returns what cobra shows, instead of running, when Windows Explorer has started the program. A
// shortcut to a command, such as `serve` in the Startup folder, is started that way too and must run.
func doubleClickAdvice(args []string) string {
	if len(args) > 0 {
		return ""
	}
	return "bcwebmcp is a command-line program. Open a terminal here and run: .\\bcwebmcp install\n"
}

// Run runs a command line and returns its exit code.
func (p Process) Run(ctx context.Context, args []string) int {
	// A browser cannot pass a command. It passes the extension's origin, and on Windows a flag of its own.
	if len(args) > 0 && strings.HasPrefix(args[0], "chrome-extension://") {
		args = []string{"native-host"}
	}
	root := p.root()
	root.SetArgs(append([]string{}, args...))
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	exit := exitError{exitUsage, err} // Only cobra's own complaints come without a code.
	errors.As(err, &exit)
	switch {
	case exit.cause == nil:
	case p.json || slices.Contains(args, "--json"): // cobra stops reading flags at the first wrong word.
		code := map[int]string{exitUsage: "USAGE", exitFailure: "FAILED"}[exit.code]
		p.printJSON(map[string]any{"ok": false, "error": map[string]string{"code": code, "message": exit.cause.Error()}})
	case exit.code == exitUsage:
		fmt.Fprintf(p.Err, "bcwebmcp: %v\nSee `%s --help`.\n", exit.cause, command.CommandPath())
	default:
		fmt.Fprintf(p.Err, "bcwebmcp: %v\n", exit.cause)
	}
	return exit.code
}

func (p *Process) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "bcwebmcp",
		Short: "Connect desktop AI clients to the Business Central pages open in your browser",
		Long: `Connect desktop AI clients to the Business Central pages open in your browser.

Start with "bcwebmcp install", or "bcwebmcp serve" if you may not add a browser extension.
State is kept in $` + home.EnvVar + `, or else in your configuration folder (on Windows, %USERPROFILE%\.bcwebmcp).

Exit codes: 0 done; 1 failed, or the tool answered with an error; 2 wrong usage;
3 no page to talk to; 4 a write whose outcome is pending or unknown.`,
		Version:       al.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,

		PersistentPreRunE: refuseEmptyFlags,
	}
	root.SetIn(p.In)
	root.SetOut(p.Out)
	root.SetErr(p.Err)
	root.PersistentFlags().BoolVar(&p.json, "json", false, "print the result as JSON")
	group(root, "Set up:", p.installCommand(), p.uninstallCommand(), p.doctorCommand(), p.skillCommand())
	group(root, "Use:", p.mcpCommand(), p.pagesCommand(), p.callCommand())
	group(root, "Without the extension, and over HTTP:", p.serveCommand(), p.pairCommand(), p.pairingsCommand(), p.tokensCommand())
	root.AddCommand(p.nativeHostCommand())
	return root
}

// refuseEmptyFlags keeps a script's unset variable from passing for no flag, which would mean every tool, any page, or
// everything that is installed.
func refuseEmptyFlags(command *cobra.Command, _ []string) (err error) {
	command.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, isList := flag.Value.(pflag.SliceValue); isList {
			values = list.GetSlice()
		}
		if len(values) == 0 || slices.Contains(values, "") {
			err = fmt.Errorf("--%s is empty", flag.Name)
		}
	})
	return err
}

func group(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// action adapts a command's work: it finds the home first, and gives a plain error its exit code.
func (p *Process) action(work func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) (err error) {
		if p.dir, err = p.Home(); err == nil {
			err = work(command.Context(), args)
		}
		if err != nil && !errors.As(err, &exitError{}) {
			return exitError{exitFailure, err}
		}
		return err
	}
}

func (p *Process) skillCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "skill",
		Short:   "Print the agent skill, SKILL.md",
		Example: "  bcwebmcp skill > ~/.claude/skills/bcwebmcp/SKILL.md",
		Args:    cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			p.print(map[string]string{"skill": guide.Skill}, func() { fmt.Fprint(p.Out, guide.Skill) })
		},
	}
}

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
