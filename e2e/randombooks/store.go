package randombooks

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox"
)

// Money spells cents as results do.
func Money(cents int64) string { return decimal.New(cents, -2).String() }

// Store puts the books in place of the demo's customers, vendors and items.
func (b Books) Store(bc *sandbox.Sandbox, workDate time.Time) error {
	w := writer{workDate: workDate, rows: map[string][]sandbox.Fields{}}
	for _, customer := range b.Customers {
		w.addParty(receivables, customer, sandbox.Fields{"Credit Limit (LCY)": Money(customer.Limit)})
		w.addLine("Sales Line", sandbox.Fields{
			"Sell-to Customer No.": customer.No, "Bill-to Customer No.": customer.No, "Outstanding Amount (LCY)": Money(customer.OnOrder),
		})
	}
	for _, vendor := range b.Vendors {
		w.addParty(payables, vendor, sandbox.Fields{})
	}
	for _, item := range b.Items {
		w.addItem(item)
	}
	err := errors.Join(bc.Delete("Customer", ""), bc.Delete("Vendor", ""), bc.Delete("Item", ""))
	for table, rows := range w.rows {
		err = errors.Join(err, bc.Insert(table, rows...))
	}
	return err
}

// A ledger names the tables and fields of customers or of vendors.
type ledger struct {
	party, entries, details, turnover string
	sign                              int64
}

var (
	receivables = ledger{"Customer", "Cust. Ledger Entry", "Detailed Cust. Ledg. Entry", "Sales (LCY)", 1}
	payables    = ledger{"Vendor", "Vendor Ledger Entry", "Detailed Vendor Ledg. Entry", "Purchase (LCY)", -1}
)

type writer struct {
	workDate time.Time
	rows     map[string][]sandbox.Fields
}

func (w writer) day(offset int) string { return w.workDate.AddDate(0, 0, offset).Format(time.DateOnly) }

// add gives the row a number, far above the demo's, in its key field.
func (w writer) add(table, key string, row sandbox.Fields) (no string) {
	row[key] = strconv.Itoa(500_000 + len(w.rows[table]))
	w.rows[table] = append(w.rows[table], row)
	return row[key]
}

func (w writer) addLine(table string, line sandbox.Fields) {
	line["Document Type"], line["Document No."] = "Order", "RANDOM"
	w.add(table, "Line No.", line)
}

func (w writer) addParty(l ledger, party Party, card sandbox.Fields) {
	card["No."], card["Name"] = party.No, "Made-up "+party.No
	if party.Blocked {
		card["Blocked"] = "All"
	}
	w.rows[l.party] = append(w.rows[l.party], card)
	for _, entry := range party.Entries {
		entryNo := w.add(l.entries, "Entry No.", sandbox.Fields{
			l.party + " No.": party.No, "Posting Date": w.day(entry.Movements[0].Day), "Due Date": w.day(entry.Due),
			l.turnover: Money(l.sign * entry.Turnover), "Open": fmt.Sprint(sum(entry.Movements, -Ever, Ever) != 0),
		})
		entryType := "Initial Entry"
		for _, m := range entry.Movements {
			w.add(l.details, "Entry No.", sandbox.Fields{
				l.party + " No.": party.No, l.entries + " No.": entryNo, "Entry Type": entryType, "Posting Date": w.day(m.Day),
				"Initial Entry Due Date": w.day(entry.Due), "Amount": Money(l.sign * m.By), "Amount (LCY)": Money(l.sign * m.By),
			})
			entryType = "Application"
		}
	}
}

func (w writer) addItem(item Item) {
	w.rows["Item"] = append(w.rows["Item"], sandbox.Fields{
		"No.": item.No, "Description": "Made-up " + item.No, "Base Unit of Measure": "PCS", "Vendor No.": item.VendorNo,
		"Reordering Policy": "Fixed Reorder Qty.", "Reorder Point": fmt.Sprint(item.ReorderPoint), "Reorder Quantity": "25",
		"Lead Time Calculation": fmt.Sprintf("<%dD>", item.LeadDays),
	})
	w.add("Item Ledger Entry", "Entry No.", sandbox.Fields{
		"Item No.": item.No, "Posting Date": w.day(-1), "Open": fmt.Sprint(item.Stock != 0),
		"Quantity": fmt.Sprint(item.Stock), "Remaining Quantity": fmt.Sprint(item.Stock),
	})
	for _, order := range item.Orders {
		table, date := "Purchase Line", "Expected Receipt Date"
		if order.By < 0 {
			table, date = "Sales Line", "Shipment Date"
		}
		w.addLine(table, sandbox.Fields{
			"Type": "Item", "No.": item.No, date: w.day(order.Day), "Outstanding Qty. (Base)": fmt.Sprint(max(order.By, -order.By)),
		})
	}
	for _, sale := range item.Sales {
		w.add("Value Entry", "Entry No.", sandbox.Fields{
			"Item No.": item.No, "Item Ledger Entry Type": "Sale", "Posting Date": w.day(sale.Day),
			"Sales Amount (Actual)": Money(sale.By), "Cost Amount (Actual)": Money(-sale.By / 2), "Invoiced Quantity": "-1",
		})
	}
}
