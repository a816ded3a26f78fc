package value

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// IsText reports whether v is a Text or a Code.
func IsText(v Value) bool { return is[string](v) || is[Code](v) }

// Text converts the types that AL turns into Text unasked: Text, Code, Char and Guid.
func Text(v Value) string {
	switch x := v.(type) {
	case string:
		return x
	case Code:
		return string(x)
	case Char:
		return string(rune(x))
	case GUID:
		return "{" + strings.ToUpper(x.String()) + "}"
	}
	Mismatch(v, "Text")
	return ""
}

// NewCode upper-cases and trims s.
func NewCode(s string) Code {
	return Code(strings.ToUpper(strings.Trim(s, " ")))
}

// Len is the length of s as AL counts it, in UTF-16 code units.
func Len(s string) int {
	n := 0
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// Units splits s into the UTF-16 code units that AL indexes.
func Units(s string) []uint16 { return utf16.Encode([]rune(s)) }

// FromUnits is the inverse of [Units].
func FromUnits(units []uint16) string { return string(utf16.Decode(units)) }

// Slice returns the code units of s from index from up to index to, both clamped to its length.
func Slice(s string, from, to int) string {
	n := Len(s)
	from, to = min(from, n), min(to, n)
	if n == len(s) {
		return s[from:to]
	}
	return FromUnits(Units(s)[from:to])
}

// CheckLength raises AL's overflow error if s is longer than limit. Zero is no limit.
func CheckLength(s string, limit int) {
	if limit > 0 && len(s) > limit && Len(s) > limit {
		Fail("StringLengthExceeded", "The length of the string is %d, but it must be less than or equal to %d characters. Value: %s", Len(s), limit, s)
	}
}

// CompareText orders as AL's operators do: by letter first, with case and accents only breaking ties.
func CompareText(a, b string) int {
	if a == b {
		return 0
	}
	if order := compareLetters(a, b, false); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(b, a))
}

// CollateText orders like a case- and accent-sensitive SQL collation: as [CompareText], but hyphens only break ties.
func CollateText(a, b string) int {
	if a == b {
		return 0
	}
	if order := compareLetters(a, b, true); order != 0 {
		return order
	}
	bare := CompareText(strings.ReplaceAll(a, "-", ""), strings.ReplaceAll(b, "-", ""))
	return cmp.Or(bare, cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}

func compareLetters(a, b string, skipHyphens bool) int {
	for {
		for skipHyphens && a != "" && a[0] == '-' {
			a = a[1:]
		}
		for skipHyphens && b != "" && b[0] == '-' {
			b = b[1:]
		}
		if a == "" || b == "" {
			return cmp.Compare(len(a), len(b))
		}
		r, n := utf8.DecodeRuneInString(a)
		s, m := utf8.DecodeRuneInString(b)
		if r != s {
			if order := cmp.Compare(foldRune(r), foldRune(s)); order != 0 {
				return order
			}
		}
		a, b = a[n:], b[m:]
	}
}

func (c Code) isDigits() bool { return c != "" && strings.Trim(string(c), "0123456789") == "" }

// Fold drops case and accents, as a filter's @ does.
func Fold(s string) string { return strings.Map(foldRune, s) }

func foldRune(r rune) rune {
	if r >= utf8.RuneSelf {
		if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
	}
	return unicode.ToLower(r)
}
