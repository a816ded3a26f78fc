package desktop

// Seeded random ledgers, as plain values in cents from which the tests work out their figures, and as rows in the sandbox.

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

// bookDay counts from 1 January 2019, years before the demo company's first entry.
func bookDay(day int) string {
	return time.Date(2019, 1, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func fromCents(cents int) string { return decimal.New(int64(cents), -2).String() }

// A partyEntry is an invoice, whose cents are positive, or a payment.
type partyEntry struct {
	no, posted, due, cents, remaining int
	party, hold                       string
}

type application struct {
	invoice, payment *partyEntry
	cents            int
}

// A partyBook is the ledger of customers or of vendors.
type partyBook struct {
	recordType, partyTable, entryTable, detailTable string
	partyField, entryField, appliedField            string
	sign                                            int

	parties      []string
	entries      []*partyEntry
	applications []application // those in force
	details      []sandbox.Fields
}

func newPartyBooks() []*partyBook {
	return []*partyBook{{
		recordType: "customer", partyTable: "Customer", entryTable: "Cust. Ledger Entry", detailTable: "Detailed Cust. Ledg. Entry",
		partyField: "Customer No.", entryField: "Cust. Ledger Entry No.", appliedField: "Applied Cust. Ledger Entry No.", sign: 1,
	}, {
		recordType: "vendor", partyTable: "Vendor", entryTable: "Vendor Ledger Entry", detailTable: "Detailed Vendor Ledg. Entry",
		partyField: "Vendor No.", entryField: "Vendor Ledger Entry No.", appliedField: "Applied Vend. Ledger Entry No.", sign: -1,
	}}
}

// fill posts invoices and payments on a few shared days, and applies them in parts, in either direction and late.
func (b *partyBook) fill(o *office, random *rand.Rand) {
	for i := range 5 {
		party := fmt.Sprint("R", i)
		b.parties = append(b.parties, party)
		harness.Must(o, o.bc.Insert(b.partyTable, sandbox.Fields{"No.": party, "Name": "Random " + party}))
		var invoices, payments []*partyEntry
		for range 12 {
			posted := 30 * random.IntN(12)
			invoices = append(invoices, b.post(party, posted, posted+30, 100+random.IntN(90_000), []string{"", "", "QRY", "X"}[random.IntN(4)]))
			paid := random.IntN(400)
			payments = append(payments, b.post(party, paid, paid, -100-random.IntN(90_000), ""))
		}
		for range 20 {
			b.apply(invoices[random.IntN(12)], payments[random.IntN(12)], random)
		}
	}
	for _, e := range b.entries {
		kind := map[bool]string{true: "Invoice", false: "Payment"}[e.cents > 0]
		harness.Must(o, o.bc.Insert(b.entryTable, sandbox.Fields{
			"Entry No.": strconv.Itoa(e.no), b.partyField: e.party, "Document Type": kind, "Posting Date": bookDay(e.posted),
			"Due Date": bookDay(e.due), "On Hold": e.hold, "Open": strconv.FormatBool(e.remaining != 0),
		}))
	}
	harness.Must(o, o.bc.Insert(b.detailTable, b.details...))
}

func (b *partyBook) post(party string, posted, due, cents int, hold string) *partyEntry {
	e := &partyEntry{no: 10_000 + len(b.entries), posted: posted, due: due, cents: cents, remaining: cents, party: party, hold: hold}
	b.entries = append(b.entries, e)
	b.addDetail(e, posted, cents, sandbox.Fields{"Entry Type": "Initial Entry", "Ledger Entry Amount": "true"})
	return e
}

func (b *partyBook) apply(invoice, payment *partyEntry, random *rand.Rand) {
	cents := min(invoice.remaining, -payment.remaining)
	if cents == 0 {
		return
	}
	day := max(invoice.posted, payment.posted) + random.IntN(60)
	applying := []*partyEntry{invoice, payment}[random.IntN(2)]
	undone := random.IntN(5) == 0
	write := func(cents int) {
		for _, side := range []*partyEntry{invoice, payment} {
			cents = -cents
			b.addDetail(side, day, cents, sandbox.Fields{
				"Entry Type": "Application", b.appliedField: strconv.Itoa(applying.no), "Unapplied": strconv.FormatBool(undone),
			})
		}
	}
	if write(cents); undone {
		write(-cents)
		return
	}
	invoice.remaining -= cents
	payment.remaining += cents
	b.applications = append(b.applications, application{invoice, payment, cents})
}

func (b *partyBook) addDetail(e *partyEntry, day, cents int, row sandbox.Fields) {
	row["Entry No."], row[b.entryField], row[b.partyField] = strconv.Itoa(10_000+len(b.details)), strconv.Itoa(e.no), e.party
	row["Posting Date"], row["Initial Entry Due Date"] = bookDay(day), bookDay(e.due)
	row["Amount"], row["Amount (LCY)"] = fromCents(b.sign*cents), fromCents(b.sign*cents)
	b.details = append(b.details, row)
}

// A movement is an entry of a G/L or bank account.
type movement struct {
	account           string
	day, cents, local int
}

func randomMovements(random *rand.Rand, accounts ...string) (movements []movement) {
	for range 300 {
		cents := random.IntN(200_000) - 100_000
		movements = append(movements, movement{accounts[random.IntN(len(accounts))], 7 * random.IntN(150), cents, cents * (80 + random.IntN(10)) / 100})
	}
	return movements
}
