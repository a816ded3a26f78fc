package altool

import (
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
)

// The al tool reads credentials from these variables itself, so they never pass through arguments.
const (
	userVariable     = "BC_SERVER_USERNAME"
	passwordVariable = "BC_SERVER_PASSWORD"
	tokenVariable    = "BC_ACCESS_TOKEN"
)

var (
	diagnostic   = regexp.MustCompile(`(^|: )(error|warning|info) [A-Z]+\d+:`)
	signInPrompt = regexp.MustCompile(`(?i)\b(sign|log)[ -]?in\b|\bbrowser\b|device ?(login|code)|microsoft\S*/device`)
)

// A toolLog takes the output of one run. It shows diagnostics and sign-in prompts as they come, and holds the rest back.
type toolLog struct {
	out     io.Writer
	verbose bool

	mu        sync.Mutex // a server that failed to connect may still be writing
	unended   string     // the start of a line
	all, held []string
}

func (t *Tool) newLog() *toolLog { return &toolLog{out: t.Out, verbose: t.Verbose} }

func (l *toolLog) Write(output []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	lines := strings.Split(l.unended+string(output), "\n")
	for _, line := range lines[:len(lines)-1] {
		l.add(line)
	}
	l.unended = lines[len(lines)-1]
	return len(output), nil
}

// flush takes a last line that has no end.
func (l *toolLog) flush() { fmt.Fprintln(l) }

func (l *toolLog) add(line string) {
	if line = redact(strings.TrimRight(line, "\r")); line == "" {
		return
	}
	l.all = append(l.all, line)
	if l.verbose || diagnostic.MatchString(line) || signInPrompt.MatchString(line) {
		fmt.Fprintln(l.out, "  "+line)
	} else {
		l.held = append(l.held, line)
	}
}

func (l *toolLog) showHeld() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.held) > 0 {
		fmt.Fprintf(l.out, "The al tool's log:\n  %s\n", strings.Join(l.held, "\n  "))
	}
}

func (l *toolLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Join(l.all, "\n")
}

// redact removes the credentials, in case the tool or the server repeats them.
func redact(text string) string {
	secrets := []string{os.Getenv(tokenVariable)}
	if password := os.Getenv(passwordVariable); password != "" {
		basic := base64.StdEncoding.EncodeToString([]byte(os.Getenv(userVariable) + ":" + password))
		secrets = append(secrets, basic, password)
	}
	for _, secret := range secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "***")
		}
	}
	return text
}
