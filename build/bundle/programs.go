package bundle

import (
	"context"
	"os"
	"path"

	"bcwebmcp/build/project"
)

// The packages of the two programs.
const (
	HostPackage    = "./host/cmd/bcwebmcp"
	SandboxPackage = "./e2e/sandbox/cmd/bcwebmcp-sandbox"
)

// Host builds bcwebmcp into out/bin and returns its path.
func Host(ctx context.Context) (string, error) {
	return program(ctx, HostPackage)
}

// Sandbox builds bcwebmcp-sandbox into out/bin, with a fresh add-in inside, and returns its path.
func Sandbox(ctx context.Context) (string, error) {
	if err := AddIn(ctx); err != nil {
		return "", err
	}
	return program(ctx, SandboxPackage)
}

func program(ctx context.Context, pkg string) (string, error) {
	// With its work folder on the same volume, the go command renames the program into place instead of copying it.
	scratch, err := project.Scratch()
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	file := project.Path("out/bin", project.Executable(path.Base(pkg)))
	_, err = project.Go(ctx, []string{"GOTMPDIR=" + scratch}, "build", "-o", file, pkg)
	return file, err
}
