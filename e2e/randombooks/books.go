// Package randombooks makes up customers, vendors and items from a seed, and works out their figures with arithmetic that
// shares nothing with the extension. Days count from the work date, and amounts are cents with the sign of the card.
package randombooks

import (
	"fmt"
	"math/rand/v2"
)

// Books is one company's records, in the order of their numbers.
type Books struct {
	Customers, Vendors []Party
	Items              []Item
}

// A Party is a customer or a vendor. Only a customer's limit and orders are stored.
type Party struct {
	No             string
	Limit, OnOrder int64
	Blocked        bool
	Entries        []Entry
}

// An Entry is an invoice or a payment. Its first movement posts it, and the others apply it.
type Entry struct {
	Due       int
	Turnover  int64
	Movements []Movement
}

// A Movement is an amount or a quantity on a day.
type Movement struct {
	Day int
	By  int64
}

// An Item is planned by its reorder point, at the blank location. Its orders are purchases if positive, and else sales.
type Item struct {
	No, VendorNo        string
	Stock, ReorderPoint int64
	LeadDays            int
	Orders, Sales       []Movement
}

// New makes size records of each type. Amounts are few and round, so that many records tie.
func New(seed uint64, size int) (books Books) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range size {
		books.Customers = append(books.Customers, newParty(random, fmt.Sprintf("C%03d", i)))
		books.Vendors = append(books.Vendors, newParty(random, fmt.Sprintf("V%03d", i)))
		books.Items = append(books.Items, newItem(random, fmt.Sprintf("I%03d", i), fmt.Sprintf("V%03d", random.IntN(i+1))))
	}
	return books
}

func amount(random *rand.Rand) int64 { return 10_050 * (1 + random.Int64N(4)) }

func newParty(random *rand.Rand, no string) Party {
	party := Party{No: no, Limit: 20_100 * random.Int64N(3), OnOrder: 10_050 * random.Int64N(3), Blocked: random.IntN(6) == 0}
	for range random.IntN(7) {
		// Multiples of ten days fall on the edges of the buckets, and a few are in the future.
		posted, cents := 20-10*random.IntN(random.IntN(60)+1), amount(random)
		invoice := Entry{Due: posted + 30 - random.IntN(2), Turnover: cents, Movements: []Movement{{posted, cents}}}
		paidOn, paid := posted+10*random.IntN(5), cents/(1+random.Int64N(2))
		payment := Entry{Due: paidOn, Movements: []Movement{{paidOn, -paid}}}
		switch random.IntN(5) {
		case 0, 1:
			party.Entries = append(party.Entries, invoice)
			continue
		case 2, 3:
			appliedOn := paidOn + 20*random.IntN(2)
			invoice.Movements = append(invoice.Movements, Movement{appliedOn, -paid})
			payment.Movements = append(payment.Movements, Movement{appliedOn, paid})
		}
		party.Entries = append(party.Entries, invoice, payment)
	}
	return party
}

func newItem(random *rand.Rand, no, vendorNo string) Item {
	item := Item{No: no, VendorNo: vendorNo, Stock: 5 * random.Int64N(6), ReorderPoint: 10, LeadDays: 7 * random.IntN(3)}
	for range random.IntN(4) {
		item.Orders = append(item.Orders, Movement{7 * (random.IntN(5) - 1), 10*random.Int64N(2) - 5})
		item.Sales = append(item.Sales, Movement{-random.IntN(600), amount(random)})
	}
	return item
}

// Ever is later and earlier than any day in the books.
const Ever = 10_000

func sum(movements []Movement, from, to int) (total int64) {
	for _, m := range movements {
		if from <= m.Day && m.Day <= to {
			total += m.By
		}
	}
	return total
}

// Unpaid is what remained at the end of a day of the entries that are due in a range of days.
func (p Party) Unpaid(asOf, dueFrom, dueTo int) (total int64) {
	for _, entry := range p.Entries {
		if dueFrom <= entry.Due && entry.Due <= dueTo {
			total += sum(entry.Movements, -Ever, asOf)
		}
	}
	return total
}

// Balance counts all that is posted, whatever its date.
func (p Party) Balance() int64 { return p.Unpaid(Ever, -Ever, Ever) }

// Overdue is the part of the balance that was due before the work date.
func (p Party) Overdue() int64 { return p.Unpaid(Ever, -Ever, -1) }

// Exposure is the balance and the orders.
func (p Party) Exposure() int64 { return p.Balance() + p.OnOrder }

// Turnover is the sales or purchases in a range of days.
func (p Party) Turnover(from, to int) (total int64) {
	for _, entry := range p.Entries {
		total += sum([]Movement{{entry.Movements[0].Day, entry.Turnover}}, from, to)
	}
	return total
}

// Turnover is the sales in a range of days.
func (i Item) Turnover(from, to int) int64 { return sum(i.Sales, from, to) }

// Projected is the stock at the end of the lead time.
func (i Item) Projected() int64 { return i.Stock + sum(i.Orders, -Ever, i.LeadDays) }
