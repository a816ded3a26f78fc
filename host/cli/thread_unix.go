//go:build unix

package cli

import (
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// onOneThread prepares the process to relay messages from in, and returns what to read them from.
//
// Relaying is a chain of short steps, and waking a second thread for each takes longer than the step. One thread is
// enough only if reading never blocks it, so this applies to a pipe or socket that can be polled.
func onOneThread(in io.ReadCloser) io.ReadCloser {
	if in != os.Stdin {
		return in
	}
	input, err := os.Stdin.Stat()
	if err != nil || input.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 {
		return in
	}
	// One socket in both places would stop blocking for writes too, which os.Stdout takes for a failure.
	if output, err := os.Stdout.Stat(); err != nil || os.SameFile(input, output) || syscall.SetNonblock(syscall.Stdin, true) != nil {
		return in
	}
	runtime.GOMAXPROCS(1)
	return os.NewFile(uintptr(syscall.Stdin), "standard input")
}
