package altool

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bcwebmcp/build/project"
)

const codeCop = "Microsoft.Dynamics.Nav.CodeCop.dll"

func lay(t *testing.T, files map[string]string) string {
	home := filepath.Join(t.TempDir(), "User [admin]")
	for name, content := range files {
		path := filepath.Join(home, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o755)); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

func TestFindTakesTheAnalyzersOfTheBuildThatTheLauncherStarts(t *testing.T) {
	const builds = ".dotnet/tools/.store/p/18.1/p/18.1/tools/"
	for _, framework := range []string{"net8.0", "net10.0"} {
		home := lay(t, map[string]string{
			".dotnet/tools/" + project.Executable("al"): "..." + framework + "/any/altool.dll...",
			builds + "net8.0/any/" + codeCop:            "",
			builds + "net10.0/any/" + codeCop:           "",
		})
		tool, err := Find("", home, nil)
		if err != nil || !strings.HasSuffix(tool.analyzerDir, filepath.Join(framework, "any")) {
			t.Errorf("%s: got %+v, %v", framework, tool, err)
		}
	}
}

func TestTheAnalyzersCommonLibraryComesFirstOnlyWhereItExists(t *testing.T) {
	const common = "Microsoft.Dynamics.Nav.Analyzers.Common.dll"
	for _, first := range []string{common, codeCop} {
		tool := Tool{analyzerDir: lay(t, map[string]string{codeCop: "", first: ""})}
		if got := tool.analyzers(); filepath.Base(got[0]) != first {
			t.Errorf("got %q, want %s first", got, first)
		}
	}
}

func TestFindPassesOverAnotherAlForTheNewestVSCodeExtension(t *testing.T) {
	files := map[string]string{"sdk/" + project.Executable("al"): ""}
	home := lay(t, files)
	_, err := Find(filepath.Join(home, "sdk"), home, nil)
	if !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), "dotnet tool install") || !strings.Contains(err.Error(), "no AL analyzers") {
		t.Errorf("got %v", err)
	}

	for _, version := range []string{"9.5.1", "18.1.100", "18.1.99"} {
		bin := ".vscode/extensions/ms-dynamics-smb.al-" + version + "/bin/"
		files[bin+vsCodePlatform()+"/"+project.Executable("altool")], files[bin+"Analyzers/"+codeCop] = "", ""
	}
	home = lay(t, files)
	tool, err := Find(filepath.Join(home, "sdk"), home, nil)
	if err != nil || !strings.Contains(tool.Path, "18.1.100") || !strings.HasSuffix(tool.analyzerDir, filepath.Join("18.1.100", "bin", "Analyzers")) {
		t.Errorf("got %+v, %v", tool, err)
	}
}
