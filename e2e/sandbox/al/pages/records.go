package pages

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// rowBlock is how many rows a repeater reads at a time.
const rowBlock = 50

// A cursor is where a page stands in its source table.
type cursor struct {
	rec       *interp.Record // nil with no source table
	state     rowState
	saved     *interp.Record // the current row as it was read, made or last saved
	edited    bool           // the person has changed it since
	startsNew bool
}

type rowState byte

const (
	noRow rowState = iota
	storedRow
	newRow
)

// A list is the rows of a repeater.
type list struct {
	rows     []Row
	limit    int
	more     bool
	selected []string // bookmarks, when the person has picked rows
}

func (p *page) bookmark() string {
	if p.state != storedRow {
		return ""
	}
	return p.saved.GetPosition(false)
}

// inGroup runs work with a filter group selected.
func (p *page) inGroup(group int, work func()) {
	defer p.rec.FilterGroup(p.rec.FilterGroup(group))
	work()
}

func (p *page) applyTableView() {
	switch view := p.def.View; {
	case view == nil:
	case len(view.Sorting) > 0 || view.Descending:
		p.inGroup(tableViewGroup, func() { p.rec.ApplyView(view) })
	default: // the caller's sorting stays
		p.inGroup(tableViewGroup, func() { p.rec.ApplyLink(view.Where, nil) })
	}
}

// startFrom gives the page a caller's record with its filters and sorting, and its rows if it is temporary.
func (p *page) startFrom(rec *interp.Record) {
	if p.rec == nil {
		return
	}
	p.rec.Copy(rec)
	if rec.IsTemporary() {
		*p.rec = *rec.Clone()
	}
}

// follow applies a part's SubPageLink. When that changes its filters, it starts from the top.
func (p *page) follow() {
	if p.host == nil || len(p.slot.Link) == 0 {
		return
	}
	p.inGroup(linkGroup, func() {
		before := p.rec.GetView(false)
		p.rec.ApplyLink(p.slot.Link, p.host.rec)
		if p.rec.GetView(false) != before {
			p.rewind()
		}
	})
}

// rewind makes the next refresh start at the first row.
func (p *page) rewind() {
	p.rec.Assign(p.blank())
	p.cursor, p.list, p.wantsUpdate = cursor{rec: p.rec}, list{limit: rowBlock}, true
	clear(p.refused)
}

func (p *page) blank() *interp.Record { return p.al.NewRecord(p.def.Table, false) }

// read runs work that reads records. An error there closes the page, as in Business Central.
func (p *page) read(work func()) {
	root := p.root()
	defer func(was bool) { root.reading = was }(root.reading)
	root.reading = true
	onFailure(func() { root.closed = true }, func() { p.in.Within(work) })
}

// refresh reads the page's records again. A row that the person has not finished stays as it is.
func (p *page) refresh() {
	if p.waitsToBeAsked() {
		p.wantsUpdate = false
		return
	}
	p.refuse("OnNextRecord")
	p.read(func() {
		p.follow()
		p.wantsUpdate = false
		if p.rec == nil {
			p.announce()
			return
		}
		p.readRows()
		switch {
		case p.startsNew:
			p.startsNew = false
			p.newRecord()
		case p.edited || p.state == newRow:
		case p.find(p.nearest()):
			p.arrive()
		case p.repeater == nil && p.host == nil && p.mayInsert():
			p.newRecord()
		default:
			p.rec.Assign(p.blank())
			p.state = noRow
			p.updateParts()
		}
	})
}

// waitsToBeAsked reports whether this is a part of a base's page that makes its own rows, and that nothing has asked for one.
// Business Central would not read it either while it is out of view.
func (p *page) waitsToBeAsked() bool {
	return p.host != nil && p.def.App.Foreign && p.def.Triggers["OnFindRecord"] != nil && !p.asked
}

// askForRows is called before the page's current row is used.
func (p *page) askForRows() {
	if p.refuse("OnNextRecord"); p.waitsToBeAsked() {
		p.asked = true
		p.refresh()
	}
}

// find reads a row as Rec.Find does, through the page's OnFindRecord if it has one.
func (p *page) find(which string) bool {
	if triggers := p.def.Triggers["OnFindRecord"]; len(triggers) > 0 {
		return p.al.Call(p.in, triggers[0], which) == true
	}
	return p.rec.Find(which)
}

// nearest says how to find the current row: where it was or beside it, or the first if there was none.
func (p *page) nearest() string {
	if p.state == noRow && value.Equal(p.rec.RecordID(), p.blank().RecordID()) {
		return "-"
	}
	return "=><"
}

func (p *page) readRows() {
	if p.repeater == nil {
		return
	}
	current := p.rec.Clone()
	p.rows = nil
	for p.more = p.find("-"); p.more && len(p.rows) < p.limit; p.more = p.rec.Next(1) != 0 {
		p.afterGet()
		p.rows = append(p.rows, Row{Bookmark: p.rec.GetPosition(false), Cells: p.cells(p.drawCell)})
	}
	p.rec.Assign(current)
}

func (p *page) afterGet() {
	p.calculate()
	p.trigger("OnAfterGetRecord")
}

// calculate computes the FlowFields that the page shows.
func (p *page) calculate() {
	for _, control := range p.controls {
		if control.Field != nil && control.Field.Class == program.FlowField && p.visible(control) {
			p.rec.CalcFields(control.Field)
		}
	}
}

// arrive makes the row just read the current one.
func (p *page) arrive() {
	if p.bookmark() != p.rec.GetPosition(false) {
		clear(p.refused)
	}
	p.state, p.edited, p.saved = storedRow, false, p.rec.Clone()
	p.in.XRec().Assign(p.rec)
	p.afterGet()
	p.announce()
	p.saved = p.rec.Clone() // what the triggers put in it is not the person's change
}

// keepRow notes what the current row shows, for when it is current no more.
func (p *page) keepRow() {
	bookmark := p.bookmark()
	if i := slices.IndexFunc(p.rows, func(row Row) bool { return row.Bookmark == bookmark }); i >= 0 {
		p.rows[i].Cells = p.cells(p.drawCell)
	}
}

func (p *page) announce() {
	p.trigger("OnAfterGetCurrRecord")
	p.updateParts()
}

func (p *page) updateParts() {
	for _, part := range p.parts {
		part.wantsUpdate = true
	}
}

// move saves edits and goes to the row that locate reads. It stays where it is if there is none.
func (p *page) move(locate func() bool) (moved bool) {
	if p.rec == nil {
		return false
	}
	p.root().saveEdits()
	p.read(func() {
		p.keepRow()
		from := p.rec.Clone()
		if moved = locate(); moved {
			p.arrive()
		} else {
			p.rec.Assign(from)
		}
	})
	return moved
}

func (p *page) moveBy(steps int) bool { return p.move(func() bool { return p.rec.Next(steps) != 0 }) }

// moveTo goes to the row with a bookmark, if the page's filters show it.
func (p *page) moveTo(bookmark string) bool {
	wanted := p.blank()
	wanted.SetPosition(bookmark)
	return p.move(func() bool {
		p.rec.Assign(wanted)
		return p.find("=")
	})
}

// filter sets the person's own filter on a field.
func (p *page) filter(field *program.Field, text string) {
	p.root().saveEdits()
	p.inGroup(userGroup, func() { p.rec.SetFilter(field, text) })
	p.rewind()
}

func (p *page) sort(field *program.Field, descending bool) {
	p.root().saveEdits()
	p.rec.SetCurrentKey(field)
	p.rec.SetDescending(descending)
	p.rewind()
}

// selection is CurrPage.SetSelectionFilter.
func (p *page) selection(target *interp.Record) {
	if len(p.selected) == 0 || slices.Equal(p.selected, []string{p.bookmark()}) {
		target.FilterGroup(userGroup)
		for _, field := range p.keyFields() {
			target.SetRange(field, p.rec.Value(field))
		}
		return
	}
	target.Copy(p.rec)
	if !p.more && len(p.selected) == len(p.rows) {
		return // all of them, which takes no marks
	}
	for _, bookmark := range p.selected {
		target.SetPosition(bookmark)
		target.Mark(true)
	}
	target.SetMarkedOnly(true)
}
