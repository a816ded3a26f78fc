package altest

import (
	"cmp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
)

// fullAccess is the permission set that Microsoft's test runner lowers a test to.
const fullAccess = "D365 FULL ACCESS"

// lowers reports whether a test, or else its codeunit, asks for lower permissions in so many words.
func lowers(codeunit *program.Codeunit, test *program.Procedure) bool {
	asked := strings.Join(test.Attributes["TestPermissions"], "")
	if asked == "InheritFromTestCodeunit" {
		asked = ""
	}
	return strings.HasSuffix(cmp.Or(asked, codeunit.Properties.Text("TestPermissions")), "Restrictive")
}

// lowered returns user with what Microsoft's runner leaves: the right to run every object, the tables of the
// base application, and what other apps add to fullAccess. The base's are direct, which is more than BC gives.
func lowered(p *program.Program, user interp.User) *interp.User {
	granted := &program.PermissionSet{}
	for _, kind := range []program.ObjectKind{program.TableObject, program.CodeunitObject, program.PageObject} {
		granted.Permissions = append(granted.Permissions, program.Permission{Kind: kind, Access: "X"})
	}
	for _, set := range p.PermissionSets {
		if set.Name != fullAccess {
			continue
		}
		granted.Included = append(granted.Included, set)
		base := p.Apps[:slices.Index(p.Apps, set.App)+1]
		for _, table := range p.Tables {
			if slices.Contains(base, table.App) {
				granted.Permissions = append(granted.Permissions, program.Permission{Kind: program.TableData, ID: table.ID, Access: "RIMD"})
			}
		}
	}
	user.Super, user.Sets = false, []*program.PermissionSet{granted}
	return &user
}
