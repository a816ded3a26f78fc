package interp

// inMemory reports whether the record's rows are read without SQL.
func (r *Record) inMemory() bool {
	return r.temporary != nil || r.session.Machine.platform[r.Table] != nil || r.isComputed()
}

// readCounter returns where to count rows read.
func (r *Record) readCounter() *int64 {
	if r.inMemory() {
		return new(int64)
	}
	return &r.session.RowsRead
}

func (r *Record) countStatement() {
	if !r.inMemory() {
		r.session.Statements++
	}
}

// inStatement runs reads that are part of a statement already counted. Their rows still count.
func (s *Session) inStatement(read func()) {
	counted := s.Statements
	read()
	s.Statements = counted
}
