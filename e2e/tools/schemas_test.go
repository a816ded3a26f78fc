package tools

import (
	"fmt"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/host/hub"
)

// AL's lint is the rule. The host repeats it only because it trusts no page, and must never come to another verdict.
func TestHostWithholdsExactlyTheSchemasThatALDoes(t *testing.T) {
	var properties []string
	for _, kind := range []string{
		`"type":"string"`, `"type":"integer"`, `"type":"number"`, `"type":"boolean"`, `"type":"null"`, `"type":["string"]`, `"title":"untyped"`,
		`"type":"array"`, `"type":"array","items":{"type":"string"}`, `"type":"object"`, `"type":"object","properties":{"a":{"type":"string"}}`,
	} {
		for _, keyword := range []string{
			`"description":"d"`, `"description":1`, `"default":[1]`, `"enum":["a"]`, `"enum":[1]`, `"enum":[]`, `"format":"date"`, `"format":"email"`,
			`"minimum":-1.5`, `"maximum":"1"`, `"minLength":1`, `"maxLength":-1`, `"maxLength":1.5`, `"minItems":0`, `"required":["a"]`,
			`"required":["b"]`, `"additionalProperties":false`, `"additionalProperties":true`, `"pattern":"a"`, `"anyOf":[]`,
		} {
			properties = append(properties, "{"+kind+","+keyword+"}")
		}
	}
	properties = append(properties, `{"type":"object","properties":{"a b":{"type":"string"}}}`)
	for nested, depth := `{"type":"string"}`, 0; depth < 6; depth++ {
		nested = `{"type":"array","items":` + nested + `}`
		properties = append(properties, nested)
	}

	c := startCompany(t, sandbox.Dir("testdata/schemas"))
	for i, property := range properties {
		c.insert("Schema Case", sandbox.Fields{"Name": fmt.Sprint("case_", i), "Property": property})
	}
	withheld := c.open(sandbox.FullUser, sandbox.CustomerCard, "").state.Get("withheld")
	if count := len(withheld.Array()); count == 0 || count == len(properties) {
		t.Fatalf("AL withholds %d of %d", count, len(properties))
	}
	for i, property := range properties {
		byAL := withheld.Get(fmt.Sprintf(`#(name=="case_%d").reason`, i))
		if byHost := hub.CheckSchema(gjson.Parse(`{"type":"object","properties":{"p":` + property + `}}`)); byAL.Exists() != (byHost != nil) {
			t.Errorf("%s: AL says %q, and the host %v", property, byAL.Str, byHost)
		}
	}
}
