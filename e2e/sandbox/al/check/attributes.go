package check

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// attributeParams lists each attribute's arguments: Boolean, Text, Name (a text or an identifier),
// Object (such as Database::X) or a built-in option type. A ? marks the optional ones.
var attributeParams = map[string]string{
	"BusinessEvent":             "Boolean Boolean?",
	"IntegrationEvent":          "Boolean Boolean Boolean?",
	"InternalEvent":             "Boolean Boolean?",
	"EventSubscriber":           "ObjectType Object Name Name Boolean Boolean",
	"TryFunction":               "",
	"NonDebuggable":             "",
	"Normal":                    "",
	"Obsolete":                  "Text? Text?",
	"Scope":                     "Text",
	"CommitBehavior":            "CommitBehavior",
	"ErrorBehavior":             "ErrorBehavior",
	"InherentPermissions":       "PermissionObjectType Object Text InherentPermissionsScope?",
	"Test":                      "",
	"TestPermissions":           "TestPermissions",
	"TransactionModel":          "TransactionModel",
	"HandlerFunctions":          "Text",
	"ConfirmHandler":            "",
	"HyperlinkHandler":          "",
	"MessageHandler":            "",
	"SendNotificationHandler":   "Boolean?",
	"RecallNotificationHandler": "Boolean?",
	"PageHandler":               "",
	"ModalPageHandler":          "",
}

var attributeNames = slices.Sorted(maps.Keys(attributeParams))

func (u *unit) applyAttributes(proc *program.Procedure, decl *syntax.Procedure) {
	proc.Attributes = map[string][]string{}
	each(u.checker, decl.Attributes, func(attribute *syntax.Attribute) {
		index := slices.IndexFunc(attributeNames, func(name string) bool { return strings.EqualFold(name, attribute.Text) })
		if index < 0 {
			unsupported(attribute, "the attribute "+attribute.Text+suggest(attribute.Text, attributeNames))
		}
		name := attributeNames[index]
		if proc.Has(name) && name != "InherentPermissions" {
			fail(attribute, "AL0239", "the attribute %s is given twice", name)
		}
		proc.Attributes[name] = u.attributeArgs(name, attribute)
		u.applyAttribute(proc, decl, name, attribute)
	})
	if !proc.Has("Test") && (proc.Has("HandlerFunctions") || proc.Has("TransactionModel")) {
		fail(decl, "AL0498", "HandlerFunctions and TransactionModel go with the attribute Test")
	}
}

func (u *unit) attributeArgs(name string, attribute *syntax.Attribute) (args []string) {
	params := strings.Fields(attributeParams[name])
	if count := len(attribute.Args); count > len(params) || count < len(params)-strings.Count(attributeParams[name], "?") {
		fail(attribute, "AL0238", "the arguments of %s are (%s)", name, strings.Join(params, ", "))
	}
	for i, arg := range attribute.Args {
		args = append(args, u.attributeArg(strings.TrimSuffix(params[i], "?"), arg))
	}
	return args
}

func (u *unit) attributeArg(kind string, arg syntax.Expr) string {
	if ident, ok := arg.(*syntax.Ident); ok && kind == "Name" {
		return ident.Text
	}
	if value, ok := u.newScope(nil).value(arg).(*program.Const); ok {
		switch v := value.Value.(type) {
		case bool:
			if kind == "Boolean" {
				return strconv.FormatBool(v)
			}
		case string:
			if oneOf(kind, "Text Name") {
				return v
			}
		case int64:
			if value.T.Name == kind {
				return value.T.Members[v]
			} else if kind == "Object" && value.T.Kind == program.Integer {
				return strconv.FormatInt(v, 10)
			}
		}
	}
	fail(arg, "AL0242", "this argument must be a constant %s", kind)
	return ""
}

func (u *unit) applyAttribute(proc *program.Procedure, decl *syntax.Procedure, name string, attribute *syntax.Attribute) {
	args := proc.Attributes[name]
	_, fixed := fixedSignature(name, "test")
	forTests := fixed != "" || oneOf(name, "HandlerFunctions TransactionModel TestPermissions")
	switch {
	case forTests && u.obj.Properties.Text("Subtype") != "Test":
		fail(attribute, "AL0243", "%s needs a codeunit with Subtype = Test", name)
	case fixed != "" && (!hasShape(proc, fixed) || proc.Access == "local"):
		fail(decl, "AL0240", "the procedure cannot be local, and its signature must be that of %s", fixed)
	case name == "TryFunction":
		if proc.Try = true; proc.Result != nil {
			fail(decl, "AL0244", "a try method declares no result")
		}
	case strings.HasSuffix(name, "Event"):
		declarePublisher(proc, decl, name)
	case name == "EventSubscriber":
		u.later(func() { u.subscribe(proc, attribute) })
	case name == "HandlerFunctions":
		u.later(func() { u.findHandlers(proc, attribute, args[0]) })
	case name == "InherentPermissions":
		u.optional(func() { proc.Inherent = append(proc.Inherent, u.inherentPermission(attribute.Pos, args)) })
	}
}

func (u *unit) inherentPermission(pos syntax.Pos, args []string) program.Permission {
	target := syntax.ObjectRef{Kind: lower(args[0]), Ref: refByID(pos, args[1])}
	permission := u.permission(syntax.Permission{ObjectRef: target, Access: syntax.Name{Pos: pos, Text: args[2]}})
	if object := u.object(program.ObjectKind(strings.TrimSuffix(target.Kind, "data")), target.Ref); object.app != u.app {
		u.forbid(pos, "AL0720", "inherent permissions are for the app's own objects, and %q is not one", object.obj.Name)
	}
	return permission
}

func (u *unit) findHandlers(test *program.Procedure, at syntax.Node, names string) {
	for name := range strings.SplitSeq(names, ",") {
		if name != strings.TrimSpace(name) {
			fail(at, "AL0500", "no space may stand between the names of handlers")
		}
		handler := u.obj.Procedure(name)
		isHandler := func(attribute string) bool { return strings.HasSuffix(attribute, "Handler") && handler.Has(attribute) }
		if handler == nil || !slices.ContainsFunc(attributeNames, isHandler) {
			fail(at, "AL0499", "the codeunit has no handler %q", name)
		}
		test.Handlers = append(test.Handlers, handler)
	}
}
