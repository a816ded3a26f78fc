package home

import (
	"context"
	"fmt"

	"github.com/fsnotify/fsnotify"
)

// Watch calls changed, from one goroutine, after each change to a folder's files, until ctx ends.
func Watch(ctx context.Context, folder string, changed func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watching %s: %w", folder, err)
	}
	if err := watcher.Add(folder); err != nil {
		watcher.Close()
		return fmt.Errorf("watching %s: %w", folder, err)
	}
	go func() {
		defer watcher.Close()
		for {
			select {
			case <-watcher.Events:
			case <-watcher.Errors: //nolint:errcheck // Events were lost, so something has changed.
			case <-ctx.Done():
				return
			}
			changed()
		}
	}()
	return nil
}
