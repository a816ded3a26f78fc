// Package extension holds the browser extension, which carries links between Business Central pages and the native
// host. Its source needs no build step; only its manifest, config.js and origins.json depend on the installation.
package extension

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"

	"github.com/tidwall/sjson"

	"bcwebmcp/al"
	"bcwebmcp/host/internal/origin"
	"bcwebmcp/host/wire"
)

// ID is the extension's id in every browser. It follows from the key in the manifest.
const ID = "hfpbadilipfglaibfbckhpfdpmhnkmna"

// HostName is the usual name under which the native host is registered.
const HostName = "com.bcwebmcp.host"

//go:embed files/manifest.json files/*.js files/*.html files/*.css
var sources embed.FS

// Options configure one copy of the extension. The zero Options allow BC online alone.
type Options struct {
	Origins origin.Allowed
	// HostName defaults to the constant of that name.
	HostName string
}

// Files returns the extension's files by name, ready to be loaded unpacked or zipped.
func Files(options Options) map[string][]byte {
	files := map[string][]byte{}
	entries, _ := fs.ReadDir(sources, "files") // Embedded files are always readable.
	for _, entry := range entries {
		files[entry.Name()], _ = sources.ReadFile("files/" + entry.Name())
	}
	files["manifest.json"] = manifest(files["manifest.json"], options.Origins.MatchPatterns())
	files["config.js"] = fmt.Appendf(nil, "export const config = %s;\n", wire.Marshal(map[string]any{
		"hostName": cmp.Or(options.HostName, HostName),
		"protocol": wire.Protocol,
	}))
	// A browser keeps a running extension's scripts, but reads this from the disk each time that it is asked to.
	files["origins.json"] = wire.Marshal(map[string]any{
		"consented":   append([]string{}, options.Origins.Consented...),
		"multitenant": options.Origins.AllMultitenant(),
	})
	return files
}

func manifest(template []byte, patterns []string) []byte {
	// The paths are constant and the template is tested, so setting cannot fail.
	filled, _ := sjson.SetBytes(template, "version", al.Version())
	filled, _ = sjson.SetBytes(filled, "host_permissions", patterns)
	filled, _ = sjson.SetBytes(filled, "content_scripts.0.matches", patterns)
	return filled
}
