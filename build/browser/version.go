package browser

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// OldestVersion is the first Chromium whose WebMCP the tests can drive. Before it, executeTool took its input as text.
const OldestVersion = 155

// ErrTooOld means that the browser is older than [OldestVersion].
var ErrTooOld = errors.New("the browser is too old")

// Edge and other makes name the Chromium inside them in the same way.
var chromiumVersion = regexp.MustCompile(`Chrome/(\d+)`)

// EnsureRecent is [Ensure], and then starts the browser to hold it to [OldestVersion].
// Only a running browser tells its version on every system.
func EnsureRecent(ctx context.Context) error {
	if _, err := Ensure(ctx); err != nil {
		return err
	}
	tab, stop, err := Launch(ctx, Options{})
	if err != nil {
		return err
	}
	defer stop()
	return CheckVersion(tab)
}

// CheckVersion holds a browser that [Launch] has started to [OldestVersion].
func CheckVersion(tab context.Context) error {
	path, err := Find()
	if err != nil {
		return err
	}
	about, err := chromedp.CallBrowser(tab, cdpbrowser.GetVersion, cdp.Empty{})
	if err != nil {
		return fmt.Errorf("asking %s for its version: %w", path, err)
	}
	match := chromiumVersion.FindStringSubmatch(about.UserAgent)
	if match == nil {
		return fmt.Errorf("%s names no Chromium version in %q", path, about.UserAgent)
	}
	if version, _ := strconv.Atoi(match[1]); version < OldestVersion {
		return fmt.Errorf("%w: %s is version %d, and %d or later is needed; update the browser, or set %s to a newer one",
			ErrTooOld, path, version, OldestVersion, Setting)
	}
	return nil
}
