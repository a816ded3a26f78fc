package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"strings"

	"bcwebmcp/build/project"
)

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
		return project.Run(ctx, nil, tool, args...)
	}
}

// nodeTool runs a program pinned in package.json.
func nodeTool(name string, args ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		if err := installNodeTools(ctx, "."); err != nil {
			return err
		}
		return project.Run(ctx, nil, "npm", append([]string{"exec", "--no", "--", name}, args...)...)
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
	return project.Run(ctx, nil, "npm", "ci", "--ignore-scripts", "--prefix", dir)
}
