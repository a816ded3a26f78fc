package harness

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tidwall/gjson"
)

// Args are the arguments of a call.
type Args = map[string]any

// A Result is the envelope that a call returned. Get reads any part, as in Get("data.no").
type Result struct {
	gjson.Result
	t testing.TB
}

// ResultOf returns the result that a test has got by a way of its own.
func ResultOf(t testing.TB, envelope gjson.Result) Result { return Result{envelope, t} }

// OK reports whether the call succeeded.
func (r Result) OK() bool { return r.Get("ok").Bool() }

// Code returns the error code, or "" after success.
func (r Result) Code() string { return r.Get("error.code").String() }

// Text returns the part at a gjson path as text.
func (r Result) Text(path string) string { return r.Get(path).String() }

// Want fails the test unless the part at a gjson path has this text.
func (r Result) Want(path, text string) {
	r.t.Helper()
	if got := r.Text(path); got != text {
		r.t.Fatalf("%s is %q, want %q, in %.700s", path, got, text, r.Raw)
	}
}

// WantRefusal fails the test unless the result is an error with this code, a hint and no data.
func (r Result) WantRefusal(code string) {
	r.t.Helper()
	if r.Code() != code || r.Text("error.hint") == "" || r.Get("data").Exists() {
		r.t.Fatalf("got %.700s, want %s with a hint and no data", r.Raw, code)
	}
}

// An Agent lists and calls tools. [Tab.TopAgent], [Tab.AttachAgent] and [Desktop.Client] each reach them another way.
type Agent struct {
	t     testing.TB
	route route
}

// A route is one way to the tools.
type route interface {
	tools() ([]string, error)
	start(tool string, args Args) (pending, error)
}

// A pending call has been sent.
type pending struct {
	wait   func() (envelope string, err error)
	cancel func() error
}

// Tools returns the names of the tools on offer now, sorted.
func (a *Agent) Tools() []string {
	a.t.Helper()
	names, err := a.route.tools()
	Must(a.t, err)
	slices.Sort(names)
	return names
}

// WaitForTool waits until a tool is on offer.
func (a *Agent) WaitForTool(name string) {
	a.t.Helper()
	a.WaitForTools(name, func(names []string) bool { return slices.Contains(names, name) })
}

// WaitForNoTools waits until nothing is on offer.
func (a *Agent) WaitForNoTools() {
	a.t.Helper()
	a.WaitForTools("none", func(names []string) bool { return len(names) == 0 })
}

// WaitForTools waits until the names on offer satisfy a condition, which want describes.
func (a *Agent) WaitForTools(want string, satisfied func(names []string) bool) {
	a.t.Helper()
	Eventually(a.t, func() error {
		names, err := a.route.tools()
		if slices.Sort(names); err == nil && !satisfied(names) {
			return fmt.Errorf("the tools are %v, want %s", names, want)
		}
		return err
	})
}

// Call waits until a tool is on offer, calls it and waits for its result.
func (a *Agent) Call(tool string, args Args) Result {
	a.t.Helper()
	return a.Start(tool, args).Wait()
}

// CallUntil repeats a read until its result has a text at a gjson path, as while news of another record is on its way.
func (a *Agent) CallUntil(tool string, args Args, path, want string) (result Result) {
	a.t.Helper()
	Eventually(a.t, func() error {
		if result = a.Call(tool, args); result.Text(path) != want {
			return fmt.Errorf("%s is not %q in %s", path, want, result.Raw)
		}
		return nil
	})
	return result
}

// Start is [Agent.Call] without the wait for the result.
func (a *Agent) Start(tool string, args Args) *Call {
	a.t.Helper()
	a.WaitForTool(tool)
	if args == nil {
		args = Args{}
	}
	sent, err := a.route.start(tool, args)
	Must(a.t, err)
	return &Call{a.t, tool, sent}
}

// A Call is under way.
type Call struct {
	t    testing.TB
	tool string
	pending
}

// Cancel tells the other side that the agent has given up.
func (c *Call) Cancel() {
	c.t.Helper()
	Must(c.t, c.cancel())
}

// Wait returns the result. A call that ends with no envelope fails the test.
func (c *Call) Wait() Result {
	c.t.Helper()
	envelope, err := c.wait()
	if err != nil || !gjson.Valid(envelope) {
		c.t.Fatalf("%s gave no envelope: %q, %v", c.tool, envelope, err)
	}
	return Result{gjson.Parse(envelope), c.t}
}
