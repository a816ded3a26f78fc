package sandbox_test

import (
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// The pages of testdata/probe.
const (
	crateList  = 60000
	crateCard  = 60001
	looseLines = 60004
)

func start(t *testing.T, options sandbox.Options) *sandbox.Sandbox {
	t.Helper()
	options.Apps = append([]fs.FS{os.DirFS("testdata/probe")}, options.Apps...)
	bc, err := sandbox.New(options)
	must(t, err)
	t.Cleanup(bc.Close)
	return bc
}

func open(t *testing.T, bc *sandbox.Sandbox, link sandbox.Link) *sandbox.Client {
	t.Helper()
	client, err := bc.Open(link)
	must(t, err)
	return client
}

func openPage(t *testing.T, page int) (*sandbox.Sandbox, *sandbox.Client) {
	t.Helper()
	bc := start(t, sandbox.Options{})
	return bc, open(t, bc, sandbox.Link{Page: page})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got the error %v, want one with %q", err, want)
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %#v, want %#v", got, want)
	}
}

func shown(t *testing.T, client *sandbox.Client, field string) string {
	t.Helper()
	text, err := client.Field(field)
	must(t, err)
	return text
}

// message invokes an action and returns the message that it shows.
func message(t *testing.T, client *sandbox.Client, action string) string {
	t.Helper()
	must(t, client.Action(action))
	dialog := client.Screen().Dialog
	must(t, client.Answer(true))
	return dialog.Text
}

func replies(client *sandbox.Client) (texts []string) {
	for _, call := range client.Received() {
		texts = append(texts, call.Args[0].(string))
	}
	return texts
}

func stored(t *testing.T, bc *sandbox.Sandbox, table, field string) (values []string) {
	t.Helper()
	rows, err := bc.Rows(table, "")
	must(t, err)
	for _, row := range rows {
		values = append(values, row[field])
	}
	return values
}

const crateA = `where("No."=const(A))`
