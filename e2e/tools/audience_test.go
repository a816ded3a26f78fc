package tools

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/pages"
)

func hostPages() []int {
	all := []int{sandbox.CustomerCard, sandbox.CustomerList, sandbox.VendorCard, vendorList, sandbox.ItemCard, itemList}
	for _, k := range kinds {
		all = append(all, k.page)
	}
	return all
}

// browse opens a page and reads it again. It returns the page, and which of the extension's files ran beside the page's
// own triggers and their question whether anyone is there.
func browse(t *testing.T, options sandbox.Options, link sandbox.Link) (*pages.View, []string) {
	t.Helper()
	ran := map[string]bool{}
	options.Trace = func(file string) {
		if name := path.Base(file); strings.HasPrefix(name, "WMCP") && !strings.HasSuffix(name, ".PageExt.al") && !strings.HasPrefix(name, "WMCPAudience.") {
			ran[name] = true
		}
	}
	bc, err := sandbox.New(options)
	must(t, err)
	defer bc.Close()
	client, err := bc.Open(link)
	must(t, err)
	must(t, client.Refresh())
	client.SignOut()
	view := client.Screen().Top()
	if view.PageID != link.Page || view.Bookmark == "" {
		t.Fatalf("page %d shows no record", link.Page)
	}
	return view, slices.Sorted(maps.Keys(ran))
}

func hasPanel(view *pages.View) bool {
	return slices.ContainsFunc(view.FactBoxes, func(box pages.Control) bool { return box.Name == "WMCPFactBox" })
}

func TestOnlyOurUsersGetThePanelOnAnyPage(t *testing.T) {
	if len(hostPages()) != 26 {
		t.Fatalf("the pages are %v", hostPages())
	}
	for _, page := range hostPages() {
		if view, ran := browse(t, sandbox.Options{}, sandbox.Link{Page: page}); !hasPanel(view) || len(ran) == 0 {
			t.Errorf("page %d has no working panel for a user who may use it", page)
		}
		view, ran := browse(t, sandbox.Options{}, sandbox.Link{Page: page, User: sandbox.OutsiderUser})
		ours := func(action pages.Action) bool { return strings.HasPrefix(action.Name, "WMCP") }
		if hasPanel(view) || slices.ContainsFunc(view.Actions, ours) || len(ran) > 0 {
			t.Errorf("page %d shows an outsider something of ours, or runs %v", page, ran)
		}
	}
}

func TestNoPageWorksForAgentsWhereThereIsNoPerson(t *testing.T) {
	for _, page := range hostPages() {
		if _, ran := browse(t, sandbox.Options{Unattended: true}, sandbox.Link{Page: page}); len(ran) > 0 {
			t.Errorf("page %d runs %v", page, ran)
		}
	}
}
