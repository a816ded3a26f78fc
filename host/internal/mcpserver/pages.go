package mcpserver

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// definitionBudget is how many bytes of other pages' tool definitions a listing holds beside the first page's, which
// keeps many tabs under the 25,000 tokens past which some clients cut a result.
const definitionBudget = 24 << 10

const abridgedHint = "A tool listed without its inputSchema is the same as on an earlier page, or was left out for length. " +
	"Call bc_list_pages with page for all of one page's schemas."

// listPages returns the result of bc_list_pages, for one page if only is set.
func listPages(listing hub.Listing, only string) hub.Result {
	if only != "" {
		listing.Tabs = nil
		listing.Pages = slices.DeleteFunc(listing.Pages, func(page hub.ListedPage) bool { return page.Page != only })
		if len(listing.Pages) == 0 {
			return (&hub.Error{
				Code:    hub.CodePageClosed,
				Message: fmt.Sprintf("No open page has the id %q.", wire.Clip(only, 64)),
				Hint:    "Call bc_list_pages with no page to see what is open.",
			}).Result()
		}
	}
	context := json.RawMessage("{}")
	if len(listing.Pages) > 0 && (only != "" || listing.Pages[0].Active) {
		context = listing.Pages[0].Context
	}
	if abridge(listing.Pages) {
		listing.Hint = strings.TrimSpace(listing.Hint + " " + abridgedHint)
	}
	return hub.Result{OK: true, Envelope: wire.Marshal(struct {
		OK      bool            `json:"ok"`
		Context json.RawMessage `json:"context"`
		Data    hub.Listing     `json:"data"`
	}{true, context, listing})}
}

// abridge cuts repeated definitions, and those past the budget, down to their name and effect.
func abridge(pages []hub.ListedPage) (cut bool) {
	latest := map[string]hub.Tool{}
	budget := definitionBudget
	for i, page := range pages {
		for j, tool := range page.Tools {
			size := len(tool.Description) + len(tool.InputSchema)
			if i > 0 && (latest[tool.Name].Equal(tool) || size > budget) {
				page.Tools[j], cut = hub.Tool{Name: tool.Name, Effect: tool.Effect}, true
				continue
			}
			latest[tool.Name] = tool
			if i > 0 {
				budget -= size
			}
		}
	}
	return cut
}
