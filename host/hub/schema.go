package hub

import (
	"fmt"
	"math"
	"slices"

	"github.com/tidwall/gjson"
)

var schemaTypes = []string{"object", "array", "string", "integer", "number", "boolean"}

// keywords holds the portable subset of JSON Schema in docs/architecture.md, each with the test of its value. AL keeps
// to the same subset; this is for the page that does not.
var keywords = map[string]func(gjson.Result) bool{
	"type":                 func(v gjson.Result) bool { return slices.Contains(schemaTypes, v.Str) },
	"properties":           gjson.Result.IsObject,
	"items":                gjson.Result.IsObject,
	"required":             func(v gjson.Result) bool { return v.IsArray() && all(v, isString) },
	"additionalProperties": func(v gjson.Result) bool { return v.Type == gjson.False },
	"enum":                 func(v gjson.Result) bool { return v.IsArray() && all(v, isScalar) },
	"default":              isFinite,
	"minimum":              isNumber,
	"maximum":              isNumber,
	"minLength":            isNumber,
	"maxLength":            isNumber,
	"minItems":             isNumber,
	"maxItems":             isNumber,
	"format":               isString,
	"title":                isString,
	"description":          isString,
}

func checkSchema(schema gjson.Result, path string) error {
	if !schema.IsObject() || !schema.Get("type").Exists() {
		return fmt.Errorf("%s needs a type", path)
	}
	if schema.Get("type").Str == "array" && !schema.Get("items").Exists() {
		return fmt.Errorf("%s is an array with no items", path)
	}
	return eachProperty(schema, path, func(keyword string, value gjson.Result) error {
		switch valid := keywords[keyword]; {
		case valid == nil:
			return fmt.Errorf("%s uses %s, which some clients refuse", path, keyword)
		case !valid(value):
			return fmt.Errorf("%s has an invalid %s", path, keyword)
		case keyword == "items":
			return checkSchema(value, path+".items")
		case keyword == "properties":
			return eachProperty(value, path, func(name string, property gjson.Result) error {
				return checkSchema(property, path+"."+name)
			})
		}
		return nil
	})
}

// eachProperty refuses a repeated name, since parsers disagree on which of the two counts.
func eachProperty(object gjson.Result, path string, check func(string, gjson.Result) error) (err error) {
	seen := map[string]bool{}
	object.ForEach(func(key, value gjson.Result) bool {
		if seen[key.Str] {
			err = fmt.Errorf("%s repeats %s", path, key.Str)
		} else {
			seen[key.Str], err = true, check(key.Str, value)
		}
		return err == nil
	})
	return err
}

func all(values gjson.Result, test func(gjson.Result) bool) bool {
	passed := true
	values.ForEach(func(_, value gjson.Result) bool {
		passed = test(value)
		return passed
	})
	return passed
}

func isString(v gjson.Result) bool { return v.Type == gjson.String }
func isNumber(v gjson.Result) bool { return v.Type == gjson.Number && isFinite(v) }
func isScalar(v gjson.Result) bool { return v.Type != gjson.JSON && isFinite(v) }

// isFinite refuses numbers such as 1e999, which fail a client's decoding of the whole list.
func isFinite(v gjson.Result) bool {
	if v.Type == gjson.JSON {
		return all(v, isFinite)
	}
	return !math.IsInf(v.Num, 0)
}
