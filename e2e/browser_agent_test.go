package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestBrowserAgentsReadTheOpenCard(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	for _, card := range []struct {
		page             int
		table, nameField string
	}{{21, "Customer", "Name"}, {26, "Vendor", "Name"}, {30, "Item", "Description"}} {
		t.Run(card.table, func(t *testing.T) {
			rows := tableRows(t, bc, card.table, "")
			tab := harness.SharedBrowser(t).Open(t, bc.Link(sandbox.Link{Page: card.page}))
			top := tab.TopAgent()
			top.WaitForTool(infoTool)
			late := tab.AttachAgent()
			for _, row := range rows[:2] {
				tab.Panel(row[card.nameField])
				for _, agent := range []*harness.Agent{top, late} {
					wantAt(t, agent.Call(keyTool, nil), "data.[table,primaryKey.0.value]", `["`+card.table+`","`+row["No."]+`"]`)
					wantAt(t, agent.Call(infoTool, nil), "data."+strings.ToLower(card.nameField), row[card.nameField])
				}
				tab.Next()
			}
			if errors := tab.Exceptions(); len(errors) > 0 {
				t.Errorf("uncaught: %v", errors)
			}
		})
	}
}

func TestBrowserToolsCarryTheirHints(t *testing.T) {
	_, tab, _ := openCustomerCard(t, sandbox.Options{})
	hints := tab.Eval(`(await document.modelContext.getTools()).find((tool) => tool.name === args[0]).annotations`, infoTool)
	if got := hints.Get("[readOnlyHint,untrustedContentHint,consequentialHint]").Raw; got != "[true,true,false]" {
		t.Errorf("got %s", hints)
	}
}

func TestBrowserReadCostsOneEventAndMovingOnRegistersNothing(t *testing.T) {
	bc, tab, agent := openCustomerCard(t, sandbox.Options{})
	agent.Call(keyTool, nil)
	tab.Eval(`(window.changes = 0, document.modelContext.addEventListener("toolchange", () => window.changes++))`)
	before := bc.Stats().Events

	tab.Next()
	tab.Panel("Customer 20000")
	wantAt(t, agent.Call(infoTool, nil), "data.no", "20000")

	if events, changes := bc.Stats().Events-before, tab.Eval("window.changes").Int(); events != 1 || changes != 0 {
		t.Errorf("%d events reached AL, and the tools changed %d times", events, changes)
	}
}

func TestBrowserArgumentsAreMendedOrRefused(t *testing.T) {
	_, _, agent := openCustomerCard(t, sandbox.Options{})
	wantAt(t, agent.Call(infoTool, harness.Args{"fields": `["no"]`}), "data", `{"no":"10000"}`)
	wantRefusal(t, agent.Call(infoTool, harness.Args{"fields": []string{"title"}}), "INVALID_ARGUMENTS")
	wantRefusal(t, agent.Call(infoTool, harness.Args{"customer": "20000"}), "INVALID_ARGUMENTS")
	wantRefusal(t, agent.Call(infoTool, harness.Args{"fields": strings.Repeat("x", 2<<20)}), "TOO_LARGE")
	wantAt(t, agent.Call(infoTool, harness.Args{"fields": nil}), "data.name", "Alder Works Ltd")
}

func TestBrowserCallsByTheHundredEachGetTheirOwnAnswer(t *testing.T) {
	for _, callbackFirst := range []bool{false, true} {
		_, tab, _ := openCustomerCard(t, sandbox.Options{CallbackFirst: callbackFirst})
		answers := tab.Eval(`await (async () => {
			const tool = (await document.modelContext.getTools()).find((tool) => tool.name === args[0]);
			const call = (_, i) => document.modelContext.executeTool(tool, { fields: [i % 2 ? "no" : "city"] });
			return (await Promise.all(Array.from({ length: 100 }, call))).map((text) => JSON.parse(text));
		})()`, infoTool).Array()
		if len(answers) != 100 {
			t.Fatalf("%d answers", len(answers))
		}
		for i, answer := range answers {
			wantAt(t, harness.Result{Result: answer}, "data", []string{`{"city":"Bristol"}`, `{"no":"10000"}`}[i%2])
		}
	}
}

func TestBrowserDeletedRecord(t *testing.T) {
	bc, _, agent := openCustomerCard(t, sandbox.Options{})
	if err := bc.Delete("Customer", `where("No."=const(10000))`); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, agent.Call(infoTool, nil), "RECORD_NOT_FOUND")
}

// The browser itself refuses a name that is not registered, so the name is changed on its way to AL.
func TestBrowserUnknownTool(t *testing.T) {
	_, tab, agent := openCustomerCard(t, sandbox.Options{})
	tab.Eval(`((nav) => {
		const invoke = nav.InvokeExtensibilityMethod;
		nav.InvokeExtensibilityMethod = (name, [text], ...rest) => invoke(name, [text.replace(args[0], "bc_gone")], ...rest);
	})(panel().defaultView.Microsoft.Dynamics.NAV)`, infoTool)
	result := agent.Call(infoTool, nil)
	wantRefusal(t, result, "UNKNOWN_TOOL")
	if !strings.Contains(result.Text("error.hint"), keyTool) {
		t.Errorf("the hint names no tool: %s", result)
	}
}

func TestBrowserUserWhoMayNotReadVendorsGetsNoData(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	tab := harness.SharedBrowser(t).Open(t, bc.Link(sandbox.Link{Page: 26, User: sandbox.FilteredUser}))
	agent := tab.TopAgent()
	wantAt(t, agent.Call(infoTool, nil), "data.name", "Ironwood Timber Ltd")

	// Without the right, Business Central would not open the card at all.
	if err := bc.Revoke(sandbox.FilteredUser, "Vendor"); err != nil {
		t.Fatal(err)
	}
	for _, tool := range []string{infoTool, keyTool} {
		result := agent.Call(tool, nil)
		wantRefusal(t, result, "PERMISSION_DENIED")
		if strings.Contains(result.Raw, "Ironwood") {
			t.Errorf("the vendor shows in %s", result)
		}
	}
}

func TestBrowserUserWithoutOurPermissionSetHasCardsButNoTools(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	for page, no := range map[int]string{21: "10000", 26: "10000", 30: "1000"} {
		tab := harness.SharedBrowser(t).Open(t, bc.Link(sandbox.Link{Page: page, User: sandbox.OutsiderUser}))
		tab.Panel("WMCP User")
		if shown, tools := tab.Field("No."), tab.TopAgent().Tools(); shown != no || len(tools) > 0 {
			t.Errorf("page %d shows %q and offers %v", page, shown, tools)
		}
		tab.Next()
		tab.WaitFor(`view().querySelector('input[data-control="No."]').value !== args[0]`, no)
		if tab.Eval(`client().querySelector("dialog[open]") !== null`).Bool() {
			t.Errorf("page %d shows a dialog: %s", page, tab.Dialog())
		}
		tab.Close()
	}
}

func TestBrowserToolThatPolicyTurnsOffIsRefusedAndWithdrawn(t *testing.T) {
	bc, _, agent := openCustomerCard(t, sandbox.Options{})
	switchTool(t, bc, infoTool, false)
	wantRefusal(t, agent.Call(infoTool, nil), "BLOCKED_BY_POLICY")
	agent.WaitForTools("the others", func(names []string) bool {
		return slices.Contains(names, keyTool) && !slices.Contains(names, infoTool)
	})
}

func TestBrowserAnswerChangesWithALineOfAL(t *testing.T) {
	edited := harness.EditedApp(t, "src/Providers/WMCPCustomerProvider.Codeunit.al",
		"'city', Customer.City", "'city', UpperCase(Customer.City)")
	_, _, agent := openCustomerCard(t, sandbox.Options{Apps: []fs.FS{os.DirFS(edited)}})
	wantAt(t, agent.Call(infoTool, nil), "data.city", "BRISTOL")
}

func TestBrowserLongListEndsEarlyWithACursorThatALAccepts(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	var want []string
	for _, row := range tableRows(t, bc, "Customer", "") {
		want = append(want, row["No."])
	}
	var rows []sandbox.Fields
	for i := range 120 {
		no := fmt.Sprintf("Z%03d", i)
		want, rows = append(want, no), append(rows, sandbox.Fields{"No.": no, "Name": strings.Repeat("€", 100)})
	}
	if err := bc.Insert("Customer", rows...); err != nil {
		t.Fatal(err)
	}
	if err := bc.Modify("WMCP Setup", "", sandbox.Fields{"Max. List Rows": "500"}); err != nil {
		t.Fatal(err)
	}
	agent := harness.SharedBrowser(t).Open(t, bc.Link(sandbox.Link{Page: 22})).TopAgent()

	var got []string
	pages := 0
	for args, more := (harness.Args{"count": 500}), true; more; pages++ {
		result := agent.Call("bc_get_current_list", args)
		if !result.OK() || len(result.Raw) > 40_000 {
			t.Fatalf("%d bytes: %.300s", len(result.Raw), result.Raw)
		}
		for _, no := range result.Get("data.rows.#.no").Array() {
			got = append(got, no.Str)
		}
		args["cursor"], more = result.Text("data.nextCursor"), result.Get("data.hasMore").Bool()
	}
	if pages < 2 || !slices.Equal(got, want) {
		t.Errorf("%d pages held %v", pages, got)
	}
}
