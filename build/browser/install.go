package browser

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"golang.org/x/term"
)

// packageManagers holds, for each family of Linux distributions, the commands that install its Chromium.
var packageManagers = [][]string{
	{"apt-get update", "apt-get install -y chromium"},
	{"dnf install -y chromium"},
	{"zypper --non-interactive install chromium"},
	{"pacman -S --noconfirm chromium"},
	{"apk add chromium"},
}

// Ensure is [Find], but where there is no browser it offers to install the distribution's Chromium.
// It installs unasked only as root with no terminal, as in a container.
func Ensure(ctx context.Context) (string, error) {
	var person io.Reader
	if term.IsTerminal(int(os.Stdin.Fd())) {
		person = os.Stdin
	}
	return ensure(ctx, os.Geteuid() == 0, person)
}

func ensure(ctx context.Context, root bool, person io.Reader) (string, error) {
	path, err := Find()
	if !errors.Is(err, ErrNotFound) || runtime.GOOS != "linux" {
		return path, err
	}
	commands := installCommands(root)
	if commands == nil || !permitted(commands, root, person) {
		return "", err
	}
	for _, command := range commands {
		fmt.Println(command)
		words := strings.Fields(command)
		cmd := exec.CommandContext(ctx, words[0], words[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = person, os.Stdout, os.Stderr
		if err := cmd.Run(); err != nil {
			return "", fmt.Errorf("%s: %w", command, err)
		}
	}
	return Find()
}

func permitted(commands []string, root bool, person io.Reader) bool {
	if person == nil {
		return root
	}
	fmt.Printf("This needs Chrome, Edge or Chromium. Run `%s`? [y/N] ", shellLine(commands))
	answer, _ := bufio.NewReader(person).ReadString('\n') // no answer is a no
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(answer)), "y")
}

// installCommands returns nil on a distribution whose package manager is unknown.
func installCommands(root bool) (commands []string) {
	for _, manager := range packageManagers {
		if _, err := exec.LookPath(strings.Fields(manager[0])[0]); err != nil {
			continue
		}
		for _, command := range manager {
			if !root {
				command = "sudo " + command
			}
			commands = append(commands, command)
		}
		break
	}
	return commands
}

func shellLine(commands []string) string {
	return strings.Join(commands, " && ")
}
