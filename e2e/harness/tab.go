package harness

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"iter"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"bcwebmcp/build/project"
)

//go:embed scope.js
var scope string

// A Tab is one browser tab.
type Tab struct {
	Context context.Context // for chromedp
	t       testing.TB
	close   func()
	console *console
}

type console struct {
	mu       sync.Mutex
	messages []chromedp.ConsoleMessage
}

// For returns the same tab for use in a subtest, which its failures then fail.
func (tab *Tab) For(t testing.TB) *Tab {
	return &Tab{tab.Context, t, tab.close, tab.console}
}

// Do runs chromedp actions.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	_, err := run(tab, chromedp.Steps(steps...))
	Must(tab.t, err)
}

// Navigate loads another address.
func (tab *Tab) Navigate(url string) { tab.t.Helper(); tab.Do(chromedp.Navigate(url)) }

// Reload loads the page again.
func (tab *Tab) Reload() { tab.t.Helper(); tab.Do(chromedp.Reload()) }

// Activate brings the tab to the front and clicks its page, as a person who turns to it does.
func (tab *Tab) Activate() {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, page.BringToFront, struct{}{})
	Must(tab.t, err)
	tab.WaitFor(`click(view())`)
}

// OpenInFront loads a page in a new tab of this one's window, which hides this one. [Browser.Open] opens a new window.
func (tab *Tab) OpenInFront(url string) *Tab {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, page.BringToFront, struct{}{})
	Must(tab.t, err)
	front := openTab(tab.Context, tab.t, url, chromedp.WithNewWindow(false))
	tab.WaitFor(`document.hidden`)
	return front
}

// Close closes the tab.
func (tab *Tab) Close() { tab.close() }

// Eval evaluates a JavaScript expression in the top document and returns its value. The expression may use await, the
// arguments as args[0] and so on, and the functions in scope.js.
func (tab *Tab) Eval(expression string, args ...any) gjson.Result {
	tab.t.Helper()
	value, err := tab.TryEval(expression, args...)
	Must(tab.t, err)
	return value
}

// TryEval is [Tab.Eval] for an expression that may throw.
func (tab *Tab) TryEval(expression string, args ...any) (gjson.Result, error) {
	encoded, err := json.Marshal(args)
	if err != nil {
		return gjson.Result{}, err
	}
	script := fmt.Sprintf("(async (args) => {\n%s\nreturn JSON.stringify(await (%s)) ?? 'null' })(%s)", scope, expression, encoded)
	value, err := run(tab, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	if err != nil {
		return gjson.Result{}, fmt.Errorf("%s with %s: %w", expression, encoded, err)
	}
	return gjson.Parse(value), nil
}

// WaitFor repeats an expression, as [Tab.Eval] takes it, until it gives a value other than null, false, 0 or "" without
// throwing. It returns that value.
func (tab *Tab) WaitFor(expression string, args ...any) (value gjson.Result) {
	tab.t.Helper()
	Eventually(tab.t, func() (err error) {
		Must(tab.t, tab.Context.Err())
		value, err = tab.TryEval("("+expression+") || null", args...)
		if err == nil && value.Type == gjson.Null {
			return fmt.Errorf("still false: %s with %v", expression, args)
		}
		return err
	})
	return value
}

// Screenshot saves a PNG of the tab in out/screenshots and returns its path.
func (tab *Tab) Screenshot(name string) string {
	tab.t.Helper()
	path, err := tab.screenshot(name)
	Must(tab.t, err)
	return path
}

// Exceptions returns the errors that no script has caught so far.
func (tab *Tab) Exceptions() (texts []string) {
	for _, message := range tab.console.all() {
		if message.IsException() {
			texts = append(texts, message.String())
		}
	}
	return texts
}

func (tab *Tab) screenshot(name string) (string, error) {
	image, err := run(tab, chromedp.CaptureScreenshot())
	if err != nil {
		return "", err
	}
	path := project.Path("out/screenshots", url.QueryEscape(strings.ReplaceAll(name, "/", "-"))+".png")
	return path, project.WriteFile(path, image)
}

func (c *console) record(messages iter.Seq2[chromedp.ConsoleMessage, error]) {
	for message, err := range messages {
		if err != nil {
			return
		}
		c.mu.Lock()
		c.messages = append(c.messages, message)
		c.mu.Unlock()
	}
}

func (c *console) all() []chromedp.ConsoleMessage {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.messages
}

func (tab *Tab) explainFailure() {
	if !tab.t.Failed() {
		return
	}
	for _, message := range tab.console.all() {
		tab.t.Log("console:", message)
	}
	if path, err := tab.screenshot(tab.t.Name()); err == nil {
		tab.t.Log("screenshot:", path)
	}
}

func run[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.Context, Patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}
