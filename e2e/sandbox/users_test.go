package sandbox_test

import (
	"io/fs"
	"slices"
	"testing"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/pages"
)

func TestEveryUserOpensEveryPageThatIsListedForThem(t *testing.T) {
	bc := start(t, sandbox.Options{})
	for _, user := range []string{sandbox.FullUser, sandbox.LimitedUser, sandbox.FilteredUser, sandbox.OutsiderUser, sandbox.GermanUser} {
		directory := open(t, bc, sandbox.Link{User: user}).Screen().Directory
		if len(directory) < 10 {
			t.Errorf("%s can find only %v", user, directory)
		}
		for _, listed := range directory {
			client, err := bc.Open(sandbox.Link{Page: listed.ID, User: user})
			if err == nil && len(client.Rows()) > 0 && slices.Contains(client.Screen().Top().Commands, pages.OpenRow) {
				err = client.OpenRow(client.Rows()[0])
			}
			if err != nil {
				t.Errorf("%s, %s: %v", user, listed.Caption, err)
			}
		}
	}
}

func TestPageThatTheUserMayNotRead(t *testing.T) {
	bc := start(t, sandbox.Options{})
	_, err := bc.Open(sandbox.Link{Page: sandbox.VendorCard, User: sandbox.LimitedUser})
	fails(t, err, "the current permissions prevented the action. (TableData 23 Vendor Read")
	directory := open(t, bc, sandbox.Link{User: sandbox.LimitedUser}).Screen().Directory
	same(t, slices.ContainsFunc(directory, func(page pages.Listed) bool { return page.Caption == "Vendors" }), false)
}

func TestSecurityFilterHidesRows(t *testing.T) {
	bc := start(t, sandbox.Options{})
	same(t, open(t, bc, sandbox.Link{Page: sandbox.CustomerList, User: sandbox.FilteredUser}).Rows(), []string{"10000", "20000"})

	card := open(t, bc, sandbox.Link{Page: crateCard})
	must(t, bc.Restrict(sandbox.FullUser, "Crate Line", "Pieces", "3"))
	must(t, card.Refresh())
	same(t, []any{card.Rows(), shown(t, card, "Total")}, []any{[]string{"Green"}, "3"})
}

func TestWhatTheUserMayNotReadIsLeftOut(t *testing.T) {
	bc := start(t, sandbox.Options{})
	must(t, bc.Revoke(sandbox.FullUser, "Crate Line"))
	card := open(t, bc, sandbox.Link{Page: crateCard})
	same(t, card.Rows(), nil)
	_, err := card.Field("Total")
	fails(t, err, "no field")
	fails(t, card.Action("Export"), "no enabled action")
}

func TestPartThatTheUserMayNotRunIsLeftOut(t *testing.T) {
	app := smallApp(1, `permissionset 61000 "Card Only" { Permissions = page "Customer Card" = X, table * = X, codeunit * = X, tabledata Customer = R; }
		page 61000 Extra { PageType = CardPart; }
		pageextension 61000 Extras extends "Customer Card" { layout { addlast(factboxes) { part(Extra; Extra) { ApplicationArea = All; } } } }`)
	bc := start(t, sandbox.Options{Apps: []fs.FS{app}})
	hasExtra := func() bool {
		_, part := open(t, bc, sandbox.Link{Page: sandbox.CustomerCard}).Screen().Top().Find(func(c *pages.Control) bool { return c.Name == "Extra" })
		return part != nil
	}
	same(t, hasExtra(), true)
	must(t, bc.Assign(sandbox.FullUser, "Card Only"))
	same(t, hasExtra(), false)
}

func TestPermissionRevokedWhileAPageIsOpen(t *testing.T) {
	bc, card := openPage(t, crateCard)
	must(t, bc.Revoke(sandbox.FullUser, "Crate", "M"))
	fails(t, card.Raise("Ask", "write"), "Crate Modify")
	must(t, card.Next())
	must(t, bc.Assign(sandbox.FullUser, "Demo Sales"))
	fails(t, card.Next(), "Crate Read")
}

func TestGermanFormats(t *testing.T) {
	bc := start(t, sandbox.Options{})
	card := open(t, bc, sandbox.Link{Page: crateCard, User: sandbox.GermanUser})
	same(t, []string{shown(t, card, "Nr."), shown(t, card, "Weight")}, []string{"A", "1.200,50"})
	must(t, card.SetField("Weight", "2,5"))
	same(t, stored(t, bc, "Crate", "Weight")[0], "2.5")
}
