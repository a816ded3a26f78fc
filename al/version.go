package al

import (
	_ "embed"
	"strings"

	"github.com/tidwall/gjson"
)

//go:embed app/app.json
var manifest string

// Version returns the version of the whole product, such as "1.2.3": the first three parts of the one in app/app.json.
func Version() string {
	version := gjson.Get(manifest, "version").String()
	return version[:strings.LastIndexByte(version, '.')]
}

// ID returns the extension's app id.
func ID() string { return gjson.Get(manifest, "id").String() }
