// Package web serves the sandbox's web client, which draws the screens of package pages and hosts
// control add-ins. It has no sign-in, so it answers only loopback requests from its own origin.
package web

import (
	"context"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"mime"
	"net"
	"net/http"
	"net/url"
	"path"

	"bcwebmcp/e2e/sandbox/al/pages"
)

//go:embed static shell.html
var files embed.FS

var shell = template.Must(template.ParseFS(files, "shell.html"))

// A Site is what the web client shows.
type Site struct {
	// Users and Companies fill the pickers; the first of each is the default.
	Users     []User
	Companies []string
	// Header is added to every response, replacing a default of the same name.
	Header http.Header
	// Resources holds the files of control add-ins, by the path that is requested.
	Resources map[string][]byte
	// Session runs the session that a link's query asks for, until ctx ends.
	Session func(ctx context.Context, link url.Values, commands <-chan pages.Command, send func(pages.Update)) error
}

// A User is an entry of the user picker.
type User struct{ Name, Description string }

// Listen listens on a loopback address, and refuses any other.
func Listen(addr string) (net.Listener, error) {
	host, _, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("%w; use the form 127.0.0.1:PORT", err)
	}
	if !isLoopback(host) {
		return nil, fmt.Errorf("%s is not a loopback address: the sandbox has no sign-in, so use 127.0.0.1:PORT", addr)
	}
	return net.Listen("tcp", addr)
}

func isLoopback(host string) bool {
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// Handler returns the site's HTTP handler.
func (s *Site) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.serveDocument)
	mux.HandleFunc("GET /session", s.serveSession)
	mux.HandleFunc("GET /static/{name}", serveStatic)
	mux.HandleFunc("GET "+pages.ResourceRoot, s.serveResource)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isOwnRequest(r) {
			http.Error(w, "The sandbox answers only its own pages, at a loopback address.", http.StatusForbidden)
			return
		}
		// What an on-premises server sends by default.
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'self'")
		w.Header().Set("X-Frame-Options", "SAMEORIGIN")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		maps.Copy(w.Header(), s.Header)
		mux.ServeHTTP(w, r)
	})
}

// isOwnRequest refuses other sites' pages, and names that merely resolve to this machine.
func isOwnRequest(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return isLoopback((&url.URL{Host: r.Host}).Hostname()) && (origin == "" || origin == "http://"+r.Host)
}

func (s *Site) serveDocument(w http.ResponseWriter, r *http.Request) {
	if r.URL.Query().Get("runinframe") == "1" {
		http.ServeFileFS(w, r, files, "static/client.html")
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = shell.Execute(w, s) // fails only when the browser has gone
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := "static/" + r.PathValue("name")
	content, err := fs.ReadFile(files, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	serveFile(w, name, content)
}

func (s *Site) serveResource(w http.ResponseWriter, r *http.Request) {
	content, ok := s.Resources[r.URL.Path]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if r.URL.Query().Has("startup") {
		// Business Central wraps it, so what it declares is not global.
		content = fmt.Appendf(nil, "(function () {%s\n})();", content)
	}
	serveFile(w, r.URL.Path, content)
}

func serveFile(w http.ResponseWriter, name string, content []byte) {
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	_, _ = w.Write(content) // fails only when the browser has gone
}
