package interp

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/value"
)

// editList adapts a method whose first argument is a position, which may be beyond the last by slack.
func editList(slack int, edit func(l *value.List, i int, c *Call)) builtin {
	return on(func(l *value.List, c *Call) Value {
		i := c.Int(0, 0) - 1
		ok := i >= 0 && i < len(l.Items)+slack
		if ok {
			edit(l, i, c)
		}
		return c.outcome(ok, func() { c.outOfRange(0, false) })
	})
}

// kept returns argument i, which a collection is about to hold.
func (c *Call) kept(i int) Value {
	keepAlive(c.Args[i])
	return c.Args[i]
}

var listMethods = methods{
	"Count":    on(func(l *value.List, _ *Call) Value { return len(l.Items) }),
	"Contains": on(func(l *value.List, c *Call) Value { return l.Index(c.Args[0]) >= 0 }),
	"IndexOf":  on(func(l *value.List, c *Call) Value { return l.Index(c.Args[0]) + 1 }),
	"LastIndexOf": on(func(l *value.List, c *Call) Value {
		for i, item := range slices.Backward(l.Items) {
			if value.Equal(item, c.Args[0]) {
				return i + 1
			}
		}
		return 0
	}),
	"Add": on(func(l *value.List, c *Call) Value {
		l.Items = append(l.Items, c.kept(0))
		return nil
	}),
	"AddRange": on(func(l *value.List, c *Call) Value {
		items := c.Args
		if other, ok := c.Args[0].(*value.List); ok && !c.Node.Builtin.Variadic {
			items = other.Items
		}
		l.Items = append(l.Items, items...)
		return nil
	}),
	"Get": on(func(l *value.List, c *Call) Value {
		if c.Has(1) {
			return editList(0, func(l *value.List, i int, c *Call) { c.Set(1, l.Items[i]) })(c)
		}
		return l.Items[c.position(0, len(l.Items))]
	}),
	"GetRange": on(func(l *value.List, c *Call) Value {
		from := c.position(0, len(l.Items)+1)
		part := value.ListOf(l.Items[from : from+c.count(1, len(l.Items)-from)])
		if !c.Has(2) {
			return part
		}
		c.Set(2, part)
		return true
	}),
	"Set": editList(0, func(l *value.List, i int, c *Call) {
		if c.Has(2) {
			c.Set(2, l.Items[i])
		}
		l.Items[i] = c.kept(1)
	}),
	"Insert":   editList(1, func(l *value.List, i int, c *Call) { l.Items = slices.Insert(l.Items, i, c.kept(1)) }),
	"RemoveAt": editList(0, func(l *value.List, i int, _ *Call) { l.Items = slices.Delete(l.Items, i, i+1) }),
	"RemoveRange": editList(1, func(l *value.List, i int, c *Call) {
		l.Items = slices.Delete(l.Items, i, i+c.count(1, len(l.Items)-i))
	}),
	"Remove": on(func(l *value.List, c *Call) Value {
		i := l.Index(c.Args[0])
		if i >= 0 {
			l.Items = slices.Delete(l.Items, i, i+1)
		}
		return i >= 0
	}),
	"Reverse": action(func(c *Call) { slices.Reverse(c.Receiver.(*value.List).Items) }),
}

func failMissingKey() { value.Fail("KeyNotFound", "The given key was not present in the dictionary.") }

var dictionaryMethods = methods{
	"Count":  on(func(d *value.Dictionary, _ *Call) Value { return len(d.Keys) }),
	"Keys":   on(func(d *value.Dictionary, _ *Call) Value { return value.ListOf(d.Keys) }),
	"Remove": on(func(d *value.Dictionary, c *Call) Value { return d.Remove(c.Args[0]) }),
	"Values": on(func(d *value.Dictionary, _ *Call) Value {
		values := value.ListOf(d.Keys)
		for i, key := range d.Keys {
			values.Items[i], _ = d.Get(key)
		}
		return values
	}),
	"ContainsKey": on(func(d *value.Dictionary, c *Call) Value {
		_, ok := d.Get(c.Args[0])
		return ok
	}),
	"Add": on(func(d *value.Dictionary, c *Call) Value {
		_, taken := d.Get(c.Args[0])
		if !taken {
			d.Set(c.Args[0], c.kept(1))
		}
		return c.succeeded(!taken, "DuplicateKey", "An entry with the same key already exists.")
	}),
	"Get": on(func(d *value.Dictionary, c *Call) Value {
		v, ok := d.Get(c.Args[0])
		if c.Has(1) {
			if ok {
				c.Set(1, v)
			}
			return c.outcome(ok, failMissingKey)
		}
		if !ok {
			failMissingKey()
		}
		return v
	}),
	"Set": on(func(d *value.Dictionary, c *Call) Value {
		old, replaced := d.Get(c.Args[0])
		d.Set(c.Args[0], c.kept(1))
		if replaced && c.Has(2) {
			c.Set(2, old)
		}
		return replaced
	}),
}

// enumList lists something of each value of the receiver's enum.
func enumList(pick func(value.Member) Value) builtin {
	return on(func(o value.Option, _ *Call) Value {
		list := &value.List{}
		for _, member := range o.Set.Members {
			list.Items = append(list.Items, pick(member))
		}
		return list
	})
}

var enumMethods = methods{
	"AsInteger":   on(func(o value.Option, _ *Call) Value { return o.Ordinal }),
	"FromInteger": func(c *Call) Value { return c.Session.Convert(c.Args[0], c.Node.T) },
	"Names":       enumList(func(m value.Member) Value { return m.Name }),
	"Ordinals":    enumList(func(m value.Member) Value { return m.Ordinal }),
}

func variantMethods() methods {
	isJSON := func(test func(*value.JSON) bool) func(Value) bool {
		return func(v Value) bool { return is[*value.JSON](v) && test(v.(*value.JSON)) }
	}
	tests := methods{}
	for name, test := range map[string]func(Value) bool{
		"Boolean": is[bool], "Integer": is[int], "BigInteger": is[int64], "Decimal": is[value.Decimal],
		"Byte": is[value.Byte], "Char": is[value.Char], "Text": is[string], "Code": is[value.Code],
		"Date": is[value.Date], "Time": is[value.Time], "DateTime": is[value.DateTime], "Duration": is[value.Duration],
		"DateFormula": is[value.DateFormula], "Guid": is[value.GUID], "Option": is[value.Option],
		"Record": is[*Record], "RecordRef": is[*recordRef], "RecordId": is[value.RecordID], "FieldRef": is[fieldRef],
		"List": is[*value.List], "Dictionary": is[*value.Dictionary], "TextBuilder": is[*value.TextBuilder],
		"JsonToken": is[*value.JSON], "JsonValue": isJSON((*value.JSON).IsValue),
		"JsonObject": isJSON(func(j *value.JSON) bool { return j.Kind == value.JSONObject }),
		"JsonArray":  isJSON(func(j *value.JSON) bool { return j.Kind == value.JSONArray }),
		"Codeunit":   func(v Value) bool { return is[*Instance](v) && v.(*Instance).codeunit != nil },
	} {
		tests["Is"+name] = func(c *Call) Value { return test(c.Receiver) }
	}
	return tests
}
