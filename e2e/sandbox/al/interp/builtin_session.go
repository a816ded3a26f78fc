package interp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

func executionContext(c *Call) Value { return c.Option(cmp.Or(c.Session.installing, "Normal")) }

var sessionMethods = methods{
	"BindSubscription": func(c *Call) Value {
		in := c.Args[0].(*Instance)
		return c.succeeded(c.Session.bind(in), "EventBinding", "%s is already bound, or its EventSubscriberInstance is not Manual.", in.Object.Name)
	},
	"UnbindSubscription": func(c *Call) Value { return c.Session.unbind(c.Args[0].(*Instance)) },
	"CurrentClientType": func(c *Call) Value {
		if c.Session.UI == nil {
			return c.Option("Background")
		}
		return c.Option("Web")
	},
	"GetExecutionContext":              executionContext,
	"GetCurrentModuleExecutionContext": executionContext,
	"GetModuleExecutionContext":        executionContext,
	"DefaultClientType":                func(c *Call) Value { return c.Option("Web") },
}

var sessionInformationMethods = methods{
	"Callstack":             func(c *Call) Value { return strings.ReplaceAll(c.Session.callStack(), "\n", `\`) },
	"SqlRowsRead":           func(c *Call) Value { return c.Session.RowsRead },
	"SqlStatementsExecuted": func(c *Call) Value { return c.Session.Statements },
}

var databaseMethods = methods{
	"Commit":               action(func(c *Call) { c.Session.explicitCommit() }),
	"IsInWriteTransaction": func(c *Call) Value { return c.Session.InWriteTransaction() },
	"CompanyName":          func(c *Call) Value { return c.Session.Machine.Company },
	"UserId":               func(c *Call) Value { return c.Session.User.Name },
	"UserSecurityId":       func(c *Call) Value { return c.Session.User.SecurityID },
	"SessionId":            func(c *Call) Value { return c.Session.id },
	"TenantId":             constantly("default"),
	// A wait for a lock lasts as long as the machine says, whatever a session asks for.
	"LockTimeoutDuration": func(c *Call) Value { return int(c.Session.Machine.LockTimeout.Seconds()) },
	"SelectLatestVersion": constantly(nil), // nothing is cached
}

var companyMethods = methods{
	"DisplayName": databaseMethods["CompanyName"],
	"ID":          func(c *Call) Value { return c.Session.Machine.companyID() },
}

var codeunitMethods = methods{"Run": runCodeunit}

// runCodeunit is Codeunit.Run, by number or on a variable.
func runCodeunit(c *Call) Value {
	s, args := c.Session, c.Args
	in, onVariable := c.Receiver.(*Instance)
	if !onVariable {
		codeunit := s.Machine.Program.Codeunits[c.ObjectID(0, program.CodeunitObject)]
		if codeunit == nil {
			value.Fail("NavMetadataNotFound", "The metadata object CodeUnit %v was not found.", args[0])
		}
		in, args = s.NewCodeunit(codeunit), args[1:]
	}
	var rec *Record
	if len(args) > 0 {
		rec = recordOf(args[0])
	}
	if !c.Node.Used {
		s.RunCodeunit(in, rec)
		return true
	}
	s.RefuseInWriteTransaction("Codeunit.Run with its return value used")
	before := len(s.collected())
	return s.isolated(func() {
		s.RunCodeunit(in, rec)
		if since := s.collected(); len(since) > before {
			value.Fail("Dialog", "%s", since[before].message())
		}
	})
}

// moduleInfo is AL's ModuleInfo.
type moduleInfo struct {
	program.Identity
	fresh bool // being installed, so it has no data yet
}

var navAppMethods = methods{
	"IsInstalling": func(c *Call) Value { return c.Session.installing == "Install" },
	"GetCallerModuleInfo": func(c *Call) Value {
		own, caller := c.Session.top.object.App, c.Session.top
		for caller.caller != nil && caller.object.App == own {
			caller = caller.caller
		}
		c.Set(0, moduleInfo{Identity: caller.object.App.Identity})
		return true
	},
	"GetCallerCallstackModuleInfos": func(c *Call) Value {
		var callers []moduleInfo
		for f := c.Session.top; f != nil; f = f.caller {
			if info := (moduleInfo{Identity: f.object.App.Identity}); f.object.App != c.Session.top.object.App && !slices.Contains(callers, info) {
				callers = append(callers, info)
			}
		}
		return value.ListOf(callers)
	},
	"GetCurrentModuleInfo": func(c *Call) Value {
		c.Set(0, moduleInfo{c.Session.top.object.App.Identity, c.Session.installing == "Install"})
		return true
	},
}

func parseVersion(text string) (version value.Version) {
	parts := strings.Split(text, ".")
	for i, part := range parts {
		n, err := strconv.Atoi(part)
		if err != nil || i >= len(version) {
			value.Fail("InvalidVersion", "%q is not a valid version.", text)
		}
		version[i] = n
	}
	return version
}

var moduleInfoMethods = methods{
	"Id":         on(func(m moduleInfo, _ *Call) Value { return value.ToGUID(cmp.Or(m.ID, uuid.Nil.String())) }),
	"Name":       on(func(m moduleInfo, _ *Call) Value { return m.Name }),
	"Publisher":  on(func(m moduleInfo, _ *Call) Value { return m.Publisher }),
	"AppVersion": on(func(m moduleInfo, _ *Call) Value { return parseVersion(cmp.Or(m.Version, "0")) }),
	"DataVersion": on(func(m moduleInfo, _ *Call) Value {
		if m.fresh {
			return value.Version{}
		}
		return parseVersion(cmp.Or(m.Version, "0"))
	}),
}

func versionPart(i int) builtin { return on(func(v value.Version, _ *Call) Value { return v[i] }) }

var versionMethods = methods{
	"Major": versionPart(0), "Minor": versionPart(1), "Build": versionPart(2), "Revision": versionPart(3),
	"Create": func(c *Call) Value {
		if value.IsText(c.Args[0]) {
			return parseVersion(c.Text(0))
		}
		return value.Version{c.Int(0, 0), c.Int(1, 0), c.Int(2, 0), c.Int(3, 0)}
	},
}
