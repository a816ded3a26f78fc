package program

// Query is a query. In its code, CurrQuery is This.
type Query struct {
	Object
	Items   []*DataItem // each is nested in the one before it
	Columns []*Column   // with the filters, in declaration order
	// Row has a field for each of Columns, at the same index, so that a query is filtered as a record is.
	Row     *Table
	OrderBy []Ordering
}

// DataItem is a table of a query.
type DataItem struct {
	Pos
	Name       string
	Table      *Table
	Properties Properties
	Joins      []Join       // DataItemLink
	Where      []*Condition // DataItemTableFilter
}

// Join makes Field equal to Source in the outer data item at index Item.
type Join struct {
	Field, Source *Field
	Item          int
}

// Column is a column or a filter of a query.
type Column struct {
	*Field                  // of Query.Row
	Item       int          // the index of its data item
	Source     *Field       // nil for a count
	FilterOnly bool         // a filter, which cannot be read
	Where      []*Condition // ColumnFilter
}

// Method returns the Method property, or "" for none.
func (c *Column) Method() string {
	if method := c.Properties.Text("Method"); method != "None" {
		return method
	}
	return ""
}

// Totals reports whether the column aggregates rows.
func (c *Column) Totals() bool {
	switch c.Method() {
	case "Sum", "Count", "Average", "Min", "Max":
		return true
	}
	return false
}

// Ordering is one column of a query's OrderBy.
type Ordering struct {
	Column     *Column
	Descending bool
}

// Column returns the column or filter of that name in any letter case, or nil.
func (q *Query) Column(name string) *Column {
	return find(q.Columns, name, func(c *Column) string { return c.Name })
}
