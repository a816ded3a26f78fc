package loopback

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"bcwebmcp/host/home"
	"bcwebmcp/host/hosttest"
	"bcwebmcp/host/internal/credential"
	"bcwebmcp/host/socket"
)

func TestACodePairsOnceAndItsKeyLasts(t *testing.T) {
	r := start(t)
	code := r.code()
	key := r.attempt("key", r.want(code, "joined"))
	r.want(code, "unknown")
	r.want(key, "joined")
	r.want(key, "joined")
	if pairings := r.store.Pairings(); len(pairings) != 1 || pairings[0].Origin != hosttest.Origin || pairings[0].Environment.Name != "Production" {
		t.Errorf("stored %+v", pairings)
	}
}

func TestAKeyIsForOneOriginAndEnvironment(t *testing.T) {
	r := start(t)
	key := r.attempt("key", r.want(r.code(), "joined"))
	elsewhere, sandbox := key, key
	elsewhere.origin, sandbox.environment = otherOrigin, "Sandbox"
	r.want(elsewhere, "unknown")
	r.want(sandbox, "otherEnvironment")
}

func TestAProofMadeForAnotherPortIsWorthless(t *testing.T) {
	r := start(t)
	relayed := r.code()
	relayed.port++
	r.want(relayed, "unknown")
}

func TestOtherOriginsAndHostsGetNoSocket(t *testing.T) {
	r := start(t)
	for _, header := range []http.Header{
		{},
		{"Origin": {"null"}},
		{"Origin": {"https://stranger.test"}},
		{"Origin": {hosttest.Origin + ":8443"}},
		{"Origin": {hosttest.Origin + ".stranger.test"}},
		{"Origin": {hosttest.Origin}, "Host": {fmt.Sprint("rebound.test:", r.server.Port())}},
	} {
		if conn, status := r.dial(header); conn != nil || status != http.StatusForbidden {
			t.Errorf("%v got %d", header, status)
		}
	}
}

func TestWrongCodesLockOutCodesButNotPairedPages(t *testing.T) {
	r := start(t)
	key := r.attempt("key", r.want(r.code(), "joined"))
	for range 2 * maxGuesses {
		r.want(r.attempt("key", "revoked"), "unknown")
	}
	r.want(r.code(), "joined")
	for range maxGuesses {
		r.want(r.attempt("code", "0000000000000000"), "unknown")
	}
	r.want(r.code(), "tooManyGuesses")
	r.want(key, "joined")
}

func TestTheLockOutAndCodesExpire(t *testing.T) {
	store := must(credential.Open(home.Dir(t.TempDir())))
	synctest.Test(t, func(t *testing.T) {
		var limiter guessLimiter
		must(store.NewCode())
		tried := 0
		for range 600 {
			limiter.try(func() bool { tried++; return false })
			time.Sleep(time.Second)
		}
		if tried != 50 || len(store.Codes()) != 1 {
			t.Errorf("ten minutes allowed %d guesses and left %d codes, want 50 and 1", tried, len(store.Codes()))
		}
		if time.Sleep(time.Second); len(store.Codes()) != 0 {
			t.Error("the code outlived its ten minutes")
		}
	})
}

func TestRevokingAPairingDropsOnlyItsPages(t *testing.T) {
	r := start(t)
	dropped := r.connect(&hosttest.Page{ID: "revoked", Tools: tools})
	pairing := r.store.Pairings()[0]
	r.connect(&hosttest.Page{ID: "kept", Tools: tools})
	if err := r.store.RevokePairing(pairing.ID); err != nil {
		t.Fatal(err)
	}
	<-dropped
	r.want(r.attempt("key", pairing.Key), "unknown")
	client := r.client("2025-11-25", r.token("a"), nil)
	hosttest.Eventually(t, "one page", func() bool { return call(client, "bc_list_pages", `{}`).Get("data.pages.#.page").Raw == `["kept"]` })
}

func TestAnOversizedAnswerFailsOneCallAndNotTheSocket(t *testing.T) {
	r := start(t)
	page := &hosttest.Page{ID: "a", Tools: tools, Manual: true}
	r.connect(page)
	client := r.client("2025-11-25", r.token("a"), nil)
	r.awaitTools(client, 4)
	for n, size := range []int{5 << 20, 900 << 10} {
		go func() { page.Answer(page.Await(t, "call", n+1), `{"ok":true,"data":"`+strings.Repeat("x", size)+`"}`) }()
		result := call(client, "look", `{}`)
		if got := fmt.Sprint(result.Get("error.code").Str, len(result.Get("data").Str)); got != []string{"TOO_LARGE0", "921600"}[n] {
			t.Errorf("%d bytes gave %.200s", size, result.Raw)
		}
	}
}

func TestATakenPortIsExplained(t *testing.T) {
	_, err := Start(Options{Home: home.Dir(t.TempDir()), Port: start(t).server.Port()})
	if err == nil || !strings.Contains(err.Error(), "--port") {
		t.Errorf("got %v", err)
	}
}

func TestAFirstPortIsNotOneThatSystemsLendOut(t *testing.T) {
	server, err := Start(Options{Home: home.Dir(t.TempDir())})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	if server.Port() >= 32768 {
		t.Errorf("chose %d", server.Port())
	}
}

func TestTakingAnOriginOutOfTheInstallationDropsItsPages(t *testing.T) {
	dir := home.Dir(t.TempDir())
	hosttest.WriteFile(t, dir.Join("bcwebmcp.json"), `{"origins":["`+hosttest.Origin+`"]}`)
	r := startIn(t, Options{Home: dir})
	dropped := r.connect(&hosttest.Page{ID: "a"})
	hosttest.WriteFile(t, dir.Join("bcwebmcp.json"), `{}`)
	if !socket.Recheck(dir) {
		t.Error("the server did not answer")
	}
	<-dropped
	if _, status := r.dial(http.Header{"Origin": {hosttest.Origin}}); status != http.StatusForbidden {
		t.Errorf("afterwards a page got status %d", status)
	}
}
