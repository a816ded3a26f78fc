package sandbox

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"bcwebmcp/e2e/sandbox/al/pages"
)

// A Client is one person's session with no browser. It loads every FactBox, and stands in for the frames
// of add-ins: one exists from the first event that it raises, and earlier calls to it are lost.
//
// A method that acts returns once the session waits again: for the next command, or for a dialog's
// answer. An error dialog is dismissed and returned as the error. It is safe for concurrent use.
type Client struct {
	commands chan pages.Command
	cancel   context.CancelFunc
	done     chan struct{} // closed when the session has ended
	attended bool

	sending sync.Mutex // keeps commands in the order of their numbers
	lastSeq int

	mu         sync.Mutex
	changed    chan struct{} // closed and replaced when anything below changes
	ack        int
	screen     *pages.Screen
	frames     map[frame]bool
	calls      []AddInCall
	downloads  []File
	hyperlinks []string
	ended      error
}

// A frame names a control add-in on a view.
type frame struct {
	view    int
	control string
}

// An AddInCall is a call from AL to a procedure of a control add-in.
type AddInCall struct {
	Method string
	// Args are as encoding/json decodes them: a Text is a string.
	Args []any
	// View is the ID of the page or part that holds the add-in.
	View int
}

// A File is one that AL has sent to the person.
type File struct {
	Name string
	Data []byte
}

var errSignedOut = errors.New("the session has ended")

// Open starts a session at a link. It lasts until SignOut or the sandbox's Close.
func (s *Sandbox) Open(link Link) (*Client, error) {
	ctx, cancel := context.WithCancel(s.ctx)
	c := &Client{
		commands: make(chan pages.Command),
		cancel:   cancel,
		done:     make(chan struct{}),
		attended: !s.options.Unattended,
		changed:  make(chan struct{}),
		frames:   map[frame]bool{},
	}
	go func() {
		defer close(c.done)
		err := s.runSession(ctx, link.query(), c.commands, c.update)
		c.change(func() { c.ended = cmp.Or(err, errSignedOut) })
	}()
	err := c.await(ctx, func() bool { return c.screen != nil })
	if err == nil {
		err = c.settle()
	}
	if err != nil {
		c.SignOut()
		return nil, err
	}
	return c, nil
}

// SignOut ends the session as closing the tab does: no trigger runs, and an open dialog's work is rolled back.
func (c *Client) SignOut() {
	c.cancel()
	<-c.done
}

// Screen returns what the person sees now.
func (c *Client) Screen() *pages.Screen {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.screen
}

// Do sends any command. Its View and Dialog default to those on top.
func (c *Client) Do(command pages.Command) error {
	screen := c.Screen()
	if top := screen.Top(); top != nil {
		command.View = cmp.Or(command.View, top.ID)
	}
	if screen.Dialog != nil {
		command.Dialog = cmp.Or(command.Dialog, screen.Dialog.ID)
	}
	if err := c.send(command); err != nil {
		return err
	}
	return c.settle()
}

// Raise raises an event of the first add-in on the top page.
func (c *Client) Raise(event string, args ...any) error {
	return c.RaiseOn(c.Screen().Top(), event, args...)
}

// RaiseOn raises an event of the first add-in on a page, which may be covered by now.
func (c *Client) RaiseOn(page *pages.View, event string, args ...any) error {
	view, control := page.Find(func(control *pages.Control) bool { return control.AddIn != nil })
	if control == nil {
		return errors.New("the page has no control add-in")
	}
	command := pages.Command{Type: pages.Raise, View: view.ID, Control: control.Name, Value: event}
	for _, arg := range args {
		encoded, err := json.Marshal(arg)
		if err != nil {
			return fmt.Errorf("an argument of %s: %w", event, err)
		}
		command.Args = append(command.Args, encoded)
	}
	c.change(func() { c.frames[frame{view.ID, control.Name}] = true })
	return c.Do(command)
}

// Receive takes the oldest call to an add-in, and waits for one if need be.
func (c *Client) Receive(ctx context.Context) (call AddInCall, err error) {
	err = c.await(ctx, func() bool {
		if len(c.calls) == 0 {
			return false
		}
		call, c.calls = c.calls[0], c.calls[1:]
		return true
	})
	return call, err
}

// Received takes all the calls to add-ins that have arrived.
func (c *Client) Received() (calls []AddInCall) {
	c.change(func() { calls, c.calls = c.calls, nil })
	return calls
}

// Downloads returns the files that AL has sent so far.
func (c *Client) Downloads() []File {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.downloads)
}

// Hyperlinks returns the addresses that AL has asked to open in a new tab so far.
func (c *Client) Hyperlinks() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.hyperlinks)
}

// Dialog waits until a dialog is open.
func (c *Client) Dialog(ctx context.Context) (dialog *pages.Dialog, err error) {
	err = c.await(ctx, func() bool {
		dialog = c.screen.Dialog
		return dialog != nil
	})
	return dialog, err
}

func (c *Client) send(command pages.Command) error {
	c.sending.Lock()
	defer c.sending.Unlock()
	c.lastSeq++
	command.Seq = c.lastSeq
	select {
	case c.commands <- command:
	case <-c.done:
	}
	return c.await(context.Background(), func() bool { return c.ack >= command.Seq })
}

// settle does what follows any command: it loads FactBoxes and reports an error dialog.
func (c *Client) settle() error {
	screen := c.Screen()
	if screen.Dialog != nil {
		if screen.Dialog.Kind != "error" {
			return nil
		}
		return errors.Join(errors.New(screen.Dialog.Text), c.Do(pages.Command{Type: pages.Answer, Value: "ok"}))
	}
	if top := screen.Top(); top != nil && c.attended {
		for _, box := range top.FactBoxes {
			if box.Kind == "part" && box.Part == nil {
				return c.Do(pages.Command{Type: pages.Load, Control: box.Name})
			}
		}
	}
	return nil
}

func (c *Client) update(update pages.Update) {
	c.change(func() {
		c.ack = update.Ack
		c.screen = cmp.Or(update.Screen, c.screen)
		for _, effect := range update.Effects {
			switch {
			case effect.Type == pages.Download:
				c.downloads = append(c.downloads, File{effect.Name, effect.Data})
			case effect.Type == pages.Hyperlink:
				c.hyperlinks = append(c.hyperlinks, effect.URL)
			case effect.Type == pages.CallAddIn && c.frames[frame{effect.View, effect.Control}]:
				c.calls = append(c.calls, addInCall(effect))
			}
		}
	})
}

func addInCall(effect pages.Effect) AddInCall {
	call := AddInCall{Method: effect.Method, View: effect.View, Args: make([]any, len(effect.Args))}
	for i, arg := range effect.Args {
		_ = json.Unmarshal(arg, &call.Args[i]) // the session encoded it
	}
	return call
}

func (c *Client) change(apply func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	apply()
	close(c.changed)
	c.changed = make(chan struct{})
}

// await waits until ready, which runs under the lock, returns true.
func (c *Client) await(ctx context.Context, ready func() bool) error {
	for {
		c.mu.Lock()
		ok, ended, changed := ready(), c.ended, c.changed
		c.mu.Unlock()
		if ok {
			return nil
		}
		if ended != nil {
			return ended
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
