package hub

import (
	"fmt"
	"math"
	"regexp"

	"github.com/tidwall/gjson"
)

const maxSchemaDepth = 6

var propertyName = regexp.MustCompile(`^\w{1,64}$`)

type keywords map[string]func(gjson.Result) bool

var (
	commonKeywords = keywords{"type": isString, "title": isString, "description": isString, "default": isFinite}
	keywordsByType = map[string]keywords{
		"object":  {"properties": gjson.Result.IsObject, "required": isStrings, "additionalProperties": is("false")},
		"array":   {"items": gjson.Result.IsObject, "minItems": isCount, "maxItems": isCount},
		"string":  {"enum": isChoices, "minLength": isCount, "maxLength": isCount, "format": is(`"date"`)},
		"integer": {"minimum": isNumber, "maximum": isNumber},
		"number":  {"minimum": isNumber, "maximum": isNumber},
		"boolean": {},
	}
)

// CheckSchema returns why a client might refuse an input schema. The rule is AL's, which withholds such a tool itself.
// This guards against a page that does not, and a test holds the two to the same verdicts.
func CheckSchema(schema gjson.Result) error { return checkSchema(schema, "inputSchema", 1) }

func checkSchema(schema gjson.Result, path string, depth int) error {
	kind := schema.Get("type").Str
	switch {
	case !schema.IsObject() || keywordsByType[kind] == nil:
		return fmt.Errorf("%s needs a type", path)
	case depth > maxSchemaDepth:
		return fmt.Errorf("%s is nested more than %d deep", path, maxSchemaDepth)
	case kind == "array" && !schema.Get("items").Exists():
		return fmt.Errorf("%s is an array with no items", path)
	case kind == "object" && depth > 1 && !schema.Get("properties").Exists():
		return fmt.Errorf("%s is an object with no properties", path)
	}
	return eachProperty(schema, path, func(keyword string, value gjson.Result) error {
		valid, common := commonKeywords[keyword]
		if !common {
			valid = keywordsByType[kind][keyword]
		}
		switch {
		case valid == nil:
			return fmt.Errorf("%s uses %s, which some clients refuse", path, keyword)
		case !valid(value):
			return fmt.Errorf("%s has an invalid %s", path, keyword)
		case keyword == "items":
			return checkSchema(value, path+".items", depth+1)
		case keyword == "properties":
			return checkProperties(value, path, depth+1)
		case keyword == "required":
			if known := schema.Get("properties").Map(); !all(value, func(name gjson.Result) bool { return known[name.Str].Exists() }) {
				return fmt.Errorf("%s requires a property that it does not have", path)
			}
		}
		return nil
	})
}

func checkProperties(properties gjson.Result, path string, depth int) error {
	return eachProperty(properties, path, func(name string, property gjson.Result) error {
		if !propertyName.MatchString(name) {
			return fmt.Errorf("%s has a property whose name is not 1 to 64 letters, digits or _", path)
		}
		return checkSchema(property, path+"."+name, depth)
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

func isString(v gjson.Result) bool  { return v.Type == gjson.String }
func isNumber(v gjson.Result) bool  { return v.Type == gjson.Number && isFinite(v) }
func isStrings(v gjson.Result) bool { return v.IsArray() && all(v, isString) }
func isChoices(v gjson.Result) bool { return isStrings(v) && v.Get("0").Exists() }
func isCount(v gjson.Result) bool   { return isNumber(v) && v.Num >= 0 && v.Num == math.Trunc(v.Num) }

func is(raw string) func(gjson.Result) bool {
	return func(v gjson.Result) bool { return v.Raw == raw }
}

// isFinite refuses numbers such as 1e999, which fail a client's decoding of the whole list.
func isFinite(v gjson.Result) bool {
	if v.Type == gjson.JSON {
		return all(v, isFinite)
	}
	return !math.IsInf(v.Num, 0)
}
