// Package simulation runs the real hub, gateway, bridge and AL together on a simulated clock, while everything
// between and around them goes wrong. report.go has the rules that a run must keep.
//
// Only the transports, the add-in's TypeScript, the people and the agents are simulated. One seed decides all that they
// do, and one thing happens at a time, so a run can be repeated exactly.
package simulation

import (
	"cmp"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/wasm/bridge"
)

const (
	tabCount     = 4 // the last is on the workspace
	gatewayCount = 2
	clientCount  = 3
)

// A Handler is the Handle method of a bridge.
type Handler = func(time.Time, bridge.Event) []bridge.Effect

// Options describe one run.
type Options struct {
	Seed uint64
	// Calls is how many calls the agents make, at least.
	Calls int
	// MishapRate is the chance that a message is dropped, and likewise delayed, repeated and reordered. With zero, the
	// seed chooses it.
	MishapRate float64
	// Apps must include testdata/probe. An edited copy of our extension among them plants a fault in AL.
	Apps []fs.FS
	// Tamper, if set, wraps each bridge to plant a fault in it.
	Tamper func(Handler) Handler
	Focus  Focus
	// Trace logs every message.
	Trace bool
}

// A world is one run.
type world struct {
	*clock
	*judge
	t       *testing.T
	options Options
	bc      *sandbox.Sandbox
	books   *books

	mishapRate float64
	calm       bool
	lastRef    int
	orphans    []string // what the origin's storage holds of closed pages

	namedReads []*namedRead
	tokens     map[record]string // what the agents have learnt from named reads

	tabs     []*tab
	gateways []*gatewayProcess
	clients  []*client
	lines    []*line
}

// Run plays one seed through, and reports what happened and which rules were broken.
func Run(t *testing.T, options Options) *Report {
	t.Helper()
	// The demo company's dates count from the real day, so it is seeded before the clock is taken over.
	seeded, err := sandbox.New(sandbox.Options{Apps: options.Apps})
	if err != nil {
		t.Fatal(err)
	}
	seeded.Close()
	year, month, day := time.Now().Date()

	report := &Report{Counts: map[string]int{}}
	synctest.Test(t, func(t *testing.T) {
		w := &world{clock: newClock(rand.New(rand.NewPCG(options.Seed, 0))), t: t, options: options, tokens: map[record]string{}}
		w.judge = &judge{Report: report, began: time.Now(), calls: map[string]*call{}, intents: map[string]*intent{}}
		w.bc, err = sandbox.New(sandbox.Options{Apps: options.Apps})
		w.must(err)
		defer w.bc.Close()
		w.bc.SetClock(time.Date(year, month, day, 8, 0, 0, 0, time.Local))
		w.start()
		w.storm()
		w.recover()
		w.conclude()
	})
	return report
}

func (w *world) start() {
	w.books = openBooks(w)
	w.namedReads = w.books.namedReads()
	for range gatewayCount {
		w.gateways = append(w.gateways, startGateway(w))
	}
	for i := range clientCount {
		w.clients = append(w.clients, startClient(w, i))
	}
	for i := range tabCount {
		// The first tab reaches both gateways, as one that is paired in a browser with the extension does.
		reaches := w.gateways
		if i > 0 {
			reaches = []*gatewayProcess{w.gateways[i%gatewayCount]}
		}
		home := sandbox.CustomerCard
		if i == tabCount-1 {
			home = workspacePage
		}
		w.tabs = append(w.tabs, openTab(w, home, reaches))
	}
	w.runFor(time.Second)
}

// storm runs until the agents have made their calls, or a rule is broken.
func (w *world) storm() {
	w.mishapRate = cmp.Or(w.options.MishapRate, pick(w.clock, []float64{0.0003, 0.001, 0.003, 0.01}))
	w.repeat(400*time.Millisecond, w.actAsAgent)
	w.repeat(4*time.Second, func() { pick(w.clock, w.tabs).actAsPerson() })
	w.repeat(12*time.Second, w.breakSomething)
	w.runWhile(func() bool { return len(w.calls) < w.options.Calls && len(w.Violations) == 0 })
}

// repeat acts at random intervals with the given mean, until the storm is over.
func (w *world) repeat(mean time.Duration, act func()) {
	w.after(w.between(0, 2*mean), func() {
		if !w.calm {
			act()
			w.repeat(mean, act)
		}
	})
}

func (w *world) breakSomething() {
	switch w.rand.IntN(11) {
	case 0, 1:
		pick(w.clock, w.gateways).restart()
	case 2:
		w.count("fault: server's clock jumps")
		w.bc.Advance(pick(w.clock, []time.Duration{bridge.CallTimeout, bridge.ApprovalLifetime}) + time.Second)
	case 3:
		pick(w.clock, w.tabs).sleep()
	case 4:
		w.count("fault: policy changes")
		w.books.allowWrites(false)
		w.after(w.between(time.Second, 10*time.Second), func() { w.books.allowWrites(true) })
	case 5:
		w.count("fault: agents are confined")
		w.confineAWhile()
	default:
		if len(w.lines) > 0 {
			w.count("fault: connection cut")
			pick(w.clock, w.lines).cut()
		}
	}
}

func (w *world) confineAWhile() {
	w.books.confine(true)
	w.after(w.between(time.Second, 6*time.Second), func() { w.books.confine(false) })
}

// recover ends the faults and waits for all that is under way. Every page must then serve every agent again.
func (w *world) recover() {
	w.calm, w.mishapRate = true, 0
	w.runFor(2 * longestAbsence)
	for _, t := range w.tabs {
		t.tidy()
	}
	// A real connection loses nothing without ending, and what is lost is only said again on a new one.
	for _, l := range slices.Clone(w.lines) {
		l.cut()
	}
	w.runFor(time.Minute)
	for _, t := range w.tabs {
		// This one may fail: its answer is how a bridge learns that the server's clock or the record has moved.
		w.readNamed(agent{frame: t.frames[0]}, w.namedReads[0], false)
	}
	w.runFor(time.Minute)
	for _, t := range w.tabs {
		for _, a := range w.agentsOf(t.frames[0]) {
			if t.home == workspacePage {
				w.readNamed(a, w.namedReads[0], true)
				continue
			}
			c := w.newCall(echoTool, nil)
			c.mustSucceed = true
			w.send(c, a, echoArguments(c))
		}
	}
	w.runFor(2 * answerWithin)
}

func (w *world) nextRef() int {
	w.lastRef++
	return w.lastRef
}

func (w *world) trace(hop string, message any) {
	if w.options.Trace {
		w.t.Logf("%v %s %.400s", time.Since(w.began), hop, message)
	}
}

// must ends the run on an error of the simulation's own.
func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatalf("seed %d: %v", w.options.Seed, err)
	}
}
