package interp

// onQuery adapts a method of a query.
func onQuery(run func(q *queryState, c *Call) Value) builtin {
	return on(func(in *Instance, c *Call) Value { return run(in.query, c) })
}

// onRow lets a query have a method of records, which then works on its columns.
func onRow(method builtin) builtin {
	return onQuery(func(q *queryState, c *Call) Value {
		c.Receiver = q.row
		return method(c)
	})
}

// closing is for a method that changes what a query selects, which closes it.
func closing(method builtin) builtin {
	return onQuery(func(q *queryState, c *Call) Value {
		q.open = false
		return method(c)
	})
}

var queryMethods = methods{
	"Open": on(func(in *Instance, _ *Call) Value {
		in.openQuery()
		return true
	}),
	"Read":  onQuery(func(q *queryState, _ *Call) Value { return q.read() }),
	"Close": closing(constantly(nil)),
	"TopNumberOfRows": onQuery(func(q *queryState, c *Call) Value {
		if c.Has(0) {
			q.top, q.open = c.Int(0, 0), false
		}
		return q.top
	}),
	"SecurityFiltering": onQuery(func(q *queryState, c *Call) Value {
		before := q.row.security
		mode := onRow(viewMethods["SecurityFiltering"])(c)
		q.open = q.open && q.row.security == before
		return mode
	}),

	"SetRange":      closing(onRow(fieldMethods["SetRange"])),
	"SetFilter":     closing(onRow(fieldMethods["SetFilter"])),
	"GetFilter":     onRow(fieldMethods["GetFilter"]),
	"GetFilters":    onRow(viewMethods["GetFilters"]),
	"ColumnNo":      recordMethods["FieldNo"],
	"ColumnName":    recordMethods["FieldName"],
	"ColumnCaption": onRow(recordMethods["FieldCaption"]),
}
