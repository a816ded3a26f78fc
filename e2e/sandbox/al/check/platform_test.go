package check

import (
	"regexp"
	"testing"
)

func TestMethodsNameOnlyKnownTypes(t *testing.T) {
	const special = "Any Field Value Self T TKey TValue Array of DotNet"
	word := regexp.MustCompile(`\w+`)
	for _, sets := range []map[string]methodSet{methods.instance, methods.static} {
		for _, set := range sets {
			for _, overloads := range set {
				for _, m := range overloads {
					types := m.Result
					for _, param := range m.Params {
						types += " " + param.Type
					}
					for _, name := range word.FindAllString(types, -1) {
						key := lower(name)
						if string(methods.kinds[key]) != name && string(plainKinds[key]) != name && optionTypes[key] == nil && !oneOf(name, special) {
							t.Errorf("%s names the unknown type %s", m.ID, name)
						}
					}
				}
			}
		}
	}
}
