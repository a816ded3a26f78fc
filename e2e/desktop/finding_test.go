package desktop

import (
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestAnEmailedOrderIsLookedUpFromTheWorkspace(t *testing.T) {
	const find = "bc_find_records"
	o := newOffice(t, sandbox.Options{})
	o.startBrowser()
	tab := o.open(workspace)
	client := o.Client("Order desk")
	client.WaitForTool(find)

	sender := client.Call(find, harness.Args{"text": "Maren Sørlie <Maren@dunlin.example>"})
	sender.Want("data.records.#.[recordType,no,match]", `[["customer","40000","exact"]]`)
	sender.Want("data.records.0.matchedBy", `[{"field":"email","value":"maren@dunlin.example","contact":"Maren Sørlie"}]`)

	// Choosing fields never drops whose reference it is, or its unit.
	article := client.Call(find, harness.Args{"text": "dun/5120", "fields": []string{"no"}})
	article.Want("data.records", `[{"no":"1200","match":"exact","matchedBy":[{"field":"itemReference","value":"DUN/5120","customerNo":"40000","unit":"BOX"}]}]`)

	dunlin := harness.Args{"recordType": "customer", "no": "40000"}
	client.Call(recordInfo, dunlin).Want("data.shipToAddresses.#.city", `["Hull","York"]`)
	client.Call("bc_check_credit", dunlin).Want("data.creditLimit.amount", "5000")
	// Two boxes of twelve lamps, at 30 each.
	client.Call("bc_get_price", harness.Args{"itemNo": "1200", "customerNo": "40000", "unit": "BOX", "quantity": 2}).Want("data.lineAmount.amount", "720")
	client.Call("bc_check_item_availability", harness.Args{"itemNo": "1200"}).Want("context.recordName", "Item 1200 · Desk lamp")

	client.Call(find, harness.Args{"text": "Blabaer"}).Want("data.records.#.[no,match]", `[["20000","similar"],["21000","similar"]]`)
	client.Call(find, harness.Args{"text": "oak desks"}).Want("data.records.#.[no,match]", `[["1000","similar"]]`)
	tab.WaitForPage(workspace.Page)
}
