// Package rawjson writes JSON from pieces of JSON text, so that values pass through the page unparsed and unrounded.
package rawjson

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Object is a JSON object under construction. The zero value is empty. Like append, its methods may reuse the receiver.
type Object []byte

// Raw adds a property whose value is JSON text. An empty value adds nothing.
func (o Object) Raw(name, value string) Object {
	if value == "" {
		return o
	}
	if len(o) > 0 {
		o = append(o, ',')
	}
	o = append(gjson.AppendJSONString(o, name), ':')
	return append(o, value...)
}

// Text adds a string property.
func (o Object) Text(name, value string) Object { return o.Raw(name, Quote(value)) }

// Int adds an integer property.
func (o Object) Int(name string, value int64) Object {
	return o.Raw(name, strconv.FormatInt(value, 10))
}

// Bool adds a boolean property.
func (o Object) Bool(name string, value bool) Object { return o.Raw(name, strconv.FormatBool(value)) }

// String returns the finished object.
func (o Object) String() string { return "{" + string(o) + "}" }

// Quote returns text as a JSON string.
func Quote(text string) string { return string(gjson.AppendJSONString(nil, text)) }

// Array joins JSON texts into an array.
func Array(items []string) string { return "[" + strings.Join(items, ",") + "]" }

// Set returns object with one property replaced in place, added at the end, or removed if value is empty.
func Set(object, name, value string) string {
	var out Object
	for key, old := range gjson.Parse(object).All() {
		if key.Str != name {
			out = out.Raw(key.Str, old.Raw)
			continue
		}
		out, value = out.Raw(name, value), ""
	}
	return out.Raw(name, value).String()
}

// Depth returns how deeply objects and arrays nest in text. It does not recurse, so it is safe on any input.
func Depth(text string) int {
	depth, deepest, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}

// Clip shortens text to at most limit bytes and an ellipsis, for quoting in a message.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// Equal reports whether two values are written alike, apart from spacing and the order of properties.
func Equal(a, b gjson.Result) bool {
	switch {
	case a.IsObject() && b.IsObject():
		return maps.EqualFunc(a.Map(), b.Map(), Equal)
	case a.IsArray() && b.IsArray():
		return slices.EqualFunc(a.Array(), b.Array(), Equal)
	default:
		return a.Raw == b.Raw
	}
}
