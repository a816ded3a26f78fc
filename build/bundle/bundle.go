// Package bundle builds the product's parts: the control add-in's script and the two programs.
// Each function is cheap when nothing has changed, and safe to call from several processes at once.
package bundle

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"bcwebmcp/al"
	"bcwebmcp/build/project"
)

// Script is where the bundled add-in goes in the checkout.
const Script = "al/app/addin/out/bridge.js"

// AddIn bundles the add-in's TypeScript and the bridge's WASM module into [Script].
func AddIn(ctx context.Context) error {
	script, err := Pack(ctx, "addin/src/main.ts", "./wasm")
	if err != nil {
		return err
	}
	return project.WriteFile(project.Path(Script), script)
}

// Pack returns one script made of a TypeScript entry and a Go package compiled to WASM.
// The source sees the module as the default export of "bridge.wasm", and the product's version as VERSION.
func Pack(ctx context.Context, entry, pkg string) ([]byte, error) {
	module, err := packedModule(ctx, pkg)
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:     project.Path(),
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2022,
		MinifyWhitespace:  true,
		MinifySyntax:      true,
		MinifyIdentifiers: true,
		Loader:            map[string]api.Loader{".css": api.LoaderText},
		Define:            map[string]string{"VERSION": strconv.Quote(al.Version())},
		Plugins:           []api.Plugin{textModule("bridge.wasm", module)},
	})
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		messages := api.FormatMessages(problems, api.FormatMessagesOptions{})
		return nil, fmt.Errorf("bundling %s:\n%s", entry, strings.Join(messages, ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// textModule makes importing name give text, with no such file on disk.
func textModule(name, text string) api.Plugin {
	return api.Plugin{Name: name, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^" + name + "$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: name, Namespace: name}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: name}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			return api.OnLoadResult{Contents: &text, Loader: api.LoaderText}, nil
		})
	}}
}
