package check

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// unit is an object under check.
type unit struct {
	*checker
	app  *app
	file *syntax.File
	decl *syntax.Object
	obj  *program.Object
	base *unit // the unit that this one extends, or itself
	model
	unlinked bool // what it extends or shows is missing, so there is nothing more to declare

	globals    map[string]*program.Var         // its own, by name in lower case
	procedures map[string][]*program.Procedure // with those of extensions
}

// model holds what a unit declares or extends: one of the fields is set.
type model struct {
	table    *program.Table
	page     *program.Page
	codeunit *program.Codeunit
	query    *program.Query
	printout *program.Report
	enum     *program.Enum
	iface    *program.Interface
	addIn    *program.AddIn
	set      *program.PermissionSet
}

type nameKey struct {
	kind program.ObjectKind
	name string
}

type idKey struct {
	kind program.ObjectKind
	id   int
}

const maxNameLength = 30

func (u *unit) isExtension() bool { return strings.HasSuffix(u.decl.Kind, "extension") }

func (c *checker) declareObjects() {
	for _, a := range c.apps {
		for _, file := range a.Sources {
			for namespace := lower(file.Namespace.Text); namespace != ""; {
				c.namespaces[namespace] = true
				namespace = namespace[:max(0, strings.LastIndex(namespace, "."))]
			}
			each(c, file.Objects, func(decl *syntax.Object) { c.declareObject(a, file, decl) })
		}
	}
}

func (c *checker) declareObject(a *app, file *syntax.File, decl *syntax.Object) {
	if a.Lenient && c.leavesOut(decl) {
		return
	} else if decl.Opaque && !a.Lenient {
		unsupported(decl, decl.Kind+" objects")
	}
	u := &unit{
		checker: c, app: a, file: file, decl: decl, globals: map[string]*program.Var{},
		procedures: map[string][]*program.Procedure{},
	}
	u.base = u
	u.create(program.Object{
		Pos: decl.Name.Pos, Kind: program.ObjectKind(decl.Kind), ID: decl.ID, Name: decl.Name.Text,
		Namespace: file.Namespace.Text, App: a.App, Properties: program.Properties{}, Triggers: program.Triggers{},
	})
	name, id := nameKey{u.obj.Kind, lower(u.obj.Name)}, idKey{u.obj.Kind, decl.ID}
	for _, other := range c.byName[name] {
		if other.app == a || a.sees[other.app.App] && strings.EqualFold(other.obj.Namespace, u.obj.Namespace) {
			fail(u.obj, "AL0197", "the %s %q is already declared at %s", decl.Kind, u.obj.Name, other.obj.Where())
		}
	}
	if u.iface == nil && u.addIn == nil {
		if other := c.byID[id]; other != nil {
			fail(u.obj, "AL0264", "the %s %q already has the id %d", decl.Kind, other.obj.Name, decl.ID)
		}
		u.checkID(u.obj, decl.ID)
		c.byID[id] = u
	}
	if utf8.RuneCountInString(u.obj.Name) > maxNameLength {
		u.forbid(u.obj, "AL0305", "the name %q has more than %d characters", u.obj.Name, maxNameLength)
	}
	if root, _, _ := strings.Cut(lower(u.obj.Namespace), "."); oneOf(root, "system microsoft") {
		u.forbid(file.Namespace, "PTE0021", "the namespace %s is reserved", u.obj.Namespace)
	}
	c.byName[name] = append(c.byName[name], u)
	c.units, a.Objects, c.unitOf[u.obj] = append(c.units, u), append(a.Objects, u.obj), u
	if u.printout != nil {
		refuseProperties(decl.Properties, "caption permissions")
	}
	if !u.isExtension() {
		u.trapping(u.trapObject, func() { u.setProperties(u.obj.Properties, decl.Kind, decl.Properties) })
	}
}

func (u *unit) checkID(at syntax.Node, id int) {
	if !u.app.owns(id) {
		u.forbid(at, "AL0297", "the id %d is outside the idRanges of app.json", id)
	} else if id < 50000 || id > 99999 {
		u.forbid(at, "PTE0001", "the id %d is outside 50000..99999, the range for per-tenant extensions", id)
	}
}

func (u *unit) create(object program.Object) {
	p, id := u.program, object.ID
	switch object.Kind {
	case program.TableObject:
		u.table = &program.Table{Object: object}
		u.obj, p.Tables[id] = &u.table.Object, u.table
	case program.PageObject:
		u.page = &program.Page{Object: object}
		u.obj, p.Pages[id] = &u.page.Object, u.page
	case program.CodeunitObject:
		u.codeunit = &program.Codeunit{Object: object, Methods: map[*program.Procedure]*program.Procedure{}}
		u.obj, p.Codeunits[id] = &u.codeunit.Object, u.codeunit
	case program.QueryObject:
		u.query = &program.Query{Object: object}
		u.obj = &u.query.Object
	case program.ReportObject:
		u.printout = &program.Report{Object: object}
		u.obj, p.Reports[id] = &u.printout.Object, u.printout
	case program.EnumObject:
		u.enum = &program.Enum{Object: object}
		u.obj, p.Enums[id] = &u.enum.Object, u.enum
	case program.PermissionSetObject:
		u.set = &program.PermissionSet{Object: object}
		u.obj, p.PermissionSets[id] = &u.set.Object, u.set
	case program.InterfaceObject:
		u.iface = &program.Interface{Object: object}
		u.obj = &u.iface.Object
	case program.AddInObject:
		u.addIn = &program.AddIn{Object: object}
		u.obj, p.AddIns = &u.addIn.Object, append(p.AddIns, u.addIn)
	default:
		u.obj = &object
	}
}

// linkObjects resolves the objects that a declaration builds on.
func (u *unit) linkObjects() {
	for _, using := range u.file.Usings {
		if !u.namespaces[lower(using.Text)] && !u.app.Lenient {
			u.report(using, "AL0791", "there is no namespace %s", using.Text)
		} else if u.obj.Namespace == "" {
			u.warn(using, "AL0789", "a using does nothing in a file with no namespace")
		}
	}
	u.unlinked = u.isExtension() || u.page != nil // a fault below leaves it so
	switch {
	case u.isExtension():
		u.linkBase()
	case u.iface != nil:
		u.iface.Extends = u.interfaces(u.decl.Extends)
		if slices.Contains(u.iface.Extends, u.iface) {
			fail(u.obj, "AL0852", "the interface %q extends itself", u.obj.Name)
		}
	case u.codeunit != nil:
		u.codeunit.Interfaces = u.interfaces(u.decl.Implements)
		u.codeunit.Table = u.objectProperty(u.decl.Properties, "TableNo", program.TableObject).table
	case u.enum != nil:
		u.enum.Interfaces = u.interfaces(u.decl.Implements)
	case u.page != nil:
		u.page.Table = u.objectProperty(u.decl.Properties, "SourceTable", program.TableObject).table
		u.page.CardPage = u.objectProperty(u.decl.Properties, "CardPageId", program.PageObject).page
	case u.table != nil:
		u.table.LookupPage = u.objectProperty(u.decl.Properties, "LookupPageId", program.PageObject).page
		u.table.DrillDownPage = u.objectProperty(u.decl.Properties, "DrillDownPageId", program.PageObject).page
	}
	if u.unlinked = u.base != u && u.base.unlinked; u.unlinked && u.base.app.Lenient {
		unsupported(u.obj, "extending "+u.base.obj.Name+", since "+u.base.obj.Trap.Reason)
	}
}

func (u *unit) linkBase() {
	kind := strings.TrimSuffix(u.decl.Kind, "extension")
	u.base = u.object(program.ObjectKind(kind), u.decl.Extends[0])
	u.model, u.obj.Base = u.base.model, u.base.obj
	if !u.base.obj.Properties.Bool("Extensible", u.enum == nil && !isHost(u.page)) {
		u.forbid(u.decl.Extends[0], "AL0504", "the %s %q is not extensible", kind, u.base.obj.Name)
	}
	if u.set != nil {
		kind = u.decl.Kind
	}
	for _, property := range u.decl.Properties {
		if oneOf(lower(property.Text), fixedByBase) {
			fail(property, "AL0124", "an extension cannot set %s", property.Text)
		}
	}
	u.setProperties(u.obj.Properties, kind, u.decl.Properties)
}

const fixedByBase = `access applicationarea datapercompany extensible inherententitlements inherentpermissions
	pagetype sourcetable sourcetabletemporary sourcetableview tabletype usagecategory`

// interfaces resolves refs, and adds the interfaces that those extend.
func (u *unit) interfaces(refs []syntax.Ref) (all []*program.Interface) {
	var add func(*unit, []syntax.Ref)
	add = func(from *unit, refs []syntax.Ref) {
		for _, ref := range refs {
			if found := from.object(program.InterfaceObject, ref); !slices.Contains(all, found.iface) {
				all = append(all, found.iface)
				add(found, found.decl.Extends)
			}
		}
	}
	add(u, refs)
	return all
}

// sections says which sections each kind of object has, in the order in which they must stand.
var sections = map[string][]string{
	"table":  {"fields", "keys", "fieldgroups"},
	"page":   {"layout", "actions"},
	"query":  {"elements"},
	"report": {"dataset"},
	"enum":   {"value"},
}

// section returns the members of the object's section of that name.
func (u *unit) section(keyword string) []*syntax.Member {
	for _, member := range u.decl.Members {
		if member.Keyword == keyword {
			return member.Members
		}
	}
	return nil
}

func (u *unit) checkSections() {
	allowed, last := sections[string(u.base.obj.Kind)], -1
	for _, member := range u.decl.Members {
		index := slices.Index(allowed, member.Keyword)
		switch {
		case strings.HasSuffix(member.Keyword, "views"), u.printout != nil && oneOf(member.Keyword, "requestpage rendering labels"):
			u.optional(func() { unsupported(member, member.Keyword) })
			continue
		case index < 0:
			misplaced(member)
		case member.Keyword == "value":
			continue
		case index <= last && !u.app.Lenient:
			fail(member, "AL0926", "the sections are %s, each once and in that order", strings.Join(allowed, ", "))
		case len(member.Properties)+len(member.Vars)+len(member.Procedures) > 0 || member.Name.Text != "":
			fail(member, "AL0104", "the section %s holds only its own declarations", member.Keyword)
		}
		last = index
	}
}

func misplaced(member *syntax.Member) {
	fail(member, "AL0104", "%s cannot stand here", member.Keyword)
}

// declareData declares table fields and enum values.
func (u *unit) declareData() {
	u.checkSections()
	switch {
	case u.table != nil:
		u.declareFields()
	case u.enum != nil:
		each(u.checker, u.decl.Members, u.declareEnumValue)
	case u.addIn != nil:
		u.checkAddInFiles()
	}
	u.declarePermissions()
}
