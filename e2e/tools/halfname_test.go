package tools

import (
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
)

func TestANumberWithNoTypeIsNeverAnsweredForTheOpenRecord(t *testing.T) {
	c := startCompany(t)
	c.turnEverythingOn()
	const customerEntries, itemEntries = 25, 38
	asked := 0
	for _, page := range []int{sandbox.CustomerCard, sandbox.ItemCard, sandbox.SalesOrder, customerEntries, itemEntries} {
		a := c.open(sandbox.FullUser, page, "")
		for _, tool := range a.tools.Array() {
			parameters := tool.Get("inputSchema.properties")
			if tool.Get("effect").Str != "read" || !parameters.Get("no").Exists() {
				continue
			}
			arguments := args{"no": "NO-SUCH"}
			if parameters.Get("itemNo").Exists() && page != sandbox.ItemCard {
				arguments["itemNo"] = "1000"
			}
			if tool.Get(`inputSchema.required.#(=="documentKind")`).Type == gjson.String {
				arguments["documentKind"] = "salesOrder"
			}
			if result := a.call(tool.Get("name").Str, arguments); result.Get("ok").Bool() {
				t.Errorf("%s on page %d ignores no, and answers for %s", tool.Get("name"), page, result.Get("context.recordName"))
			}
			asked++
		}
	}
	if asked == 0 {
		t.Error("no read takes no")
	}
}
