package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	"bcwebmcp/build/altool"
	"bcwebmcp/build/browser"
	"bcwebmcp/build/project"
)

func testURL(ctx context.Context, address string, keepProfile bool) error {
	link, err := url.Parse(address)
	if err != nil || link.Host == "" || link.User != nil || link.Scheme != "https" && link.Scheme != "http" {
		return errors.New("--url takes the web client's address as the browser shows it, with no credentials in it")
	}
	if query := link.Query(); !query.Has("page") {
		query.Set("page", "21")
		link.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	}
	if err := browser.EnsureRecent(ctx); err != nil {
		return err
	}
	fmt.Println("If a sign-in page opens, sign in.")
	profile := project.Path("out/verify/profile")
	env := []string{"BCWEBMCP_TEST_URL=" + link.String(), "BCWEBMCP_TEST_PROFILE=" + profile}
	err = goTestAloud(env, "-v", "-tags=portable", "./build/portable")(ctx)
	if keepProfile {
		fmt.Printf("\nThe browser profile in %s keeps your sign-in. The next run without --keep-profile removes it.\n", profile)
	} else {
		err = errors.Join(err, removeProfile(profile))
	}
	fmt.Printf("\nOn a sandbox or a development server, the AL tests can run there too:\n  go run ./build publish %s --run-tests\n", targetArguments(link))
	return err
}

// removeProfile keeps trying for a while, because after Ctrl+C the browser may still be closing its files.
func removeProfile(dir string) (err error) {
	for range 50 {
		if err = os.RemoveAll(dir); err == nil {
			return nil
		}
		time.Sleep(200 * time.Millisecond)
	}
	return fmt.Errorf("the browser profile may still hold your sign-in, so delete %s: %w", dir, err)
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
