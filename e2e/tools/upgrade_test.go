package tools

import (
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/sandbox"
)

// The files in this folder are what release 0.1.0 stored and exported. Never write them with a later one.
const storedByRelease = "testdata/stored-by-0.1.0/"

// startAsReleased returns a company whose tables hold the rows of 0.1.0, and those rows.
func startAsReleased(t *testing.T, apps ...fs.FS) (*company, map[string][]sandbox.Fields) {
	t.Helper()
	c := startCompany(t, apps...)
	content, err := os.ReadFile(storedByRelease + "rows.json")
	must(t, err)
	var tables map[string][]sandbox.Fields
	must(t, json.Unmarshal(content, &tables))
	must(t, c.Delete("WMCP Setup", ""))
	must(t, c.Delete("WMCP Configuration", ""))

	// Each run seeds other system ids, and on another day.
	id := c.rows("Customer", numbered("10000"))[0]["SystemId"]
	for _, row := range tables["WMCP Audit Entry"] {
		row["Logged At"] = c.day(0) + "T12:00:00Z"
		if parts := strings.Split(row["Record Token"], "-"); parts[0] == "18" {
			row["Record Token"] = "18-" + strings.ToLower(strings.ReplaceAll(strings.Trim(id, "{}"), "-", "")) + "-" + parts[2]
		}
	}
	for table, rows := range tables {
		must(t, c.Insert(table, rows...))
	}
	return c, tables
}

func (a *agent) offers(tool string) bool { return a.tools.Get(`#(name=="` + tool + `")`).Exists() }

// wantReleasedPolicy expects what the stored configuration allowed in 0.1.0.
func (c *company) wantReleasedPolicy() {
	c.t.Helper()
	file := envelope{gjson.Parse(c.export()), c.t}
	file.want("description", "Büro Zürich").want("amountCeiling", "25000.504").want("fields.0.field", "Phone No.")
	for name, on := range map[string]string{
		actionTool: "true", fieldsTool: "true", "bc_get_price": "true", "bc_get_aging": "false", quoteTool: "false", previewTool: "false",
		"bc_get_approvals": "false", pageFieldsSwitch: "false",
	} {
		file.want(`tools.#(name=="`+name+`").on`, on)
	}
	var actions []string
	for _, row := range file.Get("tools").Array() {
		if _, action, found := strings.Cut(row.Get("name").Str, "."); found && row.Get("on").Bool() {
			actions = append(actions, action)
		}
	}
	if got := strings.Join(actions, " "); got != "makeOrder post release reopen customer item vendor" {
		c.t.Errorf("the actions and record types that are on are %q", got)
	}
	a := c.open(sandbox.FullUser, sandbox.SalesOrder, "SO-1002")
	a.attempt(actionTool, "dated", args{"action": "post", "postingDate": c.day(-1)}).wantError("BLOCKED_BY_POLICY")
	a.write(actionTool, "p", args{"action": "post"}).want("ok", "true")
}

func TestUpgradeKeepsTheReleasedRowsAndWhatTheyAllowed(t *testing.T) {
	c, tables := startAsReleased(t)
	must(t, c.Upgrade())
	for table, stored := range tables {
		// The upgrade adds the switches that keep new tools off.
		rows := slices.DeleteFunc(c.rows(table, ""), func(row sandbox.Fields) bool {
			return table == "WMCP Configuration Tool" && slices.Contains([]string{"bc_get_approvals", "bc_list_records", pageFieldsSwitch, actionTool + ".postWithChanges"}, row["Tool Name"])
		})
		if len(rows) != len(stored) {
			t.Fatalf("%s has %d rows, want %d", table, len(rows), len(stored))
		}
		for i, row := range stored {
			for field, want := range row {
				if rows[i][field] != want {
					t.Errorf("%s of %s is %q, want %q", field, table, rows[i][field], want)
				}
			}
		}
	}
	c.wantReleasedPolicy()
}

func TestReleasedExportIsImported(t *testing.T) {
	file, err := os.ReadFile(storedByRelease + "export.json")
	must(t, err)
	c := startCompany(t)
	must(t, c.importOver(string(file)))
	c.wantReleasedPolicy()
}

func TestUpgradeAndImportConfineWhoeverCouldNotLeaveTheOpenRecord(t *testing.T) {
	file, err := os.ReadFile(storedByRelease + "export.json")
	must(t, err)
	ways := map[string]func(t *testing.T, off string) *company{
		"tables": func(t *testing.T, off string) *company {
			c, _ := startAsReleased(t)
			must(t, c.Delete("WMCP Configuration Tool", `where("Tool Name"=const(bc_get_aging))`))
			c.insert("WMCP Configuration Tool", sandbox.Fields{"Configuration Code": "DEFAULT", "Tool Name": off, "Enabled": "false"})
			must(t, c.Upgrade())
			return c
		},
		"export": func(t *testing.T, off string) *company {
			c := startCompany(t)
			must(t, c.importOver(strings.Replace(string(file), "bc_get_aging", off, 1)))
			return c
		},
	}
	for way, start := range ways {
		for off, code := range map[string]string{"bc_find_records": "BLOCKED_BY_POLICY", "bc_open_record": "BLOCKED_BY_POLICY", "bc_get_price": ""} {
			t.Run(way+" without "+off, func(t *testing.T) {
				a := start(t, off).open(sandbox.FullUser, sandbox.CustomerCard, "10000")
				a.call("bc_get_financial_info", nil).want("data.no", "10000")
				a.call("bc_get_financial_info", args{"recordType": "customer", "no": "20000"}).want("error.code", code)
			})
		}
	}
}

func TestUpgradeLetsUsersWithNoDefaultGoOnReadingOnce(t *testing.T) {
	fresh := startCompany(t).open(sandbox.LimitedUser, sandbox.SalesOrder, "")
	if !fresh.offers("bc_get_approvals") {
		t.Error("a new company does not offer bc_get_approvals")
	}
	// No tool of 0.1.0 gave approvals.
	want := fresh.tools.Get(`#(name!="bc_get_approvals")#.name`).Raw
	c, _ := startAsReleased(t)
	c.set("WMCP Setup", "", "Default Configuration", "")
	must(t, c.Upgrade())
	if got := c.open(sandbox.LimitedUser, sandbox.SalesOrder, "").tools.Get("#.name").Raw; got != want {
		t.Errorf("offers %s, want %s", got, want)
	}

	c.set("WMCP Setup", "", "Default Configuration", "")
	must(t, c.Upgrade())
	if got := c.open(sandbox.LimitedUser, sandbox.SalesOrder, "").tools.Raw; got != "[]" {
		t.Errorf("a later upgrade grants %s", got)
	}
}

func TestUpgradeKeepsInstalledPartnerReadsOn(t *testing.T) {
	c, _ := startAsReleased(t, sandbox.Dir("testdata/careless"))
	must(t, c.Upgrade())
	for _, visit := range []string{"first", "second"} {
		if !c.open(sandbox.LimitedUser, sandbox.CustomerCard, "").offers("careless_read") {
			t.Errorf("the %s FactBox does not offer a read that was installed, though never used", visit)
		}
	}

	// As if it were installed only now.
	must(t, c.Delete("WMCP Earlier Tool", "where(Name=const(careless_read))"))
	must(t, c.Upgrade())
	if c.open(sandbox.LimitedUser, sandbox.CustomerCard, "").offers("careless_read") {
		t.Error("a read that came after the upgrade is on")
	}
}

func TestUpgradeKeepsAReadInUseOnThoughTheFirstFactBoxMissesIt(t *testing.T) {
	c, _ := startAsReleased(t, sandbox.Dir("../../al/sample"))
	must(t, c.Upgrade())
	c.set("WMCP Setup", "", "Earlier Tools Unlisted", "false")
	if !c.open(sandbox.FullUser, 77400, "").offers("sample_get_due_date") {
		t.Error("a read that the audit shows in use is off")
	}
}

func TestReleasedAuditEntriesOpen(t *testing.T) {
	c, tables := startAsReleased(t)
	must(t, c.Upgrade())
	stored := tables["WMCP Audit Entry"]
	for i, row := range stored {
		entry := c.openAudit(len(stored) - 1 - i)
		wantTexts(t, fieldOf(t, entry, "Record Name"), row["Record Name"])
		squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
		if got := fieldOf(t, entry, "WholeArguments"); squeezed(got) != squeezed(row["Arguments"]) {
			t.Errorf("got the arguments %s, want %s", got, row["Arguments"])
		}
		if row["Table No."] == "18" {
			must(t, entry.Action("OpenRecord"))
			wantShown(t, entry, sandbox.CustomerCard, "10000")
		}
	}
}
