package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxDepth limits how deeply declarations, statements and expressions nest.
// Each operator in a chain such as a + b + c counts, as it deepens the tree.
const MaxDepth = 500

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Parse parses UTF-8 source, with or without a byte order mark. Its error is the first fault, as a Diagnostic.
// The symbols count as defined for #if.
func Parse(name string, source []byte, symbols ...string) (*File, error) {
	return parse(name, source, symbols, false)
}

// ParseDeclarations is Parse, except that it leaves each procedure's statements to its ParseBody.
func ParseDeclarations(name string, source []byte, symbols ...string) (*File, error) {
	return parse(name, source, symbols, true)
}

func parse(name string, source []byte, symbols []string, lazy bool) (file *File, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case Diagnostic:
			file, err = nil, fault
		default:
			panic(fault)
		}
	}()
	start := Pos{File: name, Line: 1, Col: 1}
	text := lineEnds.Replace(strings.TrimPrefix(string(source), "\uFEFF"))
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		fail(start, Unsupported, "the file is not UTF-8 text; save it as UTF-8")
	}
	p := &parser{scanner: scanner{rest: text, pos: start, lineBlank: true}, lazy: lazy}
	p.defined = map[string]bool{}
	for _, symbol := range symbols {
		p.defined[symbol] = true
	}
	p.ahead = p.next()
	p.advance()
	return p.file(name), nil
}

type parser struct {
	scanner
	token, ahead Token
	depth        int
	lazy         bool
}

func (p *parser) advance() Token {
	token := p.token
	p.token, p.ahead = p.ahead, p.next()
	return token
}

func (p *parser) accept(key string) bool {
	found := p.token.Is(key)
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(key string) Token {
	if !p.token.Is(key) {
		p.unexpected("AL0104", "'"+key+"'")
	}
	return p.advance()
}

func (p *parser) unexpected(code, wanted string) {
	found := fmt.Sprintf("'%s'", p.token.Text)
	if p.token.Kind == EOF {
		found = "the end of the file"
	} else if reserved[p.token.key] {
		found = "the reserved word " + found
	}
	fail(p.token.Pos, code, "expected %s, found %s", wanted, found)
}

// nest counts one more level, and returns the depth to restore with unnest.
func (p *parser) nest() int {
	if p.depth++; p.depth > MaxDepth {
		fail(p.token.Pos, Unsupported, "nested more than %d levels deep", MaxDepth)
	}
	return p.depth - 1
}

func (p *parser) unnest(depth int) { p.depth = depth }

// list parses item {separator item}.
func list[T any](p *parser, separator string, item func() T) []T {
	items := []T{item()}
	for p.accept(separator) {
		items = append(items, item())
	}
	return items
}

// enclosed parses "(" [item {separator item}] ")".
func enclosed[T any](p *parser, separator string, item func() T) (items []T) {
	p.expect("(")
	if !p.token.Is(")") {
		items = list(p, separator, item)
	}
	p.expect(")")
	return items
}

func (p *parser) atName() bool {
	return p.token.Kind == Quoted || p.token.Kind == Word && !reserved[p.token.key]
}

func (p *parser) name() Name {
	if !p.atName() {
		p.unexpected("AL0107", "a name")
	}
	return p.word()
}

// word is a name where a reserved word cannot be mistaken for syntax, such as after "::".
func (p *parser) word() Name {
	if p.token.Kind != Word && p.token.Kind != Quoted {
		p.unexpected("AL0107", "a name")
	}
	token := p.advance()
	return Name{token.Pos, token.Text}
}

func (p *parser) integer() int {
	value, err := strconv.ParseInt(p.token.Text, 10, 32)
	if p.token.Kind != Integer || err != nil {
		p.unexpected("AL0114", "an integer")
	}
	p.advance()
	return int(value)
}

func (p *parser) path() []Name { return list(p, ".", p.word) }

// Dotted joins the names of a path.
func Dotted(path []Name) string {
	parts := make([]string, len(path))
	for i, name := range path {
		parts[i] = name.Text
	}
	return strings.Join(parts, ".")
}

// RefTo takes the last name of a path as an object, and those before it as its namespace.
func RefTo(path []Name) Ref {
	last := len(path) - 1
	return Ref{Name: path[last], Namespace: Dotted(path[:last])}
}

// ref = integer | {name "."} name
func (p *parser) ref() Ref {
	if token := p.token; token.Kind == Integer {
		return Ref{Name: Name{token.Pos, token.Text}, ID: p.integer()}
	}
	return RefTo(p.path())
}
