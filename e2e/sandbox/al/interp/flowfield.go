package interp

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// CalcFields calculates FlowFields and fetches Blobs, in a statement for each table that they come from.
func (r *Record) CalcFields(fields ...*program.Field) {
	r.calcFields(fields)
	var counted []*program.Table
	for _, field := range fields {
		from := r
		if field.Formula != nil {
			from = &Record{Table: field.Formula.Table, session: r.session}
		}
		if !slices.Contains(counted, from.Table) {
			counted = append(counted, from.Table)
			from.countStatement()
		}
	}
}

// calcFields is CalcFields within the statement that reads the row.
func (r *Record) calcFields(fields []*program.Field) {
	for _, field := range fields {
		switch {
		case field.Class == program.FlowField:
			r.values[field.Index] = r.calculate(field)
		case field.Type.Kind == program.Blob:
			r.values[field.Index].(*value.Blob).Unread = false
		default:
			value.Fail("DB:NotFlowField", "The %s field in the %s table must be a FlowField.", field.Name, r.Table.Name)
		}
	}
}

// calculate reads the formula's table with the user's permissions, in r's security filtering mode.
func (r *Record) calculate(field *program.Field) Value {
	Spring(field.Trap)
	formula := field.Formula
	if formula == nil {
		value.Fail("DB:NoCalcFormula", "You must define a CalcFormula for the %s FlowField in the %s table.", field.Name, r.Table.Name)
	}
	source := r.session.NewRecord(formula.Table, false)
	source.security = r.security
	source.ApplyLink(formula.Where, r)
	var result Value
	r.session.inStatement(func() { result = source.aggregate(formula.Method, formula.Field) })
	switch exists, isBoolean := result.(bool); {
	case result == nil:
		return r.info.blank[field.Index]
	case formula.Negated && isBoolean:
		result = !exists
	case formula.Negated:
		result = value.Compute(value.Subtract, 0, result)
	}
	return r.session.Convert(result, field.Type)
}

// aggregate applies a CalcFormula's method to the view. It is nil where that needs a row and has none.
func (r *Record) aggregate(method string, field *program.Field) Value {
	switch method {
	case "exist":
		return !r.IsEmpty()
	case "count":
		return r.Count()
	case "lookup":
		if row := r.neighbour(nil, false); row != nil {
			return r.valueIn(row, field)
		}
		return nil
	}
	total := aggregation{method: method}
	var need store.Need
	if method == "sum" {
		need.Sums = []int{field.Index}
	}
	for row := range r.scan(nil, need) {
		total.add(r.valueIn(row, field))
	}
	return total.result()
}

// aggregation takes the sum, count, average, min or max of values.
type aggregation struct {
	method string
	soFar  Value
	count  int
}

func (a *aggregation) add(v Value) {
	a.count++
	switch {
	case a.soFar == nil, a.method == "min" && value.Collate(v, a.soFar) < 0, a.method == "max" && value.Collate(v, a.soFar) > 0:
		a.soFar = v
	case a.method != "min" && a.method != "max":
		a.soFar = value.Compute(value.Add, a.soFar, v)
	}
}

// result is nil for no values.
func (a *aggregation) result() Value {
	if a.method == "average" && a.count > 0 {
		return value.Compute(value.Divide, a.soFar, a.count)
	}
	return a.soFar
}

func (r *Record) valueIn(row store.Row, field *program.Field) Value {
	if field.Class != program.FlowField {
		return row[field.Index]
	}
	r.setValues(row)
	return r.calculate(field)
}

// CalcSums sets each field to its total over the view.
func (r *Record) CalcSums(fields ...*program.Field) {
	sums := make([]Value, len(fields))
	for i, field := range fields {
		if field.Class != program.Normal {
			value.Fail("DB:NotSummable", "CalcSums cannot total %s in the %s table, which is not a stored field.", field.Name, r.Table.Name)
		}
		sums[i] = r.info.blank[field.Index]
	}
	r.countStatement()
	for row := range r.scan(nil, store.Need{Sums: columnsOf(fields)}) {
		for i, field := range fields {
			sums[i] = value.Compute(value.Add, sums[i], row[field.Index])
		}
	}
	for i, field := range fields {
		r.values[field.Index] = sums[i]
	}
}

// conditionFilter turns const(…), filter(…) or field(…) into a filter on r, or nil for none.
func (r *Record) conditionFilter(c *program.Condition, source *Record) *store.Filter {
	var filter *store.Filter
	switch {
	case c.Const != nil:
		return store.Equals(r.session.Machine.constant(c.Const.Value, c.Field.Type))
	case c.Source == nil:
		return r.declaredFilter(c)
	case c.Source.Class == program.FlowFilter:
		filter = source.combinedFilter(c.Source)
	case c.AsFilter:
		filter = r.parseFilter(c.Field, value.Text(source.Value(c.Source)), r.session.Locale)
	default:
		filter = store.Equals(source.Value(c.Source))
	}
	if !c.UpperLimit || filter == nil {
		return filter
	}
	if _, high, _ := filter.Range(); high != nil {
		return store.Between(nil, high)
	}
	return nil
}

func (r *Record) declaredFilter(c *program.Condition) *store.Filter {
	cache := &r.session.Machine.conditions
	filter, ok := cache.Load(c)
	if !ok {
		filter, _ = cache.LoadOrStore(c, r.parseFilter(c.Field, c.Filter, value.English))
	}
	return filter.(*store.Filter)
}
