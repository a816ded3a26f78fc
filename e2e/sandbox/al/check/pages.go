package check

import (
	"maps"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// tree is one of a page's two trees of controls.
type tree struct {
	roots  *[]*program.Control
	areas  string
	places map[string]string // by keyword, the control's place in properties.txt and triggers.txt
}

func layoutOf(page *program.Page) tree {
	return tree{&page.Layout, "content factboxes", map[string]string{
		"area": "area", "group": "group", "repeater": "group", "field": "pagefield", "part": "part", "usercontrol": "usercontrol",
	}}
}

func actionsOf(page *program.Page) tree {
	return tree{&page.Actions, "processing navigation creation reporting promoted", map[string]string{
		"area": "actionarea", "group": "actiongroup", "action": "action", "actionref": "actionref",
	}}
}

const (
	unsupportedAreas    = "embedding prompt promptguide prompting promptoptions rolecenter sections systemactions"
	unsupportedControls = "chartpart cuegroup customaction fileuploadaction fixed grid label separator systemaction systempart"
)

// find returns the list that holds the control of that name, and its index there. The list is nil for none.
func find(list *[]*program.Control, name string) (*[]*program.Control, int) {
	for i, control := range *list {
		if strings.EqualFold(control.Name, name) {
			return list, i
		}
		if holder, index := find(&control.Children, name); holder != nil {
			return holder, index
		}
	}
	return nil, 0
}

// controlNamed returns the control of that name, never an area, or nil.
func controlNamed(roots []*program.Control, name string) *program.Control {
	for _, area := range roots {
		if list, index := find(&area.Children, name); list != nil {
			return (*list)[index]
		}
	}
	return nil
}

func controlNames(roots []*program.Control) []string {
	return namesOf(program.Flatten(roots), func(control *program.Control) string { return control.Name })
}

func (u *unit) declareLayout() {
	if u.iface != nil {
		u.inheritMethods()
	}
	if u.page == nil {
		return
	}
	if u.isExtension() {
		maps.Copy(u.page.Properties, u.obj.Properties)
	} else {
		u.optional(func() { u.page.Access = u.access(u.decl.Properties) })
		u.page.View = u.view(u.page.Table, nil, propertyNamed(u.decl.Properties, "SourceTableView"))
	}
	if u.page.Table != nil {
		u.fields(u.page.Table, refsOf(u.decl.Properties, "DataCaptionFields"))
	}
	u.declareTree(layoutOf(u.page), u.section("layout"))
	u.declareTree(actionsOf(u.page), u.section("actions"))
}

func (u *unit) declareTree(t tree, members []*syntax.Member) {
	each(u.checker, members, func(member *syntax.Member) {
		switch {
		case u.isExtension():
			u.change(t, member)
		case member.Keyword != "area":
			misplaced(member)
		case oneOf(lower(member.Name.Text), unsupportedAreas):
			unsupported(member, "the area "+member.Name.Text)
		case !oneOf(lower(member.Name.Text), t.areas):
			fail(member, "AL0211", "an area here is one of: %s", t.areas)
		default:
			area := u.area(t, member.Name)
			u.declareMember(member, area.Properties, t.places["area"])
			u.addControls(t, &area.Children, len(area.Children), member.Members)
		}
	})
}

// area returns the area of that name, which it adds if need be.
func (u *unit) area(t tree, name syntax.Name) *program.Control {
	for _, area := range *t.roots {
		if area.Name == lower(name.Text) {
			return area
		}
	}
	area := u.newControl(program.Area, syntax.Name{Pos: name.Pos, Text: lower(name.Text)})
	*t.roots = append(*t.roots, area)
	return area
}

func (u *unit) newControl(kind program.ControlKind, name syntax.Name) *program.Control {
	return &program.Control{
		Pos: name.Pos, Kind: kind, Name: name.Text, Owner: u.obj, Properties: program.Properties{}, Triggers: program.Triggers{},
	}
}

// change applies one of an extension's changes: addfirst, moveafter, modify and so on.
func (u *unit) change(t tree, member *syntax.Member) {
	if member.Keyword == "modify" {
		list, index := u.anchor(t, member.Name)
		control := (*list)[index]
		place := t.places[string(control.Kind)]
		u.declareLeaf(member, control.Properties, place)
		u.declareTriggers(control.Triggers, member.Procedures, "modify "+place)
		return
	}
	where := strings.TrimPrefix(strings.TrimPrefix(member.Keyword, "add"), "move")
	if where == member.Keyword || !oneOf(where, "first last before after") || member.Properties != nil || member.Procedures != nil {
		misplaced(member)
	}
	var moved []*program.Control
	for _, ref := range member.Refs {
		list, index := u.anchor(t, ref.Name)
		moved = append(moved, (*list)[index])
		*list = slices.Delete(*list, index, index+1)
	}
	list, index := u.anchor(t, member.Name)
	switch anchor := (*list)[index]; {
	case oneOf(where, "first last") && !isContainer(anchor), oneOf(where, "before after") && anchor.Kind == program.Area:
		fail(member.Name, "AL0272", "%s cannot use the %s %q as its anchor", member.Keyword, anchor.Kind, anchor.Name)
	case where == "first":
		list, index = &anchor.Children, 0
	case where == "last":
		list, index = &anchor.Children, len(anchor.Children)
	case where == "after":
		index++
	}
	*list = slices.Insert(*list, index, moved...)
	u.addControls(t, list, index, member.Members)
}

func (u *unit) anchor(t tree, name syntax.Name) (*[]*program.Control, int) {
	if oneOf(lower(name.Text), t.areas) {
		u.area(t, name)
	}
	list, index := find(t.roots, name.Text)
	if list == nil {
		fail(name, "AL0270", "the page %q has no %q%s", u.page.Name, name.Text, suggest(name.Text, controlNames(*t.roots)))
	}
	return list, index
}

func isContainer(control *program.Control) bool {
	return oneOf(control.Kind, "area group repeater")
}

// addControls declares controls and inserts them in a list.
func (u *unit) addControls(t tree, list *[]*program.Control, index int, members []*syntax.Member) {
	each(u.checker, members, func(member *syntax.Member) {
		place := t.places[member.Keyword]
		if place == "" && !oneOf(member.Keyword, unsupportedControls) || member.Keyword == "area" {
			misplaced(member)
		}
		if other := controlNamed(*t.roots, member.Name.Text); other != nil && !u.app.Lenient {
			fail(member.Name, "AL0155", "the page already has a %s named %q", other.Kind, other.Name)
		}
		if oneOf(lower(member.Name.Text), t.areas) {
			u.forbid(member.Name, "AL0714", "%s is the name of an area", member.Name.Text)
		}
		control := u.newControl(program.ControlKind(member.Keyword), member.Name)
		*list = slices.Insert(*list, index, control)
		index++
		u.trapping(func(trap *program.Trap) { control.Trap = trap }, func() { u.declareControl(t, control, member, place) })
	})
}

func (u *unit) declareControl(t tree, control *program.Control, member *syntax.Member, place string) {
	if place == "" {
		u.addControls(t, &control.Children, 0, member.Members)
		unsupported(member, member.Keyword)
	}
	if needsTarget := oneOf(place, "part usercontrol actionref"); needsTarget != (len(member.Refs) == 1) {
		fail(member, "AL0104", "this %s has the wrong number of arguments", member.Keyword)
	}
	if !isContainer(control) {
		u.declareLeaf(member, control.Properties, place)
	} else {
		u.declareMember(member, control.Properties, place)
		u.addControls(t, &control.Children, 0, member.Members)
	}
	if control.Kind == program.UserControl {
		control.AddIn = u.object(program.AddInObject, member.Refs[0]).addIn
		if control.AddIn.App != u.obj.App && !u.unitOf[&control.AddIn.Object].app.Base {
			u.forbid(member.Refs[0], "AL0783", "the control add-in %q belongs to another extension", control.AddIn.Name)
		}
		u.declareCallbacks(control, member.Procedures)
	} else {
		u.declareTriggers(control.Triggers, member.Procedures, place)
	}
	if control.Kind == program.Part {
		control.Page = u.object(program.PageObject, member.Refs[0]).page
	}
	u.later(func() { u.bindControl(control, member) })
	inherited := !u.isExtension() && u.page.Properties["ApplicationArea"] != nil
	if oneOf(place, "pagefield part usercontrol action") && control.Properties["ApplicationArea"] == nil && !inherited {
		u.forbid(control, "PTE0008", "the %s %q needs an ApplicationArea", control.Kind, control.Name)
	}
}
