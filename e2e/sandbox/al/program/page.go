package program

// Page is a page with the controls, actions, code and triggers of its extensions.
// In its code and in its controls' expressions, CurrPage is This.
type Page struct {
	Object
	Table     *Table // SourceTable, or nil
	Rec, XRec *Var   // among Globals; nil with no SourceTable. Their type says whether the source is temporary
	View      *View  // SourceTableView, or nil
	CardPage  *Page
	Access    []Permission // AccessByPermission
	Layout    []*Control   // areas
	Actions   []*Control   // areas
}

// PageType returns the PageType property, which defaults to Card.
func (p *Page) PageType() string { return p.Properties.TextOr("PageType", "Card") }

// ControlKind is the keyword that declares a control or an action.
type ControlKind string

// Kinds of control and action.
const (
	Area         ControlKind = "area"
	Group        ControlKind = "group"
	Repeater     ControlKind = "repeater"
	FieldControl ControlKind = "field"
	Part         ControlKind = "part"
	UserControl  ControlKind = "usercontrol"
	Action       ControlKind = "action"
	ActionRef    ControlKind = "actionref"
)

// Control is a node of a page's layout or actions.
type Control struct {
	Pos
	Kind       ControlKind
	Name       string  // an area's is in lower case: "content", "factboxes", "processing"
	Owner      *Object // the page or extension that declares it
	Properties Properties
	Triggers   Triggers
	Children   []*Control
	Access     []Permission // AccessByPermission
	Trap       *Trap        // set if its declaration has a fault, so that it cannot be used

	Source    Expr        // field: its expression
	Field     *Field      // field: set when Source is a field of Rec
	Relations []*Relation // field: its own TableRelation

	Page     *Page        // part: the page shown; action: RunObject
	Codeunit *Codeunit    // action: RunObject
	Link     []*Condition // SubPageLink or RunPageLink
	AddIn    *AddIn       // usercontrol
	Target   *Control     // actionref
}

// Caption returns the control's Caption, or else that of its field, or else its name.
func (c *Control) Caption() string {
	if c.Field != nil {
		return c.Properties.TextOr("Caption", c.Field.Caption())
	}
	return c.Properties.TextOr("Caption", c.Name)
}

// Flatten returns the controls and all their descendants, parents first.
func Flatten(controls []*Control) []*Control {
	var all []*Control
	for _, control := range controls {
		all = append(append(all, control), Flatten(control.Children)...)
	}
	return all
}
