package interp

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
)

// Raise raises a built-in trigger event of a table or a page, such as OnAfterInsertEvent,
// with the arguments that Microsoft documents for it.
func (s *Session) Raise(object *program.Object, key program.EventKey, args ...Value) {
	publisher := object.Events[key]
	if publisher == nil {
		return
	}
	params := make([]variable, len(publisher.Params))
	for i, param := range publisher.Params {
		params[i] = variable{&args[i], param.Type}
	}
	s.publish(nil, publisher, params)
}

func (s *Session) publish(sender Value, publisher *program.Procedure, params []variable) {
	isolate := publisher.Event.Isolated && !s.InWriteTransaction() && s.installing == ""
	for _, subscriber := range publisher.Event.Subscribers {
		if subscriber.SkipOnMissingPermission && !s.CanExecute(&subscriber.Codeunit.Object) {
			continue
		}
		for _, in := range s.listeners(subscriber.Codeunit) {
			deliver := func() { s.deliver(in, subscriber, sender, params) }
			if isolate {
				s.isolated(deliver)
			} else {
				deliver()
			}
		}
	}
}

// listeners returns the bound instances of a manual subscriber, or a fresh one of a static subscriber.
func (s *Session) listeners(codeunit *program.Codeunit) []*Instance {
	if !isManual(codeunit) {
		return []*Instance{s.NewCodeunit(codeunit)}
	}
	return slices.DeleteFunc(slices.Clone(s.bound), func(in *Instance) bool { return in.codeunit != codeunit })
}

func isManual(codeunit *program.Codeunit) bool {
	return codeunit.Properties.Text("EventSubscriberInstance") == "Manual"
}

func (s *Session) deliver(in *Instance, subscriber *program.Subscriber, sender Value, params []variable) {
	locals := newLocals(subscriber.Procedure)
	for i, param := range subscriber.Procedure.Params {
		if from := subscriber.Args[i]; from == program.Sender {
			locals[i] = variable{&sender, param.Type}
		} else {
			s.pass(locals, param, params[from])
		}
	}
	s.invoke(in, subscriber.Procedure, locals, false)
}

func (s *Session) bind(in *Instance) bool {
	if !isManual(in.codeunit) || slices.Contains(s.bound, in) {
		return false
	}
	s.bound = append(s.bound, in)
	return true
}

func (s *Session) unbind(in *Instance) bool {
	i := slices.Index(s.bound, in)
	if i >= 0 {
		s.bound = slices.Delete(s.bound, i, i+1)
	}
	return i >= 0
}

// release unbinds an instance whose variable is going away, and those that only it holds.
// One that was ever assigned elsewhere stays bound until UnbindSubscription.
func (s *Session) release(v Value) {
	if in, ok := v.(*Instance); ok && in != nil && !in.shared && in.codeunit != nil {
		s.unbind(in)
		for _, global := range in.globals {
			s.release(global)
		}
	}
}
