package analyze

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/program"
)

func (a *analyzer) checkPage(object *program.Object) {
	if holder(object).Kind != program.PageObject {
		return
	}
	pageType := a.app.Program.Pages[holder(object).ID].PageType()
	searchable := pageType == "Card" || pageType == "List"
	if object.Base == nil && searchable && object.Properties["UsageCategory"] == nil {
		a.warn(object, "AW0006", "the page needs a UsageCategory, which may be None")
	}
	for _, control := range a.controls(object) {
		switch control.Kind {
		case program.Repeater:
			if !slices.Contains([]string{"List", "ListPart", "Worksheet"}, pageType) {
				a.warn(control, "AW0008", "a repeater belongs on a List, a ListPart or a Worksheet")
			}
		case program.Action:
			if control.Triggers["OnAction"] == nil && control.Properties["RunObject"] == nil {
				a.warn(control, "AA0194", "the action has neither OnAction nor RunObject")
			}
			if control.Properties.Text("ToolTip") == "" {
				a.warn(control, "AA0218", "the action needs a ToolTip")
			}
		case program.FieldControl:
			a.checkField(control)
		}
	}
}

func (a *analyzer) checkField(control *program.Control) {
	access, ofTable := control.Source.(*program.FieldAccess)
	captioned := control.Properties.Bool("ShowCaption", true)
	if captioned && control.Properties.Text("ToolTip") == "" && (!ofTable || access.Field.Properties.Text("ToolTip") == "") {
		a.warn(control, "AA0218", "the field needs a ToolTip, here or in its table")
	}
	if captioned && !ofTable && control.Properties["Caption"] == nil {
		a.warn(control, "AA0225", "the field needs a Caption")
	}
	switch kind := control.Source.Type().Kind; {
	case kind == program.Option && !ofTable && control.Properties["OptionCaption"] == nil:
		a.warn(control, "AA0221", "the field needs an OptionCaption")
	case kind == program.Blob:
		a.warn(control, "AW0004", "the web client cannot show a Blob")
	}
}
