package browser

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func openCustomerList(t *testing.T) (*harness.Tab, *harness.Agent) {
	t.Helper()
	tab := harness.StartSandbox(t, sandbox.Options{}).OpenTab(t, sandbox.Link{Page: sandbox.CustomerList})
	tab.Panel("Agents can use this page")
	return tab, tab.TopAgent()
}

func TestBrowserSelectionNeverHasARowThatIsNotSelected(t *testing.T) {
	tab, agent := openCustomerList(t)
	selected := func() harness.Result { return agent.Call("bc_get_current_list", harness.Args{"scope": "selected"}) }
	for _, row := range []string{"10000", "20000", "30000", "10000"} {
		tab.Tick(row)
	}
	refused := selected()
	refused.WantRefusal("NO_CURRENT_RECORD")
	if !strings.Contains(refused.Text("error.hint"), "Share Selection with Agents") {
		t.Errorf("the hint does not name the action: %s", refused)
	}

	tab.Action("WMCPShareSelection")
	tab.Panel("rows you have selected")
	tab.ClickInPanel("Tools (")
	selected().Want("data.rows.#.no", `["20000","30000"]`)

	tab.Tick("20000")
	selected().WantRefusal("NO_CURRENT_RECORD")
	tab.Action("WMCPShareSelection")
	selected().Want("data.rows.#.no", `["30000"]`)
}

func TestPanelNamesNoRecordOnAnEmptiedList(t *testing.T) {
	tab, _ := openCustomerList(t)
	tab.Panel("Alder Works Ltd")
	tab.Filter("No.", "NOTHING")
	tab.Panel("No record")
	tab.Filter("No.", "20000")
	tab.Panel("Customer 20000")
}
