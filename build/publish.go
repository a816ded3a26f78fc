package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"bcwebmcp/build/altool"
)

// A publication is one run of the publish verb.
type publication struct {
	target                   targetFlags
	compiler                 compiler
	schemaMode, company      string
	sample, runTests, dryRun bool
}

func publishCommand() *cobra.Command {
	var p publication
	cmd := &cobra.Command{
		Use:   "publish",
		Short: "Compile the extension and publish it to a sandbox or an on-premises server",
		Long: "The target comes from the flags or from al/app/.vscode/launch.json. Credentials come from\n" +
			"`al auth login`, BC_ACCESS_TOKEN, or BC_SERVER_USERNAME and BC_SERVER_PASSWORD.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return p.run(cmd.Context(), cmd.OutOrStdout()) },
	}
	flags := cmd.Flags()
	p.target.add(flags)
	p.compiler.add(flags)
	flags.StringVar(&p.schemaMode, "schema-mode", altool.Synchronize, "`MODE` ForceSync or Recreate can drop the extension's data")
	flags.BoolVar(&p.sample, "sample", false, "publish the sample partner extension too")
	flags.BoolVar(&p.runTests, "run-tests", false, "publish the test extension too, and run its tests there")
	flags.StringVar(&p.company, "company", "", "the `NAME` of the company to run the tests in")
	flags.BoolVar(&p.dryRun, "dry-run", false, "show the target and stop")
	return cmd
}

func (p *publication) run(ctx context.Context, out io.Writer) error {
	target, err := p.showTarget(out)
	if err != nil || p.dryRun {
		return err
	}
	if err := p.compiler.find(out); err != nil {
		return err
	}
	if target.EnvironmentType == altool.Production {
		return p.prepareUpload(ctx, target, out)
	}
	if err := target.CheckCredentials(); err != nil {
		return err
	}
	apps, err := p.compiler.compile(ctx, &target, p.folders())
	if err != nil {
		return err
	}
	for _, app := range apps {
		fmt.Fprintln(out, "Publishing", app.Name)
		if err := p.compiler.tool.Publish(ctx, p.compiler.file(app), target, p.schemaMode); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "\nPublished. Give each user the permission set WMCP User, then open a customer card:\n  %s\n"+
		"To check how the add-in fares there:\n  go run ./build test --url \"%[1]s\"\n", target.CustomerCard())
	if p.runTests {
		return p.compiler.tool.RunTests(ctx, apps[len(apps)-1], target, p.company)
	}
	return nil
}

// folders puts the test extension last.
func (p *publication) folders() []string {
	folders := []string{"app"}
	if p.sample {
		folders = append(folders, "sample")
	}
	if p.runTests {
		folders = append(folders, "test")
	}
	return folders
}

func (p *publication) showTarget(out io.Writer) (altool.Target, error) {
	c, err := p.target.resolve()
	if err != nil {
		return c.Target, err
	}
	if p.schemaMode, err = altool.OneOf("--schema-mode", p.schemaMode, altool.SchemaModes...); err != nil {
		return c.Target, err
	}
	fmt.Fprintf(out, "Target: %s\nSchema mode: %s\n", c.Target, p.schemaMode)
	if p.schemaMode != altool.Synchronize {
		fmt.Fprintln(out, "This mode can drop the extension's setup and its audit log.")
	}
	if c.SchemaUpdateMode != "" && !strings.EqualFold(c.SchemaUpdateMode, p.schemaMode) {
		fmt.Fprintf(out, "launch.json's schema mode, %s, is not used: only --schema-mode sets it.\n", c.SchemaUpdateMode)
	}
	return c.Target, nil
}

// prepareUpload compiles against the public feed, so that nothing at all is sent to production.
func (p *publication) prepareUpload(ctx context.Context, target altool.Target, out io.Writer) error {
	apps, err := p.compiler.compile(ctx, nil, []string{"app"})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, `
Business Central takes no direct publish to production. An administrator installs the package:
  1. In the Business Central admin center, open the environment %q and go to Manage Apps.
  2. Choose Install Extension, and upload
     %s
  3. Give each user the permission set WMCP User, and open
     %s
`, target.EnvironmentName, p.compiler.file(apps[0]), target.CustomerCard())
	return errors.New("nothing was published")
}
