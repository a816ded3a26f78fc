package interp

import (
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

// shown turns the backslashes of a dialog's text into line breaks.
// That includes those of its arguments, on which Microsoft's documentation is silent.
func shown(text string) string { return strings.ReplaceAll(text, `\`, "\n") }

var dialogMethods = methods{
	"Error": action(func(c *Call) {
		if info, ok := c.Args[0].(*errorInfo); ok {
			value.Fail("Dialog", "%s", info.message())
		}
		value.Fail("Dialog", "%s", c.substituted(0, 1))
	}),
	"Message": action(func(c *Call) {
		if ui := c.Session.UI; ui != nil {
			ui.Message(shown(c.substituted(0, 1)))
		}
	}),
	"Confirm": func(c *Call) Value { return c.Session.ui().Confirm(shown(c.substituted(0, 2)), c.Bool(1, false)) },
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
