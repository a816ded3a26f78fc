package interp

import "bcwebmcp/e2e/sandbox/al/value"

// Transaction runs work as BC runs a client's request: it commits on success and rolls back on error.
func (s *Session) Transaction(work func()) error {
	defer s.Rollback()
	return s.Try(func() {
		work()
		s.Commit()
	})
}

// Commit commits, whatever the CommitBehavior. It raises an error if AL has marked a table as inconsistent.
func (s *Session) Commit() {
	if len(s.inconsistent) > 0 {
		value.Fail("DB:Inconsistent", "The transaction cannot be completed because it will cause inconsistencies in the %s table.", s.inconsistent[0].Name)
	}
	s.locked = nil
	s.conn.Commit()
}

// Rollback undoes what was written since the last commit.
func (s *Session) Rollback() {
	s.locked, s.inconsistent = nil, nil
	s.conn.Rollback()
}

// InWriteTransaction reports whether the session holds uncommitted writes or locks.
func (s *Session) InWriteTransaction() bool { return s.conn.Writing() }

// RefuseInWriteTransaction raises BC's error for what, such as "Page.RunModal", after an uncommitted write.
func (s *Session) RefuseInWriteTransaction(what string) {
	if s.InWriteTransaction() {
		value.Fail("NavCSideWriteTransaction", "%s is not allowed in a write transaction, because one or more tables will be locked. "+
			"Use the Commit method to save the changes before this call, or structure the code differently.", what)
	}
}

// commitBehavior is ordered by strictness, since an inner scope can only be stricter.
type commitBehavior byte

const (
	commitAllowed commitBehavior = iota
	commitIgnored
	commitRefused
)

// commitBehaviors maps the members of AL's CommitBehavior.
var commitBehaviors = map[string]commitBehavior{"Ignore": commitIgnored, "Error": commitRefused}

// explicitCommit is AL's Commit.
func (s *Session) explicitCommit() {
	switch {
	case s.top.commits == commitRefused:
		value.Fail("CommitProhibited", "Commit is prohibited in the current scope. The operation cannot continue.")
	case s.top.commits == commitIgnored || s.installing != "":
	case s.RefuseCommit:
		value.Fail("CommitProhibited", "Tests cannot call the Commit function if TransactionModel property is set to AutoRollback.")
	default:
		s.Commit()
	}
}

// isolated runs work in a transaction of its own, and reports whether it succeeded.
func (s *Session) isolated(work func()) bool {
	ok := s.catch(func() {
		work()
		s.Commit()
	})
	s.Rollback()
	return ok
}

// lock opens a write transaction, waiting for any other session's to end.
func (s *Session) lock(table string) {
	if !s.conn.Begin(s.Machine.LockTimeout) {
		value.Fail("DB:LockTimeout", "We can't save your changes right now, because a record in table '%s' is being updated in a transaction done by another session.", table)
	}
}
