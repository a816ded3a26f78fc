package sandbox

import (
	"sync"
	"time"
)

// Stats counts the work of all sessions that have a client, as of their last update to it.
type Stats struct {
	// Events is the number of add-in events that have reached AL.
	Events int
	// RowsRead is the number of database rows looked at, scans and FlowFields included.
	RowsRead int
	// Statements is the number of SQL statements that a server with nothing cached would run.
	Statements int
}

// Stats returns the totals so far.
func (s *Sandbox) Stats() Stats {
	return Stats{Events: int(s.events.Load()), RowsRead: int(s.rowsRead.Load()), Statements: int(s.statements.Load())}
}

// Advance moves the server's clock on. It keeps running, and open sessions keep their work date.
func (s *Sandbox) Advance(by time.Duration) { s.clockOffset.Add(int64(by)) }

// SetClock sets the server's clock, which keeps running from there.
func (s *Sandbox) SetClock(now time.Time) { s.clockOffset.Store(int64(time.Until(now))) }

// HoldEvents keeps add-in events from AL until release is called, and then runs them in order.
// All that the person does meanwhile goes ahead. Holds do not nest: the first release ends them all.
func (s *Sandbox) HoldEvents() (release func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held == nil {
		s.held = make(chan struct{})
	}
	return sync.OnceFunc(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.held != nil {
			close(s.held)
			s.held = nil
		}
	})
}

func (s *Sandbox) eventsHeld() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.held
}
