package value

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/shopspring/decimal"
)

// Most behaviour is tested in AL, in package interp. These tests cover what takes many values.

func TestFormatAndParseAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	set := &OptionSet{Members: []Member{{0, " ", " "}, {1, "Open", "Open"}, {5, "CreditMemo", "Credit Memo"}}}
	for range 500 {
		day := DateOf(time.Date(1950, 1, 1+r.IntN(36500), 0, 0, 0, 0, time.UTC))
		clock := NewTime(r.IntN(24), r.IntN(60), r.IntN(60), 0)
		for _, v := range []Value{
			int(r.Int32()), -r.Int64(), decimal.New(r.Int64N(2e12)-1e12, -r.Int32N(8)), r.IntN(2) == 0, day, Date(0),
			clock, day.At(NewTime(r.IntN(24), r.IntN(60), 0, 0)), GUID{3: byte(r.Int())}, DateFormula("CM+1Y-WD2"),
			Option{set.Members[r.IntN(3)].Ordinal, set},
		} {
			for _, l := range []*Locale{English, German} {
				for _, format := range []int{Display, XML} {
					text := l.Standard(v, format)
					if back, err := l.Parse(text, v, format); err != nil || !Equal(back, v) {
						t.Fatalf("%s format %d: %v is spelled %q and read as %v, %v", l.Tag, format, v, text, back, err)
					}
				}
			}
		}
	}
}

func TestStandardFormats(t *testing.T) {
	day, _ := NewDate(2021, 4, 5)
	amount, moment := decimal.RequireFromString("-76543.210"), day.At(NewTime(4, 35, 55, 553))
	for _, c := range []struct {
		v               Value
		format          int
		english, german string
	}{
		{amount, 1, "-76543.21", "-76543,21"},
		{amount, 2, "-76543.21", "-76543.21"},
		{amount, 3, "76,543.21-", "76.543,21-"},
		{day.Closing(), 0, "C04/05/21", "C05.04.21"},
		{day, 2, "040521D", "050421D"},
		{day, 4, "April 5, 2021", "5. April [de] 2021"},
		{moment.Time(), 1, "4:35:55.553 AM", "04:35:55,553"},
		{moment, 0, "04/05/21 04:35 AM", "05.04.21 04:35"},
		{moment, 9, "2021-04-05T04:35:55.553Z", "2021-04-05T04:35:55.553Z"},
		{DateFormula("CM+8D"), 0, "CM+8D", "LM+8T"},
		{GUID{0: 0xEA}, 3, "EA000000000000000000000000000000", "EA000000000000000000000000000000"},
	} {
		if en, de := English.Standard(c.v, c.format), German.Standard(c.v, c.format); en != c.english || de != c.german {
			t.Errorf("format %d: got %q and %q, want %q and %q", c.format, en, de, c.english, c.german)
		}
	}
}

func TestTextSortsByLetterFirst(t *testing.T) {
	want := []string{"", "10", "9", "a", "A", "ab", "Äc", "ad", "B", "z"}
	got := slices.Sorted(slices.Values(want))
	if slices.SortFunc(got, CompareText); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestJSONKeepsOrderAndDigits(t *testing.T) {
	const text = `{"z":[1.1,-0.0,12345678901234567890,true,null],"a":{"":"<\"\\\n\u0001é>"},"e":[]}`
	j, ok := ParseJSON(" " + text + "\r\n")
	if !ok || j.String() != text {
		t.Fatalf("got %v", j)
	}
	j.Get("e").Insert(0, j)
	j.Put("again", j.Get("a"))
	j.Get("a").Remove(0)
	if inner := j.Get("e").Items[0]; inner.String() != text || inner.Path() != "e[0]" || len(j.Get("again").Keys) != 1 {
		t.Errorf("a node in a tree must be copied when it is added again: %v", j)
	}
}
