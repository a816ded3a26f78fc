package sandbox

import (
	"net/url"
	"strconv"
	"strings"
)

// The numbers of the base application's pages that tests open most.
const (
	CustomerCard = 21
	CustomerList = 22
	VendorCard   = 26
	ItemCard     = 30
	SalesQuote   = 41
	SalesOrder   = 42
)

// A Link is a deep link. Its zero value is the home screen, as FullUser, in the first company.
type Link struct {
	Page int
	// Filter is as in Business Central's links: 'No.' IS '20000' AND 'Name' IS 'A*'.
	Filter  string
	Company string
	User    string
	// Collapsed starts the browser with the FactBox pane shut.
	Collapsed bool
}

// At returns the link to a page at the record with that "No.".
func At(page int, no string) Link {
	return Link{Page: page, Filter: "'No.' IS '" + no + "'"}
}

// String returns the link's path and query, to append to the address that Listen returns.
func (l Link) String() string {
	return "/?" + strings.ReplaceAll(l.query().Encode(), "+", "%20")
}

func (l Link) query() url.Values {
	query := url.Values{}
	for name, value := range map[string]string{"filter": l.Filter, "company": l.Company, "user": l.User} {
		if value != "" {
			query.Set(name, value)
		}
	}
	if l.Page != 0 {
		query.Set("page", strconv.Itoa(l.Page))
	}
	if l.Collapsed {
		query.Set("factboxes", "collapsed")
	}
	return query
}
