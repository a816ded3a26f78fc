package tools

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/host/hub"
)

var update = flag.Bool("update", false, "rewrite the snapshots of tool definitions and docs/tools.md")

// Every page that has the FactBox, grouped by the tools that it offers.
var pageGroups = []struct {
	name  string
	pages []int
}{
	{"customer", []int{sandbox.CustomerCard}},
	{"vendor", []int{sandbox.VendorCard}},
	{"item", []int{sandbox.ItemCard}},
	{"customer list", []int{sandbox.CustomerList}},
	{"vendor list", []int{vendorList}},
	{"item list", []int{itemList}},
	{"sales document", []int{41, 42, 43, 44, 507, 6630}},
	{"purchase document", []int{49, 50, 51, 52, 509, 6640}},
	{"posted sales invoice or credit memo", []int{132, 134}},
	{"posted sales shipment or return", []int{130, 6660}},
	{"posted purchase invoice or credit memo", []int{138, 140}},
	{"posted purchase receipt or return", []int{136, 6650}},
	{"sales document list", []int{9300, 9301, 9302, 9303, 9304, 9305}},
	{"purchase document list", []int{9306, 9307, 9308, 9309, 9310, 9311}},
	{"posted sales invoice or credit memo list", []int{143, 144}},
	{"posted sales shipment or return list", []int{142, 6662}},
	{"posted purchase invoice or credit memo list", []int{146, 147}},
	{"posted purchase receipt or return list", []int{145, 6652}},
	{"G/L or bank account", []int{17, 370}},
	{"G/L or bank account list", []int{16, 371}},
	{"ledger entry list", []int{25, 29, 38, 20, 372}},
	{"approval list", []int{requestsToApprove}},
}

// A variant is one form of a tool's definition, with the kinds of page that offer it.
type variant struct {
	Pages      []string        `json:"pages"`
	Definition json.RawMessage `json:"definition"`
}

// turnEverythingOn does in the configuration card what an administrator would.
func (c *company) turnEverythingOn() {
	c.t.Helper()
	card, err := c.Open(sandbox.Link{Page: configurationCard})
	must(c.t, err)
	must(c.t, card.SetField("Allow Edits", "true"))
	must(c.t, card.Action("TurnOnAllTools"))
	must(c.t, card.Close())
}

func definitionsByTool(t *testing.T, c *company) map[string][]variant {
	tools := map[string][]variant{}
	for _, group := range pageGroups {
		offered := c.open(sandbox.FullUser, group.pages[0], "").tools
		for _, page := range group.pages[1:] {
			if other := c.open(sandbox.FullUser, page, "").tools; other.Raw != offered.Raw {
				t.Errorf("page %d offers other tools than page %d", page, group.pages[0])
			}
		}
		// With the host's own two, this stays under what clients warn of.
		if count := len(offered.Array()); count > 28 {
			t.Errorf("a %s offers %d tools", group.name, count)
		}
		for _, tool := range offered.Array() {
			name := tool.Get("name").Str
			at := slices.IndexFunc(tools[name], func(v variant) bool { return string(v.Definition) == tool.Raw })
			if at < 0 {
				at, tools[name] = len(tools[name]), append(tools[name], variant{Definition: json.RawMessage(tool.Raw)})
			}
			tools[name][at].Pages = append(tools[name][at].Pages, group.name)
		}
	}
	return tools
}

func TestToolDefinitions(t *testing.T) {
	c := startCompany(t)
	byDefault := definitionsByTool(t, c)
	c.turnEverythingOn()
	tools := definitionsByTool(t, c)

	for name, variants := range tools {
		if !regexp.MustCompile(`^bc_[a-z0-9_]{1,37}$`).MatchString(name) {
			t.Errorf("some client refuses the name %s", name)
		}
		for _, v := range variants {
			if err := hub.CheckSchema(gjson.GetBytes(v.Definition, "inputSchema")); err != nil {
				t.Errorf("the host would withhold %s: %v", name, err)
			}
			if _, on := byDefault[name]; on && gjson.GetBytes(v.Definition, "effect").Str == "write" {
				t.Errorf("a fresh install offers %s", name)
			}
		}
		snapshot, err := json.MarshalIndent(variants, "", "  ")
		must(t, err)
		wantFile(t, filepath.Join("testdata", "definitions", name+".json"), string(snapshot)+"\n")
	}
	if snapshots, _ := filepath.Glob("testdata/definitions/*"); len(snapshots) != len(tools) {
		t.Errorf("the snapshots are %v, but the tools are %v", snapshots, slices.Sorted(maps.Keys(tools)))
	}
	wantFile(t, "../../docs/tools.md", toolReference(t, tools, byDefault))
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		must(t, os.MkdirAll(filepath.Dir(path), 0o750))
		must(t, os.WriteFile(path, []byte(want), 0o600))
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is missing or out of date: run go test ./e2e/tools -run TestToolDefinitions -update", path)
	}
}
