package tools

import (
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

// Customer 30000 pays 220 a desk, and gets 5% off from 2,000. SO-1002 is theirs, and its discount is out of date.
func TestDialogsAddUp(t *testing.T) {
	for name, test := range map[string]struct {
		page      int
		no, tool  string
		arguments args
		rows      []string
	}{
		"quote": {sandbox.CustomerCard, "30000", quoteTool, lines(item("1000", "12")), []string{
			"Sum of the lines: 2,640.00 GBP", "Invoice discount: -132.00 GBP", "Net: 2,508.00 GBP",
			"VAT at 20% on 2,508.00 GBP: 501.60 GBP", "Document total with VAT: 3,009.60 GBP",
		}},
		"comment": {sandbox.SalesOrder, "SO-1002", linesTool, lines(args{"action": "add", "description": "Ring first"}), []string{
			"Business Central recalculates the invoice discount, which was out of date.",
			"Invoice discount: -108.00 GBP (was 0.00 GBP)",
		}},
		"posting": {sandbox.SalesOrder, "SO-1002", actionTool, args{"action": "post"}, []string{
			"Invoice discount: -108.00 GBP", "Net: 2,052.00 GBP", "VAT at 20% on 2,052.00 GBP: 410.40 GBP", "Total with VAT: 2,462.40 GBP",
			"Invoice of 2,462.40 GBP on the account of customer 30000 · ",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			a := startEditable(t).open(sandbox.FullUser, test.page, test.no)
			dialog := a.ask(test.tool, "r", test.arguments)
			wantTexts(t, dialog, strings.Join(test.rows, "\r\n"))
			if totals := strings.Count(dialog, "otal with VAT"); totals != 1 {
				t.Errorf("%d totals in:\n%s", totals, dialog)
			}
			a.approve("r").want("ok", "true")
		})
	}
}

func TestWarningThatCannotBeWorkedOutIsNotSilent(t *testing.T) {
	t.Run("credit", func(t *testing.T) {
		c := startEditable(t)
		must(t, c.Revoke(sandbox.LimitedUser, "Detailed Cust. Ledg. Entry"))
		a := c.open(sandbox.LimitedUser, sandbox.CustomerCard, "10000")
		wantTexts(t, a.ask(quoteTool, "r", lines(item("1000", "1"))), "Warning: the credit limit of ", " could not be checked.", "Detailed Cust. Ledg. Entry")
		a.approve("r").want("ok", "true")
	})
	t.Run("stock", func(t *testing.T) {
		a := startEditable(t).open(sandbox.LimitedUser, sandbox.SalesOrder, "SO-1002")
		add := args{"action": "add", "itemNo": "1000", "quantity": "999"}
		wantTexts(t, a.ask(linesTool, "r", lines(add)), "Warning: the stock could not be checked for 999 PCS of 1000.", "Purchase Line")
		a.approve("r").want("ok", "true")
	})
}
