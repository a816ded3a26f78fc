package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bcwebmcp/host/home"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/internal/origin"
	"bcwebmcp/host/socket"
	"bcwebmcp/host/wire"
)

func (p *Process) installCommand() *cobra.Command {
	return p.planCommand(&cobra.Command{
		Use:   "install",
		Short: "Unpack the browser extension and register bcwebmcp with browsers and clients",
		Long: "Unpack the browser extension and register bcwebmcp with browsers and clients.\n" +
			"Run it again to add to what is installed, and after updating bcwebmcp.",
		Example: `  bcwebmcp install --client claude-desktop
  bcwebmcp install --origin https://bc.example.com --client vscode`,
	}, install.System.Install, p.printNextSteps)
}

func (p *Process) uninstallCommand() *cobra.Command {
	return p.planCommand(&cobra.Command{
		Use:   "uninstall",
		Short: "Undo install: all of it, or only what the flags name",
		Long:  "Undo install. With no flags it removes everything, pairings and tokens included; with flags, only what they name.",
		Example: `  bcwebmcp uninstall
  bcwebmcp uninstall --client cursor`,
	}, install.System.Uninstall, func(plan *install.Plan, _ install.Request) {
		if slices.ContainsFunc(plan.Steps, func(step install.Step) bool { return step.Target == p.dir.Extension() && step.Action != install.Keep }) {
			fmt.Fprintln(p.Out, "\nNow remove or reload BC WebMCP on the browser's extensions page.")
		}
	})
}

type planner func(install.System, home.Dir, install.Request) (*install.Plan, error)

// planCommand gives install and uninstall their shared flags and way of working.
func (p *Process) planCommand(command *cobra.Command, makePlan planner, afterwards func(*install.Plan, install.Request)) *cobra.Command {
	var request install.Request
	var dryRun bool
	requestFlags(command, &request)
	command.Flags().BoolVar(&dryRun, "dry-run", false, "show what would change, and change nothing")
	command.Args = cobra.NoArgs
	command.RunE = p.action(func(context.Context, []string) error {
		if err := normalize(&request); err != nil {
			return usageError(err)
		}
		system, err := p.System()
		if err != nil {
			return err
		}
		plan, err := makePlan(system, p.dir, request)
		if err != nil {
			return err
		}
		if dryRun {
			err = plan.Leftovers()
		} else {
			err = p.apply(plan)
		}
		if err != nil {
			if plan.Leftovers() != nil && !p.json {
				p.printPlan(plan, dryRun)
			}
			return err
		}
		p.print(struct {
			DryRun bool `json:"dryRun"`
			*install.Plan
		}{dryRun, plan}, func() {
			if p.printPlan(plan, dryRun); !dryRun {
				afterwards(plan, request)
			}
		})
		return nil
	})
	return command
}

// apply carries out a plan and, however far that got, has the running gateways drop the pages that it no longer allows.
func (p *Process) apply(plan *install.Plan) error {
	err := plan.Apply()
	if plan.Narrows && !socket.Recheck(p.dir) {
		plan.Warnings = append(plan.Warnings, "A running bcwebmcp did not respond, so open tabs may still answer. Restart the browser, and any `bcwebmcp serve`.")
	}
	return err
}

func requestFlags(command *cobra.Command, request *install.Request) {
	flags := command.Flags()
	flags.StringSliceVar(&request.Clients, "client", nil, "a desktop client's `name`: "+strings.Join(install.ClientNames(), ", "))
	flags.StringVar(&request.ClientFile, "client-file", "", "that client's `file`, if it is not in the usual place")
	flags.StringSliceVar(&request.Browsers, "browser", nil, "a browser's `name`: "+strings.Join(install.BrowserNames(), ", "))
	flags.StringArrayVar(&request.UserDataDirs, "user-data-dir", nil, "the profile `folder` of a browser that is started with this flag")
	flags.BoolVar(&request.Machine, "machine", false, "for all users of this computer; needs an administrator")
	flags.StringSliceVar(&request.ExtensionIDs, "extension-id", nil, "the `id` of a copy of the extension that is deployed by policy or from a store")
	originFlags(command, &request.Origins)
	for flag, names := range map[string][]string{"client": install.ClientNames(), "browser": install.BrowserNames()} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
	}
}

func originFlags(command *cobra.Command, origins *origin.Allowed) {
	command.Flags().StringArrayVar(&origins.Consented, "origin", nil, "the `URL` of an on-premises or sandbox server, with all its environments")
	command.Flags().StringArrayVar(&origins.Multitenant, "multitenant-origin", nil, "the `URL` of a hosted service whose environments are shared one at a time, like BC online's")
}

func normalize(request *install.Request) (err error) {
	for i, folder := range request.UserDataDirs {
		if request.UserDataDirs[i], err = filepath.Abs(folder); err != nil {
			return err
		}
	}
	if request.ClientFile != "" {
		if request.ClientFile, err = filepath.Abs(request.ClientFile); err != nil {
			return err
		}
	}
	if request.Origins, err = request.Origins.Parse(); err != nil {
		return err
	}
	return request.Check()
}

func (p *Process) printPlan(plan *install.Plan, dryRun bool) {
	verbs := map[string]string{install.Write: "Wrote", install.Remove: "Removed", install.Keep: "Unchanged:", install.Leave: "Cannot remove"}
	if dryRun {
		verbs[install.Write], verbs[install.Remove] = "Would write", "Would remove"
	}
	var rows [][]string
	for _, step := range plan.Steps {
		rows = append(rows, []string{verbs[step.Action] + " " + step.What, step.Target})
		if step.Backup != "" {
			rows = append(rows, []string{"  with a backup in", step.Backup})
		}
	}
	if p.printTable(rows); len(rows) == 0 {
		fmt.Fprintln(p.Out, "There is nothing to remove.")
	}
	for _, warning := range plan.Warnings {
		fmt.Fprintln(p.Out, "\nWarning:", warning)
	}
}

func (p *Process) printNextSteps(plan *install.Plan, request install.Request) {
	fmt.Fprintf(p.Out, `
Load the extension, once in each browser profile:
  1. Open edge://extensions in Edge, or chrome://extensions in Chrome.
  2. Switch on "Developer mode".
  3. Choose "Load unpacked" and pick %s
     If BC WebMCP is listed already, choose its "Reload" instead.
  4. Reload Business Central. Online, open BC WebMCP from the toolbar's extensions button and choose "Share".

`, plan.Extension)
	if len(request.Clients) > 0 {
		fmt.Fprintln(p.Out, "Quit and restart your desktop client.")
	} else {
		fmt.Fprintf(p.Out, "Add bcwebmcp to a desktop client with `bcwebmcp install --client NAME` (%s), or paste:\n", strings.Join(install.ClientNames(), ", "))
		fmt.Fprintf(p.Out, `  {"mcpServers": {"bcwebmcp": {"command": %s, "args": ["mcp"]}}}`+"\n", wire.Marshal(plan.Program))
	}
	fmt.Fprintln(p.Out, "\n`bcwebmcp doctor` checks the whole path.")
}
