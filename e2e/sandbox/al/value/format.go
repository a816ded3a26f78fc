package value

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The standard formats that have a meaning for every type.
const (
	Display  = 0
	Constant = 2 // as AL code spells it
	XML      = 9 // the same in every locale
)

// Format is AL's Format(v).
func (l *Locale) Format(v Value) string { return l.Standard(v, Display) }

// Standard is AL's Format(v, 0, format).
func (l *Locale) Standard(v Value, format int) string {
	invariant := format == XML || format == Constant
	switch x := v.(type) {
	case nil:
		return ""
	case string, Code, Char:
		return Text(x)
	case int, int64, Byte:
		return fmt.Sprint(x)
	case bool:
		return l.formatBoolean(x, format)
	case Decimal:
		CheckFieldRange(x)
		return l.formatDecimal(x, format, 0, -1)
	case Option:
		if m, ok := x.Member(); ok && !invariant {
			if x.Set.Builtin {
				return m.Name
			}
			return l.Translate(m.Caption)
		}
		return strconv.Itoa(x.Ordinal)
	case Date, Time, DateTime:
		return l.formatMoment(x, format)
	case Duration:
		return formatDuration(x, format)
	case DateFormula:
		if invariant && x != "" {
			return "<" + string(x) + ">"
		}
		return swapLetters(string(x), English.formulaLetters, l.formulaLetters)
	case GUID:
		return formatGUID(x, format)
	case RecordID:
		return l.formatRecordID(x, format)
	case Version:
		return fmt.Sprintf("%d.%d.%d.%d", x[0], x[1], x[2], x[3])
	case fmt.Stringer:
		return x.String()
	}
	Mismatch(v, "Text")
	return ""
}

func (l *Locale) formatBoolean(b bool, format int) string {
	switch {
	case format == XML:
		return strconv.FormatBool(b)
	case format == Constant:
		return strconv.Itoa(bit(b))
	case b:
		return l.Translate("Yes")
	}
	return l.Translate("No")
}

// formatDecimal shows between least and most decimals; a negative most keeps them all.
func (l *Locale) formatDecimal(d Decimal, format, least, most int) string {
	sign, whole, decimals := splitDecimal(d, least, most)
	point := l.decimalSign
	switch format {
	case Display, 3:
		whole = group(whole, l.thousandSign)
	case Constant, XML:
		point = "."
	}
	if decimals != "" {
		whole += point + decimals
	}
	if format == 3 || format == 4 {
		return whole + fmt.Sprintf("%1s", sign)
	}
	return sign + whole
}

func splitDecimal(d Decimal, least, most int) (sign, whole, decimals string) {
	if most >= 0 {
		d = d.Round(int32(min(most, decimalPlaces)))
	}
	if d.IsNegative() {
		sign = "-"
	}
	whole, decimals, _ = strings.Cut(d.Abs().String(), ".")
	return sign, whole, decimals + strings.Repeat("0", max(least-len(decimals), 0))
}

func group(digits, separator string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + separator + digits[i:]
	}
	return digits
}

func (l *Locale) formatMoment(v Value, format int) string {
	if v == Date(0) || v == Time(0) || v == DateTime(0) {
		return ""
	}
	var patterns map[int]string
	switch x := v.(type) {
	case Date:
		if format == XML {
			return x.Std().Format("2006-01-02")
		}
		if year := x.Std().Year(); format <= 1 && (year < 1950 || year > 2049) { // two digits would be read back as another year
			return l.Custom(v, strings.Replace(l.date, "<Year>", "<Year4>", 1))
		}
		digits := "<Month,2><Day,2><Year>"
		if l.dayFirst {
			digits = "<Day,2><Month,2><Year>"
		}
		patterns = map[int]string{0: l.date, 1: l.date, 2: digits + "<Closing>D", 4: l.longDate,
			5: "<Closing>" + digits, 6: "<Closing><Year><Month,2><Day,2>", 7: "<Day>. <Month Text,3> <Year4>"}
	case Time:
		if format == XML {
			return x.Std().Format("15:04:05.999")
		}
		patterns = map[int]string{0: l.clock, 1: l.preciseClock()}
	case DateTime:
		if format == XML {
			return x.Std().Format("2006-01-02T15:04:05.999Z")
		}
		short := l.date + " " + l.shortClock
		patterns = map[int]string{0: short, 1: l.date + " " + l.preciseClock(), 2: short, 3: l.date + " " + l.clock}
	}
	pattern, ok := patterns[format]
	if !ok {
		Fail("NotSupported", "The sandbox has no standard format %d for %s.", format, TypeName(v))
	}
	return l.Custom(v, pattern)
}

func (l *Locale) preciseClock() string {
	return strings.Replace(l.clock, "<Seconds,2>", "<Seconds,2><Second dec.>", 1)
}

func formatDuration(d Duration, format int) string {
	sign := ""
	if d < 0 {
		sign, d = "-", -d
	}
	counts := []Duration{d / msPerDay, d / 3600000 % 24, d / 60000 % 60, d / 1000 % 60, d % 1000}
	if format == XML {
		return fmt.Sprintf("%sP%dDT%dH%dM%d.%03dS", sign, counts[0], counts[1], counts[2], counts[3], counts[4])
	}
	var parts []string
	for i, unit := range []string{"day", "hour", "minute", "second", "millisecond"} {
		if counts[i] > 1 {
			unit += "s"
		}
		if counts[i] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[i], unit))
		}
	}
	return sign + strings.Join(parts, " ")
}

func formatGUID(g GUID, format int) string {
	bare := strings.ToUpper(g.String())
	switch format {
	case 3:
		return strings.ReplaceAll(bare, "-", "")
	case 4:
		return bare
	case 5:
		return "(" + bare + ")"
	}
	return Text(g)
}

func (l *Locale) formatRecordID(id RecordID, format int) string {
	if id.Table == 0 {
		return ""
	}
	parts := make([]string, len(id.Key))
	for i, v := range id.Key {
		parts[i] = l.Standard(v, format)
		if parts[i] == "" || strings.ContainsAny(parts[i], `,"`) {
			parts[i] = `"` + strings.ReplaceAll(parts[i], `"`, `""`) + `"`
		}
	}
	name := id.Name
	if format == 1 {
		name = l.Translate(id.Caption)
	}
	return name + ": " + strings.Join(parts, ",")
}

// Fit applies Format's length argument to the text s of v. Zero leaves it alone; a positive length
// pads it, numbers on the left, and a negative one does not. Text that is too long is cut,
// and a number becomes asterisks.
func Fit(v Value, s string, length int) string {
	width, number := max(length, -length), is[int](v) || is[int64](v) || is[Decimal](v)
	switch missing := width - Len(s); {
	case length == 0:
		return s
	case missing < 0 && number:
		return strings.Repeat("*", width)
	case missing < 0:
		return Slice(s, 0, width)
	case length < 0:
		return s
	case number:
		return strings.Repeat(" ", missing) + s
	default:
		return s + strings.Repeat(" ", missing)
	}
}

var placeholder = regexp.MustCompile(`%[1-9]\d*|#+[1-9]\d*#*`)

// Substitute replaces %1, %2… in template by what arg returns for that zero-based index. A field such as #1### is filled
// to its own width, with asterisks if the text is too long. A placeholder beyond count stays as it is, and replaced text
// is not searched again.
func Substitute(template string, count int, arg func(int) string) string {
	return placeholder.ReplaceAllStringFunc(template, func(found string) string {
		n, err := strconv.Atoi(strings.Trim(found, "%#"))
		if err != nil || n > count {
			return found
		}
		text := arg(n - 1)
		switch {
		case found[0] == '%':
			return text
		case Len(text) > len(found):
			return strings.Repeat("*", len(found))
		}
		return Fit(text, text, len(found))
	})
}
