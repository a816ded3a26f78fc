package check

import (
	"path"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// checkAddInFiles looks for each file that an add-in lists, in its exact letter case whatever the file system.
func (u *unit) checkAddInFiles() {
	files := slices.Concat(u.app.paths, u.app.Generated)
	for _, name := range []string{"Scripts", "StyleSheets", "Images", "StartupScript"} {
		for _, listed := range u.obj.Properties.List(name) {
			pattern := path.Clean(strings.ReplaceAll(listed, `\`, "/"))
			matches := func(file string) bool {
				matched, _ := path.Match(pattern, file)
				return matched
			}
			if !strings.Contains(listed, "://") && !slices.ContainsFunc(files, matches) {
				u.report(u.obj.Properties[name], "AL0327", "the file %q is missing%s", listed, suggest(listed, files))
			}
		}
	}
}

const addInKinds = `Boolean Byte Char Integer BigInteger Decimal Duration Text Code Date Time DateTime Guid Option
	JsonObject JsonArray JsonToken JsonValue`

// checkAddInMember checks that a procedure or an event can cross between AL and JavaScript.
func checkAddInMember(proc *program.Procedure) {
	if proc.Result != nil {
		fail(proc, "AL0416", "the members of a control add-in return nothing")
	}
	for _, param := range proc.Params {
		if param.ByRef {
			fail(param, "AL0420", "the members of a control add-in have no var parameters")
		}
		if !oneOf(param.Type.Kind, addInKinds) {
			fail(param, "AL0430", "a %s cannot pass to or from a control add-in", param.Type)
		}
	}
}

// declareCallbacks declares the triggers of a user control, each of which answers an event of its add-in.
func (u *unit) declareCallbacks(control *program.Control, decls []*syntax.Procedure) {
	events := control.AddIn.Callbacks
	names := namesOf(events, func(event *program.Procedure) string { return event.Name })
	each(u.checker, decls, func(decl *syntax.Procedure) {
		index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, decl.Text) })
		if index < 0 || decl.Keyword != "trigger" {
			fail(decl, "AL0162", "%q has no event %s%s", control.AddIn.Name, decl.Text, suggest(decl.Text, names))
		}
		trigger := u.declareProcedure(decl)
		if !sameParams(trigger, events[index]) || trigger.Result != nil {
			fail(decl, "AL0284", "the trigger must match the event %s", signature(events[index]))
		}
		addTrigger(control.Triggers, names[index], trigger)
	})
}
