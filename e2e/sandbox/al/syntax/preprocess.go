package syntax

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// preprocessor follows the # directives of one file.
type preprocessor struct {
	defined  map[string]bool
	branches []branch
	regions  int
	pragmas  []Pragma
}

// branch is an open #if.
type branch struct{ active, done bool }

func (p *preprocessor) active() bool {
	return len(p.branches) == 0 || p.branches[len(p.branches)-1].active
}

func (p *preprocessor) finish(pos Pos) {
	if len(p.branches) > 0 || p.regions > 0 {
		fail(pos, "AL0623", "an #if or a #region is still open at the end of the file")
	}
}

var directiveLine = regexp.MustCompile(`^\s*(\w*)(.*?)(//.*)?$`)

func (p *preprocessor) directive(pos Pos, line string) {
	parts := directiveLine.FindStringSubmatch(line)
	name, rest := strings.ToLower(parts[1]), strings.TrimSpace(parts[2])
	switch {
	case name == "if":
		p.branches = append(p.branches, branch{done: !p.active()})
		fallthrough
	case name == "elif", name == "else", name == "endif":
		p.conditional(pos, name, rest)
	case !p.active():
	case name == "define", name == "undef":
		p.defined[rest] = name == "define"
	case name == "region":
		p.regions++
	case name == "endregion" && p.regions > 0:
		p.regions--
	case name == "pragma":
		p.pragma(pos, rest)
	default:
		fail(pos, "AL0621", "unexpected directive #%s", name)
	}
}

func (p *preprocessor) conditional(pos Pos, name, condition string) {
	last := len(p.branches) - 1
	if last < 0 {
		fail(pos, "AL0624", "#%s has no #if", name)
	}
	if name == "endif" {
		p.branches = p.branches[:last]
		return
	}
	open := &p.branches[last]
	open.active = (name == "else" || p.holds(pos, condition)) && !open.done
	open.done = open.done || open.active
}

var (
	conditionWord = regexp.MustCompile(`\w+`)
	goOperators   = map[string]string{"not": "!", "and": "&&", "or": "||"}
)

// holds evaluates the condition of an #if, which is a Go expression but for the spelling of its operators.
func (p *preprocessor) holds(pos Pos, condition string) bool {
	tree, _ := goparser.ParseExpr(conditionWord.ReplaceAllStringFunc(condition, func(word string) string {
		if operator, ok := goOperators[strings.ToLower(word)]; ok {
			return operator
		}
		return word
	}))
	var eval func(ast.Expr) bool
	eval = func(expr ast.Expr) bool {
		switch expr := expr.(type) {
		case *ast.Ident:
			return p.defined[expr.Name] || expr.Name == "true"
		case *ast.ParenExpr:
			return eval(expr.X)
		case *ast.UnaryExpr:
			if expr.Op == token.NOT {
				return !eval(expr.X)
			}
		case *ast.BinaryExpr:
			if x, y := eval(expr.X), eval(expr.Y); expr.Op == token.LAND || expr.Op == token.LOR {
				return x && y || expr.Op == token.LOR && (x || y)
			}
		}
		fail(pos, "AL0629", "%q is not a condition of symbols with not, and and or", condition)
		return false
	}
	return eval(tree)
}

func (p *preprocessor) pragma(pos Pos, text string) {
	words := conditionWord.FindAllString(strings.ToUpper(text), -1)
	if len(words) < 2 || !slices.Contains([]string{"WARNING", "IMPLICITWITH"}, words[0]) {
		fail(pos, "AL0628", "unknown #pragma %s", text)
	}
	if words[0] == "WARNING" {
		p.pragmas = append(p.pragmas, Pragma{Line: pos.Line, Disable: words[1] == "DISABLE", Codes: words[2:]})
	}
}

// Suppresses reports whether a #pragma turns off the warning code at that line.
func (f *File) Suppresses(code string, line int) bool {
	off := false
	for _, pragma := range f.Pragmas {
		if pragma.Line < line && (len(pragma.Codes) == 0 || slices.Contains(pragma.Codes, code)) {
			off = pragma.Disable
		}
	}
	return off
}
