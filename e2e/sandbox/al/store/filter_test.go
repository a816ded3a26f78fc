package store

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox/al/value"
)

var words = []string{"", "a", "A", "ab", "Äb", "b", "b c", "b|c", "it's", "x.y"}

func TestFilterSelects(t *testing.T) {
	for text, want := range map[string]string{
		"a":              "a",
		"=A":             "A",
		"''":             "",
		"@a":             "a,A",
		"@a*":            "a,A,ab,Äb",
		"'@*B'":          "ab,Äb,b",
		"?":              "a,A,b",
		"b?c":            "b c,b|c",
		" b c | 'b|c' ":  "b c,b|c",
		"ab..b":          "ab,Äb,b",
		"..A":            ",a,A",
		">b&<>*c":        "it's,x.y",
		"a|b&x.y":        "a",
		"(a|b)&(b|x.y)":  "b",
		"'it''s'|x.y":    "it's,x.y",
		">=it's":         "it's,x.y",
		"<>''&<a|<=''|b": ",b",
	} {
		f, err := ParseFilter(text, "", value.English)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		var got []string
		for _, word := range words {
			if f.Matches(word) {
				got = append(got, word)
			}
		}
		if strings.Join(got, ",") != want || got == nil {
			t.Errorf("%s selects %q, want %q", text, got, want)
		}
	}
}

func TestFilterRefusals(t *testing.T) {
	for _, text := range []string{"1|", "&1", "(1", "1)", "'1", "..", "1..2..3", "<", "one", "1*", "1=1", "3000000000", strings.Repeat("(", 1e6)} {
		if f, err := ParseFilter(text, 0, value.English); err == nil {
			t.Errorf("%.20s was read as %s", text, f.Text(value.English.Format))
		}
	}
}

// FuzzFilter checks that any text is refused or read, that a filter's own
// spelling selects the same values, and that its limits hold what it selects.
func FuzzFilter(f *testing.F) {
	for _, seed := range []string{"a|b&c", "@*b?", "(a..b|'x''y')&<>''", "1..", ">=%1", `"q"`, "'@'"} {
		f.Add(seed, "ab")
	}
	f.Fuzz(func(t *testing.T, text, sample string) {
		filter, err := ParseFilter(text, "", value.English)
		if err != nil || filter == nil {
			return
		}
		spelled := filter.Text(value.English.Format)
		again, err := ParseFilter(spelled, "", value.English)
		if err != nil {
			t.Fatalf("%q is spelled %q: %v", text, spelled, err)
		}
		low, high := filter.limits()
		for _, word := range append(words, sample) {
			if filter.Matches(word) != again.Matches(word) {
				t.Errorf("%q and its spelling %q differ on %q", text, spelled, word)
			}
			if filter.Matches(word) && !Between(low, high).Matches(word) {
				t.Errorf("%q selects %q, outside %v..%v", text, word, low, high)
			}
		}
	})
}
