package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bcwebmcp/al"
	"bcwebmcp/build/altool"
	"bcwebmcp/build/dist"
	"bcwebmcp/build/project"
)

func distCommand() *cobra.Command {
	var dir string
	var platforms []string
	var compiler compiler
	cmd := verb("dist", "Write the files of a release", func(ctx context.Context) error {
		for _, platform := range platforms {
			if !slices.Contains(dist.Platforms, platform) {
				return fmt.Errorf("--platform takes %s, not %q", strings.Join(dist.Platforms, ", "), platform)
			}
		}
		packages, err := releasePackages(ctx, &compiler)
		if err != nil {
			return err
		}
		return dist.Write(ctx, cmp.Or(dir, project.Path("out/dist", al.Version())), platforms, packages)
	})
	cmd.Flags().StringVar(&dir, "out", "", "write to `DIR` (default out/dist/VERSION)")
	cmd.Flags().StringSliceVar(&platforms, "platform", dist.Platforms, "build only for this `OS/ARCH`")
	cmd.Flags().StringVar(&compiler.symbols, "symbols", "", "compile the .app against the symbol packages in `DIR`")
	return cmd
}

// releasePackages compiles the extension if the compiler is present, or if symbols were given for it.
func releasePackages(ctx context.Context, c *compiler) ([]string, error) {
	if err := c.find(os.Stdout); errors.Is(err, altool.ErrNotFound) && c.symbols == "" {
		fmt.Println("Microsoft's al tool is not installed, so this release has the AL project but no .app.")
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	apps, err := c.compile(ctx, nil, []string{"app"})
	if err != nil {
		return nil, err
	}
	return []string{c.file(apps[0])}, nil
}
