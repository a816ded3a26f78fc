package sandbox

import (
	"fmt"
	"math/rand/v2"

	"github.com/shopspring/decimal"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// A Ledger is a number of made-up customers with the same number of ledger entries each, in the local currency.
//
// Up to five of a customer's entries are open invoices, posted in the last 150 days and due after 30. They, and the
// credit limit, do not change with Entries while it stays even or odd, and at least five. The other entries are invoices
// of the last two years, each with the payment that closed it. Nothing is posted to the general ledger.
type Ledger struct {
	Customers, Entries int
	Seed               uint64
}

// An Account is what a [Ledger] gave one customer, in cents. Overdue is what fell due before the day of the sandbox's clock.
type Account struct {
	No                                   string
	CreditLimit, Balance, Overdue, Sales int64
}

// firstFilledEntry is far above the numbers that posting draws.
const firstFilledEntry = 1_000_000

// Fill adds a ledger by direct inserts, and returns its customers in the order of their numbers: C00001, C00002 and so on.
// A sandbox can be filled once.
func (s *Sandbox) Fill(ledger Ledger) (accounts []Account, err error) {
	err = s.transaction(func(al *interp.Session) {
		f := filler{
			today:     al.WorkDate,
			customers: newInserter(al, "Customer"),
			entries:   newInserter(al, "Cust. Ledger Entry"),
			details:   newInserter(al, "Detailed Cust. Ledg. Entry"),
			entryNo:   firstFilledEntry, detailNo: firstFilledEntry,
		}
		accounts = f.fill(ledger)
	})
	return accounts, err
}

type filler struct {
	today                       value.Date
	customers, entries, details inserter
	entryNo, detailNo           int // the next of each
}

// A posting is a ledger entry. Its days count from today.
type posting struct {
	no, closedBy        int
	customer            value.Value
	kind                string
	posted, due, closed int
	cents               int64
}

const daysToPay = 30

// fill goes through the customers once for each step of their history, so that their entries are mixed as posting leaves them.
func (f *filler) fill(ledger Ledger) []Account {
	accounts, open := make([]Account, ledger.Customers), make([]int, ledger.Customers)
	numbers := make([]value.Value, ledger.Customers)
	present, past := rand.New(rand.NewPCG(ledger.Seed, 1)), rand.New(rand.NewPCG(ledger.Seed, 2))
	for i := range accounts {
		accounts[i] = Account{No: fmt.Sprintf("C%05d", i+1), CreditLimit: present.Int64N(3) * 500_000}
		open[i] = min(2*present.IntN(3)+ledger.Entries%2, ledger.Entries)
		numbers[i] = value.Code(accounts[i].No)
		f.addCustomer(accounts[i])
	}
	steps := ledger.Entries / 2
	for step := range steps {
		for i := range accounts {
			if step < (ledger.Entries-open[i])/2 {
				invoice := newInvoice(numbers[i], -730+660*step/steps, past)
				f.addPaid(invoice, invoice.due-10+past.IntN(45))
				accounts[i].Sales += invoice.cents
			}
		}
	}
	for i := range accounts {
		for range open[i] {
			invoice := newInvoice(numbers[i], -present.IntN(150), present)
			invoice.no = f.entryNo
			f.addEntry(invoice)
			accounts[i].Sales += invoice.cents
			accounts[i].Balance += invoice.cents
			if invoice.due < 0 {
				accounts[i].Overdue += invoice.cents
			}
		}
	}
	return accounts
}

func newInvoice(customer value.Value, posted int, random *rand.Rand) posting {
	return posting{customer: customer, kind: "Invoice", posted: posted, due: posted + daysToPay, cents: 1000 + random.Int64N(500_000)}
}

func (f *filler) addCustomer(account Account) {
	name := "Made-up Customer " + account.No
	f.customers.insert("No.", account.No, "Name", name, "Search Name", name, "Credit Limit (LCY)", money(account.CreditLimit),
		"Customer Posting Group", "DOMESTIC", "Gen. Bus. Posting Group", "DOMESTIC", "VAT Bus. Posting Group", "DOMESTIC")
}

func (f *filler) addPaid(invoice posting, paid int) {
	payment := posting{customer: invoice.customer, kind: "Payment", posted: paid, due: paid, closed: paid, cents: -invoice.cents}
	invoice.no, payment.no = f.entryNo, f.entryNo+1
	invoice.closedBy, invoice.closed, payment.closedBy = payment.no, paid, invoice.no
	f.addEntry(invoice)
	f.addEntry(payment)
	f.addDetail(invoice, payment, "Application", payment.cents, payment.no)
	f.addDetail(payment, payment, "Application", invoice.cents, payment.no)
}

func (f *filler) addEntry(p posting) {
	var closedAt value.Value = value.Date(0)
	if p.closedBy != 0 {
		closedAt = f.day(p.closed)
	}
	f.entries.insert("Entry No.", p.no, "Transaction No.", p.no, "Customer No.", p.customer, "Sell-to Customer No.", p.customer,
		"Document Type", p.kind, "Document No.", p.document(), "Description", p.kind, "Customer Posting Group", value.Code("DOMESTIC"),
		"Posting Date", f.day(p.posted), "Document Date", f.day(p.posted), "Due Date", f.day(p.due),
		"Sales (LCY)", money(max(p.cents, 0)), "Original Currency Factor", 1, "Positive", p.cents > 0,
		"Open", p.closedBy == 0, "Closed by Entry No.", p.closedBy, "Closed at Date", closedAt)
	f.entryNo++
	f.addDetail(p, p, "Initial Entry", p.cents, 0)
}

// addDetail changes entry's amount when cause is posted.
func (f *filler) addDetail(entry, cause posting, kind string, cents int64, applied int) {
	amount := money(cents)
	f.details.insert("Entry No.", f.detailNo, "Cust. Ledger Entry No.", entry.no, "Entry Type", kind, "Customer No.", entry.customer,
		"Posting Date", f.day(cause.posted), "Document Type", cause.kind, "Document No.", cause.document(), "Transaction No.", cause.no,
		"Amount", amount, "Amount (LCY)", amount, "Initial Entry Due Date", f.day(entry.due), "Initial Document Type", entry.kind,
		"Applied Cust. Ledger Entry No.", applied, "Ledger Entry Amount", applied == 0)
	f.detailNo++
}

func (p posting) document() string { return fmt.Sprintf("%c%d", p.kind[0], p.no) }

func (f *filler) day(offset int) value.Value { return value.Compute(value.Add, f.today, offset) }

func money(cents int64) value.Value { return decimal.New(cents, -2) }

// An inserter adds rows to one table, each of which sets the same fields.
type inserter struct {
	record *interp.Record
	fields map[string]*program.Field
}

func newInserter(al *interp.Session, table string) inserter {
	in := inserter{al.NewRecord(al.Machine.Table(table), false), map[string]*program.Field{}}
	for _, field := range in.record.Table.Fields {
		in.fields[field.Name] = field
	}
	return in
}

// insert takes field names and values in turn. An option's value is its name.
func (in inserter) insert(pairs ...any) {
	for i := 0; i < len(pairs); i += 2 {
		field, v := in.fields[pairs[i].(string)], pairs[i+1]
		if field.Type.Enum != nil {
			v, _ = field.Type.Member(v.(string))
		}
		in.record.SetValue(field, v)
	}
	insertNew(in.record)
}
