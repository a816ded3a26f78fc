package install

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tailscale/hujson"
)

func addEntry(d *document) error {
	return d.set([]string{"servers", "us"}, []property{{"command", `C:\Users\Café\b.exe`}})
}

func removeEntry(d *document) error {
	d.remove("servers", "us")
	return nil
}

func TestAddingAnEntryKeepsTheRestByteForByte(t *testing.T) {
	const command = `"command": "C:\\Users\\Café\\b.exe"`
	for name, test := range map[string]struct {
		before, after string
		reversible    bool
	}{
		"empty": {"", "{\n  \"servers\": {\n    \"us\": {\n      " + command + "\n    }\n  }\n}\n", false},
		"comments": {
			"// top\n{\n\t\"servers\": {\n\t\t/* a */ \"a\": {} // about a\n\t},\n\t\"n\": 1.10\n} // end",
			"// top\n{\n\t\"servers\": {\n\t\t/* a */ \"a\": {}, // about a\n\t\t\"us\": {\n\t\t\t" + command + "\n\t\t}\n\t},\n\t\"n\": 1.10\n} // end", true,
		},
		"Notepad, with trailing commas": {
			"\uFEFF{\r\n    \"servers\": {\r\n        \"a\": {},\r\n    },\r\n}\r\n",
			"\uFEFF{\r\n    \"servers\": {\r\n        \"a\": {},\r\n        \"us\": {\r\n            " + command + "\r\n        },\r\n    },\r\n}\r\n", true,
		},
		"our entry, adjusted": {`{"servers":{"us":{"command":"old", /* mine */ "env":{"A":"1"}}}}`, `{"servers":{"us":{"command":"C:\\Users\\Café\\b.exe", /* mine */ "env":{"A":"1"}}}}`, false},
		"our entry, escaped":  {`{"servers":{"us":{"command":"C:\\Users\\Caf\u00e9\\b.exe"}}}`, `{"servers":{"us":{"command":"C:\\Users\\Caf\u00e9\\b.exe"}}}`, false},
		"section twice":       {`{"servers":{},"servers":{"us":{"command":1}}}`, `{"servers":{},"servers":{"us":{"command":"C:\\Users\\Café\\b.exe"}}}`, false},
	} {
		after, err := editDocument([]byte(test.before), addEntry)
		if err != nil || string(after) != test.after {
			t.Errorf("%s: got %v and\n%q, want\n%q", name, err, after, test.after)
		}
		if back, _ := editDocument(after, removeEntry); test.reversible && string(back) != test.before {
			t.Errorf("%s: removal left %q", name, back)
		}
	}
}

func TestAFileThatCannotBeEditedNamesTheCause(t *testing.T) {
	for content, cause := range map[string]string{
		"\xff\xfe{\x00}\x00":  "UTF-16",
		"{\n“servers”: {}\n}": "line 2",
		`[]`:                  "no JSON object",
		`{"servers": []}`:     `"servers" is not an object`,
	} {
		if _, err := editDocument([]byte(content), addEntry); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %q", content, err, cause)
		}
	}
}

func FuzzEditDocument(f *testing.F) {
	f.Add(`{"servers":{"a":1 /* x */ , // y` + "\n" + `"us":{} , "b":2}}`)
	f.Add(`{"servers":{"a":1 ,"us":null}}`)
	f.Add("{ // only a comment\n}")
	f.Fuzz(func(t *testing.T, before string) {
		added, err := editDocument([]byte(before), addEntry)
		if err != nil {
			return
		}
		if again, err := editDocument(added, addEntry); err != nil || string(again) != string(added) {
			t.Fatalf("%q is not settled: %q, %v", added, again, err)
		}
		removed, _ := editDocument(added, removeEntry)
		if _, err := hujson.Parse(append(withoutBOM(removed), '\n')); err != nil {
			t.Errorf("removal left %q: %v", removed, err)
		}
		if json.Valid([]byte(before)) && !(json.Valid(added) && json.Valid(removed)) {
			t.Errorf("plain JSON became %q and then %q", added, removed)
		}
	})
}
