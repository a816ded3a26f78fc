package structure

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/al"
	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
	"bcwebmcp/e2e/sandbox/baseapp"
)

// layers lists the folders of al/app/src. Each may use only those before it.
var layers = []string{"Core", "Policy", "Api", "Domain", "Tools", "Runtime", "Pages"}

// lookupPage is the one exception: Business Central has a table name the page on which its rows are looked up.
var lookupPage = [2]string{"WMCP Configuration", "WMCP Configuration List"}

// The built-in tools use of their foundation only what a partner's tool can.
var (
	toolLayers       = []string{"Domain", "Tools"}
	foundationLayers = []string{"Core", "Policy", "Api"}
)

// privileges lists the internal objects and members that the built-in tools may use all the same.
var privileges = []string{
	"WMCP Call.GetHost", "WMCP Host Page", // The person's own filters and selection.
	"WMCP Definition.MarkAsStamp",                                   // A write with no dialog.
	"WMCP Definition.MarkAsDraft", "WMCP Call.OpenEditorAfterwards", // A write whose approval is the Send button.
	"WMCP Requests", // What became of the user's writes.
}

func TestEachFolderUsesOnlyThoseBeforeIt(t *testing.T) {
	report(t, upwardUses(extension(t)))
}

func TestBuiltInToolsUseOnlyWhatPartnersCan(t *testing.T) {
	report(t, internalUses(extension(t), privileges))
}

func TestEveryPublicProcedureHasADocComment(t *testing.T) {
	report(t, undocumented(t, extension(t)))
}

func report(t *testing.T, faults []string) {
	t.Helper()
	for _, fault := range faults {
		t.Error(fault)
	}
}

func extension(t *testing.T) *program.App {
	t.Helper()
	standIn := check.Source{Dir: "baseapp", Files: baseapp.FS, Base: true}
	return compile(t, standIn, check.Source{Files: al.App(), Generated: []string{"addin/out/bridge.js"}})
}

// compile returns the last app. With no Dir, its files are named from its own folder.
func compile(t *testing.T, sources ...check.Source) *program.App {
	t.Helper()
	compiled, faults := check.Apps(sources, check.Options{})
	if faults != nil {
		t.Fatal(faults)
	}
	return compiled.Apps[len(sources)-1]
}

// layerOf returns the top folder in src that holds an object, or "" if it is not in src.
func layerOf(object *program.Object) string {
	path, inSource := strings.CutPrefix(filepath.ToSlash(object.File), "src/")
	if !inSource {
		return ""
	}
	folder, _, _ := strings.Cut(path, "/")
	return folder
}

// A use is a place where one of an app's objects names another, or its member.
type use struct {
	at       program.Pos
	from, to *program.Object
	name     string
	public   bool
}

func (u use) fault(why string) string {
	return fmt.Sprintf("%s: %s uses %s in %s, %s", filepath.ToSlash(u.at.Where()), layerOf(u.from), u.name, layerOf(u.to), why)
}

func uses(app *program.App) (all []use) {
	add := func(at program.Pos, from, to *program.Object, member, access string) {
		if to.App != app {
			return
		}
		u := use{at, from, to, to.Name, isPublic(to.Properties.Text("Access"))}
		if member != "" && u.public {
			u.name, u.public = to.Name+"."+member, isPublic(access)
		}
		all = append(all, u)
	}
	for _, r := range app.References {
		if r.Field == nil {
			add(r.Pos, r.From, r.To, "", "")
		} else {
			add(r.Pos, r.From, r.To, r.Field.Name, r.Field.Properties.Text("Access"))
		}
	}
	for _, caller := range app.Code {
		program.Walk(caller.Body, func(node syntax.Node) {
			if call, ok := node.(*program.Call); ok {
				add(call.Pos, caller.Object, call.Procedure.Object, call.Procedure.Name, call.Procedure.Access)
			}
		})
	}
	return all
}

func isPublic(access string) bool { return access == "" || access == "Public" }

// firstInEachFile keeps a report short: it has one use of each name for each file.
func firstInEachFile(all []use) (first []use) {
	seen := map[[2]string]bool{}
	for _, u := range all {
		if key := [2]string{u.at.File, u.name}; !seen[key] {
			seen[key], first = true, append(first, u)
		}
	}
	return first
}

func upwardUses(app *program.App) (faults []string) {
	for _, object := range app.Objects {
		if layer := layerOf(object); layer != "" && !slices.Contains(layers, layer) {
			faults = append(faults, filepath.ToSlash(object.File)+" is in none of the layers")
		}
	}
	for _, u := range firstInEachFile(uses(app)) {
		if [2]string{u.from.Name, u.to.Name} == lookupPage {
			continue
		}
		if from := slices.Index(layers, layerOf(u.from)); from >= 0 && slices.Index(layers, layerOf(u.to)) > from {
			faults = append(faults, u.fault("which comes after it"))
		}
	}
	return faults
}

func internalUses(app *program.App, allowed []string) (faults []string) {
	unused := slices.Clone(allowed)
	for _, u := range firstInEachFile(uses(app)) {
		switch {
		case u.public || !slices.Contains(toolLayers, layerOf(u.from)) || !slices.Contains(foundationLayers, layerOf(u.to)):
		case slices.Contains(allowed, u.name):
			unused = slices.DeleteFunc(unused, func(name string) bool { return name == u.name })
		default:
			faults = append(faults, u.fault("which partners cannot"))
		}
	}
	for _, name := range unused {
		faults = append(faults, name+" need no longer be among the privileges")
	}
	return faults
}

func undocumented(t *testing.T, app *program.App) (faults []string) {
	t.Helper()
	for _, object := range app.Objects {
		holder := object
		if object.Base != nil {
			holder = object.Base
		}
		for _, p := range holder.Procedures {
			if p.Object != object || p.Trigger || !isPublic(p.Access) || !isPublic(holder.Properties.Text("Access")) {
				continue
			}
			source, err := fs.ReadFile(app.Files, filepath.ToSlash(p.File))
			if err != nil {
				t.Fatal(err)
			}
			if !endsInDocComment(strings.Split(string(source), "\n")[:p.Line-1]) {
				faults = append(faults, fmt.Sprintf("%s: %s has no doc comment", filepath.ToSlash(p.Where()), p.Name))
			}
		}
	}
	return faults
}

// endsInDocComment looks past attributes and directives.
func endsInDocComment(lines []string) bool {
	for _, line := range slices.Backward(lines) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "[") && !strings.HasPrefix(line, "#") {
			return strings.HasPrefix(line, "///")
		}
	}
	return false
}
