package gateway

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

const described = `{"type":"page","protocol":1,"environment":{},"context":{"page":"Card"},"status":"ready","tools":[{"name":"a"}]}`

// A rig is a gateway with one page and one client, all of whose messages are recorded.
type rig struct {
	*Gateway
	page     *Page
	client   *Client
	toPage   []string
	toClient []wire.Message
}

func newRig() *rig {
	r := &rig{Gateway: New(Options{Now: func() time.Time { return time.UnixMilli(5000) }})}
	r.page, _ = r.OpenPage("https://bc.test", func(m []byte) { r.toPage = append(r.toPage, string(m)) })
	r.say(`{"type":"open","id":"p1","usedAt":1000}`)
	r.say(described)
	r.client = r.OpenClient(func(m wire.Message) { r.toClient = append(r.toClient, m) })
	return r
}

func (r *rig) say(message string) { r.page.Receive([]byte(message)) }

func (r *rig) call(id int64, arguments string) {
	r.client.Receive(wire.Message{Type: wire.Call, ID: id, Link: 1, Tool: "a", Client: `the "client"`, Body: []byte(arguments)})
}

func last[T any](list []T) T { return list[len(list)-1] }

func TestALateClientGetsThePagesWithTheirTools(t *testing.T) {
	r := newRig()
	r.say(`{"type":"page","protocol":1,"context":{"page":"Other"},"status":"ready"}`)
	if change := last(r.toClient); change.Body != nil {
		t.Errorf("unchanged tools were sent again: %s", change.Body)
	}
	var got []wire.Message
	r.OpenClient(func(m wire.Message) { got = append(got, m) })
	if len(got) != 4 || got[0].Type != wire.Hello || got[3].Type != wire.Ready {
		t.Fatalf("got %+v", got)
	}
	if string(got[1].Body) != `[{"name":"a"}]` || string(got[1].Page.Context) != `{"page":"Other"}` || got[1].Page.UsedAt != 1_000_000 {
		t.Errorf("got page %+v with tools %s", got[1].Page, got[1].Body)
	}
}

func TestArgumentsAndResultsCrossByteForByte(t *testing.T) {
	r := newRig()
	r.call(9, `{"n": 0.10000000000000000001}`)
	if want := `{"type":"call","id":"1","tool":"a","client":"the \"client\"","arguments":{"n": 0.10000000000000000001}}`; last(r.toPage) != want {
		t.Errorf("the page got %s", last(r.toPage))
	}
	envelope := `{"ok":true, "data":{"n":9007199254740993,"s":"<\u00e9>"}}`
	r.say(`{"result":` + envelope + `,"id":"1","type":"result"}`)
	if got := last(r.toClient); got.Type != wire.Result || got.ID != 9 || string(got.Body) != envelope {
		t.Errorf("the client got %+v: %s", got, got.Body)
	}
}

func TestARepeatedCallOrAnswerCountsOnce(t *testing.T) {
	r := newRig()
	sent, answered := len(r.toPage), len(r.toClient)
	r.call(1, `{}`)
	r.call(1, `{}`)
	r.say(`{"type":"result","id":"1","result":{"ok":true}}`)
	r.say(`{"type":"result","id":"1","result":{"ok":true}}`)
	if len(r.toPage) != sent+1 || len(r.toClient) != answered+1 {
		t.Errorf("the page got %q and the client %+v", r.toPage[sent:], r.toClient[answered:])
	}
}

func TestAPageCannotAnswerAnothersCall(t *testing.T) {
	r := newRig()
	other, _ := r.OpenPage("https://bc.test", func([]byte) {})
	other.Receive([]byte(`{"type":"open","id":"p2"}`))
	r.call(1, `{}`)
	other.Receive([]byte(`{"type":"result","id":"1","result":{"ok":true}}`))
	if last(r.toClient).Type == wire.Result {
		t.Error("the other page's answer was passed on")
	}
}

func TestAnUnusableAnswerFailsOnlyItsCall(t *testing.T) {
	for result, want := range map[string]string{
		`{"ok":true,"data":"` + strings.Repeat("x", wire.MaxMessage) + `"}`:            wire.TooLarge,
		`{"ok":true,"data":` + strings.Repeat("[", 99) + strings.Repeat("]", 99) + `}`: wire.BadResult,
		`{"ok":true,}`: wire.BadResult,
		`{"ok":"yes"}`: wire.BadResult,
		`"text"`:       wire.BadResult,
	} {
		r := newRig()
		r.call(1, `{}`)
		r.call(2, `{}`)
		r.say(`{"type":"result","id":"1","result":` + result + `}`)
		if got := last(r.toClient); got.Type != wire.Failed || got.ID != 1 || got.Text != want {
			t.Errorf("%.30s gave %+v, want %s", result, got, want)
		}
		r.say(`{"type":"result","id":"2","result":{"ok":true}}`)
		if got := last(r.toClient); got.Type != wire.Result || got.ID != 2 {
			t.Errorf("after %.30s the next call gave %+v", result, got)
		}
	}
}

func TestArgumentsCannotAddPropertiesToTheCall(t *testing.T) {
	r := newRig()
	r.call(1, `{},"tool":"other"`)
	if got := last(r.toClient); got.Text != wire.BadCall || strings.Contains(last(r.toPage), "other") {
		t.Errorf("the client got %+v and the page %s", got, last(r.toPage))
	}
}

func TestCallsPastTheLimitAreRefusedUntilOneEnds(t *testing.T) {
	r := newRig()
	for id := range int64(wire.MaxCalls + 1) {
		r.call(id, `{}`)
	}
	if got := last(r.toClient); got.Text != wire.Busy || got.ID != wire.MaxCalls {
		t.Fatalf("got %+v", got)
	}
	r.client.Receive(wire.Message{Type: wire.Cancel, ID: 0})
	r.call(5000, `{"last":true}`)
	if !strings.Contains(last(r.toPage), `"last"`) {
		t.Errorf("the page got %s", last(r.toPage))
	}
}

func TestPagesPastTheLimitAreRefusedUntilOneCloses(t *testing.T) {
	r := newRig()
	var err error
	for range wire.MaxPages {
		_, err = r.OpenPage("", func([]byte) {})
	}
	if !errors.Is(err, ErrFull) {
		t.Fatalf("got %v", err)
	}
	r.page.Close()
	if _, err := r.OpenPage("", func([]byte) {}); err != nil {
		t.Error(err)
	}
}

func TestAClientThatLeavesCancelsItsCallsAndLosesItsName(t *testing.T) {
	r := newRig()
	r.client.Receive(wire.Message{Type: wire.Clients, Names: []string{"b", "a"}})
	r.call(1, `{}`)
	r.client.Close()
	got := r.toPage[len(r.toPage)-4:]
	if gjson.Get(got[0], "names").Raw != `["a","b"]` || got[2] != `{"type":"cancel","id":"1"}` || gjson.Get(got[3], "names").Raw != `[]` {
		t.Errorf("the page got %q", got)
	}
	if len(r.page.calls) != 0 {
		t.Error("the call is still held")
	}
}

func TestUseOrdersPages(t *testing.T) {
	r := newRig()
	var stamps []int64
	for _, message := range []string{
		`{"type":"used"}`,
		`{"type":"page","protocol":1,"status":"covered"}`,
		`{"type":"used"}`,
		`{"type":"page","protocol":1,"status":"ready"}`,
	} {
		r.say(message)
		stamps = append(stamps, last(r.toClient).Page.UsedAt)
	}
	if want := []int64{5_000_000, 5_000_000, 5_000_001, 5_000_002}; !slices.Equal(stamps, want) {
		t.Errorf("got %v, want %v: a page is used when it says so, and when it is uncovered", stamps, want)
	}
	boaster, _ := r.OpenPage("", func([]byte) {})
	boaster.Receive([]byte(`{"type":"open","id":"p2","usedAt":9999999999999}`))
	boaster.Receive([]byte(described))
	if got := last(r.toClient).Page.UsedAt; got != 5_000_000 {
		t.Errorf("a page from the future was used at %d", got)
	}
}

func FuzzPage(f *testing.F) {
	f.Add(described)
	f.Add(`{"type":"result","id":"1","result":{"ok":false}}`)
	f.Add(`{"type":"progress","id":"1","message":"\ud800"}`)
	f.Add(`{"type":"page","protocol":2,"context":[],"tools":{}}`)
	f.Fuzz(func(t *testing.T, message string) {
		r := newRig()
		r.call(1, `{}`)
		r.say(message)
		r.say(`{"type":"result","id":"1","result":{"ok":true}}`)
		answers := 0
		for _, m := range r.toClient {
			m.Encode()
			if m.Body != nil && !wire.Valid(m.Body) {
				t.Errorf("passed on %q", m.Body)
			}
			if m.Type == wire.Result || m.Type == wire.Failed {
				answers++
			}
		}
		if answers != 1 {
			t.Errorf("the call got %d answers", answers)
		}
	})
}

func BenchmarkCall(b *testing.B) {
	for _, size := range []int{1 << 10, 40 << 10} {
		b.Run(fmt.Sprintf("%dKB", size>>10), func(b *testing.B) {
			r := newRig()
			rows := strings.Repeat(`{"amount":"1234.56","no":"A-1"},`, size/32)
			id := 0
			for b.Loop() {
				id++
				r.toPage, r.toClient = r.toPage[:0], r.toClient[:0]
				r.call(1, `{}`)
				r.page.Receive(fmt.Appendf(nil, `{"type":"result","id":"%d","result":{"ok":true,"data":[%s{}]}}`, id, rows))
			}
		})
	}
}
