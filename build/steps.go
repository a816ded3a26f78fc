package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A step is one named part of a verb.
type step struct {
	name string
	run  func(context.Context) error
}

// stepsCommand makes a verb that runs the steps named as its arguments, or with none the usual ones.
func stepsCommand(name, summary string, usual, further []step) *cobra.Command {
	all := slices.Concat(usual, further)
	var names []string
	for _, s := range all {
		names = append(names, s.name)
	}
	return &cobra.Command{
		Use:       name + " [" + strings.Join(names, "|") + "]...",
		Short:     summary,
		ValidArgs: names,
		Args:      cobra.OnlyValidArgs,
		RunE: func(cmd *cobra.Command, chosen []string) error {
			if len(chosen) == 0 {
				return runSteps(cmd.Context(), usual)
			}
			return runSteps(cmd.Context(), slices.DeleteFunc(all, func(s step) bool { return !slices.Contains(chosen, s.name) }))
		},
	}
}

// runSteps runs every step, so that one run shows all that is wrong, and names those that failed.
func runSteps(ctx context.Context, steps []step) error {
	var failures []error
	for _, s := range steps {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		fmt.Println("==", s.name)
		if err := s.run(ctx); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
		}
	}
	return errors.Join(failures...)
}
