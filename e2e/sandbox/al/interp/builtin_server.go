package interp

import (
	"regexp"

	"bcwebmcp/e2e/sandbox/al/value"
)

// What AL can ask of the server around it. The sandbox has no telemetry and no background sessions. It also has no
// links, media sets or isolated storage: it refuses the methods that would add any, so these rightly find none.

var serverMethods = methods{
	"LogMessage": constantly(nil), "LogAuditMessage": constantly(nil), "LogSecurityAudit": constantly(nil),
	"ApplicationArea": func(c *Call) Value {
		if c.Has(0) {
			c.Session.applicationArea = c.Text(0)
		}
		return c.Session.applicationArea
	},
}

var taskSchedulerMethods = methods{"CanCreateTask": constantly(false), "TaskExists": constantly(false)}

var productNameMethods = methods{
	"Short": constantly("Business Central"), "Full": constantly("Dynamics 365 Business Central"),
	"Marketing": constantly("Microsoft Dynamics 365 Business Central"),
}

const recordLinkTable = 2000000068

// withoutLinks is a method on a record's links, which holds only while code has put none in their table.
func withoutLinks(result Value) builtin {
	return func(c *Call) Value {
		if table := c.Session.Machine.Program.Tables[recordLinkTable]; table != nil && c.Session.NewRecord(table, false).firstWhere() != nil {
			unsupported("record links")
		}
		return result
	}
}

var linkMethods = methods{"HasLinks": withoutLinks(false), "CopyLinks": withoutLinks(nil), "DeleteLinks": withoutLinks(nil)}

var mediaSetMethods = methods{"Count": constantly(0), "MediaId": constantly(value.GUID{})}

var isolatedStorageMethods = methods{
	"Contains": constantly(false),
	"Get": func(c *Call) Value {
		return c.succeeded(false, "IsolatedStorage", "The isolated storage has no key '%s'.", c.Text(0))
	},
}

var secretTextMethods = methods{"IsEmpty": func(c *Call) Value { return value.Text(c.Receiver) == "" }}

var sandboxMethods = methods{
	"Matches":        func(c *Call) Value { return pattern(c).MatchString(c.Text(0)) },
	"ReplaceMatches": func(c *Call) Value { return pattern(c).ReplaceAllString(c.Text(0), c.Text(2)) },
}

// pattern compiles a .NET regular expression, of which Go has the common part.
func pattern(c *Call) *regexp.Regexp {
	compiled, err := regexp.Compile(c.Text(1))
	if err != nil {
		unsupported("the regular expression %s", c.Text(1))
	}
	return compiled
}
