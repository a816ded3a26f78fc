package hub_test

// Calls that do not depend on the record shown, and the workspace that answers them.

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

var companyTools = []string{
	hosttest.With(`"anyPageWith":["no","scope=company","kind+number"]`, hosttest.Tool("look", "read")),
	hosttest.With(`"anyRecord":true`, hosttest.Tool("change", "write")),
	hosttest.ToolWithSchema("create", "write", `{"type":"object"}`),
	hosttest.Tool("partner", "write"),
}

func (d *desk) card(id, company string) *hosttest.Page {
	page, _ := d.open(&hosttest.Page{ID: id, Company: company, Tools: companyTools})
	return page
}

func (d *desk) workspace(id, company string) *hosttest.Page {
	page, _ := d.open(&hosttest.Page{ID: id, Company: company, Tools: companyTools, Workspace: true})
	return page
}

func (d *desk) use(page *hosttest.Page) {
	time.Sleep(time.Millisecond)
	page.Use()
}

func (d *desk) turnTo(tab wire.Tab) {
	time.Sleep(time.Millisecond)
	if tab.Origin == "" {
		tab.Origin = hosttest.Origin
	}
	tab.UsedAt = time.Now().UnixMicro()
	d.gateway.SetTabs([]wire.Tab{tab})
}

func with(tool, arguments string) hub.Call { return hub.Call{Tool: tool, Arguments: []byte(arguments)} }

var (
	namedRead  = with("look", `{"no":"10000"}`)
	thisRecord = with("look", `{}`)
)

func changeIn(company, more string) hub.Call {
	return with("change", `{"record":"`+hosttest.Token(company)+`"`+more+`}`)
}

// wantFrom makes a call, checks which page answers it, and returns the hub's note.
func (d *desk) wantFrom(page *hosttest.Page, call hub.Call) (note string) {
	d.Helper()
	synctest.Wait()
	result := d.hub.Call(d.Context(), call)
	if !result.OK || gjson.GetBytes(result.Envelope, "context").Raw != page.Context() {
		d.Errorf("%s %s got %s, want an answer from %s", call.Tool, call.Arguments, result.Envelope, page.ID)
	}
	return result.Note
}

func (d *desk) wantCalls(page *hosttest.Page, want int) {
	d.Helper()
	if synctest.Wait(); len(page.Received("call")) != want {
		d.Errorf("%s got %v, want %d calls", page.ID, page.Received("call"), want)
	}
}

func TestOnlyAReadThatNamesItsRecordOrScopeLeavesTheTabInFront(t *testing.T) {
	onDesk(t, func(d *desk) {
		workspace := d.workspace("w", "North")
		d.turnTo(wire.Tab{Title: "Customer 7"})
		for _, arguments := range []string{`{"no":"10000"}`, `{"no":10000}`, `{"scope":"company"}`, `{"kind":"order","number":1}`, `"{\"no\":\"1\"}"`} {
			if note := d.wantFrom(workspace, with("look", arguments)); !strings.Contains(note, "North, Test") || strings.Contains(note, "Several") {
				d.Errorf("the note is %q", note)
			}
		}
		for _, arguments := range []string{`{}`, `{"no":null}`, `{"no":""}`, `{"no":" "}`, `{"scope":"record"}`, `{"kind":"order"}`, `{"other":"company"}`} {
			d.wantError(d.call(with("look", arguments)), "AMBIGUOUS_PAGE", "Customer 7", "Alt+F2", "arguments: no, or scope=company, or kind and number")
		}
		d.wantCalls(workspace, 5)
	})
}

func TestANamedReadPassesPagesThatCannotTakeIt(t *testing.T) {
	for obstacle, put := range map[string]func(*hosttest.Page){
		"covered": func(p *hosttest.Page) { p.Show("covered") },
		"asking":  func(p *hosttest.Page) { p.Show("asking") },
		"asleep":  func(p *hosttest.Page) { p.Freeze() },
	} {
		t.Run(obstacle, func(t *testing.T) {
			onDesk(t, func(d *desk) {
				workspace := d.workspace("w", "North")
				d.card("stranger", "South")
				for i := range 20 {
					put(d.card(fmt.Sprint("p", i), "North"))
				}
				started := time.Now()
				if d.wantFrom(workspace, namedRead); time.Since(started) > 12*time.Second {
					d.Errorf("that took %v", time.Since(started))
				}
			})
		})
	}
}

func TestANamedReadMovesOnWhenItsPageGoesOrIsCoveredButStaysInItsCompany(t *testing.T) {
	onDesk(t, func(d *desk) {
		stranger := d.workspace("stranger", "South")
		_, closeWorkspace := d.open(&hosttest.Page{ID: "w", Company: "North", Tools: companyTools, Workspace: true})
		card, closeCard := d.open(&hosttest.Page{ID: "a", Company: "North", Tools: companyTools, Manual: true})
		answer := d.start(d.Context(), namedRead)
		card.Answer(card.Received("call")[0], `{"ok":false,"error":{"code":"PAGE_COVERED","message":"m","hint":"h"}}`)
		if got := answer(); got.Get("context.page").Str != "Workspace w" {
			d.Errorf("got %s", got.Raw)
		}

		answer = d.start(d.Context(), namedRead)
		closeWorkspace()
		closeCard()
		d.wantError(answer(), "PAGE_CLOSED", "Record a")
		d.wantCalls(stranger, 0)
	})
}

func TestAnotherCompanyNeverAnswersForTheOneInUse(t *testing.T) {
	onDesk(t, func(d *desk) {
		south := d.workspace("south", "South")
		north, shutPane := d.open(&hosttest.Page{ID: "north", Company: "North", Tools: companyTools})
		if note := d.wantFrom(north, namedRead); !strings.Contains(note, "Several pages") {
			d.Errorf("the note is %q", note)
		}
		north.Show("covered")
		d.wantError(d.call(namedRead), "PAGE_COVERED", "North", "AI Agent Workspace")
		d.turnTo(wire.Tab{})
		d.wantError(d.call(namedRead), "AMBIGUOUS_PAGE", "which company")
		shutPane()
		d.wantError(d.call(namedRead), "AMBIGUOUS_PAGE", "which company")
		d.wantError(d.call(with("create", `{}`)), "AMBIGUOUS_PAGE", "which company")

		d.use(south)
		for _, elsewhere := range []wire.Tab{{Unshared: true}, {Origin: "https://other.test"}} {
			d.turnTo(elsewhere)
			d.wantError(d.call(namedRead), "AMBIGUOUS_PAGE", "which company")
		}
		d.wantCalls(south, 0)
	})
}

func TestAPauseStopsCallsThatAnotherProfileCouldTake(t *testing.T) {
	onDesk(t, func(d *desk) {
		unpaused := d.workspace("w", "North")
		d.startGateway()
		card := d.card("a", "North")
		card.PauseWhileCovered()
		for _, call := range []hub.Call{namedRead, changeIn("North", ""), with("create", `{}`)} {
			d.wantError(d.call(call), "BLOCKED_BY_POLICY", "paused")
		}
		card.Show("paused")
		d.call(namedRead)
		d.wantCalls(card, 1)
		d.wantCalls(unpaused, 0)
	})
}

func TestThisRecordNeverMeansTheWorkspaceWhileAnotherPageCould(t *testing.T) {
	onDesk(t, func(d *desk) {
		workspace := d.workspace("w", "North")
		d.wantFrom(workspace, thisRecord)

		card := d.card("a", "North")
		d.use(workspace)
		for _, call := range []hub.Call{thisRecord, with("partner", `{}`)} {
			if note := d.wantFrom(card, call); note != "" {
				d.Errorf("only one page could answer, yet the note is %q", note)
			}
		}
		if first := d.hub.Known(hub.Scope{}).Pages[0]; first.Page != "a" || !first.Active {
			d.Errorf("the listing starts with %+v", first)
		}

		d.turnTo(wire.Tab{Title: "Customer 7"})
		d.use(workspace)
		d.wantError(d.call(thisRecord), "AMBIGUOUS_PAGE", "Customer 7")

		d.use(card)
		d.use(workspace)
		workspace.Show("covered") // by a page that has no FactBox
		d.wantError(d.call(thisRecord), "PAGE_COVERED")
		d.wantCalls(workspace, 1)
	})
}

func TestAPageOpensOverTheWorkspaceOnlyIfThePersonIsOnIt(t *testing.T) {
	onDesk(t, func(d *desk) {
		opener := []string{hosttest.With(`"opensPage":true`, hosttest.Tool("open", "read"))}
		card, _ := d.open(&hosttest.Page{ID: "a", Tools: opener})
		workspace, _ := d.open(&hosttest.Page{ID: "w", Tools: opener, Workspace: true})
		d.wantFrom(workspace, with("open", `{}`))
		d.use(card)
		d.wantFrom(card, with("open", `{}`))
		d.turnTo(wire.Tab{})
		d.wantError(d.call(with("open", `{}`)), "AMBIGUOUS_PAGE")
	})
}

func TestATokenChoosesItsCompanyAndThePageUsedLastInIt(t *testing.T) {
	onDesk(t, func(d *desk) {
		workspace, card, south := d.workspace("w", "North"), d.card("a", "North"), d.card("b", "South")
		d.wantFrom(card, changeIn("North", ""))
		d.wantFrom(south, changeIn("South", ""))
		d.use(workspace)
		d.turnTo(wire.Tab{})
		d.wantFrom(workspace, changeIn("North", ""))
		workspace.Show("covered")
		d.wantFrom(card, changeIn("North", ""))

		for _, call := range []hub.Call{changeIn("West", ""), with("change", `{"record":"10000"}`)} {
			d.wantError(d.call(call), "RECORD_CHANGED", "any company that has a page open")
		}
		d.open(&hosttest.Page{ID: "c", Company: "North", User: "Other", Tools: companyTools})
		d.wantError(d.call(changeIn("North", "")), "AMBIGUOUS_PAGE", "several users")
	})
}

func TestAWriteForTheOpenRecordAloneGoesToThePageThatShowsIt(t *testing.T) {
	onDesk(t, func(d *desk) {
		showing, _ := d.card("a", "North"), d.card("b", "North")
		d.wantFrom(showing, with("partner", `{"record":"token-a"}`))
		d.wantError(d.call(with("partner", `{"record":"`+hosttest.Token("North")+`"}`)), "AMBIGUOUS_PAGE")
	})
}

func TestAWriteIsSentPastASleepingPageButNeverTwice(t *testing.T) {
	onDesk(t, func(d *desk) {
		workspace, card := d.workspace("w", "North"), d.card("a", "North")
		thaw := card.Freeze()
		d.wantFrom(workspace, changeIn("North", ""))
		thaw()
		d.wantCalls(card, 0)

		taker, closeTaker := d.open(&hosttest.Page{ID: "b", Company: "North", Tools: companyTools, Manual: true})
		answer := d.start(d.Context(), changeIn("North", ""))
		thaw = taker.Freeze()
		d.wantError(answer(), "OUTCOME_UNKNOWN")
		thaw()
		answer = d.start(d.Context(), changeIn("North", ""))
		closeTaker()
		d.wantError(answer(), "OUTCOME_UNKNOWN")
		d.wantCalls(workspace, 1)
		d.wantCalls(card, 0)
	})
}

func TestAnUnsentRetryKeepsNoWriteAtASleepingPage(t *testing.T) {
	// Both calls give up on the page in the same instant, in an order that the scheduler chooses.
	for range 50 {
		onDesk(t, func(d *desk) {
			workspace, card := d.workspace("w", "North"), d.card("a", "North")
			card.Freeze()
			write := changeIn("North", `,"requestId":"r1"`)
			first, retry := d.start(d.Context(), write), d.start(d.Context(), write)
			first()
			d.wantError(retry(), "TIMEOUT")
			d.wantCalls(workspace, 1)
		})
	}
}

func TestARetryGoesToThePageThatMayHoldTheDialog(t *testing.T) {
	const pending = `{"ok":false,"error":{"code":"PENDING","message":"m","hint":"h"}}`
	onDesk(t, func(d *desk) {
		write := changeIn("North", `,"requestId":"r1"`)
		other := d.card("other", "North")
		taker, _ := d.open(&hosttest.Page{ID: "taker", Company: "North", Tools: companyTools, Manual: true})
		first := d.start(d.Context(), write)
		d.use(other)
		second := d.start(d.Context(), write)
		for _, call := range taker.Received("call") {
			taker.Answer(call, pending)
		}
		d.wantError(first(), "PENDING")
		d.wantError(second(), "PENDING")
		taker.Freeze()
		d.wantError(d.call(write), "TIMEOUT", "taker")
		d.wantCalls(other, 0)
	})
}

func TestADryRunOrARefusalTiesNoWriteToItsPage(t *testing.T) {
	onDesk(t, func(d *desk) {
		next := d.card("next", "North")
		first, _ := d.open(&hosttest.Page{ID: "first", Company: "North", Tools: companyTools, Manual: true})
		write := changeIn("North", `,"requestId":"r1"`)
		refused := d.start(d.Context(), write)
		first.Answer(first.Received("call")[0], `{"ok":false,"error":{"code":"BUSY","message":"m","hint":"h"}}`)
		refused()
		dryRun := d.start(d.Context(), changeIn("North", `,"requestId":"r1","dryRun":true`))
		d.use(next)
		d.wantFrom(next, write)
		first.Answer(first.Received("call")[1], `{"ok":true}`)
		dryRun()
	})
}

func TestASecondDialogDoesNotOpenBehindTheFirst(t *testing.T) {
	onDesk(t, func(d *desk) {
		workspace, asking := d.workspace("w", "North"), d.card("a", "North")
		asking.Show("asking")
		d.wantFrom(asking, changeIn("North", ""))
		d.wantFrom(workspace, changeIn("North", `,"dryRun":true`))
	})
}

func TestAWriteAboutNoRecordNeedsOneCompanyAndIsRetriedOnlyThere(t *testing.T) {
	onDesk(t, func(d *desk) {
		create := with("create", `{"requestId":"r1"}`)
		_, closeWorkspace := d.open(&hosttest.Page{ID: "w", Company: "North", Tools: companyTools, Workspace: true})
		card, closeCard := d.open(&hosttest.Page{ID: "a", Company: "North", Tools: companyTools})
		d.wantFrom(card, create)
		d.wantFrom(card, changeIn("North", `,"requestId":"r2"`))

		south := d.card("b", "South")
		d.wantError(d.call(with("create", `{}`)), "AMBIGUOUS_PAGE", "several companies")
		d.wantFrom(card, create)
		closeWorkspace()
		closeCard()
		for _, retry := range []hub.Call{create, changeIn("North", `,"requestId":"r2"`)} {
			d.wantError(d.call(retry), "PAGE_CLOSED", "North", "Do not repeat")
		}
		d.wantCalls(south, 0)
	})
}

func TestClientsAreOfferedWhatAnyPageOfTheCompanyCanAnswer(t *testing.T) {
	onDesk(t, func(d *desk) {
		wantTools := func(want string) {
			d.Helper()
			synctest.Wait()
			if got := gjson.GetBytes(wire.Marshal(d.hub.Tools()), "#.name").Raw; got != want {
				d.Errorf("the tools are %s, want %s", got, want)
			}
		}
		workspace := d.workspace("w", "North")
		d.open(&hosttest.Page{ID: "a", Company: "North", Tools: []string{hosttest.Tool("own", "read")}})
		wantTools(`["own","look","change","create"]`)
		d.use(workspace)
		wantTools(`["own","look","change","create"]`)
		d.cut()
		time.Sleep(time.Minute)
		wantTools(`["look","change","create"]`)
		d.wantError(d.call(namedRead), "NO_PAGE", "AI Agent Workspace", "Alt+Q")
	})
}
