package home

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"bcwebmcp/host/internal/origin"
)

// Settings are the choices that `install` and `serve` remember between runs.
type Settings struct {
	// Origins are allowed, with every environment on them.
	Origins []string `json:"origins,omitempty"`
	// MultitenantOrigins are allowed like BC online's: one shared environment at a time.
	MultitenantOrigins []string `json:"multitenantOrigins,omitempty"`
	// ExtensionIDs are repackaged copies of the extension that may start the native host.
	ExtensionIDs []string `json:"extensionIds,omitempty"`
	// Browsers are those in which the native host is registered for this user.
	Browsers []string `json:"browsers,omitempty"`
	// UserDataDirs are the browser profile folders in which it is registered.
	UserDataDirs []string `json:"userDataDirs,omitempty"`
	// ClientFiles are the desktop clients' files that hold our entry, each with its client's name.
	ClientFiles map[string]string `json:"clientFiles,omitempty"`
	// Port is where `serve` listens. Pairings and HTTP clients depend on its staying the same.
	Port int `json:"port,omitempty"`
}

// Allowed returns the origins that the settings allow.
func (s Settings) Allowed() origin.Allowed {
	return origin.Allowed{Consented: s.Origins, Multitenant: s.MultitenantOrigins}
}

// Allow adds origins. One that was allowed the other way before is moved.
func (s *Settings) Allow(more origin.Allowed) {
	s.Disallow(slices.Concat(more.Consented, more.Multitenant))
	s.Origins = Union(s.Origins, more.Consented)
	s.MultitenantOrigins = Union(s.MultitenantOrigins, more.Multitenant)
}

// Disallow removes origins of either kind.
func (s *Settings) Disallow(origins []string) {
	listed := func(origin string) bool { return slices.Contains(origins, origin) }
	s.Origins = slices.DeleteFunc(s.Origins, listed)
	s.MultitenantOrigins = slices.DeleteFunc(s.MultitenantOrigins, listed)
}

// Union returns the values of both lists, sorted and each once.
func Union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func (d Dir) settingsFile() string { return d.Join("bcwebmcp.json") }

// Settings reads the settings. A home that has none has the zero Settings.
func (d Dir) Settings() (Settings, error) {
	var settings Settings
	content, err := os.ReadFile(d.settingsFile())
	if errors.Is(err, fs.ErrNotExist) {
		return settings, nil
	}
	if err != nil {
		return settings, err
	}
	if err := json.Unmarshal(bytes.TrimPrefix(content, []byte("\uFEFF")), &settings); err != nil {
		return settings, fmt.Errorf("%s is damaged: %w. Mend it, or delete it and run `bcwebmcp install` again", d.settingsFile(), err)
	}
	return settings, nil
}

// SettingsFile returns the path and content of the file that holds settings.
func (d Dir) SettingsFile(settings Settings) (path string, content []byte) {
	content, _ = json.MarshalIndent(settings, "", "  ") // Strings and numbers always have JSON.
	return d.settingsFile(), append(content, '\n')
}
