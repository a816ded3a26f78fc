package syntax

import "strings"

var labelProperties = wordSet(`caption tooltip optioncaption instructionaltext abouttitle abouttext
	additionalsearchterms promotedactioncategories entitycaption entitysetcaption`)

// property = name "=" value ";", where the name decides the grammar of the value.
func (p *parser) property() *Property {
	key := p.token.key
	property := &Property{Name: p.word()}
	p.expect("=")
	switch key {
	case "optionmembers":
		property.Names = list(p, ",", p.optionMember)
	case "decimalplaces", "initvalue", "minvalue", "maxvalue", "valuesallowed":
		property.Tokens = p.tokensUntil(";")
	case "runobject":
		property.Object = new(p.objectRef())
	case "permissions", "accessbypermission":
		if !p.token.Is(";") {
			property.Permissions = list(p, ",", p.permission)
		}
	case "implementation", "defaultimplementation", "unknownvalueimplementation":
		property.Pairs = list(p, ",", p.pair)
	case "calcformula":
		property.Formula = p.formula()
	case "tablerelation":
		property.Relations = list(p, "else", p.relation)
	case "sourcetableview", "subpageview", "runpageview":
		property.View = p.view()
	case "dataitemlink":
		property.Joins = list(p, ",", p.join)
	case "subpagelink", "runpagelink", "dataitemtablefilter", "columnfilter":
		property.View = &View{Where: list(p, ",", p.condition)}
	default:
		if labelProperties[key] {
			property.Label = p.label()
		} else if strings.HasSuffix(key, "ml") {
			property.Tokens = p.tokensUntil(";")
		} else {
			property.Values = list(p, ",", p.expr)
		}
	}
	p.expect(";")
	return property
}

// tokensUntil collects the tokens before end, passing over pairs of parentheses.
func (p *parser) tokensUntil(end string) (tokens []Token) {
	for open := 0; open > 0 || !p.token.Is(end); {
		switch {
		case p.token.Kind == EOF, p.token.Is("}"):
			p.expect(end)
		case p.token.Is("("):
			open++
		case p.token.Is(")"):
			open--
		}
		tokens = append(tokens, p.advance())
	}
	return tokens
}

// objectRef = kind (ref | "*")
func (p *parser) objectRef() ObjectRef {
	kind := strings.ToLower(p.name().Text)
	if p.token.Is("*") {
		return ObjectRef{kind, Ref{Name: Name{p.advance().Pos, "*"}}}
	}
	return ObjectRef{kind, p.ref()}
}

// permission = objectRef "=" letters
func (p *parser) permission() Permission {
	object := p.objectRef()
	p.expect("=")
	return Permission{object, p.name()}
}

// pair = ref "=" ref
func (p *parser) pair() [2]Ref {
	first := p.ref()
	p.expect("=")
	return [2]Ref{first, p.ref()}
}

// join = name "=" name "." name
func (p *parser) join() Join {
	join := Join{Field: p.word()}
	p.expect("=")
	join.Item = p.word()
	p.expect(".")
	join.Source = p.word()
	return join
}

// formula = ["-"] method "(" path [where] ")"
func (p *parser) formula() *Formula {
	formula := &Formula{Negated: p.accept("-"), Method: p.name()}
	p.expect("(")
	formula.Path, formula.Where = p.path(), p.conditions("where")
	p.expect(")")
	return formula
}

// relation = ["if" "(" conditions ")"] path [where]
func (p *parser) relation() *Relation {
	return &Relation{If: p.conditions("if"), Path: p.path(), Where: p.conditions("where")}
}

// view = ["sorting" "(" names ")"] ["order" "(" direction ")"] [where]
func (p *parser) view() *View {
	view := &View{}
	if p.accept("sorting") {
		view.Sorting = enclosed(p, ",", p.word)
	}
	if p.accept("order") {
		p.expect("(")
		if view.Descending = p.accept("descending"); !view.Descending {
			p.expect("ascending")
		}
		p.expect(")")
	}
	view.Where = p.conditions("where")
	return view
}

func (p *parser) conditions(keyword string) []*Condition {
	if !p.accept(keyword) {
		return nil
	}
	return enclosed(p, ",", p.condition)
}

// condition = name "=" ("const" | "filter") "(" tokens ")"
//
//	| name "=" "field" "(" ["upperlimit" "("] ["filter" "("] name ")"…
func (p *parser) condition() *Condition {
	condition := &Condition{Field: p.word()}
	p.expect("=")
	condition.Kind = p.token.key
	if !p.accept("const") && !p.accept("filter") && !p.accept("field") {
		p.unexpected("AL0104", "const, filter or field")
	}
	p.expect("(")
	if condition.Kind == "field" {
		condition.UpperLimit, condition.AsFilter = p.opens("upperlimit"), p.opens("filter")
		condition.Source = p.word()
		for _, opened := range []bool{condition.UpperLimit, condition.AsFilter} {
			if opened {
				p.expect(")")
			}
		}
	} else {
		condition.Tokens = p.tokensUntil(")")
	}
	p.expect(")")
	return condition
}

func (p *parser) opens(keyword string) bool {
	return p.ahead.Is("(") && p.accept(keyword) && p.accept("(")
}
