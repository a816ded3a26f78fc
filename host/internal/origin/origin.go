// Package origin says which web origins may hold a Business Central page.
package origin

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Online is the one origin of every BC online tenant.
const Online = "https://businesscentral.dynamics.com"

// Allowed is a set of origins as browsers write them. It always includes Online.
type Allowed struct {
	// Consented origins are allowed with every environment on them.
	Consented []string
	// Multitenant origins serve unrelated ledgers, so the person shares each environment separately.
	Multitenant []string
}

// Parse returns the set with each address, as a person gave it, reduced to its origin.
func (a Allowed) Parse() (parsed Allowed, err error) {
	if parsed.Consented, err = parseAll(a.Consented); err == nil {
		parsed.Multitenant, err = parseAll(a.Multitenant)
	}
	for _, origin := range parsed.Consented {
		if slices.Contains(parsed.Multitenant, origin) {
			return parsed, fmt.Errorf("%s cannot be both an --origin and a --multitenant-origin", origin)
		}
	}
	return parsed, err
}

func parseAll(addresses []string) (origins []string, err error) {
	for _, address := range addresses {
		origin, err := parse(address)
		if err != nil {
			return nil, err
		}
		if origin == Online {
			return nil, fmt.Errorf("%s needs no flag: share each of its environments in the extension's popup, or by pairing", Online)
		}
		origins = append(origins, origin)
	}
	return origins, nil
}

// AllMultitenant returns Online and the other multitenant origins.
func (a Allowed) AllMultitenant() []string {
	return append([]string{Online}, a.Multitenant...)
}

// Contains reports whether an origin, as a browser writes it, is allowed.
func (a Allowed) Contains(origin string) bool {
	return origin == Online || slices.Contains(a.Consented, origin) || slices.Contains(a.Multitenant, origin)
}

// MatchPatterns returns the browser extension's patterns for exactly these origins.
func (a Allowed) MatchPatterns() []string {
	var patterns []string
	for _, origin := range slices.Concat(a.AllMultitenant(), a.Consented) {
		// A pattern with no port would match every port.
		if address, err := url.Parse(origin); err == nil && address.Port() == "" {
			origin += ":" + defaultPorts[address.Scheme]
		}
		patterns = append(patterns, origin+"/*")
	}
	return patterns
}

var (
	defaultPorts = map[string]string{"http": "80", "https": "443"}
	hostName     = regexp.MustCompile(`^[a-z0-9_][a-z0-9_.-]*$`)
)

// parse returns the origin of an address as a browser writes it, so a URL copied from the address bar will do.
func parse(text string) (string, error) {
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || defaultPorts[address.Scheme] == "" {
		return "", fmt.Errorf("%q is not an address such as https://bc.example.com", text)
	}
	host := strings.ToLower(address.Hostname())
	if !hostName.MatchString(host) && net.ParseIP(host) == nil {
		return "", fmt.Errorf("%q must name one host, in ASCII and with no wildcard", text)
	}
	port, err := strconv.ParseUint(cmp.Or(address.Port(), defaultPorts[address.Scheme]), 10, 16)
	if err != nil {
		return "", fmt.Errorf("%q has an invalid port", text)
	}
	withPort := net.JoinHostPort(host, strconv.FormatUint(port, 10))
	return address.Scheme + "://" + strings.TrimSuffix(withPort, ":"+defaultPorts[address.Scheme]), nil
}
