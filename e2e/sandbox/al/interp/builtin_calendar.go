package interp

import (
	"time"

	"bcwebmcp/e2e/sandbox/al/value"
)

func (c *Call) date(i int) value.Date { return c.Args[i].(value.Date) }

func validDate(d value.Date, ok bool) value.Date {
	if !ok {
		value.Fail("DateInvalid", "The date is not valid.")
	}
	return d
}

var calendarMethods = methods{
	"Today":           func(c *Call) Value { return c.Session.now().Date() },
	"Time":            func(c *Call) Value { return c.Session.now().Time() },
	"CurrentDateTime": func(c *Call) Value { return c.Session.now() },
	"WorkDate": func(c *Call) Value {
		if c.Has(0) {
			c.Session.WorkDate = c.date(0)
		}
		if c.Session.WorkDate == 0 {
			return c.Session.now().Date()
		}
		return c.Session.WorkDate
	},
	"CreateDateTime": func(c *Call) Value { return c.date(0).At(c.Args[1].(value.Time)) },
	"DT2Date":        func(c *Call) Value { return c.Args[0].(value.DateTime).Date() },
	"DT2Time":        func(c *Call) Value { return c.Args[0].(value.DateTime).Time() },
	"NormalDate":     func(c *Call) Value { return c.date(0).Normal() },
	"ClosingDate":    func(c *Call) Value { return c.date(0).Closing() },
	"Date2DMY": func(c *Call) Value {
		year, month, day := c.date(0).Std().Date()
		return []int{day, int(month), year}[c.position(1, 3)]
	},
	"Date2DWY": func(c *Call) Value {
		year, week := c.date(0).Std().ISOWeek()
		return []int{c.date(0).Weekday(), week, year}[c.position(1, 3)]
	},
	"DMY2Date": func(c *Call) Value {
		now := c.Session.now().Std()
		return validDate(value.NewDate(c.Int(2, now.Year()), c.Int(1, int(now.Month())), c.Int(0, 0)))
	},
	"DWY2Date": func(c *Call) Value {
		year, week := c.Session.now().Std().ISOWeek()
		inWeekOne := validDate(value.NewDate(c.Int(2, year), 1, 4))
		return value.Compute(value.Add, inWeekOne, (c.Int(1, week)-1)*7+c.position(0, 7)+1-inWeekOne.Weekday())
	},
	"CalcDate": func(c *Call) Value {
		formula, ok := c.Args[0].(value.DateFormula)
		if !ok {
			formula = c.Session.Parse(c.Text(0), formula, value.Display).(value.DateFormula)
		}
		if c.Has(1) {
			return formula.Apply(c.date(1))
		}
		return formula.Apply(c.Session.now().Date())
	},
	"RoundDateTime": func(c *Call) Value {
		precision, direction := value.ToDecimal(1000), "="
		if c.Has(1) {
			precision = value.ToDecimal(c.Args[1])
		}
		if c.Has(2) {
			direction = c.Text(2)
		}
		return value.DateTime(value.Round(value.ToDecimal(int64(c.Args[0].(value.DateTime))), precision, direction).IntPart())
	},
}

// part adapts a method that returns one component of a date or a time.
func part(pick func(time.Time) int) builtin {
	return on(func(moment interface{ Std() time.Time }, _ *Call) Value { return pick(moment.Std()) })
}

var dateMethods = methods{
	"Day":       part(time.Time.Day),
	"Month":     part(func(t time.Time) int { return int(t.Month()) }),
	"Year":      part(time.Time.Year),
	"DayOfWeek": on(func(d value.Date, _ *Call) Value { return d.Weekday() }),
	"WeekNo": part(func(t time.Time) int {
		_, week := t.ISOWeek()
		return week
	}),
}

var timeMethods = methods{
	"Hour":        part(time.Time.Hour),
	"Minute":      part(time.Time.Minute),
	"Second":      part(time.Time.Second),
	"Millisecond": part(func(t time.Time) int { return t.Nanosecond() / int(time.Millisecond) }),
}

var dateTimeMethods = methods{
	"Date": on(func(dt value.DateTime, _ *Call) Value { return dt.Date() }),
	"Time": on(func(dt value.DateTime, _ *Call) Value { return dt.Time() }),
}
