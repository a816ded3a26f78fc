package interp

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// Validate assigns a field, checks its TableRelation and runs its triggers and events.
// Properties that bind only a user's input, such as MinValue and NotBlank, are left to pages.
func (r *Record) Validate(field *program.Field, v Value) {
	s, table := r.session, &r.Table.Object
	Spring(table.Trap)
	if len(field.Triggers) == 0 && len(table.Events) == 0 {
		r.SetValue(field, v)
		r.checkRelation(field)
		return
	}
	xRec := r.xRec()
	r.SetValue(field, v)
	s.Raise(table, program.EventKey{Name: "OnBeforeValidateEvent", Element: field.Name}, r, xRec, r.CurrFieldNo)
	r.runTriggers(xRec, field.Triggers["OnBeforeValidate"])
	r.checkRelation(field)
	r.runTriggers(xRec, field.Triggers["OnValidate"], field.Triggers["OnAfterValidate"])
	s.Raise(table, program.EventKey{Name: "OnAfterValidateEvent", Element: field.Name}, r, xRec, r.CurrFieldNo)
}

// Relation returns the branch of a field's TableRelation that applies to the current values, or nil.
func (r *Record) Relation(field *program.Field) *program.Relation {
	Spring(field.Trap)
	fails := func(c *program.Condition) bool {
		filter := r.conditionFilter(c, r)
		return filter != nil && !filter.Matches(r.Value(c.Field))
	}
	for _, relation := range field.Relations {
		if !slices.ContainsFunc(relation.If, fails) {
			return relation
		}
	}
	return nil
}

func (r *Record) isBlank(field *program.Field) bool {
	return value.Equal(r.Value(field), r.info.blank[field.Index])
}

// related returns a record filtered to the row that field refers to.
func (r *Record) related(field *program.Field, relation *program.Relation) *Record {
	target := r.session.NewRecord(relation.Table, false)
	target.ApplyLink(relation.Where, r)
	target.FilterGroup(1)
	v := r.Value(field)
	if relation.Field.Type.Kind == program.Code {
		v = value.NewCode(value.Text(v))
	}
	target.setFilter(relation.Field, store.Equals(v))
	return target
}

func (r *Record) checkRelation(field *program.Field) {
	if r.isBlank(field) || !field.Properties.Bool("ValidateTableRelation", true) {
		return
	}
	relation := r.Relation(field)
	if relation == nil {
		return
	}
	target := r.related(field, relation)
	target.countStatement()
	if target.firstWhere(target.newQuery().Where...) == nil {
		value.Fail("DB:PrimRecordNotFound", "The field %s of table %s contains a value (%s) that cannot be found in the related table (%s).",
			r.fieldCaption(field), r.caption(), r.session.Locale.Format(r.Value(field)), target.caption())
	}
}

// renameReferences updates every stored field whose TableRelation led to the row that was old.
func (r *Record) renameReferences(old *Record) {
	for _, table := range r.session.Machine.Program.Tables {
		for _, field := range table.Fields {
			for _, relation := range field.Relations {
				if relation.Table == r.Table && field.Class == program.Normal && !value.Equal(old.Value(relation.Field), r.Value(relation.Field)) {
					r.session.NewRecord(table, false).repoint(field, relation, old, r.Value(relation.Field))
				}
			}
		}
	}
}

func (r *Record) repoint(field *program.Field, relation *program.Relation, old *Record, to Value) {
	if r.temporary != nil {
		return
	}
	q := store.Query{Where: []store.Condition{{Column: field.Index, Filter: store.Equals(old.Value(relation.Field))}}, Reads: r.readCounter()}
	for _, row := range slices.Collect(q.All(r.rows())) {
		r.setValues(row)
		if r.Relation(field) == relation && r.related(field, relation).newQuery().Matches(old.values) {
			table := r.session.conn.Write(r.info.schema)
			table.Delete(row)
			r.SetValue(field, to)
			r.save(table)
		}
	}
}

// testField requires a field to have the wanted value, or any value if wanted is nil.
func (r *Record) testField(field *program.Field, wanted Value) {
	format := r.session.Locale.Format
	if wanted == nil {
		if r.isBlank(field) {
			value.Fail("TestField", "%s must have a value in %s: %s. It cannot be zero or empty.", r.fieldCaption(field), r.caption(), r.identify(r.values))
		}
		return
	}
	if wanted = r.session.Convert(wanted, field.Type); !value.Equal(r.Value(field), wanted) {
		value.Fail("TestField", "%s must be equal to '%s'  in %s: %s. Current value is '%s'.",
			r.fieldCaption(field), format(wanted), r.caption(), r.identify(r.values), format(r.Value(field)))
	}
}

func (r *Record) fieldError(field *program.Field, text string) {
	if text == "" {
		text = "must not be " + r.session.Locale.Format(r.Value(field))
		if value.IsText(r.Value(field)) && r.isBlank(field) {
			text = "must have a value"
		}
	}
	value.Fail("NCLCSRTS:TableErrorStr", "%s %s in %s %s.", r.fieldCaption(field), text, r.caption(), r.identify(r.values))
}
