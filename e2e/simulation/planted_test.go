package simulation_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/simulation"
	"bcwebmcp/wasm/bridge"
)

// seedsToCatch bounds the search for a planted fault. Most are caught early in the first seed.
const seedsToCatch = 40

func wantCaught(t *testing.T, rule simulation.Rule, planted simulation.Options) {
	t.Helper()
	planted.Calls, planted.MishapRate = 300, 0.02
	for planted.Seed = 1; planted.Seed <= seedsToCatch; planted.Seed++ {
		if report := simulation.Run(t, planted); report.Broke(rule) {
			t.Logf("caught by seed %d within %d calls", planted.Seed, report.Counts["calls"])
			return
		}
	}
	t.Errorf("no breach of %q was noticed", rule)
}

var (
	secondSteps = simulation.Focus{Hazard: simulation.SecondStepMishap}
	drafts      = simulation.Focus{Tool: "bc_draft_email"}
)

func TestFaultsPlantedInALAreCaught(t *testing.T) {
	const (
		pipeline   = "src/Runtime/Writes/WMCPWritePipeline.Codeunit.al"
		dispatcher = "src/Runtime/Dispatch/WMCPDispatcher.Codeunit.al"
		subject    = "src/Api/WMCPSubject.Codeunit.al"
		closeDone  = `Requests.Close(Attempt, "WMCP Request Status"::done, Reply, Redaction);`
	)
	for name, fault := range map[string]struct {
		rule                   simulation.Rule
		file, old, replacement string
		focus                  simulation.Focus
	}{
		"a request is not closed": {rule: simulation.WrittenOnce, file: pipeline, old: closeDone},
		"a draft's request is not closed": {
			rule: simulation.WrittenOnce, file: pipeline, old: closeDone, replacement: "if not IsDraft then " + closeDone,
			focus: simulation.Focus{Tool: drafts.Tool, Hazard: secondSteps.Hazard},
		},
		"a no counts as a yes": {
			rule: simulation.Approved, file: pipeline, old: "if Approved then begin", replacement: "if Approved or (Title <> '') then begin",
		},
		"the record is not checked": {rule: simulation.MeantRecord, file: subject, old: "OwnPage.RequireShown(Token, Reply);"},
		"a write by token lands on the open record": {
			rule: simulation.MeantRecord, file: subject, old: "AimAt(TableNo, Id, Lock);",
			replacement: "if TableNo = OwnPage.TableNo() then ReturnToPage() else AimAt(TableNo, Id, Lock);", focus: drafts,
		},
		"a named read is about the open record": {
			rule: simulation.NamedRecord, file: subject,
			old: "if Host.Token() = OwnPage.Token() then", replacement: "if TableNo = OwnPage.TableNo() then",
		},
		"the dialog gives no warning": {
			rule: simulation.SaysOffScreen, file: "src/Runtime/Writes/WMCPApprovalDialog.Codeunit.al", old: "Lines.AppendLine(OffScreenMsg);",
		},
		"a yes outlasts confinement": {
			rule: simulation.Confined, file: dispatcher, old: "Policy.Load();", replacement: "if Request.Kind() <> 'execute' then Policy.Load();",
			focus: simulation.Focus{Tool: "bc_update_ledger_entry", Hazard: simulation.ConfinedUnderDialog},
		},
		"a confined agent may name any record": {
			rule: simulation.Confined, file: subject, old: "Policy.RequireWholeCompany(Reply);", replacement: "Host.Identify();",
			focus: simulation.Focus{Tool: "probe_add_note", Hazard: simulation.ConfinedUnderDialog},
		},
		"the workspace passes for a record's page": {
			rule: simulation.NotWorkspace, file: "src/Core/Replies/WMCPHostPage.Codeunit.al", old: "Result.Add('workspace', true);", replacement: "exit;",
		},
		"a posting ignores its quantities": {
			rule: simulation.MeantQuantity, file: "src/Domain/Posting/WMCPPostingPlan.Codeunit.al", old: "Quantities.Apply();",
			focus: simulation.Focus{Tool: "bc_run_document_action"},
		},
		"a draft is sent": {
			rule: simulation.SentByPerson, file: "src/Domain/Email/WMCPEmailDraft.Codeunit.al", old: "Call.GetRecord(Source);",
			replacement: `Source.Open(Database::"Sent Email"); Source.Field(6).Value := Subject; Source.Insert(); Clear(Source); Call.GetRecord(Source);`,
			focus:       drafts,
		},
		"the deadline is ignored": {
			rule: simulation.NotLate, file: dispatcher, old: "if Request.IsLate() then", replacement: "if Request.Id() = '' then", focus: secondSteps,
		},
		"a held event runs when it is replayed": {
			rule: simulation.NoLaterEffect, file: dispatcher, old: "if Request.IsLate() then",
			replacement: "if Request.IsLate() and (Request.Kind() = 'execute') then", focus: simulation.Focus{Hazard: simulation.OvertakenByPage},
		},
		"a reload leaves its request open": {
			rule: simulation.RealDialog, file: dispatcher, old: "Requests.CancelThoseOf(BridgeName);", replacement: "Requests.CancelThoseOf('none');",
		},
		"the second step is not logged": {
			rule: simulation.Audited, file: "src/Runtime/Audit/WMCPAuditLog.Codeunit.al",
			old: "AuditEntry.Insert(false);", replacement: "if Request.Kind() <> 'execute' then AuditEntry.Insert(false);",
		},
		"an error escapes the trigger": {
			rule: simulation.NoErrorEscapes, file: "src/Runtime/WMCPEndpoint.Codeunit.al",
			old: "Reply.AdoptLastError();", replacement: "Error(GetLastErrorText());",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			planted := options(0, sandbox.Dir(harness.EditedApp(t, fault.file, fault.old, fault.replacement)))
			planted.Focus = fault.focus
			wantCaught(t, fault.rule, planted)
		})
	}
}

func TestFaultsPlantedInTheBridgeAreCaught(t *testing.T) {
	for name, fault := range map[string]struct {
		rule   simulation.Rule
		tamper func(simulation.Handler) simulation.Handler
	}{
		"a refusal is swallowed": {simulation.Answered, changeAnswers(func(answer bridge.Effect) []bridge.Effect {
			if strings.Contains(answer.Text, "PAGE_COVERED") {
				return nil
			}
			return []bridge.Effect{answer}
		})},
		"a cancelled call is answered again": {simulation.AnsweredOnce, changeAnswers(func(answer bridge.Effect) []bridge.Effect {
			if strings.Contains(answer.Text, "CANCELLED") {
				return []bridge.Effect{answer, answer}
			}
			return []bridge.Effect{answer}
		})},
		"an open write is said to have timed out": {simulation.TrueAnswer, changeAnswers(func(answer bridge.Effect) []bridge.Effect {
			answer.Text = strings.NewReplacer("OUTCOME_UNKNOWN", "TIMEOUT", "PENDING", "TIMEOUT").Replace(answer.Text)
			return []bridge.Effect{answer}
		})},
		"any cover is taken for the dialog":         {simulation.RealDialog, seeDialogsEverywhere},
		"a late reply is taken for the next call's": {simulation.OwnAnswer, ignoreReplyIDs},
		"a cancel from a gateway is ignored": {simulation.NotCancelled, ignoreEvents(func(event bridge.Event) bool {
			return event.Kind == bridge.FromLink && gjson.Get(event.Text, "type").Str == "cancel"
		})},
		"a pause never ends": {simulation.Recovers, ignoreEvents(func(event bridge.Event) bool { return event.Kind == bridge.Resumed })},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			planted := options(0)
			planted.Tamper = fault.tamper
			wantCaught(t, fault.rule, planted)
		})
	}
}

func changeAnswers(change func(bridge.Effect) []bridge.Effect) func(simulation.Handler) simulation.Handler {
	return func(handle simulation.Handler) simulation.Handler {
		return func(now time.Time, event bridge.Event) (effects []bridge.Effect) {
			for _, effect := range handle(now, event) {
				if effect.Kind == bridge.BrowserAnswer || effect.Kind == bridge.ToLink && gjson.Get(effect.Text, "type").Str == "result" {
					effects = append(effects, change(effect)...)
				} else {
					effects = append(effects, effect)
				}
			}
			return effects
		}
	}
}

func ignoreEvents(ignored func(bridge.Event) bool) func(simulation.Handler) simulation.Handler {
	return func(handle simulation.Handler) simulation.Handler {
		return func(now time.Time, event bridge.Event) []bridge.Effect {
			if ignored(event) {
				event = bridge.Event{Kind: bridge.Tick}
			}
			return handle(now, event)
		}
	}
}

func ignoreReplyIDs(handle simulation.Handler) simulation.Handler {
	var lastSent string
	return func(now time.Time, event bridge.Event) []bridge.Effect {
		if event.Kind == bridge.FromAL && gjson.Get(event.Text, "type").Str == "result" {
			event.Text, _ = sjson.Set(event.Text, "id", lastSent)
		}
		effects := handle(now, event)
		for _, effect := range effects {
			if effect.Kind == bridge.ToAL {
				lastSent = gjson.Get(effect.Text, "id").Str
			}
		}
		return effects
	}
}

func seeDialogsEverywhere(handle simulation.Handler) simulation.Handler {
	return func(now time.Time, event bridge.Event) []bridge.Effect {
		effects := handle(now, event)
		if event.Kind == bridge.Covered {
			effects = append(effects, handle(now, bridge.Event{Kind: bridge.DialogSeen})...)
		}
		return effects
	}
}
