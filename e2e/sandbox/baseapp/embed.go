// Package baseapp is the sandbox's stand-in for Business Central's base application: the
// objects that BC WebMCP uses, declared as Microsoft declares them, with small bodies that
// keep the behaviour a caller could trip over. Whatever is marked internal is its own plumbing.
package baseapp

import "embed"

// FS is the AL app, with app.json at its root.
//
//go:embed app.json platform/app.json reports/app.json */*.al */*/*.al
var FS embed.FS
