package mcpserver

import (
	"encoding/json"
	"fmt"
	"slices"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

// listPages returns the result of bc_list_pages, for one page if only is set. Pages have most tools in common, so it
// lists those of the first alone.
func listPages(listing hub.Listing, only string, schemas bool) hub.Result {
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
	for i := range listing.Pages {
		switch page := &listing.Pages[i]; {
		case i > 0:
			page.Tools = nil
		case !schemas:
			page.Tools = names(page.Tools)
		}
	}
	if len(listing.Pages) > 0 && (only != "" || listing.Pages[0].Active) {
		context = listing.Pages[0].Context
	}
	return hub.Result{OK: true, Envelope: wire.Marshal(struct {
		OK      bool            `json:"ok"`
		Context json.RawMessage `json:"context"`
		Data    hub.Listing     `json:"data"`
	}{true, context, listing})}
}

// names cuts tools down to their name, and their effect unless that is to read.
func names(tools []hub.Tool) []hub.Tool {
	named := make([]hub.Tool, len(tools))
	for i, tool := range tools {
		if named[i].Name = tool.Name; tool.Effect != hub.Read {
			named[i].Effect = tool.Effect
		}
	}
	return named
}
