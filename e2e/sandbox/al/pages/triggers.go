package pages

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
)

// trigger runs one of the page's own triggers: the base page's code, then each extension's.
func (p *page) trigger(name string, args ...interp.Value) { p.run(p.def.Triggers[name], args...) }

func (p *page) run(triggers []*program.Procedure, args ...interp.Value) (result interp.Value) {
	for _, trigger := range triggers {
		result = p.al.Call(p.in, trigger, args...)
	}
	return result
}

func (p *page) raise(event, element string, args ...interp.Value) {
	p.al.Raise(&p.def.Object, program.EventKey{Name: event, Element: element}, args...)
}

// allows runs a trigger that can refuse what is about to happen, and then its event, whose
// last parameter can too.
func (p *page) allows(name string, args []interp.Value, eventArgs ...interp.Value) bool {
	for _, trigger := range p.def.Triggers[name] {
		if p.al.Call(p.in, trueByDefault(trigger), args...) == false {
			return false
		}
	}
	eventArgs = append(eventArgs, true)
	p.raise(name+"Event", "", eventArgs...)
	return eventArgs[len(eventArgs)-1] == true
}

// trueByDefault makes a trigger's result start as true: unlike a procedure, it allows by saying nothing.
func trueByDefault(trigger *program.Procedure) *program.Procedure {
	if trigger.Result == nil {
		return trigger
	}
	node := program.Node{T: trigger.Result.Type}
	start := &program.Assign{
		Target: &program.VarRef{Node: node, Var: trigger.Result},
		Value:  &program.Const{Node: node, Value: true},
	}
	changed := *trigger
	changed.Body = slices.Concat([]program.Stmt{start}, trigger.Body)
	return &changed
}

// onFailure runs work, and undo as well if work raises an error, which then goes on its way.
func onFailure(undo, work func()) {
	failed := true
	defer func() {
		if failed {
			undo()
		}
	}()
	work()
	failed = false
}
