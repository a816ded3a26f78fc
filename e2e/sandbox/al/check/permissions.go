package check

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

const maxAssignableName = 20

func (u *unit) declarePermissions() {
	u.obj.Inherent = u.obj.Properties.Text("InherentPermissions")
	letters := "X"
	if u.table != nil {
		letters = "RIMDX"
	}
	for _, name := range []string{"InherentPermissions", "InherentEntitlements"} {
		if property := u.obj.Properties[name]; property != nil {
			checkLetters(property, property.Text, letters)
		}
	}
	if property := propertyNamed(u.decl.Properties, "Permissions"); property != nil {
		u.optional(func() { each(u.checker, property.Permissions, u.grant) }) // what the sandbox lacks needs no permission
	}
	if u.isExtension() {
		u.obj.Base.Permissions = append(u.obj.Base.Permissions, u.obj.Permissions...)
	}
	if u.set == nil {
		return
	}
	u.set.Included = append(u.set.Included, u.permissionSets("IncludedPermissionSets")...)
	u.set.Excluded = append(u.set.Excluded, u.permissionSets("ExcludedPermissionSets")...)
	if !u.isExtension() && u.obj.Properties.Bool("Assignable", true) && utf8.RuneCountInString(u.obj.Name) > maxAssignableName {
		u.forbid(u.obj, "AL0305", "the name of an assignable permission set has at most %d characters", maxAssignableName)
	}
	if includes(u.set, u.set, map[*program.PermissionSet]bool{}) {
		fail(u.obj, "AL0652", "the permission set %q includes itself", u.set.Name)
	}
}

func (u *unit) grant(decl syntax.Permission) {
	if u.set == nil && decl.Kind != string(program.TableData) {
		u.forbid(decl, "AL0195", "the Permissions of a %s name only tabledata", u.obj.Kind)
	}
	permission := u.permission(decl)
	if slices.ContainsFunc(u.obj.Permissions, func(other program.Permission) bool {
		return other.Kind == permission.Kind && other.ID == permission.ID
	}) {
		u.forbid(decl, "AL0393", "%s %q is listed twice", decl.Kind, decl.Text)
	}
	u.obj.Permissions = append(u.obj.Permissions, permission)
}

func includes(set, wanted *program.PermissionSet, seen map[*program.PermissionSet]bool) bool {
	seen[set] = true
	return slices.ContainsFunc(slices.Concat(set.Included, set.Excluded), func(other *program.PermissionSet) bool {
		return other == wanted || !seen[other] && includes(other, wanted, seen)
	})
}

func (u *unit) permissionSets(property string) (sets []*program.PermissionSet) {
	each(u.checker, refsOf(u.decl.Properties, property), func(ref syntax.Ref) {
		sets = append(sets, u.object(program.PermissionSetObject, ref).set)
	})
	return sets
}

func (u *unit) permission(decl syntax.Permission) program.Permission {
	permission := program.Permission{Kind: program.ObjectKind(decl.Kind), Access: decl.Access.Text}
	kind, letters := permission.Kind, "X"
	if kind == program.TableData {
		kind, letters = program.TableObject, "RIMD"
	}
	checkLetters(decl.Access, decl.Access.Text, letters)
	if decl.Text != "*" {
		if !oneOf(kind, "table codeunit page query") {
			unsupported(decl, "permissions on "+decl.Kind+" objects")
		}
		permission.ID = u.object(kind, decl.Ref).obj.ID
	}
	return permission
}

// access resolves AccessByPermission.
func (u *unit) access(properties []*syntax.Property) (needed []program.Permission) {
	if property := propertyNamed(properties, "AccessByPermission"); property != nil {
		for _, decl := range property.Permissions {
			needed = append(needed, u.permission(decl))
		}
	}
	return needed
}

func checkLetters(at syntax.Node, access, letters string) {
	if strings.Trim(strings.ToUpper(access), letters) != "" {
		fail(at, "AL0195", "%s is not a permission here; the letters are %s", access, letters)
	}
}

func (c *checker) checkTablesArePermitted(a *app) {
	permitted := map[int]bool{}
	for _, object := range a.Objects {
		for _, permission := range object.Permissions {
			if permission.Kind == program.TableData && c.unitOf[object].set != nil {
				permitted[permission.ID] = true
			}
		}
	}
	for _, object := range a.Objects {
		if object.Kind == program.TableObject && !permitted[object.ID] && !permitted[0] {
			c.report(object, "PTE0004", "no permission set of the app has tabledata %q", object.Name)
		}
	}
}
