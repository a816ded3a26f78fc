package pages

import "encoding/json"

// A Command is one thing that a person or an add-in does. Answer and Upload name a Dialog,
// and all others but Open a View.
type Command struct {
	// Seq numbers the commands of one client, from 1.
	Seq      int               `json:"seq"`
	Type     CommandType       `json:"type"`
	View     int               `json:"view"`
	Dialog   int               `json:"dialog"`
	Page     int               `json:"page"`
	Control  string            `json:"control"`
	Value    string            `json:"value"`
	Bookmark string            `json:"bookmark"`
	Rows     []string          `json:"rows"`
	Args     []json.RawMessage `json:"args"`
	Data     []byte            `json:"data"`
}

// CommandType says which fields of a Command apply.
type CommandType string

// The commands, with the fields that each uses.
const (
	Open   CommandType = "open"   // Page; optionally a link's filter as Value, and Bookmark
	Answer CommandType = "answer" // Value: yes, no, ok or cancel
	Upload CommandType = "upload" // the file's name as Value, Data

	Close    CommandType = "close"
	OK       CommandType = "ok"
	Cancel   CommandType = "cancel"
	Refresh  CommandType = "refresh"
	Next     CommandType = "next"
	Previous CommandType = "previous"
	New      CommandType = "new"
	Delete   CommandType = "delete"

	More    CommandType = "more"
	Select  CommandType = "select"  // Bookmark: the row to make current; Rows: those to select
	OpenRow CommandType = "openRow" // Bookmark
	Filter  CommandType = "filter"  // Control, Value
	Sort    CommandType = "sort"    // Control, Value: ascending or descending

	Set       CommandType = "set"       // Control, Value; optionally the Bookmark of the record that was typed on
	Lookup    CommandType = "lookup"    // Control
	DrillDown CommandType = "drillDown" // Control
	Invoke    CommandType = "action"    // the action's name as Control
	Load      CommandType = "load"      // Control: a FactBox that has come into view
	Raise     CommandType = "event"     // Control, the add-in event's name as Value, Args
)
