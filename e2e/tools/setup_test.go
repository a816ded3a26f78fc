package tools

import (
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

const (
	configurationList = 77103
	configurationCard = 77104
)

func (c *company) export() string {
	c.t.Helper()
	card, err := c.Open(sandbox.Link{Page: configurationCard})
	must(c.t, err)
	must(c.t, card.Action("ExportConfiguration"))
	return string(card.Downloads()[0].Data)
}

// importOver imports a file over the configuration with its code.
func (c *company) importOver(file string) error {
	c.t.Helper()
	list, err := c.Open(sandbox.Link{Page: configurationList})
	must(c.t, err)
	must(c.t, list.Action("ImportConfiguration"))
	if err := list.Upload("configuration.json", []byte(file)); err != nil {
		return err
	}
	return list.Answer(true)
}

func TestConfigurationMovesBetweenCompaniesAsPeopleSaveIt(t *testing.T) {
	source := startCompany(t)
	source.turnEverythingOn()
	must(t, source.Modify("WMCP Configuration", "", sandbox.Fields{"Description": "Büro Zürich", "Amount Ceiling (LCY)": "1234.5"}))
	file := source.export()
	wantTexts(t, file, "{\n  \"format\": ", "\n    { \"name\": \"bc_get_aging\", \"on\": true },\n")
	for name, saved := range map[string]string{
		"as exported":       file,
		"with a BOM":        "\uFEFF" + file,
		"with CRLF":         strings.ReplaceAll(file, "\n", "\r\n"),
		"unquoted number":   strings.Replace(file, `"1234.5"`, "1234.5", 1),
		"code in lowercase": strings.Replace(file, "DEFAULT", "default", 1),
	} {
		target := startCompany(t)
		if err := target.importOver(saved); err != nil || target.export() != file {
			t.Errorf("%s: %v, and the configuration is %s", name, err, target.export())
		}
	}
}

func TestFaultyImportChangesNothing(t *testing.T) {
	c := startCompany(t)
	c.turnEverythingOn()
	file := strings.Replace(c.export(), `"fields": []`, `"fields": [{"table":18,"field":"City"},{"table":18,"field":"Cty"}]`, 1)
	before := c.Snapshot()
	if err := c.importOver(file); err == nil || !strings.Contains(err.Error(), "Cty") {
		t.Errorf("got %v, want an error that names the field", err)
	}
	if changed := before.Changed(c.Snapshot()); len(changed) > 0 {
		t.Errorf("changed %v", changed)
	}
}

func TestUpgradeKeepsWhatIsStored(t *testing.T) {
	c := startCompany(t)
	c.turnEverythingOn()
	must(t, c.Modify("WMCP Setup", "", sandbox.Fields{"Max. Documents": "7"}))
	c.open(sandbox.FullUser, sandbox.CustomerCard, "").data("bc_set_last_accessed_by_webmcp", args{})
	before := c.Snapshot()
	must(t, c.Upgrade())
	if changed := before.Changed(c.Snapshot()); len(changed) > 0 {
		t.Errorf("changed %v", changed)
	}
}

func TestCompanyCreatedAfterTheInstallIsReadOnlyUntilSetUp(t *testing.T) {
	c := startCompany(t)
	installed := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "").tools.Raw
	must(t, c.Delete("WMCP Setup", ""))
	must(t, c.Delete("WMCP Configuration", ""))

	a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "")
	if a.tools.Raw != installed {
		t.Errorf("offers %s", a.tools.Get("#.name"))
	}
	a.data("bc_get_ledger_entries", args{"count": 101}).want("countClampedTo", "100")
	must(t, c.Upgrade())
	if got := c.rows("WMCP Setup", "")[0]["Default Configuration"]; got != "DEFAULT" {
		t.Errorf("the upgrade left the default configuration at %q", got)
	}
}

// The sandbox installs and upgrades the extension as a user who has no permission set.
func TestPublisherNeedsNoPermissionSet(t *testing.T) {
	c := startCompany(t)
	wantPublished := func(step string) {
		t.Helper()
		if setup, configurations := c.rows("WMCP Setup", ""), c.rows("WMCP Configuration", ""); len(setup) != 1 || len(configurations) != 1 {
			t.Errorf("the %s left %v and %v", step, setup, configurations)
		}
	}
	wantPublished("install")
	must(t, c.Delete("WMCP Setup", ""))
	must(t, c.Delete("WMCP Configuration", ""))
	must(t, c.Upgrade())
	wantPublished("upgrade")
}

func TestOnlyAdministratorsChangePolicy(t *testing.T) {
	c := startCompany(t)
	for _, page := range []int{configurationList, configurationCard} {
		// The demo's own sets let this user run every page, as Microsoft's do.
		before := c.Snapshot()
		if client, err := c.Open(sandbox.Link{Page: page, User: sandbox.LimitedUser}); err == nil {
			_ = client.SetField("Allow Edits", "true")
			_ = client.Action("TurnOnAllTools")
			_ = client.Close()
		}
		if changed := before.Changed(c.Snapshot()); len(changed) > 0 {
			t.Errorf("a user changed %v", changed)
		}
	}

	must(t, c.Assign(sandbox.FullUser, "Demo Sales", "WMCP Admin"))
	before := c.Snapshot()
	c.turnEverythingOn()
	if changed := before.Changed(c.Snapshot()); !slices.Contains(changed, "WMCP Configuration Tool") {
		t.Errorf("an administrator changed only %v", changed)
	}
}

func TestSampleAddsAToolAndAPage(t *testing.T) {
	c := startCompany(t, sandbox.Dir("../../al/sample"))
	must(t, c.Insert("Payment Terms", sandbox.Fields{"Code": "0", "Due Date Calculation": "<CM+10D>"}))
	a := c.open(sandbox.FullUser, 77400, "")
	a.call("sample_get_due_date", args{}).wantError("BLOCKED_BY_POLICY")
	c.turnEverythingOn()
	a.data("sample_get_due_date", args{"documentDate": "2028-02-03"}).want("dueDate", "2028-03-10")
	a.call("sample_get_due_date", args{"documentDate": "3 Feb"}).wantError("INVALID_ARGUMENTS")
	a.data("bc_get_current_record_primary_key", args{}).want("table", "Payment Terms").want("primaryKey.0.value", "0")
	c.open(sandbox.FullUser, sandbox.CustomerCard, "").call("sample_get_due_date", args{}).wantError("UNKNOWN_TOOL")
}

func TestSampleDeclaresTheFieldsOfAnotherPage(t *testing.T) {
	c := startCompany(t, sandbox.Dir("../../al/sample"))
	c.insert("Shipment Method", sandbox.Fields{"Code": "0", "Description": "By barge"})
	c.open(sandbox.FullUser, 77401, "").data("bc_get_record_info", args{}).
		want("pageFields", `{"Code":"0","Description":"By barge"}`).want("missing", "")
}

func TestSampleAddsARecordTypeThatIsOffUntilTurnedOn(t *testing.T) {
	c := startCompany(t, sandbox.Dir("../../al/sample"))
	must(t, c.Insert("Payment Terms", sandbox.Fields{"Code": "EOM", "Description": "Month's end", "Due Date Calculation": "<CM>"}))
	a, named := c.open(sandbox.FullUser, sandbox.CustomerCard, ""), args{"recordType": "sampleTerms", "no": "EOM"}
	a.call("bc_get_record_info", named).wantError("BLOCKED_BY_POLICY")
	a.data("bc_find_records", args{"text": "month's end"}).want("records.#", "0")
	c.turnEverythingOn()
	a.data("bc_get_record_info", named).want("dueAfter", "CM")
	a.data("bc_find_records", args{"text": "month's end"}).want("records.#.no", `["EOM"]`).want("records.0.recordType", "sampleTerms")
	a.data("bc_open_record", named).want("pageId", "77400")
	a.call("bc_get_financial_info", named).wantError("INVALID_ARGUMENTS")
}
