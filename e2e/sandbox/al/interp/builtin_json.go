package interp

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

const jsonError = "NavNCLJson"

// fitsKind reports whether a variable of the given JSON type can hold j.
func fitsKind(j *value.JSON, kind program.Kind) bool {
	switch kind {
	case program.JSONObject:
		return j.Kind == value.JSONObject
	case program.JSONArray:
		return j.Kind == value.JSONArray
	case program.JSONValue:
		return j.IsValue()
	}
	return true
}

func asKind(j *value.JSON, kind program.Kind) Value {
	if !fitsKind(j, kind) {
		value.Fail(jsonError, "Unable to convert from JsonToken to %s.", kind)
	}
	return j
}

// rebind points the receiving variable at another node, leaving the old one to those that share it.
func (c *Call) rebind(j *value.JSON) { c.Session.assign(c.Node.Receiver, j) }

// found hands over an optional result in argument i.
func (c *Call) found(i int, j *value.JSON) bool {
	if j != nil {
		c.Set(i, j)
	}
	return j != nil
}

var jsonMethods = methods{
	"AsToken": func(c *Call) Value { return c.Receiver },
	"Clone":   on(func(j *value.JSON, _ *Call) Value { return j.Clone() }),
	"Path":    on(func(j *value.JSON, _ *Call) Value { return j.Path() }),
	"ReadFrom": func(c *Call) Value {
		text := c.Args[0]
		if stream, ok := text.(*value.Stream); ok {
			text, _ = stream.ReadText(false, 0)
		}
		j, ok := value.ParseJSON(value.Text(text))
		if ok = ok && fitsKind(j, c.Node.Receiver.Type().Kind); ok {
			c.rebind(j)
		}
		return c.succeeded(ok, jsonError, "The data does not represent a valid %s.", c.Node.Receiver.Type())
	},
	"WriteTo": on(func(j *value.JSON, c *Call) Value {
		if stream, ok := c.Args[0].(*value.Stream); ok {
			stream.WriteText(j.String())
		} else {
			c.Set(0, j.String())
		}
		return true
	}),
	"SelectToken": on(func(j *value.JSON, c *Call) Value {
		return c.succeeded(c.found(1, selectToken(j, c.Text(0))), jsonError, "No token matches the path %s.", c.Text(0))
	}),
}

var pathStep = regexp.MustCompile(`^(?:\.?([^.\[\]*?$]+)|\['([^']*)'\]|\[(\d+)\]|\$)`)

// selectToken follows a JSONPath of names and indexes.
func selectToken(j *value.JSON, path string) *value.JSON {
	for rest := path; rest != "" && j != nil; {
		m := pathStep.FindStringSubmatch(rest)
		switch {
		case m == nil:
			unsupported("the JSON path %s", path)
		case m[3] != "":
			i, _ := strconv.Atoi(m[3])
			j = element(j, i)
		case m[0] != "$":
			j = j.Get(m[1] + m[2])
		}
		rest = rest[len(m[0]):]
	}
	return j
}

func element(j *value.JSON, i int) *value.JSON {
	if j.Kind != value.JSONArray || i < 0 || i >= len(j.Items) {
		return nil
	}
	return j.Items[i]
}

func (c *Call) keyed(ok bool) Value {
	return c.succeeded(ok, jsonError, "There is no property with the '%s' key on the JSON object.", c.Text(0))
}

func (c *Call) indexed(ok bool) Value {
	return c.succeeded(ok, jsonError, "The index %d is outside the JSON array.", c.Args[0])
}

var jsonObjectMethods = methods{
	"Contains": on(func(j *value.JSON, c *Call) Value { return j.Get(c.Text(0)) != nil }),
	"Get":      on(func(j *value.JSON, c *Call) Value { return c.keyed(c.found(1, j.Get(c.Text(0)))) }),
	"Keys":     on(func(j *value.JSON, _ *Call) Value { return value.ListOf(j.Keys) }),
	"Values":   on(func(j *value.JSON, _ *Call) Value { return value.ListOf(j.Items) }),
	"Add": on(func(j *value.JSON, c *Call) Value {
		free := j.Get(c.Text(0)) == nil
		if free {
			j.Put(c.Text(0), value.ToJSON(c.Args[1]))
		}
		return c.succeeded(free, jsonError, "A property with the key '%s' already exists on the JSON object.", c.Text(0))
	}),
	"Replace": on(func(j *value.JSON, c *Call) Value {
		exists := j.Get(c.Text(0)) != nil
		if exists {
			j.Put(c.Text(0), value.ToJSON(c.Args[1]))
		}
		return c.keyed(exists)
	}),
	"Remove": on(func(j *value.JSON, c *Call) Value {
		i := slices.Index(j.Keys, c.Text(0))
		if i >= 0 {
			j.Remove(i)
		}
		return i >= 0
	}),
}

// editArray adapts a method whose first argument is an index, which may be beyond the last by slack.
func editArray(slack int, edit func(j *value.JSON, i int, c *Call)) builtin {
	return on(func(j *value.JSON, c *Call) Value {
		i := c.Int(0, 0)
		ok := i >= 0 && i < len(j.Items)+slack
		if ok {
			edit(j, i, c)
		}
		return c.indexed(ok)
	})
}

var jsonArrayMethods = methods{
	"Count": on(func(j *value.JSON, _ *Call) Value { return len(j.Items) }),
	"Add": on(func(j *value.JSON, c *Call) Value {
		j.Insert(len(j.Items), value.ToJSON(c.Args[0]))
		return nil
	}),
	"Get":      editArray(0, func(j *value.JSON, i int, c *Call) { c.Set(1, j.Items[i]) }),
	"Set":      editArray(0, func(j *value.JSON, i int, c *Call) { j.Set(i, value.ToJSON(c.Args[1])) }),
	"Insert":   editArray(1, func(j *value.JSON, i int, c *Call) { j.Insert(i, value.ToJSON(c.Args[1])) }),
	"RemoveAt": editArray(0, func(j *value.JSON, i int, _ *Call) { j.Remove(i) }),
	"IndexOf": on(func(j *value.JSON, c *Call) Value {
		wanted := value.ToJSON(c.Args[0]).String()
		return slices.IndexFunc(j.Items, func(item *value.JSON) bool { return item.String() == wanted })
	}),
}

var jsonTokenMethods = methods{
	"IsObject": on(func(j *value.JSON, _ *Call) Value { return j.Kind == value.JSONObject }),
	"IsArray":  on(func(j *value.JSON, _ *Call) Value { return j.Kind == value.JSONArray }),
	"IsValue":  on(func(j *value.JSON, _ *Call) Value { return j.IsValue() }),
	"AsObject": on(func(j *value.JSON, _ *Call) Value { return asKind(j, program.JSONObject) }),
	"AsArray":  on(func(j *value.JSON, _ *Call) Value { return asKind(j, program.JSONArray) }),
	"AsValue":  on(func(j *value.JSON, _ *Call) Value { return asKind(j, program.JSONValue) }),
}

var jsonValueMethods = methods{
	"IsNull":         on(func(j *value.JSON, _ *Call) Value { return j.Kind == value.JSONNull }),
	"IsUndefined":    constantly(false), // only SetValueToUndefined, which is refused, makes one
	"SetValueToNull": action(func(c *Call) { c.rebind(&value.JSON{Kind: value.JSONNull}) }),
	"SetValue":       action(func(c *Call) { c.rebind(value.ToJSON(c.Args[0])) }),
}

var jsonScalars = []string{"Text", "Code", "Boolean", "Integer", "BigInteger", "Decimal", "Option", "Byte", "Char", "Duration", "Date", "Time", "DateTime"}

// jsonCasts are JsonValue's AsText, AsInteger and so on.
func jsonCasts() methods {
	casts := methods{}
	for _, name := range jsonScalars {
		casts["As"+name] = on(castJSON)
	}
	return casts
}

// jsonGetters are GetText, GetObject and so on, by key or index.
func jsonGetters() methods {
	getters := methods{}
	for _, name := range append([]string{"Object", "Array"}, jsonScalars...) {
		getters["Get"+name] = on(func(j *value.JSON, c *Call) Value {
			var child *value.JSON
			if j.Kind == value.JSONArray {
				child = element(j, c.Int(0, 0))
			} else if child = j.Get(c.Text(0)); child == nil && c.Bool(1, false) {
				return c.Session.Zero(c.Node.T)
			}
			if child == nil {
				value.Fail(jsonError, "There is no '%v' in the JSON object or array.", c.Args[0])
			}
			return castJSON(child, c)
		})
	}
	return getters
}

// castJSON converts j to the call's result type.
func castJSON(j *value.JSON, c *Call) Value {
	t := c.Node.T
	if t.Kind == program.JSONObject || t.Kind == program.JSONArray {
		return asKind(j, t.Kind)
	}
	v, ok := jsonScalar(j, t.Kind)
	if !ok || j.Kind <= value.JSONNull {
		value.Fail(jsonError, "Unable to convert from JsonValue to %s.", t.Kind)
	}
	return c.Session.Convert(v, t)
}

// jsonScalar coerces a value as .NET's Convert class does, which BC's getters use.
func jsonScalar(j *value.JSON, kind program.Kind) (Value, bool) {
	isText := j.Kind == value.JSONString
	switch {
	case kind == program.Text, kind == program.Code:
		return j.Scalar, true
	case kind == program.Char && isText:
		return j.Scalar, value.Len(j.Scalar) == 1
	case kind == program.Boolean && isText:
		word := strings.ToLower(j.Scalar)
		return word == "true", word == "true" || word == "false"
	case kind == program.Date, kind == program.Time, kind == program.DateTime:
		v, err := value.English.Parse(j.Scalar, zeros[kind], value.XML)
		if j.Scalar == value.ToJSON(zeros[kind]).Scalar && kind != program.Time {
			v = zeros[kind]
		}
		return v, err == nil && j.Scalar != ""
	}
	d, ok := jsonDecimal(j)
	switch kind {
	case program.Boolean:
		return !d.IsZero(), ok
	case program.Decimal:
		return value.Compute(value.Multiply, d, 1), ok // rounds and range-checks as a Decimal
	}
	return d.RoundBank(0), ok && (!isText || d.IsInteger())
}

const (
	// maxExponent is past what a Decimal holds, and keeps 1e999999999 from being expanded.
	maxExponent = 100
	// doubleDigits is how many of a double's digits become a Decimal's.
	doubleDigits = 15
)

func jsonDecimal(j *value.JSON) (value.Decimal, bool) {
	if j.Kind == value.JSONBoolean {
		return value.ToDecimal(slices.Index([]string{"false", "true"}, j.Scalar)), true
	}
	d, err := decimal.NewFromString(j.Scalar)
	if err != nil || d.Exponent() > maxExponent || d.Exponent() < -maxExponent {
		return decimal.Zero, false
	}
	if j.Kind == value.JSONDouble {
		d = value.Significant(d, doubleDigits)
	}
	return d, true
}
