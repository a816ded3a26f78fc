package interp

import (
	"bcwebmcp/e2e/sandbox/al/internal/pdf"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

var reportMethods = methods{"SaveAs": saveReport}

func (s *Session) newReport(report *program.Report) *Instance {
	return &Instance{Object: &report.Object, session: s, globals: make([]Value, len(report.Globals))}
}

// saveReport is Report.SaveAs, by number or on a variable. It runs in the caller's transaction, and commits nothing itself.
func saveReport(c *Call) Value {
	s, first := c.Session, 0
	in, onVariable := c.Receiver.(*Instance)
	if !onVariable {
		report := s.Machine.Program.Reports[c.Int(0, 0)]
		if report == nil {
			value.Fail("NavMetadataNotFound", "The metadata object Report %d was not found.", c.Int(0, 0))
		}
		in, first = s.newReport(report), 1
	}
	report := s.Machine.Program.Reports[in.Object.ID]
	switch {
	case report.Item == nil:
		unsupported("running the base's report %s", report.Name)
	case c.Text(first) != "":
		unsupported("a report's request parameters")
	case c.Member(first+1) != "Pdf":
		unsupported("ReportFormat::%s", c.Member(first+1))
	case c.Node.Used:
		unsupported("the result of Report.SaveAs")
	}
	item := in.record(report.Item)
	if c.Has(first + 3) {
		view := c.Record(first + 3)
		if view.Table != item.Table {
			value.Fail("Report", "The report %s has no data item for the table %s.", report.Name, view.Table.Name)
		}
		item.Copy(view)
	}
	// A report that selects no row has no output.
	if lines := in.printRows(report, item); lines != nil {
		c.Args[first+2].(*value.Stream).Write(pdf.Page(append([]string{report.Caption()}, lines...)))
	}
	return true
}

// printRows runs the report, and returns a line for each column of each row.
func (in *Instance) printRows(report *program.Report, item *Record) (lines []string) {
	run := func(triggers []*program.Procedure) {
		for _, trigger := range triggers {
			in.session.Call(in, trigger)
		}
	}
	item.SetSecurityFiltering(Filtered)
	run(report.Triggers["OnPreReport"])
	run(report.ItemTriggers["OnPreDataItem"])
	for more := item.Find("-"); more; more = item.Next(1) != 0 {
		run(report.ItemTriggers["OnAfterGetRecord"])
		for _, column := range report.Columns {
			lines = append(lines, column.Name+": "+in.session.Locale.Format(in.Eval(column.Source)))
		}
	}
	run(report.Triggers["OnPostReport"])
	return lines
}
