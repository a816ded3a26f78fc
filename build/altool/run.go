package altool

import (
	"bufio"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// The al tool reads credentials from these variables itself, so they never pass through arguments.
const (
	userVariable     = "BC_SERVER_USERNAME"
	passwordVariable = "BC_SERVER_PASSWORD"
	tokenVariable    = "BC_ACCESS_TOKEN"
)

// run shows the tool's output line by line, since it may hold a sign-in prompt, and returns it too.
func (t *Tool) run(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, t.Path, args...)
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return "", err
	}
	cmd.Stdin, cmd.Stderr = os.Stdin, cmd.Stdout
	if err := cmd.Start(); err != nil {
		return "", err
	}
	output := t.relay(pipe)
	return output, cmd.Wait()
}

func (t *Tool) relay(from io.Reader) string {
	var all strings.Builder
	for lines := bufio.NewReader(from); ; {
		line, err := lines.ReadString('\n')
		if line = redact(strings.TrimRight(line, "\r\n")); line != "" {
			fmt.Fprintln(t.Out, "  "+line)
			fmt.Fprintln(&all, line)
		}
		if err != nil {
			return all.String()
		}
	}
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
