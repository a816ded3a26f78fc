// Package al carries the source of the AL extension, so that the sandbox command is self-contained.
package al

import (
	"embed"
	"io/fs"
)

//go:embed app/app.json app/src app/permissions app/addin
var files embed.FS

// App is the folder al/app as it was at compile time. It has the bundled add-in only if that had been built.
func App() fs.FS {
	app, err := fs.Sub(files, "app")
	if err != nil {
		panic(err)
	}
	return app
}
