// Package watch repeats work when files change.
package watch

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is the debounce delay, as an editor saves in several steps.
const quiet = 120 * time.Millisecond

// Request is work, and what it depends on.
type Request struct {
	// Folders is asked before each round, as a change can move them.
	Folders func() []string
	// Skip is the folder that Work writes to.
	Skip string
	Work func()
}

// Run does the work now and after each change, until ctx ends.
func Run(ctx context.Context, request Request) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer notifier.Close()
	skip, err := filepath.Abs(request.Skip)
	if err != nil {
		return err
	}
	w := watcher{Watcher: notifier, skip: skip}
	for {
		// Watching starts before the work, so that a change made during it is not lost.
		for _, folder := range request.Folders() {
			if err := w.addTree(folder); err != nil {
				return err
			}
		}
		request.Work()
		if !w.awaitChange(ctx) {
			return nil
		}
	}
}

type watcher struct {
	*fsnotify.Watcher
	skip string
}

// addTree watches every folder below root, as the system's watches are not recursive.
func (w watcher) addTree(root string) error {
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	// The trailing separator follows a root that is a link.
	return filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil //nolint:nilerr // The build reports a folder that is gone.
		case w.ignores(filepath.Clean(path)):
			return filepath.SkipDir
		default:
			return w.Add(path)
		}
	})
}

func (w watcher) ignores(path string) bool {
	name := filepath.Base(path)
	return path == w.skip || slices.Contains([]string{".git", "node_modules", ".dshgen"}, name) ||
		strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".swp")
}

// awaitChange returns false when ctx ends.
func (w watcher) awaitChange(ctx context.Context) bool {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return false
		case <-settled:
			return true
		case <-w.Errors:
			settled = time.After(quiet) // Events were lost, so assume a change.
		case event := <-w.Events:
			if !w.ignores(event.Name) {
				settled = time.After(quiet)
			}
		}
	}
}
