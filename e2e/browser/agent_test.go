package browser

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
			tab := bc.OpenTab(t, sandbox.Link{Page: card.page})
			top := tab.TopAgent()
			top.WaitForTool(infoTool)
			late := tab.AttachAgent()
			for _, row := range rows[:2] {
				tab.Panel(row[card.nameField])
				for _, agent := range []*harness.Agent{top, late} {
					agent.Call(keyTool, nil).Want("data.[table,primaryKey.0.value]", `["`+card.table+`","`+row["No."]+`"]`)
					agent.Call(infoTool, nil).Want("data."+strings.ToLower(card.nameField), row[card.nameField])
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
	agent.Call(infoTool, nil).Want("data.no", "20000")

	if events, changes := bc.Stats().Events-before, tab.Eval("window.changes").Int(); events != 1 || changes != 0 {
		t.Errorf("%d events reached AL, and the tools changed %d times", events, changes)
	}
}

func TestBrowserArgumentsAreMendedOrRefused(t *testing.T) {
	_, _, agent := openCustomerCard(t, sandbox.Options{})
	agent.Call(infoTool, harness.Args{"fields": `["no"]`}).Want("data", `{"no":"10000"}`)
	agent.Call(infoTool, harness.Args{"fields": []string{"title"}}).WantRefusal("INVALID_ARGUMENTS")
	agent.Call(infoTool, harness.Args{"customer": "20000"}).WantRefusal("INVALID_ARGUMENTS")
	agent.Call(infoTool, harness.Args{"fields": strings.Repeat("x", 2<<20)}).WantRefusal("TOO_LARGE")
	agent.Call(infoTool, harness.Args{"fields": nil}).Want("data.name", "Alder Works Ltd")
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
			harness.ResultOf(t, answer).Want("data", []string{`{"city":"Bristol"}`, `{"no":"10000"}`}[i%2])
		}
	}
}

func TestBrowserDeletedRecord(t *testing.T) {
	bc, _, agent := openCustomerCard(t, sandbox.Options{})
	harness.Must(t, bc.Delete("Customer", `where("No."=const(10000))`))
	agent.Call(infoTool, nil).WantRefusal("RECORD_NOT_FOUND")
}

// The browser itself refuses a name that is not registered, so the name is changed on its way to AL.
func TestBrowserUnknownTool(t *testing.T) {
	_, tab, agent := openCustomerCard(t, sandbox.Options{})
	tab.Eval(`((nav) => {
		const invoke = nav.InvokeExtensibilityMethod;
		nav.InvokeExtensibilityMethod = (name, [text], ...rest) => invoke(name, [text.replace(args[0], "bc_gone")], ...rest);
	})(panel().defaultView.Microsoft.Dynamics.NAV)`, infoTool)
	result := agent.Call(infoTool, nil)
	result.WantRefusal("UNKNOWN_TOOL")
	if !strings.Contains(result.Text("error.hint"), keyTool) {
		t.Errorf("the hint names no tool: %s", result)
	}
}

func TestBrowserUserWhoMayNotReadVendorsGetsNoData(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.VendorCard, User: sandbox.FilteredUser})
	agent := tab.TopAgent()
	agent.Call(infoTool, nil).Want("data.name", "Ironwood Timber Ltd")

	// Without the right, Business Central would not open the card at all.
	harness.Must(t, bc.Revoke(sandbox.FilteredUser, "Vendor"))
	for _, tool := range []string{infoTool, keyTool} {
		result := agent.Call(tool, nil)
		result.WantRefusal("PERMISSION_DENIED")
		if strings.Contains(result.Raw, "Ironwood") {
			t.Errorf("the vendor shows in %s", result)
		}
	}
}

func TestBrowserUserWithoutOurPermissionSetHasCardsButNoPanelOrScript(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	for page, no := range map[int]string{21: "10000", 26: "10000", 30: "1000"} {
		tab := bc.OpenTab(t, sandbox.Link{Page: page, User: sandbox.OutsiderUser})
		if shown := tab.Field("No."); shown != no {
			t.Errorf("page %d shows %q", page, shown)
		}
		tab.Next()
		tab.WaitFor(`view().querySelector('input[data-control="No."]').value !== args[0]`, no)
		if found := tab.Eval(`client().querySelector("dialog[open], iframe, [data-part=WMCPFactBox]")?.outerHTML`).Str; found != "" {
			t.Errorf("page %d has %s", page, found)
		}
		tab.Close()
	}
}

func TestBrowserToolThatPolicyTurnsOffIsRefusedAndWithdrawn(t *testing.T) {
	bc, _, agent := openCustomerCard(t, sandbox.Options{})
	switchTool(t, bc, infoTool, false)
	agent.Call(infoTool, nil).WantRefusal("BLOCKED_BY_POLICY")
	agent.WaitForTools("the others", func(names []string) bool {
		return slices.Contains(names, keyTool) && !slices.Contains(names, infoTool)
	})
}

func TestBrowserAnswerChangesWithALineOfAL(t *testing.T) {
	edited := harness.EditedApp(t, "src/Domain/Masters/WMCPCustomerProvider.Codeunit.al",
		"'city', Customer.City", "'city', UpperCase(Customer.City)")
	_, _, agent := openCustomerCard(t, sandbox.Options{Apps: []fs.FS{os.DirFS(edited)}})
	agent.Call(infoTool, nil).Want("data.city", "BRISTOL")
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
	harness.Must(t, bc.Insert("Customer", rows...))
	harness.Must(t, bc.Modify("WMCP Setup", "", sandbox.Fields{"Max. List Rows": "500"}))
	agent := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerList}).TopAgent()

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
