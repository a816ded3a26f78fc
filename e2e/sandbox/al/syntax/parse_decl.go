package syntax

import "strings"

var (
	numberedObjects = wordSet(`table tableextension page pageextension codeunit enum enumextension
		permissionset permissionsetextension query report`)
	unnumberedObjects = wordSet("interface controladdin")
	opaqueObjects     = wordSet("reportextension xmlport dotnet profile profileextension pagecustomization entitlement")
	reportExtras      = wordSet("requestpage rendering labels")
)

// file = ["namespace" path ";"] {"using" path ";"} {object}
func (p *parser) file(name string) *File {
	file := &File{Name: name}
	if p.accept("namespace") {
		file.Namespace = p.namespace()
	}
	for p.accept("using") {
		file.Usings = append(file.Usings, p.namespace())
	}
	for p.token.Kind != EOF {
		file.Objects = append(file.Objects, p.object())
	}
	file.Pragmas = p.pragmas
	return file
}

func (p *parser) namespace() Name {
	path := p.path()
	p.expect(";")
	return Name{path[0].Pos, Dotted(path)}
}

// object = kind [integer] name ["extends" refs] ["implements" refs] body
func (p *parser) object() *Object {
	object := &Object{Pos: p.token.Pos, Kind: p.token.key}
	switch {
	case opaqueObjects[object.Kind], object.Kind == "report" && p.lazy:
		return p.opaque(object)
	case !numberedObjects[object.Kind] && !unnumberedObjects[object.Kind]:
		p.unexpected("AL0198", "an object, such as a codeunit or a table")
	}
	p.advance()
	if numberedObjects[object.Kind] {
		object.ID = p.integer()
	}
	object.Name = p.name()
	if strings.HasSuffix(object.Kind, "extension") {
		p.expect("extends")
		object.Extends = []Ref{p.ref()}
	} else if object.Kind == "interface" && p.accept("extends") {
		object.Extends = list(p, ",", p.ref)
	} else if (object.Kind == "codeunit" || object.Kind == "enum") && p.accept("implements") {
		object.Implements = list(p, ",", p.ref)
	}
	object.Body = p.body(object.Kind)
	return object
}

// opaque = kind [integer name] {token} braces
func (p *parser) opaque(object *Object) *Object {
	object.Opaque = true
	if p.advance(); p.token.Kind == Integer {
		object.ID, object.Name = p.integer(), p.name()
	}
	p.tokensUntil("{")
	p.braces()
	return object
}

// braces passes over "{" and all that stands before its "}".
func (p *parser) braces() {
	defer p.unnest(p.nest())
	for p.expect("{"); !p.accept("}"); {
		switch {
		case p.token.Kind == EOF:
			p.expect("}")
		case p.token.Is("{"):
			p.braces()
		default:
			p.advance()
		}
	}
}

var codeStarts = wordSet("[ var protected local internal procedure trigger event")

// body = "{" {property} {member} {variables | procedure} "}"
func (p *parser) body(objectKind string) (body Body) {
	defer p.unnest(p.nest())
	p.expect("{")
	for p.token.Kind == Word && p.ahead.Is("=") {
		body.Properties = append(body.Properties, p.property())
	}
	for !p.accept("}") {
		switch {
		case p.token.Kind == Word && p.ahead.Is("="):
			fail(p.token.Pos, "AL0104", "the property %s must come before other declarations", p.token.Text)
		case codeStarts[p.token.key]:
			p.code(&body, objectKind)
		case p.token.Kind != Word || !p.ahead.Is("(") && !p.ahead.Is("{"):
			p.unexpected("AL0104", "a declaration or '}'")
		case len(body.Vars)+len(body.Procedures) > 0:
			fail(p.token.Pos, "AL0926", "%s must come before variables and code", p.token.Text)
		default:
			body.Members = append(body.Members, p.member(objectKind))
		}
	}
	return body
}

// member = keyword ["(" [integer ";"] name [";" (type | expr | refs)] ")"] body
func (p *parser) member(objectKind string) *Member {
	member := &Member{Pos: p.token.Pos, Keyword: p.token.key}
	if p.advance(); strings.HasSuffix(member.Keyword, "views") || objectKind == "report" && reportExtras[member.Keyword] {
		p.braces()
		return member
	}
	if p.accept("(") {
		p.memberHead(member, objectKind)
		p.expect(")")
	}
	if !strings.HasPrefix(member.Keyword, "move") {
		member.Body = p.body(objectKind)
	}
	return member
}

func (p *parser) memberHead(member *Member, objectKind string) {
	tableField := member.Keyword == "field" && strings.HasPrefix(objectKind, "table")
	if tableField || member.Keyword == "value" {
		member.ID = p.integer()
		p.expect(";")
	}
	if member.Keyword == "value" || declarationWords[p.token.key] {
		member.Name = p.word()
	} else {
		member.Name = p.name()
	}
	switch {
	case tableField:
		p.expect(";")
		member.Type = p.dataType()
	case member.Keyword == "field", member.Keyword == "column" && objectKind == "report":
		p.expect(";")
		member.Source = p.expr()
	case p.accept(";") && !p.token.Is(")"):
		member.Refs = list(p, ",", p.ref)
	}
}

// code parses a var section or a procedure.
func (p *parser) code(body *Body, objectKind string) {
	protected := p.token.Is("protected") && p.ahead.Is("var") && p.accept("protected")
	var attributes []*Attribute
	if p.accept("var") {
		var vars []*Var
		vars, attributes = p.variables()
		for _, v := range vars {
			v.Protected = protected
		}
		body.Vars = append(body.Vars, vars...)
		if attributes == nil {
			return
		}
	}
	body.Procedures = append(body.Procedures, p.procedure(append(attributes, p.attributes()...), objectKind))
}

// variables = {attributes name {"," name} ":" type ";"}
// Attributes that no variable follows are returned: they belong to the next procedure.
func (p *parser) variables() (vars []*Var, trailing []*Attribute) {
	for {
		attributes := p.attributes()
		if !p.ahead.Is(":") && !p.ahead.Is(",") {
			return vars, attributes
		}
		names := list(p, ",", p.name)
		p.expect(":")
		dataType := p.dataType()
		p.expect(";")
		for _, name := range names {
			vars = append(vars, &Var{Name: name, Type: dataType, Attributes: attributes})
		}
	}
}

// attributes = {"[" name ["(" exprs ")"] "]"}
func (p *parser) attributes() (attributes []*Attribute) {
	for p.accept("[") {
		attribute := &Attribute{Name: p.word()}
		if p.token.Is("(") {
			attribute.Args = enclosed(p, ",", p.expr)
		}
		p.expect("]")
		attributes = append(attributes, attribute)
	}
	return attributes
}

// procedure = [access] keyword name "(" params ")" [[name] ":" type] [";"] [["var" variables] block ";"]
func (p *parser) procedure(attributes []*Attribute, objectKind string) *Procedure {
	proc := &Procedure{Attributes: attributes}
	if p.token.Is("local") || p.token.Is("internal") || p.token.Is("protected") {
		proc.Access = p.advance().key
	}
	if proc.Access == "" && (p.token.Is("trigger") || p.token.Is("event") && objectKind == "controladdin") {
		proc.Keyword = p.advance().key
	} else {
		proc.Keyword = p.expect("procedure").key
	}
	if proc.Name = p.name(); proc.Keyword == "trigger" && p.accept("::") {
		proc.Text += "::" + p.name().Text // an event of a .NET variable
	}
	proc.Params = enclosed(p, ";", p.param)
	if p.token.Is(":") {
		proc.Result = &Var{Name: Name{Pos: p.advance().Pos}, Type: p.dataType()}
	} else if p.atName() {
		proc.Result = p.param()
	}
	p.accept(";")
	if unnumberedObjects[objectKind] {
		return proc
	}
	if p.accept("var") {
		if proc.Vars, attributes = p.variables(); attributes != nil {
			p.unexpected("AL0107", "a variable")
		}
	}
	if p.lazy {
		proc.Body, proc.ParseBody = &Block{Pos: p.token.Pos}, p.blockLater()
	} else {
		proc.Body = p.block()
	}
	p.expect(";")
	return proc
}

// param = ["var"] name ":" type
func (p *parser) param() *Var {
	param := &Var{ByRef: p.accept("var"), Name: p.name()}
	p.expect(":")
	param.Type = p.dataType()
	return param
}

var objectTypes = wordSet(`record codeunit page enum interface testpage controladdin
	report query xmlport dotnet testrequestpage`)

// dataType = name ["[" integers "]"] [ref ["temporary"] | "of" types | members | label]
func (p *parser) dataType() *Type {
	defer p.unnest(p.nest())
	key := p.token.key
	t := &Type{Name: p.word()}
	switch {
	case objectTypes[key]:
		t.Object = new(p.ref())
		t.Temporary = key == "record" && p.accept("temporary")
	case key == "code", key == "text" && p.token.Is("["):
		p.expect("[")
		if t.Length = p.integer(); t.Length == 0 {
			fail(t.Pos, "AL0581", "a length is at least 1")
		}
		p.expect("]")
	case key == "array":
		p.expect("[")
		t.Dimensions = list(p, ",", p.integer)
		p.expect("]")
		p.expect("of")
		t.Args = []*Type{p.dataType()}
	case key == "list", key == "dictionary":
		p.expect("of")
		p.expect("[")
		t.Args = list(p, ",", p.dataType)
		p.expect("]")
	case key == "option" && (p.atName() || p.token.Is(",")):
		t.Members = list(p, ",", p.optionMember)
	case key == "label":
		t.Label = p.label()
	case key == "textconst":
		p.tokensUntil(";")
	}
	return t
}

// optionMember is a name, which may be left out.
func (p *parser) optionMember() Name {
	if p.token.Kind == Symbol {
		return Name{Pos: p.token.Pos}
	}
	return p.word()
}

func (p *parser) text() string {
	if p.token.Kind != String {
		p.unexpected("AL0219", "a string in single quotes")
	}
	return p.advance().Text
}

// label = string {"," ("Comment" | "Locked" | "MaxLength") "=" value}
func (p *parser) label() *Label {
	label := &Label{Text: p.text()}
	for p.accept(",") {
		setting := p.advance()
		p.expect("=")
		switch setting.key {
		case "comment":
			label.Comment = p.text()
		case "maxlength":
			label.MaxLength = p.integer()
		case "locked":
			if label.Locked = p.accept("true"); !label.Locked {
				p.expect("false")
			}
		default:
			fail(setting.Pos, "AL0439", "a label takes Comment, Locked and MaxLength, not %s", setting.Text)
		}
	}
	return label
}
