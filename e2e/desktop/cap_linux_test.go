package desktop

import "golang.org/x/sys/unix"

// capMemory makes a running process die if it maps more than so many bytes of data.
func capMemory(pid int, bytes uint64) error {
	return unix.Prlimit(pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: bytes, Max: bytes}, nil)
}
