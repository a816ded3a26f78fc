package home

import (
	"context"
	"time"

	"github.com/fsnotify/fsnotify"
)

// RecheckEvery bounds how long a change goes unseen where the system does not report it: in a folder that was deleted
// and made again, on a network share, or past the user's limit of watches.
const RecheckEvery = 2 * time.Second

// Watch calls check, from one goroutine, whenever a folder's files may have changed, until ctx ends.
func Watch(ctx context.Context, folder string, check func()) {
	var events <-chan fsnotify.Event
	var lost <-chan error
	closeWatcher := func() error { return nil }
	if watcher, err := fsnotify.NewWatcher(); err == nil {
		events, lost, closeWatcher = watcher.Events, watcher.Errors, watcher.Close
		_ = watcher.Add(folder)
	}
	go func() {
		defer closeWatcher() //nolint:errcheck // Nothing is left to do with it.
		for recheck := time.Tick(RecheckEvery); ; check() {
			select {
			case <-events:
			case <-lost: //nolint:errcheck // Events were lost, so something has changed.
			case <-recheck:
			case <-ctx.Done():
				return
			}
		}
	}()
}
