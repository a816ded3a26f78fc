package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"bcwebmcp/build/bundle"
)

func binCommand() *cobra.Command {
	return verb("bin", "Bundle the add-in and build both programs into out/bin", func(ctx context.Context) error {
		sandbox, err := bundle.Sandbox(ctx)
		if err != nil {
			return err
		}
		host, err := bundle.Host(ctx)
		if err != nil {
			return err
		}
		fmt.Printf("%s\n%s\n", host, sandbox)
		return nil
	})
}
