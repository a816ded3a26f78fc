package install

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/host/extension"
	"bcwebmcp/host/home"
	"bcwebmcp/host/internal/origin"
)

// A Request says what to install or remove. Its paths are absolute.
type Request struct {
	// Browsers are names from Browsers. With neither these nor UserDataDirs, Install takes those in use.
	Browsers     []string
	UserDataDirs []string
	// Machine is for all users of the computer. It leaves the home alone, since an administrator runs it.
	Machine      bool
	Origins      origin.Allowed
	ExtensionIDs []string
	// Clients are names from Clients. ClientFile replaces the usual file of the one named.
	Clients    []string
	ClientFile string
}

var extensionID = regexp.MustCompile(`^[a-p]{32}$`)

// Check returns what is wrong with a request on any computer.
func (r Request) Check() error {
	for _, name := range r.Clients {
		if _, known := clients[name]; !known {
			return fmt.Errorf("%q is not a known client: choose from %s", name, strings.Join(ClientNames(), ", "))
		}
	}
	for _, id := range r.ExtensionIDs {
		if !extensionID.MatchString(id) {
			return fmt.Errorf("%q is not an extension's id, which is 32 letters from a to p", id)
		}
	}
	if r.Machine && len(r.Clients)+len(r.UserDataDirs) > 0 {
		return errors.New("--machine is for all users, so it cannot go with --client or --user-data-dir: run those separately, as the user")
	}
	if r.ClientFile != "" && len(r.Clients) != 1 {
		return errors.New("--client-file needs exactly one --client, to say what form the file has")
	}
	_, err := browsersNamed(r.Browsers)
	return err
}

// Install plans an installation. For a user it adds to what earlier ones chose, and brings all of that up to date.
func (s System) Install(dir home.Dir, request Request) (*Plan, error) {
	if err := request.Check(); err != nil {
		return nil, err
	}
	if request.Machine {
		return s.installForMachine(request)
	}
	settings, err := dir.Settings()
	if err != nil {
		return nil, err
	}
	plan := &Plan{Narrows: len(without(settings.Origins, request.Origins.Multitenant)) < len(settings.Origins)}
	settings.Allow(request.Origins)
	settings.ExtensionIDs = home.Union(settings.ExtensionIDs, request.ExtensionIDs)
	settings.UserDataDirs = home.Union(settings.UserDataDirs, request.UserDataDirs)
	settings.Browsers = home.Union(settings.Browsers, s.chooseBrowsers(request))
	files, known := s.clientFiles(request), settings.ClientFiles
	settings.ClientFiles = map[string]string{}
	maps.Copy(settings.ClientFiles, known)
	maps.Copy(settings.ClientFiles, files)

	if len(settings.Browsers) > 0 {
		plan.Warnings = s.SandboxedBrowsers()
	}
	user := layout{s, string(dir)}
	if err := user.unpack(plan); err != nil {
		return nil, err
	}
	// The settings come before all that they record, so that uninstall finds whatever a failed run has written.
	if err := s.configure(plan, dir, settings); err != nil {
		return nil, err
	}
	return plan, user.addEntries(plan, files)
}

func (s System) chooseBrowsers(request Request) (names []string) {
	if len(request.Browsers)+len(request.UserDataDirs) > 0 {
		return request.Browsers
	}
	for _, b := range s.UsedBrowsers() {
		names = append(names, b.Name)
	}
	if len(names) == 0 {
		return BrowserNames()
	}
	return names
}

func (l layout) unpack(plan *Plan) error {
	if l.holdsOtherExtension() {
		return fmt.Errorf("%s holds another extension: set %s to a folder for bcwebmcp alone", l.extension(), home.EnvVar)
	}
	program, err := os.ReadFile(l.system.Program)
	if err != nil {
		return fmt.Errorf("reading this program, to copy it: %w", err)
	}
	plan.Program, plan.Extension = l.program(), l.extension()
	plan.writeProgram(l.program(), program)
	return nil
}

// configure plans all that follows from a home's settings.
func (s System) configure(plan *Plan, dir home.Dir, settings home.Settings) error {
	browsers, err := browsersNamed(settings.Browsers)
	if err != nil {
		return err
	}
	user, hostName := layout{s, string(dir)}, s.HostName(dir, settings)
	plan.writeSettings(dir, settings)
	plan.writeFolder("the browser extension", user.extension(), extension.Files(extension.Options{Origins: settings.Allowed(), HostName: hostName}))
	// A user's registration hides the machine's, so it must not shut out the extension that policy has deployed.
	ids := home.Union(settings.ExtensionIDs, s.DeployedExtensionIDs())
	user.register(plan, s.places(browsers, settings.UserDataDirs, false, hostName), hostName, ids)
	return nil
}

func (s System) installForMachine(request Request) (*Plan, error) {
	plan, machine := &Plan{}, layout{s, s.machineFolder()}
	if err := machine.unpack(plan); err != nil {
		return nil, err
	}
	plan.writeFolder("the browser extension", machine.extension(), extension.Files(extension.Options{Origins: request.Origins}))
	machine.register(plan, s.places(namedOrAll(request.Browsers), nil, true, extension.HostName), extension.HostName, request.ExtensionIDs)
	return plan, nil
}

func namedOrAll(names []string) []Browser {
	if browsers, _ := browsersNamed(names); len(browsers) > 0 { // Request.Check has seen the names.
		return browsers
	}
	return Browsers
}

func (s System) places(browsers []Browser, userDataDirs []string, machine bool, hostName string) (places []Place) {
	for _, b := range browsers {
		places = append(places, s.place(b, machine, hostName))
	}
	for _, userData := range userDataDirs {
		places = append(places, s.profilePlaces(userData, hostName)...)
	}
	return places
}

func without[T comparable](list, unwanted []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(value T) bool { return slices.Contains(unwanted, value) })
}
