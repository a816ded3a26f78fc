package bundle

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Serve starts a "bcwebmcp-sandbox serve" command and returns the origin that it announces.
func Serve(cmd *exec.Cmd) (origin string, stop func(), err error) {
	cmd.Stderr = os.Stderr
	output, err := cmd.StdoutPipe()
	if err != nil {
		return "", nil, err
	}
	if err := cmd.Start(); err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
	}
	line, _ := bufio.NewReader(output).ReadString('\n') // a program that ends early gives a wrong line
	origin, ready := strings.CutPrefix(strings.TrimSpace(line), "Sandbox ready at ")
	if !ready {
		stop()
		return "", nil, fmt.Errorf("the sandbox did not start: %s", line)
	}
	return origin, stop, nil
}
