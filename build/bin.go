package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"bcwebmcp/build/bundle"
)

func addInCommand() *cobra.Command {
	return verb("addin", "Bundle the add-in, so that VS Code or AL-Go can compile al/app", bundle.AddIn)
}

func binCommand() *cobra.Command {
	return verb("bin", "Bundle the add-in and build both programs into out/bin", func(ctx context.Context) error {
		host, sandbox, err := buildPrograms(ctx)
		if err == nil {
			fmt.Printf("%s\n%s\n", host, sandbox)
		}
		return err
	})
}

func buildPrograms(ctx context.Context) (host, sandbox string, err error) {
	if sandbox, err = bundle.Sandbox(ctx); err == nil {
		host, err = bundle.Host(ctx)
	}
	return host, sandbox, err
}
