package bench

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"bcwebmcp/e2e/harness"

	"github.com/tidwall/gjson"
)

// block is how many calls one relay makes before the next has its turn.
const block = 20

// A payload is a result size, and the number of rows that gives it.
type payload struct {
	rows, leastBytes, mostBytes int
}

var (
	small = payload{rows: 4, leastBytes: 950, mostBytes: 1_100}
	large = payload{rows: 184, leastBytes: 39_000, mostBytes: 40_000}
)

// A timing is the median milliseconds of a call through a relay, and of the same call inside its page.
type timing struct{ relayed, inPage float64 }

func (m timing) overhead() float64 { return m.relayed - m.inPage }

// figures are what one run finds out about one relay.
type figures struct {
	name          string
	small, large  timing
	start, memory float64
}

// compareRelays measures each relay beside the others.
func compareRelays(t testing.TB, size workload) (webSocket, native figures, peers []figures) {
	bc := startSandbox(t)
	relays := []*relay{
		startWebSocket(t, bc), startNative(t, bc),
		startMCPB(t, bc, "MCP-B, direct", true), startMCPB(t, bc, "MCP-B, through WebMCP", false), startDevTools(t, bc),
	}
	smalls, larges := timeCalls(t, relays, small, size.smallCalls), timeCalls(t, relays, large, size.largeCalls)
	all := make([]figures, len(relays))
	for i, r := range relays {
		all[i] = figures{name: r.name, small: smalls[i], large: larges[i], memory: residentMiB(t, r.pids...)}
	}
	starts := interleave(len(relays), size.starts, func(i int) []float64 { return []float64{timeStart(t, relays[i])} })
	for i := range all {
		all[i].start = starts[i]
	}
	return all[0], all[1], all[2:]
}

// timeCalls makes a number of calls through each relay, and half as many inside its page.
func timeCalls(t testing.TB, relays []*relay, p payload, calls int) []timing {
	arguments := fmt.Sprintf(`{"rows":%d}`, p.rows)
	var texts []string
	for _, r := range relays {
		texts = append(texts, checkedResult(t, r, p, arguments))
	}
	medians := interleave(2*len(relays), calls/block, func(turn int) (times []float64) {
		r, want := relays[turn/2], texts[turn/2]
		if turn%2 == 1 {
			harness.Must(t, json.Unmarshal([]byte(r.tab.Eval(`timeCalls(args[0], JSON.parse(args[1]), args[2])`, rowsTool, arguments, block/2).Raw), &times))
			return times
		}
		return repeat(block, func() {
			if got := r.call(rowsTool, arguments); got != want {
				t.Fatalf("%s changed its answer to %.500s", r.name, got)
			}
		})
	})
	var timings []timing
	for pair := range slices.Chunk(medians, 2) {
		timings = append(timings, timing{relayed: pair[0], inPage: pair[1]})
	}
	return timings
}

// checkedResult returns a relay's text for a call, once it is known to hold all that the page answers.
func checkedResult(t testing.TB, r *relay, p payload, arguments string) string {
	want := r.tab.Eval(`observed.tools.get(args[0]).execute(JSON.parse(args[1]))`, rowsTool, arguments).Str
	if len(want) < p.leastBytes || len(want) > p.mostBytes {
		t.Fatalf("%d rows are %d bytes, want %d to %d: %.500s", p.rows, len(want), p.leastBytes, p.mostBytes, want)
	}
	text := r.call(rowsTool, arguments)
	if !reflect.DeepEqual(gjson.Parse(r.envelope(text)).Value(), gjson.Parse(want).Value()) {
		t.Fatalf("%s gave %.500s, and the page %.500s", r.name, text, want)
	}
	return text
}

func timeStart(t testing.TB, r *relay) float64 {
	var c *client
	server := r.server()
	times := repeat(1, func() {
		c = connect(t, server)
		c.request("tools/list", "{}")
	})
	c.stop()
	return times[0]
}

// interleave gives each of several subjects one turn a round, in shuffled order, so that a slow spell of the machine
// falls on all alike. It returns the median of each one's samples, without the first tenth of the rounds.
func interleave(subjects, rounds int, sample func(subject int) []float64) (medians []float64) {
	samples := make([][]float64, subjects)
	shuffle := rand.New(rand.NewPCG(1, 1))
	for round := range rounds {
		for _, subject := range shuffle.Perm(subjects) {
			if times := sample(subject); round >= rounds/10 {
				samples[subject] = append(samples[subject], times...)
			}
		}
	}
	for _, times := range samples {
		medians = append(medians, median(times))
	}
	return medians
}

// repeat returns the milliseconds that each of several runs of a piece of work took.
func repeat(count int, work func()) (times []float64) {
	for range count {
		started := time.Now()
		work()
		times = append(times, time.Since(started).Seconds()*1000)
	}
	return times
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
