package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bcwebmcp/build/altool"
	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
)

// alFolders are the AL projects under al/, each after what it depends on.
var alFolders = []string{"app", "test", "sample"}

func appCommand() *cobra.Command {
	var target targetFlags
	var compiler compiler
	cmd := &cobra.Command{
		Use:   "app",
		Short: "Compile the AL extensions with Microsoft's al tool",
		Long:  "Compiles al/app, al/test and al/sample. Symbols come from --symbols, from the environment named, or from Microsoft's public feed.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var source *altool.Target
			if !target.empty() {
				configuration, err := target.resolve()
				if err != nil {
					return err
				}
				source = &configuration.Target
			}
			if err := compiler.find(cmd.OutOrStdout()); err != nil {
				return err
			}
			_, err := compiler.compile(cmd.Context(), source, alFolders)
			return err
		},
	}
	target.add(cmd.Flags())
	compiler.add(cmd.Flags())
	return cmd
}

// A compiler turns the AL folders into packages.
type compiler struct {
	symbols, outDir string
	strict, verbose bool
	tool            *altool.Tool
}

func (c *compiler) add(flags *pflag.FlagSet) {
	flags.StringVar(&c.symbols, "symbols", "", "use the symbol packages in `DIR` and download none")
	flags.StringVar(&c.outDir, "out", "", "write to `DIR` (default out/al)")
	flags.BoolVar(&c.strict, "strict", false, "fail on warnings too")
	flags.BoolVar(&c.verbose, "verbose", false, "show all of the al tool's log, not only after a failure")
}

// find locates the al tool, which will report to out.
func (c *compiler) find(out io.Writer) error {
	home, err := os.UserHomeDir()
	if err != nil {
		return err
	}
	if c.outDir, err = filepath.Abs(cmp.Or(c.outDir, project.Path("out/al"))); err != nil {
		return err
	}
	if c.tool, err = altool.Find(os.Getenv("PATH"), home, out); err != nil {
		return err
	}
	c.tool.Verbose = c.verbose
	return nil
}

// compile takes symbols from source, or from the public feed if that is nil. The first folder is "app".
func (c *compiler) compile(ctx context.Context, source *altool.Target, folders []string) ([]altool.App, error) {
	var apps []altool.App
	for _, folder := range folders {
		app, err := altool.ReadApp(project.Path("al", folder))
		if err != nil {
			return nil, err
		}
		apps = append(apps, app)
	}
	fmt.Fprintln(c.tool.Out, "Bundling the add-in")
	if err := bundle.AddIn(ctx); err != nil {
		return nil, err
	}
	symbols, err := c.getSymbols(ctx, apps[0], source)
	if err != nil {
		return nil, err
	}
	if err := c.tool.Compile(ctx, apps, symbols, c.outDir, c.strict); err != nil {
		return nil, err
	}
	for _, app := range apps {
		fmt.Fprintln(c.tool.Out, "Wrote", c.file(app))
	}
	return apps, nil
}

func (c *compiler) file(app altool.App) string {
	return filepath.Join(c.outDir, app.FileName())
}

func (c *compiler) getSymbols(ctx context.Context, app altool.App, source *altool.Target) (string, error) {
	if c.symbols != "" {
		return c.symbols, nil
	}
	from := "Microsoft's public feed"
	if source != nil {
		if err := source.CheckCredentials(); err != nil {
			return "", err
		}
		from = source.String()
	}
	fmt.Fprintln(c.tool.Out, "Getting symbols from", from)
	// Each source has its own folder, or the compiler would take the newest package of any.
	key := sha256.Sum256([]byte(from))
	return c.tool.DownloadSymbols(ctx, app, source, filepath.Join(c.outDir, "symbols", fmt.Sprintf("%x", key[:4])))
}
