package analyze

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// checkTexts applies the rules about overflow and about text that users read.
func (a *analyzer) checkTexts(proc *program.Procedure) {
	filters := map[program.Expr]bool{}
	program.Walk(proc.Body, func(node syntax.Node) {
		switch node := node.(type) {
		case *program.Convert:
			if isText(node) && isText(node.X) && node.T.Length > 0 && longest(node.X) > node.T.Length && !filters[node] {
				a.warn(node, "AA0139", "this %s may not fit in %s", node.X.Type(), node.T)
			}
		case *program.BuiltinCall:
			for _, arg := range node.Args {
				filters[arg] = node.Builtin.ID == "Record.SetRange" || node.Builtin.ID == "Record.TestField"
			}
			a.checkFormat(node)
		}
	})
}

func isText(x program.Expr) bool {
	return x.Type().Kind == program.Text || x.Type().Kind == program.Code
}

const unbounded = math.MaxInt32

// longest returns the most characters that a text expression can have.
func longest(x program.Expr) int {
	if text, ok := constantText(x); ok {
		return utf8.RuneCountInString(text)
	}
	switch x := x.(type) {
	case *program.Convert:
		if isText(x.X) {
			return longest(x.X)
		}
	case *program.Binary:
		return longest(x.X) + longest(x.Y)
	case *program.Conditional:
		return max(longest(x.Then), longest(x.Else))
	case *program.BuiltinCall:
		return longestResult(x)
	}
	if x.Type().Length > 0 {
		return x.Type().Length
	}
	return unbounded
}

// keepsLength lists the built-ins whose result CodeCop takes to be no longer than their first argument.
var keepsLength = []string{
	"Text.CopyStr", "Text.UpperCase", "Text.LowerCase", "Text.DelChr", "Text.DelStr", "Text.ConvertStr",
	"Text.IncStr", "Text.StrSubstNo",
}

func longestResult(call *program.BuiltinCall) int {
	switch id := call.Builtin.ID; {
	case id == "Text.CopyStr" && len(call.Args) == 3:
		return min(longest(call.Args[0]), upperBound(call.Args[2]))
	case id == "Text.PadStr", id == "System.Format" && len(call.Args) > 1 && upperBound(call.Args[1]) > 0:
		return upperBound(call.Args[1])
	case slices.Contains(keepsLength, id):
		return longest(call.Args[0])
	case call.T.Length > 0:
		return call.T.Length
	}
	return unbounded
}

// upperBound returns the most that a length can be: a constant, a MaxStrLen, or one of those less something.
func upperBound(x program.Expr) int {
	switch x := x.(type) {
	case *program.Const:
		if value, ok := x.Value.(int64); ok {
			return int(value)
		}
	case *program.Binary:
		if x.Op == "-" {
			return upperBound(x.X)
		}
	case *program.BuiltinCall:
		if x.Builtin.ID == "Text.MaxStrLen" && x.Args[0].Type().Length > 0 {
			return x.Args[0].Type().Length
		}
	}
	return unbounded
}

// constantText returns the text of a literal or a label.
func constantText(x program.Expr) (string, bool) {
	if ref, ok := x.(*program.VarRef); ok && ref.Var.Label != nil {
		return ref.Var.Label.Text, true
	}
	if literal, ok := x.(*program.Const); ok {
		text, ok := literal.Value.(string)
		return text, ok
	}
	return "", false
}

var (
	placeholder = regexp.MustCompile(`[%#](\d+)`)
	letter      = regexp.MustCompile(`\pL`)
)

// placeholders returns the highest placeholder in a format.
func placeholders(format string) (highest int) {
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		number, _ := strconv.Atoi(match[1])
		highest = max(highest, number)
	}
	return highest
}

// formatters maps the built-ins that fill placeholders to the number of arguments before the values.
var formatters = map[string]int{"Text.StrSubstNo": 1, "Dialog.Error": 1, "Dialog.Message": 1, "Dialog.Confirm": 2}

func (a *analyzer) checkFormat(call *program.BuiltinCall) {
	id := call.Builtin.ID
	if id == "System.CalcDate" {
		if text, ok := constantText(call.Args[0]); ok && !strings.HasPrefix(text, "<") {
			a.warn(call, "AA0462", "a date formula in code stands between < and >")
		}
	}
	if formatters[id] == 0 {
		return
	}
	format := call.Args[0]
	text, known := constantText(format)
	_, literal := format.(*program.Const)
	_, joined := format.(*program.Binary)
	inner, _ := format.(*program.BuiltinCall)
	switch values := max(0, len(call.Args)-formatters[id]); {
	case id == "Dialog.Error" && (joined || inner != nil && inner.Builtin.ID == "Text.StrSubstNo"):
		a.warn(format, "AA0231", "pass the label and its values to Error itself")
	case id == "Text.StrSubstNo" && literal:
		a.warn(format, "AA0217", "the format of StrSubstNo should be a label")
	case id != "Text.StrSubstNo" && (joined || literal && letter.MatchString(text)):
		a.warn(format, "AA0216", "text for users should be one label")
	case known && placeholders(text) != values:
		a.warn(format, "AA0131", "the text has %d placeholders but gets %d values", placeholders(text), values)
	}
}
