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

func TestFaultsPlantedInALAreCaught(t *testing.T) {
	const pipeline, dispatcher = "src/Runtime/Writes/WMCPWritePipeline.Codeunit.al", "src/Runtime/Dispatch/WMCPDispatcher.Codeunit.al"
	for name, fault := range map[string]struct {
		rule                   simulation.Rule
		file, old, replacement string
	}{
		"a request is not closed": {simulation.WrittenOnce, pipeline, `Requests.Close(Attempt, "WMCP Request Status"::done, Reply, Redaction);`, ""},
		"a no counts as a yes":    {simulation.Approved, pipeline, "if Approved then begin", "if Approved or (Title <> '') then begin"},
		"the record is not checked": {
			simulation.MeantRecord, "src/Api/WMCPSubject.Codeunit.al", "OwnPage.RequireShown(Token, Reply);", "",
		},
		"the deadline is ignored": {simulation.NotLate, dispatcher, "if Request.IsLate() then", "if Request.Id() = '' then"},
		"a held event runs when it is replayed": {
			simulation.NoLaterEffect, dispatcher, "if Request.IsLate() then", "if Request.IsLate() and (Request.Kind() = 'execute') then",
		},
		"a reload leaves its request open": {simulation.RealDialog, dispatcher, "Requests.CancelThoseOf(BridgeName);", "Requests.CancelThoseOf('none');"},
		"the second step is not logged": {
			simulation.Audited, "src/Runtime/Audit/WMCPAuditLog.Codeunit.al",
			"AuditEntry.Insert(false);", "if Request.Kind() <> 'execute' then AuditEntry.Insert(false);",
		},
		"an error escapes the trigger": {
			simulation.NoErrorEscapes, "src/Runtime/WMCPEndpoint.Codeunit.al", "Reply.AdoptLastError();", "Error(GetLastErrorText());",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantCaught(t, fault.rule, options(0, sandbox.Dir(harness.EditedApp(t, fault.file, fault.old, fault.replacement))))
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
