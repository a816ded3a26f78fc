package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode"

	"bcwebmcp/host/wire"
)

// print shows a result: its value under --json, and otherwise whatever forPeople prints.
func (p *Process) print(value any, forPeople func()) {
	if p.json {
		p.printJSON(value)
	} else {
		forPeople()
	}
}

func (p *Process) printJSON(value any) {
	fmt.Fprintf(p.Out, "%s\n", wire.Marshal(value))
}

func (p *Process) printTable(rows [][]string) {
	table := tabwriter.NewWriter(p.Out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = printable(cell)
		}
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	table.Flush()
}

// printable keeps a page's text from breaking a table or steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
