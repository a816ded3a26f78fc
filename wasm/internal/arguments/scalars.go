package arguments

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
)

// What AL can hold, and so what its own check accepts.
const (
	firstYear    = 1754
	maxAllDigits = 18
)

var maxNumber = decimal{whole: "999999999999999", fraction: "99"}

// text also takes a number or a boolean as written, since agents send codes such as 10000 without quotes.
func (p place) text(value gjson.Result) (string, *envelope.Failure) {
	exponent := value.Type == gjson.Number && strings.ContainsAny(value.Raw, "eE")
	if value.Type == gjson.JSON || value.Type == gjson.Null || exponent {
		return "", p.mismatch(value, "a string", "Send the text in double quotes.")
	}
	text := literal(value)
	if failure := p.option(value, func(option gjson.Result) bool { return literal(option) == text }); failure != nil {
		return "", failure
	}
	if p.schema.Get("format").Str == "date" {
		if day, err := time.Parse(time.DateOnly, text); err != nil || day.Year() < firstYear {
			return "", p.mismatch(value, "a date", "Write a calendar date as YYYY-MM-DD, from the year 1754 on.")
		}
	}
	// AL counts UTF-16 units, so an emoji takes two places in a field.
	return rawjson.Quote(text), p.size(len(utf16.Encode([]rune(text))), "minLength", "maxLength", "characters")
}

func (p place) boolean(value gjson.Result) (string, *envelope.Failure) {
	text := literal(value)
	if text != "true" && text != "false" {
		return "", p.mismatch(value, "true or false", "Send true or false, without quotes.")
	}
	return text, p.option(value, func(option gjson.Result) bool { return literal(option) == text })
}

func (p place) number(value gjson.Result, whole bool) (string, *envelope.Failure) {
	number, ok := parseDecimal(literal(value))
	// As text, "1.000" may be a thousand; as a JSON number it is one.
	dotted := value.Type == gjson.String && strings.Contains(value.Str, ".")
	_, notInteger := strconv.ParseInt(cmp.Or(number.whole, "0"), 10, 32)
	size := decimal{whole: number.whole, fraction: number.fraction}
	switch {
	case value.IsObject(): // as results give amounts and quantities
		return "", p.mismatch(value, "a number", "Send the number alone, as in 1000.5. A currency or unit has its own property.")
	case whole && (!ok || number.fraction != "" || dotted || notInteger != nil):
		return "", p.mismatch(value, "a whole number", "Write at most 2147483647, with no separators, as in 1000.")
	case !ok || size.compare(maxNumber) > 0 || max(len(number.whole), 1)+len(number.fraction) > maxAllDigits:
		return "", p.mismatch(value, "a number",
			"Write at most 15 digits before the dot and 18 in all, up to 999999999999999.99, with no thousands separator or unit, as in 1000.5.")
	}
	if failure := p.bounds(value, number); failure != nil {
		return "", failure
	}
	if whole {
		return number.String(), nil
	}
	return rawjson.Quote(number.String()), nil
}

func (p place) bounds(value gjson.Result, number decimal) *envelope.Failure {
	if least, ok := parseDecimal(literal(p.schema.Get("minimum"))); ok && number.compare(least) < 0 {
		return p.mismatch(value, "at least "+least.String(), "Give a larger value.")
	}
	if most, ok := parseDecimal(literal(p.schema.Get("maximum"))); ok && number.compare(most) > 0 {
		return p.mismatch(value, "at most "+most.String(), "Give a smaller value.")
	}
	return p.option(value, func(option gjson.Result) bool {
		allowed, ok := parseDecimal(literal(option))
		return ok && allowed == number
	})
}

// option checks a value against the schema's enum, if it has one.
func (p place) option(value gjson.Result, matches func(gjson.Result) bool) *envelope.Failure {
	options := p.schema.Get("enum")
	if !options.Exists() || slices.ContainsFunc(options.Array(), matches) {
		return nil
	}
	return p.mismatch(value, "one of its options", p.howToGive())
}
