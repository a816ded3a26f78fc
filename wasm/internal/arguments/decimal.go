package arguments

import (
	"cmp"
	"strconv"
	"strings"
)

// maxDigits is what AL's Decimal holds without rounding.
const maxDigits = 28

// decimal is an exact number, kept as digits: a decimal library would bring math/big into the page's download.
// Equal numbers are equal structs.
type decimal struct {
	negative bool
	whole    string // no leading zeros
	fraction string // no trailing zeros
}

// parseDecimal reads a number in JSON's notation.
func parseDecimal(text string) (decimal, bool) {
	text, negative := strings.CutPrefix(text, "-")
	shift := 0
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		exponent, err := strconv.ParseInt(text[at+1:], 10, 8)
		if err != nil {
			return decimal{}, false
		}
		text, shift = text[:at], int(exponent)
	}
	whole, fraction, dotted := strings.Cut(text, ".")
	if !isDigits(whole) || len(whole) > 1 && whole[0] == '0' || dotted && !isDigits(fraction) {
		return decimal{}, false
	}
	zeros := strings.Repeat("0", max(shift, -shift))
	digits, point := zeros+whole+fraction+zeros, len(zeros)+len(whole)+shift
	d := decimal{whole: strings.TrimLeft(digits[:point], "0"), fraction: strings.TrimRight(digits[point:], "0")}
	d.negative = negative && d != decimal{}
	return d, len(d.whole)+len(d.fraction) <= maxDigits
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (d decimal) compare(other decimal) int {
	order := cmp.Or(
		cmp.Compare(len(d.whole), len(other.whole)),
		cmp.Compare(d.whole, other.whole),
		cmp.Compare(d.fraction, other.fraction),
	)
	switch {
	case d.negative && other.negative:
		return -order
	case d.negative:
		return -1
	case other.negative:
		return 1
	default:
		return order
	}
}

// String returns the number in plain decimal notation.
func (d decimal) String() string {
	text := cmp.Or(d.whole, "0")
	if d.fraction != "" {
		text += "." + d.fraction
	}
	if d.negative {
		return "-" + text
	}
	return text
}
