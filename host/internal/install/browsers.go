package install

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// A Browser is one that can start a native host, with the places where it looks for one.
type Browser struct {
	Name, Title string

	// vendors are the registry paths under Software in which it looks, in order. The first is its own.
	vendors []string
	// userData is its profile folder, and machineHosts its folder of hosts for all users, on each system.
	userData, machineHosts map[string]string
	linuxPolicies          string
	// sandboxes are the folders, under the user's home, of its packagings that cannot start a native host.
	sandboxes map[string]string
}

// Browsers are the supported browsers.
var Browsers = []Browser{
	{
		Name: "edge", Title: "Edge",
		vendors:       []string{`Microsoft\Edge`, `Chromium`, `Google\Chrome`},
		userData:      map[string]string{"windows": "Microsoft/Edge/User Data", "darwin": "Microsoft Edge", "linux": "microsoft-edge"},
		machineHosts:  map[string]string{"darwin": "Library/Microsoft/Edge/NativeMessagingHosts", "linux": "etc/opt/edge/native-messaging-hosts"},
		linuxPolicies: "etc/opt/edge/policies/managed",
		sandboxes:     map[string]string{"Flatpak": ".var/app/com.microsoft.Edge"},
	},
	{
		Name: "chrome", Title: "Chrome",
		vendors:       []string{`Google\Chrome`},
		userData:      map[string]string{"windows": "Google/Chrome/User Data", "darwin": "Google/Chrome", "linux": "google-chrome"},
		machineHosts:  map[string]string{"darwin": "Library/Google/Chrome/NativeMessagingHosts", "linux": "etc/opt/chrome/native-messaging-hosts"},
		linuxPolicies: "etc/opt/chrome/policies/managed",
		sandboxes:     map[string]string{"Flatpak": ".var/app/com.google.Chrome"},
	},
	{
		Name: "chromium", Title: "Chromium",
		vendors:       []string{`Chromium`, `Google\Chrome`},
		userData:      map[string]string{"windows": "Chromium/User Data", "darwin": "Chromium", "linux": "chromium"},
		machineHosts:  map[string]string{"darwin": "Library/Application Support/Chromium/NativeMessagingHosts", "linux": "etc/chromium/native-messaging-hosts"},
		linuxPolicies: "etc/chromium/policies/managed",
		sandboxes:     map[string]string{"Flatpak": ".var/app/org.chromium.Chromium", "snap": "snap/chromium"},
	},
}

// BrowserNames returns the names of Browsers.
func BrowserNames() (names []string) {
	for _, b := range Browsers {
		names = append(names, b.Name)
	}
	return names
}

func browsersNamed(names []string) ([]Browser, error) {
	for _, name := range names {
		if !slices.Contains(BrowserNames(), name) {
			return nil, fmt.Errorf("%q is not a supported browser: choose from %s", name, strings.Join(BrowserNames(), ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(Browsers), func(b Browser) bool { return !slices.Contains(names, b.Name) }), nil
}

// UserData returns the folder of a browser's profiles.
func (s System) UserData(b Browser) string {
	if s.OS == "windows" {
		return s.localAppData(b.userData[s.OS])
	}
	return s.config(b.userData[s.OS])
}

// UsedBrowsers returns the browsers that this user has started.
func (s System) UsedBrowsers() []Browser {
	return slices.DeleteFunc(slices.Clone(Browsers), func(b Browser) bool { return !exists(s.UserData(b)) })
}

// SandboxedBrowsers returns a sentence for each browser that this user has from Flatpak or snap.
func (s System) SandboxedBrowsers() (warnings []string) {
	for _, b := range Browsers {
		for packaging, folder := range b.sandboxes {
			if s.OS == "linux" && exists(filepath.Join(s.UserHome, folder)) {
				warnings = append(warnings, fmt.Sprintf("The %s build of %s cannot start bcwebmcp, so the extension is not supported in it. "+
					"Use `bcwebmcp serve` with it, or the browser's own deb or rpm package.", packaging, b.Title))
			}
		}
	}
	slices.Sort(warnings)
	return warnings
}

// A Place is where a browser looks for a native host: a manifest's file, or on Windows a registry key that names one.
type Place struct {
	Path string
	// Machine means that the place is for all users.
	Machine bool
}

func registryPlace(hive, vendor, hostName string) Place {
	return Place{Path: hive + `\Software\` + vendor + `\NativeMessagingHosts\` + hostName, Machine: hive == "HKLM"}
}

func profilePlace(userData, hostName string) Place {
	return Place{Path: filepath.Join(userData, "NativeMessagingHosts", hostName+".json")}
}

// place returns the browser's own place for this user or for all.
func (s System) place(b Browser, machine bool, hostName string) Place {
	switch {
	case s.OS == "windows" && machine:
		return registryPlace("HKLM", b.vendors[0], hostName)
	case s.OS == "windows":
		return registryPlace("HKCU", b.vendors[0], hostName)
	case machine:
		return Place{Path: filepath.Join(s.Root, b.machineHosts[s.OS], hostName+".json"), Machine: true}
	}
	return profilePlace(s.UserData(b), hostName)
}

// profilePlaces returns the places for a browser that is started with --user-data-dir. On Windows that folder makes
// no difference, and any browser may be the one.
func (s System) profilePlaces(userData, hostName string) (places []Place) {
	if s.OS != "windows" {
		return []Place{profilePlace(userData, hostName)}
	}
	for _, b := range Browsers {
		places = append(places, s.place(b, false, hostName))
	}
	return places
}

// SearchOrder returns the places in which a browser looks. It uses the first that is filled, and ignores the rest.
func (s System) SearchOrder(b Browser, hostName string) (places []Place) {
	if s.OS != "windows" {
		return []Place{s.place(b, false, hostName), s.place(b, true, hostName)}
	}
	for _, vendor := range b.vendors {
		places = append(places, registryPlace("HKCU", vendor, hostName))
	}
	for _, view := range []string{`WOW6432Node\`, ""} {
		for _, vendor := range b.vendors {
			places = append(places, registryPlace("HKLM", view+vendor, hostName))
		}
	}
	return places
}

// ProfileSearchOrder is SearchOrder for a browser that is started with --user-data-dir.
func (s System) ProfileSearchOrder(userData, hostName string) []Place {
	return s.profilePlaces(userData, hostName)[:1]
}

// ManifestAt returns the path of the manifest that a place holds or names, or "" if it is empty.
func (s System) ManifestAt(place Place) string {
	if s.OS == "windows" {
		return s.Registry.Values(place.Path)[""]
	}
	if exists(place.Path) {
		return place.Path
	}
	return ""
}
