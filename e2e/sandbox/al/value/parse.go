package value

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/shopspring/decimal"
)

// Parse is AL's Evaluate: it reads s as a value of the same type as like, in a standard
// format. Blank text gives the type's zero. The length of a text is left to the caller.
func (l *Locale) Parse(s string, like Value, format int) (Value, error) {
	if format == XML {
		l = English
	}
	v, ok := l.parse(s, like, format == XML)
	if !ok {
		return nil, &Error{"NavNCLEvaluate", fmt.Sprintf("The value %q can't be evaluated into type %s.", s, TypeName(like))}
	}
	return v, nil
}

func (l *Locale) parse(text string, like Value, xml bool) (Value, bool) {
	s := strings.TrimSpace(text)
	switch x := like.(type) {
	case string:
		return text, true
	case Code:
		return NewCode(text), true
	case bool:
		return l.parseBoolean(s, xml)
	case int:
		n, ok := parseWhole(s, 32)
		return int(n), ok
	case int64:
		return parseWhole(s, 64)
	case Duration:
		n, ok := parseWhole(s, 64)
		return Duration(n), ok
	case Decimal:
		return l.parseDecimal(s, xml)
	case Option:
		return l.parseOption(s, x.Set)
	case Date:
		return l.parseDate(s, xml)
	case Time:
		return parseTime(s)
	case DateTime:
		return l.parseDateTime(s, xml)
	case DateFormula:
		return l.ParseDateFormula(s)
	case GUID:
		g, err := uuid.Parse(s)
		return g, err == nil
	}
	return nil, false
}

func (l *Locale) parseBoolean(s string, xml bool) (result, ok bool) {
	for _, b := range []bool{false, true} {
		if s == strconv.Itoa(bit(b)) || strings.EqualFold(s, strconv.FormatBool(b)) || !xml && strings.EqualFold(s, l.Format(b)) {
			return b, true
		}
	}
	return false, s == ""
}

func parseWhole(s string, bits int) (int64, bool) {
	n, err := strconv.ParseInt(s, 10, bits)
	return n, err == nil || s == ""
}

var plainDecimal = regexp.MustCompile(`^[+-]?(\d{1,40}\.?\d{0,40}|\.\d{1,40})$`)

// parseDecimal drops thousand separators wherever they stand, as BC does: 1.5 is 15 in German.
func (l *Locale) parseDecimal(s string, xml bool) (Decimal, bool) {
	if !xml {
		s = strings.ReplaceAll(strings.ReplaceAll(s, l.thousandSign, ""), l.decimalSign, ".")
	}
	if !plainDecimal.MatchString(s) {
		return decimal.Zero, s == ""
	}
	d, err := decimal.NewFromString(s)
	return Significant(d, decimalDigits), err == nil && !beyond(d, maxDecimal)
}

func (l *Locale) parseOption(s string, set *OptionSet) (Option, bool) {
	if set != nil {
		for _, m := range set.Members {
			if strings.EqualFold(s, strings.TrimSpace(l.Translate(m.Caption))) || strings.EqualFold(s, strings.TrimSpace(m.Name)) {
				return Option{m.Ordinal, set}, true
			}
		}
	}
	n, ok := parseWhole(s, 32)
	return Option{int(n), set}, ok
}

var localDate = regexp.MustCompile(`^(\d\d?)[./-](\d\d?)[./-](\d\d|\d{4})$|^(\d\d)(\d\d)(\d\d|\d{4})D?$`)

func (l *Locale) parseDate(s string, xml bool) (Date, bool) {
	if t, err := time.Parse(time.DateOnly, s); err == nil {
		return NewDate(t.Year(), int(t.Month()), t.Day())
	}
	s, closing := strings.CutPrefix(s, "C")
	m := localDate.FindStringSubmatch(s)
	if m == nil || xml {
		return 0, s == "" && !closing
	}
	month, _ := strconv.Atoi(m[1] + m[4])
	day, _ := strconv.Atoi(m[2] + m[5])
	year, _ := strconv.Atoi(m[3] + m[6])
	if l.dayFirst {
		day, month = month, day
	}
	if year < 100 {
		year = 1950 + (year+50)%100
	}
	d, ok := NewDate(year, month, day)
	return d | Date(bit(closing)), ok
}

func parseTime(s string) (Time, bool) {
	for _, layout := range []string{"15:04:05", "15:04:05Z", "15:04", "3:04:05 PM", "3:04 PM", "150405"} {
		if t, err := time.Parse(layout, s); err == nil {
			return NewTime(t.Hour(), t.Minute(), t.Second(), t.Nanosecond()/1e6), true
		}
	}
	return 0, s == ""
}

func (l *Locale) parseDateTime(s string, xml bool) (DateTime, bool) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05"} {
		if t, err := time.Parse(layout, s); err == nil {
			return DateTimeOf(t), t.Year() > 0
		}
	}
	day, clock, _ := strings.Cut(s, " ")
	d, dayOK := l.parseDate(day, xml)
	t, clockOK := parseTime(clock)
	return d.At(t), dayOK && clockOK
}
