package altool

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// RunTests runs every test codeunit of an app that is published on a target, over one connection.
// The tool refuses to on production.
func (t *Tool) RunTests(ctx context.Context, app App, target Target, company string) error {
	ids, err := testCodeunits(os.DirFS(app.Dir))
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return fmt.Errorf("%s has no test codeunit", app.Dir)
	}
	groups, err := writeTestGroups(ids)
	if err != nil {
		return err
	}
	defer os.Remove(groups)
	args := append([]string{"runtests", "--testgroups", groups}, target.flags()...)
	if company != "" {
		args = append(args, "--company", company)
	}
	fmt.Fprintf(t.Out, "Running %d test codeunits\n", len(ids))
	var output strings.Builder
	log, err := t.run(ctx, &output, args...)
	if t.Verbose || !gjson.Valid(output.String()) {
		fmt.Fprintln(log, output.String())
	}
	answer := gjson.Parse(output.String())
	results, message := answer.Get("data.results").Array(), redact(answer.Get("message").Str)
	if len(results) == 0 {
		err := fmt.Errorf("the tests could not run: %s\n%s", cmp.Or(message, "the al tool gave no results"), target.accessAdvice())
		return t.failure(ctx, log, err, "runtests", "--testgroups")
	}
	failed, gaps := t.showFailures(results), gapsIn(results, ids)
	if failed > 0 {
		return errors.New(strings.Join(append([]string{fmt.Sprintf("%d of %d tests failed", failed, len(results))}, gaps...), "; "))
	}
	if err != nil || !answer.Get("succeeded").Bool() {
		gaps = append(gaps, cmp.Or(message, "the al tool gave no reason"))
	}
	if len(gaps) > 0 {
		return t.failure(ctx, log, fmt.Errorf("the tests did not all run: %s", strings.Join(gaps, "; ")))
	}
	fmt.Fprintf(t.Out, "All %d tests passed.\n", len(results))
	return nil
}

// writeTestGroups writes a temporary file that asks for all the methods of each codeunit.
func writeTestGroups(ids []string) (name string, err error) {
	var groups []map[string]any
	for _, id := range ids {
		groups = append(groups, map[string]any{"codeunitId": json.Number(id), "testMethods": []string{}})
	}
	file, err := os.CreateTemp("", "testgroups*.json")
	if err != nil {
		return "", err
	}
	return file.Name(), errors.Join(json.NewEncoder(file).Encode(groups), file.Close())
}

func hasStatus(result gjson.Result, status string) bool {
	return strings.EqualFold(result.Get("status").Str, status)
}

func (t *Tool) showFailures(results []gjson.Result) (count int) {
	for _, result := range results {
		if hasStatus(result, "failed") {
			count++
			cause := strings.ReplaceAll(strings.TrimSpace(redact(result.Get("output").Str)), "\n", "\n    ")
			fmt.Fprintf(t.Out, "FAIL %s %s\n    %s\n", result.Get("codeunitId"), result.Get("methodName"), cause)
		}
	}
	return count
}

// gapsIn describes what was asked for, but neither passed nor failed.
func gapsIn(results []gjson.Result, ids []string) (gaps []string) {
	silent, skipped := slices.Clone(ids), 0
	for _, result := range results {
		silent = slices.DeleteFunc(silent, func(id string) bool { return id == result.Get("codeunitId").String() })
		if !hasStatus(result, "passed") && !hasStatus(result, "failed") {
			skipped++
		}
	}
	if skipped > 0 {
		gaps = append(gaps, fmt.Sprint(skipped, " skipped"))
	}
	if len(silent) > 0 {
		gaps = append(gaps, "no result from codeunit "+strings.Join(silent, ", "))
	}
	return gaps
}

var testCodeunit = regexp.MustCompile(`(?ims)^codeunit (\d+) .*^\s*Subtype\s*=\s*Test\s*;`)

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
