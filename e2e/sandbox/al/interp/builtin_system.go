package interp

import (
	"math"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// unconverted returns the expression behind an argument that the checker converted.
func unconverted(e program.Expr) program.Expr {
	if conversion, ok := e.(*program.Convert); ok {
		return conversion.X
	}
	return e
}

var systemMethods = methods{
	"Format":     format,
	"Evaluate":   evaluate,
	"CopyStream": copyStream,
	"CreateGuid": guidMethods["CreateGuid"],
	"IsNullGuid": func(c *Call) Value { return value.ToGUID(c.Args[0]) == value.GUID{} },
	"Clear":      action(func(c *Call) { c.Session.clear(c.Session.place(unconverted(c.Node.Args[0]))) }),
	"ClearAll": action(func(c *Call) {
		s := c.Session
		for i, v := range baseOf(s.top.object).Globals {
			if page, ok := s.top.self.(*Instance); !ok || page.Page == nil || v != page.Page.Rec && v != page.Page.XRec {
				s.clear(variable{&s.top.globals[i], v.Type})
			}
		}
	}),
	"ArrayLen": func(c *Call) Value {
		t, total := unconverted(c.Node.Args[0]).Type(), 1
		for dimension := 1; t.Kind == program.Array; dimension, t = dimension+1, t.Elem {
			if dimension == c.Int(1, 0) {
				return t.Length
			}
			total *= t.Length
		}
		c.outOfRange(1, !c.Has(1))
		return total
	},
	"CopyArray": action(func(c *Call) {
		s, to, from := c.Session, c.Args[0].(*array), c.Args[1].(*array)
		start := c.position(2, len(from.items))
		count := c.count(3, len(from.items)-start)
		c.outOfRange(0, count <= len(to.items))
		for i := range count {
			s.store(s.element(to, i, c.Node.Args[0].Type().Elem), s.load(s.element(from, start+i, c.Node.Args[1].Type().Elem)))
		}
	}),
	"CompressArray": func(c *Call) Value {
		items := c.Args[0].(*array).items
		return len(slices.DeleteFunc(items, func(v Value) bool { return v == nil || value.Text(v) == "" }))
	},

	"GuiAllowed": func(c *Call) Value { return c.Session.UI != nil },
	"GlobalLanguage": func(c *Call) Value {
		if c.Has(0) {
			locale := value.LocaleOf(c.Int(0, 0))
			if locale == nil {
				unsupported("the language %d", c.Args[0])
			}
			c.Session.Locale = locale
		}
		return c.Session.Locale.ID
	},
	"Sleep": action(func(c *Call) {
		select {
		case <-time.After(time.Duration(c.Int(0, 0)) * time.Millisecond):
		case <-c.Session.Context.Done():
			abort("The operation was canceled.")
		}
	}),
}

// clear keeps a record variable in place, since a table's code or a page may be using it.
func (s *Session) clear(v variable) {
	if r, ok := (*v.slot).(*Record); ok && v.t.Kind == program.Record {
		r.Clear()
		return
	}
	s.release(*v.slot)
	*v.slot = s.Machine.plainZero(v.t)
}

func format(c *Call) Value {
	v, locale := dereference(c.Args[0]), c.Session.Locale
	if c.Has(2) && value.IsText(c.Args[2]) && c.Text(2) != "" {
		return value.Fit(v, locale.Custom(v, c.Text(2)), c.Int(1, 0))
	}
	standard := value.Display
	if c.Has(2) && !value.IsText(c.Args[2]) {
		standard = c.Int(2, 0)
	}
	return value.Fit(v, locale.Standard(v, standard), c.Int(1, 0))
}

func evaluate(c *Call) Value {
	s := c.Session
	target := s.place(unconverted(c.Node.Args[0]))
	if f, ok := c.Args[0].(fieldRef); ok {
		target = f.open().place(f.field)
	}
	err := s.recovering(func() { s.store(target, s.Parse(c.Text(1), s.load(target), c.Int(2, value.Display))) })
	return c.outcome(err == nil, func() { panic(err) })
}

// Parse is AL's Evaluate: it reads text in the session's locale as a value of the same type as like.
func (s *Session) Parse(text string, like Value, format int) Value {
	if is[value.RecordID](like) {
		return s.parseRecordID(text, format)
	}
	v, err := s.Locale.Parse(text, like, format)
	if err != nil {
		panic(err)
	}
	return v
}

var toText = methods{
	"ToText": func(c *Call) Value {
		if c.Bool(0, false) {
			return c.Session.Locale.Standard(c.Receiver, value.XML)
		}
		return c.Session.Locale.Format(c.Receiver)
	},
}

var guidMethods = methods{
	"CreateGuid":           func(*Call) Value { return uuid.New() },
	"CreateSequentialGuid": func(*Call) Value { return uuid.Must(uuid.NewV7()) },
}

var mathMethods = methods{
	"Abs": func(c *Call) Value { return c.Session.Convert(value.ToDecimal(c.Args[0]).Abs(), c.Node.T) },
	"Round": func(c *Call) Value {
		precision, direction := decimal.New(1, -2), "="
		if c.Has(1) {
			precision = value.ToDecimal(c.Args[1])
		}
		if c.Has(2) {
			direction = c.Text(2)
		}
		return value.Round(value.ToDecimal(c.Args[0]), precision, direction)
	},
	"Power": func(c *Call) Value {
		const significantDigits = 15 // BC computes powers in floating point
		result := math.Pow(value.ToDecimal(c.Args[0]).InexactFloat64(), value.ToDecimal(c.Args[1]).InexactFloat64())
		c.outOfRange(1, !math.IsNaN(result) && !math.IsInf(result, 0))
		d := decimal.NewFromFloat(result)
		return value.Compute(value.Multiply, d.Round(significantDigits-int32(d.NumDigits())-d.Exponent()), 1)
	},
	"Random": func(c *Call) Value { return c.Session.random.IntN(max(c.Int(0, 1), -c.Int(0, 1), 1)) + 1 },
	"Randomize": action(func(c *Call) {
		c.Session.random = newRandom(uint64(c.Int(0, int(c.Session.now().Time()))))
	}),
}
