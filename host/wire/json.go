package wire

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// Valid reports whether data is UTF-8 JSON that nests no deeper than MaxDepth.
func Valid(data []byte) bool {
	return Shallow(data) && utf8.Valid(data) && gjson.ValidBytes(data)
}

// Shallow reports whether data nests no deeper than MaxDepth. It must run before gjson's check, which has no bound.
func Shallow(data []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '\\':
			i++
		case '"':
			quoted = !quoted
		case '{', '[':
			if !quoted {
				if depth++; depth > MaxDepth {
					return false
				}
			}
		case '}', ']':
			if !quoted {
				depth--
			}
		}
	}
	return true
}

// Marshal returns the JSON of a value that this program built, with <, > and & left readable. It panics on a value
// that has no JSON, so any json.RawMessage inside must have been checked.
func Marshal(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

// Clip cuts text from a peer to at most limit bytes of whole characters.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "")
}
