package syntax

import "slices"

// block = "begin" statements "end"
func (p *parser) block() *Block {
	block := &Block{Pos: p.expect("begin").Pos, Stmts: p.statements("end")}
	p.expect("end")
	return block
}

// blockLater passes over a block by pairing its keywords, and returns a function that parses it.
func (p *parser) blockLater() func() *Block {
	later := *p
	later.branches = slices.Clone(p.branches)
	last := p.expect("begin")
	for open := 1; open > 0; last = p.advance() {
		switch {
		case p.token.Kind == EOF:
			p.expect("end")
		case last.Is("."), last.Is("::"): // a member may be named like a keyword
		case p.token.Is("begin"), p.token.Is("case"):
			open++
		case p.token.Is("end"):
			open--
		}
	}
	return later.block
}

// statements = statement {";" statement}
func (p *parser) statements(end string) (stmts []Stmt) {
	for {
		if p.token.Is("else") {
			fail(p.token.Pos, "AL0110", "this else has no if; is there a semicolon before it?")
		}
		if stmt := p.statement(); stmt != nil {
			stmts = append(stmts, stmt)
		}
		if p.token.Is(end) {
			return stmts
		}
		if !p.accept(";") {
			p.unexpected("AL0111", "';' or '"+end+"'")
		}
	}
}

var assignments = wordSet(":= += -= *= /=")

func (p *parser) statement() Stmt {
	defer p.unnest(p.nest())
	pos := p.token.Pos
	switch {
	case p.token.Is(";"), p.token.Is("end"), p.token.Is("until"), p.token.Is("else"):
		return nil
	case p.token.Is("begin"):
		return p.block()
	case p.accept("if"):
		stmt := &If{Pos: pos, Cond: p.exprBefore("then"), Then: p.statement()}
		if p.accept("else") {
			stmt.Else = p.statement()
		}
		return stmt
	case p.accept("case"):
		return p.caseStatement(pos)
	case p.accept("for"):
		stmt := &For{Pos: pos, Var: p.exprBefore(":="), From: p.expr()}
		if stmt.Down = p.accept("downto"); !stmt.Down {
			p.expect("to")
		}
		stmt.To, stmt.Body = p.exprBefore("do"), p.statement()
		return stmt
	case p.accept("foreach"):
		variable := &Ident{p.name()}
		p.expect("in")
		return &ForEach{Pos: pos, Var: variable, In: p.exprBefore("do"), Body: p.statement()}
	case p.accept("while"):
		return &While{Pos: pos, Cond: p.exprBefore("do"), Body: p.statement()}
	case p.accept("repeat"):
		body := p.statements("until")
		p.expect("until")
		return &Repeat{Pos: pos, Body: body, Until: p.expr()}
	case p.accept("exit"):
		stmt := &Exit{Pos: pos}
		if p.accept("(") && !p.accept(")") {
			stmt.Value = p.exprBefore(")")
		}
		return stmt
	case p.token.Is("break"), p.token.Is("continue") && p.endsStatement(p.ahead):
		return &Jump{Pos: pos, Continue: p.advance().Is("continue")}
	case p.accept("asserterror"):
		return &AssertError{Pos: pos, Body: p.statement()}
	case p.accept("with"):
		return &With{Pos: pos, Record: p.exprBefore("do"), Body: p.statement()}
	}
	x := p.expr()
	if assignments[p.token.key] {
		return &Assign{Pos: pos, Target: x, Op: p.advance().key, Value: p.expr()}
	}
	return &Eval{Pos: pos, X: x}
}

func (*parser) endsStatement(token Token) bool {
	return token.Is(";") || token.Is("end") || token.Is("else") || token.Is("until")
}

// case = "case" expr "of" {ranges ":" statement ";"} ["else" statements] "end"
func (p *parser) caseStatement(pos Pos) *Case {
	stmt := &Case{Pos: pos, Selector: p.exprBefore("of")}
	for !p.token.Is("else") && !p.token.Is("end") {
		labels := list(p, ",", p.valueRange)
		p.expect(":")
		stmt.Branches = append(stmt.Branches, Branch{Labels: labels, Body: p.statement()})
		if !p.accept(";") {
			break
		}
	}
	if p.accept("else") {
		stmt.Else = p.statements("end")
	}
	p.expect("end")
	return stmt
}

// range = expr [".." expr]
func (p *parser) valueRange() Range {
	r := Range{Low: p.expr()}
	if p.accept("..") {
		r.High = p.expr()
	}
	return r
}

func (p *parser) exprBefore(key string) Expr {
	x := p.expr()
	p.expect(key)
	return x
}

// expr = binary ["?" expr ":" expr]
func (p *parser) expr() Expr {
	defer p.unnest(p.nest())
	x := p.binary(1)
	if pos := p.token.Pos; p.accept("?") {
		return &Conditional{Pos: pos, Cond: x, Then: p.exprBefore(":"), Else: p.expr()}
	}
	return x
}

// precedence is Pascal's: and and or bind tighter than comparisons.
var precedence = map[string]int{
	"=": 1, "<>": 1, "<": 1, "<=": 1, ">": 1, ">=": 1, "in": 1, "is": 1, "as": 1,
	"+": 2, "-": 2, "or": 2,
	"*": 3, "/": 3, "div": 3, "mod": 3, "and": 3, "xor": 3,
}

func (p *parser) binary(least int) Expr {
	defer p.unnest(p.depth)
	x := p.unary()
	for precedence[p.token.key] >= least {
		p.nest()
		op := p.advance()
		if op.Is("in") {
			p.expect("[")
			x = &In{Pos: op.Pos, X: x, Set: list(p, ",", p.valueRange)}
			p.expect("]")
		} else {
			x = &Binary{Pos: op.Pos, Op: op.key, X: x, Y: p.binary(precedence[op.key] + 1)}
		}
	}
	return x
}

// unary = ("not" | "+" | "-") unary | operand {"." name | "::" name | "(" exprs ")" | "[" exprs "]"}
func (p *parser) unary() Expr {
	defer p.unnest(p.depth)
	if op := p.token; p.accept("not") || p.accept("-") || p.accept("+") {
		p.nest()
		return &Unary{Pos: op.Pos, Op: op.key, X: p.unary()}
	}
	for x := p.operand(); ; p.nest() {
		switch pos := x.Position(); {
		case p.accept("."):
			x = &Selector{X: x, Name: p.word()}
		case p.accept("::"):
			x = &Scope{X: x, Name: p.word()}
		case p.token.Is("("):
			x = &Call{Pos: pos, Fun: x, Args: enclosed(p, ",", p.expr)}
		case p.accept("["):
			x = &Index{Pos: pos, X: x, Indexes: list(p, ",", p.expr)}
			p.expect("]")
		default:
			return x
		}
	}
}

// operand = name | literal | "(" expr ")"
func (p *parser) operand() Expr {
	switch token := p.token; {
	case p.atName(), declarationWords[token.key]:
		return &Ident{p.word()}
	case p.accept("("):
		return &Paren{Pos: token.Pos, X: p.exprBefore(")")}
	case !token.Is("true") && !token.Is("false") && (token.Kind == EOF || token.Kind == Word || token.Kind == Symbol):
		p.unexpected("AL0224", "an expression")
	}
	return &Literal{p.advance()}
}
