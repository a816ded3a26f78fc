package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"bcwebmcp/host/hub"
)

func (p *Process) pagesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "pages",
		Short: "List the open Business Central pages and their tools",
		Args:  cobra.NoArgs,
		RunE: p.connected(func(ctx context.Context, h *hub.Hub, _ []string) error {
			listing := h.List(ctx, hub.Scope{})
			p.print(listing, func() { p.printListing(listing) })
			if len(listing.Pages) == 0 {
				return exitError{code: exitNoPage}
			}
			return nil
		}),
	}
}

func (p *Process) printListing(listing hub.Listing) {
	for _, tab := range listing.Tabs {
		fmt.Fprintf(p.Out, "A tab on %s %s has no page to call (%s).\n", printable(tab.Origin), strconv.Quote(tab.Title), tab.Status)
	}
	if len(listing.Pages) == 0 {
		fmt.Fprintln(p.Err, listing.Hint)
		return
	}
	rows := [][]string{{"PAGE", "STATUS", "TOOLS", "SHOWS"}}
	for _, page := range listing.Pages {
		rows = append(rows, []string{page.Page, page.Status, strconv.Itoa(len(page.Tools)), hub.Describe(page.Environment, page.Context)})
	}
	p.printTable(rows)

	active := listing.Pages[0]
	fmt.Fprintf(p.Out, "\nTools of %s:\n", active.Page)
	rows = nil
	for _, tool := range active.Tools {
		rows = append(rows, []string{"  " + tool.Name, string(tool.Effect), tool.Title})
	}
	p.printTable(rows)
}
