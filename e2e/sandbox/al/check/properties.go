package check

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// setProperties checks the properties of a declaration against properties.txt and stores them.
func (u *unit) setProperties(into program.Properties, place string, properties []*syntax.Property) {
	each(u.checker, properties, func(property *syntax.Property) {
		key := lower(property.Text)
		rule, ok := propertyRules[place][key]
		multilanguage := strings.HasSuffix(key, "ml")
		if u.app.Lenient && (multilanguage || oneOf(key, cosmeticProperties)) {
			return
		}
		if multilanguage || oneOf(key, unsupportedProperties) || oneOf(key+":"+place, unsupportedProperties) {
			unsupported(property, "the property "+property.Text)
		} else if !ok {
			var names []string
			for _, rule := range propertyRules[place] {
				names = append(names, rule.name)
			}
			fail(property, "AL0124", "the property %s cannot be used here%s", property.Text, suggest(property.Text, names))
		}
		if propertyNamed(properties, rule.name) != property {
			fail(property, "AL0317", "the property %s is set twice", rule.name)
		}
		into[rule.name] = u.propertyValue(rule, property)
	})
}

func propertyNamed(properties []*syntax.Property, name string) *syntax.Property {
	for _, property := range properties {
		if strings.EqualFold(property.Text, name) {
			return property
		}
	}
	return nil
}

func (u *unit) propertyValue(rule propertyRule, property *syntax.Property) *program.Property {
	value := &program.Property{Pos: property.Pos}
	switch {
	case property.Label != nil:
		value.Text = property.Label.Text
	case rule.kind == "own":
		value.Text = strings.Join(namesOf(property.Tokens, func(t syntax.Token) string { return t.Text }), "")
	case len(property.Values) > 1 && !oneOf(rule.kind, "names texts"):
		fail(property.Values[1], "AL0104", "%s takes one value", rule.name)
	case oneOf(rule.kind, "condition expression"):
		u.expressionProperty(value, rule, property.Values[0])
	default:
		value.List = namesOf(property.Values, func(x syntax.Expr) string { return plainValue(rule, x) })
		value.Text = strings.Join(value.List, ",")
	}
	if rule.name == "Image" && !slices.Contains(images, lower(value.Text)) {
		u.forbid(property, "AL0482", "there is no image %s%s", value.Text, suggest(value.Text, images))
	}
	return value
}

// plainValue returns the text of a literal or a name, which must be of the rule's kind.
func plainValue(rule propertyRule, x syntax.Expr) string {
	var token syntax.Token
	if literal, ok := x.(*syntax.Literal); ok {
		token = literal.Token
	}
	path := pathOf(x)
	switch kind := strings.TrimSuffix(rule.kind, "s"); {
	case kind == "boolean" && token.Kind == syntax.Word:
		return lower(token.Text)
	case kind == "text" && token.Kind == syntax.String, oneOf(kind, "integer name") && token.Kind == syntax.Integer:
		return token.Text
	case kind == "name" && path != nil:
		return path[len(path)-1].Text
	}
	if setting := rule.name + "=" + syntax.Dotted(path); oneOf(lower(setting), unsupportedProperties) {
		unsupported(x, setting)
	}
	choices := strings.Split(rule.kind, "|")
	if len(choices) == 1 {
		fail(x, "AL0169", "%s takes a value of the kind %s", rule.name, rule.kind)
	}
	index := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, syntax.Dotted(path)) })
	if index < 0 {
		fail(x, "AL0169", "%s is one of %s", rule.name, strings.Join(choices, ", "))
	}
	return choices[index]
}

// expressionProperty stores a literal as text, and anything else as an expression.
func (u *unit) expressionProperty(value *program.Property, rule propertyRule, x syntax.Expr) {
	literal, isLiteral := x.(*syntax.Literal)
	if isLiteral {
		value.Text = literal.Text
		if literal.Kind == syntax.Word {
			value.Text = lower(literal.Text)
		}
	}
	u.later(func() {
		s := u.newScope(nil)
		s.noCalls = rule.kind == "condition"
		checked := u.valueOrTrap(func() program.Expr {
			if rule.kind == "condition" {
				return s.condition(x)
			}
			return s.value(x)
		})
		if !isLiteral {
			value.Expr = checked
		}
	})
}

// refsOf returns the objects or members that a property lists, which setProperties has found to be names or ids.
func refsOf(properties []*syntax.Property, name string) (refs []syntax.Ref) {
	property := propertyNamed(properties, name)
	if property == nil {
		return nil
	}
	for _, x := range property.Values {
		if path := pathOf(x); path != nil {
			refs = append(refs, syntax.RefTo(path))
		} else if literal, ok := x.(*syntax.Literal); ok && literal.Kind == syntax.Integer {
			refs = append(refs, refByID(literal.Pos, literal.Text))
		}
	}
	return refs
}

// objectProperty resolves a property that names an object. The model is empty when the property is not set.
func (u *unit) objectProperty(properties []*syntax.Property, name string, kind program.ObjectKind) model {
	if refs := refsOf(properties, name); refs != nil {
		return u.object(kind, refs[0]).model
	}
	return model{}
}
