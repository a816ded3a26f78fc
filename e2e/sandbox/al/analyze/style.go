package analyze

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/syntax"
)

var fileKinds = map[string]string{
	"table": "Table", "page": "Page", "codeunit": "Codeunit", "enum": "Enum", "interface": "Interface",
	"controladdin": "ControlAddin", "permissionset": "PermissionSet", "tableextension": "TableExt",
	"pageextension": "PageExt", "enumextension": "EnumExt", "permissionsetextension": "PermissionSetExt",
	"query": "Query", "report": "Report",
}

var notInFileNames = regexp.MustCompile(`[^A-Za-z0-9]`)

// checkFile applies the rules about how source is written.
func (a *analyzer) checkFile(file *syntax.File) {
	for i := 1; i < len(file.Usings); i++ {
		if strings.ToLower(file.Usings[i].Text) <= strings.ToLower(file.Usings[i-1].Text) {
			a.warn(file.Usings[i], "AA0477", "the usings are not sorted")
		}
	}
	for _, object := range file.Objects {
		wanted := notInFileNames.ReplaceAllString(object.Name.Text, "") + "." + fileKinds[object.Kind] + ".al"
		if len(file.Objects) == 1 && !strings.EqualFold(filepath.Base(file.Name), wanted) {
			a.warn(object.Name, "AA0215", "the file should be named %s", wanted)
		}
		a.checkBody(object.Body)
	}
}

func (a *analyzer) checkBody(body syntax.Body) {
	a.checkOrder(body.Vars)
	for _, member := range body.Members {
		a.checkBody(member.Body)
	}
	for _, proc := range body.Procedures {
		a.checkOrder(proc.Vars)
		if proc.Body != nil {
			a.checkStatements(proc.Body.Stmts)
		}
	}
}

var typeOrder = strings.Fields("record report codeunit page notification dateformula recordid recordref fieldref")

func (a *analyzer) checkOrder(vars []*syntax.Var) {
	rank := func(v *syntax.Var) int {
		t := v.Type
		if t.Dimensions != nil {
			t = t.Args[0]
		}
		if index := slices.Index(typeOrder, strings.ToLower(t.Text)); index >= 0 {
			return index
		}
		return len(typeOrder)
	}
	for i := 1; i < len(vars); i++ {
		if rank(vars[i]) < rank(vars[i-1]) && vars[i].Protected == vars[i-1].Protected {
			a.warn(vars[i], "AA0021", "the type of %s comes before that of %s", vars[i].Text, vars[i-1].Text)
		}
	}
}

func (a *analyzer) checkStatements(stmts []syntax.Stmt) {
	for i, stmt := range stmts {
		if i > 0 && leaves(stmts[i-1]) {
			a.warn(stmt, "AA0136", "this statement is never reached")
		}
		switch stmt := stmt.(type) {
		case *syntax.Block:
			a.checkStatements(stmt.Stmts)
		case *syntax.If:
			a.checkBranch(stmt, stmt.Then, stmt.Else != nil)
			a.checkBranch(stmt, stmt.Else, false)
		case *syntax.Case:
			for _, branch := range stmt.Branches {
				a.checkBranch(stmt, branch.Body, false)
			}
			a.checkStatements(stmt.Else)
		case *syntax.For:
			a.checkBranch(stmt, stmt.Body, false)
		case *syntax.ForEach:
			a.checkBranch(stmt, stmt.Body, false)
		case *syntax.While:
			a.checkBranch(stmt, stmt.Body, false)
		case *syntax.Repeat:
			a.checkStatements(stmt.Body)
		}
	}
}

func leaves(stmt syntax.Stmt) bool {
	switch stmt.(type) {
	case *syntax.Exit, *syntax.Jump:
		return true
	}
	return false
}

// checkBranch checks the statement that a parent controls. Before an else, a block may be needed to keep it from an inner if.
func (a *analyzer) checkBranch(parent, stmt syntax.Stmt, beforeElse bool) {
	switch stmt := stmt.(type) {
	case nil:
		return
	case *syntax.Block:
		if len(stmt.Stmts) == 1 && (!beforeElse || !nests(stmt.Stmts[0])) {
			a.warn(stmt, "AA0005", "begin and end are not needed around one statement")
		}
	case *syntax.If, *syntax.Case, *syntax.For, *syntax.While, *syntax.Repeat:
		if stmt.Position().Line == parent.Position().Line {
			a.warn(stmt, "AA0018", "this statement should start a line")
		}
	}
	a.checkStatements([]syntax.Stmt{stmt})
}

func nests(stmt syntax.Stmt) bool {
	switch stmt.(type) {
	case *syntax.If, *syntax.For, *syntax.ForEach, *syntax.While:
		return true
	}
	return false
}
