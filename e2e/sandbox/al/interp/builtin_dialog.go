package interp

import (
	"maps"
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

// shown turns the backslashes of a dialog's text into line breaks.
// That includes those of its arguments, on which Microsoft's documentation is silent.
func shown(text string) string { return strings.ReplaceAll(text, `\`, "\n") }

var dialogMethods = methods{
	"Error": action(func(c *Call) {
		info, ok := c.Args[0].(*errorInfo)
		if !ok {
			value.Fail("Dialog", "%s", c.substituted(0, 1))
		}
		if collectible, _ := info.properties["Collectible"].(bool); !collectible || !c.Session.top.collecting {
			value.Fail("Dialog", "%s", info.message())
		}
		c.Session.collected = append(c.Session.collected, &errorInfo{maps.Clone(info.properties)})
	}),
	"Message": action(func(c *Call) {
		if ui := c.Session.UI; ui != nil {
			ui.Message(shown(c.substituted(0, 1)))
		}
	}),
	"Confirm": func(c *Call) Value { return c.Session.ui().Confirm(shown(c.substituted(0, 2)), c.Bool(1, false)) },
	"StrMenu": func(c *Call) Value {
		return c.Session.ui().StrMenu(strings.Split(c.Text(0), ","), c.Int(1, 1), shown(c.Text(2)))
	},
	// A progress window needs a client, but the sandbox does not draw it.
	"Open":   action(func(c *Call) { c.Session.ui() }),
	"Update": constantly(nil),
	"Close":  constantly(nil),
}

func lastError(pick func(*Error) string) builtin {
	return func(c *Call) Value {
		if c.Session.lastError == nil {
			return ""
		}
		return pick(c.Session.lastError)
	}
}

var errorMethods = methods{
	"GetLastErrorText":      lastError(func(e *Error) string { return e.Message }),
	"GetLastErrorCode":      lastError(func(e *Error) string { return e.Code }),
	"GetLastErrorCallStack": lastError(func(e *Error) string { return strings.ReplaceAll(e.Stack, "\n", `\`) }),
	"ClearLastError":        action(func(c *Call) { c.Session.lastError = nil }),

	"IsCollectingErrors":   func(c *Call) Value { return c.Session.top.collecting },
	"HasCollectedErrors":   func(c *Call) Value { return len(c.Session.collected) > 0 },
	"ClearCollectedErrors": action(func(c *Call) { c.Session.collected = nil }),
	"GetCollectedErrors": func(c *Call) Value {
		list := value.ListOf(c.Session.collected)
		if c.Bool(0, false) {
			c.Session.collected = nil
		}
		return list
	},
}

// raiseCollected fails with the errors that nobody took from the collection.
func (s *Session) raiseCollected() {
	collected := s.collected
	s.collected = nil
	switch {
	case len(collected) == 1:
		value.Fail("Dialog", "%s", collected[0].message())
	case len(collected) > 1:
		value.Fail("Dialog", "Multiple errors occurred during the operation. The first one is: %s", collected[0].message())
	}
}

// errorInfo is AL's ErrorInfo. A property that was never set is absent.
type errorInfo struct {
	properties map[string]Value
}

func (e *errorInfo) message() string {
	text, _ := e.properties["Message"].(string)
	return text
}

func errorInfoMethods() methods {
	created := []string{"Message", "Collectible", "RecordId", "FieldNo", "PageNo", "ControlName", "Verbosity", "DataClassification", "CustomDimensions"}
	all := methods{
		"Create": func(c *Call) Value {
			properties := map[string]Value{"Collectible": !c.Has(0)}
			for i, arg := range c.Args {
				if r, ok := arg.(*Record); ok {
					properties["RecordId"], properties["SystemId"], properties["TableId"] = r.RecordID(), r.SystemID(), r.Table.ID
				} else {
					properties[created[i]] = arg
				}
			}
			return &errorInfo{properties}
		},
		// An error's actions are buttons of its dialog, which the sandbox does not draw.
		"AddAction":           constantly(nil),
		"AddNavigationAction": constantly(nil),
	}
	for _, name := range append(created, "DetailedMessage", "ErrorType", "SystemId", "TableId", "Title") {
		all[name] = on(func(e *errorInfo, c *Call) Value {
			if c.Has(0) {
				e.properties[name] = c.Args[0]
			} else if e.properties[name] == nil {
				e.properties[name] = c.Session.Zero(c.Node.T)
			}
			return e.properties[name]
		})
	}
	return all
}

// Notification is AL's Notification.
type Notification struct {
	ID      value.GUID
	Message string
	Data    map[string]string
	// Recalled is set when the notification with this ID is to be taken down.
	Recalled bool
}

func notify(recall bool) builtin {
	return on(func(n *Notification, c *Call) Value {
		if ui := c.Session.UI; ui != nil {
			ui.Notify(Notification{n.ID, n.Message, maps.Clone(n.Data), recall})
		}
		return true
	})
}

var notificationMethods = methods{
	"Send":   notify(false),
	"Recall": notify(true),
	"Scope":  func(c *Call) Value { return c.Option("LocalScope") },
	"Id": on(func(n *Notification, c *Call) Value {
		if c.Has(0) {
			n.ID = value.ToGUID(c.Args[0])
		}
		return n.ID
	}),
	"Message": on(func(n *Notification, c *Call) Value {
		if c.Has(0) {
			n.Message = c.Text(0)
		}
		return n.Message
	}),
	"SetData": action(func(c *Call) { c.Receiver.(*Notification).Data[c.Text(0)] = c.Text(1) }),
	"GetData": on(func(n *Notification, c *Call) Value { return n.Data[c.Text(0)] }),
	"HasData": on(func(n *Notification, c *Call) Value {
		_, ok := n.Data[c.Text(0)]
		return ok
	}),
}
