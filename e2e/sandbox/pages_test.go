package sandbox_test

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/pages"
)

func TestCardMovesBetweenRecords(t *testing.T) {
	_, card := openPage(t, crateCard)
	same(t, card.Screen().Top().Title, "A ∙ Apples")
	same(t, card.Rows(), []string{"Red", "Green"})
	must(t, card.Previous())
	same(t, shown(t, card, "No."), "A")
	must(t, card.Next())
	same(t, shown(t, card, "Name"), "<b>Beans</b>")
	same(t, shown(t, card, "Total"), "7")
	same(t, card.Rows(), []string{"Broad"})
}

func TestHostLoadsBeforeItsFactBox(t *testing.T) {
	_, card := openPage(t, crateCard)
	same(t, message(t, card, "ShowTrace"), "init, open, extension open, get A, current A, box open")
}

func TestPartIsLinkedInFilterGroup4(t *testing.T) {
	_, card := openPage(t, crateCard)
	same(t, message(t, card, "ShowLink"), "[][A]")
}

func TestDeepLinks(t *testing.T) {
	bc := start(t, sandbox.Options{})
	list := open(t, bc, sandbox.Link{Page: crateList, Filter: "'No.' IS 'B..' AND 'Weight' IS '>5'"})
	same(t, list.Rows(), []string{"C"})
	for want, link := range map[string]sandbox.Link{
		"page 424242":      {Page: 424242},
		`field "Colour"`:   {Page: crateList, Filter: "'Colour' IS 'red'"},
		"'No.' IS '10000'": {Page: crateList, Filter: "No.=A"},
		"NOBODY":           {User: "NOBODY"},
		"Nowhere":          {Company: "Nowhere"},
	} {
		_, err := bc.Open(link)
		fails(t, err, want)
	}
}

func TestListSortsFiltersAndOpensCards(t *testing.T) {
	_, list := openPage(t, crateList)
	must(t, list.Sort("Weight", false))
	same(t, list.Rows(), []string{"A", "C", "B"})
	must(t, list.SetFilter("Weight", "<100"))
	same(t, list.Rows(), []string{"C", "B"})
	fails(t, list.SetFilter("Weight", "heavy"), "heavy")
	same(t, list.Rows(), []string{"C", "B"})

	must(t, list.OpenRow("C"))
	must(t, list.Next())
	same(t, shown(t, list, "No."), "B")
	must(t, list.SetField("Name", "Barley"))
	must(t, list.Close())
	must(t, list.Select("B"))
	same(t, shown(t, list, "Shout"), "BARLEY")
}

func TestSelection(t *testing.T) {
	_, list := openPage(t, crateList)
	same(t, message(t, list, "Selection"), "A")
	must(t, list.Select("A", "C"))
	same(t, message(t, list, "Selection"), "AC")
	must(t, list.Select("B"))
	same(t, message(t, list, "Selection"), "B")
}

func TestTemporaryListIsReadInBlocks(t *testing.T) {
	bc, list := openPage(t, looseLines)
	same(t, len(list.Rows()), 50)
	must(t, list.Do(pages.Command{Type: pages.More}))
	must(t, list.Do(pages.Command{Type: pages.More}))
	rows := list.Rows()
	same(t, []any{len(rows), rows[0], rows[119]}, []any{120, "120", "1"})
	same(t, len(stored(t, bc, "Crate Line", "Pieces")), 3)
}

func TestEditing(t *testing.T) {
	bc, card := openPage(t, crateCard)
	fails(t, card.SetField("Name", "bad"), "That name is refused.")
	fails(t, card.SetField("Name", strings.Repeat("x", 31)), "30")
	fails(t, card.SetField("Weight", "heavy"), "heavy")
	fails(t, card.SetField("Inside", "Z"), "Z")
	same(t, stored(t, bc, "Crate", "Name")[0], "Apples")

	must(t, card.SetField("Weight", "1,000.25"))
	must(t, card.SetField("Size", "Large one"))
	must(t, card.SetField("Sealed", "true"))
	fails(t, card.SetField("Weight", "1"), "not editable")
	rows, err := bc.Rows("Crate", crateA)
	must(t, err)
	same(t, []string{rows[0]["Weight"], rows[0]["Size"], rows[0]["Sealed"]}, []string{"1000.25", "Large", "true"})
}

func TestRowIsSavedWhenThePersonLeavesIt(t *testing.T) {
	bc, card := openPage(t, crateCard)
	must(t, card.SetField("Contents", "Pink"))
	must(t, card.Raise("Ask", "write"))
	same(t, shown(t, card, "Contents"), "Pink")
	same(t, stored(t, bc, "Crate Line", "Contents")[0], "Red")
	must(t, card.Select("Green"))
	same(t, stored(t, bc, "Crate Line", "Contents")[0], "Pink")
}

func TestStaleRowIsNotSaved(t *testing.T) {
	bc, card := openPage(t, crateCard)
	must(t, bc.Modify("Crate", crateA, map[string]string{"Name": "Theirs"}))
	if card.SetField("Weight", "5") == nil {
		t.Fatal("the edit of a stale row succeeded")
	}
	same(t, stored(t, bc, "Crate", "Name")[0], "Theirs")
	must(t, card.Refresh())
	must(t, card.SetField("Weight", "5"))
}

func TestLookup(t *testing.T) {
	_, card := openPage(t, crateCard)
	must(t, card.Do(pages.Command{Type: pages.Lookup, Control: "Inside"}))
	must(t, card.Select("C"))
	must(t, card.Do(pages.Command{Type: pages.OK}))
	same(t, shown(t, card, "Inside"), "C")

	fails(t, card.SetField("Beside", "B"), "cannot be found")
	must(t, card.Do(pages.Command{Type: pages.Lookup, Control: "Beside"}))
	same(t, card.Rows(), []string{"A", "C"})
	must(t, card.OpenRow("C"))
	same(t, shown(t, card, "Beside"), "C")
}

func TestNewRenameAndDelete(t *testing.T) {
	bc, client := openPage(t, crateList)
	must(t, client.Do(pages.Command{Type: pages.New}))
	must(t, client.SetField("No.", "d"))
	same(t, stored(t, bc, "Crate", "No."), []string{"A", "B", "C", "D"})
	must(t, client.SetField("No.", "e"))
	must(t, client.Answer(true))
	same(t, stored(t, bc, "Crate", "No."), []string{"A", "B", "C", "E"})
	must(t, client.Do(pages.Command{Type: pages.Delete}))
	must(t, client.Answer(true))
	same(t, client.Screen().Top().PageID, crateList)
	same(t, client.Rows(), []string{"A", "B", "C"})
}

func TestErrorRollsBack(t *testing.T) {
	bc, card := openPage(t, crateCard)
	before := bc.Snapshot()
	fails(t, card.Action("FailAfterWrite"), "It went wrong.")
	same(t, len(before.Changed(bc.Snapshot())), 0)
	same(t, shown(t, card, "Name"), "Apples")
}

func TestErrorInOnAfterGetCurrRecordClosesThePage(t *testing.T) {
	bc, card := openPage(t, crateCard)
	must(t, bc.Modify("Crate", `where("No."=const(B))`, map[string]string{"Name": "poison"}))
	fails(t, card.Next(), "This crate cannot be shown.")
	same(t, len(card.Screen().Views), 0)
}

func TestPageClosesItselfUnderAnother(t *testing.T) {
	_, card := openPage(t, crateCard)
	must(t, card.Action("Leave"))
	same(t, []int{len(card.Screen().Views), card.Screen().Top().PageID}, []int{1, crateList})
}

func TestFiles(t *testing.T) {
	_, card := openPage(t, crateCard)
	must(t, card.Action("Export"))
	same(t, card.Downloads(), []sandbox.File{{Name: "crate.txt", Data: []byte("Apples")}})
	must(t, card.Action("Import"))
	must(t, card.Upload("in.txt", []byte("hello")))
	same(t, card.Screen().Dialog.Text, "in.txt: hello")
}

func TestTextTypedOnOneRecordNeverLandsOnAnother(t *testing.T) {
	bc, card := openPage(t, crateCard)
	typedOn := card.Screen().Top().Bookmark
	must(t, card.Next())
	must(t, card.Do(pages.Command{Type: pages.Set, Control: "Weight", Value: "9", Bookmark: typedOn}))
	same(t, stored(t, bc, "Crate", "Weight"), []string{"1200.5", "3", "20"})
}

func TestAnswerCountsOnlyForItsOwnDialog(t *testing.T) {
	_, card := openPage(t, crateCard)
	must(t, card.Raise("Ask", "confirm"))
	must(t, card.Raise("Ask", "confirm"))
	yes := pages.Command{Type: pages.Answer, Value: "yes", Dialog: card.Screen().Dialog.ID}
	must(t, card.Do(yes))
	must(t, card.Do(yes))
	must(t, card.Answer(false))
	same(t, replies(card), []string{"yes A", "confirm A"})
}

func TestEditWaitsForADialog(t *testing.T) {
	bc, card := openPage(t, crateCard)
	must(t, card.Raise("Ask", "confirm"))
	must(t, card.SetField("Name", "Typed"))
	same(t, stored(t, bc, "Crate", "Name")[0], "Apples")
	must(t, card.Answer(false))
	same(t, stored(t, bc, "Crate", "Name")[0], "Typed")
}

func TestRefreshLeavesADeletedRecord(t *testing.T) {
	bc, card := openPage(t, crateCard)
	must(t, bc.Delete("Crate", crateA))
	same(t, shown(t, card, "No."), "A")
	must(t, card.Refresh())
	same(t, shown(t, card, "No."), "B")
}
