// Package demo is the AL app that seeds the sandbox's company and defines its users' permission sets.
package demo

import "embed"

// FS is the AL app, with app.json at its root.
//
//go:embed app.json *.al
var FS embed.FS
