package check

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
)

// What the platform provides is listed in text files, each of which explains its format.
var (
	//go:embed methods.txt
	methodsText string
	//go:embed options.txt
	optionsText string
	//go:embed properties.txt
	propertiesText string
	//go:embed triggers.txt
	triggersText string
	//go:embed images.txt
	imagesText string
)

var (
	methods     = readMethods()
	optionTypes = readOptionTypes()
	// propertyRules is keyed by place, and then by the property's name in lower case.
	propertyRules = readPropertyRules()
	// fixedSignatures holds the lines of triggers.txt by place.
	fixedSignatures = readSections(triggersText)
	// unsupportedProperties lists, in lower case, those that the sandbox refuses.
	unsupportedProperties = wordsIn(propertiesText, "unsupported")
	// cosmeticProperties lists, in lower case, those that a lenient app may have although the sandbox ignores them.
	cosmeticProperties = wordsIn(propertiesText, "cosmetic")
	images             = strings.Fields(wordsIn(imagesText, ""))
)

func wordsIn(text, section string) string {
	return lower(strings.Join(readSections(text)[section], " "))
}

// readSections returns the lines under each [heading], without comments. Those before any are under "".
func readSections(text string) map[string][]string {
	sections, heading := map[string][]string{}, ""
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "["):
			heading = strings.Trim(line, "[]")
		case line != "" && line[0] != '#':
			sections[heading] = append(sections[heading], line)
		}
	}
	return sections
}

// method is a built-in overload.
type method struct {
	*program.Builtin
	name     string
	obsolete bool
}

// methodSet holds overloads by their name in lower case.
type methodSet map[string][]*method

// methodTable is keyed by the type's name in lower case.
type methodTable struct {
	instance, static map[string]methodSet
	global           methodSet
	kinds            map[string]program.Kind
}

var (
	methodLine = regexp.MustCompile(`^(\w+)\((.*?)(\.\.\.)?\) ?([^?|]*?)(\??)(?: ?\| (.*))?$`)
	paramText  = regexp.MustCompile(`(var )?(\w+)(\??): ([^;]+)`)
)

func readMethods() *methodTable {
	table := &methodTable{map[string]methodSet{}, map[string]methodSet{}, methodSet{}, map[string]program.Kind{}}
	for owner, lines := range readSections(methodsText) {
		instance, static := methodSet{}, methodSet{}
		for _, line := range lines {
			parts := methodLine.FindStringSubmatch(line)
			flagged := func(flag string) bool { return strings.Contains(parts[6], flag) }
			for _, params := range readParams(parts[2]) {
				m := &method{name: parts[1], obsolete: flagged("obsolete"), Builtin: &program.Builtin{
					ID: owner + "." + parts[1], Params: params, Variadic: parts[3] != "",
					Result: parts[4], ResultOptional: parts[5] != "",
					Static: flagged("static") || flagged("global"), Property: flagged("property"), OnPrem: flagged("onprem"),
				}}
				if m.Static {
					static.add(m)
				} else {
					instance.add(m)
				}
				if flagged("global") {
					table.global.add(m)
				}
			}
		}
		table.instance[lower(owner)], table.static[lower(owner)] = instance, static
		if len(instance) > 0 {
			table.kinds[lower(owner)] = program.Kind(owner)
		}
	}
	return table
}

func (s methodSet) add(m *method) { s[lower(m.name)] = append(s[lower(m.name)], m) }

func (s methodSet) names() (names []string) {
	for _, overloads := range s {
		names = append(names, overloads[0].name)
	}
	return names
}

// readParams returns one list of parameters for each choice of types.
func readParams(text string) [][]program.BuiltinParam {
	lists := [][]program.BuiltinParam{nil}
	for _, parts := range paramText.FindAllStringSubmatch(text, -1) {
		var longer [][]program.BuiltinParam
		for _, list := range lists {
			for choice := range strings.SplitSeq(parts[4], "/") {
				param := program.BuiltinParam{Name: parts[2], Type: choice, ByRef: parts[1] != "", Optional: parts[3] != ""}
				longer = append(longer, append(slices.Clone(list), param))
			}
		}
		lists = longer
	}
	return lists
}

func readOptionTypes() map[string]*program.Type {
	types := map[string]*program.Type{}
	for _, line := range readSections(optionsText)[""] {
		words := strings.Fields(line)
		types[lower(words[0])] = &program.Type{Kind: program.Option, Name: words[0], Members: words[1:]}
	}
	return types
}

type propertyRule struct{ name, kind string }

func readPropertyRules() map[string]map[string]propertyRule {
	rules := map[string]map[string]propertyRule{}
	for _, line := range readSections(propertiesText)[""] {
		words := strings.Fields(line)
		for _, place := range words[2:] {
			if rules[place] == nil {
				rules[place] = map[string]propertyRule{}
			}
			rules[place][lower(words[0])] = propertyRule{words[0], words[1]}
		}
	}
	return rules
}

// fixedSignature finds a line of triggers.txt by name, and returns it with the name as it is spelt there.
func fixedSignature(name string, places ...string) (spelt, line string) {
	for _, place := range places {
		for _, line := range fixedSignatures[place] {
			if spelt, _, _ := strings.Cut(line, "("); strings.EqualFold(spelt, name) {
				return spelt, line
			}
		}
	}
	return "", ""
}
