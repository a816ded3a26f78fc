package value

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// DateFormula is a date formula in its invariant spelling, without the angle brackets.
type DateFormula string

const formulaTerm = `([+-]?)(?:C(WD|[DWMQY])|(\d{1,4})([DWMQY])|(WD|[DWMQ])(\d{1,2}))`

var (
	formulaTerms = regexp.MustCompile(formulaTerm)
	wholeFormula = regexp.MustCompile(`^(?:` + formulaTerm + `)*$`)
)

// ParseDateFormula reads a formula such as <CM+30D>. Outside angle brackets the unit letters are the locale's.
func (l *Locale) ParseDateFormula(s string) (DateFormula, bool) {
	s = strings.ToUpper(strings.ReplaceAll(s, " ", ""))
	if strings.HasPrefix(s, "<") && strings.HasSuffix(s, ">") {
		s = s[1 : len(s)-1]
	} else {
		s = swapLetters(s, l.formulaLetters, English.formulaLetters)
	}
	return DateFormula(s), wholeFormula.MatchString(s)
}

func swapLetters(s, from, to string) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(from, r); i >= 0 {
			return rune(to[i])
		}
		if r >= 'A' {
			return '?'
		}
		return r
	}, s)
}

// Apply is CalcDate.
func (f DateFormula) Apply(from Date) Date {
	if from == 0 {
		Fail("DateInvalid", "You cannot base a date calculation on an undefined date.")
	}
	t := from.Std()
	for _, term := range formulaTerms.FindAllStringSubmatch(string(f), -1) {
		sign := 1
		if term[1] == "-" {
			sign = -1
		}
		n, _ := strconv.Atoi(term[3] + term[6])
		switch {
		case term[2] != "":
			t = periodEdge(t, term[2], sign)
		case term[4] != "":
			t = addUnits(t, term[4], sign*n)
		default:
			t = nextNumbered(t, term[5], n, sign)
		}
	}
	return checkedDate(t)
}

var monthsIn = map[string]int{"M": 1, "Q": 3, "Y": 12}

// addUnits keeps to the last day of a month that is too short.
func addUnits(t time.Time, unit string, n int) time.Time {
	switch unit {
	case "D":
		return t.AddDate(0, 0, n)
	case "W":
		return t.AddDate(0, 0, 7*n)
	}
	first := t.AddDate(0, 0, 1-t.Day()).AddDate(0, n*monthsIn[unit], 0)
	return first.AddDate(0, 0, min(t.Day(), first.AddDate(0, 1, -1).Day())-1)
}

// periodEdge returns the last day of the current period, or the first for a negative sign.
func periodEdge(t time.Time, unit string, sign int) time.Time {
	var first time.Time
	switch unit {
	case "D", "WD":
		return t
	case "W":
		first = t.AddDate(0, 0, 1-isoWeekday(t))
	default:
		first = t.AddDate(0, 0, 1-t.Day()).AddDate(0, -(int(t.Month())-1)%monthsIn[unit], 0)
	}
	if sign < 0 {
		return first
	}
	return addUnits(first, unit, 1).AddDate(0, 0, -1)
}

// nextNumbered finds the next (or previous) start of day, weekday, week, month or quarter number n.
func nextNumbered(t time.Time, unit string, n, sign int) time.Time {
	const longestWait = 8 * 366 // week 53 comes this rarely
	for range longestWait {
		t = t.AddDate(0, 0, sign)
		_, week := t.ISOWeek()
		number := map[string]int{"D": t.Day(), "WD": isoWeekday(t), "W": week, "M": int(t.Month()), "Q": quarter(t)}[unit]
		if number == n && periodEdge(t, unit, -1).Equal(t) {
			return t
		}
	}
	invalidDate()
	return t
}

func quarter(t time.Time) int { return (int(t.Month()) + 2) / 3 }
