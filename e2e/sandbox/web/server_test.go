package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"bcwebmcp/e2e/sandbox/web"
)

func TestOnlyLoopbackAddressesAreAccepted(t *testing.T) {
	// The port is out of range, so that a broken check could not open a socket.
	for _, addr := range []string{":99999", "0.0.0.0:99999", "[::]:99999"} {
		if _, err := web.Listen(addr); err == nil || !strings.Contains(err.Error(), "not a loopback address") {
			t.Errorf("%s: %v", addr, err)
		}
	}
}

func TestOnlyOwnRequestsAreAnswered(t *testing.T) {
	site := &web.Site{Companies: []string{"<i>Demo</i>"}, Header: http.Header{"Content-Security-Policy": {"script-src 'self'"}}}
	for _, test := range []struct {
		url, origin string
		want        int
	}{
		{"http://127.0.0.1:1/", "", http.StatusOK},
		{"http://localhost:1/static/client.js", "http://localhost:1", http.StatusOK},
		{"http://127.0.0.1:1/static/missing.js", "", http.StatusNotFound},
		{"http://127.0.0.1:1/Resources/ExtractedResources/00000000/app.json", "", http.StatusNotFound},
		{"http://other.test:1/", "", http.StatusForbidden},
		{"http://127.0.0.1:1/session", "http://127.0.0.1:2", http.StatusForbidden},
		{"http://127.0.0.1:1/session", "null", http.StatusForbidden},
	} {
		request := httptest.NewRequest(http.MethodGet, test.url, nil)
		request.Header.Set("Origin", test.origin)
		response := httptest.NewRecorder()
		site.Handler().ServeHTTP(response, request)
		if response.Code != test.want || strings.Contains(response.Body.String(), "<i>") {
			t.Errorf("%s from %q: %d %s", test.url, test.origin, response.Code, response.Body)
		}
		if policy := response.Header().Get("Content-Security-Policy"); test.want == http.StatusOK && policy != "script-src 'self'" {
			t.Errorf("%s has the policy %q", test.url, policy)
		}
	}
}
