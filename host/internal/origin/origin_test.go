package origin

import "testing"

func TestAddressesBecomeOriginsAsBrowsersWriteThem(t *testing.T) {
	for address, want := range map[string]string{
		" HTTPS://BC.Example.test:443/BC280/?company=A%20B&page=21 ": "https://bc.example.test",
		"http://user:secret@bc_1:80":                                 "http://bc_1",
		"http://bc:443":                                              "http://bc:443",
		"https://bc:8443":                                            "https://bc:8443",
		"http://[::1]:8080/":                                         "http://[::1]:8080",
		"bc.example.test":                                            "",
		"https://*.example.test":                                     "",
		"https://bücher.test":                                        "",
		"https://bc:99999":                                           "",
		"file:///bc":                                                 "",
		Online + "/tenant/Production":                                "",
	} {
		parsed, err := Allowed{Consented: []string{address}}.Parse()
		if (err != nil) != (want == "") || (err == nil && parsed.Consented[0] != want) {
			t.Errorf("%q gave %v, %v; want %q", address, parsed, err, want)
		}
	}
}
