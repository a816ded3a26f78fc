package sandbox_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// edited returns a copy of an app with one text replaced in one file.
func edited(t *testing.T, app, file, old, replacement string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(app)))
	content, err := os.ReadFile(filepath.Join(dir, file))
	must(t, err)
	if !strings.Contains(string(content), old) {
		t.Fatalf("no %q in %s", old, file)
	}
	must(t, os.WriteFile(filepath.Join(dir, file), []byte(strings.Replace(string(content), old, replacement, 1)), 0o600))
	return dir
}

// failuresAsUser runs the tests that lower their permissions to WMCP User, and returns those that fail.
func failuresAsUser(t *testing.T, apps ...fs.FS) string {
	t.Helper()
	dir := edited(t, "../../al/test", "app.json", `"target"`, `"preprocessorSymbols": ["WMCP_USER_TESTS"], "target"`)
	must(t, filepath.WalkDir(filepath.Join(dir, "src"), func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, "Test.Codeunit.al") && filepath.Base(filepath.Dir(path)) != "Permissions" {
			return os.Remove(path)
		}
		return err
	}))
	results, _, err := sandbox.Base{}.Test(append(apps, sandbox.Dir(dir))...)
	must(t, err)
	if len(results) == 0 {
		t.Fatal("no AL test ran")
	}
	var failures strings.Builder
	for _, result := range results {
		if result.Err != nil {
			failures.WriteString(result.String() + "\n")
		}
	}
	return failures.String()
}

func TestUserSetIsEnoughForEveryKindOfCall(t *testing.T) {
	if failures := failuresAsUser(t); failures != "" {
		t.Error(failures)
	}
}

func TestFaultInTheUserSetFailsATest(t *testing.T) {
	for _, fault := range []struct{ granted, faulty, fails string }{
		{`"WMCP Last Access" = rim`, `"WMCP Last Access" = r`, "StampIsStoredAndReadBack"},
		{`"WMCP Request" = rimd`, `"WMCP Request" = rid`, "ApprovedWriteIsDoneAndCanBeLookedUp"},
		{`"WMCP Audit Entry" = rid`, `"WMCP Audit Entry" = RIMD`, "UserCannotChangePolicyOrAudit"},
	} {
		app := edited(t, "../../al/app", "permissions/WMCPUser.PermissionSet.al", fault.granted, fault.faulty)
		if failures := failuresAsUser(t, sandbox.Dir(app)); !strings.Contains(failures, fault.fails) {
			t.Errorf("with %s, %s did not fail:\n%s", fault.faulty, fault.fails, failures)
		}
	}
}
