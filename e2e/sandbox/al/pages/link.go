package pages

import (
	"regexp"
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

var (
	linkCondition = regexp.MustCompile(`'((?:[^']|'')+)' IS '((?:[^']|'')*)'`)
	linkFilter    = regexp.MustCompile(`^(?:` + linkCondition.String() + `(?: AND |$))*$`)
)

// openLink opens a page as a deep link names it.
func (s *Session) openLink(command Command) {
	def := s.runtime.definition(command.Page)
	if def == nil {
		value.Fail("NavMetadataNotFound", "The page %d does not exist.", command.Page)
	}
	p := s.runtime.newPage(def)
	if !linkFilter.MatchString(command.Value) {
		value.Fail("InvalidLink", "The link's filter is not valid. Write it as 'No.' IS '10000', with AND between conditions.")
	}
	for _, match := range linkCondition.FindAllStringSubmatch(command.Value, -1) {
		name, filter := strings.ReplaceAll(match[1], "''", "'"), strings.ReplaceAll(match[2], "''", "'")
		if p.rec == nil || def.Table.Named(name) == nil {
			value.Fail("InvalidLink", "The page %s has no field %q to filter on.", def.Name, name)
		}
		p.rec.SetFilter(def.Table.Named(name), filter)
	}
	if p.rec != nil && command.Bookmark != "" {
		p.rec.SetPosition(command.Bookmark)
	}
	if top := s.top(); top != nil {
		top.saveEdits()
	}
	s.show(p)
}
