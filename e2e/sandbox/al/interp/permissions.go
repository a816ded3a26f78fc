package interp

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// User is who a session runs as. Its permissions are read on each access, so a change applies at once.
type User struct {
	Name       string
	FullName   string
	SecurityID value.GUID
	// Super grants everything.
	Super bool
	// Sets add up to the permissions of a user who is not Super.
	Sets []*program.PermissionSet
	// SecurityFilters limits the rows of a table, by its id, even for Super.
	SecurityFilters map[int]SecurityFilter
}

// SecurityFilter lets a user at the rows whose field, given by number, matches a filter in English syntax.
type SecurityFilter struct {
	Field  int
	Filter string
}

// SecurityFiltering is how a record variable treats rows outside a security filter.
type SecurityFiltering byte

// The modes, as AL's SecurityFilter type has them.
const (
	Validated SecurityFiltering = iota
	Filtered
	Ignored
	Disallowed
)

var securityFilterings = []string{"Validated", "Filtered", "Ignored", "Disallowed"}

// securityNamed returns the mode of that name, or fallback for "".
func securityNamed(name string, fallback SecurityFiltering) SecurityFiltering {
	if name == "" {
		return fallback
	}
	return SecurityFiltering(slices.Index(securityFilterings, name))
}

// Operation is what a permission allows, as its letter.
type Operation byte

// The operations.
const (
	Read    Operation = 'R'
	Insert  Operation = 'I'
	Modify  Operation = 'M'
	Delete  Operation = 'D'
	Execute Operation = 'X'
)

var operationNames = map[Operation]string{Read: "Read", Insert: "Insert", Modify: "Modify", Delete: "Delete", Execute: "Execute"}

// firstPlatformID is where the platform's own tables start. Every user may read them.
const firstPlatformID = 2000000000

type level byte

const (
	denied level = iota
	indirect
	direct
)

// request is one operation on one object.
type request struct {
	kind program.ObjectKind
	id   int
	op   Operation
}

func (q request) inLetters(letters string) level {
	switch {
	case strings.IndexByte(letters, byte(q.op)) >= 0:
		return direct
	case strings.IndexByte(letters, byte(q.op)+'a'-'A') >= 0:
		return indirect
	}
	return denied
}

func (q request) inList(permissions []program.Permission) level {
	best := denied
	for _, p := range permissions {
		if (p.ID == q.id || p.ID == 0) && p.Kind == q.kind {
			best = max(best, q.inLetters(p.Access))
		}
	}
	return best
}

func (q request) inSets(sets []*program.PermissionSet) level {
	best := denied
	for _, set := range sets {
		if granted := max(q.inList(set.Permissions), q.inSets(set.Included)); granted > q.inSets(set.Excluded) {
			best = max(best, granted)
		}
	}
	return best
}

// allowed lets an indirect permission count only where the running object itself lists it.
func (s *Session) allowed(kind program.ObjectKind, object *program.Object, op Operation) bool {
	if s.User.Super {
		return true
	}
	q := request{kind, object.ID, op}
	granted := q.inLetters(object.Inherent)
	if granted != direct {
		granted = max(granted, q.inSets(s.User.Sets))
	}
	if granted == direct || s.top == nil {
		return granted == direct
	}
	if s.top.procedure != nil && q.inList(s.top.procedure.Inherent) != denied {
		return true
	}
	return granted == indirect && (op == Execute || q.inList(baseOf(s.top.object).Permissions) != denied)
}

func baseOf(object *program.Object) *program.Object {
	if object.Base != nil {
		return object.Base
	}
	return object
}

// CanExecute reports whether the user may run object, or the object that it extends.
func (s *Session) CanExecute(object *program.Object) bool {
	object = baseOf(object)
	return object.ID >= firstPlatformID || s.allowed(object.Kind, object, Execute)
}

// RequireExecute raises BC's permission error unless the user may run object.
func (s *Session) RequireExecute(object *program.Object) {
	if base := baseOf(object); base.Kind != program.PageObject { // a page's trap waits until it is opened
		Spring(base.Trap)
	}
	if !s.CanExecute(object) {
		object = baseOf(object)
		deny(strings.ToUpper(string(object.Kind[:1]))+string(object.Kind[1:]), object, Execute)
	}
}

func deny(kind string, object *program.Object, op Operation) {
	value.Fail("DB:Client"+operationNames[op]+"Denied", "Sorry, the current permissions prevented the action. (%s %d %s %s: %s)",
		kind, object.ID, object.Name, operationNames[op], object.App.Name)
}

// Can reports whether the user may do op on the record's table, security filters aside.
func (r *Record) Can(op Operation) bool {
	return r.temporary != nil || op == Read && r.Table.ID >= firstPlatformID || r.session.allowed(program.TableData, &r.Table.Object, op)
}

func (r *Record) require(op Operation) {
	Spring(r.Table.Trap)
	if !r.Can(op) && (op != Read || !r.emptyToBase()) {
		deny("TableData", &r.Table.Object, op)
	}
}

// emptyToBase reports whether a base's code is reading an empty table. Microsoft's posting does that with tables
// that its own permission sets leave out, such as those of service management. Extensions get no such allowance.
func (r *Record) emptyToBase() bool {
	s := r.session
	return s.top != nil && s.top.object.App.Foreign && s.conn.Read(r.info.schema).Len() == 0
}

// permitted is ReadPermission and WritePermission. Under a security filter
// they ask about the rows that the record's filters and mode leave.
func (r *Record) permitted(ops ...Operation) bool {
	if slices.ContainsFunc(ops, func(op Operation) bool { return !r.Can(op) }) {
		return false
	}
	limit := r.securityFilter()
	if limit.Filter == nil || r.security == Filtered || r.security == Ignored {
		return true
	}
	return slices.ContainsFunc(r.filters, func(f fieldFilter) bool {
		only, single := f.filter.Single()
		return f.field.Index == limit.Column && (f.filter == limit.Filter || single && limit.Filter.Matches(only))
	})
}

type securityKey struct {
	table *program.Table
	SecurityFilter
}

// securityFilter returns the user's security filter on the record's table. Its Filter is nil if there is none.
func (r *Record) securityFilter() store.Condition {
	s := r.session
	declared, ok := s.User.SecurityFilters[r.Table.ID]
	if !ok || r.temporary != nil {
		return store.Condition{}
	}
	key, field := securityKey{r.Table, declared}, r.fieldNumbered(declared.Field)
	if s.security[key] == nil {
		s.security[key] = r.parseFilter(field, declared.Filter, value.English)
	}
	return store.Condition{Column: field.Index, Filter: s.security[key]}
}

// authorize checks that the user may do op, and returns the security filter that applies in the record's mode.
func (r *Record) authorize(op Operation) store.Condition {
	r.require(op)
	limit := r.securityFilter()
	if limit.Filter != nil && r.security == Disallowed {
		value.Fail("DB:SecurityFilterDisallowed", "A security filter has been applied to table %s. You cannot access it here.", r.Table.Name)
	}
	if r.security == Ignored {
		return store.Condition{}
	}
	return limit
}

func outside(limit store.Condition, row store.Row) bool {
	return limit.Filter != nil && !limit.Filter.Matches(row[limit.Column])
}

// requireInside raises BC's error for a row that a security filter hides.
func (r *Record) requireInside(limit store.Condition, row store.Row, op Operation) {
	if outside(limit, row) {
		value.Fail("DB:Client"+operationNames[op]+"Denied",
			"A security filter has been applied to table %s. You cannot access records that are outside of this filter.", r.Table.Name)
	}
}
