package check

import (
	"slices"
	"unicode/utf8"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

const fieldKinds = `Boolean Integer BigInteger Decimal Duration Text Code Date Time DateTime DateFormula Guid
	Option Enum RecordId Blob Media MediaSet TableFilter`

// propertyTypes lists the field properties that suit only some types.
var propertyTypes = map[string]string{
	"AutoIncrement": "Integer BigInteger", "OptionMembers": "Option", "OptionCaption": "Option Enum",
	"DecimalPlaces": "Decimal", "Subtype": "Blob", "Compressed": "Blob", "ClosingDates": "Date",
}

var systemFields = []program.Field{
	{ID: program.SystemRowVersionField, Name: "SystemRowVersion", Type: typeOf(program.BigInteger)},
	{ID: program.SystemIDField, Name: "SystemId", Type: typeOf(program.GUID)},
	{ID: program.SystemCreatedAtField, Name: "SystemCreatedAt", Type: typeOf(program.DateTime)},
	{ID: program.SystemCreatedByField, Name: "SystemCreatedBy", Type: typeOf(program.GUID)},
	{ID: program.SystemModifiedAtField, Name: "SystemModifiedAt", Type: typeOf(program.DateTime)},
	{ID: program.SystemModifiedByField, Name: "SystemModifiedBy", Type: typeOf(program.GUID)},
}

func (u *unit) declareFields() {
	table := u.table
	if !u.isExtension() {
		if u.section("fields") == nil {
			fail(u.obj, "AL0366", "a table needs at least one field")
		}
		for _, field := range systemFields {
			field.Pos, field.Table, field.Owner = u.obj.Pos, table, u.obj
			table.Fields = append(table.Fields, &field)
		}
	}
	each(u.checker, u.section("fields"), func(member *syntax.Member) {
		switch {
		case u.app.Lenient && hasMoved(member.Properties):
		case member.Keyword == "field" && member.Type != nil:
			u.declareField(member)
		case member.Keyword == "modify" && u.isExtension():
			u.declareFieldBody(u.field(table, member.Name), member, "modify field")
		default:
			misplaced(member)
		}
	})
	slices.SortStableFunc(table.Fields, func(a, b *program.Field) int { return fieldOrder(a) - fieldOrder(b) })
	for i, field := range table.Fields {
		field.Index = i
	}
}

func fieldOrder(field *program.Field) int {
	if field.System() {
		return program.SystemIDField
	}
	return field.ID
}

func (u *unit) declareField(member *syntax.Member) {
	field := &program.Field{
		Pos: member.Name.Pos, ID: member.ID, Name: member.Name.Text, Type: u.resolveType(member.Type),
		Table: u.table, Owner: u.obj, Properties: program.Properties{}, Triggers: program.Triggers{},
	}
	switch t := field.Type; {
	case !oneOf(t.Kind, fieldKinds) || t.Name != "" || member.Type.Label != nil || t.Kind == program.Text && t.Length == 0:
		fail(member.Type, "AL0156", "a field cannot have the type %s", t)
	case t.Length > maxTextLength:
		fail(member.Type, "AL0154", "a field holds at most %d characters", maxTextLength)
	case u.table.Field(field.ID) != nil || field.System():
		fail(field, "AL0206", "the field number %d is taken", field.ID)
	case u.table.Named(field.Name) != nil:
		fail(field, "AL0155", "the table already has a field %q", field.Name)
	case utf8.RuneCountInString(field.Name) > maxNameLength:
		u.forbid(field, "AL0468", "the name %q has more than %d characters", field.Name, maxNameLength)
	}
	if u.obj.App != u.base.obj.App {
		u.checkID(field, field.ID)
	}
	u.table.Fields = append(u.table.Fields, field)
	u.declareFieldBody(field, member, "field")
	if members := propertyNamed(member.Properties, "OptionMembers"); members != nil {
		field.Type.Members = textsOf(members.Names)
	}
	class, _ := optionTypes["fieldclass"].Member(field.Properties.Text("FieldClass"))
	field.Class = program.FieldClass(class)
	if (field.Class == program.FlowField) != (field.Properties["CalcFormula"] != nil) {
		u.forbid(field, "AL0717", "FieldClass = FlowField and CalcFormula go together")
	}
}

func (u *unit) declareFieldBody(field *program.Field, member *syntax.Member, place string) {
	if field.System() {
		fail(member, "AL0404", "a system field cannot be modified")
	}
	u.declareLeaf(member, field.Properties, "field")
	for name, kinds := range propertyTypes {
		if property := field.Properties[name]; property != nil && !oneOf(field.Type.Kind, kinds) {
			u.forbid(property, "AL0844", "%s does not suit a field of type %s", name, field.Type)
		}
	}
	u.later(func() { u.declareTriggers(field.Triggers, member.Procedures, place) })
	for _, property := range member.Properties {
		u.later(func() { u.bindFieldProperty(field, property) })
	}
}

func (u *unit) bindFieldProperty(field *program.Field, property *syntax.Property) {
	trapField := func(trap *program.Trap) { field.Trap = trap }
	switch {
	case property.Formula != nil:
		u.trapping(trapField, func() { field.Formula = u.formula(field, property.Formula) })
	case property.Relations != nil:
		u.trapping(trapField, func() { field.Relations = u.relations(u.table, property.Relations) })
	case lower(property.Text) == "initvalue":
		field.InitValue = u.fieldConstant(property, field, property.Tokens)
	}
}

// declareLeaf stores the properties of a member that holds no other members.
func (u *unit) declareLeaf(member *syntax.Member, properties program.Properties, place string) {
	if member.Members != nil {
		misplaced(member.Members[0])
	}
	u.declareMember(member, properties, place)
}

func (u *unit) declareMember(member *syntax.Member, properties program.Properties, place string) {
	switch {
	case member.Name.Line == 0:
		fail(member, "AL0107", "%s needs a name", member.Keyword)
	case member.Vars != nil:
		fail(member.Vars[0], "AL0104", "variables belong to the object or to a trigger")
	case member.Procedures != nil && oneOf(place, "key fieldgroup value"):
		fail(member.Procedures[0], "AL0162", "a %s has no triggers", place)
	}
	u.setProperties(properties, place, member.Properties)
}

// field resolves the name of a field, or fails.
func (u *unit) field(table *program.Table, name syntax.Name) *program.Field {
	field := u.visibleField(table, name)
	if field == nil {
		fail(name, "AL0132", "the table %q has no field %q%s", table.Name, name.Text, suggest(name.Text, fieldNames(table)))
	}
	return field
}

// visibleField returns the field, or nil if the app sees none of that name.
func (u *unit) visibleField(table *program.Table, name syntax.Name) *program.Field {
	field := table.Named(name.Text)
	if field == nil || !u.app.sees[field.Owner.App] {
		return nil
	}
	if !u.reaches(field.Owner, lower(field.Properties.Text("Access"))) {
		fail(name, "AL0161", "the field %q is out of reach: its Access is %s", field.Name, field.Properties.Text("Access"))
	}
	u.uses(field.Owner.Namespace) // an extension's members count as a use of its namespace
	u.checkObsolete(name, field.Name, field.Properties)
	u.noteReference(name, field.Owner, field)
	return field
}

func fieldNames(table *program.Table) []string {
	return namesOf(table.Fields, func(field *program.Field) string { return field.Name })
}

func (u *unit) fields(table *program.Table, refs []syntax.Ref) (fields []*program.Field) {
	for _, ref := range refs {
		fields = append(fields, u.field(table, ref.Name))
	}
	return fields
}

func (u *unit) declareKeys() {
	if u.table == nil {
		return
	}
	each(u.checker, u.section("keys"), u.declareKey)
	if u.table.Keys == nil {
		u.table.Keys = []*program.Key{{Name: "Key1", Fields: u.table.Fields[:1:1]}}
	}
	if u.app.Lenient {
		return // the rest is only checked
	}
	u.fields(u.table, refsOf(u.decl.Properties, "DataCaptionFields"))
	each(u.checker, u.section("fieldgroups"), func(member *syntax.Member) {
		if member.Keyword != "fieldgroup" && (member.Keyword != "addlast" || !u.isExtension()) {
			misplaced(member)
		}
		u.declareLeaf(member, program.Properties{}, "fieldgroup")
		u.fields(u.table, member.Refs)
	})
}

func (u *unit) declareKey(member *syntax.Member) {
	if member.Keyword != "key" || member.Refs == nil {
		misplaced(member)
	}
	key := &program.Key{
		Pos: member.Name.Pos, Owner: u.obj, Name: member.Name.Text,
		Fields: u.fields(u.table, member.Refs), Properties: program.Properties{},
	}
	u.declareLeaf(member, key.Properties, "key")
	if slices.ContainsFunc(u.table.Keys, func(other *program.Key) bool { return lower(other.Name) == lower(key.Name) }) {
		fail(member.Name, "AL0155", "the table already has a key %q", key.Name)
	}
	for i, field := range key.Fields {
		if field.Class != program.Normal || field.Type.Kind == program.Blob || slices.Index(key.Fields, field) < i {
			fail(member.Refs[i], "AL0256", "a key holds each field once, and no FlowField, FlowFilter or Blob")
		}
	}
	key.Sums = u.fields(u.table, refsOf(member.Properties, "SumIndexFields"))
	for _, field := range key.Sums {
		if !summable(field) {
			fail(member, "AL0199", "the field %q in SumIndexFields is not a stored number", field.Name)
		}
	}
	u.fields(u.table, refsOf(member.Properties, "IncludedFields"))
	u.table.Keys = append(u.table.Keys, key)
}

func summable(field *program.Field) bool {
	return field.Class == program.Normal && oneOf(field.Type.Kind, "Integer BigInteger Decimal Duration")
}
