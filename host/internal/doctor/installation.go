package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"bcwebmcp/al"
	"bcwebmcp/host/extension"
	"bcwebmcp/host/home"
	"bcwebmcp/host/internal/install"
	"bcwebmcp/host/internal/native"
	"bcwebmcp/host/wire"
)

const reinstall = "Run `bcwebmcp install`."

// A browser is one that should be able to start the native host.
type browser struct {
	title    string
	userData string
	places   []install.Place
	policy   install.Policy
}

func (e *examination) hostName() string { return e.system.HostName(e.dir, e.settings) }

// browsers returns the profile folders that were installed to, and the browsers that were or else those in use.
func (e *examination) browsers() (browsers []browser) {
	for _, b := range install.Browsers {
		used := slices.ContainsFunc(e.system.UsedBrowsers(), func(other install.Browser) bool { return other.Name == b.Name })
		if slices.Contains(e.settings.Browsers, b.Name) || (used && len(e.settings.UserDataDirs) == 0) {
			browsers = append(browsers, browser{b.Title, e.system.UserData(b), e.system.SearchOrder(b, e.hostName()), e.system.Policy(b)})
		}
	}
	for _, userData := range e.settings.UserDataDirs {
		browsers = append(browsers, browser{title: "the profile in " + userData, userData: userData, places: e.system.ProfileSearchOrder(userData, e.hostName())})
	}
	return browsers
}

// installation checks that some browser can start the native host. Where one can, the others' faults are warnings.
func (e *examination) installation(ctx context.Context) (checks []Check) {
	if len(e.settings.UserDataDirs) == 0 {
		for _, warning := range e.system.SandboxedBrowsers() {
			checks = append(checks, Check{Link: "browser", Status: Warning, Detail: warning})
		}
	}
	browsers := e.browsers()
	if len(browsers) == 0 {
		return append(checks, Check{"registration", Broken, "bcwebmcp is not installed in " + string(e.dir), reinstall})
	}
	var programs []string
	for _, b := range browsers {
		check, program := e.registration(b)
		checks = append(checks, check)
		if program != "" {
			programs = home.Union(programs, []string{program})
		}
	}
	if len(programs) > 0 {
		soften(checks)
	}
	for _, program := range programs {
		checks = append(checks, startHost(ctx, program))
	}
	return checks
}

// registration returns the program that a browser would start for the extension, if it would start ours.
func (e *examination) registration(b browser) (_ Check, program string) {
	broken := func(detail, fix string) (Check, string) { return Check{"registration", Broken, detail, fix}, "" }
	filled := slices.DeleteFunc(slices.Clone(b.places), func(p install.Place) bool { return e.system.ManifestAt(p) == "" })
	visible := slices.DeleteFunc(slices.Clone(filled), func(p install.Place) bool { return b.policy.MachineHostsOnly && !p.Machine })
	switch {
	case b.policy.BlocksHost(e.hostName()):
		return broken("the policy NativeMessagingBlocklist keeps "+b.title+" from starting bcwebmcp",
			"Ask an administrator to add "+e.hostName()+" to NativeMessagingAllowlist, or use `bcwebmcp serve`.")
	case len(visible) == 0 && b.policy.MachineHostsOnly:
		return broken("the policy NativeMessagingUserLevelHosts makes "+b.title+" ignore programs that are installed for one user only",
			"Ask an administrator to run `bcwebmcp install --machine`, or use `bcwebmcp serve`.")
	case len(visible) == 0:
		return broken("bcwebmcp is not registered with "+b.title, reinstall)
	}
	first := visible[0]
	manifest, err := e.usableManifest(first)
	if err == nil {
		return Check{Link: "registration", Status: OK, Detail: b.title + " finds bcwebmcp through " + first.Path}, manifest.Path
	}
	detail := fmt.Sprintf("%s reads %s, but %v", b.title, first.Path, err)
	for _, later := range visible[1:] {
		if _, err := e.usableManifest(later); err == nil {
			return broken(detail+". The browser therefore never reads the working registration in "+later.Path,
				"Delete "+first.Path+", or run `bcwebmcp install` so that the browser reads this user's registration first.")
		}
	}
	return broken(detail, reinstall)
}

func (e *examination) usableManifest(place install.Place) (install.Manifest, error) {
	manifest, err := install.ReadManifest(e.system.ManifestAt(place))
	if err != nil {
		return manifest, fmt.Errorf("that registration cannot be read: %w", err)
	}
	for _, id := range home.Union([]string{extension.ID}, e.settings.ExtensionIDs) {
		if !slices.Contains(manifest.AllowedOrigins, install.ExtensionOrigin(id)) {
			return manifest, fmt.Errorf("that registration does not allow the browser extension %s", id)
		}
	}
	if _, err := os.Stat(manifest.Path); err != nil {
		return manifest, fmt.Errorf("the program that it names, %s, is missing", manifest.Path)
	}
	if !place.Machine && filepath.Dir(manifest.Path) != e.dir.Join(home.ProgramFolder) {
		return manifest, fmt.Errorf("the program that it names, %s, belongs to an installation with another %s", manifest.Path, home.EnvVar)
	}
	return manifest, nil
}

// startHost starts a program as a browser would, and reads its greeting.
func startHost(ctx context.Context, program string) Check {
	status, err := greeting(ctx, program)
	switch {
	case err != nil:
		return Check{"native host", Broken, fmt.Sprintf("%s does not start: %v", program, err),
			"Run `bcwebmcp install`. If security software blocks programs in that folder, an administrator can run `bcwebmcp install --machine`."}
	case status.Problem != "":
		return Check{"native host", Broken, program + " cannot work: " + status.Problem, "Correct that problem, or set " + home.EnvVar + " to another folder and install again."}
	case status.Version != al.Version():
		return Check{"native host", Warning, fmt.Sprintf("%s is version %s, but the bcwebmcp that you ran is version %s", program, status.Version, al.Version()), reinstall}
	}
	return Check{Link: "native host", Status: OK, Detail: program + " starts and answers"}
}

func greeting(ctx context.Context, program string) (status native.Status, err error) {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	host := exec.CommandContext(ctx, program, install.ExtensionOrigin(extension.ID))
	stdin, inErr := host.StdinPipe()
	stdout, outErr := host.StdoutPipe()
	if err := errors.Join(inErr, outErr, host.Start()); err != nil {
		return status, err
	}
	frame, err := wire.ReadFrame(stdout, 1<<20)
	stdin.Close()
	_, _ = io.Copy(io.Discard, stdout)
	if ended := host.Wait(); err != nil {
		return status, errors.Join(err, ended)
	}
	return status, json.Unmarshal(frame, &status)
}

// noGateway tells an extension that was never loaded from a browser that is closed.
func (e *examination) noGateway() Check {
	browsers := e.browsers()
	for _, b := range browsers {
		if e.hasExtension(b.userData) {
			return Check{"gateway", Broken, "the browser extension has been loaded in " + b.title + ", but is not running",
				"Open Business Central in that browser. If it is open, switch BC WebMCP on or reload it on the browser's extensions page."}
		}
	}
	for _, b := range browsers {
		if b.policy.BlocksUnpacked(extension.ID) {
			return Check{"extension", Broken, "the browser extension is missing, and a policy keeps " + b.title + " from loading it unpacked, from a folder",
				"Ask an administrator to deploy it by policy, or use `bcwebmcp serve`."}
		}
	}
	return Check{"extension", Broken, "the browser extension is not loaded in any browser profile",
		"Open edge://extensions or chrome://extensions, switch on Developer mode, choose Load unpacked and pick " + e.dir.Extension() + "."}
}

// hasExtension reports whether any profile in a folder lists the extension in its preferences.
func (e *examination) hasExtension(userData string) bool {
	ids := slices.Concat([]string{extension.ID}, e.settings.ExtensionIDs, e.system.DeployedExtensionIDs())
	profiles, _ := os.ReadDir(userData) // A browser that was never started has no profiles.
	for _, profile := range profiles {
		for _, name := range []string{"Preferences", "Secure Preferences"} {
			preferences, _ := os.ReadFile(filepath.Join(userData, profile.Name(), name))
			for _, id := range ids {
				if gjson.GetBytes(preferences, "extensions.settings."+id+".path").Exists() {
					return true
				}
			}
		}
	}
	return false
}
