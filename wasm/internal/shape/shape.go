// Package shape cuts a result from AL down to the fields that were asked for and the size that clients accept.
package shape

import (
	"strconv"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
)

// MaxBytes is the largest result that an agent gets. Clients refuse or truncate much longer ones.
const MaxBytes = 40_000

const maxErrorText = 2_000 // bytes of each text in an error that is too long

var tooLarge = envelope.Failure{
	Code:    envelope.TooLarge,
	Message: "The result is longer than " + strconv.Itoa(MaxBytes) + " bytes.",
	Hint:    "Ask for less: name the `fields` that you need, or narrow the other arguments.",
}

// Read shapes the result of a call that wrote nothing. The list and qualifying are the `list` and `qualifiers` of
// AL's message, if it has them.
func Read(result, list, qualifying gjson.Result, fields []string) (string, *envelope.Failure) {
	if !result.Get("ok").Bool() {
		return fitError(result), nil
	}
	if len(fields) == 0 && len(result.Raw) <= MaxBytes {
		return result.Raw, nil
	}
	q := qualifiers(qualifying.Map())
	data, name := result.Get("data"), list.Get("name").Str
	if rows := data.Map()[name]; rows.IsArray() {
		selected, absent, failure := q.selectFields(rows, data, rowFields(fields, name))
		if failure != nil {
			return "", failure
		}
		return page{result.Raw, noteAbsent(data.Raw, absent), name}.fit(selected, list.Get("cursors").Array())
	}
	selected, absent, failure := q.selectFields(data, data, fields)
	if failure != nil {
		return "", failure
	}
	if shaped := rawjson.Set(result.Raw, "data", noteAbsent(selected, absent)); len(shaped) <= MaxBytes {
		return shaped, nil
	}
	return "", &tooLarge
}

// Write shapes the result of a write. It never turns a success into an error, which would invite a second write:
// a result that is too long loses its longest properties and gains `truncated`.
func Write(result gjson.Result) string {
	if !result.Get("ok").Bool() {
		return fitError(result)
	}
	shaped, data := result.Raw, rawjson.Set(result.Get("data").Raw, "truncated", "true")
	for len(shaped) > MaxBytes {
		name, found := longestProperty(data)
		if !found {
			break
		}
		data = rawjson.Set(data, name, "")
		shaped = rawjson.Set(result.Raw, "data", data)
	}
	return shaped
}

func longestProperty(object string) (name string, found bool) {
	longest := 0
	for key, value := range gjson.Parse(object).All() {
		if size := len(key.Raw) + len(value.Raw); size > longest && key.Str != "truncated" {
			name, longest = key.Str, size
		}
	}
	return name, longest > 0
}

func fitError(result gjson.Result) string {
	if len(result.Raw) <= MaxBytes {
		return result.Raw
	}
	text := func(name string) string { return rawjson.Clip(result.Get("error").Get(name).Str, maxErrorText) }
	return envelope.Failure{Code: text("code"), Message: text("message"), Hint: text("hint")}.Envelope(text("requestId"))
}

// page is a result whose data holds rows under a name.
type page struct {
	result, data, name string
}

// fit returns the result with as many of the rows as fit, and the cursor that resumes after the last of them.
func (p page) fit(rows string, cursors []gjson.Result) (string, *envelope.Failure) {
	if whole := p.with(rows); len(whole) <= MaxBytes {
		return whole, nil
	}
	all := gjson.Parse(rows).Array()
	const shortestCursor = `""`
	size := len(p.endingAt(shortestCursor).with("[]")) - len(shortestCursor) - len(",")
	var kept []string
	for i := 0; i < len(all)-1 && i < len(cursors); i++ {
		size += len(",") + len(all[i].Raw)
		if size+len(cursors[i].Raw) > MaxBytes {
			break
		}
		kept = append(kept, all[i].Raw)
	}
	if len(kept) == 0 {
		return "", &tooLarge
	}
	return p.endingAt(cursors[len(kept)-1].Raw).with(rawjson.Array(kept)), nil
}

func (p page) endingAt(cursor string) page {
	p.data = rawjson.Set(rawjson.Set(p.data, "hasMore", "true"), "nextCursor", cursor)
	return p
}

func (p page) with(rows string) string {
	return rawjson.Set(p.result, "data", rawjson.Set(p.data, p.name, rows))
}
