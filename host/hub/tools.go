package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

// The host's own tools. No page may use their names.
const (
	ListPagesTool = "bc_list_pages"
	CallToolTool  = "bc_call_tool"
)

// An Effect says what a tool may change.
type Effect string

// The effects of docs/architecture.md.
const (
	Read  Effect = "read"
	Stamp Effect = "stamp"
	Write Effect = "write"
)

// A Tool is a page's definition of one, found safe to show to any client.
type Tool struct {
	Name        string `json:"name"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Effect      Effect `json:"effect,omitempty"`
	// OpensPage marks a read that puts another page on the person's screen.
	OpensPage   bool            `json:"opensPage,omitempty"`
	InputSchema json.RawMessage `json:"inputSchema,omitempty"`

	reach reach
}

// ReadOnly reports whether the tool leaves both the data and the screen as they are.
func (t Tool) ReadOnly() bool { return t.Effect == Read && !t.OpensPage }

// Equal reports whether two definitions are the same.
func (t Tool) Equal(other Tool) bool {
	return t.Name == other.Name && t.Title == other.Title && t.Description == other.Description &&
		t.Effect == other.Effect && t.OpensPage == other.OpensPage && string(t.InputSchema) == string(other.InputSchema)
}

// Withheld is a tool that is kept from clients, because one bad definition can cost a client its whole list.
type Withheld struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// A Scope limits which tools a client may use. The zero Scope allows all.
type Scope struct {
	ReadOnly bool     `json:"readOnly,omitempty"`
	Tools    []string `json:"tools,omitempty"`
}

// Permits reports whether the scope allows a tool. The empty effect, of a tool that is not offered, is not a read.
func (s Scope) Permits(tool string, effect Effect) bool {
	return (!s.ReadOnly || effect == Read) && (len(s.Tools) == 0 || slices.Contains(s.Tools, tool))
}

// Filter returns the tools that the scope allows.
func (s Scope) Filter(tools []Tool) []Tool {
	return slices.DeleteFunc(slices.Clone(tools), func(t Tool) bool { return !s.Permits(t.Name, t.Effect) })
}

// ToolName matches the names that every known client accepts, with room for the prefix that some add.
var ToolName = regexp.MustCompile(`^[a-z0-9_]{1,40}$`)

const maxDefinition = 32 << 10

// tool returns one of the page's tools, or the zero Tool if it has none of that name. A withheld tool might do anything.
func (p *Page) tool(name string) Tool {
	if i := slices.IndexFunc(p.Tools, func(t Tool) bool { return t.Name == name }); i >= 0 {
		return p.Tools[i]
	}
	if slices.ContainsFunc(p.Withheld, func(w Withheld) bool { return w.Name == name }) {
		return Tool{Effect: Write}
	}
	return Tool{}
}

func (p *Page) effect(tool string) Effect { return p.tool(tool).Effect }

func parseTools(list []byte) (tools []Tool, withheld []Withheld) {
	gjson.ParseBytes(list).ForEach(func(_, definition gjson.Result) bool {
		name := wire.Clip(definition.Get("name").Str, 64)
		if len(tools)+len(withheld) == wire.MaxTools {
			withheld = append(withheld, Withheld{name, fmt.Sprintf("it and those after it are past the limit of %d tools", wire.MaxTools)})
			return false
		}
		if err := checkTool(definition, tools); err != nil {
			withheld = append(withheld, Withheld{name, wire.Clip(err.Error(), 512)})
			return true
		}
		tools = append(tools, newTool(definition))
		return true
	})
	return tools, withheld
}

func checkTool(definition gjson.Result, earlier []Tool) error {
	name := definition.Get("name").Str
	switch {
	case !ToolName.MatchString(name):
		return errors.New("a name is 1 to 40 of a-z, 0-9 and _")
	case name == ListPagesTool || name == CallToolTool || slices.ContainsFunc(earlier, func(t Tool) bool { return t.Name == name }):
		return errors.New("the name is taken")
	case len(definition.Raw) > maxDefinition:
		return fmt.Errorf("the definition is longer than %d bytes", maxDefinition)
	case definition.Get("inputSchema.type").Str != "object":
		return errors.New(`inputSchema must have the type "object"`)
	}
	return CheckSchema(definition.Get("inputSchema"))
}

func newTool(definition gjson.Result) Tool {
	effect := Effect(definition.Get("effect").Str)
	if effect != Read && effect != Stamp {
		effect = Write
	}
	return Tool{
		Name:        definition.Get("name").Str,
		Title:       definition.Get("title").Str,
		Description: definition.Get("description").Str,
		Effect:      effect,
		OpensPage:   definition.Get("opensPage").Bool(),
		InputSchema: json.RawMessage(definition.Get("inputSchema").Raw),
		reach:       newReach(effect, definition),
	}
}
