// Package services holds the codeunits that the sandbox runs in place of a base's own,
// where those call .NET or ask about a server that is not there.
package services

import "embed"

// FS is the AL app, with app.json at its root.
//
//go:embed app.json *.al
var FS embed.FS
