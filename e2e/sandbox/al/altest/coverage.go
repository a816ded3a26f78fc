package altest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// Coverage records which statements have run. The zero value is ready, and sessions may share it.
type Coverage struct {
	mu  sync.Mutex
	ran map[program.Pos]bool
}

// Hit records a statement. It fits interp.Session.Cover.
func (c *Coverage) Hit(stmt program.Stmt) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ran == nil {
		c.ran = map[program.Pos]bool{}
	}
	c.ran[stmt.Position()] = true
}

// Report is the statement coverage of one app.
type Report struct {
	App            string
	Covered, Total int
	// Uncovered lists, for each file, the lines that have a statement that never ran.
	Uncovered map[string][]int
}

// Report measures an app.
func (c *Coverage) Report(app *program.App) Report {
	c.mu.Lock()
	defer c.mu.Unlock()
	report := Report{App: app.Name, Uncovered: map[string][]int{}}
	for _, procedure := range app.Code {
		program.Walk(procedure.Body, func(node syntax.Node) {
			if _, isExpr := node.(program.Expr); isExpr {
				return
			}
			at := node.Position()
			report.Total++
			if c.ran[at] {
				report.Covered++
			} else {
				report.Uncovered[at.File] = append(report.Uncovered[at.File], at.Line)
			}
		})
	}
	for file, lines := range report.Uncovered {
		slices.Sort(lines)
		report.Uncovered[file] = slices.Compact(lines)
	}
	return report
}

// Percent is the share of statements that ran. An app with none is fully covered.
func (r Report) Percent() float64 {
	if r.Total == 0 {
		return 100
	}
	return 100 * float64(r.Covered) / float64(r.Total)
}

// Summary is the figure in one line.
func (r Report) Summary() string {
	return fmt.Sprintf("%s: %.1f%% of statements covered (%d of %d)", r.App, r.Percent(), r.Covered, r.Total)
}

// String is the summary, then a line for each file that has uncovered lines.
func (r Report) String() string {
	out := []string{r.Summary()}
	for _, file := range slices.Sorted(maps.Keys(r.Uncovered)) {
		var lines []string
		for _, line := range r.Uncovered[file] {
			lines = append(lines, strconv.Itoa(line))
		}
		out = append(out, fmt.Sprintf("    %s: %s", file, strings.Join(lines, ", ")))
	}
	return strings.Join(out, "\n")
}
