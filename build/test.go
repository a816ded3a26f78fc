package main

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"bcwebmcp/build/browser"
	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
)

var (
	usualSuites = []step{
		{"al", testAL},
		{"go", goTest("./...")},
	}
	// These take minutes, and need more than Go.
	furtherSuites = []step{
		{"release", goTest("-tags=release", "./e2e/release")},
		{"outside", testOutside},
		{"soak", goTestAloud(nil, "-v", "-tags=soak", "-run=TestSoak", "./e2e/desktop")},
	}
)

func testCommand() *cobra.Command {
	var address string
	var keepProfile bool
	cmd := stepsCommand("test", "Run the AL, Go and browser tests, or check a real Business Central", usualSuites, furtherSuites)
	runSuites := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case address != "" && len(args) > 0:
			return errors.New("--url runs its own scenarios, and takes no suite")
		case address != "":
			return testURL(cmd.Context(), address, keepProfile)
		case keepProfile:
			return errors.New("--keep-profile goes with --url")
		case !slices.Equal(args, []string{"al"}): // every other suite needs the browser
			if err := browser.EnsureRecent(cmd.Context()); err != nil {
				return err
			}
		}
		return runSuites(cmd, args)
	}
	cmd.Flags().StringVar(&address, "url", "", "run read-only scenarios against the web client at `URL`")
	cmd.Flags().BoolVar(&keepProfile, "keep-profile", false, "with --url, keep the browser profile and its sign-in for the next run")
	return cmd
}

func testAL(ctx context.Context) error {
	sandbox, err := bundle.Sandbox(ctx)
	if err != nil {
		return err
	}
	return project.Run(ctx, nil, sandbox, "test", "--min-coverage", "90", "al/test")
}

func testOutside(ctx context.Context) error {
	if err := installNodeTools(ctx, "e2e/outside"); err != nil {
		return err
	}
	return goTest("-tags=outside", "./e2e/outside")(ctx)
}

// Tests run programs whose source the go command does not see them read, so a cached pass could be stale.
var uncachedTest = []string{"test", "-count=1", "-timeout=40m"}

// goTest shows failures, and each package as it ends.
func goTest(args ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		if err := bundle.AddIn(ctx); err != nil {
			return err
		}
		show := func(events io.Reader) { showProgress(os.Stdout, events) }
		return project.Stream(ctx, show, "go", slices.Concat(uncachedTest, []string{"-json"}, args)...)
	}
}

// goTestAloud shows all that go test prints.
func goTestAloud(env []string, args ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		if err := bundle.AddIn(ctx); err != nil {
			return err
		}
		return project.Run(ctx, env, "go", slices.Concat(uncachedTest, args)...)
	}
}
