package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bcwebmcp/build/browser"
)

func benchCommand() *cobra.Command {
	var quick bool
	parts := []string{"relays", "start", "counts", "scale", "questions"}
	cmd := &cobra.Command{
		Use:       "bench [" + strings.Join(parts, "|") + "]...",
		Short:     "Measure speed and memory against the targets, beside two other relays (needs Node.js)",
		ValidArgs: parts,
		Args:      cobra.OnlyValidArgs,
		RunE: func(cmd *cobra.Command, chosen []string) error {
			if err := browser.EnsureRecent(cmd.Context()); err != nil {
				return err
			}
			// The questions are counted with no other relay.
			if !slices.Equal(chosen, []string{"questions"}) {
				if err := installNodeTools(cmd.Context(), "e2e/bench"); err != nil {
					return err
				}
			}
			pattern := "-bench=(?i:" + strings.Join(chosen, "|") + ")"
			return goTestAloud(nil, "./e2e/bench", "-run=^$", "-benchtime=1x", pattern, fmt.Sprint("-quick=", quick))(cmd.Context())
		},
	}
	cmd.Flags().BoolVar(&quick, "quick", false, "make a tenth of the calls, fewer starts, and smaller companies")
	return cmd
}
