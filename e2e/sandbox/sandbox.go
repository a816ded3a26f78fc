// Package sandbox is a test double for Business Central. It installs our extension, a demo company
// and any other AL apps on a stand-in for the base application, and shows their pages in a browser
// ([Sandbox.Listen]) or with none ([Sandbox.Open]).
//
// Its other methods are for tests. None of them can be reached over HTTP.
package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/pages"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/web"
)

// DemoCompany is the name of the company where Options names none.
const DemoCompany = "Demo Ltd"

// Options adjusts a sandbox. The zero value works.
type Options struct {
	// Apps are further AL apps, each with app.json at its root; see [Dir]. One with the id of a built-in
	// or an earlier app replaces it. Every user gets the assignable permission sets of the added ones.
	Apps []fs.FS
	// Companies names the companies, each with its own copy of the demo data. The first is the default.
	Companies   []string
	Environment Environment
	// Header is added to every HTTP response.
	Header http.Header
	// CallbackFirst runs the success callback of an add-in's event before the calls that AL made during it.
	CallbackFirst bool
	// Unattended runs pages as a web service does: GuiAllowed is false, and no FactBox comes into view.
	Unattended bool
	// Trace, if set, is told the file of each AL statement that a page's session runs.
	Trace func(file string)
}

// Environment is what AL is told about where it runs. The zero value is on-premises.
type Environment struct {
	Online       bool
	Tenant, Name string
}

// A Sandbox has data of its own. It is safe for concurrent use.
type Sandbox struct {
	options Options
	*build
	machines []*interp.Machine // one for each company
	ctx      context.Context
	cancel   context.CancelFunc

	clockOffset, events, rowsRead, statements atomic.Int64

	mu     sync.Mutex
	origin string                  // where it last began to listen
	users  map[string]*interp.User // replaced, never changed, since sessions read them
	held   chan struct{}
}

// New returns a sandbox. Apps are compiled and companies seeded once in a process, so a later one is cheap.
func New(options Options) (*Sandbox, error) {
	if len(options.Companies) == 0 {
		options.Companies = []string{DemoCompany}
	}
	b, err := compile(arrange(slices.Concat([]fs.FS{demoData}, options.Apps)...))
	if err != nil {
		return nil, err
	}
	s := &Sandbox{options: options, build: b, users: newUsers(b.program)}
	for _, company := range options.Companies {
		seeded, err := b.company(company)
		if err != nil {
			return nil, err
		}
		m := seeded.Clone()
		m.Now = func() time.Time { return time.Now().Add(time.Duration(s.clockOffset.Load())) }
		s.machines = append(s.machines, m)
	}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	return s, nil
}

// HasAddIn reports whether our extension came with its bundled add-in, which a build step writes.
func (s *Sandbox) HasAddIn() bool {
	for path := range s.resources {
		if strings.HasSuffix(path, "/"+bundlePath) {
			return true
		}
	}
	return false
}

// Close ends every session and stops listening.
func (s *Sandbox) Close() { s.cancel() }

// Listen serves the web client on a loopback address until Close, and returns its origin.
func (s *Sandbox) Listen(addr string) (origin string, err error) {
	listener, err := web.Listen(addr)
	if err != nil {
		return "", err
	}
	origin = "http://" + listener.Addr().String()
	s.mu.Lock()
	s.origin = origin
	s.mu.Unlock()
	site := &web.Site{
		Companies: s.options.Companies, Header: s.options.Header,
		Resources: s.resources, Session: s.runSession,
	}
	for _, person := range people {
		site.Users = append(site.Users, web.User{Name: person.name, Description: person.description})
	}
	server := &http.Server{
		Handler: site.Handler(), ReadHeaderTimeout: time.Minute,
		BaseContext: func(net.Listener) context.Context { return s.ctx },
	}
	go func() { _ = server.Serve(listener) }() // returns when the server is closed
	context.AfterFunc(s.ctx, func() { _ = server.Close() })
	return origin, nil
}

// runSession signs in as a link says, opens its page and serves commands until ctx ends.
func (s *Sandbox) runSession(ctx context.Context, link url.Values, commands <-chan pages.Command, send func(pages.Update)) error {
	name := cmp.Or(link.Get("user"), FullUser)
	al, err := s.signIn(cmp.Or(link.Get("company"), s.options.Companies[0]), name)
	if err != nil {
		return err
	}
	if trace := s.options.Trace; trace != nil {
		al.Cover = func(statement program.Stmt) { trace(statement.Position().File) }
	}
	var start []pages.Command
	if link.Has("page") {
		page, err := strconv.Atoi(link.Get("page"))
		if err != nil {
			return fmt.Errorf("The link's page, %q, is not a number.", link.Get("page"))
		}
		start = append(start, pages.Command{Type: pages.Open, Page: page, Value: link.Get("filter"), Bookmark: link.Get("bookmark")})
	}
	var rowsRead, statements int64 // as of the last update
	session := &pages.Session{
		AL: al, Commands: commands, CallbackFirst: s.options.CallbackFirst, Unattended: s.options.Unattended, Held: s.eventsHeld,
		Send: func(update pages.Update) {
			s.rowsRead.Add(al.RowsRead - rowsRead)
			s.statements.Add(al.Statements - statements)
			rowsRead, statements = al.RowsRead, al.Statements
			send(update)
		},
		Resume: func(command pages.Command) {
			al.User = s.user(name)
			if command.Type == pages.Raise {
				s.events.Add(1)
			}
		},
	}
	session.Run(ctx, start...)
	return nil
}

func (s *Sandbox) signIn(company, name string) (*interp.Session, error) {
	i := slices.Index(s.options.Companies, company)
	if i < 0 {
		return nil, fmt.Errorf("The company %q does not exist.", company)
	}
	who := slices.IndexFunc(people, func(p person) bool { return p.name == name })
	if who < 0 {
		return nil, fmt.Errorf("The user %q does not exist.", name)
	}
	m, env := s.machines[i], s.options.Environment
	al := m.NewSession(system)
	err := al.Transaction(func() {
		al.NewCodeunit(m.Codeunit("Environment Information")).Call("SetEnvironment", env.Online, env.Name)
		al.NewCodeunit(m.Codeunit("Azure AD Tenant")).Call("SetTenantId", env.Tenant)
	})
	al.User, al.Locale = s.user(name), people[who].locale
	s.mu.Lock()
	defer s.mu.Unlock()
	al.Origin = s.origin
	return al, err
}
