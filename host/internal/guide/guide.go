// Package guide holds the plain text that teaches an agent the workflow: the agent skill, whose body is also the MCP
// server's instructions, and the prompts for common jobs.
package guide

import (
	"embed"
	"io/fs"
	"strings"
)

// Skill is the SKILL.md of the agent skill.
//
//go:embed bcwebmcp/SKILL.md
var Skill string

//go:embed prompts
var prompts embed.FS

// Instructions returns the skill without its front matter.
func Instructions() string {
	_, body := split(Skill)
	return body
}

// A Prompt is a request for one job, in the person's voice.
type Prompt struct {
	Name, Title, Description, Text string
	// Argument names the one optional detail that the person can add, if there is one.
	Argument, ArgumentDescription string
}

// Prompts returns a Prompt for each file in the prompts folder.
func Prompts() []Prompt {
	var all []Prompt
	entries, _ := fs.ReadDir(prompts, "prompts") // Embedded files are always readable.
	for _, entry := range entries {
		content, _ := prompts.ReadFile("prompts/" + entry.Name())
		fields, body := split(string(content))
		prompt := Prompt{Name: strings.TrimSuffix(entry.Name(), ".md"), Title: fields["title"], Description: fields["description"], Text: body}
		prompt.Argument, prompt.ArgumentDescription, _ = strings.Cut(fields["argument"], " | ")
		all = append(all, prompt)
	}
	return all
}

func split(document string) (frontMatter map[string]string, body string) {
	head, body, _ := strings.Cut(strings.TrimPrefix(document, "---\n"), "\n---\n")
	frontMatter = map[string]string{}
	for line := range strings.SplitSeq(head, "\n") {
		name, value, _ := strings.Cut(line, ": ")
		frontMatter[name] = value
	}
	return frontMatter, strings.TrimSpace(body)
}
