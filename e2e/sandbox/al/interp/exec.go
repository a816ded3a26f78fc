package interp

import (
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// flow says how a statement ended.
type flow byte

const (
	onward flow = iota
	continued
	broke
	exited
)

func (s *Session) run(body []program.Stmt) flow {
	for _, stmt := range body {
		s.top.at = stmt
		s.step()
		if s.Cover != nil {
			s.Cover(stmt)
		}
		if how := s.exec(stmt); how != onward {
			return how
		}
	}
	return onward
}

func (s *Session) exec(stmt program.Stmt) flow {
	switch st := stmt.(type) {
	case *program.Assign:
		s.assign(st.Target, s.eval(st.Value))
	case *program.Eval:
		s.eval(st.Call)
	case *program.If:
		if s.holds(st.Cond) {
			return s.run(st.Then)
		}
		return s.run(st.Else)
	case *program.Exit:
		if st.Value != nil {
			result := s.eval(st.Value)
			keepAlive(result)
			s.store(s.variable(s.top.procedure.Result), result)
		}
		return exited
	case *program.Case:
		return s.run(s.branch(st))
	case *program.While:
		return s.loop(st, st.Body, func(int) bool { return s.holds(st.Cond) })
	case *program.Repeat:
		return s.loop(st, st.Body, func(round int) bool { return round == 0 || !s.holds(st.Until) })
	case *program.For:
		return s.execFor(st)
	case *program.ForEach:
		return s.execForEach(st)
	case *program.Trap:
		Spring(st)
	case *program.Break:
		return broke
	case *program.Continue:
		return continued
	case *program.AssertError:
		if s.catch(func() { s.run(st.Body) }) {
			value.Fail("AssertError", "An error was expected inside an ASSERTERROR statement.")
		}
		s.Rollback()
	}
	return onward
}

func (s *Session) branch(st *program.Case) []program.Stmt {
	selector := s.eval(st.Selector)
	for _, branch := range st.Branches {
		if within(selector, branch.Labels, s.eval) {
			return branch.Body
		}
	}
	return st.Else
}

// loop runs body for as long as more says that there is another round.
func (s *Session) loop(stmt program.Stmt, body []program.Stmt, more func(round int) bool) flow {
	for round := 0; more(round); round++ {
		switch s.run(body) {
		case broke:
			return onward
		case exited:
			return exited
		}
		s.top.at = stmt
		s.step()
	}
	return onward
}

// execFor leaves the counter at the last value that the body saw.
func (s *Session) execFor(st *program.For) flow {
	counter, from, to := s.place(st.Var), s.eval(st.From), s.eval(st.To)
	direction := 1
	if st.Down {
		direction = -1
	}
	s.store(counter, from)
	return s.loop(st, st.Body, func(round int) bool {
		past := direction * value.Compare(s.load(counter), to)
		if round == 0 || past >= 0 {
			return round == 0 && past <= 0
		}
		if _, ok := from.(bool); ok {
			s.store(counter, to)
		} else {
			s.store(counter, value.Compute(value.Add, s.load(counter), direction))
		}
		return true
	})
}

func (s *Session) execForEach(st *program.ForEach) flow {
	collection := s.eval(st.In)
	items := s.elements(collection, st.In.Type())
	return s.loop(st, st.Body, func(round int) bool {
		if list, ok := collection.(*value.List); ok && len(list.Items) != len(items) {
			value.Fail("InvalidOperation", "Collection was modified; enumeration operation may not execute.")
		}
		if round < len(items) {
			s.assign(st.Var, items[round])
		}
		return round < len(items)
	})
}

func (s *Session) elements(collection Value, t *program.Type) []Value {
	switch c := collection.(type) {
	case *value.List:
		return c.Items
	case *value.JSON:
		return value.ListOf(c.Items).Items
	case *array:
		for i := range c.items {
			s.load(variable{&c.items[i], t.Elem})
		}
		return c.items
	}
	var characters []Value
	for _, unit := range value.Units(value.Text(collection)) {
		characters = append(characters, value.Char(unit))
	}
	return characters
}
