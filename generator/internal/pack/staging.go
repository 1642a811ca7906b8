package pack

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"dshgen/generator/internal/output"
)

const lockRetry = 2 * time.Millisecond

// staging is a hidden folder in the output folder, so that its content can be renamed into place. Its build holds a
// lock in it, which the system drops when the process dies: a folder whose lock is free is stale.
type staging struct {
	dir  string
	lock *flock.Flock
}

func (s staging) folder() string  { return filepath.Join(s.dir, "folder") }
func (s staging) tarball() string { return filepath.Join(s.dir, "tarball") }

// parked returns where the old output folder is moved to, on systems that cannot exchange two folders in one step.
func parked(stagingDir string) string { return filepath.Join(stagingDir, "parked") }

// newStaging needs the output folder's lock, or a sweep could take the new folder for a stale one.
func newStaging(out string) (staging, error) {
	dir, err := os.MkdirTemp(out, output.StagingPrefix)
	if err != nil {
		return staging{}, err
	}
	created := staging{dir: dir, lock: flock.New(filepath.Join(dir, output.LockName))}
	if err := created.lock.Lock(); err != nil {
		created.remove()
		return staging{}, err
	}
	return created, nil
}

// remove leaves what it cannot delete to the next sweep. It deletes the lock file last, because a sweep recognises a
// staging folder by it.
func (s staging) remove() {
	for _, part := range []string{s.folder(), s.tarball(), parked(s.dir)} {
		if os.RemoveAll(part) != nil {
			_ = s.lock.Close()
			return
		}
	}
	_ = s.lock.Close()
	_ = os.Remove(s.lock.Path())
	_ = os.Remove(s.dir)
}

// sweep clears up after builds that were killed. It needs the output folder's lock.
func sweep(out string) {
	entries, _ := os.ReadDir(out)
	for _, found := range entries {
		if !found.IsDir() || !strings.HasPrefix(found.Name(), output.StagingPrefix) {
			continue
		}
		dir := filepath.Join(out, found.Name())
		stale := staging{dir: dir, lock: flock.New(filepath.Join(dir, output.LockName), flock.SetFlag(os.O_RDWR))}
		if free, err := stale.lock.TryLock(); err != nil {
			_ = os.Remove(dir) // With no lock in it, it is ours only if it is empty.
		} else if free {
			stale.restore(out)
			stale.remove()
		}
	}
}

// restore puts back a folder that was parked and never replaced.
func (s staging) restore(out string) {
	entries, _ := os.ReadDir(parked(s.dir))
	for _, found := range entries {
		// This fails, as it should, if the new folder did arrive.
		_ = os.Rename(filepath.Join(parked(s.dir), found.Name()), filepath.Join(out, found.Name()))
	}
}

// locked runs action while no other build changes the output folder.
func locked(ctx context.Context, out string, action func() error) error {
	lock, err := lockOutput(ctx, out)
	if err != nil {
		return err
	}
	defer lock.Close()
	return action()
}

// lockOutput locks the folder itself, which leaves nothing behind. Windows and NFS need a file.
func lockOutput(ctx context.Context, out string) (*flock.Flock, error) {
	if runtime.GOOS != "windows" {
		lock := flock.New(out, flock.SetFlag(os.O_RDONLY))
		if _, err := lock.TryLockContext(ctx, lockRetry); err == nil || ctx.Err() != nil {
			return lock, err
		}
	}
	lock := flock.New(filepath.Join(out, output.LockName))
	_, err := lock.TryLockContext(ctx, lockRetry)
	return lock, err
}
