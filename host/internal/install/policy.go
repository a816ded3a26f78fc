package install

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"
)

// Policy is what an organisation has set in a browser that bears on the extension and its native host.
type Policy struct {
	MachineHostsOnly             bool
	HostBlocklist, HostAllowlist []string
	ExtensionBlocklist           []string
	NoDeveloperMode              bool
}

// BlocksHost reports whether the policy forbids a native host.
func (p Policy) BlocksHost(name string) bool {
	return (slices.Contains(p.HostBlocklist, "*") || slices.Contains(p.HostBlocklist, name)) && !slices.Contains(p.HostAllowlist, name)
}

// BlocksUnpacked reports whether the policy keeps the person from loading an unpacked extension.
func (p Policy) BlocksUnpacked(id string) bool {
	return p.NoDeveloperMode || slices.Contains(p.ExtensionBlocklist, "*") || slices.Contains(p.ExtensionBlocklist, id)
}

// Policy returns a browser's policy from the Windows registry or Linux's policy files. That of macOS, and any that is
// managed from the cloud, is not read.
func (s System) Policy(b Browser) Policy {
	setting := func(string) []string { return nil }
	switch s.OS {
	case "windows":
		setting = func(name string) []string { return s.registryPolicy(b, name) }
	case "linux":
		setting = func(name string) []string { return s.filePolicy(b, name) }
	}
	userLevel := setting("NativeMessagingUserLevelHosts")
	return Policy{
		MachineHostsOnly:   slices.Contains(userLevel, "0") || slices.Contains(userLevel, "false"),
		HostBlocklist:      setting("NativeMessagingBlocklist"),
		HostAllowlist:      setting("NativeMessagingAllowlist"),
		ExtensionBlocklist: setting("ExtensionInstallBlocklist"),
		NoDeveloperMode:    slices.Contains(setting("ExtensionDeveloperModeSettings"), "1"),
	}
}

// registryPolicy returns a policy's value or, for a list, the values of its key. The machine's overrides the user's.
func (s System) registryPolicy(b Browser, name string) []string {
	for _, hive := range []string{"HKLM", "HKCU"} {
		key := hive + `\Software\Policies\` + b.vendors[0]
		if value, set := s.Registry.Values(key)[name]; set {
			return []string{value}
		}
		if list := s.Registry.Values(key + `\` + name); len(list) > 0 {
			return slices.Sorted(maps.Values(list))
		}
	}
	return nil
}

// filePolicy returns a policy's value or values from the last file that sets it.
func (s System) filePolicy(b Browser, name string) (values []string) {
	folder := filepath.Join(s.Root, b.linuxPolicies)
	entries, _ := os.ReadDir(folder) // A browser takes no policy from what it cannot read either.
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		plain, err := hujson.Standardize(append(withoutBOM(content), '\n'))
		if found := gjson.GetBytes(plain, name); err == nil && found.Exists() {
			values = nil
			for _, value := range found.Array() {
				values = append(values, value.String())
			}
		}
	}
	return values
}
