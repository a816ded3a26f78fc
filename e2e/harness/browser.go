package harness

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"bcwebmcp/build/browser"
)

// BrowserOptions say how to start a browser. The zero value is headless, with WebMCP on and a throwaway profile.
type BrowserOptions = browser.Options

// A Browser is a running Chrome, Edge or Chromium.
type Browser struct {
	Context context.Context // for chromedp.CallBrowser
	Close   func()          // may be called early, and again
}

var shared struct {
	once    sync.Once
	browser *Browser
	err     error
}

// SharedBrowser returns the package's one browser with the default options. Tests stay apart because each sandbox has
// an origin of its own. The package needs [Main].
func SharedBrowser(t testing.TB) *Browser {
	t.Helper()
	shared.once.Do(func() { shared.browser, shared.err = launch(BrowserOptions{}) })
	Must(t, shared.err)
	return shared.browser
}

// StartBrowser starts a browser for this test alone.
func StartBrowser(t testing.TB, options BrowserOptions) *Browser {
	t.Helper()
	b, err := launch(options)
	Must(t, err)
	t.Cleanup(b.Close)
	return b
}

// tooOld spares later tests the start of a browser that has been found too old.
var tooOld atomic.Pointer[error]

func launch(options BrowserOptions) (*Browser, error) {
	if known := tooOld.Load(); known != nil {
		return nil, *known
	}
	ctx, stop, err := browser.Launch(context.Background(), options)
	if err != nil {
		return nil, err
	}
	if err := browser.CheckVersion(ctx); err != nil {
		if errors.Is(err, browser.ErrTooOld) {
			tooOld.Store(&err)
		}
		stop()
		return nil, err
	}
	return &Browser{Context: ctx, Close: sync.OnceFunc(stop)}, nil
}

// Open loads a page in a new tab. If the test fails, it logs the tab's console and saves a screenshot.
func (b *Browser) Open(t testing.TB, url string) *Tab {
	t.Helper()
	return openTab(b.Context, t, url)
}

func openTab(parent context.Context, t testing.TB, url string, options ...chromedp.ContextOption) *Tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	t.Cleanup(cancel)
	Must(t, chromedp.Do(ctx))
	tab := &Tab{Context: ctx, t: t, close: cancel, console: &console{}}
	go tab.console.record(chromedp.Console(ctx))
	t.Cleanup(tab.explainFailure)
	tab.Navigate(url)
	return tab
}
