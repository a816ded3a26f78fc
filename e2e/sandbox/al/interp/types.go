package interp

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// array is an AL array. An element is nil until it is first used.
type array struct {
	items []Value
	rows  *store.Table // the one table that all the elements of an array of temporary records share
}

// element returns the place of an array's element, whose type is t.
func (s *Session) element(a *array, i int, t *program.Type) variable {
	element := variable{&a.items[i], t}
	if t.Temporary && a.items[i] == nil {
		r := s.load(element).(*Record)
		a.rows = cmp.Or(a.rows, r.temporary)
		r.temporary = a.rows
	}
	return element
}

// Zero returns what a fresh variable of type t holds.
func (s *Session) Zero(t *program.Type) Value {
	switch t.Kind {
	case program.Record:
		r := s.NewRecord(t.Table, t.Temporary)
		r.security = securityNamed(t.Security, Validated)
		return r
	case program.QueryKind:
		return s.newQuery(t.Query, securityNamed(t.Security, Filtered))
	case program.ReportKind:
		return s.newReport(t.Report)
	case program.CodeunitKind:
		return s.NewCodeunit(t.Codeunit)
	case program.PageKind:
		return s.NewPage(t.Page)
	}
	return s.Machine.plainZero(t)
}

var zeros = map[program.Kind]Value{
	program.Boolean: false, program.Integer: 0, program.BigInteger: int64(0), program.Decimal: decimal.New(0, 0),
	program.Byte: value.Byte(0), program.Char: value.Char(0), program.Text: "", program.Code: value.Code(""),
	program.Date: value.Date(0), program.Time: value.Time(0), program.DateTime: value.DateTime(0),
	program.Duration: value.Duration(0), program.DateFormula: value.DateFormula(""), program.GUID: value.GUID{},
	program.RecordID: value.RecordID{}, program.InterfaceKind: (*Instance)(nil), program.FieldRef: fieldRef{},
	program.KeyRef: keyRef{}, "Version": value.Version{}, "ModuleInfo": moduleInfo{},
	"Media": value.GUID{}, "MediaSet": value.GUID{}, "TableFilter": "", "SecretText": "",
}

// plainZero is Zero for the types that need no session. It is nil for a Variant.
func (m *metadata) plainZero(t *program.Type) Value {
	switch t.Kind {
	case program.Option, program.EnumKind:
		return m.option(t, 0)
	case program.Array:
		return &array{items: make([]Value, t.Length)}
	case program.List:
		return &value.List{}
	case program.Dictionary:
		return &value.Dictionary{}
	case program.JSONObject:
		return &value.JSON{Kind: value.JSONObject}
	case program.JSONArray:
		return &value.JSON{Kind: value.JSONArray}
	case program.JSONToken, program.JSONValue:
		return &value.JSON{Kind: value.JSONNull}
	case program.TextBuilder:
		return &value.TextBuilder{}
	case program.Blob:
		return &value.Blob{}
	case program.InStream, program.OutStream:
		return &value.Stream{Blob: &value.Blob{}, Encoding: encodings["MSDos"]}
	case program.RecordRef:
		return &recordRef{security: securityNamed(t.Security, Validated)}
	case program.TestPage:
		return &TestPage{Page: t.Page}
	case "ErrorInfo":
		return &errorInfo{properties{}}
	case "Notification":
		return &notification{properties{}, map[string]string{}}
	case "Dialog":
		return &window{}
	}
	return zeros[t.Kind]
}

// constant converts the Value of a program.Const.
func (m *metadata) constant(v any, t *program.Type) Value {
	switch x := v.(type) {
	case time.Time:
		moment := value.DateTimeOf(x)
		if x.IsZero() {
			moment = 0
		}
		switch t.Kind {
		case program.Date:
			return moment.Date()
		case program.Time:
			return moment.Time()
		}
		return moment
	case string:
		if t.Kind == program.DateFormula {
			formula, _ := value.English.ParseDateFormula(x)
			return formula
		}
	}
	return m.convertPlain(v, t)
}

// Convert gives v the type t, and fails where an assignment in BC would.
func (s *Session) Convert(v Value, t *program.Type) Value {
	switch t.Kind {
	case program.Variant:
		if r, ok := v.(*Record); ok {
			return r.Clone()
		}
		return v
	case program.Record:
		r := recordOf(v)
		r.expectTable(t.Table)
		return r
	case program.RecordRef:
		if r, ok := v.(*Record); ok {
			return &recordRef{record: r.Clone()}
		}
	case program.InterfaceKind:
		if in := expect[*Instance](v, t); in != nil && !in.implements(t.Interface) {
			value.Fail("InvalidCast", "%s does not implement the interface %s.", in.Object.Name, t.Interface.Name)
		}
		return v
	case program.CodeunitKind:
		if expect[*Instance](v, t).codeunit != t.Codeunit {
			value.Mismatch(v, t.String())
		}
	}
	return s.Machine.convertPlain(v, t)
}

func (m *metadata) convertPlain(v Value, t *program.Type) Value {
	switch t.Kind {
	case program.Integer:
		return value.ToInteger(v)
	case program.Text, program.Code:
		return convertText(v, t)
	case program.Decimal:
		if _, ok := v.(value.Decimal); ok {
			return v
		}
		return value.ToDecimal(v)
	case program.Option, program.EnumKind:
		return m.option(t, value.ToInteger(v))
	case program.BigInteger:
		return value.ToBigInteger(v)
	case program.Duration:
		return value.Duration(value.ToBigInteger(v))
	case program.Char:
		return value.Char(characterCode(v, math.MaxUint16))
	case program.Byte:
		return value.Byte(characterCode(v, math.MaxUint8))
	case program.GUID:
		return value.ToGUID(v)
	case program.Boolean:
		return expect[bool](v, t)
	case program.Date:
		return expect[value.Date](v, t)
	case program.Time:
		return expect[value.Time](v, t)
	case program.DateTime:
		return expect[value.DateTime](v, t)
	case program.DateFormula:
		return expect[value.DateFormula](v, t)
	case program.RecordID:
		return expect[value.RecordID](v, t)
	case program.RecordRef:
		return expect[*recordRef](v, t)
	case program.JSONObject, program.JSONArray, program.JSONValue, program.JSONToken:
		return expect[*value.JSON](v, t)
	case program.Blob:
		blob := *expect[*value.Blob](v, t)
		return &blob
	}
	return v
}

func expect[T any](v Value, t *program.Type) T {
	x, ok := v.(T)
	if !ok {
		value.Mismatch(v, t.String())
	}
	return x
}

func convertText(v Value, t *program.Type) Value {
	if !value.IsText(v) {
		switch v.(type) {
		case value.Char, value.GUID:
		default: // only a Variant or a FieldRef gets here, and BC formats its value
			v = value.English.Format(v)
		}
	}
	text := value.Text(v)
	if t.Kind == program.Text {
		value.CheckLength(text, t.Length)
		return text
	}
	code := value.NewCode(text)
	value.CheckLength(string(code), t.Length)
	return code
}

func characterCode(v Value, most int) int {
	if value.IsText(v) {
		units := value.Units(value.Text(v))
		if len(units) != 1 {
			value.Mismatch(v, "Char")
		}
		v = int(units[0])
	}
	n := value.ToInteger(v)
	if n < 0 || n > most {
		value.Fail("Overflow", "Value was either too large or too small for a character.")
	}
	return n
}

// variable is a place that holds a value. Its type is the declared one, even behind a var parameter.
type variable struct {
	slot *Value
	t    *program.Type
}

// load returns what v holds. Variables are created on first use, since codeunits may refer to each other.
func (s *Session) load(v variable) Value {
	if *v.slot == nil {
		*v.slot = s.Zero(v.t)
	}
	return *v.slot
}

// store is AL's assignment. Records and arrays are copied; the other complex types are shared.
func (s *Session) store(v variable, x Value) {
	switch v.t.Kind {
	case program.Record:
		s.load(v).(*Record).Assign(recordOf(x))
	case program.Array:
		items := s.load(v).(*array).items
		for i, item := range slices.Clone(x.(*array).items) {
			if items[i] = nil; item != nil {
				s.store(variable{&items[i], v.t.Elem}, item)
			}
		}
	default:
		*v.slot = s.Convert(x, v.t)
	}
}
