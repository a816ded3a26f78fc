package project

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Executable returns the file name of a program on this system.
func Executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// command prepares a program to run at the top of the checkout, with extra environment variables.
func command(ctx context.Context, env []string, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Env = Path(), append(os.Environ(), env...)
	return cmd
}

// Run runs a program at the top of the checkout, with extra environment variables and this process's output.
func Run(ctx context.Context, env []string, name string, args ...string) error {
	cmd := command(ctx, env, name, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}

// Stream is [Run], but hands the program's standard output to read as it comes.
func Stream(ctx context.Context, read func(io.Reader), name string, args ...string) error {
	cmd := command(ctx, nil, name, args...)
	cmd.Stderr = os.Stderr
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	read(output)
	return cmd.Wait()
}

// Go runs the go command with extra environment variables and returns its standard output.
func Go(ctx context.Context, env []string, args ...string) ([]byte, error) {
	var complaints strings.Builder
	cmd := command(ctx, env, "go", args...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, complaints.String())
	}
	return output, nil
}

// StartServer starts a program that prints one line once it is ready, and returns that line.
// Kill ends the program, and may be called again.
func StartServer(cmd *exec.Cmd) (line string, kill func(), err error) {
	output, err := cmd.StdoutPipe()
	if err != nil {
		return "", nil, err
	}
	if err := cmd.Start(); err != nil {
		return "", nil, err
	}
	kill = func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
	}
	if line, err = bufio.NewReader(output).ReadString('\n'); err != nil {
		kill()
		return "", nil, fmt.Errorf("%s ended before it was ready", filepath.Base(cmd.Path))
	}
	return strings.TrimSpace(line), kill, nil
}

// StartSandbox starts a "bcwebmcp-sandbox serve" command and returns the origin that it announces.
func StartSandbox(cmd *exec.Cmd) (origin string, kill func(), err error) {
	cmd.Stderr = os.Stderr
	line, kill, err := StartServer(cmd)
	return strings.TrimPrefix(line, "Sandbox ready at "), kill, err
}
