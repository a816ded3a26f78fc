package interp

import (
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

// shown turns the backslashes of a dialog's text into line breaks.
// That includes those of its arguments, on which Microsoft's documentation is silent.
func shown(text string) string { return strings.ReplaceAll(text, `\`, "\n") }

// window is a progress window, which nobody is shown.
type window struct{ open bool }

func (w *window) requireOpen() {
	if !w.open {
		value.Fail("NavNCLDialogNotOpen", "The operation failed because the dialog is not open.")
	}
}

var dialogMethods = methods{
	"Error": action(func(c *Call) {
		if info, ok := c.Args[0].(*errorInfo); ok {
			c.collectible(func() { value.Fail("Dialog", "%s", info.message()) })
		} else {
			value.Fail("Dialog", "%s", c.substituted(0, 1))
		}
	}),
	"Message": action(func(c *Call) {
		if ui := c.Session.UI; ui != nil {
			ui.Message(shown(c.substituted(0, 1)))
		}
	}),
	"Confirm": func(c *Call) Value { return c.Session.ui().Confirm(shown(c.substituted(0, 2)), c.Bool(1, false)) },

	"Open":   action(func(c *Call) { c.Receiver.(*window).open = true }),
	"Update": action(func(c *Call) { c.Receiver.(*window).requireOpen() }),
	"Close": action(func(c *Call) {
		c.Receiver.(*window).requireOpen()
		c.Receiver.(*window).open = false
	}),
	"HideSubsequentDialogs": constantly(false),
}

// properties holds those of an ErrorInfo or a Notification. One that was never set is absent.
type properties map[string]Value

// access is the method that reads or sets the property of its own name.
func (p properties) access(c *Call) Value {
	_, name, _ := strings.Cut(c.Node.Builtin.ID, ".")
	if c.Has(0) {
		p[name] = c.Args[0]
	} else if p[name] == nil {
		p[name] = c.Session.Zero(c.Node.T)
	}
	return p[name]
}

type notification struct {
	properties
	data map[string]string
}

// A Notifier is a [UI] that takes notifications. Any other never sees them.
type Notifier interface {
	// Notify is told of a notification that AL sends or recalls, which is what verb says: "Send" or "Recall".
	Notify(verb string, notification Value)
}

func notify(verb string) builtin {
	return func(c *Call) Value {
		if ui, ok := c.Session.UI.(Notifier); ok {
			ui.Notify(verb, c.Receiver)
		}
		return true
	}
}

var notificationMethods = methods{
	"Id": on((*notification).access), "Message": on((*notification).access), "Scope": on((*notification).access),
	"Send": notify("Send"), "Recall": notify("Recall"),
	"AddAction": constantly(nil), // nobody can choose it
	"SetData":   action(func(c *Call) { c.Receiver.(*notification).data[c.Text(0)] = c.Text(1) }),
	"GetData":   on(func(n *notification, c *Call) Value { return n.data[c.Text(0)] }),
	"HasData": on(func(n *notification, c *Call) Value {
		_, ok := n.data[c.Text(0)]
		return ok
	}),
}
