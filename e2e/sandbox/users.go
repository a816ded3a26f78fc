package sandbox

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"bcwebmcp/al"
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// The users, for Link.User.
const (
	FullUser     = "ADMIN"    // may do everything
	LimitedUser  = "SALES"    // may not read vendors or purchases
	FilteredUser = "REGION"   // sees only the customers in VisibleCustomers, with their entries and documents
	OutsiderUser = "OUTSIDER" // lacks our permission sets
	GermanUser   = "GERMAN"   // may do everything, with decimal commas and translated captions
)

// VisibleCustomers is FilteredUser's security filter.
const VisibleCustomers = "10000|20000"

type person struct {
	name, description string
	locale            *value.Locale
	sets              []string // none for a user who may do everything
}

var people = []person{
	{FullUser, "full permissions", value.English, nil},
	{LimitedUser, "no vendors or purchases", value.English, []string{"Demo Sales", "WMCP User"}},
	{FilteredUser, "only some customers", value.English, []string{"Demo Full", "WMCP User"}},
	{OutsiderUser, "no WebMCP permissions", value.English, []string{"Demo Full"}},
	{GermanUser, "German language and formats", value.German, nil},
}

// customerFields names the field that FilteredUser's security filter is on in each table.
var customerFields = map[string][]string{
	"No.":          {"Customer"},
	"Customer No.": {"Cust. Ledger Entry", "Detailed Cust. Ledg. Entry"},
	"Sell-to Customer No.": {
		"Sales Header", "Sales Line", "Sales Invoice Header", "Sales Invoice Line", "Sales Cr.Memo Header",
		"Sales Cr.Memo Line", "Sales Shipment Header", "Sales Shipment Line", "Return Receipt Header", "Return Receipt Line",
	},
}

// system is who the test controls work as.
var system = &interp.User{Name: "SYSTEM", Super: true}

// installer is who installs and upgrades app. BC does both as whoever publishes,
// who need not be SUPER, so our extension has to manage with no permission set at all.
func installer(app *program.App) *interp.User {
	if strings.EqualFold(app.ID, al.ID()) {
		return &interp.User{Name: "PUBLISHER"}
	}
	return system
}

func newUsers(compiled *program.Program) map[string]*interp.User {
	builtIn := among(compiled, []fs.FS{standIn, extension, demoData})
	users := map[string]*interp.User{}
	for _, p := range people {
		user := &interp.User{
			Name: p.name, FullName: p.description, Super: p.sets == nil,
			SecurityID: uuid.NewSHA1(uuid.Nil, []byte(p.name)), SecurityFilters: map[int]interp.SecurityFilter{},
		}
		for _, set := range compiled.PermissionSets {
			if slices.Contains(p.sets, set.Name) || !slices.Contains(builtIn, set.App) && set.Properties.Bool("Assignable", true) {
				user.Sets = append(user.Sets, set)
			}
		}
		users[p.name] = user
	}
	for _, table := range compiled.Tables {
		for field, tables := range customerFields {
			if slices.Contains(tables, table.Name) {
				users[FilteredUser].SecurityFilters[table.ID] = interp.SecurityFilter{Field: table.Named(field).ID, Filter: VisibleCustomers}
			}
		}
	}
	return users
}

func (s *Sandbox) user(name string) *interp.User {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.users[name]
}

// changeUser changes a user's permissions. Open sessions notice at their next command.
func (s *Sandbox) changeUser(name string, change func(*interp.User)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.users[name] == nil {
		return fmt.Errorf("there is no user %q", name)
	}
	user := *s.users[name]
	user.SecurityFilters = maps.Clone(user.SecurityFilters)
	change(&user)
	s.users[name] = &user
	return nil
}

// everything stands in for SUPER where something is to be taken away from it.
var everything = setOf([]program.Permission{
	{Kind: program.TableData, Access: "RIMD"}, {Kind: program.TableObject, Access: "X"},
	{Kind: program.CodeunitObject, Access: "X"}, {Kind: program.PageObject, Access: "X"},
}...)

func setOf(permissions ...program.Permission) *program.PermissionSet {
	return &program.PermissionSet{Object: program.Object{Permissions: permissions}}
}

// Revoke takes a user's permissions on a table's data away: those whose letters are given, such as "IMD", or all.
func (s *Sandbox) Revoke(user, table string, letters ...string) error {
	t, err := s.table(table)
	if err != nil {
		return err
	}
	revoked := program.Permission{Kind: program.TableData, ID: t.ID, Access: cmp.Or(strings.Join(letters, ""), "RIMD")}
	return s.changeUser(user, func(u *interp.User) {
		if u.Super {
			u.Super, u.Sets = false, []*program.PermissionSet{everything}
		}
		u.Sets = []*program.PermissionSet{{Included: u.Sets, Excluded: []*program.PermissionSet{setOf(revoked)}}}
	})
}

// Assign replaces a user's permissions with the named permission sets.
func (s *Sandbox) Assign(user string, names ...string) error {
	sets := slices.DeleteFunc(slices.Collect(maps.Values(s.program.PermissionSets)), func(set *program.PermissionSet) bool {
		return !slices.Contains(names, set.Name)
	})
	if len(sets) != len(names) {
		return fmt.Errorf("not all of the permission sets %q exist", names)
	}
	return s.changeUser(user, func(u *interp.User) { u.Super, u.Sets = false, sets })
}

// Restrict gives a user a security filter on one field of a table, in place of any other on that table.
func (s *Sandbox) Restrict(user, table, field, filter string) error {
	t, err := s.table(table)
	if err != nil {
		return err
	}
	if t.Named(field) == nil {
		return fmt.Errorf("the table %q has no field %q", table, field)
	}
	return s.changeUser(user, func(u *interp.User) {
		u.SecurityFilters[t.ID] = interp.SecurityFilter{Field: t.Named(field).ID, Filter: filter}
	})
}
