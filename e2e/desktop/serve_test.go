package desktop

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"bcwebmcp/e2e/harness"
	"bcwebmcp/e2e/sandbox"
	"bcwebmcp/host/hosttest"
)

// startPublicBrowser starts a browser with no extension, to which the sandbox is a site on the internet. Such a site
// needs the person's permission to reach loopback, which is kept in the profile as a real one is.
func (o *office) startPublicBrowser(permitted bool) {
	profile := filepath.Join(o.Home, fmt.Sprint("profile-", permitted))
	if permitted {
		hosttest.WriteFile(o, filepath.Join(profile, "Default", "Preferences"),
			`{"profile":{"content_settings":{"exceptions":{"loopback_network":{"`+o.bc.URL+`,*":{"setting":1}}}}}}`)
	}
	o.browser = harness.StartBrowser(o, harness.BrowserOptions{NoWebMCP: true, Profile: profile, Flags: map[string]any{
		"ip-address-space-overrides": strings.TrimPrefix(o.bc.URL, "http://") + "=public",
	}})
}

func enterCode(tab *harness.Tab, code string) {
	tab.WaitFor(`panel().querySelector("[data-pairing=code]") ? true : !click(panel().querySelector("[data-pairing=begin]"))`)
	tab.FillInPanel("[data-pairing=code]", code)
	tab.WaitFor(`click(panel().querySelector("[data-pairing=submit]"))`)
}

func TestPairingServesStdioAndHTTPClientsUntilItIsRevoked(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	s := o.Serve("--origin", o.bc.URL)
	client := o.Client("Over stdio")
	o.startPublicBrowser(true)
	other := o.open(customer("20000"))
	other.Panel("Pair with a code")
	tab := o.open(customer("10000"))

	enterCode(tab, "1234")
	tab.Panel("Paste the whole of it")
	enterCode(tab, s.Port+"-0000-0000-0000-0000")
	tab.Panel("That code is wrong")
	tab.Screenshot("pairing-refused")
	o.list(client, "data.pages", "[]")

	enterCode(tab, " "+strings.ToLower(strings.ReplaceAll(s.Code, "-", " – "))+" ")
	o.list(client, "data.pages.#.context.recordName", alderThenCafe)
	token := o.Token("reader", "--read-only")
	remote := harness.Connect(t, "Over HTTP", &mcp.StreamableClientTransport{Endpoint: s.URL, HTTPClient: &http.Client{Transport: hosttest.Bearer(token)}, MaxRetries: -1}, nil)
	if viaHTTP, viaStdio := remote.Call(recordInfo, nil), client.Call(recordInfo, nil); viaHTTP.Text("data.no") != "10000" || viaHTTP.Raw != viaStdio.Raw {
		t.Errorf("got %s and %s", viaHTTP.Raw, viaStdio.Raw)
	}
	remote.Call("bc_call_tool", harness.Args{"tool": stamp, "page": client.Call("bc_list_pages", nil).Text("data.pages.0.page")}).Want("error.code", "BLOCKED_BY_POLICY")
	tab.Panel("Over HTTP")
	tab.Screenshot("pairing-done")
	o.doctorSays("Business Central answered", 0)

	o.open(sandbox.Link{Page: sandbox.ItemCard, User: sandbox.LimitedUser}).Panel("Pair with a code")
	s.Kill()
	tab.Panel("not answering")
	o.Serve("--origin", o.bc.URL)
	client.CallUntil(recordInfo, nil, "data.no", "10000")

	o.Run("pairings", "revoke", gjson.Get(o.Run("pairings", "--json"), "0.id").Str)
	o.list(client, "data.pages", "[]")
	tab.Panel("no longer accepted")
	tab.ClickInPanel("Unpair")
	enterCode(tab, gjson.Get(o.Run("pair", "--json"), "code").Str)
	client.CallUntil(recordInfo, nil, "data.no", "10000")
}

func TestARightCodeIsNoUseFromAnotherOriginOrWithoutPermission(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	stranger := harness.StartSandbox(t, sandbox.Options{})
	s := o.Serve("--origin", o.bc.URL)
	o.startPublicBrowser(false)
	for _, link := range []string{stranger.Link(customer("10000")), o.bc.Link(customer("10000"))} {
		tab := o.browser.Open(t, link)
		enterCode(tab, s.Code)
		tab.Panel("Nothing answered")
	}
	if pairings := o.Run("pairings", "--json"); strings.TrimSpace(pairings) != "[]" {
		t.Errorf("paired %s", pairings)
	}
}

func TestASquatterOnThePortLearnsNothingAndCallsNothing(t *testing.T) {
	o := newOffice(t, sandbox.Options{})
	s := o.Serve("--origin", o.bc.URL)
	o.startPublicBrowser(true)
	tab := o.open(customer("10000"))
	enterCode(tab, s.Code)
	client := o.Client("Rightful")
	client.WaitForTool(recordInfo)
	s.Kill()

	heard := make(chan []string, 100)
	squatter := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { heard <- squat(w, r) }))
	squatter.Listener.Close()
	var err error
	squatter.Listener, err = net.Listen("tcp", "127.0.0.1:"+s.Port)
	harness.Must(o, err)
	events := o.bc.Stats().Events
	squatter.Start()
	tab.Panel("could not prove")
	said := <-heard
	squatter.Close()
	if len(said) != 1 || gjson.Get(said[0], "@keys").Raw != `["type","kind","nonce","proof"]` || o.bc.Stats().Events != events {
		t.Errorf("the squatter heard %q, and AL had %d events", said, o.bc.Stats().Events-events)
	}

	o.Serve("--origin", o.bc.URL)
	client.CallUntil(recordInfo, nil, "data.no", "10000")
}

// squat plays a gateway that lacks the key, returns the page's own proof to it, and asks for data anyway.
func squat(w http.ResponseWriter, r *http.Request) (heard []string) {
	conn, err := (&websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}).Upgrade(w, r, nil)
	if err != nil {
		return nil
	}
	defer conn.Close()
	say := func(text string) { _ = conn.WriteMessage(websocket.TextMessage, []byte(text)) }
	say(`{"type":"challenge","protocol":1,"nonce":"n"}`)
	for {
		_, message, err := conn.ReadMessage()
		if err != nil {
			return heard
		}
		heard = append(heard, string(message))
		say(`{"type":"welcome","proof":"` + gjson.GetBytes(message, "proof").Str + `"}`)
		say(`{"type":"joined"}`)
		say(`{"type":"call","id":"1","tool":"` + recordInfo + `","arguments":{}}`)
	}
}
