package shape

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func success(data string) gjson.Result {
	return gjson.Parse(`{"ok":true,"context":{"company":"Demo"},"data":` + data + `}`)
}

const (
	card = `{"no":"1","No.":"x","total":{"amount":1.10,"currency":"GBP"},"parent":null,"tags":[],` +
		`"parts":[{"a":1,"b":2},{"b":3}]}`
	rows = `{"entries":[{"no":1,"due":"d"},{"no":2}],"hasMore":false}`
	list = `{"name":"entries","cursors":["c1","c2"]}`
)

func TestFieldsSelect(t *testing.T) {
	for _, c := range []struct{ data, list, fields, want string }{
		{card, "", "no", `{"no":"1"}`},
		{card, "", "No.", `{"No.":"x"}`},
		{card, "", "total.amount no no", `{"no":"1","total":{"amount":1.10}}`},
		{card, "", "total.amount total", `{"total":{"amount":1.10,"currency":"GBP"}}`},
		{card, "", "parts.a", `{"parts":[{"a":1},{}]}`},
		{card, "", "parent.no tags.name", `{"parent":null,"tags":[]}`},
		{rows, list, "due", `{"entries":[{"due":"d"},{}],"hasMore":false}`},
		{rows, list, "entries.due", `{"entries":[{"due":"d"},{}],"hasMore":false}`},
		{rows, list, "entries", rows},
		{`{"total":"5","entries":[{"no":1}]}`, list, "total", `{"total":"5","entries":[{}]}`},
		{`{"entries":[]}`, list, "anything", `{"entries":[]}`},
	} {
		got, failure := Read(success(c.data), gjson.Parse(c.list), gjson.Result{}, strings.Fields(c.fields))
		if got != success(c.want).Raw {
			t.Errorf("%s: got %s, %v; want %s", c.fields, got, failure, c.want)
		}
	}
}

func TestAnUnknownFieldNamesThoseThatExist(t *testing.T) {
	for _, field := range []string{"name", "total.value", "no.x", "*", "parts.#", "@this", ""} {
		_, failure := Read(success(card), gjson.Result{}, gjson.Result{}, []string{field})
		if failure == nil || failure.Code != "INVALID_ARGUMENTS" ||
			!strings.Contains(failure.Hint, "no, No., total, total.amount, total.currency, parent, tags, parts, parts.a, parts.b.") {
			t.Errorf("%q: got %v", field, failure)
		}
	}
}

func TestABlankFieldIsNamedAndCostsNoOther(t *testing.T) {
	got, failure := Read(success(`{"no":"1","city":"Ely"}`), gjson.Result{}, gjson.Result{}, []string{"no", "email"})
	if want := success(`{"no":"1","fieldsUnknownOrBlank":["email"]}`).Raw; failure != nil || got != want {
		t.Errorf("got %s, %v", got, failure)
	}
	paging := gjson.Parse(`{"name":"rows","cursors":["a"]}`)
	got, failure = Read(success(`{"rows":[{"no":"1","city":"Ely"}]}`), paging, gjson.Result{}, []string{"no", "email"})
	if want := success(`{"rows":[{"no":"1"}],"fieldsUnknownOrBlank":["email"]}`).Raw; failure != nil || got != want {
		t.Errorf("got %s, %v", got, failure)
	}
}

func TestASelectedFigureKeepsWhatQualifiesIt(t *testing.T) {
	qualifying := gjson.Parse(`{"*":["gaps"],"amount":["currency"],"total":["held"]}`)
	const figures = `{"no":"1","total":{"amount":"5","currency":"EUR"},"held":true,"currency":"GBP","gaps":["total"]}`
	const total = `{"total":{"amount":"5","currency":"EUR"},"held":true,"gaps":["total"]}`
	for _, c := range []struct{ data, list, field, want string }{
		{figures, "", "no", `{"no":"1","gaps":["total"]}`},
		{figures, "", "total", total},
		{figures, "", "total.amount", total},
		{`{"entries":[` + figures + `]}`, list, "total.amount", `{"entries":[` + total + `]}`},
	} {
		if got, _ := Read(success(c.data), gjson.Parse(c.list), qualifying, []string{c.field}); got != success(c.want).Raw {
			t.Errorf("%s: got %s, want %s", c.field, got, c.want)
		}
	}
}

func TestALongPageEndsAsLateAsItCan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var all, cursors []string
		for i := range 100 {
			all = append(all, fmt.Sprintf(`{"no":%d,"text":"%s"}`, i, strings.Repeat("é", 200+random.IntN(200))))
			cursors = append(cursors, fmt.Sprintf(`"after-%d"`, i))
		}
		endingAfter := func(n int) string {
			return success(`{"entries":[` + strings.Join(all[:n], ",") + `],"hasMore":true,"nextCursor":` + cursors[n-1] + `}`).Raw
		}
		result := success(`{"entries":[` + strings.Join(all, ",") + `],"hasMore":false}`)
		paging := gjson.Parse(`{"name":"entries","cursors":[` + strings.Join(cursors, ",") + `]}`)

		got, _ := Read(result, paging, gjson.Result{}, nil)
		kept := int(gjson.Get(got, "data.entries.#").Int())
		if got != endingAfter(kept) || len(got) > 40_000 || len(endingAfter(kept+1)) <= 40_000 {
			t.Fatalf("kept %d rows in %d bytes", kept, len(got))
		}
		if narrow, _ := Read(result, paging, gjson.Result{}, []string{"no"}); gjson.Get(narrow, "[data.entries.#,data.hasMore]").Raw != "[100,false]" {
			t.Fatalf("the selected fields of every row fit, but got %s", narrow)
		}
	}
}

func TestWhatCannotBePagedIsTooLarge(t *testing.T) {
	long := `"` + strings.Repeat("x", 40_000) + `"`
	for data, list := range map[string]string{`{"a":` + long + `}`: "", `{"entries":[` + long + `,1]}`: list} {
		if _, failure := Read(success(data), gjson.Parse(list), gjson.Result{}, nil); failure == nil || failure.Code != "TOO_LARGE" {
			t.Errorf("%.20s: got %v", data, failure)
		}
	}
}

func TestALongWriteStaysASuccess(t *testing.T) {
	got := Write(success(`{"requestId":"r","lines":["` + strings.Repeat("x", 50_000) + `"],"no":"Q-1"}`))
	if want := success(`{"requestId":"r","no":"Q-1","truncated":true}`).Raw; got != want {
		t.Errorf("got %.200s", got)
	}
}

func TestALongErrorKeepsItsCode(t *testing.T) {
	got := Write(gjson.Parse(`{"ok":false,"error":{"code":"BUSINESS_RULE","message":"x` + strings.Repeat("é", 40_000) + `","hint":"h","requestId":"r"}}`))
	if len(got) > 40_000 || !json.Valid([]byte(got)) || gjson.Get(got, "error.[code,hint,requestId]").Raw != `["BUSINESS_RULE","h","r"]` {
		t.Errorf("got %.200s", got)
	}
}
