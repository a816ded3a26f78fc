package simulation

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"
	"sync"
	"testing/synctest"
	"time"
)

// A clock runs one task at a time on testing/synctest's time, and is the only source of chance.
type clock struct {
	rand   *rand.Rand
	agenda []task // by time, then in the order given

	wake     chan struct{}
	mu       sync.Mutex
	arrivals []arrival
}

type task struct {
	at  time.Time
	run func()
}

// An arrival is work that a hub's goroutine hands over.
type arrival struct {
	order string
	run   func()
}

func newClock(chance *rand.Rand) *clock {
	return &clock{rand: chance, wake: make(chan struct{}, 1)}
}

func (c *clock) at(when time.Time, run func()) {
	i := sort.Search(len(c.agenda), func(i int) bool { return c.agenda[i].at.After(when) })
	c.agenda = slices.Insert(c.agenda, i, task{when, run})
}

func (c *clock) after(wait time.Duration, run func()) { c.at(time.Now().Add(wait), run) }

// handOver may be called from any goroutine. What arrives in one instant is sorted by order, so that the Go
// scheduler has no say in the run.
func (c *clock) handOver(order string, run func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.arrivals = append(c.arrivals, arrival{order, run})
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *clock) runFor(span time.Duration) {
	over := false
	c.after(span, func() { over = true })
	c.runWhile(func() bool { return !over })
}

func (c *clock) runWhile(more func() bool) {
	for c.takeArrivals(); more(); c.takeArrivals() {
		next := c.agenda[0]
		if wait := time.Until(next.at); wait > 0 {
			select {
			case <-time.After(wait):
			case <-c.wake:
			}
			continue
		}
		c.agenda = c.agenda[1:]
		next.run()
	}
}

func (c *clock) takeArrivals() {
	for {
		synctest.Wait()
		c.mu.Lock()
		arrivals := c.arrivals
		c.arrivals = nil
		c.mu.Unlock()
		if len(arrivals) == 0 {
			return
		}
		slices.SortStableFunc(arrivals, func(a, b arrival) int { return strings.Compare(a.order, b.order) })
		for _, a := range arrivals {
			a.run()
		}
	}
}

func (c *clock) chance(p float64) bool { return c.rand.Float64() < p }

func (c *clock) between(least, most time.Duration) time.Duration {
	return least + time.Duration(c.rand.Int64N(int64(most-least)))
}

// upTo makes every order of magnitude from a millisecond up equally likely.
func (c *clock) upTo(most time.Duration) time.Duration {
	return time.Duration(float64(time.Millisecond) * math.Pow(float64(most/time.Millisecond), c.rand.Float64()))
}

func pick[T any](c *clock, choices []T) T { return choices[c.rand.IntN(len(choices))] }
