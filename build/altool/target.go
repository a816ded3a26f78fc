package altool

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The kinds of environment.
const (
	OnPrem     = "OnPrem"
	Sandbox    = "Sandbox"
	Production = "Production"
)

// OnlineHost serves the web client of every online environment.
const OnlineHost = "businesscentral.dynamics.com"

// A Target is a Business Central environment, in the terms of launch.json.
type Target struct {
	EnvironmentType string      `json:"environmentType"`
	EnvironmentName string      `json:"environmentName"`
	Tenant          string      `json:"tenant"`
	Server          string      `json:"server"`
	Port            json.Number `json:"port"`
	ServerInstance  string      `json:"serverInstance"`
	Authentication  string      `json:"authentication"`
}

// Complete fills in defaults and usual spellings, and refuses a target that is unclear. Call it before any other use.
func (t *Target) Complete() (err error) {
	for _, value := range []*string{&t.EnvironmentType, &t.EnvironmentName, &t.Tenant, &t.Server, &t.ServerInstance, &t.Authentication} {
		*value = strings.TrimSpace(*value)
		if err := checkText(*value); err != nil {
			return err
		}
	}
	implied := Sandbox
	if t.Server != "" {
		implied = OnPrem
	}
	if t.EnvironmentType, err = OneOf("environmentType", cmp.Or(t.EnvironmentType, implied), OnPrem, Sandbox, Production); err != nil {
		return err
	}
	if t.EnvironmentType == OnPrem {
		return t.completeOnPrem()
	}
	if t.EnvironmentName == "" {
		return errors.New("an online target needs an environmentName (--environment)")
	}
	if strings.EqualFold(t.Tenant, "default") { // left over from an on-premises configuration
		t.Tenant = ""
	}
	return nil
}

func checkText(value string) error {
	for _, r := range value {
		if r == utf8.RuneError {
			return errors.New("a name in launch.json is in another encoding: save it as UTF-8")
		}
		if !unicode.IsPrint(r) {
			return fmt.Errorf("the target has the invisible character %U in a name: type the name again", r)
		}
	}
	if _, variable, found := strings.Cut(value, "${"); found {
		name, _, _ := strings.Cut(variable, "}")
		return fmt.Errorf("only VS Code can fill in ${%s}: write the value out, or give the target as flags", name)
	}
	return nil
}

func (t *Target) completeOnPrem() (err error) {
	// No error repeats the address: it may hold a password.
	server, err := url.Parse(t.Server)
	switch {
	case strings.Contains(t.Server, "@"):
		return fmt.Errorf("take the credentials out of the server's address, and set %s and %s", userVariable, passwordVariable)
	case err != nil || server.Host == "" || server.Scheme != "http" && server.Scheme != "https" || strings.Trim(server.Path, "/")+server.RawQuery != "":
		return errors.New("server (--server) must be an address with no path, such as https://bc.example.com")
	case t.ServerInstance == "":
		return errors.New("an on-premises target needs a serverInstance (--instance), such as BC")
	}
	t.Server = server.Scheme + "://" + server.Host
	t.Port = cmp.Or(t.Port, "7049")
	if port, err := strconv.ParseUint(t.Port.String(), 10, 16); err != nil || port == 0 {
		return fmt.Errorf("port must be from 1 to 65535, not %s", t.Port)
	}
	t.Authentication, err = OneOf("authentication", cmp.Or(t.Authentication, "UserPassword"), "UserPassword", "Windows", "AAD", "MicrosoftEntraID")
	if t.Authentication == "MicrosoftEntraID" {
		t.Authentication = "AAD"
	}
	return err
}

// OneOf returns the choice that equals a setting's value but for case.
func OneOf(setting, value string, choices ...string) (string, error) {
	if i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) }); i >= 0 {
		return choices[i], nil
	}
	return "", fmt.Errorf("%s must be one of %s, not %q", setting, strings.Join(choices, ", "), value)
}

// CheckCredentials fails where it is plain beforehand that signing in cannot work.
func (t Target) CheckCredentials() error {
	if t.usesPassword() && (os.Getenv(userVariable) == "" || os.Getenv(passwordVariable) == "") {
		return fmt.Errorf("this server takes a user name and password: set %s and %s", userVariable, passwordVariable)
	}
	return nil
}

func (t Target) usesPassword() bool {
	return t.EnvironmentType == OnPrem && t.Authentication == "UserPassword"
}

func (t Target) String() string {
	text := fmt.Sprintf("online %s environment %q", strings.ToLower(t.EnvironmentType), t.EnvironmentName)
	if t.EnvironmentType == OnPrem {
		text = fmt.Sprintf("server %s, port %s, instance %q, %s sign-in", t.Server, t.Port, t.ServerInstance, t.Authentication)
	}
	if t.Tenant != "" {
		text += fmt.Sprintf(", tenant %q", t.Tenant)
	}
	return text
}

// CustomerCard returns the link to a customer card. On-premises it assumes a web client named after the instance.
func (t Target) CustomerCard() string {
	base, path, query := "https://"+OnlineHost, []string{t.Tenant, t.EnvironmentName}, url.Values{"page": {"21"}}
	if t.EnvironmentType == OnPrem {
		base, path = t.Server, []string{t.ServerInstance}
		if t.Tenant != "" {
			query.Set("tenant", t.Tenant)
		}
	}
	for _, part := range path {
		if part != "" {
			base += "/" + url.PathEscape(part)
		}
	}
	return base + "/?" + query.Encode()
}

// settings returns the target under the names of the tool's MCP arguments.
func (t Target) settings() map[string]string {
	settings := map[string]string{"environmentType": t.EnvironmentType, "environmentName": t.EnvironmentName}
	if t.EnvironmentType == OnPrem {
		settings = map[string]string{"serverUrl": t.Server, "port": t.Port.String(), "serverInstance": t.ServerInstance, "authentication": t.Authentication}
	}
	if t.Tenant != "" {
		settings["tenant"] = t.Tenant
	}
	return settings
}

// flags spells the target out. The tool's own --project would take launch.json's first configuration and its schema mode.
func (t Target) flags() (flags []string) {
	settings := t.settings()
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		flags = append(flags, "--"+strings.ToLower(strings.TrimSuffix(name, "Url")), settings[name])
	}
	return flags
}
