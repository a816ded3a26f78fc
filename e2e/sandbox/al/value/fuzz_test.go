package value

import "testing"

func FuzzJSONIsReadAsItIsWritten(f *testing.F) {
	f.Add(`{"a":[1.50,-2e3,null,true],"a":"\u00e9\ud83d\ude00\n","":{}}`)
	f.Fuzz(func(t *testing.T, text string) {
		node, ok := ParseJSON(text)
		if !ok {
			return
		}
		if again, ok := ParseJSON(node.String()); !ok || again.String() != node.String() {
			t.Errorf("%q is written as %q, which does not read back", text, node)
		}
	})
}
