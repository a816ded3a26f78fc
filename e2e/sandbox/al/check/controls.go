package check

import (
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// bindControl resolves what a control shows or runs, once every page is declared.
func (u *unit) bindControl(control *program.Control, member *syntax.Member) {
	control.Access = u.access(member.Properties)
	switch control.Kind {
	case program.FieldControl:
		u.bindField(control, member)
	case program.Part:
		u.bindPart(control, member)
	case program.Action:
		u.bindAction(control, member)
	case program.ActionRef:
		target := member.Refs[0]
		if control.Target = controlNamed(u.page.Actions, target.Text); control.Target == nil || control.Target.Kind != program.Action {
			fail(target, "AL0271", "the page has no action %q%s", target.Text, suggest(target.Text, controlNames(u.page.Actions)))
		}
	}
}

func (u *unit) bindField(control *program.Control, member *syntax.Member) {
	if member.Source == nil {
		misplaced(member)
	}
	control.Source = u.newScope(nil).value(member.Source)
	if t := control.Source.Type(); !oneOf(t.Kind, fieldKinds+" Char Byte") {
		fail(member.Source, "AL0322", "a page cannot show a %s", t)
	}
	if access, ok := control.Source.(*program.FieldAccess); ok {
		if record, ok := access.Record.(*program.VarRef); ok && record.Var == u.page.Rec {
			control.Field = access.Field
		}
	}
	if relation := propertyNamed(member.Properties, "TableRelation"); relation != nil {
		control.Relations = u.relations(u.page.Table, relation.Relations)
	}
}

func (u *unit) bindPart(control *program.Control, member *syntax.Member) {
	if !isPartPage(control.Page) {
		u.forbid(member.Refs[0], "AL0269", "a part shows a CardPart or a ListPart, and %q is a %s", control.Page.Name, control.Page.PageType())
	}
	u.link(control, propertyNamed(member.Properties, "SubPageLink"))
}

func (u *unit) bindAction(control *program.Control, member *syntax.Member) {
	if run := propertyNamed(member.Properties, "RunObject"); run != nil {
		if !oneOf(run.Object.Kind, "page codeunit") {
			unsupported(run.Object, "running "+run.Object.Kind+" objects")
		}
		target := u.object(program.ObjectKind(run.Object.Kind), run.Object.Ref)
		control.Page, control.Codeunit = target.page, target.codeunit
	}
	u.link(control, propertyNamed(member.Properties, "RunPageLink"))
}

// link resolves the property that filters the control's page by this page's record.
func (u *unit) link(control *program.Control, property *syntax.Property) {
	var table *program.Table
	if control.Page != nil {
		table = control.Page.Table
	}
	if link := u.view(table, u.page.Table, property); link != nil {
		control.Link = link.Where
	}
}

// control resolves Page.Name, where Page is CurrPage or a test page. It returns nil for no such control.
func (s *scope) control(page program.Expr, name syntax.Name) program.Expr {
	shown := page.Type().Page
	control := controlNamed(shown.Layout, name.Text)
	testing := page.Type().Kind != program.PageKind
	if testing && (control == nil || isContainer(control)) {
		control = controlNamed(shown.Actions, name.Text)
	}
	t := &program.Type{}
	switch {
	case control == nil && testing && lower(name.Text) == "filter" && shown.Table != nil:
		t.Kind, t.Page = program.TestFilter, shown
	case control == nil || !s.app.sees[control.Owner.App]:
		return nil
	case control.Kind == program.Part && testing:
		t.Kind, t.Page = program.TestPart, control.Page
	case control.Kind == program.Part:
		t.Kind, t.Page = program.PartKind, control.Page
	case control.Kind == program.UserControl && !testing:
		t.Kind, t.AddIn = program.AddInKind, control.AddIn
	case control.Kind == program.FieldControl && testing:
		t.Kind = program.TestField
	case oneOf(control.Kind, "action actionref"):
		t.Kind = program.TestAction
	default:
		return nil
	}
	return &program.ControlRef{Node: node(name, t), Page: page, Control: control}
}
