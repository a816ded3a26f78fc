package altool

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
)

var testCodeunit = regexp.MustCompile(`(?ims)^codeunit (\d+) .*^\s*Subtype\s*=\s*Test\s*;`)

// RunTests runs every test codeunit of an app that is published on a target. The tool refuses to on production.
func (t *Tool) RunTests(ctx context.Context, app App, target Target, company string) error {
	ids, err := testCodeunits(os.DirFS(app.Dir))
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return fmt.Errorf("%s has no test codeunit", app.Dir)
	}
	flags := target.flags()
	if company != "" {
		flags = append(flags, "--company", company)
	}
	var failed []string
	for _, id := range ids {
		fmt.Fprintln(t.Out, "Running test codeunit", id)
		if _, err := t.run(ctx, append([]string{"runtests", id}, flags...)...); err != nil {
			failed = append(failed, id)
		}
	}
	if len(failed) > 0 {
		return fmt.Errorf("%d of %d test codeunits failed: %s", len(failed), len(ids), strings.Join(failed, ", "))
	}
	fmt.Fprintf(t.Out, "All %d test codeunits passed.\n", len(ids))
	return nil
}

// testCodeunits relies on there being one object in a file.
func testCodeunits(app fs.FS) (ids []string, err error) {
	err = fs.WalkDir(app, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".al" {
			return err
		}
		source, err := fs.ReadFile(app, name)
		if match := testCodeunit.FindSubmatch(source); match != nil {
			ids = append(ids, string(match[1]))
		}
		return err
	})
	return ids, err
}
