package pages

// Top returns the page on top of the stack, or nil.
func (s *Screen) Top() *View {
	if len(s.Views) == 0 {
		return nil
	}
	return s.Views[len(s.Views)-1]
}

// WithParts returns the view and then its loaded parts. A nil view has none.
func (v *View) WithParts() []*View {
	if v == nil {
		return nil
	}
	views := []*View{v}
	for _, control := range v.controls() {
		views = append(views, control.Part.WithParts()...)
	}
	return views
}

// Find returns the first control that matches, in the view or its parts, with the view that holds it.
func (v *View) Find(match func(*Control) bool) (*View, *Control) {
	for _, view := range v.WithParts() {
		for _, control := range view.controls() {
			if match(control) {
				return view, control
			}
		}
	}
	return nil, nil
}

// Fields returns the view's own fields, with the cells of a repeater's current row.
func (v *View) Fields() []Field {
	var fields []Field
	for _, control := range v.controls() {
		if control.Field != nil {
			fields = append(fields, *control.Field)
		}
		if control.Grid != nil {
			for _, row := range control.Grid.Rows {
				if row.Current {
					fields = append(fields, row.Cells...)
				}
			}
		}
	}
	return fields
}

func (v *View) controls() []*Control {
	return append(flatten(v.Content), flatten(v.FactBoxes)...)
}

func flatten(controls []Control) []*Control {
	var all []*Control
	for i := range controls {
		all = append(append(all, &controls[i]), flatten(controls[i].Children)...)
	}
	return all
}
