package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"bcwebmcp/build/project"
)

// These are installed apart from go.mod, to keep their hundreds of dependencies out of the product's.
const (
	golangciLint = "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0"
	actionlint   = "github.com/rhysd/actionlint/cmd/actionlint@v1.7.12"
)

var linters = []step{
	{"go", goTool(golangciLint, "run")}, // gofmt is among its checks
	{"platforms", vetPlatforms},
	{"js", nodeTool("oxlint", "--deny-warnings")},
	{"types", nodeTool("tsc", "--build")},
	{"workflows", goTool(actionlint)},
}

func lintCommand() *cobra.Command {
	return stepsCommand("lint", "Check formatting, lint and types (js and types need Node.js)", linters, nil)
}

// vetPlatforms reaches the files that build constraints hide from a linter on this system.
func vetPlatforms(ctx context.Context) error {
	return errors.Join(
		project.Run(ctx, []string{"GOOS=windows", "GOARCH=amd64"}, "go", "vet", "-tags=portable", "./..."),
		project.Run(ctx, []string{"GOOS=darwin", "GOARCH=arm64"}, "go", "vet", "-tags=portable", "./..."),
		project.Run(ctx, []string{"GOOS=wasip1", "GOARCH=wasm"}, "go", "vet", "./wasm"),
	)
}
