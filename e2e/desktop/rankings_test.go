package desktop

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/randombooks"
	"bcwebmcp/e2e/sandbox"
)

const listRecords = "bc_list_records"

// A standing is one record's figure, in cents.
type standing struct {
	no    string
	cents int64
}

// wantRanking holds a whole list against the standings, largest first, and its total against their sum.
func wantRanking(t *testing.T, result harness.Result, figure string, standings []standing) {
	t.Helper()
	slices.SortStableFunc(standings, func(a, b standing) int { return cmp.Compare(b.cents, a.cents) })
	var got, want []string
	var total int64
	for _, s := range standings {
		want, total = append(want, s.no+"="+randombooks.Money(s.cents)), total+s.cents
	}
	for _, row := range result.Get("data.records").Array() {
		got = append(got, row.Get("no").Str+"="+row.Get(figure+".amount").Str)
	}
	if len(want) < 3 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v and at least three, in %.400s", got, want, result.Raw)
	}
	if got := result.Text("data.totals." + figure + ".amount"); got != randombooks.Money(total) {
		t.Errorf("the total is %s, want %s", got, randombooks.Money(total))
	}
}

// positive returns the standings of the parties whose figure is above zero.
func positive(parties []randombooks.Party, figure func(randombooks.Party) int64) (standings []standing) {
	for _, party := range parties {
		if figure(party) > 0 {
			standings = append(standings, standing{party.No, figure(party)})
		}
	}
	return standings
}

func TestEachQuestionAboutTheCompanyTakesOneCall(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	workDate, books := time.Date(2027, time.June, 15, 12, 0, 0, 0, time.Local), randombooks.New(1, 40)
	day := func(offset int) string { return workDate.AddDate(0, 0, offset).Format(time.DateOnly) }
	harness.Must(t, books.Store(o.bc.Sandbox, workDate))
	o.bc.SetClock(workDate)
	o.startBrowser()
	o.open(customer("C001"))
	client := o.Client("Controller")
	client.WaitForTool(listRecords)
	ask := func(recordType string, arguments harness.Args) harness.Result {
		arguments["recordType"], arguments["count"] = recordType, 40
		return client.Call(listRecords, arguments)
	}

	for _, side := range []struct {
		recordType, turnover string
		parties              []randombooks.Party
	}{{"customer", "sales", books.Customers}, {"vendor", "purchases", books.Vendors}} {
		t.Run("overdue, biggest first, by "+side.recordType, func(t *testing.T) {
			result := ask(side.recordType, harness.Args{"where": "overdue", "sortBy": "overdue"})
			wantRanking(t, result, "overdue", positive(side.parties, randombooks.Party.Overdue))
		})
		t.Run("aged debt by "+side.recordType, func(t *testing.T) {
			result := ask(side.recordType, harness.Args{"asOf": day(0)})
			for i, due := range [][2]int{{0, randombooks.Ever}, {-30, -1}, {-60, -31}, {-90, -61}, {-randombooks.Ever, -91}} {
				var total int64
				for _, party := range side.parties {
					cents := party.Unpaid(0, due[0], due[1])
					total += cents
					got := result.Text(fmt.Sprintf(`data.records.#(no==%q).buckets.%d.balance.amount`, party.No, i))
					if cmp.Or(got, "0") != randombooks.Money(cents) {
						t.Errorf("bucket %d of %s is %q, want %d cents", i, party.No, got, cents)
					}
				}
				result.Want(fmt.Sprintf("data.totals.buckets.%d.balance.amount", i), randombooks.Money(total))
			}
		})
		t.Run("this year against last by "+side.recordType, func(t *testing.T) {
			figure, january, lastJanuary := side.turnover+"ExcludingVat", -165, -165-365
			wantRanking(t, ask(side.recordType, harness.Args{"sortBy": side.turnover}), figure,
				positive(side.parties, func(p randombooks.Party) int64 { return p.Turnover(january, 0) }))
			wantRanking(t, ask(side.recordType, harness.Args{"sortBy": side.turnover, "toDate": "2026-12-31"}), figure,
				positive(side.parties, func(p randombooks.Party) int64 { return p.Turnover(lastJanuary, january-1) }))
		})
	}

	t.Run("who is over their limit", func(t *testing.T) {
		var got, want []string
		for _, p := range books.Customers {
			if p.Limit != 0 && p.Exposure() > p.Limit {
				want = append(want, p.No+"="+randombooks.Money(p.Limit-p.Exposure()))
			}
		}
		for _, row := range ask("customer", harness.Args{"where": "overLimit"}).Get("data.records").Array() {
			got = append(got, row.Get("no").Str+"="+row.Get("availableCredit.amount").Str)
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
	t.Run("top items", func(t *testing.T) {
		var standings []standing
		for _, item := range books.Items {
			if cents := item.Turnover(-300, -20); cents != 0 {
				standings = append(standings, standing{item.No, cents})
			}
		}
		wantRanking(t, ask("item", harness.Args{"sortBy": "sales", "fromDate": day(-300), "toDate": day(-20)}), "salesExcludingVat", standings)
	})
	t.Run("what to reorder, and from whom", func(t *testing.T) {
		var got, want []string
		for _, item := range books.Items {
			if item.Projected() <= item.ReorderPoint {
				want = append(want, fmt.Sprintf(`["%s","%d","Made-up %s"]`, item.No, item.Projected(), item.VendorNo))
			}
		}
		for _, row := range ask("item", harness.Args{"where": "toReorder"}).Get("data.records").Array() {
			got = append(got, row.Get("[no,locations.0.projectedBalance.quantity,locations.0.vendorName]").Raw)
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
	t.Run("selected fields keep their period", func(t *testing.T) {
		result := ask("customer", harness.Args{"sortBy": "sales", "fields": []string{"no", "salesExcludingVat"}})
		if result.Text("data.fromDate") != "2027-01-01" || result.Get("data.records.0.name").Exists() {
			t.Error(result.Raw)
		}
	})
	client.Call(primaryKey, nil).Want("context.recordName", "Customer C001 · Made-up C001")
}
