package desktop

// What an agent must read before its first answer.

import (
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/host/wire"
)

func TestWhatAnAgentReadsFirstIsSmall(t *testing.T) {
	const toolBudget, listingBudget = 16_000, 2_000
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	client := o.Client("Thrifty")
	for name, page := range map[string]sandbox.Link{
		"Customer Card": customer("20000"), "Customer List": {Page: sandbox.CustomerList}, "Item Card": {Page: sandbox.ItemCard},
		"Sales Order": {Page: sandbox.SalesOrder}, "WMCP AI Agent Workspace": workspace,
	} {
		tab := o.open(page)
		listing := o.list(client, "data.pages.#.context.page", `["`+name+`"]`)
		size := 0
		for tool, err := range client.Session.Tools(t.Context(), nil) {
			harness.Must(t, err)
			size += len(wire.Marshal(harness.Args{"name": tool.Name, "description": tool.Description, "inputSchema": tool.InputSchema}))
		}
		t.Logf("%s: the tools take %d bytes, and bc_list_pages %d", name, size, len(listing.Raw))
		if size > toolBudget || len(listing.Raw) > listingBudget {
			t.Errorf("on %s, that is past %d or %d bytes", name, toolBudget, listingBudget)
		}
		tab.Close()
	}
}

func TestAClientThatListsBeforeTheBrowserStartsNeedsOneCall(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	tab := o.open(workspace)
	yesterday := o.Client("Yesterday")
	yesterday.Call(recordInfo, namedCafe).Want("data.no", "20000")
	tab.Close()
	o.list(yesterday, "data.pages", "[]")

	today := o.Client("Today")
	today.Call(recordInfo, namedCafe).WantRefusal("NO_PAGE") // Call finds the tool in the client's list first.
	o.open(workspace).Panel("Today")
	today.Call(recordInfo, namedCafe).Want("data.no", "20000")
}
