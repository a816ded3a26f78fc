package tools

import (
	"fmt"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
)

func (c *company) orderLines(table, documentType, itemNo string) []sandbox.Fields {
	return having(having(having(c.rows(table, ""), "Document Type", documentType), "Type", "Item"), "No.", itemNo)
}

func TestAvailabilityFollowsTheDates(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
	stock := where(having(c.rows("Item Ledger Entry", ""), "Item No.", "1000"), func(entry sandbox.Fields) bool {
		return entry["Location Code"] != "TRUCK"
	})
	// One side of each reservation is on stock, and the other on the sales line that is its demand.
	reservations := having(c.rows("Reservation Entry", ""), "Item No.", "1000")
	for _, offset := range []int{0, 2, 3, 13, 14, 60} {
		day := c.day(offset)
		open := func(table, documentType, dateField string) []sandbox.Fields {
			return upTo(c.orderLines(table, documentType, "1000"), dateField, day)
		}
		const outstanding = "Outstanding Qty. (Base)"
		available := sum(stock, "Quantity").
			Sub(sum(having(reservations, "Source Type", "32"), "Quantity (Base)")).
			Sub(sum(upTo(having(reservations, "Source Type", "37"), "Shipment Date", day), "Quantity (Base)")).
			Add(sum(upTo(c.rows("Transfer Line", ""), "Receipt Date", day), "Qty. in Transit (Base)")).
			Add(sum(open("Purchase Line", "Order", "Expected Receipt Date"), outstanding)).
			Add(sum(open("Sales Line", "Return Order", "Shipment Date"), outstanding)).
			Sub(sum(open("Sales Line", "Order", "Shipment Date"), outstanding)).
			Sub(sum(open("Purchase Line", "Return Order", "Expected Receipt Date"), outstanding))
		a.data("bc_check_item_availability", args{"date": day}).wantQuantity("availableToPromise", available)
	}
}

func TestAvailabilityByLocation(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.ItemCard, "1000")
	all := a.data("bc_check_item_availability", args{"byLocation": true}).
		want("locations.#.locationCode", `["[blank]","EAST","MAIN","TRUCK"]`).
		want("locations.#.inventory.quantity", `["3","10","34","5"]`).
		want("inventory.quantity", "52")

	total := int64(0)
	for _, row := range all.Get("locations").Array() {
		a.data("bc_check_item_availability", args{"locationCode": row.Get("locationCode").Str, "unit": row.Get("inventory.unit").Str}).
			want("availableToPromise", row.Get("availableToPromise").Raw)
		total += row.Get("availableToPromise.quantity").Int()
	}
	all.want("availableToPromise.quantity", fmt.Sprint(total))
	a.data("bc_check_item_availability", args{"locationCode": "EAST", "quantity": "15"}).want("earliestDate", c.day(3))
}

func TestTheDemosAnswersSayWhatTheyLeanOn(t *testing.T) {
	c := startCompany(t)
	c.open(sandbox.FullUser, sandbox.ItemCard, "1100").data("bc_check_item_availability", args{"variantCode": "RED", "quantity": "30"}).
		want("isAvailable", "true").want("reliesOnLateSupply", "true").want("lateReceipts.quantity", "25").
		want("purchaseOrders.#.[no,daysLate]", `[["PO-1002",5]]`)
	c.open(sandbox.FullUser, sandbox.ItemCard, "1000").data("bc_check_item_availability", args{"locationCode": "MAIN"}).
		want("purchaseOrders.#.[no,outstanding.quantity,expectedReceiptDate]", `[["PO-1001","50","`+c.day(14)+`"]]`).
		want("vendorNo", "10000").want("reorderPoint", "")
}

func TestPrices(t *testing.T) {
	c := startCompany(t)
	for _, test := range []struct {
		name      string
		page      int
		no        string
		arguments args
		want      string
	}{
		{"below a break", sandbox.CustomerCard, "10000", args{"itemNo": "1000", "quantity": "9"}, "250 GBP a PCS, 2250"},
		{"at a break", sandbox.CustomerCard, "10000", args{"itemNo": "1000", "quantity": "50"}, "210 GBP a PCS, 10500"},
		{"the bill-to customer's group", sandbox.CustomerCard, "31000", args{"itemNo": "1000"}, "220 GBP a PCS, 220"},
		{"the sales unit", sandbox.CustomerCard, "10000", args{"itemNo": "1200"}, "360 GBP a BOX, 360"},
		{"including VAT", sandbox.CustomerCard, "70000", args{"itemNo": "1000"}, "300 GBP a PCS, 300"},
		{"at an earlier rate", sandbox.CustomerCard, "21000", args{"itemNo": "1000", "date": c.day(-31)}, "312.5 EUR a PCS, 312.5"},
		{"a discount for all", sandbox.ItemCard, "1100", args{"quantity": "20", "variantCode": "RED"}, "120 GBP a PCS, 2160"},
		{"on a document", sandbox.SalesOrder, "SO-1001", args{"itemNo": "1000", "quantity": "10"}, "230 GBP a PCS, 2300"},
		{"the buy-from vendor's", sandbox.VendorCard, "31000", args{"itemNo": "1100"}, "65 GBP a PCS, 65"},
	} {
		before := c.Snapshot()
		price := c.open(sandbox.FullUser, test.page, test.no).data("bc_get_price", test.arguments)
		got := fmt.Sprintf("%s %s a %s, %s", price.Get("unitPrice.amount"), price.Get("unitPrice.currency"), price.Get("quantity.unit"), price.Get("lineAmount.amount"))
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
		for _, table := range before.Changed(c.Snapshot()) {
			if !strings.HasPrefix(table, "WMCP ") {
				t.Errorf("%s changed %s", test.name, table)
			}
		}
	}
}

func TestNothingIsMatchedLoosely(t *testing.T) {
	c := startCompany(t)
	a := c.open(sandbox.FullUser, sandbox.CustomerCard, "10000")
	for _, tool := range []string{"bc_get_price", "bc_check_item_availability"} {
		for _, no := range []string{"1500", "1500*", "Oak desk", "1000|1100"} {
			a.call(tool, args{"itemNo": no}).wantError("RECORD_NOT_FOUND")
		}
		a.call(tool, args{}).wantError("INVALID_ARGUMENTS")
		a.call(tool, args{"itemNo": ""}).wantError("INVALID_ARGUMENTS")
		a.call(tool, args{"itemNo": "1100", "variantCode": "R*"}).want("error.hint", "Choose from: BLUE, PLUM, RED.")
		a.call(tool, args{"itemNo": "1200", "unit": "HOUR"}).want("error.hint", "Choose from: BOX, PCS.")
	}
	c.open(sandbox.FullUser, sandbox.ItemCard, "1000").data("bc_get_price", args{"customerNo": "A*|(B)"}).want("customerNo", "A*|(B)")
}

func TestALongListOfChoicesIsCut(t *testing.T) {
	c := startCompany(t)
	for i := range 60 {
		must(t, c.Insert("Location", sandbox.Fields{"Code": fmt.Sprintf("A%02d", i)}))
	}
	hint := c.open(sandbox.FullUser, sandbox.ItemCard, "1000").call("bc_check_item_availability", args{"locationCode": "X"}).Get("error.hint").Str
	if !strings.HasSuffix(hint, "A49, and more.") {
		t.Error(hint)
	}
}
