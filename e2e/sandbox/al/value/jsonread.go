package value

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// maxJSONDepth keeps a text of brackets from exhausting the stack.
const maxJSONDepth = 10_000

// ParseJSON reads the first JSON value in s as leniently as BC, which no Go library does: it takes comments, trailing
// commas, single quotes and bare keys, and ignores what follows the value. Of a repeated key, the last value is kept.
func ParseJSON(s string) (*JSON, bool) {
	r := jsonReader{s}
	j := r.value(0)
	return j, j != nil
}

// jsonReader's methods return nil or false at a fault.
type jsonReader struct{ rest string }

func (r *jsonReader) skipBlanks() {
	for {
		r.rest = strings.TrimLeft(r.rest, " \t\r\n")
		switch {
		case strings.HasPrefix(r.rest, "//"):
			_, r.rest, _ = strings.Cut(r.rest, "\n")
		case strings.HasPrefix(r.rest, "/*"):
			_, r.rest, _ = strings.Cut(r.rest[2:], "*/")
		default:
			return
		}
	}
}

func (r *jsonReader) take(token string) (found bool) {
	r.skipBlanks()
	r.rest, found = strings.CutPrefix(r.rest, token)
	return found
}

func (r *jsonReader) value(depth int) *JSON {
	switch {
	case depth > maxJSONDepth:
		return nil
	case r.take("{"):
		return r.children(&JSON{Kind: JSONObject}, "}", depth)
	case r.take("["):
		return r.children(&JSON{Kind: JSONArray}, "]", depth)
	}
	text, quoted, ok := r.word()
	switch {
	case !ok:
		return nil
	case quoted:
		return &JSON{Kind: JSONString, Scalar: text}
	case text == "null":
		return &JSON{Kind: JSONNull}
	case text == "true" || text == "false":
		return &JSON{Kind: JSONBoolean, Scalar: text}
	}
	return parseJSONNumber(text)
}

func (r *jsonReader) children(parent *JSON, closing string, depth int) *JSON {
	for more := true; !r.take(closing); more = r.take(",") {
		if !more || !r.child(parent, depth+1) {
			return nil
		}
	}
	return parent
}

func (r *jsonReader) child(parent *JSON, depth int) bool {
	if parent.Kind == JSONArray {
		item := r.value(depth)
		if item != nil {
			parent.Insert(len(parent.Items), item)
		}
		return item != nil
	}
	key, _, ok := r.word()
	if !ok || !r.take(":") {
		return false
	}
	item := r.value(depth)
	if item != nil {
		parent.Put(key, item)
	}
	return item != nil
}

// word reads a string in either kind of quotes, or bare text up to the next delimiter.
func (r *jsonReader) word() (text string, quoted, ok bool) {
	for _, quote := range []string{`"`, "'"} {
		if r.take(quote) {
			text, ok = r.quoted(quote)
			return text, true, ok
		}
	}
	end := strings.IndexAny(r.rest, " \t\r\n,:{}[]/\"'")
	if end < 0 {
		end = len(r.rest)
	}
	text, r.rest = r.rest[:end], r.rest[end:]
	return text, false, text != ""
}

// Escapes of UTF-16 units are taken in a run, since two of them may be one character.
var jsonEscape = regexp.MustCompile(`^(?:\\["'\\/bfnrt]|(?:\\u[[:xdigit:]]{4})+)`)

func (r *jsonReader) quoted(quote string) (string, bool) {
	var text strings.Builder
	for stops := quote + `\`; ; {
		end := strings.IndexAny(r.rest, stops)
		if end < 0 {
			return "", false
		}
		text.WriteString(r.rest[:end])
		if r.rest = r.rest[end:]; r.take(quote) {
			return text.String(), true
		}
		escape := jsonEscape.FindString(r.rest)
		switch escape {
		case "":
			return "", false
		case `\'`:
			text.WriteByte('\'')
		default:
			text.WriteString(gjson.Parse(`"` + escape + `"`).Str)
		}
		r.rest = r.rest[len(escape):]
	}
}

var jsonNumber = regexp.MustCompile(`^-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$`)

// parseJSONNumber keeps a whole number exact, and passes any other through a double.
func parseJSONNumber(text string) *JSON {
	if !jsonNumber.MatchString(text) {
		return nil
	}
	if whole, ok := new(big.Int).SetString(text, 10); ok {
		return &JSON{Kind: JSONNumber, Scalar: whole.String()}
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return nil
	}
	return &JSON{Kind: JSONDouble, Scalar: formatDouble(f)}
}

// formatDouble gives the shortest digits that read back as f, with an exponent where .NET has one.
func formatDouble(f float64) string {
	if size := math.Abs(f); size != 0 && (size < 1e-4 || size >= 1e15) {
		return strconv.FormatFloat(f, 'E', -1, 64)
	}
	return strconv.FormatFloat(f, 'f', -1, 64)
}
