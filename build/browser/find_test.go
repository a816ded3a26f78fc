package browser

import (
	"slices"
	"strings"
	"testing"
)

func TestUsualPlaces(t *testing.T) {
	env := map[string]string{"ProgramFiles(x86)": `D:\Programs`, "HOME": "/Users/user"}
	for goos, want := range map[string]string{
		"windows": `D:\Programs\Microsoft\Edge\Application\msedge.exe`,
		"darwin":  "/Users/user/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"linux":   "chromium",
	} {
		if places := usualPlaces(goos, func(name string) string { return env[name] }); !slices.Contains(places, want) {
			t.Errorf("%s: %v lacks %s", goos, places, want)
		}
	}
}

func TestAWrongSettingIsNotPassedOver(t *testing.T) {
	t.Setenv(Setting, "no-such-browser")
	if path, err := Find(); err == nil || !strings.Contains(err.Error(), Setting) {
		t.Errorf("got %q, %v", path, err)
	}
}
