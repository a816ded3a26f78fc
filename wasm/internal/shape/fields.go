package shape

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
)

// qualifiers holds, by a figure's name, the properties beside it that qualify it. Those under "*" qualify any.
// AL says which they are, and no selection may part them from their figure.
type qualifiers map[string]gjson.Result

// of returns the names that must stay in an object of which fields are selected.
func (q qualifiers) of(fields []string) []string {
	var names []string
	for figure, list := range q {
		selected := func(field string) bool { return field == figure || strings.HasPrefix(field, figure+".") }
		if figure == "*" || slices.ContainsFunc(fields, selected) {
			for name := range list.Values() {
				names = append(names, name.Str)
			}
		}
	}
	return names
}

// selectFields keeps the properties of value that dotted paths name. It returns the paths that lead nowhere, in value or
// in the data that holds it, as a document's header holds its lines: AL leaves blank values out, so they need not be
// mistakes. A path applies to each item of an array on its way. With no paths, it keeps everything.
func (q qualifiers) selectFields(value, data gjson.Result, fields []string) (selected string, absent []string, failure *envelope.Failure) {
	if len(fields) == 0 {
		return value.Raw, nil, nil
	}
	fields = slices.Compact(slices.Sorted(slices.Values(fields)))
	for _, field := range fields {
		if !mayHave(value, field) && !mayHave(data, field) {
			absent = append(absent, rawjson.Quote(rawjson.Clip(field, 80)))
		}
	}
	if len(absent) == len(fields) {
		return "", nil, &envelope.Failure{
			Code:    envelope.InvalidArguments,
			Message: "This result has nothing that `fields` names, such as " + absent[0] + ": each is unknown or blank.",
			Hint:    "Its fields are: " + rawjson.Clip(strings.Join(paths(nil, value, ""), ", "), maxErrorText) + ".",
		}
	}
	return q.keep(value, fields), absent, nil
}

// rowFields lets a path start at the data as well as at a row: "lines.no" is "no", and "lines" is all of each row.
func rowFields(fields []string, list string) []string {
	if slices.Contains(fields, list) {
		return nil
	}
	relative := make([]string, len(fields))
	for i, field := range fields {
		relative[i] = strings.TrimPrefix(field, list+".")
	}
	return relative
}

func noteAbsent(data string, absent []string) string {
	if len(absent) == 0 {
		return data
	}
	return rawjson.Set(data, "fieldsUnknownOrBlank", rawjson.Array(absent))
}

// mayHave reports whether the path exists, or runs into a null or an empty array, where there is no telling.
func mayHave(value gjson.Result, path string) bool {
	if value.IsArray() {
		items := value.Array()
		return len(items) == 0 || slices.ContainsFunc(items, func(item gjson.Result) bool { return mayHave(item, path) })
	}
	if !value.IsObject() {
		return value.Type == gjson.Null
	}
	// Paths are matched against names, not split, since a name may itself hold a dot ("No.").
	for key, child := range value.All() {
		if rest, below := strings.CutPrefix(path, key.Str+"."); path == key.Str || below && mayHave(child, rest) {
			return true
		}
	}
	return false
}

func (q qualifiers) keep(value gjson.Result, fields []string) string {
	if value.IsArray() {
		var items []string
		for item := range value.Values() {
			items = append(items, q.keep(item, fields))
		}
		return rawjson.Array(items)
	}
	if !value.IsObject() {
		return value.Raw
	}
	var out rawjson.Object
	qualifying := q.of(fields)
	for key, child := range value.All() {
		if slices.Contains(fields, key.Str) || slices.Contains(qualifying, key.Str) {
			out = out.Raw(key.Str, child.Raw)
		} else if inner := within(fields, key.Str+"."); len(inner) > 0 {
			out = out.Raw(key.Str, q.keep(child, inner))
		}
	}
	return out.String()
}

func within(fields []string, prefix string) []string {
	var inner []string
	for _, field := range fields {
		if rest, below := strings.CutPrefix(field, prefix); below {
			inner = append(inner, rest)
		}
	}
	return inner
}

// paths appends each path in value that is not yet in found.
func paths(found []string, value gjson.Result, prefix string) []string {
	if value.Type != gjson.JSON {
		return found
	}
	for key, child := range value.All() {
		if value.IsArray() {
			found = paths(found, child, prefix)
			continue
		}
		path := prefix + key.Str
		if !slices.Contains(found, path) {
			found = append(found, path)
		}
		found = paths(found, child, path+".")
	}
	return found
}
