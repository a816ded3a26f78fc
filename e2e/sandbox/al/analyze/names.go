package analyze

import (
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
)

func (a *analyzer) checkGlobals(object *program.Object) {
	for _, v := range a.globals(object) {
		a.checkName(v)
		if kind := a.memberNamed(object, v.Name); kind != "" {
			a.warn(v, "AA0204", "the variable %s has the name of %s", v.Name, kind)
		}
	}
}

func (a *analyzer) checkLocals(proc *program.Procedure) {
	if proc.Has("EventSubscriber") && proc.Access != "local" {
		a.warn(proc, "AA0207", "a subscriber should be local")
	}
	if !proc.Trigger && a.isAction(proc.Object, proc.Name) {
		a.warn(proc, "AA0203", "the procedure %s has the name of an action", proc.Name)
	}
	globals := a.globals(proc.Object)
	for _, v := range proc.Locals {
		ofGlobal, ofMember := "AA0244", "AA0245"
		if isLocal(proc, v) {
			ofGlobal, ofMember = "AA0198", "AA0202"
			a.checkName(v)
		} else if proc.Event != nil || v == proc.Result {
			continue
		}
		if slices.ContainsFunc(globals, func(global *program.Var) bool { return strings.EqualFold(global.Name, v.Name) }) {
			a.warn(v, ofGlobal, "%s has the name of a global variable", v.Name)
		}
		if kind := a.memberNamed(proc.Object, v.Name); kind != "" {
			a.warn(v, ofMember, "%s has the name of %s", v.Name, kind)
		}
	}
}

// memberNamed says what else in the object has that name, or returns "".
func (a *analyzer) memberNamed(object *program.Object, name string) string {
	switch proc := holder(object).Procedure(name); {
	case proc != nil && proc.Object == object:
		return "a procedure"
	case slices.ContainsFunc(a.fields(object), func(field *program.Field) bool { return strings.EqualFold(field.Name, name) }):
		return "a field"
	case a.isAction(object, name):
		return "an action"
	}
	return ""
}

func (a *analyzer) isAction(object *program.Object, name string) bool {
	return slices.ContainsFunc(a.controls(object), func(control *program.Control) bool {
		return control.Kind == program.Action && strings.EqualFold(control.Name, name)
	})
}

var labelSuffix = regexp.MustCompile(`(Msg|Tok|Err|Qst|Lbl|Txt)$`)

func (a *analyzer) checkName(v *program.Var) {
	switch prefixed := strings.HasPrefix(strings.ToLower(v.Name), "temp"); {
	case v.Label != nil && !labelSuffix.MatchString(v.Name):
		a.warn(v, "AA0074", "a label's name ends in Msg, Tok, Err, Qst, Lbl or Txt")
	case v.Label != nil && !v.Label.Locked && v.Label.Comment == "" && placeholders(v.Label.Text) > 0:
		a.warn(v, "AA0470", "the label's placeholders need a Comment")
	case v.Type.Temporary && !prefixed:
		a.warn(v, "AA0073", "a temporary record's name starts with Temp")
	case v.Type.Kind == program.Record && !v.Type.Temporary && prefixed && !strings.HasPrefix(strings.ToLower(v.Name), "templ"):
		a.warn(v, "AA0237", "only a temporary record's name starts with Temp")
	}
}
