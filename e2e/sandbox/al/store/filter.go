package store

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

// Filter is a parsed filter expression on one column. It never changes.
type Filter struct {
	op        string // = <> < <= > >= .. | &
	low, high value.Value
	wild      bool // low is a pattern with * or ?
	fold      bool // @: case and accents are ignored
	parts     []*Filter
}

// Equals selects one value, whatever characters it has.
func Equals(v value.Value) *Filter { return &Filter{op: "=", low: v} }

// Between selects the values from low to high. A nil end is open.
func Between(low, high value.Value) *Filter {
	if low != nil && high != nil && value.Equal(low, high) {
		return Equals(low)
	}
	return &Filter{op: "..", low: low, high: high}
}

// AnyOf selects what at least one of the filters does.
func AnyOf(filters ...*Filter) *Filter { return join("|", filters) }

// AllOf selects what every one of the filters does.
func AllOf(filters ...*Filter) *Filter { return join("&", filters) }

func join(op string, parts []*Filter) *Filter {
	if len(parts) == 1 {
		return parts[0]
	}
	return &Filter{op: op, parts: parts}
}

// Matches reports whether the filter selects v.
func (f *Filter) Matches(v value.Value) bool {
	switch f.op {
	case "=":
		return f.equals(v)
	case "<>":
		return !f.equals(v)
	case "..":
		return (f.low == nil || f.compare(v, f.low) >= 0) && (f.high == nil || f.compare(v, f.high) <= 0)
	case "|":
		return slices.ContainsFunc(f.parts, func(p *Filter) bool { return p.Matches(v) })
	case "&":
		return !slices.ContainsFunc(f.parts, func(p *Filter) bool { return !p.Matches(v) })
	}
	order := f.compare(v, f.low)
	if order == 0 {
		return len(f.op) == 2
	}
	return (order < 0) == (f.op[0] == '<')
}

func (f *Filter) compare(a, b value.Value) int {
	if f.fold {
		return value.CollateText(value.Fold(value.Text(a)), value.Fold(value.Text(b)))
	}
	return value.Collate(a, b)
}

func (f *Filter) equals(v value.Value) bool {
	if !f.wild {
		return f.compare(v, f.low) == 0
	}
	text, pattern := value.Text(v), value.Text(f.low)
	if f.fold {
		text, pattern = value.Fold(text), value.Fold(pattern)
	}
	return matchWildcards([]rune(text), []rune(pattern))
}

// matchWildcards backtracks only to the last *, so no pattern takes more than quadratic time.
func matchWildcards(text, pattern []rune) bool {
	t, p, star, resume := 0, 0, -1, 0
	for t < len(text) {
		switch {
		case p < len(pattern) && pattern[p] == '*':
			p++
			star, resume = p, t
		case p < len(pattern) && (pattern[p] == '?' || pattern[p] == text[t]):
			t, p = t+1, p+1
		case star >= 0:
			resume++
			t, p = resume, star
		default:
			return false
		}
	}
	return strings.Trim(string(pattern[p:]), "*") == ""
}

// Single returns the one value that the filter selects, if it is that simple.
func (f *Filter) Single() (value.Value, bool) {
	return f.low, f.op == "=" && !f.wild && !f.fold
}

// Range returns the ends of a filter that is one value or one range, whether or not it selects them. An open end is nil.
func (f *Filter) Range() (low, high value.Value, ok bool) {
	low, high = f.limits()
	return low, high, f.op != "<>" && f.op != "|" && !slices.ContainsFunc(f.parts, func(part *Filter) bool {
		_, _, ok := part.Range()
		return !ok
	})
}

// limits returns bounds that hold every selected value; nil is unbounded.
func (f *Filter) limits() (low, high value.Value) {
	if f.wild || f.fold {
		return nil, nil
	}
	switch f.op {
	case "=":
		return f.low, f.low
	case "..", ">", ">=":
		return f.low, f.high
	case "<", "<=":
		return nil, f.low
	}
	for i, part := range f.parts {
		l, h := part.limits()
		if f.op == "&" || i == 0 {
			low, high = tighter(low, l, 1), tighter(high, h, -1)
		} else {
			low, high = looser(low, l, 1), looser(high, h, -1)
		}
	}
	return low, high
}

// tighter picks between two lower (sign 1) or upper (sign -1) bounds.
func tighter(a, b value.Value, sign int) value.Value {
	if a == nil || b != nil && sign*value.Collate(b, a) > 0 {
		return b
	}
	return a
}

func looser(a, b value.Value, sign int) value.Value {
	if a == nil || b == nil {
		return nil
	}
	return tighter(a, b, -sign)
}

// Text spells the filter so that it can be parsed again, with format spelling each value.
func (f *Filter) Text(format func(value.Value) string) string {
	operand := func(v value.Value) string {
		if v == nil {
			return ""
		}
		return f.quote(format(v))
	}
	switch f.op {
	case "=":
		if text := format(f.low); !f.wild && !f.fold && (strings.ContainsAny(text, "*?") || strings.HasPrefix(text, "@")) {
			return "=" + quoted(text)
		}
		return operand(f.low)
	case "..":
		return operand(f.low) + ".." + operand(f.high)
	case "|", "&":
		texts := make([]string, len(f.parts))
		for i, part := range f.parts {
			if texts[i] = part.Text(format); part.op == "|" && f.op == "&" {
				texts[i] = "(" + texts[i] + ")"
			}
		}
		return strings.Join(texts, f.op)
	}
	return f.op + operand(f.low)
}

func (f *Filter) quote(s string) string {
	plain := s != "" && s == strings.Trim(s, " ") && !strings.ContainsAny(s, `|&()<>='"`) &&
		!strings.Contains(s, "..") && (f.op != ".." || s == strings.Trim(s, "."))
	if f.fold {
		s = "@" + s
	}
	if plain {
		return s
	}
	return quoted(s)
}

func quoted(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }
