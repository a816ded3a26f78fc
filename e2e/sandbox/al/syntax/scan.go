package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner splits source into tokens. Like the parser, it panics with a Diagnostic, which Parse recovers.
type scanner struct {
	rest      string
	pos       Pos
	lineBlank bool // only space so far on this line
	preprocessor
}

func fail(pos Pos, code, format string, args ...any) {
	panic(Diagnostic{Pos: pos, Code: code, Message: fmt.Sprintf(format, args...)})
}

// take consumes n bytes.
func (s *scanner) take(n int) string {
	text := s.rest[:n]
	s.rest = s.rest[n:]
	for _, r := range text {
		s.pos.Col++
		if r == '\n' {
			s.pos.Line, s.pos.Col, s.lineBlank = s.pos.Line+1, 1, true
		} else if !unicode.IsSpace(r) {
			s.lineBlank = false
		}
	}
	return text
}

func (s *scanner) takeWhile(ok func(rune) bool) string {
	return s.take(len(s.rest) - len(strings.TrimLeftFunc(s.rest, ok)))
}

func (s *scanner) takeLine() string { return s.takeWhile(func(r rune) bool { return r != '\n' }) }

// skip passes space, comments, directives and the lines that an #if leaves out.
func (s *scanner) skip() {
	for {
		s.takeWhile(unicode.IsSpace)
		pos := s.pos
		switch {
		case s.rest == "":
			s.finish(pos)
			return
		case s.lineBlank && s.rest[0] == '#':
			s.directive(pos, s.takeLine()[1:])
		case !s.active(), strings.HasPrefix(s.rest, "//"):
			s.takeLine()
		case strings.HasPrefix(s.rest, "/*"):
			end := strings.Index(s.rest[2:], "*/")
			if end < 0 {
				fail(pos, "AL0100", "this comment has no closing */")
			}
			s.take(end + 4)
		default:
			return
		}
	}
}

func isDigit(r rune) bool    { return '0' <= r && r <= '9' }
func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || isDigit(r) }

var symbols = strings.Fields(":= += -= *= /= <> <= >= :: .. + - * / = < > ( ) [ ] { } , ; : . ? | & @")

func (s *scanner) next() Token {
	s.skip()
	token := Token{Pos: s.pos}
	first, _ := utf8.DecodeRuneInString(s.rest)
	switch {
	case s.rest == "":
	case isDigit(first):
		token.Kind, token.Text = s.number()
	case isWordRune(first):
		token.Kind, token.Text = Word, s.takeWhile(isWordRune)
		token.key = strings.ToLower(token.Text)
	case first == '"':
		token.Kind, token.Text = Quoted, s.quoted(`"`, false)
	case first == '\'':
		token.Kind, token.Text = String, s.quoted("'", false)
	case strings.HasPrefix(s.rest, "@'"):
		s.take(1)
		token.Kind, token.Text = String, s.quoted("'", true)
	default:
		token.Kind, token.Text = Symbol, s.symbol(first)
		token.key = token.Text
	}
	return token
}

func (s *scanner) symbol(first rune) string {
	for _, symbol := range symbols {
		if strings.HasPrefix(s.rest, symbol) {
			return s.take(len(symbol))
		}
	}
	fail(s.pos, "AL0183", "unexpected character %q", first)
	return ""
}

// quoted reads text between quotes, where a doubled quote stands for one.
func (s *scanner) quoted(quote string, multiline bool) string {
	start := s.pos
	var parts []string
	for strings.HasPrefix(s.rest, quote) {
		end := strings.Index(s.rest[1:], quote)
		if end < 0 || !multiline && strings.Contains(s.rest[1:end+1], "\n") {
			fail(start, "AL0360", "the closing %s is missing", quote)
		}
		parts = append(parts, s.take(end + 2)[1:end+1])
	}
	return strings.Join(parts, quote)
}

var suffixes = map[string]TokenKind{"l": BigInteger, "d": Date, "t": Time, "dt": DateTime}

func (s *scanner) number() (TokenKind, string) {
	start := s.pos
	kind, text := Integer, s.takeWhile(isDigit)
	if len(s.rest) > 1 && s.rest[0] == '.' && isDigit(rune(s.rest[1])) {
		kind, text = Decimal, text+s.take(1)+s.takeWhile(isDigit)
	}
	suffix := s.takeWhile(isWordRune)
	if suffix == "" {
		return kind, text
	}
	marked, ok := suffixes[strings.ToLower(suffix)]
	if !ok || kind == Decimal && marked != Time {
		fail(start, "AL0104", "%s%s is not a number, a date or a time", text, suffix)
	}
	return marked, text
}
