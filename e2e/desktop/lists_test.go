package desktop

// Questions about what is on screen, in the lists of documents, entries and accounts.

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestQuestionsAboutTheOpenList(t *testing.T) {
	const currentList = "bc_get_current_list"
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	tab := o.open(sandbox.Link{Page: 9305})
	client := o.Client("Reader")
	ask := func(t *testing.T, pageID string, args harness.Args) harness.Result {
		t.Helper()
		return harness.ResultOf(t, client.CallUntil(currentList, args, "context.pageId", pageID).Result)
	}

	t.Run("the orders that I have selected", func(t *testing.T) {
		tab := tab.For(t)
		ask(t, "9305", nil)
		tab.Tick("SO-1001")
		tab.Tick("SO-1002")
		tab.Action("WMCPShareSelection")
		client.CallUntil(currentList, harness.Args{"scope": "selected"}, "data.rows.#.no", `["SO-1001","SO-1002"]`)
		tab.Screenshot("document-list")
	})

	t.Run("what remains of this entry", func(t *testing.T) {
		tab := tab.For(t)
		tab.Navigate(o.bc.Link(sandbox.Link{Page: 25, Filter: "'Document No.' IS 'INV-1008'"}))
		// Nothing has been paid of its 1,344.
		entries := ask(t, "25", harness.Args{"fields": []string{"rows.remaining", "rows.customerName"}})
		entries.Want("data.rows.#.[customerName,remaining.amount]", `[["Alder Works Ltd","1344"]]`)
		entries.Want("data.signs", "Positive is owed by the customer.")
		tab.Screenshot("ledger-entries")
	})

	t.Run("the chart of accounts, once it is turned on", func(t *testing.T) {
		tab := tab.For(t)
		tab.Navigate(o.bc.Link(sandbox.Link{Page: 16}))
		o.list(client, "data.pages.#.context.page", `["Chart of Accounts"]`)
		accounts, err := o.bc.Rows("G/L Account", "")
		harness.Must(t, err)
		if pages := client.Call("bc_list_pages", nil); strings.Contains(pages.Raw, accounts[0]["Name"]) {
			t.Errorf("the account is named in %s", pages.Raw)
		}
		harness.ResultOf(t, client.Call(currentList, nil).Result).WantRefusal("BLOCKED_BY_POLICY")
		tab.Screenshot("chart-of-accounts-off")

		harness.Must(t, o.bc.Insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": "recordType.glAccount", "Enabled": "true"}))
		ask(t, "16", nil).Want("data.rows.0.name", accounts[0]["Name"])
		tab.Screenshot("chart-of-accounts")
	})
}
