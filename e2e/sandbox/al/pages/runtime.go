package pages

import (
	"strings"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// A runtime is the pages of one AL session. It implements interp.Pages.
type runtime struct {
	al     *interp.Session
	desk   desk
	lastID int
	addIns map[*program.AddIn]*AddIn
}

func newRuntime(al *interp.Session, desk desk) *runtime {
	r := &runtime{al: al, desk: desk, addIns: map[*program.AddIn]*AddIn{}}
	al.Pages = r
	return r
}

// A desk is where pages are shown: to a person, or to a test's handlers.
type desk interface {
	// show opens a page and returns.
	show(p *page)
	// showModal opens a page and returns once it has closed.
	showModal(p *page)
	emit(effect Effect)
}

// Implemented reports whether a built-in method is one that this package adds to the interpreter's.
func Implemented(b *program.Builtin) bool {
	return pageMethods[b.ID] != nil || testPageMethods[b.ID] != nil || testFieldMethods[b.ID] != nil ||
		testActionMethods[b.ID] != nil || b.ID == "Page.Run" || b.ID == "Page.RunModal" ||
		b.ID == "TestPage.Trap" || testPageOpeners[b.ID] != nil
}

// Builtin implements interp.Pages.
func (r *runtime) Builtin(c *interp.Call) interp.Value {
	id := c.Node.Builtin.ID
	switch {
	case strings.HasPrefix(id, "Test"):
		return r.tester().builtin(id, c)
	case id == "Page.Run":
		r.desk.show(r.target(c))
		return nil
	case id == "Page.RunModal":
		return r.runModal(c)
	}
	return pageMethods[id](r.pageOf(c.Receiver.(*interp.Instance)), c)
}

// Control implements interp.Pages.
func (r *runtime) Control(owner interp.Value, ref *program.ControlRef) interp.Value {
	in, ok := owner.(*interp.Instance)
	switch {
	case !ok:
		return r.tester().control(owner, ref)
	case ref.Control.Kind == program.Part:
		return r.pageOf(in).part(ref.Control).in
	}
	return pageControl{r.pageOf(in), ref.Control}
}

func (r *runtime) definition(idOrName interp.Value) *program.Page {
	for id, def := range r.al.Machine.Program.Pages {
		if idOrName == id || value.IsText(idOrName) && strings.EqualFold(value.Text(idOrName), def.Name) {
			return def
		}
	}
	return nil
}
