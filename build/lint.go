package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"strings"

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
		run(ctx, []string{"GOOS=windows", "GOARCH=amd64"}, "go", "vet", "-tags=portable", "./..."),
		run(ctx, []string{"GOOS=darwin", "GOARCH=arm64"}, "go", "vet", "-tags=portable", "./..."),
		run(ctx, []string{"GOOS=wasip1", "GOARCH=wasm"}, "go", "vet", "./wasm"),
	)
}

// goTool runs a pinned Go program, which it first installs under out/tools.
func goTool(pinned string, args ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		pkg, _, _ := strings.Cut(pinned, "@")
		dir := project.Path("out/tools", path.Base(pinned))
		tool := project.Path("out/tools", path.Base(pinned), project.Executable(path.Base(pkg)))
		if _, err := os.Stat(tool); err != nil {
			fmt.Println("Building", path.Base(pinned), "once.")
			if _, err := project.Go(ctx, []string{"GOBIN=" + dir}, "install", pinned); err != nil {
				return err
			}
		}
		return run(ctx, nil, tool, args...)
	}
}

// nodeTool runs a program pinned in package.json.
func nodeTool(name string, args ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		if err := installNodeTools(ctx, "."); err != nil {
			return err
		}
		return run(ctx, nil, "npm", append([]string{"exec", "--no", "--", name}, args...)...)
	}
}

// installNodeTools fills a folder's node_modules unless that is newer than its lock file.
func installNodeTools(ctx context.Context, dir string) error {
	if _, err := exec.LookPath("npm"); err != nil {
		return errors.New("this check needs Node.js 20.19 or later, with npm: https://nodejs.org")
	}
	lock, err := os.Stat(project.Path(dir, "package-lock.json"))
	if err != nil {
		return err
	}
	installed, err := os.Stat(project.Path(dir, "node_modules/.package-lock.json"))
	if err == nil && !installed.ModTime().Before(lock.ModTime()) {
		return nil
	}
	return run(ctx, nil, "npm", "ci", "--ignore-scripts", "--prefix", dir)
}
