package program

// Var is a variable, a parameter or a result.
type Var struct {
	Pos
	Name      string // "" for an unnamed result
	Type      *Type
	Global    bool // Slot indexes Object.Globals of the running instance, else Procedure.Locals
	Slot      int
	Protected bool   // a global that extensions can use
	ByRef     bool   // a var parameter
	Label     *Label // set for a label: reading the variable gives Label.Text
}

// Label is a text constant.
type Label struct {
	Text, Comment string
	Locked        bool
}

// Procedure is a procedure, a trigger or an event publisher.
type Procedure struct {
	Pos
	Name    string
	Object  *Object // the object or extension that declares it
	Access  string  // "local", "internal", "protected" or "" for public
	Trigger bool
	Params  []*Var
	Result  *Var   // nil when none is declared, as in a try method
	Locals  []*Var // indexed by Var.Slot: Params, then Result, then the variables
	Body    []Stmt
	// Compile is set in a lenient app, where Body and the variables are absent until it has been called.
	// It may be called often, and concurrently.
	Compile func()

	// Attributes maps each attribute's documented name ("Test", "ConfirmHandler", "CommitBehavior") to its
	// arguments: strings as they are, true or false, and the member's name for X::Member.
	Attributes map[string][]string
	Try        bool         // [TryFunction]
	Event      *Event       // set for a publisher: a call runs the subscribers
	Handlers   []*Procedure // [HandlerFunctions]
	Inherent   []Permission // [InherentPermissions]
}

// Has reports whether the procedure has the attribute.
func (p *Procedure) Has(attribute string) bool {
	_, ok := p.Attributes[attribute]
	return ok
}

// Event is what a publisher raises.
type Event struct {
	IncludeSender, Isolated bool
	Subscribers             []*Subscriber
}

// Sender stands in Subscriber.Args for the instance that raises the event.
const Sender = -1

// Subscriber is a procedure that an event calls.
type Subscriber struct {
	Codeunit                *Codeunit
	Procedure               *Procedure
	Args                    []int // for each of its parameters, an index in the publisher's Params, or Sender
	SkipOnMissingPermission bool
}

// Builtin is one overload of a built-in method. Each exists once, so its pointer can key a cache.
type Builtin struct {
	// ID is the documented type and method, such as "Record.SetRange", "System.Format", "Text.CopyStr" or
	// "Dialog.Error". All overloads share it. Methods of a TestPart are those of "TestPage".
	ID     string
	Static bool // called with no receiver
	Params []BuiltinParam
	Result string // a type as in BuiltinParam, or ""

	Variadic       bool // the last parameter repeats
	ResultOptional bool // the result may be ignored; a failure is then an error, for a Boolean
	Property       bool // "X.Method := value" is a call with one argument
	OnPrem         bool // not for the cloud
}

// BuiltinParam is a parameter of a built-in method.
type BuiltinParam struct {
	Name string
	// Type is a Kind, a built-in option type, "List of [Text]" and the like, or one that depends on the call:
	// Any; Field (a FieldName); Value (the type of that field); Self (the receiver's type); T, TKey or TValue.
	Type            string
	ByRef, Optional bool
}
