package sandbox

import (
	"fmt"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// These work on the first company's data from a session of their own, with no triggers or validation.
// A view is as in AL, such as where("No."=const(10000)), and "" is every row.

// Fields maps field names to values, spelt as by Format(Value, 0, 9), but with options by name.
type Fields = map[string]string

// Rows returns the stored fields of a table's rows.
func (s *Sandbox) Rows(table, view string) (rows []Fields, err error) {
	err = s.eachRow(table, view, func(_ *interp.Session, rec *interp.Record) {
		row := Fields{}
		for _, field := range rec.Table.Fields {
			if field.Class == program.Normal && field.Type.Kind != program.Blob {
				row[field.Name] = spell(rec.Value(field))
			}
		}
		rows = append(rows, row)
	})
	return rows, err
}

// Insert adds rows to a table, in one transaction.
func (s *Sandbox) Insert(table string, rows ...Fields) error {
	return s.onTable(table, func(al *interp.Session, rec *interp.Record) {
		for _, row := range rows {
			rec.Clear()
			fill(al, rec, row)
			insertNew(rec)
		}
	})
}

func insertNew(rec *interp.Record) {
	if !rec.Insert(false) {
		value.Fail("DB:RecordExists", "%s already exists.", value.English.Format(rec.RecordID()))
	}
}

// Modify sets fields in the rows of a view, of which there must be some.
func (s *Sandbox) Modify(table, view string, fields Fields) error {
	return s.changeRows(table, view, func(al *interp.Session, rec *interp.Record) bool {
		fill(al, rec, fields)
		return rec.Modify(false)
	})
}

// Delete deletes the rows of a view, of which there must be some.
func (s *Sandbox) Delete(table, view string) error {
	return s.changeRows(table, view, func(_ *interp.Session, rec *interp.Record) bool { return rec.Delete(false) })
}

// Call runs a procedure of a codeunit. A string is a Text, an int an Integer and a bool a Boolean.
func (s *Sandbox) Call(codeunit, procedure string, args ...any) (result any, err error) {
	err = s.onCodeunit(codeunit, func(_ *interp.Session, in *interp.Instance) { result = in.Call(procedure, args...) })
	return result, err
}

// Upgrade runs the upgrade codeunits of all apps, as installing a new version would.
func (s *Sandbox) Upgrade() error {
	for _, app := range s.program.Apps {
		if err := s.machines[0].NewSession(installer(app)).Upgrade(app); err != nil {
			return withStack(err)
		}
	}
	return nil
}

// Snapshot returns the committed content of every table. Its Changed method names those that differ in a later one.
func (s *Sandbox) Snapshot() store.Snapshot { return s.machines[0].DB.Snapshot() }

func (s *Sandbox) transaction(work func(*interp.Session)) error {
	al := s.machines[0].NewSession(system)
	return withStack(al.Transaction(func() { work(al) }))
}

func (s *Sandbox) onCodeunit(name string, work func(*interp.Session, *interp.Instance)) error {
	codeunit := s.machines[0].Codeunit(name)
	if codeunit == nil {
		return fmt.Errorf("there is no codeunit %q", name)
	}
	return s.transaction(func(al *interp.Session) { work(al, al.NewCodeunit(codeunit)) })
}

func (s *Sandbox) table(name string) (*program.Table, error) {
	if table := s.machines[0].Table(name); table != nil {
		return table, nil
	}
	return nil, fmt.Errorf("there is no table %q", name)
}

func (s *Sandbox) onTable(name string, work func(*interp.Session, *interp.Record)) error {
	table, err := s.table(name)
	if err != nil {
		return err
	}
	return s.transaction(func(al *interp.Session) { work(al, al.NewRecord(table, false)) })
}

func (s *Sandbox) eachRow(table, view string, visit func(*interp.Session, *interp.Record)) error {
	return s.onTable(table, func(al *interp.Session, rec *interp.Record) {
		rec.SetView(view)
		for found := rec.Find("-"); found; found = rec.Next(1) != 0 {
			visit(al, rec.Clone())
		}
	})
}

func (s *Sandbox) changeRows(table, view string, change func(*interp.Session, *interp.Record) bool) error {
	changed := false
	err := s.eachRow(table, view, func(al *interp.Session, rec *interp.Record) { changed = change(al, rec) || changed })
	if err == nil && !changed {
		return fmt.Errorf("no row of %q was changed in the view %s", table, view)
	}
	return err
}

func spell(v interp.Value) string {
	if option, ok := v.(value.Option); ok {
		if member, ok := option.Member(); ok {
			return member.Name
		}
	}
	return value.English.Standard(v, value.XML)
}

func fill(al *interp.Session, rec *interp.Record, fields Fields) {
	for name, text := range fields {
		field := rec.Table.Named(name)
		if field == nil {
			value.Fail("DB:FieldNotFound", "The table %q has no field %q.", rec.Table.Name, name)
		}
		if ordinal, ok := field.Type.Member(text); ok {
			rec.SetValue(field, ordinal)
		} else {
			rec.SetValue(field, al.Parse(text, rec.Value(field), value.XML))
		}
	}
}
