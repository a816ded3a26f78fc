package loopback

import (
	"os"
	"reflect"
	"testing"

	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
)

// Release 0.1.0 wrote this home, with install, tokens create and a page's pairing. Only the client file's path is changed.
func TestAHomeOfTheFirstReleaseOpensWholeAndGivesTheSameAccess(t *testing.T) {
	dir := home.Dir(t.TempDir())
	if err := os.CopyFS(string(dir), os.DirFS("testdata/home-0.1.0")); err != nil {
		t.Fatal(err)
	}
	want := home.Settings{
		Origins: []string{"https://bc.test"}, MultitenantOrigins: []string{"https://hosted.test"},
		ExtensionIDs: []string{"dddddddddddddddddddddddddddddddd"}, Browsers: []string{"edge"},
		ClientFiles: map[string]string{"/home/user/.cursor/mcp.json": "cursor"}, Port: 31741,
	}
	if got := must(dir.Settings()); !reflect.DeepEqual(got, want) {
		t.Errorf("the settings are %+v", got)
	}

	r := startIn(t, Options{Home: dir})
	r.want(r.attempt("key", "9dc60e4a66d4110d3d6eb05675d3956dbcc23b8766333830d602f199ed97fff4"), "joined")
	r.connect(&hosttest.Page{ID: "a", Tools: tools})
	for _, token := range []struct {
		made, secret   string
		listed         int
		looks, changes bool
	}{
		{"with no flags", "bcw_SLBENGTGKMV3WER7HN422EACVL", 4, true, true},
		{"with --read-only", "bcw_QMJ4MHJBO6YABOSGFT3JLMUSPV", 3, true, false},
		{"with --tool change", "bcw_42DXK647RICBHMWXRTFLOH7NQZ", 3, false, true},
	} {
		client := r.client(eras[0], token.secret, nil)
		r.awaitTools(client, token.listed)
		looked, changed := call(client, "look", `{}`), call(client, "change", `{}`)
		if looked.Get("ok").Bool() != token.looks || changed.Get("ok").Bool() != token.changes {
			t.Errorf("the token made %s got %s and %s", token.made, looked.Raw, changed.Raw)
		}
	}
}
