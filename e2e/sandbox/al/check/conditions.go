package check

import (
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

func (u *unit) formula(field *program.Field, decl *syntax.Formula) *program.Formula {
	formula := &program.Formula{Method: lower(decl.Method.Text), Negated: decl.Negated}
	path, result := decl.Path, integerType
	switch {
	case oneOf(formula.Method, "count exist"):
		formula.Table = u.object(program.TableObject, syntax.RefTo(path)).table
		if formula.Method == "exist" {
			result = booleanType
		}
	case oneOf(formula.Method, "sum average min max lookup") && len(path) > 1:
		formula.Table = u.object(program.TableObject, syntax.RefTo(path[:len(path)-1])).table
		formula.Field = u.field(formula.Table, path[len(path)-1])
		result = formula.Field.Type
	default:
		fail(decl.Method, "AL0176", "a formula is count or exist of a table, or sum, average, min, max or lookup of a field")
	}
	needsNumber := oneOf(formula.Method, "sum average") && numberRank(result) == 0
	// The base application looks one enum up into another, as in "VAT Return Period".
	enums := result.Enum != nil && field.Type.Enum != nil
	if needsNumber || !enums && cost(&program.Const{Node: node(field, result)}, field.Type) == impossible {
		fail(decl.Method, "AL0427", "this %s of %s does not suit a field of type %s", formula.Method, result, field.Type)
	}
	formula.Where = u.conditions(formula.Table, field.Table, decl.Where)
	return formula
}

func (u *unit) relations(from *program.Table, decls []*syntax.Relation) (relations []*program.Relation) {
	for _, decl := range decls {
		relation, path := &program.Relation{If: u.conditions(from, from, decl.If)}, decl.Path
		if len(path) == 1 || u.lookup(program.TableObject, syntax.RefTo(path)) != nil {
			relation.Table = u.object(program.TableObject, syntax.RefTo(path)).table
			relation.Field = relation.Table.Keys[0].Fields[0]
		} else {
			relation.Table = u.object(program.TableObject, syntax.RefTo(path[:len(path)-1])).table
			relation.Field = u.field(relation.Table, path[len(path)-1])
		}
		relation.Where = u.conditions(relation.Table, from, decl.Where)
		relations = append(relations, relation)
	}
	return relations
}

// view resolves a view or a link on table, whose field(…) conditions read from. It returns nil for no property.
func (u *unit) view(table, from *program.Table, property *syntax.Property) *program.View {
	if property == nil {
		return nil
	}
	if table == nil {
		fail(property, "AL0171", "%s needs a page with a source table", property.Text)
	}
	view := &program.View{Descending: property.View.Descending, Where: u.conditions(table, from, property.View.Where)}
	for _, name := range property.View.Sorting {
		view.Sorting = append(view.Sorting, u.field(table, name))
	}
	return view
}

func (u *unit) conditions(table, from *program.Table, decls []*syntax.Condition) (conditions []*program.Condition) {
	for _, decl := range decls {
		if table == nil || from == nil && decl.Kind == "field" {
			fail(decl.Field, "AL0171", "there is no record here to take a field from")
		}
		condition := &program.Condition{Field: u.field(table, decl.Field), AsFilter: decl.AsFilter, UpperLimit: decl.UpperLimit}
		switch decl.Kind {
		case "field":
			condition.Source = u.field(from, decl.Source)
		case "const":
			condition.Const = u.fieldConstant(decl.Field, condition.Field, decl.Tokens)
		default:
			condition.Filter = u.filter(condition.Field, decl.Tokens)
		}
		conditions = append(conditions, condition)
	}
	return conditions
}

// unscoped replaces Database::X and the like with the id, and "Some Enum"::X with X.
func (u *unit) unscoped(tokens []syntax.Token) (plain []syntax.Token) {
	for i := 0; i < len(tokens); i++ {
		token := tokens[i]
		for ; i+2 < len(tokens) && tokens[i+1].Is("::"); i += 2 {
			kind := objectScopes[lower(token.Text)]
			if token = tokens[i+2]; kind != "" && kind != program.EnumObject {
				id := u.object(kind, syntax.Ref{Name: syntax.Name{Pos: token.Pos, Text: token.Text}}).obj.ID
				token = syntax.Token{Pos: token.Pos, Kind: syntax.Integer, Text: strconv.Itoa(id)}
			}
		}
		plain = append(plain, token)
	}
	return plain
}

// filter turns the tokens of filter(…) into the text that SetFilter takes.
func (u *unit) filter(field *program.Field, tokens []syntax.Token) string {
	var text strings.Builder
	for _, token := range u.unscoped(tokens) {
		isName := token.Kind == syntax.Word || token.Kind == syntax.Quoted
		if isName && oneOf(field.Type.Kind, "Option Enum") {
			member(field.Type, syntax.Name{Pos: token.Pos, Text: token.Text})
		}
		switch {
		case token.Kind == syntax.String && len(tokens) == 1 && token.Text != "":
			return token.Text // a lone string is the whole filter
		case token.Kind == syntax.Quoted, token.Kind == syntax.String:
			text.WriteString("'" + strings.ReplaceAll(token.Text, "'", "''") + "'")
		case token.Kind >= syntax.Date && token.Kind <= syntax.DateTime:
			if token.Text != "0" {
				unsupported(token, "dates and times other than the blank one in filter(…)")
			}
			text.WriteString("''")
		default:
			text.WriteString(token.Text)
		}
	}
	return text.String()
}

// fieldConstant reads the value in const(…) or InitValue as the field's type.
func (u *unit) fieldConstant(at syntax.Node, field *program.Field, tokens []syntax.Token) *program.Const {
	tokens = u.unscoped(tokens)
	text := strings.Join(namesOf(tokens, func(t syntax.Token) string { return t.Text }), "")
	value := &program.Const{Node: node(at, field.Type)}
	whole, wholeErr := strconv.ParseInt(text, 10, 64)
	switch kind := field.Type.Kind; {
	case kind == program.Code:
		value.Value = strings.ToUpper(text)
	case oneOf(kind, "Text DateFormula Guid"):
		value.Value = text
	case kind == program.Boolean && oneOf(lower(text), "true false"):
		value.Value = lower(text) == "true"
	case kind == program.Decimal:
		if number, err := decimal.NewFromString(text); err == nil {
			value.Value = number
		}
	case oneOf(kind, "Integer BigInteger Duration Option Enum") && wholeErr == nil && tokens[0].Kind != syntax.Quoted:
		value.Value = whole
	case oneOf(kind, "Option Enum"):
		value.Value = member(field.Type, syntax.Name{Pos: at.Position(), Text: text}).Value
	case len(tokens) == 1 && tokens[0].Kind >= syntax.Date && tokens[0].Kind <= syntax.DateTime:
		if literal := constant(tokens[0]); literal.T.Kind == kind {
			value.Value = literal.Value
		}
	}
	if value.Value == nil {
		fail(at, "AL0171", "%q is not a value of the field %q, whose type is %s", text, field.Name, field.Type)
	}
	return value
}
