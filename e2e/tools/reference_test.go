package tools

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// toolReference writes docs/tools.md: a fixed introduction, then the definitions as AL gave them.
func toolReference(t *testing.T, tools, byDefault map[string][]variant) string {
	introduction, err := os.ReadFile("testdata/reference-introduction.md")
	must(t, err)
	var index, sections strings.Builder
	index.WriteString("\n## Index\n\n| Tool | Purpose | Effect | By default |\n|---|---|---|---|\n")
	for _, name := range slices.Sorted(maps.Keys(tools)) {
		definition := gjson.ParseBytes(tools[name][0].Definition)
		setting := "off"
		if byDefault[name] != nil {
			setting = "on"
		}
		fmt.Fprintf(&index, "| [`%s`](#%[1]s) | %s | %s | %s |\n", name, definition.Get("title"), definition.Get("effect"), setting)
		sections.WriteString(toolSection(name, tools[name]))
	}
	return string(introduction) + index.String() + sections.String()
}

// A parameter is one row of a tool's table. Each page that has it adds itself and its choices.
type parameter struct {
	name, kind, description  string
	choices, pages, required []string
}

func toolSection(name string, variants []variant) string {
	var pages []string
	var parameters []*parameter
	for _, v := range variants {
		pages = append(pages, v.Pages...)
		parameters = collectParameters(parameters, "", gjson.GetBytes(v.Definition, "inputSchema"), v.Pages)
	}
	definition := gjson.ParseBytes(variants[0].Definition)
	parameters = slices.DeleteFunc(parameters, func(p *parameter) bool { return isCommon(p.name, definition.Get("effect").Str) })
	var text strings.Builder
	fmt.Fprintf(&text, "\n## %s\n\n%s\n\nPages: %s.", name, definition.Get("description"), pageList(pages))
	if definition.Get("inputSchema.properties.cursor").Exists() {
		text.WriteString(" Takes `count` and `cursor`.")
	}
	text.WriteString("\n")
	if len(parameters) > 0 {
		text.WriteString("\n| Parameter | Type | Meaning |\n|---|---|---|\n")
	}
	for _, p := range parameters {
		fmt.Fprintf(&text, "| `%s` | %s | %s |\n", p.name, p.kind, p.meaning(pages))
	}
	return text.String()
}

// isCommon reports whether the introduction describes a parameter.
func isCommon(name, effect string) bool {
	if effect == "write" {
		return slices.Contains([]string{"record", "requestId", "dryRun"}, name)
	}
	return slices.Contains([]string{"fields", "count", "cursor"}, name)
}

func collectParameters(found []*parameter, prefix string, schema gjson.Result, pages []string) []*parameter {
	for name, property := range schema.Get("properties").ForEach {
		path := prefix + name.Str
		at := slices.IndexFunc(found, func(p *parameter) bool { return p.name == path })
		if at < 0 {
			kind := cmp.Or(property.Get("format").Str, property.Get("type").Str)
			at, found = len(found), append(found, &parameter{name: path, kind: kind, description: property.Get("description").Str})
		}
		p := found[at]
		p.pages = append(p.pages, pages...)
		if slices.ContainsFunc(schema.Get("required").Array(), func(r gjson.Result) bool { return r.Str == name.Str }) {
			p.required = append(p.required, pages...)
		}
		for _, choice := range property.Get("enum").Array() {
			if quoted := "`" + choice.Str + "`"; !slices.Contains(p.choices, quoted) {
				p.choices = append(p.choices, quoted)
			}
		}
		found = collectParameters(found, path+"[].", property.Get("items"), pages)
	}
	return found
}

func (p *parameter) meaning(toolPages []string) string {
	text := p.description
	switch {
	case strings.HasSuffix(p.name, "documentKind"):
		text += " See [Document kinds](#document-kinds)."
	case len(p.choices) > 0:
		text += " One of " + strings.Join(p.choices, ", ") + "."
	}
	if absent := without(toolPages, p.pages); len(absent) > len(p.pages) {
		text += " Only on: " + pageList(p.pages) + "."
	} else if len(absent) > 0 {
		text += " Not on: " + pageList(absent) + "."
	}
	switch len(p.required) {
	case 0:
		return text
	case len(p.pages):
		return "**Required.** " + text
	}
	if optional := without(p.pages, p.required); len(optional) < len(p.required) {
		return text + " **Required** except on: " + pageList(optional) + "."
	}
	return text + " **Required** on: " + pageList(p.required) + "."
}

func without(pages, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(pages), func(page string) bool { return slices.Contains(unwanted, page) })
}

// pageList names a card and its list as one, since they offer the same tools but for bc_get_current_list.
func pageList(pages []string) string {
	if len(pages) == len(pageGroups) {
		return "all"
	}
	var names, lists []string
	for _, group := range pageGroups {
		card, isList := strings.CutSuffix(group.name, " list")
		if isList {
			lists = append(lists, group.name)
		}
		if slices.Contains(pages, group.name) && (!isList || !slices.Contains(pages, card)) {
			names = append(names, group.name)
		}
	}
	if slices.Equal(pages, lists) {
		return "every list"
	}
	return strings.Join(names, ", ")
}
