package install

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"bcwebmcp/host/extension"
	"bcwebmcp/host/home"
)

// A Manifest tells a browser which program a native host is, and which extensions may start it.
type Manifest struct {
	Name           string   `json:"name"`
	Description    string   `json:"description"`
	Path           string   `json:"path"`
	Type           string   `json:"type"`
	AllowedOrigins []string `json:"allowed_origins"`
}

// ReadManifest reads a manifest's file.
func ReadManifest(path string) (Manifest, error) {
	var manifest Manifest
	content, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(withoutBOM(content), &manifest)
	}
	return manifest, err
}

// ExtensionOrigin returns the origin by which a manifest names an extension.
func ExtensionOrigin(id string) string {
	return "chrome-extension://" + id + "/"
}

// DeployedExtensionIDs returns the extensions that the registrations for all users allow.
func (s System) DeployedExtensionIDs() (ids []string) {
	for _, place := range s.places(Browsers, nil, true, extension.HostName) {
		manifest, _ := ReadManifest(s.ManifestAt(place)) // One that cannot be read allows none.
		for _, allowed := range manifest.AllowedOrigins {
			ids = append(ids, strings.Trim(strings.TrimPrefix(allowed, "chrome-extension:"), "/"))
		}
	}
	return ids
}

// HostName returns the name under which a home's native host is registered. Windows registers hosts for a user and
// not for a profile folder, so a home made only for such folders, as in a demo or a test, takes a name of its own
// and leaves the user's real registration alone.
func (s System) HostName(dir home.Dir, settings home.Settings) string {
	if s.OS == "windows" && len(settings.Browsers) == 0 && len(settings.UserDataDirs) > 0 {
		return privateHostName(dir)
	}
	return extension.HostName
}

func privateHostName(dir home.Dir) string {
	sum := sha256.Sum256([]byte(dir))
	return fmt.Sprintf("%s_%x", extension.HostName, sum[:4])
}

// A layout is a folder that holds one copy of the program and the extension: a user's home, or the machine's folder.
type layout struct {
	system System
	folder string
}

func (l layout) program() string {
	if l.system.OS == "windows" {
		return filepath.Join(l.folder, home.ProgramFolder, "bcwebmcp.exe")
	}
	return filepath.Join(l.folder, home.ProgramFolder, "bcwebmcp")
}

func (l layout) extension() string { return home.Dir(l.folder).Extension() }

// holdsOtherExtension can be true where BCWEBMCP_HOME names a folder that the person has other uses for.
func (l layout) holdsOtherExtension() bool {
	const manifest = "manifest.json"
	content, _ := os.ReadFile(filepath.Join(l.extension(), manifest))
	name := gjson.GetBytes(content, "name").Str
	return name != "" && name != gjson.GetBytes(extension.Files(extension.Options{})[manifest], "name").Str
}

// manifest is the file that Windows' registry keys name.
func (l layout) manifest() string { return filepath.Join(l.folder, "native-host.json") }

func (l layout) register(plan *Plan, places []Place, hostName string, moreIDs []string) {
	manifest := Manifest{Name: hostName, Description: "BC WebMCP", Path: l.program(), Type: "stdio"}
	for _, id := range home.Union([]string{extension.ID}, moreIDs) {
		manifest.AllowedOrigins = append(manifest.AllowedOrigins, ExtensionOrigin(id))
	}
	content, _ := json.MarshalIndent(manifest, "", "  ") // Strings always have JSON.
	content = append(content, '\n')
	for _, place := range places {
		if l.system.OS != "windows" {
			plan.writeFile("the native host's registration", place.Path, content)
			continue
		}
		plan.writeFile("the native host's manifest", l.manifest(), content)
		plan.add(Step{Action: Write, What: "the native host's registration", Target: place.Path, apply: func() error {
			return l.system.Registry.SetDefault(place.Path, l.manifest())
		}}, l.system.ManifestAt(place) != l.manifest())
	}
}

// unregister empties the places that lead to this copy. Another home's registration is not ours to remove.
func (l layout) unregister(plan *Plan, places []Place) {
	for _, place := range places {
		if l.system.OS != "windows" {
			if manifest, err := ReadManifest(place.Path); err == nil && manifest.Path == l.program() {
				plan.remove("the native host's registration", place.Path)
			}
		} else if l.system.ManifestAt(place) == l.manifest() {
			plan.add(Step{Action: Remove, What: "the native host's registration", Target: place.Path, apply: func() error {
				return l.system.Registry.Delete(place.Path)
			}}, true)
		}
	}
}
