package value

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// JSONKind tells what a JSON node holds.
type JSONKind byte

// The kinds of node. Those from JSONNull on are AL's JsonValue.
const (
	JSONObject JSONKind = iota
	JSONArray
	JSONNull
	JSONString
	JSONNumber
	JSONDouble // a number that was read with a fraction or an exponent
	JSONBoolean
)

// JSON is a node behind JsonObject, JsonArray, JsonValue or JsonToken. Variables share nodes.
type JSON struct {
	Kind   JSONKind
	Scalar string   // a string's text, or how a number or Boolean is spelled
	Keys   []string // an object's, in insertion order
	Items  []*JSON  // an array's elements, or the values of Keys
	parent *JSON
}

// ToJSON converts a value as JsonObject.Add does. A node is returned as it is.
func ToJSON(v Value) *JSON {
	switch x := v.(type) {
	case *JSON:
		return x
	case bool:
		return &JSON{Kind: JSONBoolean, Scalar: strconv.FormatBool(x)}
	case Decimal:
		return &JSON{Kind: JSONNumber, Scalar: English.formatDecimal(x, XML, 1, -1)}
	case Date:
		v = max(x, 2)
	case Time:
		v = max(x, 1)
	case DateTime:
		if v = x.Std().Format("2006-01-02T15:04:05.0000000Z"); x == 0 {
			v = "0001-01-01T00:00:00.0000000"
		}
	}
	if n, ok := Whole(v); ok {
		return &JSON{Kind: JSONNumber, Scalar: strconv.FormatInt(n, 10)}
	}
	return &JSON{Kind: JSONString, Scalar: English.Standard(v, XML)}
}

// IsValue reports whether j is neither an object nor an array.
func (j *JSON) IsValue() bool { return j.Kind >= JSONNull }

// Get returns an object's member, or nil.
func (j *JSON) Get(key string) *JSON {
	if i := slices.Index(j.Keys, key); i >= 0 {
		return j.Items[i]
	}
	return nil
}

// Put sets an object's member, in its old place if it has one.
func (j *JSON) Put(key string, item *JSON) {
	if i := slices.Index(j.Keys, key); i >= 0 {
		j.Set(i, item)
		return
	}
	item = j.adopt(item)
	j.Keys, j.Items = append(j.Keys, key), append(j.Items, item)
}

// Set replaces the child at index i.
func (j *JSON) Set(i int, item *JSON) {
	j.Items[i].parent = nil
	j.Items[i] = j.adopt(item)
}

// Insert adds an array element at index i.
func (j *JSON) Insert(i int, item *JSON) {
	j.Items = slices.Insert(j.Items, i, j.adopt(item))
}

// Remove drops the child at index i.
func (j *JSON) Remove(i int) {
	j.Items[i].parent = nil
	j.Items = slices.Delete(j.Items, i, i+1)
	if j.Kind == JSONObject {
		j.Keys = slices.Delete(j.Keys, i, i+1)
	}
}

// adopt shares a free node, but copies one that is in a tree already or would close a cycle.
func (j *JSON) adopt(item *JSON) *JSON {
	root := j
	for root.parent != nil {
		root = root.parent
	}
	if item.parent != nil || item == root {
		item = item.Clone()
	}
	item.parent = j
	return item
}

// Clone returns a deep copy that is in no tree.
func (j *JSON) Clone() *JSON {
	c := &JSON{Kind: j.Kind, Scalar: j.Scalar, Keys: slices.Clone(j.Keys), Items: make([]*JSON, len(j.Items))}
	for i, item := range j.Items {
		c.Items[i] = item.Clone()
		c.Items[i].parent = c
	}
	return c
}

// Path tells where j is in its tree, as in lines[0].no.
func (j *JSON) Path() string {
	if j.parent == nil {
		return ""
	}
	i := slices.Index(j.parent.Items, j)
	if j.parent.Kind == JSONArray {
		return fmt.Sprintf("%s[%d]", j.parent.Path(), i)
	}
	return strings.TrimPrefix(j.parent.Path()+"."+j.parent.Keys[i], ".")
}

// String writes j as compact JSON.
func (j *JSON) String() string { return string(j.appendTo(nil)) }

func (j *JSON) appendTo(out []byte) []byte {
	switch j.Kind {
	case JSONNull:
		return append(out, "null"...)
	case JSONString:
		return appendQuoted(out, j.Scalar)
	case JSONNumber, JSONBoolean:
		return append(out, j.Scalar...)
	case JSONDouble:
		if out = append(out, j.Scalar...); strings.ContainsAny(j.Scalar, ".E") {
			return out
		}
		return append(out, ".0"...)
	}
	out = append(out, "{["[j.Kind])
	for i, item := range j.Items {
		if i > 0 {
			out = append(out, ',')
		}
		if j.Kind == JSONObject {
			out = append(appendQuoted(out, j.Keys[i]), ':')
		}
		out = item.appendTo(out)
	}
	return append(out, "}]"[j.Kind])
}

// appendQuoted escapes what BC does: not markup, as Go's encoders would, but emoji and Unicode's line breaks.
func appendQuoted(out []byte, s string) []byte {
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r >= ' ' && r != '"' && r != '\\' && r != 0x85 && r != 0x2028 && r != 0x2029 && r < 0xFFFE:
			out = utf8.AppendRune(out, r)
		case r >= 0xFFFE:
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04X`, unit)
			}
		default:
			if i := strings.IndexRune("\"\\\n\r\t\b\f", r); i >= 0 {
				out = append(out, '\\', `"\nrtbf`[i])
			} else {
				out = fmt.Appendf(out, `\u%04x`, r)
			}
		}
	}
	return append(out, '"')
}
