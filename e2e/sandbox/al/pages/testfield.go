package pages

import (
	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/value"
)

// A testAction is an action of a test page, or one of its built-in buttons.
type testAction struct {
	page             *page
	visible, enabled bool
	invoke           func()
}

var testActionMethods = map[string]method[testAction]{
	"TestAction.Visible": func(a testAction, _ *interp.Call) interp.Value { return a.visible },
	"TestAction.Enabled": func(a testAction, _ *interp.Call) interp.Value { return a.enabled },
	"TestAction.Invoke": void(func(a testAction, _ *interp.Call) {
		if !a.visible || !a.enabled {
			value.Fail("NavTestActionNotEnabled", "The action is hidden or not enabled.")
		}
		onFailure(a.page.root().discard, a.invoke)
	}),
}

// typed returns what a person would type for a value.
func (f pageControl) typed(v interp.Value) string {
	if value.IsText(v) {
		return value.Text(v)
	}
	if _, isNumber := value.Whole(v); isNumber && fieldType(f.control) == "option" {
		return f.format(f.control, f.al.Convert(v, f.control.Source.Type()))
	}
	return f.al.Locale.Format(v)
}

func (f pageControl) shows(v interp.Value) bool {
	if value.IsText(v) {
		return f.text(f.control) == value.Text(v)
	}
	return value.Equal(f.in.Eval(f.control.Source), f.parse(f.control, f.typed(v)))
}

func (f pageControl) enter(v interp.Value) {
	if f.rec != nil && f.state == noRow && f.mayInsert() {
		f.add() // an empty list offers a blank row
	}
	if !f.visible(f.control) || !f.enterable(f.control) {
		value.Fail("NavTestFieldNotEditable", "The field %s is hidden or not editable.", f.control.Name)
	}
	f.set(f.control, f.parse(f.control, f.typed(v)))
}

func converted(f pageControl, c *interp.Call) interp.Value {
	return f.al.Convert(f.in.Eval(f.control.Source), c.Node.T)
}

var testFieldMethods = map[string]method[pageControl]{
	"TestField.SetValue": void(func(f pageControl, c *interp.Call) { f.enter(c.Args[0]) }),
	"TestField.Value": func(f pageControl, c *interp.Call) interp.Value {
		if c.Has(0) {
			f.enter(c.Args[0])
		}
		return f.text(f.control)
	},
	"TestField.AssertEquals": void(func(f pageControl, c *interp.Call) {
		if !f.shows(c.Args[0]) {
			value.Fail("NavTestAssertEquals", "AssertEquals for Field: %s Expected = '%s', Actual = '%s'",
				f.control.Name, f.typed(c.Args[0]), f.text(f.control))
		}
	}),
	"TestField.AsBoolean": converted, "TestField.AsInteger": converted, "TestField.AsDecimal": converted,
	"TestField.AsDate": converted, "TestField.AsTime": converted, "TestField.AsDateTime": converted,

	"TestField.Caption":  func(f pageControl, _ *interp.Call) interp.Value { return f.captionOf(f.control) },
	"TestField.Visible":  func(f pageControl, _ *interp.Call) interp.Value { return f.visible(f.control) },
	"TestField.Editable": func(f pageControl, _ *interp.Call) interp.Value { return f.enterable(f.control) },
	"TestField.Enabled":  func(f pageControl, _ *interp.Call) interp.Value { return f.holds(f.control, "Enabled") },
}
