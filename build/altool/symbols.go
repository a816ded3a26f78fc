package altool

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
)

// DownloadSymbols gets the packages that an app needs from a target, or from Microsoft's public feed if that is nil,
// and returns their folder. It works on a copy of app.json under dir, where no launch.json can redirect it.
func (t *Tool) DownloadSymbols(ctx context.Context, app App, target *Target, dir string) (string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(dir, "app.json"), app.manifest, 0o644); err != nil {
		return "", err
	}
	arguments := map[string]any{"projectPath": dir, "globalSourcesOnly": target == nil}
	advice := "Microsoft's feed needs internet access. Or name an environment to take them from, or a folder with --symbols."
	if target != nil {
		for name, value := range target.settings() {
			arguments[name] = value
			if name == "port" {
				arguments[name] = json.Number(value)
			}
		}
		advice = target.accessAdvice()
	}
	log := t.newLog()
	answer, err := t.callMCP(ctx, log, dir, "al_downloadsymbols", arguments)
	switch {
	case err != nil:
		err = errors.New(redact(fmt.Sprintf("asking %s for symbols: %v", t.Path, err)))
	case !gjson.Get(answer, "succeeded").Bool(): // a failure is an ordinary result, without isError
		err = fmt.Errorf("getting symbols: %s\n%s", redact(cmp.Or(gjson.Get(answer, "message").String(), answer)), advice)
	default:
		return cmp.Or(gjson.Get(answer, "data.cachePath").String(), filepath.Join(dir, ".alpackages")), nil
	}
	return "", t.failure(ctx, log, err, "launchmcpserver")
}

// callMCP calls one tool of the al tool's MCP server, the only place where it downloads symbols.
func (t *Tool) callMCP(ctx context.Context, log *toolLog, project, tool string, arguments map[string]any) (string, error) {
	defer log.flush()
	cmd := t.command(ctx, "launchmcpserver", project, "--transport", "stdio", "--disableTelemetry", "--nolog")
	cmd.Stderr = log
	client := mcp.NewClient(&mcp.Implementation{Name: "bcwebmcp-build", Version: "1"}, nil)
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: cmd}, &mcp.ClientSessionOptions{ProtocolVersion: "2025-06-18"})
	if err != nil {
		return "", err
	}
	defer session.Close()
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
	if err != nil {
		return "", err
	}
	var answer strings.Builder
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			answer.WriteString(text.Text)
		}
	}
	return answer.String(), nil
}
