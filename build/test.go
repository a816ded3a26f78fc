package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bcwebmcp/build/altool"
	"bcwebmcp/build/browser"
	"bcwebmcp/build/bundle"
	"bcwebmcp/build/project"
)

var (
	usualSuites = []step{
		{"al", testAL},
		{"go", goTest(nil, "./...")},
	}
	// These take minutes, and need more than Go.
	furtherSuites = []step{
		{"release", goTest(nil, "-tags=release", "./e2e/release")},
		{"outside", testOutside},
		{"soak", goTest(nil, "-v", "-tags=soak", "-run=TestSoak", "./e2e/desktop")},
	}
)

func testCommand() *cobra.Command {
	var address string
	cmd := stepsCommand("test", "Run the AL, Go and browser tests, or check a real Business Central", usualSuites, furtherSuites)
	runSuites := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case address == "":
			return runSuites(cmd, args)
		case len(args) > 0:
			return errors.New("--url runs its own scenarios, and takes no suite")
		}
		return testURL(cmd.Context(), address)
	}
	cmd.Flags().StringVar(&address, "url", "", "run read-only scenarios against the web client at `URL`")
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
	return goTest(nil, "-tags=outside", "./e2e/outside")(ctx)
}

func goTest(env []string, args ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		if _, err := browser.Ensure(ctx); err != nil {
			return err
		}
		if err := bundle.AddIn(ctx); err != nil {
			return err
		}
		// Tests run programs whose source the go command does not see them read, so a cached pass could be stale.
		return project.Run(ctx, env, "go", slices.Concat([]string{"test", "-count=1", "-timeout=40m"}, args)...)
	}
}

func testURL(ctx context.Context, address string) error {
	link, err := url.Parse(address)
	if err != nil || link.Host == "" || link.User != nil || link.Scheme != "https" && link.Scheme != "http" {
		return errors.New("--url takes the web client's address as the browser shows it, with no credentials in it")
	}
	if query := link.Query(); !query.Has("page") {
		query.Set("page", "21")
		link.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	}
	fmt.Printf("If a sign-in page opens, sign in. The browser profile in %s remembers it.\n", project.Path("out/verify"))
	err = goTest([]string{"BCWEBMCP_TEST_URL=" + link.String()}, "-v", "-tags=portable", "./e2e/portable")(ctx)
	fmt.Printf("\nOn a sandbox or a development server, the AL tests can run there too:\n  go run ./build publish %s --run-tests\n", targetArguments(link))
	return err
}

// targetArguments reads an environment from its web client's address, as far as that tells.
func targetArguments(link *url.URL) string {
	parts := strings.FieldsFunc(link.Path, func(r rune) bool { return r == '/' })
	switch online := link.Host == altool.OnlineHost; {
	case online && len(parts) == 2:
		return fmt.Sprintf("--environment %q --tenant %q", parts[1], parts[0])
	case !online && len(parts) == 1:
		return fmt.Sprintf("--server %q --instance %q", link.Scheme+"://"+link.Hostname(), parts[0])
	}
	return "--environment NAME --tenant ID"
}
