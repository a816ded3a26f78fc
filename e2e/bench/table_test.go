package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"text/tabwriter"
)

// A row holds one of our figures against its target: a ratio to another figure if it names one, otherwise a limit.
type row struct {
	measure string
	ours    float64
	against string
	theirs  float64
	target  float64
}

func (r row) value() float64 {
	if r.against == "" {
		return r.ours
	}
	return r.ours / r.theirs
}

// met is false where noise has made the other figure negative.
func (r row) met() bool { return r.theirs >= 0 && r.value() <= r.target }

// peerRows holds each of our paths against whichever peer is best at each measure.
func peerRows(webSocket, native figures, peers []figures) (rows []row) {
	add := func(measure string, of func(figures) float64, webSocketTarget, nativeTarget float64) {
		best := slices.MinFunc(peers, func(a, b figures) int { return cmp.Compare(of(a), of(b)) })
		rows = append(rows,
			row{measure + ", WebSocket", of(webSocket), best.name, of(best), webSocketTarget},
			row{measure + ", native", of(native), best.name, of(best), nativeTarget})
	}
	add("Overhead at 1 KB, ms", func(f figures) float64 { return f.small.overhead() }, 0.5, 1)
	add("Overhead at 40 KB, ms", func(f figures) float64 { return f.large.overhead() }, 1, 1.5)
	add("Start to first tool list, ms", func(f figures) float64 { return f.start }, 0.05, 0.05)
	add("Memory after the calls, MiB", func(f figures) float64 { return f.memory }, 0.33, 0.33)
	return rows
}

func printFigures(w io.Writer, all []figures) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nRelay\t1 KB: call - in page = overhead, ms\t40 KB\tStart, ms\tMemory, MiB")
	sum := func(m timing) string { return fmt.Sprintf("%.3f - %.3f = %.3f", m.relayed, m.inPage, m.overhead()) }
	for _, f := range all {
		fmt.Fprintf(table, "%s\t%s\t%s\t%.1f\t%.1f\n", f.name, sum(f.small), sum(f.large), f.start, f.memory)
	}
	table.Flush()
}

func printRows(w io.Writer, rows []row) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nMeasure\tOurs\tAgainst\tRatio\tAt most\tVerdict")
	for _, r := range rows {
		against, ratio, verdict := "", "", "MISSED"
		if r.against != "" {
			against, ratio = digits(r.theirs)+" ("+r.against+")", digits(r.value())
		}
		if r.met() {
			verdict = "met"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%v\t%s\n", r.measure, digits(r.ours), against, ratio, r.target, verdict)
	}
	table.Flush()
}

// digits rounds to three significant digits, and writes no exponent.
func digits(value float64) string {
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.3g", value), 64) // It was a float a moment ago.
	return fmt.Sprint(rounded)
}
