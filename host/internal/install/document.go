package install

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"

	"bcwebmcp/host/wire"
)

// A document is a client's JSON file, perhaps with comments, edited so that all but our entry stays byte for byte.
type document struct {
	root            *hujson.Object
	newline, indent string
	// bom and text are the file as it was read.
	bom, text []byte
}

type property struct {
	name  string
	value any
}

func withoutBOM(content []byte) []byte {
	return bytes.TrimPrefix(content, []byte("\uFEFF"))
}

func editDocument(content []byte, edit func(*document) error) ([]byte, error) {
	if bytes.IndexByte(content, 0) >= 0 {
		return nil, errors.New("it is saved as UTF-16 or holds zero bytes; save it as UTF-8")
	}
	text := withoutBOM(content)
	bom := content[:len(content)-len(text)]
	for number, line := range bytes.Split(text, []byte("\n")) {
		if !utf8.Valid(line) {
			return nil, fmt.Errorf("line %d is in another encoding, such as Windows-1252; save the file as UTF-8", number+1)
		}
	}
	if len(bytes.TrimSpace(text)) == 0 {
		text = []byte("{}\n")
	}
	// The parser wants a newline after a last comment.
	parsed, err := hujson.Parse(append(slices.Clone(text), '\n'))
	if err != nil {
		return nil, fmt.Errorf("it is not valid JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	root, isObject := parsed.Value.(*hujson.Object)
	if !isObject {
		return nil, errors.New("it holds no JSON object")
	}
	d := &document{root: root, newline: "\n", indent: "  ", bom: bom, text: text}
	if bytes.Contains(text, []byte("\r\n")) {
		d.newline = "\r\n"
	}
	if len(root.Members) > 0 {
		lead := string(root.Members[0].Name.BeforeExtra)
		if i := strings.LastIndexByte(lead, '\n'); i >= 0 && strings.TrimSpace(lead[i:]) == "" {
			d.indent = lead[i+1:]
		}
	}
	if err := edit(d); err != nil {
		return nil, err
	}
	return slices.Concat(d.bom, bytes.TrimSuffix(parsed.Pack(), []byte("\n"))), nil
}

// makePlain is for a client that reads only standard JSON. It drops the byte order mark, which the person cannot see, and
// refuses what they have typed.
func (d *document) makePlain() error {
	d.bom = nil
	fault, found := errors.AsType[*json.SyntaxError](json.Unmarshal(d.text, new(json.RawMessage)))
	if !found {
		return nil
	}
	read, what := d.text[:fault.Offset], "a comment"
	if !bytes.HasSuffix(read, []byte("/")) { // The lenient parser has taken it, so this bracket follows a comma.
		read, what = read[:bytes.LastIndexByte(read, ',')+1], "a comma before a closing bracket"
	}
	return fmt.Errorf("line %d has %s, with which that client reads none of its servers; take it out", bytes.Count(read, []byte("\n"))+1, what)
}

// set gives the object at a path these properties, and leaves any others that the person has added to it.
func (d *document) set(path []string, properties []property) error {
	object := d.root
	for depth, name := range path {
		value := d.member(object, name, depth)
		if value.Value.Kind() == 'n' {
			value.Value = &hujson.Object{}
		}
		var isObject bool
		if object, isObject = value.Value.(*hujson.Object); !isObject {
			return fmt.Errorf("its %q is not an object", name)
		}
	}
	for _, p := range properties {
		wanted, _ := hujson.Parse(wire.Marshal(p.value)) // It is JSON.
		if value := d.member(object, p.name, len(path)); !reflect.DeepEqual(meaning(*value), meaning(wanted)) {
			value.Value = wanted.Value
		}
	}
	return nil
}

func meaning(value hujson.Value) (decoded any) {
	value = value.Clone()
	value.Standardize()
	_ = json.Unmarshal(value.Pack(), &decoded) // It is JSON, and only a number past every range is left out.
	return decoded
}

// section returns the object in one of the root's members, or nil.
func (d *document) section(name string) (object *hujson.Object) {
	if at := index(d.root, name); at >= 0 {
		object, _ = d.root.Members[at].Value.Value.(*hujson.Object)
	}
	return object
}

// read returns an entry of a section, or nil.
func (d *document) read(section, name string) any {
	if object := d.section(section); object != nil && index(object, name) >= 0 {
		return meaning(object.Members[index(object, name)].Value)
	}
	return nil
}

// index returns the last member of a name, which is the one that a client's parser keeps.
func index(object *hujson.Object, name string) int {
	for i, member := range slices.Backward(object.Members) {
		if member.Name.Value.(hujson.Literal).String() == name {
			return i
		}
	}
	return -1
}

// member returns the value of a member of an object at a depth, adding it as null at the end if it is missing.
func (d *document) member(object *hujson.Object, name string, depth int) *hujson.Value {
	if i := index(object, name); i >= 0 {
		return &object.Members[i].Value
	}
	// A comment before the closing brace stays with what it followed.
	comments := strings.TrimRight(string(object.AfterExtra), " \t\r\n")
	added := hujson.ObjectMember{
		Name:  hujson.Value{BeforeExtra: hujson.Extra(comments + d.line(depth+1)), Value: hujson.String(name)},
		Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: hujson.Literal("null")},
	}
	if hasTrailingComma(object) {
		added.Value.AfterExtra = hujson.Extra{}
	}
	closing := string(object.AfterExtra[len(comments):])
	if !strings.Contains(closing, "\n") {
		closing = d.line(depth)
	}
	object.Members, object.AfterExtra = append(object.Members, added), hujson.Extra(closing)
	return &object.Members[len(object.Members)-1].Value
}

func (d *document) line(depth int) string {
	return d.newline + strings.Repeat(d.indent, depth)
}

// hujson writes a comma after a last member whose AfterExtra is not nil.
func hasTrailingComma(object *hujson.Object) bool {
	return len(object.Members) > 0 && object.Members[len(object.Members)-1].Value.AfterExtra != nil
}

// remove deletes an entry from a section, and keeps the comments before it.
func (d *document) remove(section, name string) {
	object := d.section(section)
	for object != nil && index(object, name) >= 0 {
		d.removeMember(object, index(object, name))
	}
}

func (d *document) removeMember(object *hujson.Object, i int) {
	trailingComma := hasTrailingComma(object)
	comments := strings.TrimRight(string(object.Members[i].Name.BeforeExtra), " \t\r\n")
	object.Members = slices.Delete(object.Members, i, i+1)
	following := &object.AfterExtra
	if i < len(object.Members) {
		following = &object.Members[i].Name.BeforeExtra
	}
	if comments != "" && !strings.HasPrefix(strings.TrimLeft(string(*following), " \t\r"), "\n") {
		comments += d.newline // It may end in a line comment.
	}
	*following = append(hujson.Extra(comments), *following...)
	if len(object.Members) == 0 {
		return
	}
	last := &object.Members[len(object.Members)-1].Value
	if trailingComma {
		last.AfterExtra = append(hujson.Extra{}, last.AfterExtra...)
	} else {
		object.AfterExtra, last.AfterExtra = slices.Concat(last.AfterExtra, object.AfterExtra), nil
	}
}
