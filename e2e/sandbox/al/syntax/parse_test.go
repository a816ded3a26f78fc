package syntax_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox/al/syntax"
)

// The faults that the parser finds are tested with the checker's, in check/testdata/syntax.al.

const sample = `namespace A.B;
#region Code
codeunit 1 "Café" { // a comment
    var NameLbl: Label 'It''s', Locked = true;
    procedure P(var X: array[2] of Text[5]) R: Decimal
    begin
        if not (R in [1 .. 2.5]) then X[1] := @'two
lines' else exit(R > 0 ? 1 : 2);
    end;
}
#endregion
`

func TestFilesAsEditorsSaveThemParseAlike(t *testing.T) {
	clean, err := syntax.Parse("A.al", []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	for name, source := range map[string]string{
		"byte order mark":  "\uFEFF" + sample,
		"CRLF":             strings.ReplaceAll(sample, "\n", "\r\n"),
		"no final newline": strings.TrimSpace(sample),
	} {
		if file, err := syntax.Parse("A.al", []byte(source)); !reflect.DeepEqual(file, clean) {
			t.Errorf("%s: a different tree (error %v)", name, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	code := func(text string) string { return "codeunit 1 A { trigger OnRun() begin " + text }
	const deep = 100_000
	for name, test := range map[string]struct{ source, want string }{
		"columns count characters": {"codeunit 1 \"é\" {\n\t/* é */ ?", "A.al(2,10): error AL0104"},
		"UTF-16":                   {"\xff\xfec\x00", "not UTF-8"},
		"Windows-1252":             {"// caf\xe9", "not UTF-8"},
		"open #if":                 {"#if A\n", "AL0623"},
		"parentheses":              {code(strings.Repeat("(", deep)), "levels deep"},
		"blocks":                   {code(strings.Repeat("begin ", deep)), "levels deep"},
		"operators":                {code(strings.Repeat("1 + ", deep)), "levels deep"},
		"signs":                    {code(strings.Repeat("not ", deep)), "levels deep"},
		"members":                  {code(strings.Repeat("A.", deep)), "levels deep"},
		"types":                    {"codeunit 1 A { var A: " + strings.Repeat("List of [", deep), "levels deep"},
		"groups":                   {"page 1 A { " + strings.Repeat("group(A) { ", deep), "levels deep"},
	} {
		if _, err := syntax.Parse("A.al", []byte(test.source)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", name, err, test.want)
		}
	}
}

// FuzzParse demands a tree or a fault with a position, whatever the source.
func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("#if not A\ntable 1 T { fields { field(1; F; Date) { CalcFormula = max(T.F where(F = filter(<> 0D))); } } }\n#endif")
	f.Fuzz(func(t *testing.T, source string) {
		file, err := syntax.Parse("A.al", []byte(source))
		if fault, ok := errors.AsType[syntax.Diagnostic](err); ok == (file != nil) || ok && fault.Line < 1 {
			t.Fatalf("tree %v with error %v", file, err)
		}
	})
}
