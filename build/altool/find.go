// Package altool drives Microsoft's al tool, which does the signing in, compiling and publishing.
package altool

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

const packageName = "Microsoft.Dynamics.BusinessCentral.Development.Tools"

var analyzerNames = []string{"CodeCop", "UICop", "PerTenantExtensionCop"}

// ErrNotFound says how to get the tool.
var ErrNotFound = errors.New(`Microsoft's al tool is not installed. Either run
  dotnet tool install --global ` + packageName + `
(it needs the .NET SDK, 8 or later), or install the AL Language extension in VS Code`)

// A Tool is an installed al tool.
type Tool struct {
	Path        string
	Out         io.Writer // gets progress and the tool's output, with secrets removed
	Verbose     bool      // show all of that output at once
	analyzerDir string
}

// Find looks in the folders of a PATH value, then among a home folder's .NET tools and VS Code extensions.
// It passes over an al with no analyzers: the Windows SDK and Mono have an unrelated program of that name.
func Find(searchPath, home string, out io.Writer) (*Tool, error) {
	var passedOver string
	dirs := slices.Concat(filepath.SplitList(searchPath), []string{filepath.Join(home, ".dotnet", "tools")}, extensionDirs(home))
	for _, dir := range dirs {
		for _, name := range []string{"al", "altool"} {
			path, err := exec.LookPath(filepath.Join(dir, name))
			if err != nil || !filepath.IsAbs(path) {
				continue
			}
			if analyzers := analyzerDir(path); analyzers != "" {
				return &Tool{Path: path, Out: out, analyzerDir: analyzers}, nil
			}
			passedOver += fmt.Sprintf("\n%s has no AL analyzers beside it, so it was not used", path)
		}
	}
	return nil, fmt.Errorf("%w%s", ErrNotFound, passedOver)
}

// extensionDirs returns the program folders of VS Code's AL extensions, newest first.
func extensionDirs(home string) (dirs []string) {
	extensions := glob(home, ".vscode*/extensions/ms-dynamics-smb.al-[0-9]*")
	slices.SortFunc(extensions, func(a, b string) int { return slices.Compare(numbers(filepath.Base(b)), numbers(filepath.Base(a))) })
	for _, extension := range extensions {
		dirs = append(dirs, filepath.Join(extension, "bin", vsCodePlatform()), filepath.Join(extension, "bin"))
	}
	return dirs
}

func vsCodePlatform() string {
	if runtime.GOOS == "windows" {
		return "win32"
	}
	return runtime.GOOS
}

func numbers(text string) (found []int) {
	for _, digits := range strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits) // only too long a number fails, and sorts as the largest
		found = append(found, number)
	}
	return found
}

// analyzerDir returns the folder of a launcher's analyzers, or "".
func analyzerDir(launcher string) string {
	launcher, err := filepath.EvalSymlinks(launcher)
	if err != nil {
		return ""
	}
	dir, codeCop := filepath.Dir(launcher), analyzerFile(analyzerNames[0])
	found := slices.Concat(
		glob(dir, ".store/*/*/*/*/tools/net*/any/"+codeCop),
		glob(dir, codeCop), glob(dir, "Analyzers/"+codeCop), glob(filepath.Dir(dir), "Analyzers/"+codeCop))
	if len(found) == 0 {
		return ""
	}
	// A .NET tool has a build for each version of .NET, and its launcher holds the path of the one that it starts.
	program, _ := os.ReadFile(launcher)
	started := slices.IndexFunc(found, func(file string) bool {
		return bytes.Contains(program, []byte(filepath.Base(filepath.Dir(filepath.Dir(file)))))
	})
	return filepath.Dir(found[max(started, 0)])
}

// analyzers returns the files to pass to the compiler. Some versions cannot load the analyzers' common library unless
// it is passed before them (microsoft/AL#8027).
func (t *Tool) analyzers() []string {
	files := glob(t.analyzerDir, analyzerFile("Analyzers.Common"))
	for _, name := range analyzerNames {
		files = append(files, filepath.Join(t.analyzerDir, analyzerFile(name)))
	}
	return files
}

func analyzerFile(name string) string {
	return "Microsoft.Dynamics.Nav." + name + ".dll"
}

// glob matches a pattern under a folder whose own name is no pattern.
func glob(dir, pattern string) []string {
	matches, _ := fs.Glob(os.DirFS(dir), pattern) // only a malformed pattern fails
	for i, match := range matches {
		matches[i] = filepath.Join(dir, match)
	}
	return matches
}
