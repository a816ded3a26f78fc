package desktop

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/wire"
)

// The figures here are those of docs/limits.md, and on purpose not the product's constants.

// cappedChain opens a page in a real browser and returns a client of it. Both of our processes are capped, and the
// page must keep its one link to the same gateway throughout.
func cappedChain(t *testing.T, page int, apps ...fs.FS) (c *bareClient, tab *harness.Tab, wantLinkUp func()) {
	o := newOffice(t, sandbox.Options{Apps: apps})
	o.startBrowser()
	tab = o.open(sandbox.Link{Page: page})
	o.list(o.Client("Early"), "data.pages.#", "1")
	gateway := o.nativeHostPID()
	harness.Must(o, capMemory(gateway, memoryCap))
	tab.Eval(`document.addEventListener("bcwebmcp-connect", () => (window.reconnected = true))`)
	c = o.bareClient()
	return c, tab, func() {
		t.Helper()
		c.call(primaryKey, "{}").Want("ok", "true")
		if tab.Eval(`window.reconnected`).Bool() || o.nativeHostPID() != gateway {
			t.Error("the page has lost its link")
		}
	}
}

func TestLimitsOnArguments(t *testing.T) {
	c, _, wantLinkUp := cappedChain(t, sandbox.CustomerCard)
	text := func(size int) []string {
		const piece = 1 << 20
		return slices.Concat([]string{`{"a":"`, strings.Repeat("x", (size-len(`{"a":""}`))%piece)},
			slices.Repeat([]string{strings.Repeat("x", piece)}, (size-len(`{"a":""}`))/piece), []string{`"}`})
	}
	nested := func(levels int) []string {
		return []string{strings.Repeat(`{"a":`, levels), "1", strings.Repeat("}", levels)}
	}
	// Within the limits, the only objection is that the tool has no parameter a.
	for _, example := range []struct {
		name, code string
		arguments  []string
	}{
		{"64,000 bytes", "INVALID_ARGUMENTS", text(64_000)},
		{"64,001 bytes", "TOO_LARGE", text(64_001)},
		{"4 MB", "TOO_LARGE", text(4_000_000)},
		{"more than the memory cap", "TOO_LARGE", text(memoryCap + 1)},
		{"16 levels", "INVALID_ARGUMENTS", nested(16)},
		{"17 levels", "TOO_LARGE", nested(17)},
		{"100 levels", "TOO_LARGE", nested(100)},
		{"a million levels", "TOO_LARGE", nested(1_000_000)},
	} {
		if got := c.call(primaryKey, example.arguments...); got.Code() != example.code || got.Text("error.hint") == "" {
			t.Errorf("%s: got %.300s, want %s", example.name, got.Raw, example.code)
		}
		wantLinkUp()
	}
}

func TestLimitsOnQueueAndRate(t *testing.T) {
	c, tab, wantLinkUp := cappedChain(t, sandbox.CustomerCard)
	// With the page's clock stopped, no call times out however slow the machine, and each second lasts until it is moved.
	tab.Eval(`((frame) => { window.pageTime = Date.now(); frame.Date.now = () => window.pageTime })(panel().defaultView)`)
	nextSecond := func() { tab.Eval(`window.pageTime += 1000`) }
	startAll := func(count int, arguments string) {
		for range count {
			c.start(primaryKey, arguments)
		}
	}

	for range 200 {
		c.call(primaryKey, "{}").Want("ok", "true")
	}
	startAll(300, "{}")
	c.wantCodes(map[string]int{"": 300})

	// One runs and 1,000 wait. The page refuses the rest, or the gateway does while 1,024 are unanswered.
	nextSecond()
	release := c.bc.HoldEvents()
	startAll(1101, "{}")
	c.wantCodes(map[string]int{"BUSY": 100})
	tab.Eval(`window.pageTime += 30_000`)
	c.start(primaryKey, `{"a":1}`) // Any event makes the page look at its clock.
	c.wantCodes(map[string]int{"INVALID_ARGUMENTS": 1, "TIMEOUT": 1001})
	release()
	wantLinkUp()

	nextSecond()
	for range 4 {
		startAll(500, `{"a":1}`)
		c.wantCodes(map[string]int{"INVALID_ARGUMENTS": 500})
	}
	c.call(primaryKey, "{}").Want("error.code", "BUSY")
	nextSecond()
	wantLinkUp()
}

func TestLimitsOnToolsAndResults(t *testing.T) {
	c, _, wantLinkUp := cappedChain(t, sandbox.ItemCard, sandbox.Dir("testdata/crowd"))
	c.call("bc_list_pages", "{}").Want("data.pages.0.tools.#", "100")
	c.call("crowd_220", "{}").Want("error.code", "TOO_LARGE")
	c.call("crowd_100", `{"length":39000}`).Want("data.text", strings.Repeat("x", 39_000))
	c.call("crowd_100", `{"length":40000}`).Want("error.code", "TOO_LARGE")
	c.call("crowd_100", `{"length":5000000}`).Want("error.code", "TOO_LARGE")
	wantLinkUp()
}

// No add-in of ours passes these limits, so the test speaks to the native host in the browser's place.
func TestLimitsOnPagesAndTheirMessages(t *testing.T) {
	o := &office{T: t, Desktop: harness.NewDesktop(t)}
	toHost, fromHost := o.startCapped("native-host")
	send := func(message harness.Args) {
		_, err := toHost.Write(wire.Frame(wire.Marshal(message)))
		harness.Must(o, err)
	}
	say := func(link int, text string) { send(harness.Args{"type": "message", "link": link, "data": text}) }
	frames := bufio.NewReader(fromHost)
	defer time.AfterFunc(harness.Patience, func() { toHost.Close() }).Stop() // It ends a wait for a frame.
	for link := 1; link <= 257; link++ {
		send(harness.Args{"type": "open", "link": link, "origin": hosttest.Origin})
		say(link, fmt.Sprintf(`{"type":"open","id":"p%d"}`, link))
		say(link, `{"type":"page","protocol":1,"status":"ready","tools":[`+hosttest.Tool("look", "read")+`]}`)
	}
	if refused := o.awaitFrame(frames, "type", "full").Get("link").Int(); refused != 257 {
		t.Errorf("page %d was refused, want 257", refused)
	}

	c := o.bareClient()
	harness.Eventually(t, func() error {
		if count := c.call("bc_list_pages", "{}").Text("data.pages.#"); count != "256" {
			return fmt.Errorf("%q pages are listed, want 256", count)
		}
		return nil
	})
	for _, example := range []struct {
		bytes int
		code  string
	}{{4_000_000, ""}, {4<<20 + 1, "TOO_LARGE"}, {60 << 20, "TOO_LARGE"}, {10, ""}} {
		filler := bytes.Repeat([]byte("x"), example.bytes)
		say(256, `{"type":"pong"}`)
		c.start("bc_call_tool", `{"page":"p256","tool":"look"}`)
		id := o.awaitFrame(frames, "data.@fromstr.type", "call").Get("data.@fromstr.id").Str
		// Encoding this much would take long enough on a busy machine for the page to count as frozen.
		head := `{"type":"message","link":256,"data":"{\"type\":\"result\",\"id\":\"` + id + `\",\"result\":{\"ok\":true,\"data\":\"`
		_, err := toHost.Write(wire.Frame([]byte(head), filler, []byte(`\"}}"}`)))
		harness.Must(o, err)
		if got := c.next(); got.Code() != example.code || got.OK() && len(got.Text("data")) != example.bytes {
			t.Errorf("a result of %d bytes gave %.300s, want the code %q", example.bytes, got.Raw, example.code)
		}
	}
}

func (o *office) awaitFrame(frames io.Reader, path, want string) gjson.Result {
	o.Helper()
	for {
		frame, err := wire.ReadFrame(frames, 1<<20)
		harness.Must(o, err)
		if message := gjson.ParseBytes(frame); message.Get(path).Str == want {
			return message
		}
	}
}
