package host

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"dshgen/generator/internal/diag"
)

// Progress is called with one line for each slow step. It may be nil.
type Progress func(step string)

// Say reports a step.
func (p Progress) Say(step string) {
	if p != nil {
		p(step)
	}
}

// CacheDir returns the folder that holds installed DSH releases and tools. GEN_CACHE overrides it.
func CacheDir() (string, error) {
	if dir := os.Getenv("GEN_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", diag.Environmentf(diag.HostCache, "there is no cache folder: %v", err).WithHint("set GEN_CACHE to a folder")
	}
	return filepath.Join(dir, "dshgen"), nil
}

// cached returns the cache's folder of this name, and has fill make it on first use.
// Installers write absolute paths, so it is filled in place, and a stamp tells a whole folder from an interrupted one.
func cached(ctx context.Context, name string, fill func(dir string) error) (string, error) {
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "host", name)
	stamp := filepath.Join(dir, ".ready")
	if exists(stamp) {
		return dir, nil
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return "", diag.Environmentf(diag.HostCache, "cannot write the cache: %v", err).WithHint("set GEN_CACHE to a writable folder")
	}
	lock := flock.New(dir + ".lock")
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return "", err
	}
	defer func() { _ = lock.Unlock() }()
	if exists(stamp) {
		return dir, nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	if err := fill(dir); err != nil {
		return "", errors.Join(err, os.RemoveAll(dir))
	}
	return dir, os.WriteFile(stamp, nil, 0o644)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
