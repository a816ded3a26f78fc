package interp

import (
	"slices"
	"strings"
	"sync"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// metadata is what the interpreter derives from a program. Clones of a machine share it.
type metadata struct {
	tables   map[*program.Table]*tableInfo
	builtins map[string]builtin
	// platform holds the rows of the tables that describe the program.
	platform   map[*program.Table]*store.Table
	controls   sync.Once // fills Page Control Field when it is first read, since a whole base has very many
	optionSets sync.Map  // *program.Enum or *program.Type → *value.OptionSet
	conditions sync.Map  // *program.Condition → *store.Filter
}

// tableInfo lays a table out as rows, whose columns are Field.Index.
type tableInfo struct {
	schema        *store.Schema
	blank         store.Row // every field's zero
	initial       store.Row // with InitValue
	blobs, flows  []int
	autoIncrement *program.Field
	unique        []*program.Key
	system        systemColumns
}

type systemColumns struct {
	version, id, createdAt, createdBy, modifiedAt, modifiedBy int
}

func newMetadata(p *program.Program) *metadata {
	m := &metadata{tables: map[*program.Table]*tableInfo{}, builtins: allBuiltins(), platform: map[*program.Table]*store.Table{}}
	for _, table := range p.Tables {
		m.tables[table] = m.layOut(table)
	}
	return m
}

func (m *metadata) layOut(table *program.Table) *tableInfo {
	column := func(id int) int { return table.Field(id).Index }
	info := &tableInfo{
		schema: &store.Schema{Name: table.Name, Width: len(table.Fields)},
		system: systemColumns{
			column(program.SystemRowVersionField), column(program.SystemIDField),
			column(program.SystemCreatedAtField), column(program.SystemCreatedByField),
			column(program.SystemModifiedAtField), column(program.SystemModifiedByField),
		},
	}
	for _, key := range table.Keys {
		enabled := key.Properties.Bool("Enabled", true)
		if key == table.Keys[0] || enabled && key.Properties.Bool("MaintainSqlIndex", true) {
			info.schema.Keys = append(info.schema.Keys, columnsOf(key.Fields))
		}
		if key.Sums != nil && enabled && key.Properties.Bool("MaintainSiftIndex", true) {
			info.schema.SumIndexes = append(info.schema.SumIndexes, store.SumIndex{Columns: columnsOf(key.Fields), Sums: columnsOf(key.Sums)})
		}
		if key.Properties.Bool("Unique", false) {
			info.unique = append(info.unique, key)
		}
	}
	info.schema.Keys = append(info.schema.Keys, []int{info.system.id})
	for _, field := range table.Fields {
		m.addColumn(info, field)
	}
	return info
}

func (m *metadata) addColumn(info *tableInfo, field *program.Field) {
	if captions := field.Properties.Text("OptionCaption"); captions != "" {
		m.optionSets.Store(field.Type, newOptionSet(field.Type, strings.Split(captions, ",")))
	}
	zero := m.plainZero(field.Type)
	info.blank, info.initial = append(info.blank, zero), append(info.initial, zero)
	if field.InitValue != nil {
		info.initial[field.Index] = m.constant(field.InitValue.Value, field.Type)
	}
	switch {
	case field.Type.Kind == program.Blob:
		info.blobs = append(info.blobs, field.Index)
	case field.Class != program.Normal:
		info.flows = append(info.flows, field.Index)
	case field.Properties.Bool("AutoIncrement", false):
		info.autoIncrement = field
	}
}

func columnsOf(fields []*program.Field) []int {
	columns := make([]int, len(fields))
	for i, field := range fields {
		columns[i] = field.Index
	}
	return columns
}

// option returns a value of an Option or Enum type.
func (m *metadata) option(t *program.Type, ordinal int) value.Option {
	var key any = t
	if t.Enum != nil {
		key = t.Enum
	}
	set, ok := m.optionSets.Load(key)
	if !ok {
		set, _ = m.optionSets.LoadOrStore(key, newOptionSet(t, nil))
	}
	return value.Option{Ordinal: ordinal, Set: set.(*value.OptionSet)}
}

func newOptionSet(t *program.Type, captions []string) *value.OptionSet {
	set := &value.OptionSet{Builtin: t.Name != ""}
	if t.Enum != nil {
		for _, v := range t.Enum.Values {
			set.Members = append(set.Members, value.Member{Ordinal: v.Ordinal, Name: v.Name, Caption: v.Caption()})
		}
	}
	captions = slices.Concat(captions, t.Members[min(len(captions), len(t.Members)):])
	for i, name := range t.Members {
		set.Members = append(set.Members, value.Member{Ordinal: i, Name: name, Caption: captions[i]})
	}
	return set
}
