package browser

import (
	"fmt"
	"slices"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

const (
	openTool    = "bc_open_record"
	stampTool   = "bc_set_last_accessed_by_webmcp"
	creditLimit = "Credit Limit (LCY)"
)

var (
	oakDesk  = harness.Args{"recordType": "item", "no": "1000"}
	ironwood = harness.Args{"recordType": "vendor", "no": "10000"}
)

// together makes calls in one task of the browser, each a tool's name and its arguments. The function that it returns
// waits for one of them.
func together(t *testing.T, tab *harness.Tab, calls ...[2]any) (wait func(i int) harness.Result) {
	tab.Eval(`void (window.together = await document.modelContext.getTools().then((tools) =>
		args[0].map(([name, input]) => document.modelContext.executeTool(tools.find((tool) => tool.name === name), input))))`, calls)
	return func(i int) harness.Result {
		return harness.ResultOf(t, tab.Eval(`JSON.parse(await together[args[0]])`, i))
	}
}

// succeeded returns the tools that the audit log has as done, in order.
func succeeded(t *testing.T, bc *harness.Sandbox) string {
	var tools []string
	for _, entry := range tableRows(t, bc, "WMCP Audit Entry", "where(Outcome=const(OK))") {
		tools = append(tools, entry["Tool Name"])
	}
	return fmt.Sprint(tools)
}

func wantPages(t *testing.T, tab *harness.Tab, want string) {
	t.Helper()
	if got := tab.Pages(); got != want {
		t.Fatalf("the open pages are %s, want %s", got, want)
	}
}

func TestBrowserCallRefusedBehindAnOpenNeverRuns(t *testing.T) {
	for tool, arguments := range map[string]harness.Args{openTool: ironwood, stampTool: {}} {
		t.Run(tool, func(t *testing.T) {
			bc, tab, agent := openConfinedCard(t)
			wait := together(t, tab, [2]any{openTool, oakDesk}, [2]any{tool, arguments})
			wait(0).Want("ok", "true")
			wait(1).WantRefusal("PAGE_COVERED")

			tab.ClosePage()
			tab.WaitForPage(sandbox.CustomerCard)
			agent.WaitForTool("bc_check_credit")
			agent.Call(keyTool, nil).Want("data.table", "Customer")
			if got := succeeded(t, bc); got != "["+openTool+" "+keyTool+"]" || len(tableRows(t, bc, "WMCP Last Access", "")) > 0 {
				t.Errorf("Business Central ran %s", got)
			}
		})
	}
}

func TestBrowserCallRefusedBehindThePersonsOwnPageNeverRuns(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerList})
	agent := tab.TopAgent()
	tab.Panel("Agents can use this page")
	release := bc.HoldEvents()
	call := startHeldCall(tab, agent, stampTool)
	tab.OpenRow("10000")
	release()
	call.Wait().WantRefusal("PAGE_COVERED")

	tab.ClosePage()
	agent.Call("bc_get_current_list", nil).Want("ok", "true")
	if got := succeeded(t, bc); got != "[bc_get_current_list]" || len(tableRows(t, bc, "WMCP Last Access", "")) > 0 {
		t.Errorf("Business Central ran %s", got)
	}
}

func TestBrowserOpenAnswersOnceTheNewPagesToolsAreThere(t *testing.T) {
	_, tab, _ := openConfinedCard(t)
	for _, opened := range []struct{ recordType, no, table, creditTool string }{
		{"item", "1000", "Item", ""}, {"customer", "20000", "Customer", "bc_check_credit"}, {"vendor", "10000", "Vendor", ""},
	} {
		seen := harness.ResultOf(t, tab.Eval(`await (async () => {
			const tools = () => document.modelContext.getTools();
			const call = async (name, input) => JSON.parse(await document.modelContext.executeTool((await tools()).find((tool) => tool.name === name), input));
			const open = await call(args[0], args[1]);
			return { open, tools: (await tools()).map((tool) => tool.name), read: await call(args[2], {}) };
		})()`, openTool, harness.Args{"recordType": opened.recordType, "no": opened.no}, keyTool))
		seen.Want(`tools.#(=="bc_check_credit")`, opened.creditTool)
		seen.Want("read.data.table", opened.table)
		seen.Want("open.opens.[status,record]", `["ready",`+seen.Get("read.context.record").Raw+`]`)
	}
}

func TestBrowserOpenInABackgroundTabIsReadAtOnceAndShownOnReturn(t *testing.T) {
	_, tab, agent := openConfinedCard(t)
	tab.OpenInFront("about:blank")

	agent.Call(openTool, ironwood).Want("ok", "true")
	agent.Call(infoTool, nil).Want("data.name", "Ironwood Timber Ltd")
	agent.Call(openTool, oakDesk).Want("opens.status", "ready")
	if tools := agent.Tools(); slices.Contains(tools, "bc_check_credit") || !slices.Contains(tools, "bc_check_item_availability") {
		t.Errorf("the tools are %v", tools)
	}
	agent.Call(infoTool, nil).Want("[context.pageId,data.description]", `[30,"Oak desk"]`)

	tab.Activate()
	tab.WaitForPage(sandbox.ItemCard)
	tab.Panel("Agents can use this page")
	wantPages(t, tab, "[21,30]")
	agent.Call(infoTool, nil).Want("data.description", "Oak desk")
	tab.ClosePage()
	agent.WaitForTool("bc_check_credit")
	agent.Call(infoTool, nil).Want("data.name", "Alder Works Ltd")
}

func TestBrowserOpenNeverInterruptsTyping(t *testing.T) {
	bc, tab, agent := openCustomerCard(t, sandbox.Options{})
	if tab.Eval(`(await document.modelContext.getTools()).find((tool) => tool.name === args[0]).annotations.readOnlyHint`, openTool).Bool() {
		t.Error("the tool is marked as read-only")
	}
	tab.Type(creditLimit, "25")
	agent.Call(openTool, oakDesk).WantRefusal("BUSY")
	agent.Call(infoTool, nil).Want("data.no", "10000")
	wantPages(t, tab, "[21]")
	if typed := tab.Eval(`client().activeElement.value`).Str; typed != "25" {
		t.Errorf("the field with the focus holds %q", typed)
	}

	tab.Edit(creditLimit, "25000")
	agent.Call(openTool, oakDesk).Want("opens.status", "ready")
	if saved := tableRows(t, bc, "Customer", `where("No."=const(10000))`)[0][creditLimit]; saved != "25000" {
		t.Errorf("the limit is %s", saved)
	}
}
