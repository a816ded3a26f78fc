package value

import "time"

type (
	// Date counts half days, so that a closing date sorts between its day and the next. Zero is 0D.
	Date int32
	// Time is the milliseconds since midnight plus one. Zero is 0T.
	Time int32
	// DateTime is a moment in milliseconds, in UTC, which is every session's time zone. Zero is 0DT.
	DateTime int64
	// Duration is a span in milliseconds.
	Duration int64
)

const (
	msPerDay = 24 * 60 * 60 * 1000
	// unixEpochDay numbers 1970-01-01 when 0001-01-01 is day 1.
	unixEpochDay = 719163
	maxYear      = 9999
)

// NewDate returns the date, or false if there is no such day.
func NewDate(year, month, day int) (Date, bool) {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < 1 || year > maxYear || t.Day() != day || int(t.Month()) != month {
		return 0, false
	}
	return DateOf(t), true
}

// DateOf returns the day of t in UTC.
func DateOf(t time.Time) Date { return DateTimeOf(t).Date() }

// DateTimeOf converts t.
func DateTimeOf(t time.Time) DateTime { return DateTime(t.UnixMilli() + unixEpochDay*msPerDay) }

// NewTime returns a time of day.
func NewTime(hour, minute, second, ms int) Time {
	return Time(((hour*60+minute)*60+second)*1000 + ms + 1)
}

// At joins a date and a time. It gives 0DT for 0D.
func (d Date) At(t Time) DateTime {
	if d == 0 {
		return 0
	}
	return DateTime(int64(d/2)*msPerDay + int64(max(t-1, 0)))
}

// Std returns midnight of d. An undefined date raises an error.
func (d Date) Std() time.Time {
	if d == 0 {
		invalidDate()
	}
	return d.At(0).Std()
}

// IsClosing reports whether d is a closing date.
func (d Date) IsClosing() bool { return d&1 == 1 }

// Normal returns the ordinary date of d's day. An undefined date raises an error.
func (d Date) Normal() Date { return DateOf(d.Std()) }

// Closing returns the closing date of d's day.
func (d Date) Closing() Date { return d.Normal() | 1 }

// Weekday numbers Monday 1 and Sunday 7.
func (d Date) Weekday() int { return isoWeekday(d.Std()) }

func isoWeekday(t time.Time) int { return (int(t.Weekday())+6)%7 + 1 }

// Std returns t on the first day of year 1.
func (t Time) Std() time.Time { return Date(2).At(t).Std() }

// Std converts dt.
func (dt DateTime) Std() time.Time {
	return time.UnixMilli(int64(dt) - unixEpochDay*msPerDay).UTC()
}

// Date returns the day of dt.
func (dt DateTime) Date() Date { return Date(dt / msPerDay * 2) }

// Time returns the time of day of dt.
func (dt DateTime) Time() Time {
	if dt == 0 {
		return 0
	}
	return Time(dt%msPerDay + 1)
}

func invalidDate() { Fail("DateInvalid", "The date is not valid.") }

func checkedDate(t time.Time) Date {
	if t.Year() < 1 || t.Year() > maxYear {
		invalidDate()
	}
	return DateOf(t)
}

func isMoment(v Value) bool { return is[Date](v) || is[Time](v) || is[DateTime](v) }

// computeMoment subtracts two moments, or moves one. Undefined moments cannot be computed with.
func computeMoment(op Operator, a, b Value) Value {
	if isMoment(b) {
		return between(a, b)
	}
	n := ToBigInteger(b)
	if op == Subtract {
		n = -n
	}
	switch x := a.(type) {
	case Date:
		return checkedDate(x.Std().AddDate(0, 0, integer(n)))
	case Time:
		return Time(((defined(x)-1+n)%msPerDay+msPerDay)%msPerDay + 1)
	}
	moved := DateTime(computeWhole(Add, defined(a.(DateTime)), n))
	checkedDate(moved.Std())
	return moved
}

func between(a, b Value) Value {
	switch x := a.(type) {
	case Date:
		return int(defined(x)/2 - defined(b.(Date))/2)
	case Time:
		return int(defined(x) - defined(b.(Time)))
	}
	return Duration(defined(a.(DateTime)) - defined(b.(DateTime)))
}

func defined[T Date | Time | DateTime](moment T) int64 {
	if moment == 0 {
		invalidDate()
	}
	return int64(moment)
}
