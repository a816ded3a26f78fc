package install

import (
	"cmp"
	"os"
	"slices"

	"bcwebmcp/host/extension"
	"bcwebmcp/host/home"
	"bcwebmcp/host/internal/credential"
)

// Uninstall plans the removal of what a request names or, if it names nothing, of all that was installed.
func (s System) Uninstall(dir home.Dir, request Request) (*Plan, error) {
	if err := request.Check(); err != nil {
		return nil, err
	}
	if request.Machine {
		return s.uninstallForMachine(request), nil
	}
	origins := slices.Concat(request.Origins.Consented, request.Origins.Multitenant)
	narrows := cmp.Or(len(request.Browsers), len(request.UserDataDirs), len(request.ExtensionIDs), len(origins)) > 0
	if !narrows && len(request.Clients) == 0 {
		return s.uninstallAll(dir), nil
	}
	settings, err := dir.Settings()
	if err != nil {
		return nil, err
	}

	plan, user := &Plan{removal: true, Narrows: narrows}, layout{s, string(dir)}
	removeEntries(plan, s.namedFiles(request, settings), &settings)
	before := s.registered(dir, settings)
	settings.Disallow(origins)
	settings.ExtensionIDs = without(settings.ExtensionIDs, request.ExtensionIDs)
	settings.Browsers = without(settings.Browsers, request.Browsers)
	settings.UserDataDirs = without(settings.UserDataDirs, request.UserDataDirs)
	user.unregister(plan, without(before, s.registered(dir, settings)))
	if path, _ := dir.SettingsFile(settings); !exists(path) {
		return plan, nil
	}
	return plan, s.configure(plan, dir, settings)
}

// registered returns the places that settings fill.
func (s System) registered(dir home.Dir, settings home.Settings) []Place {
	browsers, _ := browsersNamed(settings.Browsers) // configure reports a bad name.
	return s.places(browsers, settings.UserDataDirs, false, s.HostName(dir, settings))
}

func (s System) uninstallAll(dir home.Dir) *Plan {
	plan, user := &Plan{removal: true, Narrows: true}, layout{s, string(dir)}
	plan.removeFrom("the pairings and tokens", dir.Join(home.CredentialsFolder), credential.IsFile)
	plan.remove("the remembered list of tools", dir.Tools())
	settings, damaged := dir.Settings() // Without them, the usual places can still be cleared.
	removeEntries(plan, user.installedFiles(settings), &settings)
	for _, hostName := range []string{extension.HostName, privateHostName(dir)} {
		user.unregister(plan, s.places(Browsers, settings.UserDataDirs, false, hostName))
	}
	path, _ := dir.SettingsFile(settings)
	forget := Step{Action: Remove, What: "the settings", Target: path, forgets: true, apply: func() error { return os.Remove(path) }}
	switch {
	case damaged != nil:
		plan.leave(forget, damaged)
	case len(settings.ClientFiles) > 0:
		plan.writeSettings(dir, home.Settings{ClientFiles: settings.ClientFiles})
	case exists(path):
		plan.add(forget, true)
	}
	user.removeFiles(plan)
	return plan
}

func (s System) uninstallForMachine(request Request) *Plan {
	plan, machine := &Plan{removal: true}, layout{s, s.machineFolder()}
	machine.unregister(plan, s.places(namedOrAll(request.Browsers), nil, true, extension.HostName))
	if len(request.Browsers) == 0 {
		machine.removeFiles(plan)
	}
	return plan
}

// removeFiles takes the program last, since Windows refuses while it runs.
func (l layout) removeFiles(plan *Plan) {
	plan.remove("the native host's manifest", l.manifest())
	if files := extension.Files(extension.Options{}); !l.holdsOtherExtension() {
		plan.removeFrom("the browser extension", l.extension(), func(name string) bool { return files[name] != nil })
	}
	for _, earlier := range earlierPrograms(l.program()) {
		plan.remove("an earlier program", earlier)
	}
	plan.remove("the program", l.program())
}
