package interp

import (
	"maps"
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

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

	"IsCollectingErrors":   func(c *Call) Value { return c.Session.top.collected != nil },
	"HasCollectedErrors":   func(c *Call) Value { return len(c.Session.collected()) > 0 },
	"ClearCollectedErrors": action(func(c *Call) { c.Session.clearCollected() }),
	"GetCollectedErrors": func(c *Call) Value {
		list := value.ListOf(c.Session.collected())
		if c.Bool(0, false) {
			c.Session.clearCollected()
		}
		return list
	},
}

// errorInfo is AL's ErrorInfo.
type errorInfo struct{ properties }

func (e *errorInfo) message() string {
	text, _ := e.properties["Message"].(string)
	return text
}

func errorInfoMethods() methods {
	created := []string{"Message", "Collectible", "RecordId", "FieldNo", "PageNo", "ControlName", "Verbosity", "DataClassification", "CustomDimensions"}
	all := methods{
		// Nobody can choose an error's actions.
		"AddAction": constantly(nil), "AddNavigationAction": constantly(nil),
		"Create": func(c *Call) Value {
			given := properties{"Collectible": !c.Has(0)}
			for i, arg := range c.Args {
				if r, ok := arg.(*Record); ok {
					given["RecordId"], given["SystemId"], given["TableId"] = r.RecordID(), r.SystemID(), r.Table.ID
				} else {
					given[created[i]] = arg
				}
			}
			return &errorInfo{given}
		},
	}
	for _, name := range append(created, "Callstack", "DetailedMessage", "ErrorType", "SystemId", "TableId", "Title") {
		all[name] = on((*errorInfo).access)
	}
	return all
}

// collecting runs work with collectible errors put aside. The outermost such scope fails if any are left at its end.
func (s *Session) collecting(work func()) {
	if s.top.collected != nil {
		work()
		return
	}
	s.top.collected = new([]*errorInfo)
	work()
	switch left := *s.top.collected; {
	case len(left) == 1:
		value.Fail("Dialog", "%s", left[0].message())
	case len(left) > 1:
		value.Fail("Dialog", "Multiple errors occurred during the operation, the first of which is: %s", left[0].message())
	}
}

func (s *Session) collected() []*errorInfo {
	if s.top.collected == nil {
		return nil
	}
	return *s.top.collected
}

func (s *Session) clearCollected() {
	if s.top.collected != nil {
		*s.top.collected = nil
	}
}

// collectible runs a check. Its error is put aside if errors are being collected and the call's ErrorInfo allows that.
func (c *Call) collectible(check func()) {
	s := c.Session
	info, ok := c.Args[len(c.Args)-1].(*errorInfo)
	if !ok || info.properties["Collectible"] != true || s.top.collected == nil || s.top.inTry {
		check()
		return
	}
	if err := s.recovering(check); err != nil {
		kept := &errorInfo{maps.Clone(info.properties)}
		kept.properties["Message"] = err.Message
		*s.top.collected = append(*s.top.collected, kept)
	}
}
