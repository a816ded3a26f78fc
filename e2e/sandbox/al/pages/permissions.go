package pages

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
)

// permitted reports whether the user may run the page and read its table.
func (p *page) permitted() bool {
	return p.al.CanExecute(&p.def.Object) && (p.rec == nil || p.can(interp.Read))
}

func (p *page) can(op interp.Operation) (allowed bool) {
	p.in.Within(func() { allowed = p.rec.Can(op) })
	return allowed
}

// offers reports whether the user is shown the ways into a page.
func (r *runtime) offers(def *program.Page) bool {
	in := r.al.NewPage(def)
	return r.grants(def.Access) && (&page{runtime: r, def: def, in: in, cursor: cursor{rec: in.Rec()}}).permitted()
}

// grants applies AccessByPermission, for which any one of the permissions is enough.
func (r *runtime) grants(access []program.Permission) bool {
	compiled := r.al.Machine.Program
	return access == nil || slices.ContainsFunc(access, func(needed program.Permission) bool {
		switch needed.Kind {
		case program.PageObject:
			return r.al.CanExecute(&compiled.Pages[needed.ID].Object)
		case program.CodeunitObject:
			return r.al.CanExecute(&compiled.Codeunits[needed.ID].Object)
		case program.TableObject:
			return r.al.CanExecute(&compiled.Tables[needed.ID].Object)
		}
		rec := r.al.NewRecord(compiled.Tables[needed.ID], false)
		return strings.ContainsFunc(strings.ToUpper(needed.Access), func(op rune) bool { return rec.Can(interp.Operation(op)) })
	})
}
