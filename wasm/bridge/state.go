package bridge

import (
	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/rawjson"
)

// alState is what AL last said about the page. The context and environment are JSON text.
type alState struct {
	access      string // empty until AL has spoken
	version     string
	context     string
	environment string
	desktop     bool
	workspace   bool // The page is AI Agent Workspace, which has no record.
	tools       toolSet
	// deferred says that the context and tools are those of a page that opens when the person returns.
	deferred bool
	most     allowance
}

// allowance is the most that policy has given a page.
type allowance struct {
	page    int64
	tools   int
	desktop bool
}

// toolSet holds the page's tools, and the JSON arrays that describe them.
type toolSet struct {
	byName      map[string]tool
	definitions string
	summaries   string
	withheld    string
}

type tool struct {
	effect, schema string
	opensPage      bool
	overLimit      bool
}

func (s *alState) update(in map[string]gjson.Result) {
	if in["protocol"].Int() != protocolVersion {
		*s = alState{access: "outdated", version: in["version"].Str}
		return
	}
	s.access, s.version, s.desktop = in["access"].Str, in["version"].Str, in["desktop"].Bool()
	s.context, s.environment, s.deferred = in["context"].Raw, in["environment"].Raw, in["deferred"].Bool()
	s.workspace = in["environment"].Get("workspace").Bool()
	if s.access != "granted" {
		s.tools = toolSet{}
	} else if in["tools"].IsArray() {
		s.tools = readTools(in["tools"], in["withheld"])
	}
	if page := in["context"].Get("pageId").Int(); page != s.most.page {
		s.most = allowance{page: page}
	}
	s.most.tools, s.most.desktop = max(s.most.tools, len(s.tools.byName)), s.most.desktop || s.desktop
}

// reduced reports whether policy withholds the page, or something that the page has had.
func (s *alState) reduced() bool {
	return s.access == "off" || s.access == "noPermission" || len(s.tools.byName) < s.most.tools || s.most.desktop && !s.desktop
}

// record returns the token of the record on the page, or "" if there is none.
func (s *alState) record() string { return gjson.Get(s.context, "record").Str }

func (s *alState) permitsDesktop() bool { return s.access == "granted" && s.desktop }

func readTools(tools, withheldByAL gjson.Result) toolSet {
	set := toolSet{byName: map[string]tool{}}
	var definitions, summaries, withheld []string
	for _, entry := range withheldByAL.Array() {
		withheld = append(withheld, entry.Raw)
	}
	for i, definition := range tools.Array() {
		name, effect := definition.Get("name").Str, definition.Get("effect").Str
		set.byName[name] = tool{
			effect: effect, schema: definition.Get("inputSchema").Raw, opensPage: definition.Get("opensPage").Bool(), overLimit: i >= MaxTools,
		}
		summary := rawjson.Object{}.Text("name", name)
		if i >= MaxTools {
			withheld = append(withheld, summary.Text("reason", tooManyTools.Message).String())
			continue
		}
		definitions = append(definitions, definition.Raw)
		summaries = append(summaries, summary.Text("title", definition.Get("title").Str).Text("effect", effect).String())
	}
	set.definitions, set.summaries, set.withheld = rawjson.Array(definitions), rawjson.Array(summaries), rawjson.Array(withheld)
	return set
}
