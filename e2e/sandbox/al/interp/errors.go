package interp

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// Error is an AL run-time error. A hook may panic with one that it got from Try, to pass it on.
type Error struct {
	Code    string // what GetLastErrorCode returns
	Message string
	// Stack has a line for each AL procedure that was running, innermost first.
	Stack string
	// Fatal errors cannot be caught by AL: a trap, cancellation, a spent budget, or a fault in the sandbox.
	Fatal bool
}

func (e *Error) Error() string { return e.Message }

func abort(format string, args ...any) {
	panic(&Error{Code: "Aborted", Message: fmt.Sprintf(format, args...), Fatal: true})
}

// unsupported stops at AL that BC may accept but the sandbox would have to guess about.
func unsupported(format string, args ...any) {
	abort("The sandbox does not support "+format+".", args...)
}

// Spring stops the run at a trap, unless that is nil.
func Spring(trap *program.Trap) {
	if trap != nil {
		panic(&Error{Code: "Trap", Message: fmt.Sprintf("Trap at %s: %s.", trap.Where(), trap.Reason), Fatal: true})
	}
}

// Try runs work and returns the *Error that it raised, if any. It neither commits nor rolls back.
func (s *Session) Try(work func()) error {
	if s.tries == 0 {
		s.steps = 0
	}
	s.tries++
	defer func() { s.tries-- }()
	if err := s.recovering(work); err != nil {
		return err
	}
	return nil
}

// catch runs work for AL that handles errors, and reports whether it succeeded.
func (s *Session) catch(work func()) bool {
	err := s.recovering(work)
	if err == nil {
		return true
	}
	if err.Fatal {
		panic(err)
	}
	s.lastError = err
	return false
}

// recovering unwinds the AL stack, which a panic leaves as it was so that it can be reported.
func (s *Session) recovering(work func()) (err *Error) {
	top := s.top
	defer func() {
		switch cause := recover().(type) {
		case nil:
			return
		case *Error:
			err = cause
		case *value.Error:
			err = &Error{Code: cause.Code, Message: cause.Message}
		case runtime.Error:
			err = &Error{Code: "Aborted", Message: fmt.Sprintf("Fault in the sandbox: %v\n%s", cause, debug.Stack()), Fatal: true}
		default:
			panic(cause)
		}
		if err.Stack == "" {
			err.Stack = s.callStack()
		}
		for s.top != top {
			s.leave()
		}
	}()
	work()
	return nil
}

func (s *Session) callStack() string {
	var lines []string
	for f := s.top; f != nil; f = f.caller {
		if f.at != nil {
			lines = append(lines, fmt.Sprintf("%q.%s %s", f.object.Name, f.procedure.Name, f.at.Position().Where()))
		}
	}
	return strings.Join(lines, "\n")
}
