package sandbox_test

import (
	"testing"

	"bcwebmcp/e2e/sandbox"
)

func TestCallBeforeTheFrameExistsIsLost(t *testing.T) {
	_, card := openPage(t, crateCard)
	must(t, card.Action("CallBox"))
	must(t, card.Raise("Ask", "ready"))
	must(t, card.Action("CallBox"))
	same(t, replies(card), []string{"ready A", "from host A"})
}

func TestEventsWaitUnderAPageAndAreReplayedInOrder(t *testing.T) {
	_, card := openPage(t, crateCard)
	below := card.Screen().Top()
	must(t, card.Raise("Ask", "stack"))
	for _, question := range []string{"one", "fail", "two"} {
		must(t, card.RaiseOn(below, "Ask", question))
	}
	same(t, replies(card), []string{"stack A"})
	fails(t, card.Close(), "The trigger failed.")
	same(t, replies(card), []string{"one A", "two A"})
}

func TestEventsWaitUnderADialog(t *testing.T) {
	_, card := openPage(t, crateCard)
	must(t, card.Raise("Ask", "confirm"))
	same(t, card.Screen().Dialog.Text, "Go on with Apples?")
	must(t, card.Raise("Ask", "later"))
	same(t, replies(card), nil)
	must(t, card.Answer(true))
	same(t, replies(card), []string{"yes A", "later A"})
}

func TestHeldEventRunsOnTheRecordShownByThen(t *testing.T) {
	bc, card := openPage(t, crateCard)
	release := bc.HoldEvents()
	must(t, card.Raise("Ask", "late"))
	must(t, card.Next())
	same(t, bc.Stats().Events, 0)
	release()
	call, err := card.Receive(t.Context())
	must(t, err)
	same(t, call.Args, []any{"late B"})
	same(t, bc.Stats().Events, 1)
}

func TestClosedPageDropsItsEvents(t *testing.T) {
	bc, card := openPage(t, crateCard)
	release := bc.HoldEvents()
	must(t, card.Raise("Ask", "write"))
	must(t, card.Close())
	release()
	must(t, card.OpenPage(sandbox.Link{Page: crateCard}))
	same(t, shown(t, card, "Name"), "Apples")
}

func TestUpdateOfAPartRefreshesItsHost(t *testing.T) {
	_, card := openPage(t, crateCard)
	must(t, card.Raise("Ask", "write"))
	same(t, shown(t, card, "Name"), "Written")
}

func TestBadEventIsRefused(t *testing.T) {
	_, card := openPage(t, crateCard)
	fails(t, card.Raise("Unknown"), "Unknown")
	fails(t, card.Raise("Ask"), "1 argument")
	fails(t, card.Raise("Ask", map[string]int{}), "Question")
}

func TestOtherSessionsRunWhileADialogWaits(t *testing.T) {
	bc, card := openPage(t, crateCard)
	must(t, card.Raise("Ask", "confirm"))
	other := open(t, bc, sandbox.Link{Page: crateCard})
	must(t, other.SetField("Name", "Theirs"))
	card.SignOut()
	same(t, stored(t, bc, "Crate", "Name")[0], "Theirs")
}

func TestPageWithNoRecordAnswersItsAddInAndOpensLinks(t *testing.T) {
	_, workspace := openPage(t, 60005)
	must(t, workspace.Raise("Ask", "link"))
	same(t, replies(workspace), []string{"link 1 ADMIN"})
	same(t, workspace.Hyperlinks(), []string{"http://localhost/?company=Demo%20Ltd&page=60006"})
}
