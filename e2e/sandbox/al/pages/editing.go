package pages

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// lineSpacing is the gap that AutoSplitKey leaves after the last line.
const lineSpacing = 10000

func (p *page) isEditable() bool {
	return p.editable && !(p.lookupMode && p.repeater != nil) && (p.host == nil || p.host.isEditable())
}

func (p *page) may(property string, op interp.Operation) bool {
	return p.rec != nil && p.def.Properties.Bool(property, true) && p.can(op)
}

// hasCard reports whether rows are opened, made and changed on a card.
func (p *page) hasCard() bool { return p.def.CardPage != nil && p.repeater != nil }

func (p *page) mayInsert() bool {
	return (p.isEditable() || p.hasCard()) && p.may("InsertAllowed", interp.Insert)
}

func (p *page) mayDelete() bool {
	return (p.isEditable() || p.hasCard()) && p.state == storedRow && p.may("DeleteAllowed", interp.Delete)
}

func (p *page) keyFields() []*program.Field { return p.def.Table.Keys[0].Fields }

// writing runs work with the xRec and CurrFieldNo that the table's code sees under a page.
func (p *page) writing(xRec *interp.Record, field int, work func()) {
	p.rec.Previous, p.rec.CurrFieldNo = xRec, field
	defer func() { p.rec.Previous, p.rec.CurrFieldNo = nil, 0 }()
	p.in.Within(work)
}

// differs reports whether Rec has stored values that are not saved.
func (p *page) differs() bool {
	return p.state != noRow && slices.ContainsFunc(p.def.Table.Fields, func(field *program.Field) bool {
		return field.Class == program.Normal && !field.System() && field.Type.Kind != program.Blob &&
			!value.Equal(p.rec.Value(field), p.saved.Value(field))
	})
}

// saveEdits saves what the person has entered in a page and its parts.
func (p *page) saveEdits() {
	for _, each := range p.withParts() {
		each.saveEdit()
	}
}

func (p *page) saveEdit() {
	if p.edited {
		p.save()
	}
}

// save inserts, renames or modifies the current row.
func (p *page) save() {
	if p.state == noRow {
		return
	}
	p.refuse("OnInsertRecord", "OnModifyRecord")
	p.edited = false // first, since the triggers may ask for a save themselves
	p.in.XRec().Assign(p.saved)
	p.writing(p.saved, 0, func() {
		switch {
		case p.state == newRow:
			p.insert()
		case !value.Equal(p.rec.RecordID(), p.saved.RecordID()):
			p.rename()
		case p.differs():
			p.require(p.rec.Modify(true), "no longer exists")
		}
	})
	p.saved, p.wantsUpdate = p.rec.Clone(), true
}

func (p *page) require(done bool, otherwise string) {
	if !done {
		value.Fail("DB:RecordChanged", "The record %s %s.", p.al.Locale.Format(p.rec.RecordID()), otherwise)
	}
}

func (p *page) insert() {
	if p.def.Properties.Bool("AutoSplitKey", false) {
		p.numberLine()
	}
	p.require(p.rec.Insert(true), "already exists")
	p.state = storedRow
}

// numberLine puts a new line after the last one.
func (p *page) numberLine() {
	keys := p.keyFields()
	number, lines := keys[len(keys)-1], p.rec.Clone()
	lines.Reset()
	for _, field := range keys[:len(keys)-1] {
		lines.SetRange(field, p.rec.Value(field))
	}
	last := 0
	if lines.Find("+") {
		last = value.ToInteger(lines.Value(number))
	}
	p.rec.SetValue(number, last+lineSpacing)
}

func (p *page) rename() {
	if !p.al.UI.Confirm("Your change might update related records, which can take a while. Do you want to continue?", false) {
		p.rec.Assign(p.saved)
		return
	}
	key := p.rec.RecordID().Key
	for _, field := range p.keyFields() {
		p.rec.SetValue(field, p.saved.Value(field))
	}
	p.require(p.rec.Rename(key...), "no longer exists")
}

// add starts a new record: on the card if the page has one, or else here.
func (p *page) add() {
	p.root().saveEdits()
	if p.hasCard() {
		card := p.card()
		card.startsNew = true
		p.desk.show(card)
		return
	}
	if p.host != nil && p.host.state == newRow {
		p.host.save()
		p.follow()
	}
	p.read(p.newRecord)
}

func (p *page) card() *page {
	card := p.newPage(p.def.CardPage)
	card.startFrom(p.rec)
	return card
}

// newRecord starts a row with the key values that the page's filters leave no choice about.
func (p *page) newRecord() {
	p.refuse("OnNewRecord")
	p.in.XRec().Assign(p.rec)
	p.rec.Assign(p.blank())
	for _, field := range p.keyFields() {
		p.fillFromFilters(field)
	}
	p.state, p.edited, p.selected = newRow, false, nil
	clear(p.refused)
	p.saved = p.rec.Clone()
	p.announce()
	p.saved = p.rec.Clone()
}

func (p *page) fillFromFilters(field *program.Field) {
	for group := userGroup; group <= linkGroup; group++ {
		p.inGroup(group, func() {
			filter, err := store.ParseFilter(p.rec.GetFilter(field), p.rec.Value(field), p.al.Locale)
			if err != nil || filter == nil {
				return
			}
			if only, ok := filter.Single(); ok {
				p.rec.SetValue(field, only)
			}
		})
	}
}

// remove deletes the selected rows, or the current one. A card then closes.
func (p *page) remove() {
	p.refuse("OnDeleteRecord")
	p.edited = false
	bookmarks := p.selected
	if len(bookmarks) == 0 {
		bookmarks = []string{p.bookmark()}
	}
	p.selected, p.wantsUpdate = nil, true
	for _, bookmark := range bookmarks {
		if bookmark != p.bookmark() && !p.moveTo(bookmark) {
			continue
		}
		p.writing(p.saved, 0, func() { p.require(p.rec.Delete(true), "no longer exists") })
		p.wantsClose = p.repeater == nil && p.host == nil
	}
}

// discard drops what a failed command left in the rows of a page and its parts.
func (p *page) discard() {
	for _, each := range p.withParts() {
		if each.state != noRow {
			each.rec.Assign(each.saved)
		}
		each.edited, each.wantsUpdate = false, true
	}
}
