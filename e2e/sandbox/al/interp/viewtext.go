package interp

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// GetFilter returns a field's filter in the current group, in the session's locale.
func (r *Record) GetFilter(field *program.Field) string {
	if filter := r.filterOn(field); filter != nil {
		return filter.Text(r.session.Locale.Format)
	}
	return ""
}

// GetFilters describes the current group's filters for a person.
func (r *Record) GetFilters() string {
	var parts []string
	if r.markedOnly {
		parts = append(parts, "Marked: Yes")
	}
	for _, f := range r.groupFilters() {
		parts = append(parts, r.fieldCaption(f.field)+": "+r.GetFilter(f.field))
	}
	return strings.Join(parts, ", ")
}

// notation is how views and positions are spelled: with captions in
// the session's locale, or with numbers and the same in every locale.
type notation struct {
	name             func(*program.Field) string
	format           func(Value) string
	constant, filter string
	ascending        string
	descending       string
}

func (r *Record) notation(captions bool) notation {
	if captions {
		return notation{r.fieldCaption, r.session.Locale.Format, "CONST", "FILTER", "Ascending", "Descending"}
	}
	return notation{numberedName, invariantText, "0", "1", "0", "1"}
}

func invariantText(v Value) string {
	if is[bool](v) {
		return value.English.Standard(v, value.Constant)
	}
	return value.English.Standard(v, value.XML)
}

func numberedName(field *program.Field) string { return fmt.Sprint("Field", field.ID) }

// GetView spells the sorting and the current group's filters.
func (r *Record) GetView(captions bool) string {
	n := r.notation(captions)
	var names, directions, filters []string
	for _, field := range r.CurrentKey() {
		direction := n.ascending
		if r.descends(field) {
			direction = n.descending
		}
		names, directions = append(names, n.name(field)), append(directions, direction)
	}
	text := "VERSION(1) SORTING(" + strings.Join(names, ",") + ")"
	if !slices.Contains(directions, n.ascending) {
		directions = directions[:1]
	}
	if r.Descending() {
		text += " ORDER(" + strings.Join(directions, ",") + ")"
	}
	for _, f := range r.groupFilters() {
		filters = append(filters, fmt.Sprintf("%s=%s(%s)", n.name(f.field), n.filter, f.filter.Text(n.format)))
	}
	if filters != nil {
		text += " WHERE(" + strings.Join(filters, ",") + ")"
	}
	return text
}

// GetPosition spells the primary key.
func (r *Record) GetPosition(captions bool) string {
	n := r.notation(captions)
	var parts []string
	for _, field := range r.primaryKey() {
		constant := strings.TrimPrefix(store.Equals(r.values[field.Index]).Text(n.format), "=")
		parts = append(parts, fmt.Sprintf("%s=%s(%s)", n.name(field), n.constant, constant))
	}
	return strings.Join(parts, ",")
}

var (
	viewClause    = regexp.MustCompile(`(?s)^(\w+)\s*\((.*)\)$`)
	viewCondition = regexp.MustCompile(`(?is)^(.+?)\s*=\s*(CONST|FILTER|0|1)\s*\((.*)\)$`)
)

// SetView replaces the sorting and the current group's filters. With no ORDER, the direction stays.
func (r *Record) SetView(text string) {
	r.key, r.reversed, r.query = nil, nil, nil
	for _, f := range r.groupFilters() {
		r.setFilter(f.field, nil)
	}
	for _, clause := range splitOutside(text, ')') {
		m := matchView(viewClause, clause)
		switch strings.ToUpper(m[1]) {
		case "VERSION":
		case "SORTING":
			var fields []*program.Field
			for _, name := range splitOutside(m[2], ',') {
				fields = append(fields, r.fieldCalled(name))
			}
			r.SetCurrentKey(fields...)
		case "ORDER":
			r.setOrder(splitOutside(m[2], ','))
		case "WHERE":
			for _, condition := range splitOutside(m[2], ',') {
				r.setFilter(r.parseCondition(condition))
			}
		default:
			failView(clause)
		}
	}
}

// setOrder takes one direction, or one for each field of the current key.
func (r *Record) setOrder(directions []string) {
	descends := func(direction string) bool { return direction == "1" || strings.EqualFold(direction, "Descending") }
	switch len(directions) {
	case 1:
		r.SetDescending(descends(directions[0]))
	case len(r.CurrentKey()):
		for i, field := range r.CurrentKey() {
			r.setAscending(field, !descends(directions[i]))
		}
	default:
		failView(strings.Join(directions, ","))
	}
}

// SetPosition sets the primary key from what GetPosition returned.
func (r *Record) SetPosition(text string) {
	for _, condition := range splitOutside(text, ',') {
		field, filter := r.parseCondition(condition)
		if filter == nil || !slices.Contains(r.primaryKey(), field) {
			failView(condition)
		}
		v, single := filter.Single()
		if !single {
			failView(condition)
		}
		r.SetValue(field, v)
	}
}

func (r *Record) parseCondition(text string) (*program.Field, *store.Filter) {
	m := matchView(viewCondition, text)
	field, locale := r.fieldCalled(m[1]), r.session.Locale
	if len(m[2]) == 1 {
		locale = value.English
	}
	if m[2] == "1" || strings.EqualFold(m[2], "FILTER") {
		return field, r.parseFilter(field, m[3], locale)
	}
	v, err := locale.Parse(unquote(m[3]), r.info.blank[field.Index], value.Display)
	if err != nil {
		panic(err)
	}
	return field, store.Equals(v)
}

func (r *Record) fieldCalled(name string) *program.Field {
	name = unquote(name)
	for _, field := range r.Table.Fields {
		if strings.EqualFold(name, field.Name) || strings.EqualFold(name, r.fieldCaption(field)) || name == numberedName(field) {
			return field
		}
	}
	value.Fail("DB:FieldNotFound", "The field %s cannot be found in the %s table.", name, r.Table.Name)
	return nil
}

func matchView(pattern *regexp.Regexp, text string) []string {
	m := pattern.FindStringSubmatch(text)
	if m == nil {
		failView(text)
	}
	return m
}

func failView(text string) {
	value.Fail("DB:InvalidView", "The table view or position is not valid at: %s", text)
}

func unquote(s string) string {
	if len(s) >= 2 && (s[0] == '\'' || s[0] == '"') && s[len(s)-1] == s[0] {
		return strings.ReplaceAll(s[1:len(s)-1], s[:1]+s[:1], s[:1])
	}
	return s
}

// splitOutside cuts text after each separator that is outside quotes and parentheses.
// It drops separating commas, the spaces around parts, and empty parts.
func splitOutside(text string, separator rune) []string {
	var parts []string
	var quote rune
	depth, start := 0, 0
	cut := func(end int) {
		if part := strings.Trim(text[start:end], " ,"); part != "" {
			parts = append(parts, part)
		}
		start = end
	}
	for i, c := range text {
		switch {
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '\'' || c == '"':
			quote = c
		case c == '(':
			depth++
		case c == ')':
			depth--
		}
		if c == separator && depth == 0 && quote == 0 {
			cut(i + 1)
		}
	}
	cut(len(text))
	return parts
}

// parseRecordID reads what Format gives for a RecordId, such as Sales Line: Order,1001,10000.
func (s *Session) parseRecordID(text string, format int) value.RecordID {
	if text == "" {
		return value.RecordID{}
	}
	name, rest, _ := strings.Cut(text, ": ")
	table := s.Machine.Table(name)
	reader := csv.NewReader(strings.NewReader(rest))
	parts, err := reader.Read()
	if table == nil || err != nil || len(parts) != len(table.Keys[0].Fields) {
		value.Fail("NavNCLEvaluate", "The value %q can't be evaluated into type RecordID.", text)
	}
	r := s.NewRecord(table, false)
	for i, field := range r.primaryKey() {
		r.SetValue(field, s.Parse(parts[i], r.Value(field), format))
	}
	return r.RecordID()
}
