// Package analyze applies those rules of Microsoft's CodeCop, UICop and PerTenantExtensionCop that can be
// decided cheaply from a checked app. What it finds are warnings: the app still runs.
package analyze

import (
	"fmt"
	"slices"

	"bcwebmcp/e2e/sandbox/al/check"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// App returns the app's warnings by position, without those that a #pragma turns off.
func App(app *program.App) []check.Diagnostic {
	a := &analyzer{app: app, warnings: slices.Clone(app.Warnings)}
	files := map[string]*syntax.File{}
	for _, file := range app.Sources {
		files[file.Name] = file
		a.checkFile(file)
	}
	for _, object := range app.Objects {
		a.checkGlobals(object)
		a.checkPage(object)
	}
	for _, proc := range app.Code {
		a.checkLocals(proc)
		a.checkTexts(proc)
		a.checkRecords(proc)
	}
	a.checkUsage()
	return check.Sorted(slices.DeleteFunc(a.warnings, func(warning check.Diagnostic) bool {
		return files[warning.File].Suppresses(warning.Code, warning.Line)
	}))
}

type analyzer struct {
	app      *program.App
	warnings []check.Diagnostic
}

func (a *analyzer) warn(at syntax.Node, code, format string, args ...any) {
	warning := check.Diagnostic{Pos: at.Position(), Warning: true, Code: code, Message: fmt.Sprintf(format, args...)}
	a.warnings = append(a.warnings, warning)
}

// holder returns the object that holds the members of an object or an extension.
func holder(object *program.Object) *program.Object {
	if object.Base != nil {
		return object.Base
	}
	return object
}

// globals returns the variables that an object declares itself.
func (a *analyzer) globals(object *program.Object) []*program.Var {
	return slices.DeleteFunc(slices.Clone(holder(object).Globals), func(v *program.Var) bool {
		return v.File != object.File || v.Pos == object.Pos // the second are Rec and xRec
	})
}

// controls returns the controls and actions that a page or a page extension declares itself.
func (a *analyzer) controls(object *program.Object) []*program.Control {
	return slices.DeleteFunc(a.pageControls(object), func(control *program.Control) bool { return control.Owner != object })
}

// pageControls returns those of the whole page, any of which an extension can modify.
func (a *analyzer) pageControls(object *program.Object) []*program.Control {
	if holder(object).Kind != program.PageObject {
		return nil
	}
	page := a.app.Program.Pages[holder(object).ID]
	return program.Flatten(slices.Concat(page.Layout, page.Actions))
}

// fields returns the fields of a table, or of the table that an extension extends.
func (a *analyzer) fields(object *program.Object) []*program.Field {
	if holder(object).Kind != program.TableObject {
		return nil
	}
	return a.app.Program.Tables[holder(object).ID].Fields
}
