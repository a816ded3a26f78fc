package altool

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

func (t *Tool) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, t.Path, args...)
	cmd.WaitDelay = time.Second // a browser opened for signing in may keep the pipes
	return cmd
}

// run runs the tool and returns its log, which has its standard output too unless answer takes that.
func (t *Tool) run(ctx context.Context, answer io.Writer, args ...string) (*toolLog, error) {
	log := t.newLog()
	defer log.flush()
	cmd := t.command(ctx, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, log, log
	if answer != nil {
		cmd.Stdout = answer
	}
	if err := cmd.Run(); !errors.Is(err, exec.ErrWaitDelay) {
		return log, err
	}
	return log, nil
}

// failure shows the log of a run that failed, and returns its cause: err, unless the tool lacks the verb or the option
// that the run needs. The tool's help decides that, since its complaints are translated.
func (t *Tool) failure(ctx context.Context, log *toolLog, err error, needs ...string) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for i, word := range needs {
		if help := t.ask(ctx, append(needs[:i:i], "--help")...); help != "" && !strings.Contains(strings.ToLower(help), word) {
			return t.tooOld(ctx, strings.Join(needs[:i+1], " "))
		}
	}
	log.showHeld()
	return err
}

var versionNumber = regexp.MustCompile(`\d+(\.\d+)+`)

func (t *Tool) tooOld(ctx context.Context, lacks string) error {
	name := strings.TrimSpace(t.Path + " " + versionNumber.FindString(t.ask(ctx, "--version")))
	return fmt.Errorf("%s is too old: it has no `%s`, which 18.1 has. Either run\n  dotnet tool update --global %s\n"+
		"or update the AL Language extension in VS Code", name, lacks, packageName)
}

// ask returns what the tool says about itself, or "" if it fails.
func (t *Tool) ask(ctx context.Context, args ...string) string {
	output, err := t.command(ctx, args...).Output()
	if err != nil {
		return ""
	}
	return string(output)
}
