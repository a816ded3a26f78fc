package program

// Report is a report with one data item and no layout, which is all that the sandbox can print.
type Report struct {
	Object
	Item         *Var // the data item, as a global record; nil for a report of a lenient app, which is not read
	ItemTriggers Triggers
	Columns      []ReportColumn
}

// ReportColumn is a value that is printed for each row.
type ReportColumn struct {
	Name   string
	Source Expr
}
