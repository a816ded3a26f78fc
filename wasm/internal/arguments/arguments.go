// Package arguments holds an agent's arguments against a tool's input schema, and mends what has only one meaning.
package arguments

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
)

const (
	// MaxBytes is the largest JSON text that one call's arguments may be.
	MaxBytes = 64_000
	// MaxDepth is how deeply objects and arrays may nest, counting the arguments object itself.
	MaxDepth = 16

	maxQuoted = 80 // bytes of the agent's own text repeated in a message
)

var (
	tooLong = envelope.Failure{
		Code:    envelope.TooLarge,
		Message: "The arguments are longer than " + strconv.Itoa(MaxBytes) + " bytes.",
		Hint:    "Split the work into smaller calls.",
	}
	tooDeep = envelope.Failure{
		Code:    envelope.TooLarge,
		Message: "The arguments nest more than " + strconv.Itoa(MaxDepth) + " levels deep.",
		Hint:    "Follow the tool's input schema.",
	}
)

// Check returns the arguments as AL expects them: an object without omitted properties, each value of its schema's type, and
// each `number` as a string in plain decimal notation. With an empty schema, any object within the limits passes.
func Check(schema, arguments string) (string, *envelope.Failure) {
	switch {
	case len(arguments) > MaxBytes:
		return "", &tooLong
	case rawjson.Depth(arguments) > MaxDepth:
		return "", &tooDeep
	case arguments == "" || arguments == "null" || arguments == `""`:
		arguments = "{}"
	case !gjson.Valid(arguments):
		return "", place{}.invalid("is not valid JSON", "Send one JSON object.")
	}
	return place{schema: gjson.Parse(schema)}.object(gjson.Parse(arguments))
}

// place is a position in the arguments, with the schema that applies there.
type place struct {
	schema gjson.Result
	path   string
	depth  int
}

func (p place) property(name string, schema gjson.Result) place {
	if p.path != "" {
		name = p.path + "." + name
	}
	return place{schema, name, p.depth + 1}
}

func (p place) invalid(problem, hint string) *envelope.Failure {
	subject := "The arguments value"
	if p.path != "" {
		subject = "`" + rawjson.Clip(p.path, maxQuoted) + "`"
	}
	return &envelope.Failure{Code: envelope.InvalidArguments, Message: subject + " " + problem + ".", Hint: hint}
}

func (p place) mismatch(value gjson.Result, wanted, hint string) *envelope.Failure {
	return p.invalid("must be "+wanted+", not "+rawjson.Clip(value.Raw, maxQuoted), hint)
}

func (p place) check(value gjson.Result) (string, *envelope.Failure) {
	switch kind := p.schema.Get("type").Str; kind {
	case "object":
		return p.object(value)
	case "array":
		return p.array(value)
	case "string":
		return p.text(value)
	case "integer", "number":
		return p.number(value, kind == "integer")
	case "boolean":
		return p.boolean(value)
	default:
		return value.Raw, nil
	}
}

// unwrap parses an object or array that a client has sent as a string.
func (p place) unwrap(value gjson.Result) (gjson.Result, *envelope.Failure) {
	switch {
	case value.Type != gjson.String:
		return value, nil
	case p.depth+rawjson.Depth(value.Str) > MaxDepth:
		return value, &tooDeep
	case gjson.Valid(value.Str):
		return gjson.Parse(value.Str), nil
	default:
		return value, nil
	}
}

func (p place) object(sent gjson.Result) (string, *envelope.Failure) {
	value, failure := p.unwrap(sent)
	if failure != nil {
		return "", failure
	}
	if !value.IsObject() {
		return "", p.mismatch(sent, "an object", "Send a JSON object.")
	}
	properties := p.schema.Get("properties")
	closed := properties.Exists() || p.schema.Get("additionalProperties").Type == gjson.False
	schemas, given := properties.Map(), map[string]bool{}
	var out rawjson.Object
	for key, item := range value.All() {
		schema, known := schemas[key.Str]
		child := p.property(key.Str, schema)
		switch {
		case p.omits(key.Str, item):
			continue
		case closed && !known:
			return "", child.invalid("is not a known property", knownNames(properties))
		case given[key.Str]:
			return "", child.invalid("is given twice", "Give each property once.")
		}
		mended, failure := child.check(item)
		if failure != nil {
			return "", failure
		}
		given[key.Str], out = true, out.Raw(key.Str, mended)
	}
	for _, name := range p.schema.Get("required").Array() {
		if !given[name.Str] {
			child := p.property(name.Str, schemas[name.Str])
			return "", child.invalid("is required", child.howToGive())
		}
	}
	return out.String(), nil
}

// omits reports whether a property's value stands for leaving it out. Some clients send "" for all that is unset.
func (p place) omits(name string, value gjson.Result) bool {
	if value.Raw != `""` {
		return value.Type == gjson.Null
	}
	return !slices.ContainsFunc(p.schema.Get("required").Array(), func(required gjson.Result) bool { return required.Str == name })
}

func (p place) array(sent gjson.Result) (string, *envelope.Failure) {
	value, failure := p.unwrap(sent)
	if failure != nil {
		return "", failure
	}
	if !value.IsArray() {
		return "", p.mismatch(sent, "an array", "Send a JSON array, even for one item.")
	}
	items, schema := value.Array(), p.schema.Get("items")
	if failure := p.size(len(items), "minItems", "maxItems", "items"); failure != nil {
		return "", failure
	}
	out := make([]string, len(items))
	for i, item := range items {
		child := place{schema, p.path + "[" + strconv.Itoa(i) + "]", p.depth + 1}
		if out[i], failure = child.check(item); failure != nil {
			return "", failure
		}
	}
	return rawjson.Array(out), nil
}

// size checks a length against a pair of schema keywords.
func (p place) size(size int, minKeyword, maxKeyword, unit string) *envelope.Failure {
	problem := "has " + strconv.Itoa(size) + " " + unit
	if least := p.schema.Get(minKeyword); int64(size) < least.Int() {
		return p.invalid(problem, "Give at least "+least.Raw+".")
	}
	if most := p.schema.Get(maxKeyword); most.Exists() && int64(size) > most.Int() {
		return p.invalid(problem, "Give at most "+most.Raw+".")
	}
	return nil
}

func (p place) howToGive() string {
	if options := p.schema.Get("enum"); options.Exists() {
		return "Give one of: " + list(options.Array()) + "."
	}
	return strings.TrimSpace("Add it and call again. " + p.schema.Get("description").Str)
}

func knownNames(properties gjson.Result) string {
	var names []gjson.Result
	for name := range properties.Keys() {
		names = append(names, name)
	}
	if len(names) == 0 {
		return "Leave it out: there are no properties to give."
	}
	return "The known properties are: " + list(names) + "."
}

func list(values []gjson.Result) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = literal(value)
	}
	return strings.Join(texts, ", ")
}

// literal returns a string's content, or any other value as it was written.
func literal(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Raw
}
