package sandbox_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/e2e/sandbox/al/pages"
)

// Whatever a person clicks and types, AL may refuse, but the sandbox itself must not fail.
func TestRandomUseFindsNoFaultInTheSandbox(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		client := open(t, start(t, sandbox.Options{}), sandbox.Link{})
		for range 150 {
			command := pick(random, possible(random, client.Screen()))
			faults := []string{}
			if err := client.Do(command); err != nil {
				faults = append(faults, err.Error())
			}
			for _, view := range client.Screen().Top().WithParts() {
				for _, field := range view.Fields() {
					faults = append(faults, field.Error)
				}
			}
			if all := strings.Join(faults, ""); strings.Contains(all, "Fault in the sandbox") {
				t.Fatalf("seed %d, %+v: %s", seed, command, all)
			}
		}
	}
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func possible(random *rand.Rand, screen *pages.Screen) []pages.Command {
	if screen.Dialog != nil {
		return []pages.Command{{Type: pages.Answer, Value: "yes"}, {Type: pages.Answer, Value: "no"}}
	}
	commands := []pages.Command{{Type: pages.Open, Page: pick(random, screen.Directory).ID}}
	for _, view := range screen.Top().WithParts() {
		text := pick(random, []string{"", "A", "1", "-2.5", "1000", "10000", "true", "Item", "<>*|(", "01/02/27"})
		add := func(kind pages.CommandType, control, bookmark string) {
			commands = append(commands, pages.Command{Type: kind, View: view.ID, Control: control, Value: text, Bookmark: bookmark})
		}
		add(pages.Close, "", "")
		for _, kind := range view.Commands {
			add(kind, "", "")
		}
		for _, action := range view.Actions {
			add(pages.Invoke, action.Name, "")
		}
		if fields := view.Fields(); fields != nil {
			for _, kind := range []pages.CommandType{pages.Set, pages.Set, pages.Set, pages.Lookup, pages.DrillDown, pages.Filter, pages.Sort} {
				add(kind, pick(random, fields).Name, "")
			}
		}
		if owner, rows := view.Find(func(c *pages.Control) bool { return c.Grid != nil && c.Grid.Rows != nil }); owner == view {
			add(pages.Select, "", pick(random, rows.Grid.Rows).Bookmark)
		}
	}
	return commands
}
