package browser

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/chromedp/cdproto/extensions"
	"github.com/chromedp/chromedp"
)

// Options say how to start a browser. The zero value is headless, with WebMCP on and a throwaway profile.
type Options struct {
	NoWebMCP bool           // as most browsers are today
	Visible  bool           // in a window, with the network as the person's own browser has it
	Profile  string         // the user data folder
	Env      []string       // added to the environment, which a native messaging host inherits
	Flags    map[string]any // further switches, as chromedp.Flag takes them
}

// HasDisplay reports whether a window can be shown.
func HasDisplay() bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.Getenv("CI") == "" && os.Getenv("SSH_CONNECTION") == ""
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

// Launch starts the browser that [Find] returns, and gives the chromedp context of its first tab.
// chromedp adds --no-sandbox for root alone, for whom the browser does not start without it.
func Launch(ctx context.Context, options Options) (tab context.Context, stop func(), err error) {
	path, err := Find()
	if err != nil {
		return nil, nil, err
	}
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(ctx), options.allocator(path)...)
	tab, _ = chromedp.NewContext(allocator)
	stop = func() {
		// An orderly exit saves the profile, and with it a sign-in. Releasing kills a browser that does not go.
		patient, cancel := context.WithTimeout(tab, 10*time.Second)
		defer cancel()
		_ = chromedp.Cancel(patient)
		release()
	}
	if err := chromedp.Do(tab); err != nil {
		release()
		return nil, nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return tab, stop, nil
}

// LoadExtension loads an unpacked extension until the browser exits, and returns its id.
// It asks over the DevTools protocol, because branded Chrome ignores --load-extension.
func LoadExtension(tab context.Context, dir string) (string, error) {
	loaded, err := chromedp.CallBrowser(tab, extensions.LoadUnpacked, extensions.LoadUnpackedParams{Path: dir})
	if err != nil {
		return "", fmt.Errorf("loading the extension in %s: %w", dir, err)
	}
	return loaded.ID, nil
}

func (o Options) allocator(path string) []chromedp.ExecAllocatorOption {
	options := []chromedp.ExecAllocatorOption{
		chromedp.NoFirstRun, chromedp.NoDefaultBrowserCheck,
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-sync", true),
	}
	if !o.Visible {
		options = append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.Flag("disable-quic", true))
	}
	options = append(options,
		chromedp.ExecPath(path),
		chromedp.Env(o.Env...),
		chromedp.WindowSize(1400, 1000),
		chromedp.StartTimeout(2*time.Minute),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-extensions", false),
		chromedp.Flag("enable-unsafe-extension-debugging", true),
	)
	if !o.NoWebMCP {
		options = append(options, chromedp.Flag("enable-features", "WebMCP"))
	}
	if o.Profile != "" {
		options = append(options, chromedp.UserDataDir(o.Profile))
	}
	for name, value := range o.Flags {
		options = append(options, chromedp.Flag(name, value))
	}
	return options
}
