package harness

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"bcwebmcp/build/browser"
)

func TestMain(m *testing.M) { Main(m) }

// The other tests prove that the add-in registers on the top document only if these agents are blind to frames.
const toolsPage = `<!doctype html><script>
const offer = (on, name, execute) => on.modelContext?.registerTool({name, description: name, execute});
offer(document, "echo", async (input) => ({ok: true, data: input}));
offer(document, "hang", (_, {signal}) => new Promise(() => {
	window.hanging = true;
	signal.onabort = () => { window.cancelled = true };
}));
</script><iframe srcdoc="<script>Promise.resolve(parent.eval('offer')(document, 'framed', () => 1)).then(() => parent.ready = true)</script>"></iframe>`

func serveToolsPage(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, toolsPage) }))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAgentsSeeCallAndCancelOnlyTheTopDocumentsTools(t *testing.T) {
	for name, attach := range map[string]func(*Tab) *Agent{"top": (*Tab).TopAgent, "late": (*Tab).AttachAgent} {
		t.Run(name, func(t *testing.T) {
			tab := SharedBrowser(t).Open(t, serveToolsPage(t))
			tab.WaitFor(`window.ready && (await document.modelContext.getTools()).length === 3`)
			agent := attach(tab)
			hanging := agent.Start("hang", nil)
			if result := agent.Call("echo", Args{"no": "0010"}); !result.OK() || result.Text("data.no") != "0010" {
				t.Errorf("echo gave %s", result.Raw)
			}
			if tools := agent.Tools(); !slices.Equal(tools, []string{"echo", "hang"}) {
				t.Errorf("tools = %v", tools)
			}
			tab.WaitFor(`window.hanging`)
			hanging.Cancel()
			tab.WaitFor(`window.cancelled`)
		})
	}
}

func TestAnExtensionRunsWithWebMCPOff(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"manifest.json": `{"manifest_version":3,"name":"x","version":"1","content_scripts":[{"matches":["http://127.0.0.1/*"],"js":["x.js"]}]}`,
		"x.js":          `document.title = "extended"`,
	} {
		Must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	b := StartBrowser(t, BrowserOptions{NoWebMCP: true})
	_, err := browser.LoadExtension(b.Context, dir)
	Must(t, err)
	tab := b.Open(t, serveToolsPage(t))
	tab.WaitFor(`document.title === "extended"`)
	if tab.Eval(`"modelContext" in document`).Bool() {
		t.Error("WebMCP is on")
	}
}
