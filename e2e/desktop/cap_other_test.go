//go:build !linux

package desktop

// capMemory does nothing: only on Linux are the limits tried under a cap.
func capMemory(int, uint64) error { return nil }
