package analyze

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// usage counts what an app's code does with its variables and procedures.
type usage struct {
	mentions map[*program.Var]int
	assigned map[*program.Var]int // the mentions that are the target of an assignment
	changed  map[*program.Var]bool
	called   map[*program.Procedure]bool
}

var listChangers = strings.Fields("List.Add List.AddRange List.Insert List.Remove List.RemoveAt List.RemoveRange List.Reverse List.Set")

func (u usage) note(node syntax.Node) {
	for _, target := range changed(node) {
		u.changed[variable(target)] = true
	}
	switch node := node.(type) {
	case *program.VarRef:
		u.mentions[node.Var]++
	case *program.Assign:
		if target, ok := node.Target.(*program.VarRef); ok {
			u.assigned[target.Var]++
		}
	case *program.Call:
		u.called[node.Procedure] = true
	case *program.BuiltinCall:
		if slices.Contains(listChangers, node.Builtin.ID) {
			u.changed[variable(node.Receiver)] = true
		}
	}
}

func (a *analyzer) countUsage() usage {
	u := usage{map[*program.Var]int{}, map[*program.Var]int{}, map[*program.Var]bool{}, map[*program.Procedure]bool{}}
	noteProperties := func(properties program.Properties) {
		for _, property := range properties {
			program.Walk([]program.Expr{property.Expr}, u.note)
		}
	}
	for _, proc := range a.app.Code {
		program.Walk(proc.Body, u.note)
	}
	for _, object := range a.app.Objects {
		noteProperties(object.Properties)
		for _, field := range a.fields(object) {
			noteProperties(field.Properties)
		}
		for _, control := range a.pageControls(object) {
			noteProperties(control.Properties)
			program.Walk([]program.Expr{control.Source}, u.note)
		}
	}
	return u
}

// simpleKinds hold their value themselves, so only an assignment or a var parameter changes them.
var simpleKinds = []program.Kind{
	program.Boolean, program.Byte, program.Char, program.Integer, program.BigInteger, program.Decimal,
	program.Code, program.Date, program.Time, program.DateTime,
}

func choosesItsSignature(proc *program.Procedure) bool {
	return !proc.Trigger && proc.Event == nil && !proc.Has("EventSubscriber") && !proc.Has("ConfirmHandler")
}

func (a *analyzer) checkUsage() {
	u := a.countUsage()
	checkRead := func(v *program.Var) {
		if u.mentions[v] == 0 {
			a.warn(v, "AA0137", "%s is never used", v.Name)
		} else if u.mentions[v] == u.assigned[v] && !v.ByRef {
			a.warn(v, "AA0206", "the value of %s is never read", v.Name)
		}
	}
	for _, object := range a.app.Objects {
		for _, v := range a.globals(object) {
			if !v.Protected {
				checkRead(v)
			}
		}
	}
	for _, proc := range a.app.Code {
		// Nothing outside the object has a say in the signature of a private procedure.
		private := proc.Access == "local" && proc.Event == nil && !proc.Has("EventSubscriber")
		if private && !u.called[proc] {
			a.warn(proc, "AA0228", "%s is never called", proc.Name)
		}
		for _, v := range proc.Locals {
			local := isLocal(proc, v)
			if local || private && v != proc.Result {
				checkRead(v)
			}
			if u.changed[v] {
				continue
			}
			simple := slices.Contains(simpleKinds, v.Type.Kind)
			if local && simple && u.mentions[v] > 0 {
				a.warn(v, "AA0205", "%s is read but never given a value", v.Name)
			} else if v.ByRef && choosesItsSignature(proc) && (simple || v.Type.Kind == program.Text || v.Type.Kind == program.List) {
				a.warn(v, "AA0150", "%s is var but never changed", v.Name)
			}
		}
	}
}
