package syntax

import "fmt"

// Pos is a place in a source file. Lines and columns count from 1, columns in characters.
type Pos struct {
	File      string
	Line, Col int
}

// Position returns p, so that a node that embeds a Pos can say where it is.
func (p Pos) Position() Pos { return p }

// Where formats p as Microsoft's compiler does. It is not called String, which every node would inherit.
func (p Pos) Where() string { return fmt.Sprintf("%s(%d,%d)", p.File, p.Line, p.Col) }

// Diagnostic is one fault or warning.
type Diagnostic struct {
	Pos
	Warning bool
	Code    string // Microsoft's code for this kind of fault, or Unsupported
	Message string
}

// Unsupported is the code for AL that may be right but that the sandbox does not cover.
const Unsupported = "SBX001"

// Error formats d as "file(line,col): error AL0118: message".
func (d Diagnostic) Error() string {
	severity := "error"
	if d.Warning {
		severity = "warning"
	}
	return fmt.Sprintf("%s: %s %s: %s", d.Where(), severity, d.Code, d.Message)
}
