package mcpserver

import (
	"os"
	"testing"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
)

func TestALaterProcessListsTheToolsThatWorkOnAnyPage(t *testing.T) {
	dir, g, first := home.Dir(t.TempDir()), gateway.New(gateway.Options{}), hub.New()
	hosttest.WriteFile(t, dir.Tools(), `[{"name":"cut short`)
	RememberTools(t.Context(), first, dir)
	if tools := first.Tools(); len(tools) > 0 {
		t.Errorf("a damaged file gave %v", tools)
	}
	hosttest.Connect(t, first, g)
	search := hosttest.With(`"anyPage":true,"opensPage":true`, hosttest.Tool("search", "read"))
	(&hosttest.Page{ID: "a", Tools: []string{look, search}}).Attach(t, g)
	hosttest.Eventually(t, "the file", func() bool { saved, _ := os.ReadFile(dir.Tools()); return len(saved) > 50 })

	later := hub.New()
	RememberTools(t.Context(), later, dir)
	if tools := later.Tools(); len(tools) != 1 || !tools[0].Equal(first.Tools()[1]) {
		t.Errorf("the later process lists %v", tools)
	}
}
