package program

import (
	"io/fs"

	"bcwebmcp/e2e/sandbox/al/syntax"
)

// App is one AL app.
type App struct {
	Manifest
	Files   fs.FS          // the folder of app.json
	Sources []*syntax.File // for analyzers
	Objects []*Object      // in file order, extensions included
	Code    []*Procedure   // every procedure and trigger that has a body
	Program *Program
	Foreign bool // it was checked leniently, since it was not written for the sandbox

	// Warnings holds those that only name resolution can see. Package analyze reports them with its own.
	Warnings []syntax.Diagnostic
	// References holds each place where the app names an object or a field. A foreign app has none.
	References []Reference
}

// Reference is a use of an object, or of a field that it declares.
type Reference struct {
	Pos
	From, To *Object
	Field    *Field
}

// Manifest is the part of app.json that the sandbox reads.
type Manifest struct {
	Identity
	Target             string     `json:"target"`
	Application        string     `json:"application"`
	Dependencies       []Identity `json:"dependencies"`
	InternalsVisibleTo []Identity `json:"internalsVisibleTo"`
	IDRanges           []IDRange  `json:"idRanges"`
	Symbols            []string   `json:"preprocessorSymbols"`
}

// Identity names an app.
type Identity struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Publisher string `json:"publisher"`
	Version   string `json:"version"`
}

// IDRange is an inclusive range of object ids.
type IDRange struct {
	From int `json:"from"`
	To   int `json:"to"`
}
