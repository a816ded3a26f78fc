package interp

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

var urlMethods = methods{
	"Hyperlink": action(func(c *Call) { c.Session.ui().Hyperlink(c.Text(0)) }),
	"GetUrl":    getURL,
}

// getURL makes a link to the web client. Its bookmark is the record's position, as the sandbox's client has it.
func getURL(c *Call) Value {
	if !slices.Contains([]string{"Web", "Current", "Default"}, c.Member(0)) || c.Has(2) && c.Member(2) != "Page" {
		unsupported("GetUrl for anything but a page in the web client")
	}
	if c.Bool(5, false) || c.Text(6) != "" {
		unsupported("GetUrl with filters or a layout")
	}
	var query []string
	add := func(name, text string) {
		query = append(query, name+"="+strings.ReplaceAll(url.QueryEscape(text), "+", "%20"))
	}
	if company := c.Text(1); company != "" {
		add("company", company)
	}
	if c.Has(3) {
		add("page", strconv.Itoa(c.Int(3, 0)))
	}
	if c.Has(4) {
		add("bookmark", c.Record(4).GetPosition(false))
	}
	return strings.TrimSuffix(cmp.Or(c.Session.Origin, "http://localhost")+"/?"+strings.Join(query, "&"), "?")
}
