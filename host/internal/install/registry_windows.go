package install

import (
	"strconv"
	"strings"

	"golang.org/x/sys/windows/registry"
)

type windowsRegistry struct{}

func systemRegistry() Registry { return windowsRegistry{} }

func splitKey(key string) (registry.Key, string) {
	hive, path, _ := strings.Cut(key, `\`)
	if hive == "HKLM" {
		return registry.LOCAL_MACHINE, path
	}
	return registry.CURRENT_USER, path
}

func (windowsRegistry) Values(key string) map[string]string {
	hive, path := splitKey(key)
	opened, err := registry.OpenKey(hive, path, registry.QUERY_VALUE)
	if err != nil {
		return nil
	}
	defer opened.Close()
	names, _ := opened.ReadValueNames(0) // Those that could be read are all that there is to report.
	values := map[string]string{}
	for _, name := range names {
		if text, _, err := opened.GetStringValue(name); err == nil {
			values[name] = text
		} else if number, _, err := opened.GetIntegerValue(name); err == nil {
			values[name] = strconv.FormatUint(number, 10)
		}
	}
	return values
}

func (windowsRegistry) SetDefault(key, value string) error {
	hive, path := splitKey(key)
	created, _, err := registry.CreateKey(hive, path, registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer created.Close()
	return created.SetStringValue("", value)
}

func (windowsRegistry) Delete(key string) error {
	return registry.DeleteKey(splitKey(key))
}
