package guide

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestEveryToolThatIsNamedExistsInAL(t *testing.T) {
	var source strings.Builder
	app := os.DirFS("../../../al/app/src")
	if err := fs.WalkDir(app, ".", func(name string, _ fs.DirEntry, err error) error {
		content, _ := fs.ReadFile(app, name) // Folders have none.
		source.Write(content)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	text := Instructions()
	for _, prompt := range Prompts() {
		text += prompt.Text
	}
	for _, tool := range regexp.MustCompile(`bc_\w+`).FindAllString(text, -1) {
		if tool != "bc_list_pages" && tool != "bc_call_tool" && !strings.Contains(source.String(), "Declare('"+tool+"'") {
			t.Errorf("AL declares no tool %s", tool)
		}
	}
}
