package pages

import "encoding/json"

// An Update is what a session tells its client each time it is about to wait for a command.
type Update struct {
	// Ack is the Seq of the last command that the session has taken up.
	Ack int `json:"ack"`
	// Screen is nil when nothing on it has changed. It is drawn before the effects happen.
	Screen  *Screen  `json:"screen,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
}

// A Screen is everything that a person sees.
type Screen struct {
	Company   string   `json:"company"`
	User      string   `json:"user"`
	Directory []Listed `json:"directory,omitempty"`
	// Views is the stack of open pages, bottom first.
	Views  []*View `json:"views,omitempty"`
	Dialog *Dialog `json:"dialog,omitempty"`
}

// Listed is a page that has a UsageCategory.
type Listed struct {
	ID       int    `json:"id"`
	Caption  string `json:"caption"`
	Category string `json:"category"`
}

// A View is an open page or a loaded part.
type View struct {
	ID       int    `json:"id"`
	PageID   int    `json:"pageId"`
	Caption  string `json:"caption"`
	Title    string `json:"title,omitempty"`
	Bookmark string `json:"bookmark,omitempty"`
	// Commands are the built-in commands that the view offers.
	Commands  []CommandType `json:"commands,omitempty"`
	Actions   []Action      `json:"actions,omitempty"`
	Content   []Control     `json:"content,omitempty"`
	FactBoxes []Control     `json:"factBoxes,omitempty"`
}

// An Action is a visible action of a page.
type Action struct {
	Name    string `json:"name"`
	Caption string `json:"caption"`
	ToolTip string `json:"toolTip,omitempty"`
	Enabled bool   `json:"enabled"`
}

// A Control is a visible element of a page's layout. Kind is group, field, repeater, part or addIn.
type Control struct {
	Kind     string    `json:"kind"`
	Name     string    `json:"name"`
	Caption  string    `json:"caption,omitempty"`
	Children []Control `json:"children,omitempty"`
	Field    *Field    `json:"field,omitempty"`
	Grid     *Grid     `json:"grid,omitempty"`
	// Part is nil until the part has loaded.
	Part  *View  `json:"part,omitempty"`
	AddIn *AddIn `json:"addIn,omitempty"`
}

// A Field is a value as the user's language shows it. A Boolean is always "true" or "false".
type Field struct {
	Name    string `json:"name"`
	Caption string `json:"caption"`
	ToolTip string `json:"toolTip,omitempty"`
	// Type is text, multiline, number, boolean or option.
	Type     string   `json:"type"`
	Value    string   `json:"value"`
	Options  []string `json:"options,omitempty"`
	Editable bool     `json:"editable,omitempty"`
	// Error says why validation refused Value.
	Error string `json:"error,omitempty"`
	// Button is Lookup or DrillDown where the field has one.
	Button CommandType `json:"button,omitempty"`
}

// A Grid is the rows of a repeater that have been read so far.
type Grid struct {
	Columns []Column `json:"columns,omitempty"`
	Rows    []Row    `json:"rows,omitempty"`
	More    bool     `json:"more,omitempty"`
}

// A Column heads one field of a repeater. Sort is "", "ascending" or "descending".
type Column struct {
	Name       string `json:"name"`
	Caption    string `json:"caption"`
	Type       string `json:"type"`
	Filterable bool   `json:"filterable,omitempty"`
	Sortable   bool   `json:"sortable,omitempty"`
	Filter     string `json:"filter,omitempty"`
	Sort       string `json:"sort,omitempty"`
}

// A Row is one record of a repeater. A row that is not saved yet has no bookmark.
type Row struct {
	Bookmark string  `json:"bookmark"`
	Cells    []Field `json:"cells"`
	Current  bool    `json:"current,omitempty"`
	Selected bool    `json:"selected,omitempty"`
}

// An AddIn says how to start a control add-in. Its files are under Resources, by their paths in the app.
type AddIn struct {
	Resources     string   `json:"resources"`
	Scripts       []string `json:"scripts,omitempty"`
	StyleSheets   []string `json:"styleSheets,omitempty"`
	StartupScript string   `json:"startupScript,omitempty"`
	Height        int      `json:"height"`
}

// A Dialog covers every page until it is answered. Kind is confirm, message, error or upload.
type Dialog struct {
	ID      int    `json:"id"`
	Kind    string `json:"kind"`
	Text    string `json:"text"`
	Default string `json:"default,omitempty"`
}

// An Effect is something that the client does once.
type Effect struct {
	Type EffectType `json:"type"`

	View    int               `json:"view,omitempty"`
	Control string            `json:"control,omitempty"`
	Method  string            `json:"method,omitempty"`
	Args    []json.RawMessage `json:"args,omitzero"`

	Seq    int  `json:"seq,omitempty"`
	Failed bool `json:"failed,omitempty"`

	Name string `json:"name,omitempty"`
	Data []byte `json:"data,omitempty"`

	URL string `json:"url,omitempty"`
}

// EffectType says which fields of an Effect apply.
type EffectType string

// The effects, with the fields that each uses.
const (
	CallAddIn EffectType = "call"      // View, Control, Method, Args
	EventDone EffectType = "done"      // Seq, Failed
	Download  EffectType = "download"  // Name, Data
	Hyperlink EffectType = "hyperlink" // URL
)
