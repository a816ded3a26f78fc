package store

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

// maxNesting limits the parentheses of a filter.
const maxNesting = 64

// ParseFilter reads a filter expression for a column of the same type as like. Blank text gives nil.
//
// Args fill %1, %2… as in BC: an argument is one value, whatever operators it contains, but
// its wildcards and a leading @ stay active, as they do inside quotes, unless = comes first.
// A placeholder beside a wildcard or @ is left as it is.
func ParseFilter(text string, like value.Value, locale *value.Locale, args ...value.Value) (*Filter, error) {
	p := filterParser{rest: text, like: like, locale: locale, args: args}
	if p.atEnd() {
		return nil, nil
	}
	f := p.alternatives(0)
	if !p.atEnd() {
		p.fail(fmt.Errorf("did not expect %q", p.rest))
	}
	if p.err != nil {
		return nil, p.err
	}
	return f, nil
}

type filterParser struct {
	rest   string
	like   value.Value
	locale *value.Locale
	args   []value.Value
	err    error
}

// fail keeps the first error and drops the input, which ends every loop.
func (p *filterParser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
	p.rest = ""
}

func (p *filterParser) atEnd() bool {
	p.rest = strings.TrimLeft(p.rest, " ")
	return p.rest == ""
}

func (p *filterParser) take(token string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " "), token)
	return found
}

// alternatives = terms {"|" terms}; terms = term {"&" term}.
func (p *filterParser) alternatives(depth int) *Filter {
	var choices []*Filter
	for more := true; more; more = p.take("|") {
		terms := []*Filter{p.term(depth)}
		for p.take("&") {
			terms = append(terms, p.term(depth))
		}
		choices = append(choices, AllOf(terms...))
	}
	return AnyOf(choices...)
}

// term = "(" alternatives ")" | comparison operand | [operand] ".." [operand] | operand.
func (p *filterParser) term(depth int) *Filter {
	if p.take("(") {
		if depth == maxNesting {
			p.fail(errors.New("parentheses are nested too deeply"))
		}
		f := p.alternatives(depth + 1)
		if !p.take(")") {
			p.fail(errors.New("a right parenthesis is missing"))
		}
		return f
	}
	for _, op := range []string{"<>", "<=", ">=", "<", ">", "="} {
		if p.take(op) {
			f := p.operand(op == "=")
			f.op, f.wild = op, f.wild && op == "<>"
			return p.complete(f)
		}
	}
	f := p.operand(false)
	if p.take("..") {
		high := p.operand(false)
		f = &Filter{op: "..", low: f.low, high: high.low, fold: f.fold || high.fold}
	}
	return p.complete(f)
}

func (p *filterParser) complete(f *Filter) *Filter {
	if f.low == nil && f.high == nil {
		p.fail(errors.New("a value is missing"))
	}
	return f
}

// operand returns a filter for one value, which is nil if none is there. A literal has no wildcards and no @.
func (p *filterParser) operand(literal bool) *Filter {
	fold := p.take("@")
	text, found := p.word()
	if !found {
		return Equals(nil)
	}
	if fold {
		text = "@" + text
	}
	if !strings.ContainsAny(text, "*?@") && len(p.args) > 0 {
		if v, ok := p.typedArgument(text); ok {
			return Equals(v)
		}
		text = value.Substitute(text, len(p.args), func(i int) string { return p.locale.Format(p.args[i]) })
	}
	f := Equals(nil)
	if value.IsText(p.like) && !literal {
		text, f.fold = strings.CutPrefix(text, "@")
		f.wild = strings.ContainsAny(text, "*?")
	}
	v, err := p.locale.Parse(text, p.like, value.Display)
	if err != nil {
		p.fail(err)
	}
	f.low = v
	return f
}

// typedArgument takes a placeholder's value without a detour through text, which would lose precision.
func (p *filterParser) typedArgument(text string) (value.Value, bool) {
	digits, isPlaceholder := strings.CutPrefix(text, "%")
	n, err := strconv.Atoi(digits)
	if !isPlaceholder || err != nil || n < 1 || n > len(p.args) || value.IsText(p.like) {
		return nil, false
	}
	arg := p.args[n-1]
	if ordinal, whole := value.Whole(arg); whole {
		switch like := p.like.(type) {
		case value.Option:
			return value.Option{Ordinal: int(ordinal), Set: like.Set}, true
		case int, int64:
			return ordinal, true
		}
	}
	return arg, value.TypeName(arg) == value.TypeName(p.like)
}

// word reads quoted text, or bare text up to the next operator.
func (p *filterParser) word() (text string, found bool) {
	for _, quote := range []string{"'", `"`} {
		if p.take(quote) {
			return p.quoted(quote), true
		}
	}
	end := strings.IndexAny(p.rest+"|", "|&()<>=")
	text, _, _ = strings.Cut(p.rest[:end], "..")
	p.rest = p.rest[len(text):]
	return strings.TrimRight(text, " "), text != ""
}

func (p *filterParser) quoted(quote string) string {
	var text strings.Builder
	for {
		part, rest, closed := strings.Cut(p.rest, quote)
		if !closed {
			p.fail(errors.New("a quotation mark is missing"))
			return ""
		}
		text.WriteString(part)
		var doubled bool
		if p.rest, doubled = strings.CutPrefix(rest, quote); !doubled {
			return text.String()
		}
		text.WriteString(quote)
	}
}
