package hub_test

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/gateway"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

var tools = []string{hosttest.Tool("look", "read"), hosttest.Tool("touch", "stamp"), hosttest.Tool("change", "write")}

// A desk is a hub and one gateway, on synctest's clock.
type desk struct {
	*testing.T
	hub     *hub.Hub
	gateway *gateway.Gateway
	cut     func()
}

func onDesk(t *testing.T, test func(d *desk)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		d := &desk{T: t, hub: hub.New()}
		d.startGateway()
		test(d)
	})
}

func (d *desk) startGateway() {
	d.gateway = gateway.New(gateway.Options{})
	d.cut = hosttest.Connect(d, d.hub, d.gateway)
	synctest.Wait()
}

func (d *desk) open(page *hosttest.Page) (_ *hosttest.Page, closePage func()) {
	if page.Tools == nil {
		page.Tools = tools
	}
	time.Sleep(time.Millisecond)
	closePage = page.Attach(d, d.gateway)
	synctest.Wait()
	return page, closePage
}

func (d *desk) start(ctx context.Context, call hub.Call) func() gjson.Result {
	synctest.Wait()
	done := make(chan hub.Result, 1)
	go func() { done <- d.hub.Call(ctx, call) }()
	synctest.Wait()
	return func() gjson.Result { return gjson.ParseBytes((<-done).Envelope) }
}

func (d *desk) call(call hub.Call) gjson.Result { return d.start(d.Context(), call)() }

func (d *desk) wantError(result gjson.Result, code string, mentions ...string) {
	d.Helper()
	if result.Get("ok").Bool() || result.Get("error.code").Str != code || result.Get("error.hint").Str == "" {
		d.Errorf("got %s, want %s with a hint", result.Raw, code)
	}
	for _, text := range mentions {
		if !strings.Contains(result.Raw, text) {
			d.Errorf("%s does not mention %q", result.Raw, text)
		}
	}
}

func (d *desk) wantAnswerFrom(result gjson.Result, page string) {
	d.Helper()
	if result.Get("context.record").Str != "token-"+page {
		d.Errorf("got %s, want an answer from %s", result.Raw, page)
	}
}

func TestNoPageNamesTheFurthestLinkThatIsThere(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.wantError(d.call(hub.Call{Tool: "look"}), "NO_PAGE", "No Business Central page")
		d.gateway.SetTabs([]wire.Tab{{Origin: hosttest.Origin}})
		d.wantError(d.call(hub.Call{Tool: "look"}), "NO_PAGE", "FactBox is not loaded", "Alt+F2")
		d.cut()
		d.wantError(d.call(hub.Call{Tool: "look"}), "NO_PAGE", "No browser", "doctor")

		newer := d.hub.Connect(func(wire.Message) {})
		newer.Receive(wire.Message{Type: wire.Hello, Gateway: &wire.Gateway{Protocol: 2}})
		newer.Receive(wire.Message{Type: wire.PageChanged, Link: 1, Page: &wire.Page{ID: "p"}})
		d.wantError(d.call(hub.Call{Tool: "look"}), "NO_PAGE", "another version")
	})
}

func TestReadsFollowThePersonAcrossGateways(t *testing.T) {
	onDesk(t, func(d *desk) {
		first, _ := d.open(&hosttest.Page{ID: "a", Company: "North"})
		d.startGateway()
		d.open(&hosttest.Page{ID: "b"})
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look"}), "b")
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look", Page: "a"}), "a")
		time.Sleep(time.Millisecond)
		first.Use()
		synctest.Wait()
		if got := d.hub.Call(d.Context(), hub.Call{Tool: "look"}); !strings.Contains(got.Note, "a (Card, Record a, North, Test)") {
			d.Errorf("the answer %s names %q", got.Envelope, got.Note)
		}
	})
}

func TestAWriteNeedsOneCandidate(t *testing.T) {
	onDesk(t, func(d *desk) {
		first, _ := d.open(&hosttest.Page{ID: "a"})
		second, _ := d.open(&hosttest.Page{ID: "b"})
		for _, tool := range []string{"change", "touch"} {
			refused := d.call(hub.Call{Tool: tool})
			d.wantError(refused, "AMBIGUOUS_PAGE")
			if got := refused.Get("error.pages.#.page").Raw; got != `["b","a"]` {
				d.Errorf("the candidates are %s", got)
			}
		}
		if calls := append(first.Received("call"), second.Received("call")...); len(calls) > 0 {
			d.Errorf("a page got %v", calls)
		}
		d.wantAnswerFrom(d.call(hub.Call{Tool: "change", Page: "a"}), "a")
		first.Show("covered")
		d.wantAnswerFrom(d.call(hub.Call{Tool: "change"}), "b")
	})
}

func TestAWriteNeverGoesLookingForAPageThatHasIt(t *testing.T) {
	onDesk(t, func(d *desk) {
		behind, _ := d.open(&hosttest.Page{ID: "a"})
		d.open(&hosttest.Page{ID: "b", Tools: tools[:1]})
		d.wantError(d.call(hub.Call{Tool: "change"}), "UNKNOWN_TOOL", "Record b")
		if calls := behind.Received("call"); len(calls) > 0 {
			d.Errorf("the page behind got %v", calls)
		}
	})
}

func TestAPageOnTwoGatewaysIsOnePage(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a"})
		d.startGateway()
		d.open(&hosttest.Page{ID: "a"})
		d.wantAnswerFrom(d.call(hub.Call{Tool: "change"}), "a")
		d.cut()
		started := time.Now()
		d.wantAnswerFrom(d.call(hub.Call{Tool: "change"}), "a")
		if time.Since(started) > 0 {
			d.Error("the call waited, though the other link was there")
		}
	})
}

func TestOnlyWritesGetARequestID(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a"})
		for _, arguments := range []string{`{"n":1.10}`, `{"n":1.10,"requestId":null}`, `"{\"n\":1.10}"`} {
			data := d.call(hub.Call{Tool: "change", Arguments: []byte(arguments)}).Get("data")
			if len(data.Get("requestId").Str) != 36 || data.Get("n").Raw != "1.10" {
				d.Errorf("%s arrived as %s", arguments, data.Raw)
			}
		}
		for tool, arguments := range map[string]string{"change": `{"requestId":"mine"}`, "look": `{}`, "touch": `{}`} {
			if got := d.call(hub.Call{Tool: tool, Arguments: []byte(arguments)}).Get("data").Raw; got != arguments {
				d.Errorf("%s's %s arrived as %s", tool, arguments, got)
			}
		}
	})
}

func TestAQuestionAboutAWriteGoesToThePageThatTookIt(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a"})
		d.open(&hosttest.Page{ID: "b"})
		d.call(hub.Call{Tool: "change", Page: "a", Arguments: []byte(`{"requestId":"r1"}`)})
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look", Arguments: []byte(`{"requestId":"r1"}`)}), "a")
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look", Arguments: []byte(`{"requestId":"r2"}`)}), "b")
	})
}

func TestALostLinkFailsReadsAndLeavesWritesUnknown(t *testing.T) {
	for _, loss := range []string{"page", "gateway"} {
		onDesk(t, func(d *desk) {
			page, closePage := d.open(&hosttest.Page{ID: "a", Manual: true})
			read, stamp := d.start(d.Context(), hub.Call{Tool: "look"}), d.start(d.Context(), hub.Call{Tool: "touch"})
			write := d.start(d.Context(), hub.Call{Tool: "change"})
			unlisted := d.start(d.Context(), hub.Call{Tool: "just_switched_on", Arguments: []byte(`{"requestId":"mine"}`)})
			map[string]func(){"page": closePage, "gateway": d.cut}[loss]()

			d.wantError(read(), "PAGE_CLOSED", "Record a")
			d.wantError(stamp(), "OUTCOME_UNKNOWN")
			d.wantError(unlisted(), "OUTCOME_UNKNOWN", `"requestId":"mine"`)
			d.wantError(write(), "OUTCOME_UNKNOWN", "bc_get_request", `"requestId":`+page.Received("call")[2].Get("arguments.requestId").Raw)

			d.startGateway()
			back, _ := d.open(&hosttest.Page{ID: "a"})
			time.Sleep(time.Minute)
			if calls := back.Received("call"); len(calls) > 0 {
				d.Errorf("replayed %v", calls)
			}
		})
	}
}

func TestACallWaitsOutAReloadRatherThanAskingAnotherTab(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "other", Tools: tools[:1]})
		_, closePage := d.open(&hosttest.Page{ID: "old"})
		closePage()
		answer := d.start(d.Context(), hub.Call{Tool: "look"})
		if listed := d.hub.Tools(); len(listed) != 3 {
			d.Errorf("during the reload the tools are %v", listed)
		}
		time.Sleep(2 * time.Second)
		_, closePage = d.open(&hosttest.Page{ID: "new"})
		d.wantAnswerFrom(answer(), "new")

		closePage()
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look"}), "other")
		d.wantError(d.call(hub.Call{Tool: "look", Page: "old"}), "PAGE_CLOSED", `"page":"other"`)
	})
}

func TestANamedPageIsWaitedForAcrossAGatewayRestart(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "a"})
		d.cut()
		answer := d.start(d.Context(), hub.Call{Tool: "change", Page: "a"})
		time.Sleep(time.Second)
		d.startGateway()
		d.open(&hosttest.Page{ID: "a"})
		d.wantAnswerFrom(answer(), "a")
	})
}

func TestACoveredPageWaitsForTheOneOnTop(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "other"})
		below, _ := d.open(&hosttest.Page{ID: "below"})
		below.Show("covered")
		answer := d.start(d.Context(), hub.Call{Tool: "look"})
		top, _ := d.open(&hosttest.Page{ID: "top"})
		d.wantAnswerFrom(answer(), "top")

		top.Show("covered")
		d.wantError(d.call(hub.Call{Tool: "look"}), "PAGE_COVERED", "Record top")
	})
}

func TestAFrozenPageFailsByNameAndIsSentNoWrite(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.open(&hosttest.Page{ID: "awake"})
		asleep, _ := d.open(&hosttest.Page{ID: "asleep"})
		thaw := asleep.Freeze()
		started := time.Now()
		write := d.start(d.Context(), hub.Call{Tool: "change", Page: "asleep"})
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look", Page: "awake"}), "awake")
		if listing := d.hub.List(d.Context(), hub.Scope{}); listing.Pages[0].Status != "unresponsive" || listing.Pages[1].Status != "ready" {
			d.Errorf("listed %+v", listing.Pages)
		}
		d.wantError(write(), "TIMEOUT", "Record asleep")
		d.wantError(d.call(hub.Call{Tool: "look"}), "TIMEOUT", "Record asleep")
		if waited := time.Since(started); waited != 4*time.Second {
			d.Errorf("all that took %v", waited)
		}
		thaw()
		if calls := asleep.Received("call"); len(calls) > 0 {
			d.Errorf("on waking it got %v", calls)
		}
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look"}), "asleep")
	})
}

func TestAPageThatFreezesMidCall(t *testing.T) {
	onDesk(t, func(d *desk) {
		page, _ := d.open(&hosttest.Page{ID: "a", Manual: true})
		read, write := d.start(d.Context(), hub.Call{Tool: "look"}), d.start(d.Context(), hub.Call{Tool: "change"})
		thaw := page.Freeze()
		started := time.Now()
		d.wantError(read(), "TIMEOUT")
		d.wantError(write(), "OUTCOME_UNKNOWN")
		synctest.Wait()
		thaw()
		if waited := time.Since(started); waited > 5*time.Second || len(page.Received("cancel")) != 2 {
			d.Errorf("after %v the page had the cancellations %v", waited, page.Received("cancel"))
		}
	})
}

func TestASlowPageIsNotAFrozenOne(t *testing.T) {
	onDesk(t, func(d *desk) {
		page, _ := d.open(&hosttest.Page{ID: "a", Manual: true})
		slow, never := d.start(d.Context(), hub.Call{Tool: "look"}), d.start(d.Context(), hub.Call{Tool: "look"})
		time.Sleep(46 * time.Second)
		page.Answer(page.Received("call")[0], `{"ok":true}`)
		if got := slow(); got.Raw != `{"ok":true}` {
			d.Errorf("got %s", got.Raw)
		}
		d.wantError(never(), "TIMEOUT", "50s")
	})
}

func TestScopeIsHeldAgainstTheTargetToolsEffect(t *testing.T) {
	onDesk(t, func(d *desk) {
		page, _ := d.open(&hosttest.Page{ID: "a", Tools: append([]string{hosttest.Tool("odd", "harmless")}, tools...)})
		readOnly := hub.Scope{ReadOnly: true}
		for _, tool := range []string{"change", "touch", "odd"} {
			d.wantError(d.call(hub.Call{Tool: tool, Scope: readOnly, Arguments: []byte(`{"dryRun":true}`)}), "BLOCKED_BY_POLICY", "--allow-writes")
		}
		d.wantError(d.call(hub.Call{Tool: "unlisted", Scope: readOnly}), "UNKNOWN_TOOL", "Record a")
		d.wantError(d.call(hub.Call{Tool: "look", Scope: hub.Scope{Tools: []string{"change"}}}), "BLOCKED_BY_POLICY")
		if calls := page.Received("call"); len(calls) > 0 {
			d.Errorf("the page got %v", calls)
		}
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look", Scope: readOnly}), "a")
	})
}

func TestLimitsRefuseOneCallAndLeaveTheLinkUp(t *testing.T) {
	onDesk(t, func(d *desk) {
		page, _ := d.open(&hosttest.Page{ID: "a", Manual: true})
		for arguments, code := range map[string]string{
			`{"a":"` + strings.Repeat("x", wire.MaxArguments) + `"}`:          "TOO_LARGE",
			`{"a":` + strings.Repeat("[", 64) + strings.Repeat("]", 64) + `}`: "TOO_LARGE",
			`[1]`: "INVALID_ARGUMENTS", `"{"`: "INVALID_ARGUMENTS", `{`: "INVALID_ARGUMENTS",
		} {
			d.wantError(d.call(hub.Call{Tool: "look", Arguments: []byte(arguments)}), code)
		}
		var answers []func() gjson.Result
		for range wire.MaxCalls {
			answers = append(answers, d.start(d.Context(), hub.Call{Tool: "look"}))
		}
		d.wantError(d.call(hub.Call{Tool: "look"}), "BUSY")
		calls := page.Received("call")
		page.Answer(calls[0], `{"ok":true,"data":"`+strings.Repeat("x", wire.MaxMessage)+`"}`)
		d.wantError(answers[0](), "TOO_LARGE")
		for i := 1; i < len(calls); i++ {
			page.Answer(calls[i], `{"ok":true}`)
			if got := answers[i](); !got.Get("ok").Bool() {
				d.Fatalf("call %d got %s", i, got.Raw)
			}
		}
	})
}

func TestAPageOfAnotherProtocolIsNotCalled(t *testing.T) {
	onDesk(t, func(d *desk) {
		page, _ := d.open(&hosttest.Page{ID: "a"})
		page.Send(`{"type":"page","protocol":2,"status":"ready"}`)
		d.wantError(d.call(hub.Call{Tool: "look"}), "VERSION_MISMATCH")
	})
}

func TestAQuestionAboutAWriteNeverGoesToAnotherCompany(t *testing.T) {
	onDesk(t, func(d *desk) {
		request := []byte(`{"requestId":"r1"}`)
		_, closeTaker := d.open(&hosttest.Page{ID: "taker", Company: "North"})
		d.call(hub.Call{Tool: "change", Arguments: request})
		sibling, closeSibling := d.open(&hosttest.Page{ID: "sibling", Company: "North"})
		d.open(&hosttest.Page{ID: "stranger", Company: "South", Tools: tools[:1]})
		closeTaker()
		d.wantError(d.call(hub.Call{Tool: "change", Arguments: request}), "UNKNOWN_TOOL", "South")
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look", Arguments: request}), "sibling")
		sibling.Show("covered")
		d.wantError(d.call(hub.Call{Tool: "look", Arguments: request}), "PAGE_COVERED", "North")
		closeSibling()
		d.wantError(d.call(hub.Call{Tool: "look", Arguments: request}), "PAGE_CLOSED", "North")
	})
}

func TestATabInFrontWithNoPageLeavesOnlyWhatAnyPageAnswersAlike(t *testing.T) {
	onDesk(t, func(d *desk) {
		search := strings.Replace(hosttest.Tool("search", "read"), "{", `{"anyPage":true,`, 1)
		behind, _ := d.open(&hosttest.Page{ID: "a", Company: "North", Tools: append([]string{search}, tools...)})
		turnTo := func(tab wire.Tab) {
			time.Sleep(time.Millisecond)
			tab.Origin, tab.UsedAt = hosttest.Origin, time.Now().UnixMicro()
			d.gateway.SetTabs([]wire.Tab{tab})
		}
		turnTo(wire.Tab{Title: "Customer 7"})
		for _, tool := range []string{"look", "change"} {
			d.wantError(d.call(hub.Call{Tool: tool}), "AMBIGUOUS_PAGE", "Customer 7", "Record a", "Alt+F2")
		}
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look", Page: "a"}), "a")
		if found := d.hub.Call(d.Context(), hub.Call{Tool: "search"}); !found.OK || found.Note == "" || d.hub.Known(hub.Scope{}).Pages[0].Active {
			d.Errorf("got %s from %q, or the page counts as active", found.Envelope, found.Note)
		}

		d.open(&hosttest.Page{ID: "b", Company: "South", Tools: behind.Tools})
		d.wantAnswerFrom(d.call(hub.Call{Tool: "search"}), "b")
		turnTo(wire.Tab{Unshared: true})
		d.wantError(d.call(hub.Call{Tool: "search"}), "AMBIGUOUS_PAGE", "not shared")
		if tabs := d.hub.Known(hub.Scope{}).Tabs; len(tabs) > 0 {
			d.Errorf("clients see %v", tabs)
		}

		turnTo(wire.Tab{Title: "Loading"})
		answer := d.start(d.Context(), hub.Call{Tool: "look"})
		d.open(&hosttest.Page{ID: "loaded"})
		d.wantAnswerFrom(answer(), "loaded")
	})
}

func TestAnAnswerWaitsForThePageThatItCallsReady(t *testing.T) {
	onDesk(t, func(d *desk) {
		open := strings.Replace(hosttest.Tool("open", "read"), "{", `{"opensPage":true,`, 1)
		below, closeBelow := d.open(&hosttest.Page{ID: "below", Manual: true, Tools: []string{open}})
		answer := d.start(d.Context(), hub.Call{Tool: "open"})
		started := time.Now()
		below.Answer(below.Received("call")[0], `{"ok":true,"opens":{"record":"token-top","status":"ready"}}`)
		time.AfterFunc(time.Second, func() { (&hosttest.Page{ID: "top", Tools: tools}).Attach(d, d.gateway) })
		if answer(); time.Since(started) != time.Second {
			d.Errorf("the answer came after %v", time.Since(started))
		}

		lost := d.start(d.Context(), hub.Call{Tool: "open", Page: "below"})
		closeBelow()
		d.wantError(lost(), "OUTCOME_UNKNOWN")
	})
}

func TestAGatewayThatSeesNoTabsLetsNoPageAnswerForOneThatWent(t *testing.T) {
	onDesk(t, func(d *desk) {
		d.gateway = gateway.New(gateway.Options{Kind: wire.KindServe})
		hosttest.Connect(d, d.hub, d.gateway)
		behind, _ := d.open(&hosttest.Page{ID: "behind"})
		_, shutPane := d.open(&hosttest.Page{ID: "front"})
		shutPane()
		d.wantError(d.call(hub.Call{Tool: "look"}), "AMBIGUOUS_PAGE", "Record front", "Record behind")
		behind.Use()
		d.wantAnswerFrom(d.call(hub.Call{Tool: "look"}), "behind")
	})
}
