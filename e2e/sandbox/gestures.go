package sandbox

import (
	"errors"
	"fmt"
	"slices"

	"bcwebmcp/e2e/sandbox/al/pages"
)

// What a person does on the top page. Controls and actions go by their AL names or their captions, and
// are looked for in parts too. A row goes by the text of its first cell.

// OpenPage opens a page on top of those that are open. The link's user and company are ignored.
func (c *Client) OpenPage(link Link) error {
	return c.Do(pages.Command{Type: pages.Open, Page: link.Page, Value: link.Filter})
}

// Close closes the top page.
func (c *Client) Close() error { return c.Do(pages.Command{Type: pages.Close}) }

// Next moves to the next record.
func (c *Client) Next() error { return c.Do(pages.Command{Type: pages.Next}) }

// Previous moves to the previous record.
func (c *Client) Previous() error { return c.Do(pages.Command{Type: pages.Previous}) }

// Refresh reads the page's records again.
func (c *Client) Refresh() error { return c.Do(pages.Command{Type: pages.Refresh}) }

// Answer answers a Confirm, or dismisses a message.
func (c *Client) Answer(yes bool) error {
	if c.Screen().Dialog == nil {
		return errors.New("no dialog is open")
	}
	answer := "no"
	if yes {
		answer = "yes"
	}
	return c.Do(pages.Command{Type: pages.Answer, Value: answer})
}

// Upload gives a file to the dialog that asks for one.
func (c *Client) Upload(name string, data []byte) error {
	if dialog := c.Screen().Dialog; dialog == nil || dialog.Kind != "upload" {
		return errors.New("no dialog asks for a file")
	}
	return c.Do(pages.Command{Type: pages.Upload, Value: name, Data: data})
}

// Action invokes an action.
func (c *Client) Action(name string) error {
	for _, view := range c.Screen().Top().WithParts() {
		for _, action := range view.Actions {
			if action.Enabled && (action.Name == name || action.Caption == name) {
				return c.Do(pages.Command{Type: pages.Invoke, View: view.ID, Control: action.Name})
			}
		}
	}
	return fmt.Errorf("the page has no enabled action %q", name)
}

// Field returns what a field shows; in a repeater, on the current row.
func (c *Client) Field(name string) (string, error) {
	_, field, err := c.field(name)
	return field.Value, err
}

// SetField types into a field and leaves it. It returns the error of a failed validation.
func (c *Client) SetField(name, text string) error {
	view, field, err := c.field(name)
	if err != nil {
		return err
	}
	if !field.Editable {
		return fmt.Errorf("the field %q is not editable", name)
	}
	if err := c.Do(pages.Command{Type: pages.Set, View: view.ID, Control: field.Name, Value: text}); err != nil {
		return err
	}
	if _, field, _ := c.field(name); field.Error != "" {
		return errors.New(field.Error)
	}
	return nil
}

// SetFilter filters a list on one column; an empty filter removes it.
func (c *Client) SetFilter(column, filter string) error {
	return c.onColumn(column, pages.Filter, filter)
}

// Sort sorts a list by one column.
func (c *Client) Sort(column string, ascending bool) error {
	if ascending {
		return c.onColumn(column, pages.Sort, "ascending")
	}
	return c.onColumn(column, pages.Sort, "descending")
}

// Rows returns the first cell of each row that the page's repeater shows.
func (c *Client) Rows() []string {
	var names []string
	_, grid := c.grid()
	for _, row := range grid.Rows {
		names = append(names, row.Cells[0].Value)
	}
	return names
}

// Select makes the last of the rows current, and selects them all if there are several.
func (c *Client) Select(rows ...string) error { return c.onRows(pages.Select, rows) }

// OpenRow opens a row's card.
func (c *Client) OpenRow(row string) error { return c.onRows(pages.OpenRow, []string{row}) }

func (c *Client) onRows(kind pages.CommandType, rows []string) error {
	view, grid := c.grid()
	var bookmarks []string
	for _, name := range rows {
		i := slices.IndexFunc(grid.Rows, func(row pages.Row) bool { return row.Cells[0].Value == name })
		if i < 0 {
			return fmt.Errorf("the page shows no row %q", name)
		}
		bookmarks = append(bookmarks, grid.Rows[i].Bookmark)
	}
	if len(bookmarks) == 0 {
		return errors.New("no row is named")
	}
	command := pages.Command{Type: kind, View: view.ID, Bookmark: bookmarks[len(bookmarks)-1]}
	if len(bookmarks) > 1 {
		command.Rows = bookmarks
	}
	return c.Do(command)
}

func (c *Client) onColumn(name string, kind pages.CommandType, value string) error {
	view, grid := c.grid()
	for _, column := range grid.Columns {
		if column.Name == name || column.Caption == name {
			return c.Do(pages.Command{Type: kind, View: view.ID, Control: column.Name, Value: value})
		}
	}
	return fmt.Errorf("the page has no column %q", name)
}

func (c *Client) grid() (*pages.View, *pages.Grid) {
	view, control := c.Screen().Top().Find(func(control *pages.Control) bool { return control.Grid != nil })
	if control == nil {
		return nil, &pages.Grid{}
	}
	return view, control.Grid
}

func (c *Client) field(name string) (*pages.View, pages.Field, error) {
	for _, view := range c.Screen().Top().WithParts() {
		for _, field := range view.Fields() {
			if field.Name == name || field.Caption == name {
				return view, field, nil
			}
		}
	}
	return nil, pages.Field{}, fmt.Errorf("the page has no field %q", name)
}
