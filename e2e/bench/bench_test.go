package bench

import (
	"flag"
	"os"
	"testing"
)

// A workload says how much of everything a run does.
type workload struct{ smallCalls, largeCalls, starts int }

var quick = flag.Bool("quick", false, "make a tenth of the calls, fewer starts, and smaller companies")

func chosenWorkload() workload {
	if *quick {
		return workload{smallCalls: 900, largeCalls: 100, starts: 3}
	}
	return workload{smallCalls: 9_000, largeCalls: 1_000, starts: 11}
}

// Each benchmark does its own repeating and prints a table, so run them with -benchtime=1x. A miss fails none of them.

func BenchmarkRelays(b *testing.B) {
	webSocket, native, peers := compareRelays(b, chosenWorkload())
	printFigures(os.Stdout, append([]figures{webSocket, native}, peers...))
	printRows(os.Stdout, peerRows(webSocket, native, peers))
}

func BenchmarkStart(b *testing.B)  { printRows(os.Stdout, startRows(b, chosenWorkload())) }
func BenchmarkCounts(b *testing.B) { printRows(os.Stdout, countRows(b)) }
func BenchmarkScale(b *testing.B)  { printRows(os.Stdout, scaleRows(b, chosenWorkload())) }

func BenchmarkQuestions(b *testing.B) {
	if *quick {
		printQuestions(b, os.Stdout, 100, 100, 1_000)
		return
	}
	printQuestions(b, os.Stdout, 100, 1_000, 10_000)
}
