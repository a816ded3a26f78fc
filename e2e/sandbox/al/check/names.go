package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// object resolves a reference to an object, or fails.
func (u *unit) object(kind program.ObjectKind, ref syntax.Ref) *unit {
	found := u.lookup(kind, ref)
	if found == nil {
		fail(ref, "AL0185", "the %s %q is missing%s", kind, ref.Text, u.objectHint(kind, ref))
	}
	if isInternal(found.obj.Properties) && !u.app.seesInternals(found.obj.App) {
		fail(ref, "AL0161", "the %s %q is internal to the app %q", kind, found.obj.Name, found.app.Name)
	}
	u.checkObsolete(ref, found.obj.Name, found.obj.Properties)
	u.noteReference(ref, found.obj, nil)
	return found
}

func (u *unit) noteReference(at syntax.Node, to *program.Object, field *program.Field) {
	if !u.app.Lenient {
		u.app.References = append(u.app.References, program.Reference{Pos: at.Position(), From: u.obj, To: to, Field: field})
	}
}

// lookup finds an object in the file's own namespace, or else in those that it uses. It returns nil for none.
func (u *unit) lookup(kind program.ObjectKind, ref syntax.Ref) *unit {
	if found := u.byID[idKey{kind, ref.ID}]; ref.ID != 0 && found != nil && u.app.sees[found.obj.App] {
		return found
	}
	var imported []*unit
	for _, candidate := range u.byName[nameKey{kind, lower(ref.Text)}] {
		namespace := candidate.obj.Namespace
		switch {
		case !u.app.sees[candidate.obj.App]:
		case ref.Namespace != "":
			if strings.EqualFold(namespace, ref.Namespace) {
				return candidate
			}
		case strings.EqualFold(namespace, u.obj.Namespace):
			return candidate
		case u.uses(namespace) || namespace == "" || u.obj.Namespace == "":
			imported = append(imported, candidate)
		}
	}
	if len(imported) > 1 {
		fail(ref, "AL0275", "%q is in both %s and %s", ref.Text, imported[0].obj.Namespace, imported[1].obj.Namespace)
	}
	if imported == nil {
		return nil
	}
	return imported[0]
}

// uses reports whether the file has a using for the namespace, and notes that it was needed.
func (u *unit) uses(namespace string) bool {
	for _, using := range u.file.Usings {
		if strings.EqualFold(using.Text, namespace) {
			u.usedUsings[using.Pos] = true
			return true
		}
	}
	return false
}

func (u *unit) objectHint(kind program.ObjectKind, ref syntax.Ref) string {
	if u.app.Lenient {
		return ""
	}
	if named := u.byName[nameKey{kind, lower(ref.Text)}]; named != nil {
		other := named[0]
		if !u.app.sees[other.obj.App] {
			return fmt.Sprintf("; add the app %q to the dependencies in app.json", other.app.Name)
		}
		return fmt.Sprintf("; add \"using %s;\"", other.obj.Namespace)
	}
	var names []string
	for _, other := range u.units {
		if other.obj.Kind == kind {
			names = append(names, other.obj.Name)
		}
	}
	return suggest(ref.Text, names)
}

func (u *unit) checkObsolete(at syntax.Node, name string, properties program.Properties) {
	switch reason := properties.Text("ObsoleteReason"); properties.Text("ObsoleteState") {
	case "Pending":
		u.warn(at, "AL0432", "%q is marked for removal: %s", name, reason)
	case "Removed":
		u.forbid(at, "AL0433", "%q has been removed: %s", name, reason)
	}
}

func refByID(pos syntax.Pos, digits string) syntax.Ref {
	id, _ := strconv.Atoi(digits) // a number too large for an id finds no object
	return syntax.Ref{Name: syntax.Name{Pos: pos, Text: digits}, ID: id}
}

// pathOf returns the names in A.B.C, or nil for any other expression.
func pathOf(x syntax.Expr) []syntax.Name {
	switch x := x.(type) {
	case *syntax.Ident:
		return []syntax.Name{x.Name}
	case *syntax.Selector:
		if path := pathOf(x.X); path != nil {
			return append(path, x.Name)
		}
	}
	return nil
}

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

// suggest returns a hint that names the candidate nearest to name, or "" when none is near.
func suggest(name string, candidates []string) string {
	best, least := "", min(len(name)/3, 8)+2
	for _, candidate := range slices.Sorted(slices.Values(candidates)) {
		if gap := len(candidate) - len(name); gap >= least || -gap >= least {
			continue
		}
		if distance := editDistance(lower(name), lower(candidate)); distance < least && distance > 0 {
			best, least = candidate, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
