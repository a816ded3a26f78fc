package altool

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Configuration is one entry of launch.json.
type Configuration struct {
	Name             string `json:"name"`
	SchemaUpdateMode string `json:"schemaUpdateMode"` // read only to say that it is not obeyed
	Target
}

// ReadLaunch returns the AL launch configuration with a name, or the only one if the name is "".
func ReadLaunch(path, name string) (Configuration, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return Configuration{}, err
	}
	all, err := launchConfigurations(content)
	if err != nil {
		return Configuration{}, fmt.Errorf("%s: %w", path, err)
	}
	matches := slices.DeleteFunc(slices.Clone(all), func(c Configuration) bool { return name != "" && c.Name != name })
	if len(matches) == 1 {
		return matches[0], nil
	}
	var names strings.Builder
	for _, c := range all {
		fmt.Fprintf(&names, "\n  %q", c.Name)
	}
	if name != "" && len(matches) > 1 {
		return Configuration{}, fmt.Errorf("%s has %d configurations named %q: rename one", path, len(matches), name)
	}
	return Configuration{}, fmt.Errorf("choose one of the configurations in %s with --configuration:%s", path, &names)
}

// launchConfigurations leaves out those of other languages, whose properties may have other types, and those that attach.
func launchConfigurations(content []byte) (found []Configuration, err error) {
	if content, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), content); err != nil {
		return nil, err
	}
	// The parser wants a line end after a closing comment.
	if content, err = hujson.Standardize(append(content, '\n')); err != nil {
		return nil, err
	}
	for _, entry := range gjson.GetBytes(content, `configurations.#(type=="al")#|#(request=="launch")#`).Array() {
		var c Configuration
		if err := json.Unmarshal([]byte(entry.Raw), &c); err != nil {
			return nil, fmt.Errorf("configuration %q: %w", entry.Get("name"), err)
		}
		found = append(found, c)
	}
	if len(found) == 0 {
		return nil, errors.New(`no configuration has "type": "al" and "request": "launch"`)
	}
	return found, nil
}
