package browser

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

func TestBrowserLazyFactBoxOffersToolsOnceInView(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerCard, Collapsed: true})
	agent := tab.TopAgent()
	tab.Next()
	tab.WaitFor(`view().querySelector('input[data-control="No."]').value === "20000"`)
	if tools := agent.Tools(); len(tools) > 0 {
		t.Fatalf("a FactBox that has not loaded offers %v", tools)
	}

	for range 2 {
		tab.ToggleFactBoxes()
		agent.Call(infoTool, nil).Want("data.no", "20000")
		tab.ToggleFactBoxes()
		agent.WaitForNoTools()
	}
}

func TestBrowserStackedCardTakesOverAndHandsBack(t *testing.T) {
	bc := harness.StartSandbox(t, sandbox.Options{})
	tab := bc.OpenTab(t, sandbox.Link{Page: sandbox.CustomerList})
	agent := tab.TopAgent()
	agent.Call(keyTool, nil).Want("context.pageId", "22")
	listTools := agent.Tools()

	tab.OpenRow("Café Blåbær")
	tab.WaitForPage(sandbox.CustomerCard)
	tab.Panel("Agents can use this page")
	agent.Call(infoTool, nil).Want("[context.pageId,data.no]", `[21,"20000"]`)
	if facts := addInDiagnostics(tab); facts.Get("[wasm.reused,registration.refused]").Raw != "[true,[]]" {
		t.Errorf("the second page compiled the module again or clashed with the first: %s", facts)
	}

	tab.ClosePage()
	tab.WaitForPage(sandbox.CustomerList)
	agent.WaitForTools("those of the list", func(names []string) bool { return slices.Equal(names, listTools) })
	agent.Call(keyTool, nil).Want("context.pageId", "22")
}

func TestBrowserCallOvertakenByAnotherPageIsCovered(t *testing.T) {
	bc, tab, agent := openCustomerCard(t, sandbox.Options{})
	defer bc.HoldEvents()()
	call := startHeldCall(tab, agent, infoTool)
	tab.Eval(`view().inert = true`)
	agent.WaitForNoTools()
	call.Wait().WantRefusal("PAGE_COVERED")
}

func TestBrowserPageClosedMidCall(t *testing.T) {
	bc, tab, top := openCustomerCard(t, sandbox.Options{})
	late := tab.AttachAgent()
	defer bc.HoldEvents()()
	running, queued := startHeldCall(tab, top, infoTool), late.Start(keyTool, nil)
	tab.WaitFor(`window.activated >= 2`)

	tab.ClosePage()

	running.Wait().WantRefusal("PAGE_CLOSED")
	queued.Wait().WantRefusal("PAGE_CLOSED")
	top.WaitForNoTools()
	late.WaitForNoTools()
}

func TestBrowserTimeoutLeavesALateReplayNothingToDo(t *testing.T) {
	bc, tab, agent := openCustomerCard(t, sandbox.Options{})
	skip := skippableClock(bc, tab)
	release := bc.HoldEvents()
	call := startHeldCall(tab, agent, infoTool)

	skip(31 * time.Second)
	call.Wait().WantRefusal("TIMEOUT")

	release()
	agent.Call(infoTool, nil).Want("data.no", "10000")
	var outcomes []string
	for _, entry := range tableRows(t, bc, "WMCP Audit Entry", "") {
		outcomes = append(outcomes, entry["Outcome"])
	}
	if fmt.Sprint(outcomes) != "[TIMEOUT OK]" {
		t.Errorf("AL logged %v", outcomes)
	}
}

func TestBrowserALIsGreetedOnceWhileTheModuleLoads(t *testing.T) {
	bc, tab := openAs(t, `{
		const compile = WebAssembly.compileStreaming;
		WebAssembly.compileStreaming = (source) => new Promise((resolve) => (top.load = () => resolve(compile(source))));
	}`)
	tab.WaitFor(`panel().defaultView.WebMcpDiagnostics().counts.messagesFromAL`)
	tab.Eval(`load()`)
	tab.TopAgent().Call(infoTool, nil).Want("data.no", "10000")
	if events := bc.Stats().Events; events != 2 {
		t.Errorf("%d events reached AL, want the hello and the call", events)
	}
}

func TestBrowserAddInStartsAgainWithoutLeaking(t *testing.T) {
	_, tab, agent := openCustomerCard(t, sandbox.Options{})
	tools := agent.Tools()
	tab.Eval(`(panel().defaultView.WebMcpStart(), panel().defaultView.WebMcpStart())`)
	tab.Panel("Agents can use this page")
	agent.Call(infoTool, nil).Want("data.no", "10000")
	if now, facts := agent.Tools(), addInDiagnostics(tab); !slices.Equal(now, tools) || facts.Get("registration.refused.#").Int() > 0 {
		t.Errorf("the tools were %v and are %v: %s", tools, now, facts)
	}

	tab.Eval(`view().querySelector(".control-addin-container iframe").remove()`)
	agent.WaitForNoTools()
}

// Business Central may build a control's new frame before it removes the old one.
func TestBrowserTwoFramesOfOnePageHandOverTheNames(t *testing.T) {
	_, tab, agent := openCustomerCard(t, sandbox.Options{})
	tools := agent.Tools()
	tab.Eval(`await (async (first) => {
		window.second = view().appendChild(client().createElement("iframe")).contentWindow;
		const script = second.document.createElement("script");
		script.src = [...first.document.scripts].find(({ src }) => src.includes("bridge.js")).src;
		await new Promise((loaded) => (second.document.head.append(script), (script.onload = loaded)));
		const { InvokeExtensibilityMethod, GetEnvironment } = first.Microsoft.Dynamics.NAV, receive = first.WebMcpReceive;
		second.Microsoft = { Dynamics: { NAV: { InvokeExtensibilityMethod, GetEnvironment: () => ({ ...GetEnvironment() }) } } };
		second.WebMcpStart();
		first.WebMcpReceive = (text) => (second.closed ? receive : second.WebMcpReceive)(text);
	})(panel().defaultView)`)
	tab.WaitFor(`second.WebMcpDiagnostics().registration.place === "top"`)
	agent.Call(infoTool, nil).Want("data.no", "10000")
	if facts := tab.Eval(`second.WebMcpDiagnostics()`); facts.Get("[counts.eventsToAL,registration.refused]").Raw != "[2,[]]" {
		t.Errorf("the second frame did not take over: %s", facts)
	}

	tab.Eval(`second.frameElement.remove()`)
	agent.WaitForTools("the same again", func(names []string) bool { return slices.Equal(names, tools) })
	agent.Call(infoTool, nil).Want("data.no", "10000")
}

func TestBrowserToolsFallBackToTheAddInsOwnDocument(t *testing.T) {
	_, tab, _ := openCustomerCard(t, sandbox.Options{})
	tab.Eval(`document.modelContext.registerTool = () => Promise.reject(new DOMException("refused", "NotAllowedError"))`)
	tab.Eval(`panel().defaultView.WebMcpStart()`)
	tab.WaitFor(`panel().defaultView.WebMcpDiagnostics().registration.place === "own"`)
	answer := tab.Eval(`JSON.parse(await document.modelContext.executeTool(
		(await document.modelContext.getTools()).find((tool) => tool.name === args[0]), {}))`, infoTool)
	harness.ResultOf(t, answer).Want("data.no", "10000")
}

func TestBrowserAgentOpensASecondCardOnTop(t *testing.T) {
	_, tab, agent := openConfinedCard(t)
	agent.Call("bc_open_record", harness.Args{"recordType": "item", "no": "1000"}).Want("ok", "true")
	tab.WaitForPage(sandbox.ItemCard)
	tab.Panel("Agents can use this page")
	agent.Call(infoTool, nil).Want("data.description", "Oak desk")
	if slices.Contains(agent.Tools(), "bc_check_credit") {
		t.Error("a tool of the covered customer card is still on offer")
	}

	tab.ClosePage()
	agent.WaitForTool("bc_check_credit")
	agent.Call(infoTool, nil).Want("data.name", "Alder Works Ltd")
}
