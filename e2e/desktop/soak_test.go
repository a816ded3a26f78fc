//go:build soak

package desktop

import (
	"context"
	"flag"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	script "github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/build/project"
	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
)

var rounds = flag.Int("rounds", 5, "how many rounds of each kind the soak measures")

const (
	warmUpRounds = 2
	// callsPerStep is how many calls each page must serve after each fault.
	callsPerStep = 20
)

// slack is how much each kind of figure may rise, however many rounds there are.
var slack = map[string]int64{"goroutines": 0, "heap": 512 << 10, "script heap": 1 << 20, "listeners": 0, "registrations": 0}

// A soak has one page that reaches clients through the extension, and one that is paired with serve.
type soak struct {
	*office
	tabs    map[string]*harness.Tab // by customer
	origin  string                  // of the paired page
	server  harness.Server
	clients []*harness.Client

	mu      sync.Mutex
	answers map[string]int // by error code, or for a success by customer
}

func TestSoak(t *testing.T) {
	s := startSoak(t)
	s.wantNoGrowth("crashes", func() {
		s.step(s.killGateway)
		s.step(s.stopWorker)
		s.step(s.restartServe)
	})
	// The gateways live through these rounds, so their own growth shows.
	s.wantNoGrowth("comings and goings", func() {
		for _, tab := range s.tabs {
			s.step(func() {
				tab.ToggleFactBoxes()
				tab.ToggleFactBoxes()
			})
		}
		s.step(func() {
			visitor := s.Client("Visitor")
			visitor.CallUntil(recordInfo, nil, "ok", "true")
			visitor.Session.Close()
		})
	})

	t.Log("answers:", s.answers)
	for _, tab := range s.tabs {
		if exceptions := tab.Exceptions(); len(exceptions) > 0 {
			t.Error(exceptions)
		}
	}
	races, _ := filepath.Glob(filepath.Join(s.Home, "race.*"))
	for _, race := range races {
		report, _ := os.ReadFile(race)
		t.Errorf("%s", report)
	}
}

func startSoak(t *testing.T) *soak {
	program := filepath.Join(t.TempDir(), project.Executable("bcwebmcp"))
	if _, err := project.Go(t.Context(), []string{"CGO_ENABLED=1"}, "build", "-race", "-o", program, "./e2e/desktop/testdata/watched"); err != nil {
		t.Fatalf("the race detector needs a C compiler: %v", err)
	}
	o := &office{T: t, Desktop: harness.NewDesktopWith(t, program), bc: harness.StartSandbox(t, sandbox.Options{})}
	o.Env = append(o.Env, "VITALS_FOLDER="+o.Home, "GORACE=atexit_sleep_ms=0 log_path="+filepath.Join(o.Home, "race"))
	o.browser = o.StartBrowser(harness.BrowserOptions{}, o.bc.URL)
	paired := harness.StartSandbox(t, sandbox.Options{})
	s := &soak{office: o, origin: paired.URL, server: o.Serve("--origin", paired.URL), answers: map[string]int{}}
	s.tabs = map[string]*harness.Tab{"10000": o.open(customer("10000")), "20000": o.browser.Open(t, paired.Link(customer("20000")))}
	enterCode(s.tabs["20000"], s.server.Code)
	s.clients = []*harness.Client{o.Client("First"), o.Client("Second")}
	return s
}

func (s *soak) restartServe() {
	s.server.Kill()
	s.server = s.Serve("--origin", s.origin)
}

// step causes a fault while calls flow, and waits until both pages serve again.
func (s *soak) step(fault func()) {
	ctx, stop := context.WithCancel(s.Context())
	var callers sync.WaitGroup
	defer callers.Wait()
	defer stop()
	for _, client := range slices.Repeat(s.clients, 2) {
		callers.Go(func() { s.keepCalling(ctx, client) })
	}
	s.awaitCalls(1)
	fault()
	s.awaitCalls(callsPerStep)
}

func (s *soak) awaitCalls(count int) {
	served := func(no string) int {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.answers[no]
	}
	wanted := map[string]int{}
	for no := range s.tabs {
		wanted[no] = served(no) + count
	}
	for no, want := range wanted {
		harness.Eventually(s, func() error {
			if got := served(no); got < want {
				return fmt.Errorf("the page of customer %s has served %d calls, want %d", no, got, want)
			}
			return nil
		})
	}
}

// keepCalling reads every listed page in turn. Each answer must be that page's own, or say that the page went.
func (s *soak) keepCalling(ctx context.Context, client *harness.Client) {
	for ctx.Err() == nil {
		for _, page := range s.ask(client, "bc_list_pages", harness.Args{}).Get("data.pages").Array() {
			answer := s.ask(client, "bc_call_tool", onPage(page.Get("page").Str, recordInfo, nil))
			no, code := answer.Get("data.no").Str, answer.Get("error.code").Str
			own := no != "" && strings.HasPrefix(page.Get("context.recordName").Str, "Customer "+no)
			if !own && code != "PAGE_CLOSED" && code != "NO_PAGE" {
				s.Errorf("the page of %s answered %.300s", page.Get("context.recordName"), answer.Raw)
			}
			s.mu.Lock()
			s.answers[no+code]++
			s.mu.Unlock()
		}
	}
}

func (s *soak) ask(client *harness.Client, tool string, args harness.Args) gjson.Result {
	ctx, cancel := context.WithTimeout(s.Context(), harness.Patience)
	defer cancel()
	result, err := client.Session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: args})
	if err != nil {
		s.Errorf("%s got no answer: %v", tool, err)
		runtime.Goexit()
	}
	return gjson.Parse(result.Content[0].(*mcp.TextContent).Text)
}

// A figure is one measure of one process or tab.
type figure struct{ of, kind string }

func (s *soak) wantNoGrowth(name string, round func()) {
	for range warmUpRounds {
		round()
	}
	before := s.measure()
	for range *rounds {
		round()
	}
	var after map[figure]int64
	// What is still winding down, such as the retries at a dead gateway's socket, is not growth.
	harness.Eventually(s, func() error {
		after = s.measure()
		for f, was := range before {
			if now, alive := after[f]; alive && now > was+slack[f.kind] {
				return fmt.Errorf("over %s, the %s of %s grew from %d to %d", name, f.kind, f.of, was, now)
			}
		}
		return nil
	})
	var lines []string
	for f, was := range before {
		if now, alive := after[f]; alive {
			lines = append(lines, fmt.Sprintf("%s, %s: %d to %d", f.of, f.kind, was, now))
		}
	}
	slices.Sort(lines)
	s.Logf("%d rounds of %s:\n%s", *rounds, name, strings.Join(lines, "\n"))
}

func (s *soak) measure() map[figure]int64 {
	figures := map[figure]int64{}
	sockets, _ := filepath.Glob(filepath.Join(s.Home, "[0-9]*"))
	for _, path := range sockets {
		conn, err := net.Dial("unix", path)
		if err != nil {
			continue // That process has ended.
		}
		var command string
		var goroutines, heap int64
		_, err = fmt.Fscan(conn, &command, &goroutines, &heap)
		conn.Close()
		harness.Must(s, err)
		process := fmt.Sprintf("%.16s %s", command, filepath.Base(path))
		figures[figure{process, "goroutines"}], figures[figure{process, "heap"}] = goroutines, heap
	}
	if len(figures) != 2*(len(s.clients)+2) {
		s.Fatalf("want the figures of each client and both gateways, got %v", figures)
	}
	for no, tab := range s.tabs {
		_, err := chromedp.Call(tab.Context, heapprofiler.CollectGarbage, struct{}{})
		harness.Must(s, err)
		heap, err := chromedp.Call(tab.Context, script.GetHeapUsage, struct{}{})
		harness.Must(s, err)
		counters, err := chromedp.Call(tab.Context, memory.GetDOMCounters, struct{}{})
		harness.Must(s, err)
		figures[figure{"tab " + no, "script heap"}] = int64(heap.UsedSize)
		figures[figure{"tab " + no, "listeners"}] = counters.JsEventListeners
		figures[figure{"tab " + no, "registrations"}] = tab.WaitFor(`(await document.modelContext.getTools()).length`).Int()
	}
	return figures
}
