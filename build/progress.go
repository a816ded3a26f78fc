package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"
)

// A testEvent is one line of go test -json.
type testEvent struct {
	Action, Package, Test, Output string
	Elapsed                       float64
}

// showProgress reports each failed test and each package as it ends. Left to itself, go test holds a package's result
// back until every package listed before it has finished.
func showProgress(w io.Writer, events io.Reader) {
	held := map[string][]testEvent{} // by package: its own output, and that of its tests that have not ended
	release := func(pkg string, show bool, chosen func(testEvent) bool) {
		held[pkg] = slices.DeleteFunc(held[pkg], func(e testEvent) bool {
			if show && chosen(e) {
				fmt.Fprint(w, e.Output)
			}
			return chosen(e)
		})
	}
	for lines := bufio.NewReader(events); ; {
		line, err := lines.ReadBytes('\n')
		var event testEvent
		if json.Unmarshal(line, &event) != nil {
			fmt.Fprintf(w, "%s", line)
		}
		switch event.Action {
		case "build-output":
			fmt.Fprint(w, event.Output)
		case "output":
			held[event.Package] = append(held[event.Package], event)
		case "pass", "skip", "fail":
			// A package's end takes with it the tests that a panic or a timeout cut short.
			release(event.Package, event.Action == "fail", func(e testEvent) bool { return event.Test == "" || e.Test == event.Test })
			if event.Test == "" && event.Action == "pass" {
				fmt.Fprintf(w, "ok  \t%s\t%.1fs\n", event.Package, event.Elapsed)
			}
		}
		if err != nil {
			return
		}
	}
}
