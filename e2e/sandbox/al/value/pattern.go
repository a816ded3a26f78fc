package value

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var patternField = regexp.MustCompile(`<([^<>,]+)(?:,([^>]*))?>`)

// pattern is a format string being applied to one value.
type pattern struct {
	locale     *Locale
	value      Value
	attributes map[string]string
}

// Custom is AL's Format(v, 0, format) for a format string such as <Year4>-<Month,2>.
func (l *Locale) Custom(v Value, format string) string {
	CheckFieldRange(v)
	if v == Date(0) || v == Time(0) || v == DateTime(0) {
		return ""
	}
	p := pattern{l, v, map[string]string{}}
	format = patternField.ReplaceAllStringFunc(format, func(field string) string {
		switch name, arg := splitField(field); name {
		case "precision", "filler character", "comma", "1000character", "overflow":
			p.attributes[name] = arg
			return ""
		}
		return field
	})
	return patternField.ReplaceAllStringFunc(format, func(field string) string {
		name, arg := splitField(field)
		width, _ := strconv.Atoi(strings.TrimSpace(arg))
		s, ok := p.field(name, width)
		if !ok {
			Fail("InvalidFormatString", "The format string has a field %s that is not valid for %s.", field, TypeName(v))
		}
		return s
	})
}

func splitField(field string) (name, arg string) {
	name, arg, _ = strings.Cut(field[1:len(field)-1], ",")
	return strings.ToLower(name), arg
}

func (p pattern) attribute(name, fallback string) string {
	if s, ok := p.attributes[name]; ok {
		return s
	}
	return fallback
}

func (p pattern) precision() (least, most int) {
	low, high, ranged := strings.Cut(p.attribute("precision", ":"), ":")
	if !ranged {
		high = low
	}
	least, _ = strconv.Atoi(low)
	most, err := strconv.Atoi(high)
	if err != nil {
		most = -1
	}
	return least, most
}

func (p pattern) pad(s string, width int, filler string) string {
	return strings.Repeat(p.attribute("filler character", filler), max(width-Len(s), 0)) + s
}

func (p pattern) field(name string, width int) (string, bool) {
	switch name {
	case "standard format":
		if d, ok := p.value.(Decimal); ok {
			least, most := p.precision()
			return p.locale.formatDecimal(d, width, least, most), true
		}
		return p.locale.Standard(p.value, width), true
	case "text":
		return Fit("", p.locale.Format(p.value), width), true
	case "number":
		return p.locale.Standard(p.value, Constant), true
	}
	switch x := p.value.(type) {
	case int, int64, Decimal:
		return p.numberField(name, width)
	case Date:
		if name == "closing" {
			return strings.Repeat("C", bit(x.IsClosing())), true
		}
		return p.timeField(x.Std(), name, width)
	case Time:
		return p.timeField(x.Std(), name, width)
	case DateTime:
		return p.timeField(x.Std(), name, width)
	}
	return "", false
}

func (p pattern) numberField(name string, width int) (string, bool) {
	least, most := p.precision()
	if name == "decimals" && width > 0 { // the width counts the decimal sign
		least, most = width-1, width-1
	}
	sign, whole, decimals := splitDecimal(ToDecimal(p.value), least, most)
	switch name {
	case "sign":
		return fmt.Sprintf("%*s", width, sign), true
	case "integer":
		return p.pad(whole, width, " "), true
	case "integer thousand":
		return p.pad(group(whole, p.attribute("1000character", p.locale.thousandSign)), width, " "), true
	case "decimals":
		return p.fraction(decimals), true
	}
	return "", false
}

func (p pattern) fraction(digits string) string {
	if digits == "" {
		return ""
	}
	return p.attribute("comma", p.locale.decimalSign) + digits
}

func (p pattern) timeField(t time.Time, name string, width int) (string, bool) {
	switch name {
	case "closing":
		return "", true
	case "month text":
		return Fit("", p.locale.Translate(t.Month().String()), -width), true
	case "weekday text":
		return Fit("", p.locale.Translate(t.Weekday().String()), -width), true
	case "am/pm":
		return t.Format("PM"), true
	case "second dec", "second dec.":
		return p.fraction(strings.TrimPrefix(t.Format(".999"), ".")), true
	case "year", "week year":
		width = max(width, 2)
	}
	weekYear, week := t.ISOWeek()
	n, ok := map[string]int{
		"day": t.Day(), "month": int(t.Month()), "quarter": quarter(t), "year": t.Year() % 100, "year4": t.Year(),
		"week": week, "week year": weekYear % 100, "week year4": weekYear, "weekday": isoWeekday(t),
		"hours24": t.Hour(), "hours12": (t.Hour()+11)%12 + 1, "minutes": t.Minute(), "seconds": t.Second(),
		"thousands": t.Nanosecond() / 1e6,
	}[name]
	return p.pad(strconv.Itoa(n), width, "0"), ok
}
