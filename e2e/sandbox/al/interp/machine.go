// Package interp runs checked AL by walking its tree.
//
// A [Machine] is a program with its database, and a [Session] is one user's work on it.
// Everything that runs AL or touches data raises AL errors by panicking, so Go callers
// wrap their work in [Session.Transaction] or [Session.Try]. Hooks that the interpreter
// calls raise errors the same way, with value.Fail.
package interp

import (
	"time"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
)

// Machine is a program and one company's data. Set its fields before sessions run.
// Sessions of one machine may run concurrently.
type Machine struct {
	Program *program.Program
	DB      *store.DB
	Company string
	// Now is the server's clock.
	Now func() time.Time
	// LockTimeout is how long a write waits for another session's transaction before it fails.
	LockTimeout time.Duration

	*metadata
}

// NewMachine returns a machine with empty tables. Call [Session.Install] to run the apps' install code.
func NewMachine(p *program.Program, company string) *Machine {
	m := &Machine{
		Program: p, Company: company, Now: time.Now,
		LockTimeout: 30 * time.Second, metadata: newMetadata(p),
	}
	schemas := []*store.Schema{sequences}
	for _, info := range m.tables {
		schemas = append(schemas, info.schema)
	}
	m.DB = store.NewDB(schemas)
	m.fillPlatformTables()
	return m
}

// Clone returns a machine with the same settings and committed data, and no tie to this one. It is cheap.
func (m *Machine) Clone() *Machine {
	clone := *m
	clone.DB = m.DB.Clone()
	return &clone
}

// Table returns the table of that name, or nil.
func (m *Machine) Table(name string) *program.Table {
	for _, table := range m.Program.Tables {
		if table.Name == name {
			return table
		}
	}
	return nil
}

// Codeunit returns the codeunit of that name, or nil.
func (m *Machine) Codeunit(name string) *program.Codeunit {
	for _, codeunit := range m.Program.Codeunits {
		if codeunit.Name == name {
			return codeunit
		}
	}
	return nil
}
