package interp

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// onRecord adapts a method of Record and RecordRef.
func onRecord(run func(r *Record, c *Call) Value) builtin {
	return func(c *Call) Value { return run(recordOf(c.Receiver), c) }
}

// recordAction is onRecord for a method with no result, or whose result is always true.
func recordAction(run func(r *Record, c *Call)) builtin {
	return func(c *Call) Value {
		run(recordOf(c.Receiver), c)
		return true
	}
}

// field returns argument i: a field's name for a Record, or its number for a RecordRef.
func (c *Call) field(i int) *program.Field {
	if field, ok := c.Args[i].(*program.Field); ok {
		return field
	}
	return recordOf(c.Receiver).fieldNumbered(c.Int(i, 0))
}

// fields returns all the arguments as fields, and nil for none.
func (c *Call) fields() []*program.Field {
	var fields []*program.Field
	for i := range c.Args {
		fields = append(fields, c.field(i))
	}
	return fields
}

func find(r *Record, c *Call, which string) Value {
	return c.outcome(r.Find(which), func() {
		switch {
		case which == "=":
			r.failNotFound(r.values)
		case len(r.filters) == 0:
			value.Fail("DB:NothingInsideFilter", "The %s table is empty.", r.caption())
		}
		value.Fail("DB:NothingInsideFilter", "There is no %s within the filter.\n\nFilters: %s", r.caption(), r.GetFilters())
	})
}

func changed(r *Record, c *Call, ok bool) Value {
	return c.outcome(ok, func() { r.failNotFound(r.values) })
}

// rowMethods read and write rows, for Record and RecordRef alike.
var rowMethods = methods{
	"Get": onRecord(func(r *Record, c *Call) Value {
		return c.outcome(r.Get(c.Args...), func() { r.failNotFound(r.keyRow(c.Args)) })
	}),
	"GetBySystemId": onRecord(func(r *Record, c *Call) Value {
		return c.succeeded(r.GetBySystemID(value.ToGUID(c.Args[0])), "DB:RecordNotFound",
			"The %s does not exist. Identification fields and values: System ID='%s'", r.caption(), c.Text(0))
	}),
	"Find": onRecord(func(r *Record, c *Call) Value {
		if !c.Has(0) {
			return find(r, c, "=")
		}
		return find(r, c, c.Text(0))
	}),
	"FindFirst": onRecord(func(r *Record, c *Call) Value { return find(r, c, "-") }),
	"FindLast":  onRecord(func(r *Record, c *Call) Value { return find(r, c, "+") }),
	"FindSet": onRecord(func(r *Record, c *Call) Value {
		if c.Bool(0, false) && r.temporary == nil {
			r.session.lock(r.Table.Name)
		}
		return find(r, c, "-")
	}),
	"Next":        onRecord(func(r *Record, c *Call) Value { return r.Next(c.Int(0, 1)) }),
	"Count":       onRecord(func(r *Record, _ *Call) Value { return r.Count() }),
	"CountApprox": onRecord(func(r *Record, _ *Call) Value { return r.Count() }),
	"IsEmpty":     onRecord(func(r *Record, _ *Call) Value { return r.IsEmpty() }),

	"Init": recordAction(func(r *Record, _ *Call) { r.Init() }),
	"Insert": onRecord(func(r *Record, c *Call) Value {
		return c.outcome(r.insert(c.Bool(0, false), c.Bool(1, false)), func() { r.failExists(r.values) })
	}),
	"Modify":    onRecord(func(r *Record, c *Call) Value { return changed(r, c, r.Modify(c.Bool(0, false))) }),
	"Delete":    onRecord(func(r *Record, c *Call) Value { return changed(r, c, r.Delete(c.Bool(0, false))) }),
	"Rename":    onRecord(func(r *Record, c *Call) Value { return changed(r, c, r.Rename(c.Args...)) }),
	"DeleteAll": recordAction(func(r *Record, c *Call) { r.DeleteAll(c.Bool(0, false)) }),

	"Copy": recordAction(func(r *Record, c *Call) {
		from := c.Record(0)
		if c.Bool(1, false) {
			if !r.IsTemporary() || !from.IsTemporary() {
				value.Fail("NavNCLArgument", "The Copy method can share a table only if both records are temporary.")
			}
			r.temporary = from.temporary
		}
		r.Copy(from)
	}),
	"RecordId":        onRecord(func(r *Record, _ *Call) Value { return r.RecordID() }),
	"IsTemporary":     onRecord(func(r *Record, _ *Call) Value { return r.IsTemporary() }),
	"CurrentCompany":  func(c *Call) Value { return c.Session.Machine.Company },
	"ReadPermission":  onRecord(func(r *Record, _ *Call) Value { return r.permitted(Read) }),
	"WritePermission": onRecord(func(r *Record, _ *Call) Value { return r.permitted(Insert, Modify, Delete) }),
	"GetPosition":     onRecord(func(r *Record, c *Call) Value { return r.GetPosition(c.Bool(0, true)) }),
	"SetPosition":     recordAction(func(r *Record, c *Call) { r.SetPosition(c.Text(0)) }),
}

// viewMethods choose rows and how to read them, for Record and RecordRef alike.
var viewMethods = methods{
	"Reset":        recordAction(func(r *Record, _ *Call) { r.Reset() }),
	"SetRecFilter": recordAction(func(r *Record, _ *Call) { r.SetRecFilter() }),
	"HasFilter":    onRecord(func(r *Record, _ *Call) Value { return len(r.groupFilters()) > 0 }),
	"GetFilters":   onRecord(func(r *Record, _ *Call) Value { return r.GetFilters() }),
	"GetView":      onRecord(func(r *Record, c *Call) Value { return r.GetView(c.Bool(0, true)) }),
	"SetView":      recordAction(func(r *Record, c *Call) { r.SetView(c.Text(0)) }),
	"CurrentKey":   onRecord(func(r *Record, _ *Call) Value { return r.keyText(r.CurrentKey()) }),
	"FilterGroup": onRecord(func(r *Record, c *Call) Value {
		r.FilterGroup(c.Int(0, r.group))
		return r.group
	}),
	"Ascending": onRecord(func(r *Record, c *Call) Value {
		if c.Has(0) {
			r.SetDescending(!c.Bool(0, true))
		}
		return !r.Descending()
	}),
	"Mark": onRecord(func(r *Record, c *Call) Value {
		if c.Has(0) {
			r.Mark(c.Bool(0, true))
		}
		return r.marks[r.markOf(r.values)]
	}),
	"MarkedOnly": onRecord(func(r *Record, c *Call) Value {
		if c.Has(0) {
			r.SetMarkedOnly(c.Bool(0, true))
		}
		return r.markedOnly
	}),
	"ClearMarks": recordAction(func(r *Record, _ *Call) { r.marks, r.query = nil, nil }),

	"SecurityFiltering": onRecord(func(r *Record, c *Call) Value {
		if c.Has(0) {
			r.SetSecurityFiltering(securityNamed(c.Member(0), Validated))
		}
		return c.Option(securityFilterings[r.security])
	}),
	"SetPermissionFilter": recordAction(func(r *Record, _ *Call) {
		if limit := r.securityFilter(); limit.Filter != nil {
			r.setFilter(r.Table.Fields[limit.Column], limit.Filter)
		}
	}),
	"LockTable": recordAction(func(r *Record, c *Call) {
		if !r.IsTemporary() && !slices.Contains(c.Session.locked, r.Table) {
			c.Session.lock(r.Table.Name)
			c.Session.locked = append(c.Session.locked, r.Table)
		}
	}),
	"ReadIsolation": onRecord(func(r *Record, c *Call) Value {
		if c.Has(0) {
			r.isolation = c.Member(0)
			if r.isolation == "UpdLock" && !r.IsTemporary() {
				c.Session.lock(r.Table.Name)
			}
		}
		return c.Option(r.isolation)
	}),

	"SetAutoCalcFields": recordAction(func(r *Record, c *Call) { r.autoCalc = c.fields() }),
	"SetLoadFields":     recordAction(func(r *Record, c *Call) { r.loadFields = c.fields() }),
	"SetBaseLoadFields": recordAction(func(r *Record, _ *Call) {
		r.loadFields = slices.DeleteFunc(slices.Clone(r.Table.Fields), func(f *program.Field) bool { return f.Owner.App != r.Table.App })
	}),
	"AddLoadFields": recordAction(func(r *Record, c *Call) {
		if r.loadFields != nil {
			r.loadFields = slices.Concat(r.loadFields, c.fields())
		}
	}),
	"LoadFields": recordAction(func(r *Record, c *Call) {
		for _, field := range c.fields() {
			r.Value(field)
		}
	}),
	"AreFieldsLoaded": onRecord(func(r *Record, c *Call) Value {
		return !slices.ContainsFunc(c.fields(), func(field *program.Field) bool { return !r.isLoaded(field) })
	}),
}

// fieldMethods take a field as their first argument. FieldRef has them too, without it.
var fieldMethods = methods{
	"SetRange":    recordAction(func(r *Record, c *Call) { r.SetRange(c.field(0), c.Args[1:]...) }),
	"SetFilter":   recordAction(func(r *Record, c *Call) { r.SetFilter(c.field(0), c.Text(1), c.Args[2:]...) }),
	"GetFilter":   onRecord(func(r *Record, c *Call) Value { return r.GetFilter(c.field(0)) }),
	"GetRangeMin": onRecord(func(r *Record, c *Call) Value { return r.rangeEnd(c.field(0), "lower") }),
	"GetRangeMax": onRecord(func(r *Record, c *Call) Value { return r.rangeEnd(c.field(0), "upper") }),
	"Validate": recordAction(func(r *Record, c *Call) {
		if c.Has(1) {
			r.Validate(c.field(0), c.Args[1])
		} else {
			r.Validate(c.field(0), r.Value(c.field(0)))
		}
	}),
	"TestField": recordAction(func(r *Record, c *Call) {
		var wanted Value
		if c.Has(1) && !is[*errorInfo](c.Args[1]) {
			wanted = c.Args[1]
		}
		c.collectible(func() { r.testField(c.field(0), wanted) })
	}),
	"FieldError": recordAction(func(r *Record, c *Call) {
		if info, ok := c.Args[len(c.Args)-1].(*errorInfo); ok {
			c.collectible(func() { r.fieldError(c.field(0), info.message()) })
		} else {
			r.fieldError(c.field(0), c.Text(1))
		}
	}),
	"Relation": onRecord(func(r *Record, c *Call) Value {
		if relation := r.Relation(c.field(0)); relation != nil {
			return relation.Table.ID
		}
		return 0
	}),
}

var recordMethods = methods{
	"TableName":    onRecord(func(r *Record, _ *Call) Value { return r.Table.Name }),
	"TableCaption": onRecord(func(r *Record, _ *Call) Value { return r.caption() }),
	"CurrFieldNo": func(c *Call) Value {
		return c.Session.load(variable{&c.Session.top.self.(*Record).CurrFieldNo, c.Node.T})
	},
	"FieldNo":      func(c *Call) Value { return c.field(0).ID },
	"FieldName":    func(c *Call) Value { return c.field(0).Name },
	"FieldCaption": onRecord(func(r *Record, c *Call) Value { return r.fieldCaption(c.field(0)) }),
	"FieldActive":  func(c *Call) Value { return c.field(0).Properties.Bool("Enabled", true) },

	"Consistent": recordAction(func(r *Record, c *Call) {
		s := c.Session
		s.inconsistent = slices.DeleteFunc(s.inconsistent, func(t *program.Table) bool { return t == r.Table })
		if !c.Bool(0, true) {
			s.inconsistent = append(s.inconsistent, r.Table)
		}
	}),
	"CalcFields":     recordAction(func(r *Record, c *Call) { r.CalcFields(c.fields()...) }),
	"CalcSums":       recordAction(func(r *Record, c *Call) { r.CalcSums(c.fields()...) }),
	"ModifyAll":      recordAction(func(r *Record, c *Call) { r.ModifyAll(c.field(0), c.Args[1], c.Bool(2, false)) }),
	"TransferFields": recordAction(func(r *Record, c *Call) { r.transferFields(c.Record(0), c.Bool(1, true), c.Bool(2, false)) }),

	"SetCurrentKey": recordAction(func(r *Record, c *Call) { r.SetCurrentKey(c.fields()...) }),
	"SetAscending":  recordAction(func(r *Record, c *Call) { r.setAscending(c.field(0), c.Bool(1, true)) }),
	"GetAscending":  onRecord(func(r *Record, c *Call) Value { return !r.descends(c.field(0)) }),
	"CopyFilters": recordAction(func(r *Record, c *Call) {
		from := c.Record(0)
		from.expectTable(r.Table)
		r.filters, r.query = from.filters, nil
	}),
	"CopyFilter": recordAction(func(r *Record, c *Call) {
		target := c.Node.Args[1].(*program.FieldAccess)
		c.Session.eval(target.Record).(*Record).setFilter(target.Field, r.combinedFilter(c.field(0)))
	}),
}

func is[T any](v Value) bool {
	_, ok := v.(T)
	return ok
}
