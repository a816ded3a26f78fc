// Package browser finds, installs and starts the Chrome, Edge or Chromium that the demo and the tests drive.
package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

// Setting names the environment variable that chooses a browser, by path or by command name.
const Setting = "BCWEBMCP_BROWSER"

// ErrNotFound means that no browser is chosen and none is in a usual place.
var ErrNotFound = errors.New("found no Chrome, Edge or Chromium")

// Find returns the path of the browser to use. Its error says what to install.
func Find() (string, error) {
	if chosen := os.Getenv(Setting); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("%s names no program: %w", Setting, err)
		}
		return path, nil
	}
	for _, place := range usualPlaces(runtime.GOOS, os.Getenv) {
		if path, err := exec.LookPath(place); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%w. %s, or set %s to a browser's path", ErrNotFound, advice(runtime.GOOS), Setting)
}

func usualPlaces(goos string, getenv func(string) string) (places []string) {
	switch goos {
	case "windows":
		for _, program := range []string{`Google\Chrome\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`, `Chromium\Application\chrome.exe`} {
			for _, folder := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if dir := getenv(folder); dir != "" {
					places = append(places, dir+`\`+program)
				}
			}
		}
		return places
	case "darwin":
		for _, name := range []string{"Google Chrome", "Microsoft Edge", "Chromium"} {
			program := fmt.Sprintf("/Applications/%s.app/Contents/MacOS/%[1]s", name)
			places = append(places, program, getenv("HOME")+program)
		}
		return places
	}
	// Chromium comes last: as a snap it cannot start a native messaging host.
	return []string{"google-chrome", "google-chrome-stable", "microsoft-edge", "microsoft-edge-stable", "chromium", "chromium-browser"}
}

func advice(goos string) string {
	switch goos {
	case "windows":
		return "Run `winget install Microsoft.Edge`"
	case "linux":
		if commands := installCommands(os.Geteuid() == 0); commands != nil {
			return fmt.Sprintf("Run `%s`", shellLine(commands))
		}
	}
	return "Install Chrome from https://www.google.com/chrome"
}
