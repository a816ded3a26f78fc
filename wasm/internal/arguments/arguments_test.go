package arguments

import (
	"encoding/json"
	"strings"
	"testing"

	exact "github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
)

const schema = `{"type":"object","additionalProperties":false,"properties":{
	"kind":{"type":"string","enum":["quote","order"]},
	"code":{"type":"string","minLength":2,"maxLength":5},
	"count":{"type":"integer","minimum":1,"maximum":100},
	"big":{"type":"integer"},
	"level":{"type":"integer","enum":[1,2]},
	"amount":{"type":"number"},
	"share":{"type":"number","minimum":-0.5,"maximum":99.99},
	"open":{"type":"boolean"},
	"from":{"type":"string","format":"date"},
	"fields":{"type":"array","items":{"type":"string"}},
	"free":{"type":"object"},
	"lines":{"type":"array","minItems":1,"maxItems":2,"items":{"type":"object","required":["no"],
		"properties":{"no":{"type":"string"},"quantity":{"type":"number"}}}}}}`

var mended = map[string]string{
	``:                               `{}`,
	`null`:                           `{}`,
	`""`:                             `{}`,
	`{"count":null,"unknown":null}`:  `{}`,
	`{ "count" : 5 }`:                `{"count":5}`,
	`{"count":"5"}`:                  `{"count":5}`,
	`{"count":5.0}`:                  `{"count":5}`,
	`{"count":1e2}`:                  `{"count":100}`,
	`{"level":"2"}`:                  `{"level":2}`,
	`{"big":2147483647}`:             `{"big":2147483647}`,
	`{"amount":123456789012345.678}`: `{"amount":"123456789012345.678"}`,
	`{"amount":"0.10"}`:              `{"amount":"0.1"}`,
	`{"amount":-1.5e-7}`:             `{"amount":"-0.00000015"}`,
	`{"amount":1E+14}`:               `{"amount":"100000000000000"}`,
	`{"amount":-0.0}`:                `{"amount":"0"}`,
	`{"share":-0.5}`:                 `{"share":"-0.5"}`,
	`{"share":99.99}`:                `{"share":"99.99"}`,
	`{"open":"true"}`:                `{"open":true}`,
	`{"open":"false"}`:               `{"open":false}`,
	`{"code":10000}`:                 `{"code":"10000"}`,
	`{"code":"0010"}`:                `{"code":"0010"}`,
	`{"code":"null"}`:                `{"code":"null"}`,
	`{"code":"ÄÖÜäö"}`:               `{"code":"ÄÖÜäö"}`,
	`{"from":"2028-02-29"}`:          `{"from":"2028-02-29"}`,
	`{"fields":"[\"a\",\"b\"]"}`:     `{"fields":["a","b"]}`,
	`"{\"count\":\"5\"}"`:            `{"count":5}`,
	`{"free":{"a":[1.10]}}`:          `{"free":{"a":[1.10]}}`,
	`{"lines":["{\"no\":1,\"quantity\":2.50}"]}`: `{"lines":[{"no":"1","quantity":"2.5"}]}`,
}

func TestMendsWhatHasOneMeaning(t *testing.T) {
	for given, want := range mended {
		if got, failure := Check(schema, given); got != want || failure != nil {
			t.Errorf("%s: got %s, %v; want %s", given, got, failure, want)
		}
	}
}

func TestAnEmptyStringOmitsWhatIsOptional(t *testing.T) {
	for given, want := range map[string]string{
		`{"kind":"","code":"","count":"","amount":"","open":"","from":"","fields":"","free":"","lines":"","unknown":""}`: `{}`,
		`{"lines":[{"no":"1","quantity":""}]}`: `{"lines":[{"no":"1"}]}`,
		`{"lines":[{"no":""}]}`:                `{"lines":[{"no":""}]}`,
	} {
		if got, failure := Check(schema, given); got != want || failure != nil {
			t.Errorf("%s: got %s, %v; want %s", given, got, failure, want)
		}
	}
}

// Each refusal names what is wrong, in its message or its hint.
var refused = map[string]string{
	`{"amount":{"amount":"5"}}`:       "number alone",
	`{"amount":"1,000"}`:              "thousands separator",
	`{"amount":"1 000"}`:              "`amount`",
	`{"amount":"£5"}`:                 "`amount`",
	`{"amount":" "}`:                  "`amount`",
	`{"amount":"NaN"}`:                "`amount`",
	`{"amount":"010"}`:                "`amount`",
	`{"amount":"5."}`:                 "`amount`",
	`{"amount":true}`:                 "`amount`",
	`{"amount":1e15}`:                 "15 digits",
	`{"amount":999999999999999.991}`:  "up to 999999999999999.99",
	`{"amount":-999999999999999.991}`: "up to 999999999999999.99",
	`{"amount":1e-18}`:                "18 in all",
	`{"big":2147483648}`:              "2147483647",
	`{"from":"1753-12-31"}`:           "1754",
	`{"code":"😀😀😀"}`:                  "at most 5",
	`{"amount":1e999999999}`:          "15 digits",
	`{"count":"1.000"}`:               "whole number",
	`{"count":1.5}`:                   "whole number",
	`{"count":0}`:                     "at least 1",
	`{"count":101}`:                   "at most 100",
	`{"share":-0.51}`:                 "at least -0.5",
	`{"share":99.9900000000000001}`:   "at most 99.99",
	`{"level":3}`:                     "1, 2",
	`{"open":"yes"}`:                  "true or false",
	`{"open":1}`:                      "true or false",
	`{"kind":"Quote"}`:                "quote, order",
	`{"code":"a"}`:                    "at least 2",
	`{"code":"123456"}`:               "at most 5",
	`{"code":["a"]}`:                  "a string",
	`{"code":1e3}`:                    "a string",
	`{"from":"2027-02-29"}`:           "YYYY-MM-DD",
	`{"from":"01/02/2027"}`:           "YYYY-MM-DD",
	`{"fields":"a,b"}`:                "an array",
	`{"fields":[null]}`:               "`fields[0]`",
	`{"lines":[]}`:                    "at least 1",
	`{"lines":[{},{},{}]}`:            "at most 2",
	`{"lines":[{"no":"a"},{}]}`:       "`lines[1].no` is required",
	`{"lines":[{"no":null}]}`:         "`lines[0].no` is required",
	`{"lines":[{"no":"a","qty":1}]}`:  "no, quantity",
	`{"Count":1}`:                     "kind, code, count",
	`{"open":true,"\u006fpen":false}`: "twice",
	`[]`:                              "an object",
	`"hello"`:                         "an object",
	`{"count":`:                       "not valid JSON",
}

func TestRefusesTheRest(t *testing.T) {
	for given, want := range refused {
		got, failure := Check(schema, given)
		if failure == nil || failure.Code != "INVALID_ARGUMENTS" || !strings.Contains(failure.Message+failure.Hint, want) {
			t.Errorf("%s: got %s, %v; want a refusal with %q", given, got, failure, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth) }
	quoted := func(text string) string { out, _ := json.Marshal(text); return string(out) }
	sized := func(size int) string { return `{"a":"` + strings.Repeat("[", size-8) + `"}` }
	for given, fits := range map[string]bool{
		nested(16): true, nested(17): false, quoted(nested(16)): true, quoted(nested(17)): false,
		sized(64_000): true, sized(64_001): false, strings.Repeat("[", 60_000): false,
	} {
		_, failure := Check("", given)
		if fits != (failure == nil) || !fits && failure.Code != "TOO_LARGE" {
			t.Errorf("%.40s (%d bytes): got %v", given, len(given), failure)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, examples := range []map[string]string{mended, refused} {
		for given := range examples {
			f.Add(given)
		}
	}
	f.Fuzz(func(t *testing.T, given string) {
		checked, failure := Check(schema, given)
		if failure != nil {
			if failure.Hint == "" || !json.Valid([]byte(failure.Envelope(""))) {
				t.Fatalf("bad refusal %v", failure)
			}
			return
		}
		if !json.Valid([]byte(checked)) || !gjson.Parse(checked).IsObject() {
			t.Fatalf("not an object: %s", checked)
		}
		if again, failure := Check(schema, checked); again != checked && len(checked) <= MaxBytes {
			t.Fatalf("%s changed to %s, %v on a second check", checked, again, failure)
		}
	})
}

func FuzzDecimalsAgreeWithALibrary(f *testing.F) {
	numbers := []string{"0", "-0", "1", "-1", "0.5", "0.05", "10", "9.99", "-9.99", "-10", "1e3", "12.5E-3", "1000.000"}
	for _, a := range numbers {
		for _, b := range numbers[:10] {
			f.Add(a, b)
		}
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		x, xOK := parseDecimal(a)
		y, yOK := parseDecimal(b)
		if !xOK || !yOK {
			return
		}
		wantX, wantY := exact.RequireFromString(a), exact.RequireFromString(b)
		if x.String() != wantX.String() || x.compare(y) != wantX.Cmp(wantY) {
			t.Fatalf("%s reads as %s and compares with %s as %d", a, x, b, x.compare(y))
		}
	})
}
