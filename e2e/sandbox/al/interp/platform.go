package interp

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// The platform's tables that the machine fills, if the program declares them.
const (
	companyTable           = 2000000006
	allObjTable            = 2000000038
	fieldTable             = 2000000041
	allObjWithCaptionTable = 2000000058
	tableMetadataTable     = 2000000136
	accessControlTable     = 2000000053
	userTable              = 2000000120
)

// columns maps field names to values. An option's value is its name, and a field that the table lacks is skipped.
type columns map[string]Value

func (m *Machine) fillPlatformTables() {
	for _, id := range []int{companyTable, allObjTable, fieldTable, allObjWithCaptionTable, tableMetadataTable, pageControlFieldTable} {
		if table := m.Program.Tables[id]; table != nil {
			m.platform[table] = store.NewTable(m.tables[table].schema)
		}
	}
	m.describe(companyTable, columns{"Name": m.Company, "Display Name": m.Company, "Id": m.companyID(), "Evaluation Company": true})
	for _, app := range m.Program.Apps {
		for _, object := range app.Objects {
			m.describeObject(object)
		}
	}
	for _, table := range m.Program.Tables {
		m.describeTable(table)
	}
}

func (m *Machine) companyID() value.GUID { return uuid.NewSHA1(uuid.Nil, []byte(m.Company)) }

func (m *Machine) describe(id int, values columns) {
	if table := m.Program.Tables[id]; table != nil {
		m.platform[table].Put(m.rowOf(table, values))
	}
}

func (m *Machine) rowOf(table *program.Table, values columns) store.Row {
	row := slices.Clone(m.tables[table].blank)
	for _, field := range table.Fields {
		v, ok := values[field.Name]
		if !ok {
			continue
		}
		if text, isText := v.(string); isText && family(field.Type) == program.Option {
			v, _ = field.Type.Member(text)
		} else if isText {
			v = value.Slice(text, 0, field.Type.Length)
		}
		row[field.Index] = m.convertPlain(v, field.Type)
	}
	return row
}

func (m *Machine) describeObject(object *program.Object) {
	if object.ID == 0 {
		return
	}
	kinds := []program.ObjectKind{object.Kind}
	if object.Kind == program.TableObject {
		kinds = append(kinds, program.TableData)
	}
	appID, _ := uuid.Parse(object.App.ID)
	for _, kind := range kinds {
		values := columns{
			"Object Type": string(kind), "Object ID": object.ID, "Object Name": object.Name, "Object Caption": object.Caption(),
			"Object Subtype": object.Properties.TextOr("PageType", object.Properties.Text("Subtype")),
			"App ID":         appID, "AL Namespace": object.Namespace,
		}
		m.describe(allObjTable, values)
		m.describe(allObjWithCaptionTable, values)
	}
}

func (m *Machine) describeTable(table *program.Table) {
	values := columns{
		"ID": table.ID, "Name": table.Name, "Caption": table.Caption(), "TableType": table.Properties.Text("TableType"),
		"ObsoleteState": table.Properties.Text("ObsoleteState"), "DataPerCompany": table.Properties.Bool("DataPerCompany", true),
	}
	for name, page := range map[string]*program.Page{"LookupPageID": table.LookupPage, "DrillDownPageId": table.DrillDownPage} {
		if page != nil {
			values[name] = page.ID
		}
	}
	m.describe(tableMetadataTable, values)
	for _, field := range table.Fields {
		if field.ID != program.SystemRowVersionField {
			m.describe(fieldTable, fieldColumns(field))
		}
	}
}

func fieldColumns(field *program.Field) columns {
	table, properties := field.Table, field.Properties
	values := columns{
		"TableNo": table.ID, "No.": field.ID, "TableName": table.Name, "FieldName": field.Name, "Field Caption": field.Caption(),
		"Type": fieldTypeName(field), "Type Name": fieldTypeName(field), "Len": fieldLength(field), "Class": int(field.Class),
		"Enabled": properties.Bool("Enabled", true), "OptionString": strings.Join(memberNames(field.Type), ","),
		"ObsoleteState": properties.Text("ObsoleteState"), "DataClassification": properties.Text("DataClassification"),
		"Access": properties.Text("Access"), "IsPartOfPrimaryKey": slices.Contains(table.Keys[0].Fields, field),
	}
	if len(field.Relations) > 0 {
		values["RelationTableNo"], values["RelationFieldNo"] = field.Relations[0].Table.ID, field.Relations[0].Field.ID
	}
	return values
}

// AddUser lists a user in the platform's User table, and a Super one in Access Control. No session may be writing to them.
func (m *Machine) AddUser(user *User) error {
	s := m.NewSession(&User{Super: true})
	insert := func(id int, values columns) {
		if table := m.Program.Tables[id]; table != nil {
			r := s.NewRecord(table, false)
			r.setValues(m.rowOf(table, values))
			r.Insert(false)
		}
	}
	return s.Transaction(func() {
		insert(userTable, columns{"User Security ID": user.SecurityID, "User Name": user.Name, "Full Name": user.FullName})
		if user.Super {
			insert(accessControlTable, columns{"User Security ID": user.SecurityID, "Role ID": "SUPER"})
		}
	})
}
