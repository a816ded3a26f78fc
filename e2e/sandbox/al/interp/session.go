package interp

import (
	"context"
	"math/rand/v2"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/store"
	"bcwebmcp/e2e/sandbox/al/value"
)

// Value is an AL value: one of package value's, or *Record, *Instance or *TestPage.
type Value = value.Value

// DefaultStepLimit stops an endless loop within a minute or so.
const DefaultStepLimit = 200_000_000

// Session is one user's connection to a machine. It is not safe for concurrent use.
// Its exported fields may be changed between calls.
type Session struct {
	Machine  *Machine
	User     *User
	Locale   *value.Locale
	WorkDate value.Date
	// Origin is where the web client is served, for GetUrl.
	Origin string
	// UI answers dialogs. With none, GuiAllowed is false.
	UI UI
	// Pages supplies what AL can do with pages. With none, such code fails.
	Pages Pages
	// Context stops running AL once it is done.
	Context context.Context
	// StepLimit is the most statements that one outermost Try or Transaction may run.
	StepLimit int64
	// Cover, if set, is called before each statement.
	Cover func(program.Stmt)
	// RowsRead counts the database rows looked at, whether or not they were wanted.
	RowsRead int64
	// Statements counts the SQL statements that a server with nothing cached would run.
	Statements int64
	// RefuseCommit makes AL's Commit an error, as TransactionModel::AutoRollback does.
	RefuseCommit bool

	id              int
	conn            *store.Conn
	top             *frame
	tries           int // how many Try calls are under way
	steps           int64
	lastError       *Error
	singletons      map[*program.Codeunit]*Instance
	bound           []*Instance
	installing      string // the ExecutionContext, while install or upgrade code runs
	random          *rand.Rand
	applicationArea string
	security        map[securityKey]*store.Filter

	// The tables that LockTable and Consistent(false) have marked until the transaction ends.
	locked, inconsistent []*program.Table
}

// UI is the person at the other end of a session. Its methods may block.
type UI interface {
	Confirm(question string, suggested bool) bool
	Message(text string)
	Hyperlink(url string)
	Download(name string, content []byte)
	Upload() (name string, content []byte, ok bool)
}

// Pages is the page runtime. A Page variable and CurrPage are an [*Instance], and a
// TestPage variable is a [*TestPage]; the values of controls are the implementation's own.
type Pages interface {
	// Builtin runs any built-in method that [Implemented] does not claim, such as Page.RunModal.
	Builtin(call *Call) Value
	// Control evaluates a reference to a control of page. For CurrPage.Lines.Page it returns an *Instance.
	Control(page Value, ref *program.ControlRef) Value
	// CallAddIn calls a procedure of a control add-in that Control returned.
	CallAddIn(control Value, procedure *program.Procedure, args []Value)
}

// NewSession opens an English session whose work date is today.
func (m *Machine) NewSession(user *User) *Session {
	return &Session{
		Machine: m, User: user, Locale: value.English, WorkDate: value.DateOf(m.Now()),
		Context: context.Background(), StepLimit: DefaultStepLimit,
		id: int(m.DB.Next("session")), conn: m.DB.Connect(), random: newRandom(1),
		singletons: map[*program.Codeunit]*Instance{}, security: map[securityKey]*store.Filter{},
	}
}

func (s *Session) pages() Pages {
	if s.Pages == nil {
		value.Fail("NavNCLCallbackNotAllowed", "Pages cannot be used in a session with no client.")
	}
	return s.Pages
}

func (s *Session) ui() UI {
	if s.UI == nil {
		value.Fail("NavNCLCallbackNotAllowed", "Client callbacks are not supported in a session with no client.")
	}
	return s.UI
}

func (s *Session) now() value.DateTime { return value.DateTimeOf(s.Machine.Now()) }

// step counts a statement against the budget, and now and then looks for cancellation.
func (s *Session) step() {
	s.steps++
	if s.steps > s.StepLimit {
		abort("The operation ran more than %d statements.", s.StepLimit)
	}
	if s.steps%1024 == 1 && s.Context.Err() != nil {
		abort("The operation was canceled.")
	}
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
