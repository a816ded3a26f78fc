package pages

import (
	"slices"
	"strconv"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
)

// draw describes the page as it stands. It reads no records.
func (p *page) draw() *View {
	view := &View{
		ID: p.id, PageID: p.def.ID, Caption: p.caption,
		Title: p.title(), Bookmark: p.bookmark(), Commands: p.commands(),
	}
	for _, action := range p.actions() {
		view.Actions = append(view.Actions, Action{
			Name: action.Name, Caption: p.captionOf(action),
			ToolTip: property(action, "ToolTip"), Enabled: p.holds(action, "Enabled"),
		})
	}
	for _, area := range p.def.Layout {
		if area.Name == "factboxes" {
			view.FactBoxes = append(view.FactBoxes, p.drawAll(area.Children)...)
		} else {
			view.Content = append(view.Content, p.drawAll(area.Children)...)
		}
	}
	return view
}

// actions returns the visible actions, without their groups.
func (p *page) actions() []*program.Control {
	return slices.DeleteFunc(program.Flatten(p.def.Actions), func(control *program.Control) bool {
		return control.Kind != program.Action || !p.visible(control)
	})
}

// title names a card's record.
func (p *page) title() string {
	if p.repeater != nil || p.state != storedRow {
		return ""
	}
	var parts []string
	for _, field := range p.captionFields() {
		if text := p.al.Locale.Format(p.rec.Value(field)); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, " ∙ ")
}

func (p *page) captionFields() (fields []*program.Field) {
	for _, name := range p.def.Table.Properties.List("DataCaptionFields") {
		fields = append(fields, p.def.Table.Named(name))
	}
	if fields == nil {
		return p.keyFields()
	}
	return fields
}

// commands returns the built-in commands that the page offers now.
func (p *page) commands() []CommandType {
	var commands []CommandType
	offer := func(when bool, more ...CommandType) {
		if when {
			commands = append(commands, more...)
		}
	}
	alone, isList := p.host == nil, p.repeater != nil
	offer((alone || isList) && p.mayInsert(), New)
	offer((alone || isList) && p.mayDelete(), Delete)
	offer(alone, Refresh)
	offer(alone && !isList && p.rec != nil, Previous, Next)
	offer(alone && isList, Filter)
	offer(p.hasCard() || isList && p.lookupMode, OpenRow)
	offer(alone && p.lookupMode, OK, Cancel)
	return commands
}

func (p *page) drawAll(controls []*program.Control) []Control {
	var drawn []Control
	for _, control := range controls {
		if p.visible(control) {
			drawn = append(drawn, p.drawControl(control))
		}
	}
	return drawn
}

func (p *page) drawControl(control *program.Control) Control {
	drawn := Control{Kind: "group", Name: control.Name, Caption: p.captionOf(control)}
	switch {
	case control == p.repeater:
		drawn.Kind, drawn.Grid = "repeater", p.drawGrid()
	case control.Kind == program.FieldControl:
		field := p.drawField(control)
		drawn.Kind, drawn.Field = "field", &field
	case control.Kind == program.UserControl:
		drawn.Kind, drawn.AddIn = "addIn", p.describe(control.AddIn)
	case control.Kind == program.Part:
		drawn.Kind = "part"
		if part := p.parts[control]; part != nil && part.opened {
			drawn.Part = part.draw()
		}
	default:
		drawn.Children = p.drawAll(control.Children)
	}
	return drawn
}

// drawCell describes a field as a row that is not the current one shows it.
func (p *page) drawCell(control *program.Control) Field {
	field := Field{Name: control.Name, Caption: p.captionOf(control), Type: fieldType(control), Value: p.text(control)}
	if field.Type == "boolean" {
		field.Value = strconv.FormatBool(p.in.Eval(control.Source) == true)
	}
	return field
}

func (p *page) drawField(control *program.Control) Field {
	field := p.drawCell(control)
	field.ToolTip, field.Editable, field.Button = property(control, "ToolTip"), p.enterable(control), p.button(control)
	if field.Editable {
		_, field.Options = p.choices(control)
	}
	if refused, ok := p.refused[control]; ok {
		field.Value, field.Error = refused.text, refused.reason
	}
	return field
}

func (p *page) columns() []*program.Control {
	return slices.DeleteFunc(program.Flatten(p.repeater.Children), func(control *program.Control) bool {
		return control.Kind != program.FieldControl || control.Trap != nil || !p.visible(control)
	})
}

func (p *page) cells(draw func(*program.Control) Field) []Field {
	var cells []Field
	for _, control := range p.columns() {
		cells = append(cells, draw(control))
	}
	return cells
}

func (p *page) drawGrid() *Grid {
	grid := &Grid{Rows: slices.Clone(p.rows), More: p.more}
	for _, control := range p.columns() {
		grid.Columns = append(grid.Columns, p.drawColumn(control))
	}
	if p.state != noRow {
		current := Row{Bookmark: p.bookmark(), Cells: p.cells(p.drawField), Current: true}
		if i := slices.IndexFunc(grid.Rows, func(row Row) bool { return row.Bookmark == current.Bookmark }); i >= 0 {
			grid.Rows[i] = current
		} else { // a new row, or one beyond those read so far
			grid.Rows = append(grid.Rows, current)
		}
	}
	for i, row := range grid.Rows {
		grid.Rows[i].Selected = slices.Contains(p.selected, row.Bookmark)
	}
	return grid
}

func (p *page) drawColumn(control *program.Control) Column {
	column := Column{Name: control.Name, Caption: p.captionOf(control), Type: fieldType(control)}
	if field := control.Field; field != nil {
		column.Filterable, column.Sortable = true, field.Class == program.Normal
		p.inGroup(userGroup, func() { column.Filter = p.rec.GetFilter(field) })
		if p.rec.CurrentKey()[0] == field {
			column.Sort = "ascending"
			if p.rec.Descending() {
				column.Sort = "descending"
			}
		}
	}
	return column
}
