package interp

import (
	"maps"
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// anyFieldGroup is the filter group in which a row need match only one of the filters.
const anyFieldGroup = -1

// view is which rows a record variable sees, in what order, and how it reads them.
// Its slices are replaced, never changed, so copies can share them.
type view struct {
	filters    []fieldFilter
	group      int
	key        []*program.Field // nil for the primary key
	descending bool
	reversed   []*program.Field // against that direction, by SetAscending
	marks      map[string]bool
	markedOnly bool
	autoCalc   []*program.Field
	loadFields []*program.Field // nil for all
	security   SecurityFiltering
	isolation  string // an IsolationLevel, or "" for the default

	query      *store.Query // made from the above when needed; nil after a change
	queryLimit *store.Filter
}

type fieldFilter struct {
	group  int
	field  *program.Field
	filter *store.Filter
}

func (v view) clone() view {
	v.marks, v.query = maps.Clone(v.marks), nil
	return v
}

// Reset removes filters, marks and sorting, and clears the table's variables.
func (r *Record) Reset() {
	r.view = view{security: r.security}
	clear(r.globals)
}

// SetSecurityFiltering sets how rows outside a security filter are treated.
func (r *Record) SetSecurityFiltering(mode SecurityFiltering) { r.security, r.query = mode, nil }

// FilterGroup selects the group that filters are set in and read from, and returns the one before.
func (r *Record) FilterGroup(group int) int {
	old := r.group
	r.group = group
	return old
}

// setFilter replaces a field's filter in the current group. Nil removes it.
func (r *Record) setFilter(field *program.Field, filter *store.Filter) {
	filters := make([]fieldFilter, 0, len(r.filters)+1)
	for _, f := range r.filters {
		if f.field != field || f.group != r.group {
			filters = append(filters, f)
		}
	}
	if filter != nil {
		filters = append(filters, fieldFilter{r.group, field, filter})
	}
	r.filters, r.query = filters, nil
}

// SetRange filters on one value or on a range of two. With none it removes the field's filter.
func (r *Record) SetRange(field *program.Field, bounds ...Value) {
	if len(bounds) == 0 {
		r.setFilter(field, nil)
		return
	}
	low, high := bounds[0], bounds[len(bounds)-1]
	r.setFilter(field, store.Between(r.session.Convert(low, field.Type), r.session.Convert(high, field.Type)))
}

// SetFilter filters by an expression in the session's locale.
func (r *Record) SetFilter(field *program.Field, text string, args ...Value) {
	r.setFilter(field, r.parseFilter(field, text, r.session.Locale, args...))
}

func (r *Record) parseFilter(field *program.Field, text string, locale *value.Locale, args ...Value) *store.Filter {
	filter, err := store.ParseFilter(text, r.info.blank[field.Index], locale, args...)
	if err != nil {
		value.Fail("DB:InvalidFilter", "The filter %q is not valid for the %s field on the %s table: %v", text, r.fieldCaption(field), r.caption(), err)
	}
	return filter
}

// SetRecFilter filters on the current primary key.
func (r *Record) SetRecFilter() {
	for _, field := range r.primaryKey() {
		r.SetRange(field, r.values[field.Index])
	}
}

// groupFilters returns the current group's filters in field order.
func (r *Record) groupFilters() []fieldFilter {
	filters := slices.DeleteFunc(slices.Clone(r.filters), func(f fieldFilter) bool { return f.group != r.group })
	slices.SortFunc(filters, func(a, b fieldFilter) int { return a.field.Index - b.field.Index })
	return filters
}

// filterOn returns a field's filter in the current group, or nil.
func (r *Record) filterOn(field *program.Field) *store.Filter {
	for _, f := range r.filters {
		if f.field == field && f.group == r.group {
			return f.filter
		}
	}
	return nil
}

// combinedFilter returns a field's filters of all groups as one, or nil.
func (r *Record) combinedFilter(field *program.Field) *store.Filter {
	var filters []*store.Filter
	for _, f := range r.filters {
		if f.field == field {
			filters = append(filters, f.filter)
		}
	}
	if filters == nil {
		return nil
	}
	return store.AllOf(filters...)
}

// rangeEnd returns the "lower" or the "upper" bound of a field's filter.
func (r *Record) rangeEnd(field *program.Field, end string) Value {
	filter := r.filterOn(field)
	if filter == nil {
		value.Fail("DB:NoFilter", "Specify a filter for the %s field in the %s table.", r.fieldCaption(field), r.caption())
	}
	bound, high, ok := filter.Range()
	if end == "upper" {
		bound = high
	}
	switch {
	case !ok:
		value.Fail("DB:NotIntervalFilter", "The filter expression %q applied to the field %s in the %s table results in more than one range.",
			r.GetFilter(field), r.fieldCaption(field), r.caption())
	case bound == nil:
		value.Fail("DB:Ok", "The filter %q on the %s field in the %s table has no %s bound.", r.GetFilter(field), r.fieldCaption(field), r.caption(), end)
	}
	return r.session.Convert(bound, field.Type)
}

// SetCurrentKey sorts by the first key that starts with the fields, or else by the fields themselves.
func (r *Record) SetCurrentKey(fields ...*program.Field) {
	for _, field := range fields {
		if field.Class == program.FlowFilter || field.Type.Kind == program.Blob {
			value.Fail("DB:InvalidKey", "The %s table cannot be sorted by %s.", r.caption(), r.fieldCaption(field))
		}
	}
	r.key, r.reversed, r.query = fields, nil, nil
	for _, key := range r.Table.Keys {
		if len(key.Fields) >= len(fields) && slices.Equal(key.Fields[:len(fields)], fields) {
			r.key = key.Fields
			return
		}
	}
}

// CurrentKey returns the fields that the record is sorted by.
func (r *Record) CurrentKey() []*program.Field {
	if r.key == nil {
		return r.primaryKey()
	}
	return r.key
}

// SetDescending is Ascending(not descending).
func (r *Record) SetDescending(descending bool) {
	r.descending, r.reversed, r.query = descending, nil, nil
}

// Descending is not Ascending(): some field of the current key descends.
func (r *Record) Descending() bool { return slices.ContainsFunc(r.CurrentKey(), r.descends) }

func (r *Record) descends(field *program.Field) bool {
	return r.descending != slices.Contains(r.reversed, field)
}

func (r *Record) setAscending(field *program.Field, ascending bool) {
	if !slices.Contains(r.CurrentKey(), field) {
		value.Fail("DB:FieldNotInKey", "Cannot call SetAscending on field %s because it is not part of the current sorting.", field.Name)
	}
	r.reversed = slices.DeleteFunc(slices.Clone(r.reversed), func(f *program.Field) bool { return f == field })
	if ascending == r.descending {
		r.reversed = append(r.reversed, field)
	}
	r.query = nil
}

func (r *Record) markOf(row store.Row) string { return value.English.Standard(r.idOf(row), value.XML) }

// Mark marks or unmarks the current row.
func (r *Record) Mark(marked bool) {
	if r.marks == nil {
		r.marks = map[string]bool{}
	}
	r.marks[r.markOf(r.values)], r.query = marked, nil
}

// SetMarkedOnly hides or shows the rows that are not marked.
func (r *Record) SetMarkedOnly(only bool) { r.markedOnly, r.query = only, nil }

// ApplyView applies a SourceTableView or the like, with its filters in the current group.
func (r *Record) ApplyView(v *program.View) {
	if len(v.Sorting) > 0 {
		r.SetCurrentKey(v.Sorting...)
	}
	r.SetDescending(v.Descending)
	r.ApplyLink(v.Where, nil)
}

// ApplyLink sets the filters of a SubPageLink or the like in the current group; field(…) reads from source.
func (r *Record) ApplyLink(conditions []*program.Condition, source *Record) {
	for i, c := range conditions {
		filter := r.conditionFilter(c, source)
		// A field(filter(…)) that has a filter replaces an earlier condition, which is how an account totals others.
		repeats := slices.ContainsFunc(conditions[:i], func(earlier *program.Condition) bool { return earlier.Field == c.Field })
		if repeats && (filter == nil || !c.AsFilter) {
			filter = both(r.filterOn(c.Field), filter)
		}
		r.setFilter(c.Field, filter)
	}
}

func both(a, b *store.Filter) *store.Filter {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return store.AllOf(a, b)
}
